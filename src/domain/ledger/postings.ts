import { fieldText } from '../../messages/fields.js';
import { thingText } from '../../messages/things.js';
import type { Branch } from '../accrual/accrual.js';
import { availableOf, requireAvailable } from '../compensation/debt.js';
import { minMinor } from '../money.js';
import { faultyField, found } from '../refusal.js';
import { balanceOn, coveredSince, drawableOn, type DailyBalances } from './daily-balances.js';
import { earliestOf, latestOf, type Day } from './days.js';
import { requireNotInFuture } from './document-date.js';
import type { Entry, SourceDocument } from './entry.js';
import { debtIn, post, type Credit, type LedgerDebt, type PartyLedger } from './party-ledger.js';

// What each event in a debt's life posts. Refunds are in refunds.ts, reversals in reversal.ts, and opening balances in opening.ts.

export interface Sum {
  amountMinor: bigint;
  document: SourceDocument;
}

type OfDebt = Sum & { debtId: string };

/**
 * Opens the party's debt for the accrual, or adds to the one that there is. A debt ages from its earliest paper, and anew
 * once all of it has been reversed.
 */
export function raiseDebt(
  ledger: PartyLedger,
  accrual: { dealId: string; branch: Branch; accrualId: string },
  sum: Sum,
): void {
  const day = sum.document.documentDate;
  const debt =
    ledger.debts.find(({ accrualId }) => accrualId === accrual.accrualId) ??
    addDebt(ledger, { id: ledger.newId('debt', accrual.accrualId), ...accrual, reference: null }, day);
  debt.raisedOn = debt.owedMinor === 0n ? day : earliestOf(debt.raisedOn, day);
  post(ledger, { kind: 'DebtRaised', debit: 'Receivable', credit: 'Corrections', debtId: debt.id, ...sum });
  sortDebts(ledger);
  applyCredit(ledger, day);
}

/** Nothing is owed of it until an entry says so. */
export function addDebt(
  ledger: PartyLedger,
  origin: Pick<LedgerDebt, 'id' | 'dealId' | 'branch' | 'accrualId' | 'reference'>,
  raisedOn: Day,
): LedgerDebt {
  const counters = { owedMinor: 0n, repaidMinor: 0n, writtenOffMinor: 0n, reservedMinor: 0n };
  const postedOn = latestOf(raisedOn, ledger.firstOpenDay);
  const days = { raisedOn, firstPostedOn: postedOn, availableOn: postedOn, changedOn: postedOn };
  const debt = { ...origin, ...counters, ...days, isDisputed: false, outstandingByDay: [], writtenOffByDay: [] };
  ledger.debts.push(debt);
  return debt;
}

/** A debt that is entered late takes its place among the older ones. */
export function sortDebts({ debts }: PartyLedger): void {
  debts.sort((one, other) => one.raisedOn.localeCompare(other.raisedOn));
}

export function raiseDueBack(ledger: PartyLedger, dealId: string, sum: Sum): void {
  post(ledger, { kind: 'RefundDue', debit: 'Corrections', credit: 'DueBack', dealId, ...sum });
}

export function writeOff(ledger: PartyLedger, sum: OfDebt): void {
  const { currency } = ledger;
  requireAvailable({ ...debtIn(ledger, sum.debtId), currency }, { ...sum, currency });
  post(ledger, { kind: 'WrittenOff', debit: 'Losses', credit: 'Receivable', ...sum });
}

/** Posts what netting had reserved. */
export function withhold(ledger: PartyLedger, sum: OfDebt): Entry {
  debtIn(ledger, sum.debtId).reservedMinor -= sum.amountMinor;
  return post(ledger, { kind: 'Withheld', debit: 'Payouts', credit: 'Receivable', ...sum });
}

/**
 * It goes to the debts that it names, even disputed or written-off ones, and then to the oldest. Returns the rest, which
 * stays as credit.
 */
