import type { PlannedMessage } from '../plan.js';
import type { Random } from '../random.js';

export type FedCommission = ReturnType<typeof commissionAt>;
export type FedReferral = ReturnType<typeof referralAt>;

export interface FeedRecord {
  dealId: string;
  commission: FedCommission | null;
  referral: FedReferral | null;
}

/** A deal whose accruals the platform keeps. It knows nothing of the cancellation, and goes on paying. */
export interface FedDeal {
  dealId: string;
  /** In the order of their versions. */
  records: FeedRecord[];
  /** Its cancellation, unless it stays live. */
  messages: PlannedMessage[];
  /** How many records are sent before the cancellation. */
  cancelledAfter: number;
  /** Each topic's turn comes only once the service has handled the other's. Otherwise the two race. */
  inTurn: boolean;
  /** Finance corrects the whole of its one accrual once this many records are loaded. */
  correctedAfter: number | null;
  /** The record that is sent again at the end, as by a producer that retries late. */
  repeated: number | null;
  delayMs: number;
}

const PAID_OUT = [
  'Pending',
  'Confirmed',
  'InReceipt',
  'Received',
  'FirstInOrder',
  'FirstPaid',
  'SecondInOrder',
  'Paid',
];
const COMMISSION_LIVES = [PAID_OUT, PAID_OUT, PAID_OUT, ['Confirmed', 'InReceipt', 'Confirmed', 'Cancelled']];
const REFERRAL_LIVES = [
  ['Pending', 'Approved', 'InOrder', 'Paid'],
  ['Pending', 'Approved', 'InOrder', 'Paid'],
  ['Approved', 'InOrder', 'Approved', 'Cancelled'],
];

interface Shape extends Partial<Pick<FedDeal, 'inTurn' | 'correctedAfter'>> {
  commission?: string[];
  referral?: string[];
  /** Null for a deal that stays live. */
  cancelledAfter: number | null;
}

/** Each stretch of a plan starts with these, whatever the seed. */
const TELLING_DEALS: Shape[] = [
  // Cancelled here, and then paid by the platform.
  { referral: ['Approved', 'Paid'], cancelledAfter: 1, inTurn: true },
  { commission: ['Confirmed', 'InReceipt', 'Received', 'FirstPaid'], cancelledAfter: 1, inTurn: true },
  // Paid before the cancellation, and first heard of after it.
  { commission: ['Confirmed', 'Paid'], cancelledAfter: 2, inTurn: true },
  { commission: ['Paid'], referral: ['Approved'], cancelledAfter: 0, inTurn: true },
  // Its task ends in a debt.
  { referral: ['InOrder', 'Paid'], cancelledAfter: 1, inTurn: true, correctedAfter: 2 },
  // The platform pays a line that the correction has kept back.
  { commission: ['InReceipt', 'FirstPaid', 'Paid'], cancelledAfter: 1, inTurn: true, correctedAfter: 2 },
  // Blocked here, until the platform releases and cancels it.
  { referral: ['InOrder', 'Approved', 'Cancelled'], cancelledAfter: 1, inTurn: true },
  { commission: ['Pending', 'Confirmed', 'Paid'], referral: ['Approved', 'Paid'], cancelledAfter: null },
];
const STRETCH = 25;

export const FEWEST_FED_DEALS = TELLING_DEALS.length;

export function planFedDeals(random: Random, count: number): FedDeal[] {
  return Array.from({ length: count }, (_, index) =>
    fedDeal(random, TELLING_DEALS[index % STRETCH] ?? anyShape(random)),
  );
}

function anyShape(random: Random): Shape {
  // A platform need not send every step, nor have finished.
  const partOf = (life: string[]) => {
    const last = random.chance(0.5) ? life.length - 1 : random.below(life.length);
    return life.filter((_, at) => at === last || (at < last && random.chance(0.6)));
  };
  const branches = random.pick(['commission', 'referral', 'both']);
  const commission = branches === 'referral' ? [] : partOf(random.pick(COMMISSION_LIVES));
  const referral = branches === 'commission' ? [] : partOf(random.pick(REFERRAL_LIVES));
  const steps = Math.max(commission.length, referral.length);
  const cancelledAfter = random.chance(0.15) ? null : random.below(steps + 1);
  const endsPaid = branches !== 'both' && [...commission, ...referral].at(-1) === 'Paid';
  const isCorrected = cancelledAfter !== null && endsPaid && random.chance(0.4);
  return {
    commission,
    referral,
    cancelledAfter,
    inTurn: random.chance(0.4),
    correctedAfter: isCorrected ? steps : null,
  };
}

function fedDeal(random: Random, shape: Shape): FedDeal {
  const { commission = [], referral = [], cancelledAfter, inTurn = false, correctedAfter = null } = shape;
  const ids = new Map<string, string>();
  const idOf = (name: string) => ids.get(name) ?? ids.set(name, random.id()).get(name)!;
  const dealId = random.id();
  const records = Array.from({ length: Math.max(commission.length, referral.length) }, (_, at) => {
    const [ofCommission, ofReferral] = [commission.slice(0, at + 1), referral.slice(0, at + 1)];
    return {
      dealId,
      commission: ofCommission.length > 0 ? commissionAt(ofCommission.at(-1)!, ofCommission.length, idOf) : null,
      referral: ofReferral.length > 0 ? referralAt(ofReferral.at(-1)!, ofReferral.length, idOf) : null,
    };
  });
  const value = JSON.stringify({ DealId: dealId, TenantId: idOf('developer'), CancelledAt: '2026-03-01T10:00:00Z' });
  return {
    ...{ dealId, records, inTurn, correctedAfter, cancelledAfter: cancelledAfter ?? records.length },
    messages: cancelledAfter === null ? [] : [{ messageId: random.id(), dealId, kind: 'valid', value }],
    repeated: random.chance(0.3) ? random.below(records.length) : null,
    delayMs: random.below(3000),
  };
}

function commissionAt(step: string, version: number, idOf: (name: string) => string) {
  const hasReached = (other: string) => PAID_OUT.indexOf(step) >= PAID_OUT.indexOf(other);
  const line = (name: string, amount: string, inOrder: string, paid: string) => ({
    id: idOf(`${name} line`),
    recipientId: idOf(`${name} recipient`),
    amount,
    payoutOrderItemId: hasReached(inOrder) ? idOf(`${name} item`) : null,
    paid: hasReached(paid),
  });
  const statuses: Partial<Record<string, string>> = {
    Pending: 'PendingConfirmation',
    Paid: 'Paid',
    Cancelled: 'Cancelled',
  };
  const lines = [
    line('first', '90000.00', 'FirstInOrder', 'FirstPaid'),
    line('second', '60000.00', 'SecondInOrder', 'Paid'),
  ];
  return {
    id: idOf('commission'),
    tenantId: idOf('agency'),
    developerCompanyId: idOf('developer'),
    status: statuses[step] ?? (hasReached('Received') ? 'MoneyReceived' : 'Confirmed'),
    amount: '150000.00',
    currency: 'RUB',
    version,
    lines: step === 'Pending' ? [] : lines,
    receipt: hasReached('InReceipt')
      ? { id: idOf('receipt'), status: hasReached('Received') ? 'Registered' : 'Draft' }
      : null,
  };
}

function referralAt(step: string, version: number, idOf: (name: string) => string) {
  return {
    id: idOf('referral'),
    partnerId: idOf('partner'),
    status: step === 'InOrder' ? 'Approved' : step,
    amount: '5000.00',
    currency: 'RUB',
    version,
    payoutOrderItemId: step === 'InOrder' || step === 'Paid' ? idOf('referral item') : null,
  };
}
