import type { Phrase } from '../../language/phrase.js';
import { accrualText } from '../../messages/accruals.js';
import { anyOf } from '../../messages/lists.js';
import { named } from '../../messages/names.js';
import { payoutText } from '../../messages/payouts.js';
import { accrualBalance, isOnHold, sentOrderOf, type Books } from '../compensation/accrual-balance.js';
import { parseAmount, type Money } from '../money.js';
import type { RefusalCode } from '../refusal-codes.js';
import { faultyField, Refusal, refuseIf } from '../refusal.js';
import type { AccrualStatus, Branch, PayoutOrderStatus } from './accrual.js';

/** A cancelled deal's money stays where it is: it enters no order or receipt, and is not paid. */
export function whyOnHold(deal: Books, branch: Branch): Refusal | null {
  if (!isOnHold(deal, branch)) return null;
  return new Refusal('conflict', 'REWARDS_DEAL_ON_HOLD', accrualText.onHold({ deal: deal.id }));
}

export function requireNoHold(deal: Books, branch: Branch): void {
  refuseIf(whyOnHold(deal, branch));
}

export function whyWrongStatus(
  accrual: { id: string; status: AccrualStatus },
  ...allowed: AccrualStatus[]
): Refusal | null {
  if (allowed.includes(accrual.status)) return null;
  const message = accrualText.wrongStatus({
    accrual: accrual.id,
    status: named(accrual.status),
    allowed: anyOf(allowed.map(named)),
  });
  return new Refusal('conflict', 'REWARDS_WRONG_STATUS', message);
}

export function requireStatus(accrual: { id: string; status: AccrualStatus }, ...allowed: AccrualStatus[]): void {
  refuseIf(whyWrongStatus(accrual, ...allowed));
}

/** Paying would take the ground from under the correction, so one person could defeat it. */
export function whyUndecided(deal: Books, branch: Branch): Refusal | null {
  const correction = accrualBalance(deal, branch).undecided.find(({ kind }) => kind === 'Correction');
  if (!correction) return null;
  const message = accrualText.correctionWaits({ branch, deal: deal.id, correction: correction.id });
  return new Refusal('conflict', 'REWARDS_UNDECIDED', message);
}

/** The platform may have paid it, or may know another payee or amount. */
export function whyInConflict({ id, conflicts }: Books, branch: Branch): Refusal | null {
  const conflict = conflicts.find((candidate) => candidate.branch === branch);
  if (!conflict) return null;
  const message = accrualText.inConflict({ branch, deal: id, conflict: conflict.id });
  return new Refusal('conflict', 'REWARDS_IN_CONFLICT', message);
}

/** What the bank has been told to pay cannot change, and nobody knows yet whether it will be paid. */
export function whyAtTheBank(deal: Books, branch: Branch): Refusal | null {
  const orderId = sentOrderOf(deal, branch);
  if (orderId === null) return null;
  const message = accrualText.atTheBank({ branch, deal: deal.id, order: orderId });
  return new Refusal('conflict', 'REWARDS_ORDER_SENT', message);
}

export function requireOrderStatus(
  { id, status }: { id: string; status: PayoutOrderStatus },
  ...allowed: PayoutOrderStatus[]
): void {
  if (allowed.includes(status)) return;
  const refusal = (code: RefusalCode<'conflict'>, state: Phrase): Refusal =>
    new Refusal('conflict', code, payoutText.orderIs({ order: id, state }));
  switch (status) {
    case 'Open':
      throw refusal('REWARDS_ORDER_NOT_SENT', payoutText.notSent());
    case 'Sent':
      throw refusal('REWARDS_ORDER_SENT', payoutText.sent());
    case 'Paid':
      throw refusal('REWARDS_ALREADY_PAID', payoutText.paid());
    case 'Cancelled':
      throw refusal('REWARDS_ORDER_CANCELLED', payoutText.cancelled());
  }
}

export function requireOneDeveloper(receiptId: string, accruals: readonly { developerCompanyId: string }[]): void {
  const [first, second] = new Set(accruals.map(({ developerCompanyId }) => developerCompanyId));
  if (first === undefined || second === undefined) return;
  const message = accrualText.twoDevelopers({ receipt: receiptId, first, second });
  throw new Refusal('conflict', 'REWARDS_OTHER_DEVELOPER', message);
}

/** An order is paid, and a receipt registered, in one transaction that locks all of its deals. */
export const MAX_MEMBERS = 500;

export function requireRoom(what: Phrase, members: readonly unknown[]): void {
  if (members.length < MAX_MEMBERS) return;
  throw new Refusal('conflict', 'REWARDS_FULL', accrualText.full({ what, max: MAX_MEMBERS }));
}

/** Reads an amount whose currency is known only from what is stored. */
export function requireAmount(text: string, currency: string, field = 'amount'): Money {
  const parsed = parseAmount(text, currency);
  if ('problem' in parsed) throw faultyField(field, parsed.problem, 'REWARDS_AMOUNT_INVALID');
  return { ...parsed, currency };
}
