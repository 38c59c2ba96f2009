import type { AccrualStatus, Branch } from '../accrual/accrual.js';
import { governingMarker, latestCancelledAt, type Marker } from '../cancellation/rules.js';
import { sumMinor } from '../money.js';
import { isUndecided, type Proposal, type ProposalStatus } from './adjustment.js';
import { outstandingOf, type DebtBalance } from './debt.js';

/** One recipient's part of an accrual, or of a correction. An unpaid part that no line distributes has no recipient. */
export interface Share {
  lineId: string | null;
  recipientId: string | null;
  amountMinor: bigint;
  wasPaid: boolean;
}

export interface AdjustmentFacts extends Proposal {
  branch: Branch;
  reason: string | null;
  amountMinor: bigint;
  cancelledBy: string | null;
  cancelledAt: Date | null;
  debtId: string | null;
  shares: readonly Share[];
  reversals: readonly { status: ProposalStatus }[];
  /** Of a waiver: set once an amendment has gone beyond what it let stand. */
  lapse?: object | null;
}

/** It is approved, and has not been reversed. */
export function isInEffect({ status, reversals }: AdjustmentFacts): boolean {
  return status === 'Approved' && !reversals.some((reversal) => reversal.status === 'Approved');
}

/** All that the rules of compensation read of a deal. */
export interface Books {
  id: string;
  commission: {
    tenantId: string;
    developerCompanyId: string;
    status: AccrualStatus;
    paidByLines: boolean;
    amountMinor: bigint;
    lines: readonly { id: string; recipientId: string; amountMinor: bigint; paid: boolean }[];
  } | null;
  referral: { partnerId: string; status: AccrualStatus; amountMinor: bigint } | null;
  markers: readonly Marker[];
  adjustments: readonly AdjustmentFacts[];
  debts: readonly (DebtBalance & { id: string; branch: Branch })[];
  /** The unconfirmed payments that have met those debts. */
  unconfirmed: readonly { paymentId: string; branch: Branch }[];
  /** Its lines and its referral, as far as they are in an order that is at the bank. */
  sent: readonly { id: string; branch: Branch; orderId: string }[];
  /** The open conflicts that hold its accruals: its own, and those of a deal from which they were reissued. */
  conflicts: readonly { id: string; dealId: string; branch: Branch }[];
}

/** Where one accrual stands. Its amount = corrected + waived + undecided + correctable. */
export interface AccrualBalance {
  correctedMinor: bigint;
  waivedMinor: bigint;
  undecidedMinor: bigint;
  correctableMinor: bigint;
  outstandingMinor: bigint;
  /** A payment that has met one of its debts, and is not confirmed yet. */
  unconfirmedPaymentId: string | undefined;
  /** An open conflict, which may yet change what has been paid. */
  conflictId: string | undefined;
  isWaived: boolean;
  /** Corrections and waivers that wait for a decision. */
  undecided: AdjustmentFacts[];
  /** These hold no part of the accrual, and reserve nothing. */
  undecidedWriteOffs: AdjustmentFacts[];
}

/** A waiver answers the cancellations so far. It lapses with a later one, or the developer's own after a stranger's. */
export function hasLapsed(books: Books, { kind, cancelledBy, cancelledAt, lapse }: AdjustmentFacts): boolean {
  if (kind !== 'Waiver') return false;
  if (lapse || cancelledBy !== governingMarker(books)?.tenantId) return true;
  if (cancelledAt === null) return books.markers.some(({ cancelledAgainAt }) => cancelledAgainAt !== null);
  return books.markers.some((marker) => latestCancelledAt(marker) > cancelledAt);
}

/** The corrections and waivers that hold a part of the accrual. */
function claimsOn(books: Books, branch: Branch): AdjustmentFacts[] {
  return books.adjustments
    .filter((entry) => entry.branch === branch && entry.kind !== 'WriteOff' && !hasLapsed(books, entry))
    .filter((entry) => isInEffect(entry) || isUndecided(entry));
}

