// Payments and refunds that people enter. Each is unconfirmed at first. The functions return the ID of what they booked.
import type { NewPayment, NewRefund, NewRepayment } from '../../contracts/ledger/requests.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import { daysAround, isPartOfLine, isRepeatOf, requireDistinct, type Entered } from '../../domain/bank/duplicates.js';
import { TRANSFER_NAMES } from '../../domain/bank/transfer.js';
import { requireUnpaid } from '../../domain/compensation/debt.js';
import type { SourceDocument } from '../../domain/ledger/entry.js';
import { ledgerText } from '../../messages/ledger.js';
import { outgoingLinesTo } from '../../store/bank/lines.js';
import type { Fact } from '../../store/ids.js';
import { unusedEntryId } from '../../store/ledger/journal.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { standingTransfers } from '../../store/ledger/transfers.js';
import { similarLinesOf } from '../bank/facts.js';
import { requireRefundNotHeld } from '../restore.js';
import { requireLive } from '../shadow/mode.js';
import type { Work } from '../work.js';
import { idsOf } from './confirm.js';
import { lockDebt } from './debts.js';
import { postPayment, postRefund, recordDistinct } from './payments.js';
import { todayOf } from './post.js';

/** Locks the party, refuses what may be booked already, and gives the transfer its ID. */
async function admit(
  work: Work,
  entered: Entered,
  distinctFrom: readonly string[] = [],
  ...facts: Fact[]
): Promise<Entered & { id: string; document: SourceDocument }> {
  const { tx } = work;
  const { direction, partyId, amountMinor, currency, paidOn, reference } = entered;
  await lockPartiesOnly(tx, [partyId]);

  const near = await standingTransfers(tx, daysAround(paidOn), { partyIds: [partyId] });
  const lines = (await similarLinesOf(tx, [entered]))(entered);
  // Each may be a refund that has been made already, and has used up what this one gives back.
  const waiting = direction === 'Out' ? await outgoingLinesTo(tx, partyId, { status: 'Waiting' }) : [];
  const divided = near.flatMap((one) => (isPartOfLine(entered, one) && one.linkId) || []);
  const lineIds = [...new Set([...idsOf([...lines, ...waiting]), ...divided])];
  const similar = { transfers: near.filter((one) => isRepeatOf(entered, one)), lineIds };
  const isUnbooked = [...lines, ...waiting].some(({ linkId }) => linkId === null);
  const advice = isUnbooked ? ledgerText.matchInstead() : ledgerText.nothingLeftToDo();
  const others = requireDistinct(similar, distinctFrom, advice);

  const documentType = direction === 'In' ? 'Payment' : 'Refund';
  const spelling = reference.normalize().toLowerCase().replace(/\s+/g, ' ');
  const id = await unusedEntryId(tx, [documentType, paidOn, spelling, partyId, amountMinor, currency, ...facts]);
  recordDistinct(work, TRANSFER_NAMES[direction], { ...entered, id }, others);
  return { ...entered, id, document: { documentType, documentId: id, documentDate: paidOn, reference } };
}

export async function bookPayment(work: Work, payment: NewPayment): Promise<string> {
  const { payerId: partyId, paidOn, reference, debtId = null, distinctFrom } = payment;
  const money = requireAmount(payment.amount, payment.currency);
  const admitted = await admit(work, { direction: 'In', partyId, ...money, paidOn, reference, debtId }, distinctFrom);
  await postPayment(work, { ...admitted, debtIds: debtId === null ? [] : [debtId] }, distinctFrom);
  return admitted.id;
}

/** A payment whose payer and currency are those of the debt that it names, and which fits into that debt. */
export async function recordRepayment(work: Work, debtId: string, repayment: NewRepayment): Promise<string> {
  const debt = await lockDebt(work, debtId);
  const { recipientId: payerId, currency } = debt;
  const paidOn = repayment.paidOn ?? todayOf(work);
  // First, so that a repeat is called that, and not too large.
  const id = await bookPayment(work, { ...repayment, payerId, currency, debtId, paidOn });
  requireUnpaid(debt, requireAmount(repayment.amount, currency));
  return id;
}

export async function recordRefund(work: Work, refund: NewRefund): Promise<string> {
  await requireLive(work.tx);
  const { partyId, paidOn, reference, of, distinctFrom } = refund;
  const money = requireAmount(refund.amount, refund.currency);
  const entered = { direction: 'Out', partyId, ...money, paidOn, reference, debtId: null } as const;
  const admitted = await admit(work, entered, distinctFrom, of);
  await requireRefundNotHeld(work.tx, admitted.id);
  await postRefund(work, { ...admitted, dealIds: refund.dealIds }, of);
  return admitted.id;
}
