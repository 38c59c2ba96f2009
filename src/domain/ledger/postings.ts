import type { Phrase } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';
import { ledgerText } from '../../messages/ledger.js';
import { allOf } from '../../messages/lists.js';
import { thingText } from '../../messages/things.js';
import type { Branch } from '../accrual/accrual.js';
import { availableOf, requireAvailable } from '../compensation/debt.js';
import { minMinor, sumMinor } from '../money.js';
import { faultyField, found, Refusal } from '../refusal.js';
import { balanceNow, balanceOn, coveredSince, drawableOn, type DailyBalances } from './daily-balances.js';
import { earliestOf, LAST_DAY, latestOf, type Day } from './days.js';
import { requireNotInFuture } from './document-date.js';
import type { Entry, SourceDocument } from './entry.js';
import { debtIn, post, type Credit, type LedgerDebt, type PartyLedger } from './party-ledger.js';

// What each event in a debt's life posts. Reversals are in reversal.ts, and opening balances in opening.ts.

interface Sum {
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

/**
 * It goes to the deals that it names, in their order, with an entry for each, and all of it must fit into them. The first
 * entry has the refund's ID.
 */
export function refundDueBack(
  ledger: PartyLedger,
  dueBack: DailyBalances,
  refund: Sum,
  deals: readonly { dealId: string; dueBack: DailyBalances }[] = [],
): void {
  const { document } = refund;
  requireRefundable(ledger, refund, balanceNow(dueBack), ledgerText.dueBack());
  let restMinor = refund.amountMinor;
  const parts = deals.map(({ dealId, dueBack }) => {
    const amountMinor = minMinor(restMinor, balanceNow(dueBack));
    if (restMinor === 0n) throw faultyField('dealIds', ledgerText.refundUsedUp({ deal: dealId }));
    if (amountMinor === 0n)
      throw exceedsDue(ledgerText.nothingDueOnDeal({ party: ledger.partyId, currency: ledger.currency, deal: dealId }));
    restMinor -= amountMinor;
    return { dealId, amountMinor, since: coveredSince(dueBack, amountMinor) };
  });
  if (deals.length > 0 && restMinor > 0n) throw exceedsDue(ledgerText.exceedsDueOnDeals());

  const covered = [coveredSince(dueBack, refund.amountMinor), ...parts.map(({ since }) => since)];
  const notBefore = latestOf(document.documentDate, ...covered.flatMap((day) => day ?? []));
  for (const [index, { dealId, amountMinor }] of (deals.length > 0 ? parts : [{ ...refund, dealId: null }]).entries()) {
    const id = index === 0 ? document.documentId : ledger.newId('refund', dealId);
    post(ledger, { id, kind: 'Refunded', debit: 'DueBack', credit: 'Bank', amountMinor, dealId, document, notBefore });
  }
}

type Unconfirmed = readonly { id: string; amountMinor: bigint }[];

/** An unconfirmed payment counts in full against the credit, since what it has met of a debt has let other money become credit. */
export function requireCreditFor(ledger: PartyLedger, refund: Sum, unconfirmed: Unconfirmed): void {
  const creditMinor = ledger.credits.reduce((sum, { remainingMinor }) => sum + remainingMinor, 0n);
  requireRefundable(ledger, refund, creditMinor, ledgerText.credit());
  if (refund.amountMinor <= creditMinor - sumMinor(unconfirmed)) return;
  const payments = allOf(unconfirmed.map(({ id }) => id));
  const message = ledgerText.creditUnconfirmed({ party: ledger.partyId, payments });
  throw new Refusal('conflict', 'REWARDS_PAYMENT_UNCONFIRMED', message);
}

/**
 * Takes the credit that was there on its day before any other, the oldest first, with an entry for each. The first entry has
 * the refund's ID.
 */
export function refundCredit(ledger: PartyLedger, refund: Sum, unconfirmed: Unconfirmed): void {
  const { document } = refund;
  requireCreditFor(ledger, refund, unconfirmed);
  let restMinor = refund.amountMinor;
  const confirmed = ledger.credits.filter((credit) => !unconfirmed.some(({ id }) => id === credit.id));
  for (const day of [latestOf(document.documentDate, ledger.firstOpenDay), LAST_DAY])
    for (const { id: creditId, remainingByDay } of confirmed) {
      const amountMinor = minMinor(restMinor, drawableOn(remainingByDay, day));
      if (amountMinor === 0n) continue;
      const id = restMinor === refund.amountMinor ? document.documentId : ledger.newId('refund', creditId, restMinor);
      post(ledger, { id, kind: 'Refunded', debit: 'Credit', credit: 'Bank', amountMinor, creditId, document });
      restMinor -= amountMinor;
    }
}

function requireRefundable(ledger: PartyLedger, refund: Sum, dueMinor: bigint, what: Phrase): void {
  requireHappened(ledger, refund);
  if (refund.amountMinor <= dueMinor) return;
  throw exceedsDue(ledgerText.exceedsDue({ what, party: ledger.partyId, currency: ledger.currency }));
}

function exceedsDue(message: Phrase): Refusal {
  return new Refusal('conflict', 'REWARDS_EXCEEDS_DUE', message);
}

/** The ledger records transfers that have been made. */
function requireHappened({ today }: PartyLedger, { amountMinor, document }: Sum): void {
  if (amountMinor === 0n) throw faultyField('amount', fieldText.aboveZero(), 'REWARDS_AMOUNT_INVALID');
  requireNotInFuture(document.documentDate, today, 'paidOn');
}
