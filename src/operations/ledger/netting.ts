import { moneyOf, type Change } from '../../domain/audit.js';
import type { Day } from '../../domain/ledger/days.js';
import { freeReserved, netItem, requireNettable, reservedAgainst } from '../../domain/ledger/netting.js';
import { applyCredit, withhold } from '../../domain/ledger/postings.js';
import { amountsIn, formatMoney, sumMinor, type Money } from '../../domain/money.js';
import { noteText } from '../../messages/notes.js';
import { debtsPastLastDay } from '../../store/compensation/debts.js';
import { currentPlansOfParties } from '../../store/ledger/plans.js';
import {
  deleteWithholdings,
  insertWithholdings,
  itemsToNetAgain,
  markNettingFreed,
  openWithholdingsOfParties,
  withholdingsOfOrder,
  type StoredWithholding,
} from '../../store/ledger/withholdings.js';
import type { OrderItem, Payable } from '../accrual/payable.js';
import type { Work } from '../work.js';
import { eventAbout, queueEvents, type Notice, type WithheldFrom } from './events.js';
import { postToLedger, readLedgers, todayOf } from './post.js';

// The ledger's side of a payout order. The caller has locked the recipients before the items' deals.

const partiesOf = (withholdings: readonly StoredWithholding[]): string[] => [
  ...new Set(withholdings.map(({ partyId }) => partyId)),
];

/** Replaces what the order withholds. */
export async function netItems(work: Work, orderId: string, items: OrderItem[], maxPercent: number): Promise<void> {
  const { tx } = work;
  const partyIds = items.map(({ payable }) => payable.recipientId);
  const earlier = await withholdingsOfOrder(tx, orderId);
  const plans = new Map((await currentPlansOfParties(tx, partyIds)).map((plan) => [plan.debtId, plan]));
  const pastLastDay = await debtsPastLastDay(tx, partyIds, todayOf(work));
  await deleteWithholdings(tx, earlier);
  const withholdings = await postToLedger(work, { partyIds }, (ledgerOf) => {
    for (const withholding of earlier) freeReserved(ledgerOf(withholding), withholding);
    const all = items.flatMap(({ itemId, payable: { id: payableId, recipientId: partyId, currency, amountMinor } }) => {
      const ledger = ledgerOf({ partyId, currency });
      // What the party has paid meanwhile comes first.
      applyCredit(ledger, ledger.today);
      const parts = netItem(ledger, { itemId, amountMinor }, maxPercent, (debtId) => plans.get(debtId), pastLastDay);
      return parts.map((part) => ({ payableId, ...part }));
    });
    requireNettable(orderId, all.length);
    return all;
  });
  await insertWithholdings(tx, withholdings);
  await markNettingFreed(tx, await itemsToNetAgain(tx, orderId), false);

  // This line also keeps an import from changing the order.
  const order = { entityType: 'payout-order', entityId: orderId };
  work.record({ action: 'order-netted', ...order, field: 'maxPercent', after: String(maxPercent) });
  for (const { payable } of items) {
    const [before, after] = [earlier, withholdings].map((all) =>
      formatMoney({ ...payable, amountMinor: sumMinor(all.filter((one) => one.payableId === payable.id)) }),
    );
    const reason = String(noteText.order({ order: orderId }));
    if (before !== after)
      work.record({ ...payable.audited, action: 'item-netted', field: 'withheld', before, after, reason });
  }
}

/** An item that stays in its order would now pay more than was meant, so the order must be netted again. */
export async function freeWithholdings(work: Work, withholdings: StoredWithholding[], cause: string): Promise<void> {
  if (withholdings.length === 0) return;
  await deleteWithholdings(work.tx, withholdings);
  await markNettingFreed(
    work.tx,
    withholdings.map(({ itemId }) => itemId),
    true,
  );
  work.record(...withholdings.map((withholding) => freed(withholding, cause)));
  await postToLedger(work, { partyIds: partiesOf(withholdings) }, (ledgerOf) => {
    for (const withholding of withholdings) freeReserved(ledgerOf(withholding), withholding);
  });
}

/** Before payments are posted, open orders give up what those repay. No two have the same party and currency. */
export async function freeNettingFor(
  work: Work,
  ...payments: (Money & { partyId: string; debtIds: readonly string[] })[]
): Promise<void> {
  const withholdings = await openWithholdingsOfParties(
    work.tx,
    payments.map(({ partyId }) => partyId),
  );
  if (withholdings.length === 0) return;
  const { ledgerOf } = await readLedgers(work, { partyIds: partiesOf(withholdings) });
  const debtIds = new Set(
    payments.flatMap((payment) => reservedAgainst(ledgerOf(payment), payment)).map(({ id }) => id),
  );
  const repaid = withholdings.filter(({ debtId }) => debtIds.has(debtId));
  await freeWithholdings(work, repaid, String(noteText.debtorPaid()));
}

function freed(withholding: StoredWithholding, cause: string): Change {
  const { debtId: entityId, dealId, partyId, orderId } = withholding;
  const change = {
    field: 'withheld',
    before: formatMoney(withholding),
    reason: String(noteText.inOrder({ cause, order: orderId })),
  };
  return { action: 'netting-freed', entityType: 'debt', entityId, dealId, ...change, ...moneyOf(withholding, partyId) };
}

/** The order has paid these. It tells each recipient so, and posts what was withheld. */
export async function postPayout(
  work: Work,
  orderId: string,
  payables: readonly Payable[],
  documentDate: Day,
): Promise<void> {
  const withholdings = await withholdingsOfOrder(work.tx, orderId);
  const notices = payables.map((payable) => payoutPaid(orderId, payable, withholdings));
  await queueEvents(work, notices);
  if (withholdings.length === 0) return;
  const reference = String(noteText.order({ order: orderId }));
  const document = { documentType: 'PayoutOrder', documentId: orderId, documentDate, reference } as const;
  const names = new Map(payables.map((payable) => [payable.id, namesOf(payable)]));
  const withheldFrom = new Map<string, WithheldFrom>();
  await postToLedger(work, { partyIds: partiesOf(withholdings), causeId: orderId, withheldFrom }, (ledgerOf) => {
    for (const withholding of withholdings) {
      const { debtId, amountMinor, payableId } = withholding;
      const entry = withhold(ledgerOf(withholding), { debtId, amountMinor, document });
      const from = names.get(payableId);
      if (from) withheldFrom.set(entry.id, from);
    }
  });
}

const namesOf = ({ accrual, line }: Payable): WithheldFrom => ({ AccrualId: accrual.id, LineId: line?.id ?? null });

function payoutPaid(orderId: string, payable: Payable, withholdings: readonly StoredWithholding[]): Notice {
  const withheldMinor = sumMinor(withholdings.filter(({ payableId }) => payableId === payable.id));
  const text = amountsIn(payable.currency);
  return {
    EventType: 'pin.rewards.payout-paid',
    ...eventAbout(payable.recipientId, payable, payable.deal.id),
    PayoutOrderId: orderId,
    ...namesOf(payable),
    TransferredAmount: text(payable.amountMinor - withheldMinor),
    WithheldAmount: text(withheldMinor),
  };
}
