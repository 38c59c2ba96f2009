import { availableOf } from '../compensation/debt.js';
import { sumMinor } from '../money.js';
import { found, Refusal } from '../refusal.js';
import type { Entry, SourceDocument } from './entry.js';
import { debtIn, post, type LedgerDebt, type PartyLedger } from './party-ledger.js';
import { applyToDebt, recoverLoss } from './postings.js';

export const REVERSIBLE = ['Payment', 'Refund', 'Correction', 'Waiver', 'WriteOff'] as const;

/** What routes and commands call them. */
export const REVERSIBLE_THINGS = ['payment', 'refund', 'adjustment'] as const;
export type ReversibleThing = (typeof REVERSIBLE_THINGS)[number];

/** One party's entries that have not been reversed, newest first. */
export interface Standing {
  /** Those of what is to be reversed. */
  own: readonly Entry[];
  /** Those that have drawn on the debts and the credits that it raised. */
  later: readonly Entry[];
  dueBackMinor: bigint;
}

/** Posts the opposite of each entry, after taking back whatever has been drawn from it. */
export function reverseEntries(ledger: PartyLedger, reversalId: string, standing: Standing): void {
  const { own, later, dueBackMinor } = standing;
  // Money that never moved was never in the bank, so a transfer is undone on its own days, as far as those are open.
  const isTransfer = own.some(({ debit, credit }) => [debit, credit].includes('Bank'));
  const undo = (entry: Entry): Entry =>
    undoEntry(ledger, { documentId: reversalId, documentDate: isTransfer ? entry.documentDate : ledger.today }, entry);
  const raised = own.filter(({ kind }) => kind === 'DebtRaised');
  const debt = raised[0]?.debtId ? debtIn(ledger, raised[0].debtId) : null;
  const recoveries = debt ? recoveriesOf(debt, sumMinor(raised), later).map(undo) : [];
  const payment = own.find(({ kind }) => kind === 'PaymentReceived');
  if (payment) takeBack(ledger, payment, () => allocationsOf(payment, later).forEach(undo));
  for (const entry of own) {
    if (entry.kind === 'WrittenOff') requireUnrecovered(debtIn(ledger, entry.debtId ?? ''), entry);
    if (entry.kind === 'RefundDue' && entry.amountMinor > dueBackMinor)
      throw refunded(`What the correction made due back to ${entry.partyId} has since been refunded.`);
    undo(entry);
  }
  // Another payment for that debt may have become credit only because this one had recovered the loss.
  for (const { debtId } of own.filter(({ kind }) => kind === 'LossRecovered'))
    for (const other of ledger.credits.filter(({ namedDebtId }) => namedDebtId === debtId)) {
      applyToDebt(ledger, other, debtIn(ledger, debtId ?? ''), ledger.firstOpenDay);
      recoverLoss(ledger, other, debtIn(ledger, debtId ?? ''));
    }
  // An entry is undone whole. What the last one had recovered of the debt's other corrections goes back to it.
  const credit = ledger.credits.find(({ id }) => id === recoveries.at(-1)?.creditId);
  if (debt && credit) applyToDebt(ledger, credit, debt, ledger.today);
}

/** Each allocation is undone on its own day, so the credit is whole on every day on which it was before. */
function takeBack({ credits }: PartyLedger, payment: Entry, undoAllocations: () => void): void {
  const credit = found(
    credits.find(({ id }) => id === payment.id),
    `The credit of payment ${payment.id}`,
  );
  const { availableOn } = credit;
  undoAllocations();
  credit.availableOn = availableOn;
}

function requireUnrecovered(debt: LedgerDebt, writeOff: Entry): void {
  if (debt.writtenOffMinor >= writeOff.amountMinor) return;
  const message = `A payment has since recovered what was written off of debt ${debt.id}. If that was a mistake too, reverse the payment first.`;
  throw new Refusal('conflict', 'REWARDS_RECOVERED_SINCE', message);
}

function refunded(cause: string): Refusal {
  return new Refusal(
    'conflict',
    'REWARDS_REFUNDED_SINCE',
    `${cause} If that was a mistake too, reverse the refund first.`,
  );
}

function allocationsOf(payment: Entry, later: readonly Entry[]): Entry[] {
  const drawn = later.filter(({ creditId }) => creditId === payment.id);
  const refund = drawn.find(({ kind }) => kind === 'Refunded');
  if (refund) throw refunded(`Money of payment ${payment.id} has since gone back in refund ${refund.documentId}.`);
  return drawn;
}

/** The newest of what has been repaid and withheld, as far as the debt needs it back. */
function recoveriesOf(debt: LedgerDebt, raisedMinor: bigint, drawn: readonly Entry[]): Entry[] {
  let lackingMinor = raisedMinor - availableOf(debt);
  const recoveries: Entry[] = [];
  const ofDebt = drawn.filter(({ debtId }) => debtId === debt.id);
  const writeOff = ofDebt.find(({ kind }) => kind === 'WrittenOff');
  if (writeOff && lackingMinor > 0n) {
    const message = `Debt ${debt.id} has since been written off. Reverse write-off ${writeOff.documentId} first.`;
    throw new Refusal('conflict', 'REWARDS_WRITTEN_OFF_SINCE', message);
  }
  for (const entry of ofDebt) {
    if (lackingMinor <= 0n) break;
    recoveries.push(entry);
    lackingMinor -= entry.amountMinor;
  }
  if (lackingMinor <= 0n) return recoveries;
  const message = `A deposit in progress or a netted payout order has reserved a part of debt ${debt.id}. Wait until it ends, or net the order again at 0%.`;
  throw new Refusal('conflict', 'REWARDS_DEBT_RESERVED', message);
}

function undoEntry(
  ledger: PartyLedger,
  paper: Pick<SourceDocument, 'documentId' | 'documentDate'>,
  entry: Entry,
): Entry {
  const { id: reversesId, amountMinor, debtId, dealId, creditId, reference } = entry;
  const document: SourceDocument = { documentType: 'Reversal', ...paper, reference };
  // A payout that has been made cannot grow, so what it withheld becomes the party's credit.
  const accounts = { debit: entry.credit, credit: entry.kind === 'Withheld' ? 'Credit' : entry.debit } as const;
  const links = { debtId, dealId, creditId, reversesId };
  return post(ledger, { kind: 'Reversal', ...accounts, amountMinor, document, notBefore: entry.postedOn, ...links });
}
