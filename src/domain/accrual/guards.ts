import { accrualBalance, isOnHold, sentOrderOf, type Books } from '../compensation/accrual-balance.js';
import { parseAmount, type Money } from '../money.js';
import type { RefusalCode } from '../refusal-codes.js';
import { invalidField, Refusal, refuseIf } from '../refusal.js';
import type { AccrualStatus, Branch, PayoutOrderStatus } from './accrual.js';

/** A cancelled deal's money stays where it is: it enters no order or receipt, and is not paid. */
export function whyOnHold(deal: Books, branch: Branch): Refusal | null {
  if (!isOnHold(deal, branch)) return null;
  return new Refusal('conflict', 'REWARDS_DEAL_ON_HOLD', `Deal ${deal.id} was cancelled, so its accruals are on hold.`);
}

export function requireNoHold(deal: Books, branch: Branch): void {
  refuseIf(whyOnHold(deal, branch));
}

export function whyWrongStatus(
  accrual: { id: string; status: AccrualStatus },
  ...allowed: AccrualStatus[]
): Refusal | null {
  if (allowed.includes(accrual.status)) return null;
  const message = `Accrual ${accrual.id} is ${accrual.status}, and must be ${allowed.join(' or ')}.`;
  return new Refusal('conflict', 'REWARDS_WRONG_STATUS', message);
}

export function requireStatus(accrual: { id: string; status: AccrualStatus }, ...allowed: AccrualStatus[]): void {
  refuseIf(whyWrongStatus(accrual, ...allowed));
}

/** Paying would take the ground from under the correction, so one person could defeat it. */
export function whyUndecided(deal: Books, branch: Branch): Refusal | null {
  const correction = accrualBalance(deal, branch).undecided.find(({ kind }) => kind === 'Correction');
  if (!correction) return null;
  const message = `The ${branch} of deal ${deal.id} has correction ${correction.id} waiting for a decision.`;
  return new Refusal('conflict', 'REWARDS_UNDECIDED', message);
}

/** The platform may have paid it, or may know another payee or amount. */
export function whyInConflict({ id, conflicts }: Books, branch: Branch): Refusal | null {
  const conflict = conflicts.find((candidate) => candidate.branch === branch);
  if (!conflict) return null;
  const message = `A record contradicts the ${branch} of deal ${id}. Decide conflict ${conflict.id} first.`;
  return new Refusal('conflict', 'REWARDS_IN_CONFLICT', message);
}

/** What the bank has been told to pay cannot change, and nobody knows yet whether it will be paid. */
export function whyAtTheBank(deal: Books, branch: Branch): Refusal | null {
  const orderId = sentOrderOf(deal, branch);
  if (orderId === null) return null;
  const message = `The ${branch} of deal ${deal.id} is in payout order ${orderId}, which is at the bank. Wait until it is paid or returned.`;
  return new Refusal('conflict', 'REWARDS_ORDER_SENT', message);
}

export function requireOrderStatus(
  { id, status }: { id: string; status: PayoutOrderStatus },
  ...allowed: PayoutOrderStatus[]
): void {
  if (allowed.includes(status)) return;
  const refusal = (code: RefusalCode<'conflict'>, state: string): Refusal =>
    new Refusal('conflict', code, `Payout order ${id} ${state}.`);
  switch (status) {
    case 'Open':
      throw refusal(
        'REWARDS_ORDER_NOT_SENT',
        'has not been sent, so the bank cannot have returned anything. Release the item',
      );
    case 'Sent':
      throw refusal('REWARDS_ORDER_SENT', 'is at the bank. It can only be paid, or have an item returned');
    case 'Paid':
      throw refusal('REWARDS_ALREADY_PAID', 'is paid');
    case 'Cancelled':
      throw refusal('REWARDS_ORDER_CANCELLED', 'is cancelled');
  }
}

export function requireOneDeveloper(receiptId: string, accruals: readonly { developerCompanyId: string }[]): void {
  const [first, second] = new Set(accruals.map(({ developerCompanyId }) => developerCompanyId));
  if (first === undefined || second === undefined) return;
  const message = `A receipt is one developer's payment, and ${receiptId} cannot have commissions of both ${first} and ${second}.`;
  throw new Refusal('conflict', 'REWARDS_OTHER_DEVELOPER', message);
}

/** An order is paid, and a receipt registered, in one transaction that locks all of its deals. */
export const MAX_MEMBERS = 500;

export function requireRoom(what: string, members: readonly unknown[]): void {
  if (members.length < MAX_MEMBERS) return;
  throw new Refusal('conflict', 'REWARDS_FULL', `${what} is full: it takes ${MAX_MEMBERS} items. Start another.`);
}

/** Reads an amount whose currency is known only from what is stored. */
export function requireAmount(text: string, currency: string, field = 'amount'): Money {
  const parsed = parseAmount(text, currency);
  if ('problem' in parsed) throw invalidField(`${field} ${parsed.problem}`, 'REWARDS_AMOUNT_INVALID');
  return { ...parsed, currency };
}
