// The file is made anew each time, from its documents and from the details that its order has kept. Neither changes.
import type { Tail } from '../../domain/accrual/objections.js';
import { requireDistinct } from '../../domain/bank/duplicates.js';
import { FILE_CURRENCY, lacksOf, paymentFile } from '../../domain/bank/payment-file.js';
import { hasPayee, statusOf, type PaymentDocument } from '../../domain/bank/payout-lines.js';
import { dayAt } from '../../domain/ledger/days.js';
import { formatMoney, sumMinor } from '../../domain/money.js';
import { found, Refusal } from '../../domain/refusal.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { paymentFileText as text } from '../../messages/payment-file.js';
import type { PayoutOrder } from '../../store/accrual/orders.js';
import { unmatchedDebits } from '../../store/bank/lines.js';
import { documentsOfOrder, insertDocuments } from '../../store/bank/payment-documents.js';
import type { Queries } from '../../store/database.js';
import { withholdingsOfOrder } from '../../store/ledger/withholdings.js';
import type { Payable } from '../accrual/payable.js';
import { clearOrder, lockOrder, sendOrder } from '../accrual/payout.js';
import { recordDistinct } from '../ledger/payments.js';
import { todayOf } from '../ledger/post.js';
import { showOrderParties } from '../party/views.js';
import type { Work } from '../work.js';

type Sum = Pick<PaymentDocument, 'partyId' | 'amountMinor' | 'withheldMinor'>;

interface Export {
  overrideReason?: string | undefined;
  tails?: readonly Tail[] | undefined;
  notYetAtBank?: boolean | undefined;
  copy?: boolean | undefined;
  distinctFrom?: readonly string[] | undefined;
}

/** Sends the order, and fixes the documents of its file. An order that has a file is left as it is. */
export async function exportOrder(work: Work, orderId: string, asked: Export = {}): Promise<void> {
  const { tx } = work;
  const { overrideReason, tails = [], notYetAtBank, copy = false, distinctFrom = [] } = asked;
  await lockOrder(work, orderId, 'Open', 'Sent', 'Paid', 'Cancelled');
  const documents = await documentsOfOrder(tx, orderId);
  if (documents.length > 0) {
    requireUnused(documents, copy);
    return;
  }
  const order = await lockOrder(work, orderId, 'Open', 'Sent');
  const wasSent = order.status === 'Sent';
  if (wasSent && !notYetAtBank)
    throw new Refusal('conflict', 'REWARDS_ORDER_SENT', text.sentWithoutFile({ order: orderId }));
  const payables = wasSent
    ? await clearOrder(work, order, overrideReason, tails)
    : await sendOrder(work, orderId, overrideReason, tails);

  const sums = await sumsOf(tx, orderId, payables);
  const lacks = await lacksOfSides(tx, orderId, sums);
  if (lacks.length > 0) {
    const advice = wasSent ? text.keptAsSent() : text.completeOrRelease();
    throw new Refusal('conflict', 'REWARDS_DETAILS_MISSING', joined([...lacks, advice]));
  }
  await insertDocuments(tx, orderId, todayOf(work), sums);
  await requireNotDebited(work, order, distinctFrom);
  const after = formatMoney({ amountMinor: sumMinor(sums), currency: FILE_CURRENCY });
  work.record({ action: 'order-exported', entityType: 'payout-order', entityId: orderId, field: 'amount', after });
}

/** A bank that is given such a file again may pay it twice. */
function requireUnused(documents: readonly PaymentDocument[], isCopy: boolean): void {
  const used = documents.find((document) => document.orderStatus !== 'Sent' || statusOf(document) !== 'AtBank');
  if (used && !isCopy) throw new Refusal('conflict', 'REWARDS_FILE_USED', text.used({ order: used.orderId }));
}

/** Somebody may have typed its payouts into the bank. */
async function requireNotDebited(work: Work, order: PayoutOrder, distinctFrom: readonly string[]): Promise<void> {
  const documents = await documentsOfOrder(work.tx, order.id);
  const amounts = documents.map(({ amountMinor }) => amountMinor);
  const debits = (await unmatchedDebits(work.tx, amounts, dayAt(order.createdAt, work.timeZone))).filter((line) =>
    documents.some(
      (one) => one.amountMinor === line.amountMinor && one.currency === line.currency && hasPayee(line, one),
    ),
  );
  const others = requireDistinct({ lineIds: debits.map(({ id }) => id) }, distinctFrom, text.payInstead());
  recordDistinct(
    work,
    'payout-order',
    { id: order.id, amountMinor: sumMinor(documents), currency: FILE_CURRENCY },
    others,
  );
}

/** A recipient from whom everything is withheld gets no document. */
async function sumsOf(db: Queries, orderId: string, payables: readonly Payable[]): Promise<Sum[]> {
  const foreign = payables.flatMap(({ id, currency }) => (currency === FILE_CURRENCY ? [] : id));
  if (foreign.length > 0)
    throw new Refusal('conflict', 'REWARDS_ROUBLES_ONLY', text.roublesOnly({ items: joined(foreign, ', ') }));
  const withholdings = await withholdingsOfOrder(db, orderId);
  const sums = [...new Set(payables.map(({ recipientId }) => recipientId))].sort().flatMap((partyId) => {
    const withheldMinor = sumMinor(withholdings.filter((one) => one.partyId === partyId));
    const amountMinor = sumMinor(payables.filter(({ recipientId }) => recipientId === partyId)) - withheldMinor;
    return amountMinor > 0n ? { partyId, amountMinor, withheldMinor } : [];
  });
  if (sums.length > 0) return sums;
  throw new Refusal('conflict', 'REWARDS_NOTHING_TO_PAY', text.allWithheld({ order: orderId }));
}

async function lacksOfSides(db: Queries, orderId: string, sums: readonly Sum[]): Promise<Phrase[]> {
  const { payer, recipients } = await showOrderParties(db, orderId);
  return [payer, ...recipients.filter(({ id }) => sums.some(({ partyId }) => partyId === id))].flatMap((side) => {
    const lacks = lacksOf(side, side === payer ? 'payer' : 'payee').map((lack) => text[lack]());
    if (lacks.length === 0) return [];
    const what = joined(lacks, ', ');
    return side === payer ? text.weLack({ what }) : text.partyLacks({ party: side.id, what });
  });
}

export async function readPaymentFile(db: Queries, orderId: string, isCopy: boolean): Promise<Buffer> {
  const { payer, recipients } = await showOrderParties(db, orderId);
  const documents = await documentsOfOrder(db, orderId);
  requireUnused(documents, isCopy);
  const [first, ...rest] = documents.map((document) => {
    const payee = recipients.find(({ id }) => id === document.partyId);
    if (!payee?.bankDetails) throw new Refusal('conflict', 'REWARDS_DETAILS_MISSING', text.erased({ order: orderId }));
    return { ...document, payee };
  });
  return paymentFile(payer, [found(first, text.fileOf({ order: orderId })), ...rest]);
}