export function accrualBalance(books: Books, branch: Branch): AccrualBalance {
  const claims = claimsOn(books, branch);
  const approved = claims.filter(({ status }) => status === 'Approved');
  const waivers = approved.filter(({ kind }) => kind === 'Waiver');
  const undecided = claims.filter(isUndecided);
  const debts = books.debts.filter((debt) => debt.branch === branch);
  const correctedMinor = sumMinor(approved) - sumMinor(waivers);
  // A waiver covers all the rest, also after the accrual has been lowered.
  const restMinor = (books[branch]?.amountMinor ?? 0n) - correctedMinor - sumMinor(undecided);
  return {
    correctedMinor,
    waivedMinor: waivers.length > 0 ? restMinor : 0n,
    undecidedMinor: sumMinor(undecided),
    correctableMinor: waivers.length > 0 ? 0n : restMinor,
    outstandingMinor: debts.reduce((sum, debt) => sum + outstandingOf(debt), 0n),
    unconfirmedPaymentId: books.unconfirmed.find((payment) => payment.branch === branch)?.paymentId,
    conflictId: books.conflicts.find((conflict) => conflict.dealId === books.id && conflict.branch === branch)?.id,
    isWaived: waivers.length > 0,
    undecided,
    undecidedWriteOffs: books.adjustments.filter(
      (entry) => entry.branch === branch && entry.kind === 'WriteOff' && isUndecided(entry),
    ),
  };
}

/** Only an approved waiver lifts the hold that a cancellation puts on an accrual. */
export function isOnHold(books: Books, branch: Branch): boolean {
  return books.markers.length > 0 && !accrualBalance(books, branch).isWaived;
}

export function sentOrderOf({ sent }: Books, branch: Branch): string | null {
  return sent.find((item) => item.branch === branch)?.orderId ?? null;
}

export function partsOf({ commission, referral }: Books, branch: Branch): Share[] {
  if (branch === 'referral') {
    if (!referral) return [];
    const { partnerId, amountMinor, status } = referral;
    return [{ lineId: null, recipientId: partnerId, amountMinor, wasPaid: status === 'Paid' }];
  }
  if (!commission) return [];
  const { lines, amountMinor, status, paidByLines, tenantId } = commission;
  // Orders pay only lines. A commission that was imported as paid was paid whole, and the agency had the rest.
  const restWasPaid = status === 'Paid' && !paidByLines;
  return [
    ...lines.map(({ id, recipientId, amountMinor, paid }) => ({ lineId: id, recipientId, amountMinor, wasPaid: paid })),
    {
      lineId: null,
      recipientId: restWasPaid ? tenantId : null,
      amountMinor: amountMinor - sumMinor(lines),
      wasPaid: restWasPaid,
    },
  ];
}

/** What is left of each part after the corrections so far, undecided ones included. */
export function uncorrectedParts(books: Books, branch: Branch): Share[] {
  const taken = claimsOn(books, branch).flatMap(({ shares }) => shares);
  return partsOf(books, branch).map((part) => ({
    ...part,
    amountMinor: part.amountMinor - sumMinor(taken.filter(({ lineId }) => lineId === part.lineId)),
  }));
}

/** What a line pays, or paid: its amount, less what was corrected before it was paid. */
export function payableOf(books: Books, line: { id: string; amountMinor: bigint }): bigint {
  const shares = books.adjustments.filter(isInEffect).flatMap((entry) => entry.shares);
  return line.amountMinor - sumMinor(shares.filter(({ lineId, wasPaid }) => lineId === line.id && !wasPaid));
}

/** Corrections have left nothing of it to pay. */
export function isCorrectedAway(books: Books, line: { id: string; amountMinor: bigint }): boolean {
  return line.amountMinor > 0n && payableOf(books, line) === 0n;
}
