import type { NewRepayment } from '../../contracts/compensation/requests.js';
import type { NewPayment, NewRefund } from '../../contracts/ledger/requests.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import { requireAvailable, requireCurrency } from '../../domain/compensation/debt.js';
import type { SourceDocument } from '../../domain/ledger/entry.js';
import { receivePayment, refundCredit, refundDueBack } from '../../domain/ledger/postings.js';
import type { Money } from '../../domain/money.js';
import { Refusal } from '../../domain/refusal.js';
import { existingDebt } from '../../store/compensation/debts.js';
import type { Fact } from '../../store/ids.js';
import { dueBackTo, standingTransfers, unusedEntryId, type TransferKind } from '../../store/ledger/journal.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import type { Work } from '../work.js';
import { lockDebt, postToDebtor } from './debts.js';
import { postToLedger, todayOf } from './post.js';

// Money that people have seen move at the bank. Each returns the ID of what it booked.

/** Banks and people differ in letter case and spaces. */
function spellingOf(reference: string): string {
  return reference.normalize().toLowerCase().replace(/\s+/g, ' ');
}

function isSameReference(one: { reference: string }, other: { reference: string }): boolean {
  return spellingOf(one.reference) === spellingOf(other.reference);
}

/** One that has been reversed does not count, so a mistyped amount can be booked anew. */
async function requireNotBooked(
  work: Work,
  kind: TransferKind,
  partyId: string,
  document: SourceDocument,
): Promise<void> {
  const sameDay = await standingTransfers(work.tx, kind, partyId, document.documentDate);
  const earlier = sameDay.find((entry) => isSameReference(entry, document));
  if (!earlier) return;
  const what = kind === 'Refunded' ? `Refund ${earlier.documentId}` : `Payment ${earlier.id}`;
  throw new Refusal('conflict', 'REWARDS_ALREADY_BOOKED', `${what} has the same party, reference and day.`);
}

/** The facts say whose money it is, and how much. The caller holds that party's lock. */
async function newDocument(
  { tx }: Work,
  paper: Omit<SourceDocument, 'documentId'>,
  ...facts: Fact[]
): Promise<SourceDocument> {
  const { documentType, documentDate, reference } = paper;
  // A repayment is dated on the day when it is entered, which tells nothing about it.
  const day = documentType === 'Repayment' ? null : documentDate;
  return { ...paper, documentId: await unusedEntryId(tx, [documentType, day, spellingOf(reference), ...facts]) };
}

export async function bookPayment(work: Work, payment: NewPayment): Promise<string> {
  const { payerId: partyId, currency, debtId } = payment;
  const { amountMinor } = requireAmount(payment.amount, currency);
  await lockPartiesOnly(work.tx, [partyId]);
  const paper = { documentType: 'Payment', reference: payment.reference, documentDate: payment.paidOn } as const;
  const document = await newDocument(work, paper, partyId, amountMinor, currency);
  await requireNotBooked(work, 'PaymentReceived', partyId, document);
  await postPayment(work, {
    id: document.documentId,
    partyId,
    amountMinor,
    currency,
    debtIds: debtId ? [debtId] : [],
    document,
  });
  return document.documentId;
}

/** Posts a payment whose document the caller has checked. */
export async function postPayment(
  work: Work,
  {
    partyId,
    currency,
    ...payment
  }: Money & { id: string; partyId: string; debtIds: string[]; document: SourceDocument },
): Promise<void> {
  const dealIds = [];
  for (const id of payment.debtIds) {
    const debt = await existingDebt(work.tx, id);
    if (debt.recipientId !== partyId)
      throw new Refusal('conflict', 'REWARDS_OTHER_DEBTOR', `Debt ${id} is not owed by ${partyId}.`);
    requireCurrency(debt, { currency });
    dealIds.push(debt.dealId);
  }
  await postToLedger(work, { partyIds: [partyId], dealIds, causeId: payment.id }, (ledgerOf) =>
    receivePayment(ledgerOf({ partyId, currency }), payment),
  );
}

/**
 * A payment, dated today, that names its debt and fits into it. Its reference counts once for the debt, so one transfer
 * can be recorded debt by debt.
 */
export async function recordRepayment(
  work: Work,
  debtId: string,
  { amount, reference }: NewRepayment,
): Promise<string> {
  const debt = await lockDebt(work, debtId);
  const paper = { documentType: 'Repayment', reference, documentDate: todayOf(work) } as const;
  const sameDay = await standingTransfers(work.tx, 'PaymentReceived', debt.recipientId, paper.documentDate);
  const earlier = [...debt.entries, ...sameDay.filter(({ documentType }) => documentType === 'Payment')];
  if (earlier.some((entry) => isSameReference(entry, paper)))
    throw new Refusal('conflict', 'REWARDS_ALREADY_REPAID', `Debt ${debtId} has a repayment with this reference.`);
  const { amountMinor, currency } = requireAmount(amount, debt.currency);
  requireAvailable(debt, { amountMinor, currency });

  const document = await newDocument(work, paper, debtId, amountMinor);
  const id = document.documentId;
  await postToDebtor(
    work,
    debt,
    (ledger) => receivePayment(ledger, { id, debtIds: [debtId], amountMinor, document }),
    id,
  );
  return id;
}

export async function recordRefund(work: Work, refund: NewRefund): Promise<string> {
  const { partyId, currency } = refund;
  const { amountMinor } = requireAmount(refund.amount, currency);
  await lockPartiesOnly(work.tx, [partyId]);
  const paper = { documentType: 'Refund', reference: refund.reference, documentDate: refund.paidOn } as const;
  const document = await newDocument(work, paper, partyId, amountMinor, currency, refund.of);
  const sum = { amountMinor, document };
  await requireNotBooked(work, 'Refunded', partyId, document);
  const dueBack = refund.of === 'DueBack' ? await dueBackTo(work.tx, partyId, currency) : null;
  await postToLedger(work, { partyIds: [partyId], causeId: document.documentId }, (ledgerOf) =>
    dueBack ? refundDueBack(ledgerOf(refund), dueBack, sum) : refundCredit(ledgerOf(refund), sum),
  );
  return document.documentId;
}
