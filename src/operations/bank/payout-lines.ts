// What the bank has done with the documents of a payment file. A line is locked before its order.
import { requireDistinct } from '../../domain/bank/duplicates.js';
import { dayPaid, documentMeant, resembles, type PaymentDocument } from '../../domain/bank/payout-lines.js';
import type { RefusalCode } from '../../domain/refusal-codes.js';
import { Refusal } from '../../domain/refusal.js';
import type { Phrase } from '../../language/phrase.js';
import { paymentFileText as text } from '../../messages/payment-file.js';
import { membersOfOrder } from '../../store/accrual/orders.js';
import {
  decideBankLines,
  unmatchedDebits,
  waitingLinesOfAmounts,
  waitingOutgoingLines,
  type BankLine,
} from '../../store/bank/lines.js';
import { documentsOfOrder, markReturned } from '../../store/bank/payment-documents.js';
import { readPayable, unpaidOrderOf } from '../accrual/payout-items.js';
import { lockOrder, payOrder, returnItem } from '../accrual/payout.js';
import { idsOf } from '../ledger/confirm.js';
import { recordDistinct } from '../ledger/payments.js';
import type { Work } from '../work.js';
import { readDocumentsAround } from './facts.js';
import { changeOfLine } from './reopen.js';

const refusal = (code: RefusalCode<'conflict'>, phrase: Phrase): Refusal => new Refusal('conflict', code, phrase);

export async function lockDocuments(work: Work, orderId: string): Promise<PaymentDocument[]> {
  await lockOrder(work, orderId, 'Open', 'Sent', 'Paid', 'Cancelled');
  return documentsOfOrder(work.tx, orderId);
}

/** The caller holds both locks. */
export async function linkToDocument(work: Work, line: BankLine, document: PaymentDocument): Promise<void> {
  const decision = { decidedBy: work.actor.id, decidedAt: work.now, decisionNote: null };
  const link = { status: 'Matched', linkId: null, paymentDocumentId: document.id } as const;
  await decideBankLines(work.tx, [line.id], { ...link, ...decision });
  const about = { companyId: document.partyId, reason: `payout order ${document.orderId}` };
  work.record({ ...changeOfLine(line, 'Matched'), action: 'bank-line-matched', ...about });
}

/** Records a sent order as paid, if the statements show all of its documents as debited. Returns whether it did. */
export async function payIfDebited(work: Work, orderId: string): Promise<boolean> {
  const documents = await lockDocuments(work, orderId);
  if (documents[0]?.orderStatus !== 'Sent') return false;
  const amounts = documents.map(({ amountMinor }) => amountMinor);
  const day = dayPaid(documents, await waitingLinesOfAmounts(work.tx, amounts));
  if (day) await payOrder(work, orderId, undefined, [], day);
  return day !== undefined;
}

/** Before a person records an order as paid, which cannot be undone. */
export async function requireNoReturnWaits({ tx }: Work, orderId: string): Promise<void> {
  const documents = (await documentsOfOrder(tx, orderId)).filter((one) => one.orderStatus === 'Sent' && !one.returned);
  if (documents.length === 0) return;
  const waiting = await waitingLinesOfAmounts(
    tx,
    documents.map(({ amountMinor }) => amountMinor),
  );
  const line = waiting.find((one) => one.direction === 'In' && documents.some((document) => resembles(one, document)));
  if (line) throw refusal('REWARDS_BANK_LINE_WAITING', text.returnWaits({ line: line.id }));
}

async function documentsLike({ tx }: Work, line: BankLine): Promise<PaymentDocument[]> {
  return (await readDocumentsAround(tx, [line])).filter((document) => resembles(line, document));
}

const ordersOf = (documents: readonly PaymentDocument[]): string[] => [
  ...new Set(documents.map(({ orderId }) => orderId)),
];

/** Before a line is dismissed or booked. A payout that has come back may be booked for its recipient, among `payerIds`. */
export async function requireNoPayout(
  work: Work,
  line: BankLine,
  payerIds: readonly string[],
  distinctFrom: readonly string[],
): Promise<void> {
  if (line.executed === false) return;
  const like = await documentsLike(work, line);
  const own = like.filter(({ partyId }) => line.direction === 'In' && payerIds.includes(partyId));
  for (const document of own) await requireNoSecondDebit(work, line, document, distinctFrom);
  if (own.length === 0)
    recordDistinct(
      work,
      'bank-line',
      line,
      requireDistinct({ orderIds: ordersOf(like) }, distinctFrom, text.linkInstead()),
    );
}

