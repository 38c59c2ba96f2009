import type { Phrase } from '../../language/phrase.js';
import { ledgerText } from '../../messages/ledger.js';
import { availableOf } from '../compensation/debt.js';
import { sumMinor } from '../money.js';
import { Refusal } from '../refusal.js';
import { latestOf, type Day } from './days.js';
import { bringsCredit, raisesDebt, raisesDueBack, type Entry, type SourceDocument } from './entry.js';
import { debtIn, post, type LedgerDebt, type PartyLedger } from './party-ledger.js';
import { applyCredit, applyToDebt, recoverLoss } from './postings.js';

export const REVERSIBLE = ['Payment', 'Refund', 'Correction', 'Waiver', 'WriteOff', 'Opening'] as const;

/** What routes and commands call them. */
export const REVERSIBLE_THINGS = ['payment', 'refund', 'adjustment'] as const;
export type ReversibleThing = (typeof REVERSIBLE_THINGS)[number];

/** An entry by which credit met a debt, and the day of its reversal. */
export type UndoneApplication = Entry & { undoneOn: Day };

/** One party's entries, newest first. */
export interface Standing {
  /** Those that stand of what is to be reversed. */
  own: readonly Entry[];
  /** Those that stand, and have drawn on the debts and the credits that it raised. */
  later: readonly Entry[];
  /** Those of its credit that have been reversed already. */
  freed: readonly UndoneApplication[];
  /** Of a target that made something due back: the party's whole balance and, with a deal, the deal's part of it. */
  dueBack: readonly bigint[];
}

/** Posts the opposite of each entry, after taking back whatever has been drawn from it. `day` dates an adjustment's reversal. */
export function reverseEntries(ledger: PartyLedger, reversalId: string, standing: Standing, day = ledger.today): void {
  const { own, later, freed, dueBack } = standing;
  // Money that never moved was never in the bank, and a wrong opening balance never stood. So these are undone on their
  // own days, as far as those are open.
  const isOnOwnDays = own.some(({ debit, credit }) =>
    [debit, credit].some((side) => side === 'Bank' || side === 'Opening'),
  );
  const paperFor = ({ documentDate }: Entry): Paper => ({
    documentType: 'Reversal',
    documentId: reversalId,
    documentDate: isOnOwnDays ? documentDate : day,
  });
  const undo = (entry: Entry): Entry => undoEntry(ledger, paperFor(entry), entry);
  const raised = own.filter(raisesDebt);
  const debt = raised[0]?.debtId ? debtIn(ledger, raised[0].debtId) : null;
  const drawn = debt ? recoveriesOf(debt, sumMinor(raised), later) : [];
  const recoveries = drawn.map(undo);
  const payment = own.find(bringsCredit);
  if (payment) for (const entry of allocationsOf(payment, later)) undo(entry);
  for (const entry of freed) unapply(ledger, paperFor(entry), entry);
  for (const entry of own) {
    requireUnused(ledger, entry, dueBack);
    undo(entry);
  }
  // A payment may have left the debt that it names only because this one had recovered the loss, or this refund took it.
  for (const other of ledger.credits) {
    const hadKeptOut = ({ kind, debtId, creditId }: Entry): boolean =>
      kind === 'Refunded' ? creditId === other.id : kind === 'LossRecovered' && debtId === other.namedDebtId;
    if (other.namedDebtId === null || !own.some(hadKeptOut)) continue;
    applyToDebt(ledger, other, debtIn(ledger, other.namedDebtId), ledger.firstOpenDay);
    recoverLoss(ledger, other, debtIn(ledger, other.namedDebtId));
  }
  // An entry is undone whole. What the last one had recovered of the debt's other corrections goes back to it.
  const credit = ledger.credits.find(({ id }) => id === recoveries.at(-1)?.creditId);
  if (debt && credit) applyToDebt(ledger, credit, debt, day);
  applyCredit(ledger, isOnOwnDays ? ledger.firstOpenDay : day);
}

