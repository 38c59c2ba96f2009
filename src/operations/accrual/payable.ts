import { branchOf, type Branch } from '../../domain/accrual/accrual.js';
import { whyInConflict, whyOnHold, whyUndecided, whyWrongStatus } from '../../domain/accrual/guards.js';
import { moneyOf, type Change } from '../../domain/audit.js';
import { isCorrectedAway, payableOf } from '../../domain/compensation/accrual-balance.js';
import type { Money } from '../../domain/money.js';
import { found, Refusal } from '../../domain/refusal.js';
import { payoutText } from '../../messages/payouts.js';
import { thingText } from '../../messages/things.js';
import type { Commission, Line, Referral } from '../../store/accrual/deals.js';
import type { DealBooks } from '../../store/compensation/books.js';

export const PAYABLE = thingText.payable();

/** What a payout order pays: a distribution line or a referral accrual. */
export type Payable = Money & {
  id: string;
  deal: DealBooks;
  branch: Branch;
  recipientId: string;
  itemId: string | null;
  paid: boolean;
  audited: Omit<Change, 'action'>;
} & ({ accrual: Commission; line: Line } | { accrual: Referral; line: null });

export interface OrderItem {
  itemId: string;
  payable: Payable;
}

export function payableIn(deal: DealBooks, id: string): Payable {
  const holds = (accrual: Commission | Referral | null): boolean =>
    accrual !== null && ('lines' in accrual ? accrual.lines : [accrual]).some((part) => part.id === id);
  const accrual = found(
    [deal.commission, deal.referral, ...deal.voided].find(holds),
    thingText.withId({ what: PAYABLE, id }),
  );
  const shared = { id, deal, branch: branchOf(accrual), currency: accrual.currency };
  const audited = { entityId: id, dealId: deal.id };
  if ('partnerId' in accrual) {
    return {
      ...shared,
      accrual,
      line: null,
      recipientId: accrual.partnerId,
      amountMinor: accrual.amountMinor,
      itemId: accrual.payoutOrderItemId,
      paid: accrual.status === 'Paid',
      audited: { ...audited, entityType: 'referral', ...moneyOf(accrual, accrual.partnerId) },
    };
  }
  const line = found(
    accrual.lines.find((candidate) => candidate.id === id),
    thingText.withId({ what: PAYABLE, id }),
  );
  const amountMinor = payableOf(deal, line);
  const money = moneyOf({ amountMinor, currency: accrual.currency }, line.recipientId);
  return {
    ...shared,
    accrual,
    line,
    recipientId: line.recipientId,
    amountMinor,
    itemId: line.payoutOrderItemId,
    paid: line.paid,
    audited: { ...audited, entityType: 'line', parentId: accrual.id, ...money },
  };
}

export function whyPaid({ id, paid }: Payable): Refusal | null {
  return paid ? new Refusal('conflict', 'REWARDS_ALREADY_PAID', payoutText.alreadyPaid({ item: id })) : null;
}

/** A commission is paid out only after its developer's money has come. No override passes these. */
export function whyNotDue(payable: Payable): Refusal[] {
  return [
    whyOnHold(payable.deal, payable.branch),
    whyWrongStatus(payable.accrual, payable.line === null ? 'Approved' : 'MoneyReceived'),
    whyPaid(payable),
    whyUndecided(payable.deal, payable.branch),
    whyInConflict(payable.deal, payable.branch),
  ].filter((refusal) => refusal !== null);
}

/** `itemIds` are those of its order of which something has been freed. No override passes this. */
export function whyNetAgain({ itemId, payable }: OrderItem, itemIds: readonly string[]): Refusal[] {
  const message = payoutText.netAgain({ item: payable.id });
  return itemIds.includes(itemId) ? [new Refusal('conflict', 'REWARDS_NETTING_FREED', message)] : [];
}

export function hasNothingToPay({ deal, line }: Payable): boolean {
  return line !== null && isCorrectedAway(deal, line);
}
