import type { Phrase } from '../../language/phrase.js';
import { ledgerText } from '../../messages/ledger.js';
import { allOf } from '../../messages/lists.js';
import { minMinor, sumMinor } from '../money.js';
import { faultyField, Refusal } from '../refusal.js';
import { drawableOn } from './daily-balances.js';
import { LAST_DAY, latestOf, type Day } from './days.js';
import type { Entry } from './entry.js';
import { debtIn, post, type Credit, type PartyLedger } from './party-ledger.js';
import { applyToDebt, recoverLoss, requireHappened, type Sum } from './postings.js';
import { undoEntry } from './reversal.js';

// What a refund posts.

/** `linkId` is that of one which is booked from a bank line. */
type Refund = Sum & { linkId?: string | undefined };

/**
 * It goes to the deals that it names, in their order, with an entry for each, and all of it must fit into them. The first
 * entry has the refund's ID.
 */
export function refundDueBack(
  ledger: PartyLedger,
  dueMinor: bigint,
  refund: Refund,
  deals: readonly { dealId: string; dueMinor: bigint }[] = [],
): void {
  const { document } = refund;
  requireRefundable(ledger, refund, dueMinor, ledgerText.dueBack());
  let restMinor = refund.amountMinor;
  const parts = deals.map(({ dealId, dueMinor }) => {
    const amountMinor = minMinor(restMinor, dueMinor);
    if (restMinor === 0n) throw faultyField('dealIds', ledgerText.refundUsedUp({ deal: dealId }));
    if (amountMinor === 0n)
      throw exceedsDue(ledgerText.nothingDueOnDeal({ party: ledger.partyId, currency: ledger.currency, deal: dealId }));
    restMinor -= amountMinor;
    return { dealId, amountMinor };
  });
  if (deals.length > 0 && restMinor > 0n) throw exceedsDue(ledgerText.exceedsDueOnDeals());

  for (const [index, { dealId, amountMinor }] of (deals.length > 0 ? parts : [{ ...refund, dealId: null }]).entries()) {
    const id = index === 0 ? document.documentId : ledger.newId('refund', dealId);
    post(ledger, { id, kind: 'Refunded', debit: 'DueBack', credit: 'Bank', amountMinor, dealId, document });
  }
}

/** An entry by which credit met a debt, with the recovery of a loss that it paid for. */
export type Application = Entry & { recovery?: Entry | undefined };

interface CreditFacts {
  unconfirmed: readonly { id: string; amountMinor: bigint }[];
  /** The applications of credit that the refund may have returned, newest first. */
  applied: readonly Application[];
}

/**
 * Takes the credit that was there on its day, with an entry for each. The newest goes first, which leaves the older for an
 * earlier refund that is entered late. What that lacks is taken from the credit that came next. The first entry has the refund's ID.
 */
export function refundCredit(ledger: PartyLedger, refund: Refund, facts: CreditFacts): void {
  const { document } = refund;
  // Only the bank's word lets a refund exceed the credit that the party has now.
  if (!refund.linkId) requireCredit(ledger, refund, facts);
  const confirmed = ledger.credits.filter((credit) => !facts.unconfirmed.some(({ id }) => id === credit.id));
  confirmed.sort((one, other) => other.document.documentDate.localeCompare(one.document.documentDate));
  const takenBack = takeBackCredit(ledger, refund, confirmed, facts);
  requireCredit(ledger, refund, facts);

  let restMinor = refund.amountMinor;
  const take = ({ id: creditId }: Credit, atMostMinor: bigint): void => {
    const amountMinor = minMinor(restMinor, atMostMinor);
    if (amountMinor === 0n) return;
    const id = restMinor === refund.amountMinor ? document.documentId : ledger.newId('refund', creditId, restMinor);
    post(ledger, { id, kind: 'Refunded', debit: 'Credit', credit: 'Bank', amountMinor, creditId, document });
    restMinor -= amountMinor;
  };
  for (const credit of confirmed) take(credit, refundableOn(ledger, document.documentDate, credit));
  for (const credit of confirmed.toReversed()) take(credit, credit.remainingMinor);
  meetAgain(ledger, takenBack);
}

function refundableOn({ firstOpenDay }: PartyLedger, day: Day, { remainingByDay }: Credit): bigint {
  return drawableOn(remainingByDay, latestOf(day, firstOpenDay));
}