export function receivePayment(
  ledger: PartyLedger,
  { debtIds, ...payment }: Sum & { id: string; debtIds: readonly string[] },
): bigint {
  requireHappened(ledger, payment);
  const debtId = debtIds[0] ?? null;
  const { postedOn } = post(ledger, { kind: 'PaymentReceived', debit: 'Bank', credit: 'Credit', debtId, ...payment });
  const credit = found(ledger.credits.at(-1), thingText.creditOfPayment({ payment: payment.id }));
  const named = debtIds.map((id) => debtIn(ledger, id));
  for (const debt of named) applyToDebt(ledger, credit, debt, postedOn);
  for (const debt of named) recoverLoss(ledger, credit, debt);
  applyCredit(ledger, postedOn);
  return credit.remainingMinor;
}

/** What was written off is owed again, as far as the payment then meets it. Each part is posted on the first day that it can be. */
export function recoverLoss(ledger: PartyLedger, credit: Credit, debt: LedgerDebt): void {
  if (credit.remainingMinor === 0n || debt.writtenOffMinor === 0n) return;
  // The payment's reversal finds the entries by this document.
  const document = { ...credit.document, documentType: 'Payment', documentId: credit.id } as const;
  const recoverable = recoverableByDay(ledger, credit, debt);
  let recoveredMinor = 0n;
  for (const { day } of recoverable) {
    const amountMinor = drawableOn(recoverable, day) - recoveredMinor;
    if (amountMinor <= 0n) continue;
    const terms = { debtId: debt.id, amountMinor, document, notBefore: day };
    post(ledger, { kind: 'LossRecovered', debit: 'Receivable', credit: 'Losses', ...terms });
    postApplication(ledger, credit, debt, amountMinor, day);
    recoveredMinor += amountMinor;
  }
}

/** On each open day, the credit is for what was still owed of the debt, and only its rest for what was written off. */
function recoverableByDay({ firstOpenDay }: PartyLedger, credit: Credit, debt: LedgerDebt): DailyBalances {
  const { outstandingByDay, writtenOffByDay, reservedMinor } = debt;
  const days = [...credit.remainingByDay, ...outstandingByDay].map(({ day }) => latestOf(day, firstOpenDay));
  return [...new Set(days)].sort().map((day) => {
    const outstandingMinor = balanceOn(outstandingByDay, day);
    const owedMinor = outstandingMinor - minMinor(outstandingMinor, reservedMinor);
    const restMinor = balanceOn(credit.remainingByDay, day) - owedMinor;
    return { day, amountMinor: minMinor(restMinor, balanceOn(writtenOffByDay, day)) };
  });
}

/** Ends every posting, so that a party never has credit while it has a debt that the credit could meet. */
export function applyCredit(ledger: PartyLedger, notBefore: Day): void {
  for (const credit of ledger.credits)
    for (const debt of ledger.debts) if (!debt.isDisputed) applyToDebt(ledger, credit, debt, notBefore);
}

export function applyToDebt(ledger: PartyLedger, credit: Credit, debt: LedgerDebt, day: Day): void {
  const amountMinor = minMinor(credit.remainingMinor, availableOf(debt));
  if (amountMinor === 0n) return;
  // What is reserved must still be there on the day of the order that withholds it.
  const notBefore = latestOf(day, coveredSince(debt.outstandingByDay, amountMinor + debt.reservedMinor) ?? day);
  postApplication(ledger, credit, debt, amountMinor, notBefore);
}

function postApplication(
  ledger: PartyLedger,
  credit: Credit,
  debt: LedgerDebt,
  amountMinor: bigint,
  notBefore: Day,
): void {
  const links = { debtId: debt.id, creditId: credit.id, document: credit.document };
  post(ledger, { kind: 'CreditApplied', debit: 'Credit', credit: 'Receivable', amountMinor, notBefore, ...links });
}

/** The ledger records transfers that have been made. */
export function requireHappened({ today }: PartyLedger, { amountMinor, document }: Sum): void {
  if (amountMinor === 0n) throw faultyField('amount', fieldText.aboveZero(), 'REWARDS_AMOUNT_INVALID');
  requireNotInFuture(document.documentDate, today, 'paidOn');
}
