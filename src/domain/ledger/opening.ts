import type { Money } from '../money.js';
import type { Day } from './days.js';
import { post, type PartyLedger } from './party-ledger.js';
import { addDebt, applyCredit, sortDebts } from './postings.js';

/** A debt is owed to us. A payer's credit, and what is due back to a developer, are owed by us. */
export const OPENING_TYPES = ['Debt', 'Credit', 'DueBack'] as const;
export type OpeningType = (typeof OPENING_TYPES)[number];

/** The most that one approval posts, since it holds all of their parties' locks. */
export const MAX_OPENING_ROWS = 1000;

/** What a party owed, or was owed, before the ledger knew of it. */
export interface OpeningBalance extends Money {
  type: OpeningType;
  partyId: string;
  /** The day on which it arose. */
  documentDate: Day;
  reference: string;
}

const SIDES = {
  Debt: { kind: 'OpeningDebt', debit: 'Receivable', credit: 'Opening' },
  Credit: { kind: 'OpeningCredit', debit: 'Opening', credit: 'Credit' },
  DueBack: { kind: 'OpeningDueBack', debit: 'Opening', credit: 'DueBack' },
} as const;

/** Each one's entry takes its ID, and so does its debt or its credit. Credit then meets debts, from the day when both stood. */
export function postOpenings(ledger: PartyLedger, balances: readonly (OpeningBalance & { id: string })[]): void {
  const oldestFirst = balances.toSorted((one, other) => one.documentDate.localeCompare(other.documentDate));
  for (const { id, type, amountMinor, documentDate, reference } of oldestFirst) {
    const origin = { id, dealId: null, branch: null, accrualId: null, reference };
    const debtId = type === 'Debt' ? addDebt(ledger, origin, documentDate).id : null;
    const document = { documentType: 'Opening', documentId: id, documentDate, reference } as const;
    post(ledger, { id, ...SIDES[type], amountMinor, debtId, document });
  }
  sortDebts(ledger);
  applyCredit(ledger, ledger.firstOpenDay);
}
