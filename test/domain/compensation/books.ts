import type { AdjustmentFacts, Books, Share } from '../../../src/domain/compensation/accrual-balance.js';

// A deal as the rules read it. Amounts are kopecks.

const CANCELLED_AT = new Date('2026-03-01T07:00:00Z');

export const cancellationBy = (tenantId: string) => ({
  tenantId,
  cancelledAt: CANCELLED_AT,
  cancelledAgainAt: null,
  createdAt: CANCELLED_AT,
});

/** 1000, received: 600 has been paid to Anna, 300 is for Boris, and no line distributes the other 100. */
export const commission = (fields: Partial<Books['commission']> = {}): NonNullable<Books['commission']> => ({
  tenantId: 'agency',
  developerCompanyId: 'developer',
  status: 'MoneyReceived',
  paidByLines: false,
  amountMinor: 1000n,
  lines: [
    { id: 'line-a', recipientId: 'anna', amountMinor: 600n, paid: true },
    { id: 'line-b', recipientId: 'boris', amountMinor: 300n, paid: false },
  ],
  ...fields,
});

/** Cancelled by its developer, with that commission and a paid referral of 50. */
export const books = (fields: Partial<Books> = {}): Books => ({
  id: 'flat',
  commission: commission(),
  referral: { partnerId: 'partner', status: 'Paid', amountMinor: 50n },
  markers: [cancellationBy('developer')],
  adjustments: [],
  debts: [],
  unconfirmed: [],
  sent: [],
  conflicts: [],
  ...fields,
});

function sharesOf(amountMinor: bigint): Share[] {
  return [
    { lineId: 'line-a', recipientId: 'anna', amountMinor: (amountMinor * 6n) / 10n, wasPaid: true },
    { lineId: 'line-b', recipientId: 'boris', amountMinor: (amountMinor * 3n) / 10n, wasPaid: false },
    { lineId: null, recipientId: null, amountMinor: amountMinor / 10n, wasPaid: false },
  ];
}

const adjustment =
  (kind: AdjustmentFacts['kind']) =>
  (amountMinor: bigint, fields: Partial<AdjustmentFacts> = {}): AdjustmentFacts => ({
    id: kind.toLowerCase(),
    kind,
    status: 'Approved',
    proposedBy: 'ops-17',
    branch: 'commission',
    reason: kind === 'Correction' ? 'DealCancelled' : null,
    amountMinor,
    cancelledBy: 'developer',
    cancelledAt: CANCELLED_AT,
    debtId: kind === 'WriteOff' ? 'debt' : null,
    shares: kind === 'Correction' ? sharesOf(amountMinor) : [],
    reversals: [],
    ...fields,
  });

/** Each is approved, and of the commission, unless told otherwise. */
export const correction = adjustment('Correction');
export const waiver = adjustment('Waiver');
export const writeOff = adjustment('WriteOff');

export const PLANNED = { status: 'Planned' } as const;
export const AT_THE_BANK = { sent: [{ id: 'line-b', branch: 'commission', orderId: 'order-7' }] } as const;

export const debt = (owedMinor: bigint, fields: Partial<Books['debts'][number]> = {}): Books['debts'][number] => ({
  id: 'debt',
  branch: 'commission',
  owedMinor,
  repaidMinor: 0n,
  writtenOffMinor: 0n,
  reservedMinor: 0n,
  ...fields,
});
