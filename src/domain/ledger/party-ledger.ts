import { thingText } from '../../messages/things.js';
import type { Branch } from '../accrual/accrual.js';
import type { DebtBalance } from '../compensation/debt.js';
import { found } from '../refusal.js';
import { coveredSince, movedOn, type DailyBalances } from './daily-balances.js';
import { earliestOf, latestOf, type Day } from './days.js';
import { effectOn, type Account, type Entry, type SourceDocument } from './entry.js';

export interface LedgerDebt extends DebtBalance {
  id: string;
  /** An opening debt has a reference in place of these three. */
  dealId: string | null;
  branch: Branch | null;
  accrualId: string | null;
  reference: string | null;
  /** The day on its paper, from which it ages. */
  raisedOn: Day;
  firstPostedOn: Day;
  /** The last day on which it grew. */
  availableOn: Day;
  /** The day of its last entry. */
  changedOn: Day;
  isDisputed: boolean;
  outstandingByDay: DailyBalances;
  writtenOffByDay: DailyBalances;
}

/** Money of the party's that has met no debt yet. It has the ID of the entry that brought it, and keeps its document. */
export interface Credit {
  id: string;
  document: SourceDocument;
  /** The debt that its payment names first. */
  namedDebtId: string | null;
  remainingMinor: bigint;
  remainingByDay: DailyBalances;
}

/**
 * One party's side of the ledger in one currency, as far as a posting can touch it. The rules change it in memory, and
 * the caller stores the new entries together with what they changed.
 */
export interface PartyLedger {
  partyId: string;
  currency: string;
  today: Day;
  /** The day after the last closed month. */
  firstOpenDay: Day;
  /** Oldest first. */
  debts: LedgerDebt[];
  /** Oldest first. */
  credits: Credit[];
  /** The new ones. */
  entries: Entry[];
  /** For something new in this posting, which the facts tell from all else that is new in it. */
  newId: (...facts: (string | number | bigint | null | undefined)[]) => string;
}

type Terms = Pick<Entry, 'kind' | 'debit' | 'credit' | 'amountMinor'> &
  Partial<Pick<Entry, 'id' | 'debtId' | 'dealId' | 'creditId' | 'reversesId'>> & {
    document: SourceDocument;
    /** For an entry that follows from something later than its document. */
    notBefore?: Day;
  };

/** A posting may look thousands of debts up. Its list of them only grows. */
const indexes = new WeakMap<readonly LedgerDebt[], Map<string, LedgerDebt>>();

export function debtIn({ debts }: PartyLedger, id: string): LedgerDebt {
  const index = indexes.get(debts) ?? new Map(debts.map((debt) => [debt.id, debt]));
  const debt = found(index.get(id) ?? debts.findLast((added) => added.id === id), thingText.debt({ debt: id }));
  indexes.set(debts, index.set(id, debt));
  return debt;
}

/**
 * The only way to make an entry. It keeps the debt's counters and the credit in step with it, and dates it so that no balance
 * is below zero on any day. But a refund keeps the bank's day, and the party owes it until its balance comes.
 */
export function post(ledger: PartyLedger, terms: Terms): Entry {
  const { partyId, currency, firstOpenDay } = ledger;
  const { kind, amountMinor, document, notBefore = firstOpenDay } = terms;
  const debt = terms.debtId ? debtIn(ledger, terms.debtId) : undefined;
  const credit = ledger.credits.find(({ id }) => id === terms.creditId);
  const drawnOn = [
    terms.credit === 'Receivable' && debt?.outstandingByDay,
    terms.credit === 'Losses' && debt?.writtenOffByDay,
    terms.debit === 'Credit' && kind !== 'Refunded' && credit?.remainingByDay,
  ];
  const covered = drawnOn.flatMap((balances) => coveredSince(balances || [], amountMinor) ?? []);
  const postedOn = latestOf(document.documentDate, firstOpenDay, notBefore, ...covered);
  const entry: Entry = {
    id: terms.id ?? ledger.newId(ledger.entries.length, kind, amountMinor, terms.debtId, terms.creditId),
    kind,
    debit: terms.debit,
    credit: terms.credit,
    amountMinor,
    debtId: terms.debtId ?? null,
    dealId: terms.dealId === undefined ? (debt?.dealId ?? null) : terms.dealId,
    creditId: terms.creditId ?? null,
    reversesId: terms.reversesId ?? null,
    documentType: document.documentType,
    documentId: document.documentId,
    documentDate: document.documentDate,
    reference: document.reference,
    partyId,
    currency,
    postedOn,
  };

  if (debt) moveDebt(debt, entry);
  if (credit) moveCredit(credit, entry);
  else if (entry.credit === 'Credit') openCredit(ledger, entry, document);
  ledger.entries.push(entry);
  return entry;
}

function moveDebt(debt: LedgerDebt, entry: Entry): void {
  if (effectOn(['Receivable'], entry) === 0n) return;
  const against = (...accounts: Account[]): bigint => effectOn(accounts, entry);
  debt.owedMinor -= against('Corrections', 'Opening');
  debt.repaidMinor += against('Credit', 'Payouts');
  debt.writtenOffMinor += against('Losses');
  debt.outstandingByDay = movedOn(debt.outstandingByDay, entry.postedOn, against('Receivable'));
  debt.writtenOffByDay = movedOn(debt.writtenOffByDay, entry.postedOn, against('Losses'));
  debt.firstPostedOn = earliestOf(debt.firstPostedOn, entry.postedOn);
  debt.changedOn = latestOf(debt.changedOn, entry.postedOn);
  if (entry.debit === 'Receivable') debt.availableOn = latestOf(debt.availableOn, entry.postedOn);
}

function moveCredit(credit: Credit, entry: Entry): void {
  const byMinor = -effectOn(['Credit'], entry);
  credit.remainingMinor += byMinor;
  credit.remainingByDay = movedOn(credit.remainingByDay, entry.postedOn, byMinor);
}

export function namedDebtOf({ kind, debtId }: Pick<Entry, 'kind' | 'debtId'>): string | null {
  return kind === 'PaymentReceived' ? debtId : null;
}

function openCredit(ledger: PartyLedger, entry: Entry, document: SourceDocument): void {
  entry.creditId = entry.id;
  ledger.credits.push({
    id: entry.id,
    document,
    namedDebtId: namedDebtOf(entry),
    remainingMinor: entry.amountMinor,
    remainingByDay: [{ day: entry.postedOn, amountMinor: entry.amountMinor }],
  });
}