/**
 * Undoes applications of confirmed credit, and returns them in reverse. Credit that had come by the refund's day is taken back until
 * the refund is covered on that day, and later credit only until it is covered at all.
 */
function takeBackCredit(
  ledger: PartyLedger,
  refund: Refund,
  confirmed: readonly Credit[],
  { unconfirmed, applied }: CreditFacts,
): Application[] {
  const { amountMinor, document, linkId } = refund;
  const day = document.documentDate;
  const lackingOn = (day: Day): bigint =>
    confirmed.reduce((rest, credit) => rest - refundableOn(ledger, day, credit), amountMinor);
  // Other credit would not take the place of these, so undoing them leaves a debt less repaid.
  const needsLine = ({ recovery, debtId }: Application): boolean =>
    recovery !== undefined || debtIn(ledger, debtId ?? '').isDisputed;
  const source = linkId ? ({ documentType: 'BankLine', documentId: linkId } as const) : document;
  const takenBack: Application[] = [];
  const takeBack = (applications: readonly Application[], coveredOn: Day): void => {
    const byLine = linkId ? applications.filter(needsLine) : [];
    for (const application of [...applications.filter((one) => !needsLine(one)), ...byLine]) {
      if (lackingOn(coveredOn) <= 0n) return;
      for (const entry of [application, application.recovery ?? []].flat())
        undoEntry(ledger, { ...source, documentDate: entry.documentDate }, entry);
      takenBack.unshift(application);
    }
  };

  const own = applied.filter(({ creditId }) => !unconfirmed.some(({ id }) => id === creditId));
  const earlier = own.filter(({ documentDate }) => documentDate <= day);
  takeBack(earlier, day);
  takeBack(
    own.filter(({ documentDate }) => documentDate > day),
    LAST_DAY,
  );
  const kept = linkId ? [] : earlier.filter(needsLine);
  if (lackingOn(day) > 0n && lackingOn(day) <= sumMinor(kept))
    throw exceedsDue(ledgerText.refundNeedsLine({ party: ledger.partyId, debt: kept[0]?.debtId ?? '' }));
  return takenBack;
}

/** A loss and a disputed debt come first, and get only the rest of the credit that had met them, and payments that name them. */
function meetAgain(ledger: PartyLedger, takenBack: readonly Application[]): void {
  const parts = takenBack.map((application) => ({ ...application, debt: debtIn(ledger, application.debtId ?? '') }));
  const first = parts.filter(({ debt, recovery }) => recovery ?? debt.isDisputed);
  for (const { debt, creditId, recovery, postedOn } of first)
    for (const credit of ledger.credits.filter(({ id, namedDebtId }) => id === creditId || namedDebtId === debt.id)) {
      applyToDebt(ledger, credit, debt, postedOn);
      if (recovery) recoverLoss(ledger, credit, debt);
    }
  for (const { debt, postedOn } of parts.filter(({ debt }) => !debt.isDisputed))
    for (const credit of ledger.credits) applyToDebt(ledger, credit, debt, postedOn);
}

/** An unconfirmed payment counts in full against the credit, since what it has met of a debt has let other money become credit. */
function requireCredit(ledger: PartyLedger, refund: Refund, { unconfirmed }: CreditFacts): void {
  const creditMinor = ledger.credits.reduce((sum, { remainingMinor }) => sum + remainingMinor, 0n);
  requireRefundable(ledger, refund, creditMinor, ledgerText.credit());
  if (refund.amountMinor <= creditMinor - sumMinor(unconfirmed)) return;
  const payments = allOf(unconfirmed.map(({ id }) => id));
  const message = ledgerText.creditUnconfirmed({ party: ledger.partyId, payments });
  throw new Refusal('conflict', 'REWARDS_PAYMENT_UNCONFIRMED', message);
}

function requireRefundable(ledger: PartyLedger, refund: Refund, dueMinor: bigint, what: Phrase): void {
  requireHappened(ledger, refund);
  if (refund.amountMinor <= dueMinor) return;
  const advice = refund.linkId ? ledgerText.matchWhatWasDue() : ledgerText.matchLineInstead();
  throw exceedsDue(ledgerText.exceedsDue({ what, party: ledger.partyId, currency: ledger.currency, advice }));
}

function exceedsDue(message: Phrase): Refusal {
  return new Refusal('conflict', 'REWARDS_EXCEEDS_DUE', message);
}
