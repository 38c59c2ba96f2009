// The file is made anew each time, from its documents and from the details that its order has kept. Neither changes.
import type { Tail } from '../../domain/accrual/objections.js';
import { FILE_CURRENCY, lacksOf, paymentFile } from '../../domain/bank/payment-file.js';
import type { PaymentDocument } from '../../domain/bank/payout-lines.js';
import { formatMoney, sumMinor } from '../../domain/money.js';
import { found, Refusal } from '../../domain/refusal.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { paymentFileText as text } from '../../messages/payment-file.js';
import { documentsOfOrder, insertDocuments } from '../../store/bank/payment-documents.js';
import type { Queries } from '../../store/database.js';
import { withholdingsOfOrder } from '../../store/ledger/withholdings.js';
import type { Payable } from '../accrual/payable.js';
import { clearOrder, lockOrder, sendOrder } from '../accrual/payout.js';
import { todayOf } from '../ledger/post.js';
import { showOrderParties } from '../party/views.js';
import type { Work } from '../work.js';

type Sum = Pick<PaymentDocument, 'partyId' | 'amountMinor' | 'withheldMinor'>;

interface Export {
  overrideReason?: string | undefined;
  tails?: readonly Tail[] | undefined;
  notYetAtBank?: boolean | undefined;
}

/** Sends the order, and fixes the documents of its file. An order that has a file is left as it is. */
export async function exportOrder(work: Work, orderId: string, asked: Export = {}): Promise<void> {
  const { tx } = work;
  const { overrideReason, tails = [], notYetAtBank } = asked;
  await lockOrder(work, orderId, 'Open', 'Sent', 'Paid', 'Cancelled');
  if ((await documentsOfOrder(tx, orderId)).length > 0) return;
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
  const after = formatMoney({ amountMinor: sumMinor(sums), currency: FILE_CURRENCY });
  work.record({ action: 'order-exported', entityType: 'payout-order', entityId: orderId, field: 'amount', after });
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

export async function readPaymentFile(db: Queries, orderId: string): Promise<Buffer> {
  const { payer, recipients } = await showOrderParties(db, orderId);
  const [first, ...rest] = (await documentsOfOrder(db, orderId)).map((document) => {
    const payee = recipients.find(({ id }) => id === document.partyId);
    if (!payee?.bankDetails) throw new Refusal('conflict', 'REWARDS_DETAILS_MISSING', text.erased({ order: orderId }));
    return { ...document, payee };
  });
  return paymentFile(payer, [found(first, text.fileOf({ order: orderId })), ...rest]);
}