/** If the bank has paid a document twice, its recipient is still paid when one of the two comes back. */
async function requireNoSecondDebit(
  work: Work,
  line: BankLine,
  document: PaymentDocument,
  distinctFrom: readonly string[],
): Promise<void> {
  const unmatched = await unmatchedDebits(work.tx, [document.amountMinor], document.documentDate);
  const debits = unmatched.filter((one) => resembles(one, document));
  // Without a linked debit, one of these is the document's own.
  const lineIds = idsOf(debits).slice(document.debit ? 0 : 1);
  recordDistinct(work, 'bank-line', line, requireDistinct({ lineIds }, distinctFrom, text.secondDebitBack()));
}

/** A person has decided that this line is no returned payout, so it keeps no order from being paid. */
export async function payOrdersHeldBy(work: Work, line: BankLine): Promise<void> {
  if (line.direction === 'Out') return;
  for (const orderId of ordersOf(await documentsLike(work, line))) await payIfDebited(work, orderId);
}

/** A person says that the line is the debit of one of the order's documents, or its return. */
export async function matchWithOrder(
  work: Work,
  line: BankLine,
  orderId: string,
  distinctFrom: readonly string[],
): Promise<void> {
  if (line.executed === false) throw refusal('REWARDS_NOT_MATCHABLE', text.notMoved({ line: line.id }));
  const document = documentMeant(line, await lockDocuments(work, orderId));
  if (!document) throw refusal('REWARDS_NOT_MATCHABLE', text.noDocument({ line: line.id, order: orderId }));
  const { number, debit, returned, returnLineId, partyId } = document;
  if (line.amountMinor !== document.amountMinor)
    throw refusal('REWARDS_SUMS_DIFFER', text.otherSum({ line: line.id, number }));
  if (line.direction === 'Out' && debit)
    throw refusal('REWARDS_ALREADY_DECIDED', text.debitedTwice({ line: debit.id, number }));
  if (line.direction === 'Out' && returned && returnLineId === null)
    throw refusal('REWARDS_NOT_MATCHABLE', text.recordedAsReturned({ number }));
  const isNewReturn = line.direction === 'In' && !returned;
  if (isNewReturn) await requireNoSecondDebit(work, line, document, distinctFrom);
  if (isNewReturn && document.orderStatus === 'Paid')
    throw refusal('REWARDS_ALREADY_PAID', text.paidAlready({ order: orderId, party: partyId }));

  await linkToDocument(work, line, document);
  if (isNewReturn) await returnDocument(work, document, `bank line ${line.id}`);
  await payIfDebited(work, orderId);
  await payOrdersHeldBy(work, line);
}

async function returnDocument(work: Work, { id, orderId, partyId }: PaymentDocument, reason: string): Promise<void> {
  await markReturned(work.tx, id);
  for (const member of await membersOfOrder(work.tx, orderId))
    if (member.partyId === partyId) await returnItem(work, member.id, reason);
}

/** A bank pays a document whole or not at all, so an item of a payment file returns with its recipient's others. */
export async function returnPayout(work: Work, id: string, reason: string): Promise<string> {
  const payable = await readPayable(work.tx, id);
  const orderId = await unpaidOrderOf(work.tx, payable);
  const documents = await lockDocuments(work, orderId);
  const document = documents.find(({ partyId, returned }) => partyId === payable.recipientId && !returned);
  if (document?.orderStatus !== 'Sent') return returnItem(work, id, reason);
  if (document.debit) throw refusal('REWARDS_ALREADY_PAID', text.debited({ line: document.debit.id }));
  const line = (await waitingOutgoingLines(work.tx)).find((one) => one.executed !== false && resembles(one, document));
  if (line) throw refusal('REWARDS_BANK_LINE_WAITING', text.debitWaits({ line: line.id }));
  await returnDocument(work, document, reason);
  await payIfDebited(work, orderId);
  return orderId;
}
