import { roubles, type Share } from '../checker/money/record.js';
import type { PlannedDeal } from '../plan.js';
import { seededRandom, type Random } from '../random.js';
import type { Scene } from './steps.js';

/** The accounts of each merchant's SUB MIDs, in the order of routing. An account decides what the sandbox does. */
export const ROUTES = [
  { accounts: ['sandbox:lose-answer', 'reserve'], end: 'COMPLETED' },
  { accounts: ['sandbox:reject', 'reserve'], end: 'REJECTED' },
  { accounts: ['sandbox:fail', 'reserve'], end: 'COMPLETED' },
  { accounts: ['sandbox:later', 'reserve'], end: 'COMPLETED' },
];

/** The months that a run may close. All are long over. */
export const MONTHS = Array.from({ length: 240 }, (_, index) =>
  new Date(Date.UTC(2001, index)).toISOString().slice(0, 7),
);

/** After them all, so that a transfer of this day keeps no month open while it is unconfirmed. */
export const OPEN_DAY = '2021-06-15';

export interface Accrual {
  id: string;
  dealId: string;
  kopecks: number;
  /** Who was paid what of it. */
  paid: Share[];
  developerId: string | null;
}

/** The recovery of money from one agency and one of its agents. Only the developer is shared with other recoveries. */
export interface Recovery {
  index: number;
  random: Random;
  agencyId: string;
  agentId: string;
  /** Paid to both, on a deal that is cancelled. */
  commission: Accrual & { developerId: string };
  /** Paid to the agency, on a live deal. */
  referral: Accrual;
  /** The agency's, on a third deal, and still to be paid. */
  line: Share & { id: string };
  deals: PlannedDeal[];
  closesMonth: boolean;
  /** What happens in it, if not all that finance can do. */
  script?: (scene: Scene) => Promise<void>;
}

/** No count is too small to take each route of a deposit. */
export function planRecoveries(random: Random, wanted: number): Recovery[] {
  const count = Math.max(wanted, ROUTES.length);
  const developers = Array.from({ length: 3 }, random.id);
  return Array.from({ length: count }, (_, index) => ({
    index,
    closesMonth: index % Math.ceil(count / MONTHS.length) === 0,
    ...planRecovery(random, random.pick(developers)),
  }));
}

/** In kopecks, from `least` roubles up to `most`. */
export function amountBetween(random: Random, least: number, most: number): number {
  return least * 100 + random.below((most - least) * 100);
}

function planRecovery(random: Random, developerId: string): Omit<Recovery, 'index' | 'closesMonth'> {
  const [agencyId, agentId] = [random.id(), random.id()];
  const share = (partyId: string) => ({ id: random.id(), partyId, kopecks: amountBetween(random, 20_000, 90_000) });
  const accrual = (paid: Share[]) => {
    const kopecks = paid.reduce((sum, part) => sum + part.kopecks, 0);
    return { id: random.id(), dealId: random.id(), kopecks, paid };
  };
  const lines = [share(agencyId), share(agentId)];
  const line = share(agencyId);
  // What no line distributes was paid to the agency.
  const commission = { ...accrual([...lines, share(agencyId)]), developerId };
  const referral = { ...accrual([share(agencyId)]), developerId: null };
  const unpaid = accrual([line]);

  const imported = ({ id, kopecks }: { id: string; kopecks: number }) => ({ id, amount: roubles(kopecks) });
  const importedCommission = (of: typeof unpaid, status: string, shares: typeof lines) => ({
    ...imported(of),
    ...{ tenantId: agencyId, developerCompanyId: developerId, status, currency: 'RUB', version: 1, receipt: null },
    lines: shares.map((each) => ({ ...imported(each), recipientId: each.partyId, payoutOrderItemId: null })),
  });
  const importedReferral = {
    ...imported(referral),
    ...{ partnerId: agencyId, status: 'Paid', currency: 'RUB', version: 1, payoutOrderItemId: null },
  };
  const { dealId } = commission;
  const value = JSON.stringify({ DealId: dealId, TenantId: developerId, CancelledAt: '2026-03-01T10:00:00+03:00' });
  const deals = [
    deal(dealId, {
      commission: importedCommission(commission, 'Paid', lines),
      messages: [{ messageId: random.id(), dealId, kind: 'valid', value }],
    }),
    deal(referral.dealId, { referral: importedReferral }),
    deal(unpaid.dealId, { commission: importedCommission(unpaid, 'MoneyReceived', [line]) }),
  ];
  return { random: seededRandom(dealId), agencyId, agentId, commission, referral, line, deals };
}

function deal(dealId: string, fields: Partial<PlannedDeal>): PlannedDeal {
  const unraced = { late: false, writes: [], overlapping: false, delayMs: { messages: 0, writes: 0 } };
  return { dealId, commission: null, referral: null, messages: [], ...unraced, ...fields };
}
