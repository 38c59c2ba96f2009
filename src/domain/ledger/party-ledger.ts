import { thingText } from '../../messages/things.js';
import type { Branch } from '../accrual/accrual.js';
import type { DebtBalance } from '../compensation/debt.js';
import { found } from '../refusal.js';
import { earliestOf, latestOf, type Day } from './days.js';
import { effectOn, type Account, type Entry, type SourceDocument } from './entry.js';

/** A balance that entries draw on. None that does is posted before `availableOn`, so it is never negative on any day. */
interface Drawable {
  /** The last day on which it grew. */
  availableOn: Day;
}

export interface LedgerDebt extends DebtBalance, Drawable {
  id: string;
  /** An opening debt has a reference in place of these three. */
  dealId: string | null;
  branch: Branch | null;
  accrualId: string | null;
  reference: string | null;
  /** The day on its paper, from which it ages. */
  raisedOn: Day;
  firstPostedOn: Day;
  /** The day of its last entry. */
  changedOn: Day;
  isDisputed: boolean;
}

/** Money of the party's that has met no debt yet. It has the ID of the entry that brought it, and keeps its document. */
export interface Credit extends Drawable {
  id: string;
  document: SourceDocument;
  /** The debt that its payment names first. */
  namedDebtId: string | null;
  remainingMinor: bigint;
}

/** What was due back to a developer at the end of each day on which that changed, oldest first. */
export type DueBack = readonly { day: Day; amountMinor: bigint }[];

/** A developer's balance grows with every deal, so what lowers it waits only for the day since which it has been covered. */
export function coveredSince(dueBack: DueBack, amountMinor: bigint): Day | undefined {
  return dueBack[dueBack.findLastIndex((due) => due.amountMinor < amountMinor) + 1]?.day;
}

export function dueNow(dueBack: DueBack): bigint {
  return dueBack.at(-1)?.amountMinor ?? 0n;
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
  if (!indexes.get(debts)?.has(id)) indexes.set(debts, new Map(debts.map((debt) => [debt.id, debt])));
  return found(indexes.get(debts)?.get(id), thingText.debt({ debt: id }));
}

/** The only way to make an entry. It dates the entry, and keeps the debt's counters and the credit in step with it. */
export function post(ledger: PartyLedger, terms: Terms): Entry {
  const { partyId, currency, firstOpenDay } = ledger;
  const { kind, amountMinor, document, notBefore = firstOpenDay } = terms;
  const debt = terms.debtId ? debtIn(ledger, terms.debtId) : undefined;
  const credit = ledger.credits.find(({ id }) => id === terms.creditId);
  const drawnOn = [terms.credit === 'Receivable' && debt, terms.debit === 'Credit' && credit];
  const dependsOn = drawnOn.flatMap((balance) => (balance ? balance.availableOn : []));
  const postedOn = latestOf(document.documentDate, firstOpenDay, notBefore, ...dependsOn);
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
  debt.firstPostedOn = earliestOf(debt.firstPostedOn, entry.postedOn);
  debt.changedOn = latestOf(debt.changedOn, entry.postedOn);
  if (entry.debit === 'Receivable') debt.availableOn = latestOf(debt.availableOn, entry.postedOn);
}

function moveCredit(credit: Credit, entry: Entry): void {
  credit.remainingMinor -= effectOn(['Credit'], entry);
  if (entry.credit === 'Credit') credit.availableOn = latestOf(credit.availableOn, entry.postedOn);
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
    availableOn: entry.postedOn,
  });
}