function requireUnused(ledger: PartyLedger, entry: Entry, dueBack: readonly bigint[]): void {
  if (entry.kind === 'WrittenOff') requireUnrecovered(debtIn(ledger, entry.debtId ?? ''), entry);
  if (raisesDueBack(entry) && dueBack.some((dueMinor) => entry.amountMinor > dueMinor))
    throw refunded(ledgerText.dueBackRefunded({ kind: entry.kind, party: entry.partyId }));
}

function requireUnrecovered(debt: LedgerDebt, writeOff: Entry): void {
  if (debt.writtenOffMinor >= writeOff.amountMinor) return;
  const message = ledgerText.recoveredSince({ debt: debt.id });
  throw new Refusal('conflict', 'REWARDS_RECOVERED_SINCE', message);
}

function refunded(cause: Phrase): Refusal {
  return new Refusal('conflict', 'REWARDS_REFUNDED_SINCE', ledgerText.reverseRefundFirst({ cause }));
}

function allocationsOf(payment: Entry, later: readonly Entry[]): Entry[] {
  const drawn = later.filter(({ creditId }) => creditId === payment.id);
  const refund = drawn.find(({ kind }) => kind === 'Refunded');
  if (refund)
    throw refunded(ledgerText.refundedSince({ kind: payment.kind, payment: payment.id, refund: refund.documentId }));
  return drawn;
}

/** The newest of what has been repaid and withheld, as far as the debt needs it back. */
function recoveriesOf(debt: LedgerDebt, raisedMinor: bigint, drawn: readonly Entry[]): Entry[] {
  let lackingMinor = raisedMinor - availableOf(debt);
  const recoveries: Entry[] = [];
  const ofDebt = drawn.filter(({ debtId }) => debtId === debt.id);
  const writeOff = ofDebt.find(({ kind }) => kind === 'WrittenOff');
  if (writeOff && lackingMinor > 0n) {
    const message = ledgerText.writtenOffSince({ debt: debt.id, writeOff: writeOff.documentId });
    throw new Refusal('conflict', 'REWARDS_WRITTEN_OFF_SINCE', message);
  }
  for (const entry of ofDebt) {
    if (lackingMinor <= 0n) break;
    recoveries.push(entry);
    lackingMinor -= entry.amountMinor;
  }
  if (lackingMinor <= 0n) return recoveries;
  const message = ledgerText.reserved({ debt: debt.id });
  throw new Refusal('conflict', 'REWARDS_DEBT_RESERVED', message);
}

type Paper = Omit<SourceDocument, 'reference'>;

/** Until the day of its reversal, the money still meets a correction's debt. This takes it off the debt for those days. */
function unapply(ledger: PartyLedger, paper: Paper, applied: UndoneApplication): void {
  const { amountMinor, debtId, creditId, reference, postedOn: notBefore, undoneOn } = applied;
  if (undoneOn <= latestOf(notBefore, ledger.firstOpenDay)) return;
  const terms = { amountMinor, debtId, creditId, document: { ...paper, reference }, notBefore };
  const unapplied = post(ledger, { kind: 'CreditUnapplied', debit: 'Receivable', credit: 'Credit', ...terms });
  undoEntry(ledger, paper, unapplied, undoneOn);
}

export function undoEntry(ledger: PartyLedger, paper: Paper, entry: Entry, notBefore = entry.postedOn): Entry {
  const { id: reversesId, amountMinor, debtId, dealId, creditId, reference } = entry;
  const document: SourceDocument = { ...paper, reference };
  // A payout that has been made cannot grow, so what it withheld becomes the party's credit.
  const accounts = { debit: entry.credit, credit: entry.kind === 'Withheld' ? 'Credit' : entry.debit } as const;
  const links = { debtId, dealId, creditId, reversesId };
  return post(ledger, { kind: 'Reversal', ...accounts, amountMinor, document, notBefore, ...links });
}
