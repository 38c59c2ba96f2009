// What the run asked of the ledger, and what it was answered. All amounts are whole kopecks.
import type { FedDeal } from '../../feed/plan.js';
import type { PlannedDeal } from '../../plan.js';

export interface Share {
  partyId: string;
  kopecks: number;
}

export type Terms =
  | { kind: 'correction'; kopecks: number; paid: Share[]; unpaid: Share[]; developerId: string | null }
  | ({ kind: 'payment'; namesOnlyDebt?: boolean } & Share)
  | ({ kind: 'write-off' } & Share)
  | ({ kind: 'deposit'; end: string } & Share)
  | ({ kind: 'refund'; of: 'Credit' | 'DueBack' } & Share)
  | { kind: 'netting'; item: Share; percent: number }
  | { kind: 'reversal'; of: string }
  | { kind: 'approval' | 'approval-event' | 'confirmation' | 'order-item' | 'payout' | 'close' };

export const ACKNOWLEDGED = 'acknowledged';

export interface MoneyWrite {
  /** The run's own name for what it makes or decides: a reference, a proposal's note, an order's ID or a month. */
  document: string;
  terms: Terms;
  /** `ACKNOWLEDGED`, or the code with which it must be refused. */
  expected: string;
  /** In the same words. One that was sent twice under its Idempotency-Key has two. */
  answers: string[];
  /** An attempt at it ended with no definite answer. */
  retried: boolean;
}

/** What a close was answered with. */
export interface Closing {
  month: string;
  entries: number;
  balances: { account: string; debit: string; credit: string }[];
}

export interface MoneyRecord {
  /** No oracle of cancellations judges these. */
  deals: PlannedDeal[];
  /** Those of the feed, which have an oracle of their own. */
  fed: FedDeal[];
  /** In the order of their answers. */
  writes: MoneyWrite[];
  closings: Closing[];
  companyEvents: { id: string; version: number; status: string }[];
  /** The payment provider's own list. */
  charges: { reference: string; amount: string; status: string }[];
  /** What the run waited for in vain. */
  unfinished: string[];
}

export function emptyRecord(): MoneyRecord {
  return { deals: [], fed: [], writes: [], closings: [], companyEvents: [], charges: [], unfinished: [] };
}

export function isAcknowledged({ answers }: Pick<MoneyWrite, 'answers'>): boolean {
  return answers.includes(ACKNOWLEDGED);
}

export function kopecksOf(amount: string): number {
  return Number(amount.replace('.', ''));
}

export function roubles(kopecks: number): string {
  return (kopecks / 100).toFixed(2);
}
