import { randomUUID } from 'node:crypto';
import type { Change } from '../../domain/audit.js';
import { bearsOnRefunds } from '../../domain/bank/refund-lines.js';
import { addDays, dayAt, FIRST_DAY, latestOf, type Day } from '../../domain/ledger/days.js';
import type { Entry, EntryKind } from '../../domain/ledger/entry.js';
import { debtIn, type Credit, type LedgerDebt, type PartyLedger } from '../../domain/ledger/party-ledger.js';
import { applyCredit } from '../../domain/ledger/postings.js';
import { formatMoney } from '../../domain/money.js';
import { derivedId } from '../../store/ids.js';
import { appendEntries } from '../../store/ledger/journal.js';
import { lockParties } from '../../store/ledger/locks.js';
import {
  debtsOfParties,
  findCredits,
  insertDebts,
  saveCredits,
  stateOfBooks,
  updateDebts,
  type PartyInCurrency,
} from '../../store/ledger/projections.js';
import { reopenPossibleRefunds } from '../bank/reopen.js';
import { reviewOpeningDebts, reviewRecoveries } from '../compensation/review.js';
import type { Work } from '../work.js';
import { announcePosting, type Posting } from './debt-events.js';
import { requireTimeZone } from './time-zone.js';

export type LedgerOf = (party: PartyInCurrency) => PartyLedger;

/** What a posting can touch: its parties' outstanding debts and remaining credits, and those that it names here. */
export interface Scope {
  partyIds: readonly string[];
  dealIds?: readonly string[];
  creditIds?: readonly string[];
  /** It only raises debts of `dealIds`. Other debts then matter only if there is credit that could meet them. */
  onlyRaises?: true;
  /** What is posted, if it is posted only once. The IDs of new entries and debts are derived from it. */
  causeId?: string | undefined;
  /** The rules fill it, as they withhold. */
  withheldFrom?: Posting['withheldFrom'];
}

export function todayOf({ now, timeZone }: Pick<Work, 'now' | 'timeZone'>): Day {
  return dayAt(now, timeZone);
}

interface Ledgers {
  ledgerOf: LedgerOf;
  /** Those that have been asked for. */
  ledgers: PartyLedger[];
  debtsBefore: Posting['debtsBefore'];
  creditsBefore: ReadonlyMap<string, Credit>;
}

function hasChanged<Row extends { id: string }>(row: Row, rowsBefore: ReadonlyMap<string, Partial<Row>>): boolean {
  const before = rowsBefore.get(row.id);
  for (const field in row) if (row[field] !== before?.[field]) return true;
  return false;
}

/** Locks the parties and reads their ledgers. Rules that run on these alone store nothing. */
export async function readLedgers(work: Work, scope: Scope): Promise<Ledgers> {
  const { tx } = work;
  const { partyIds, dealIds = [], creditIds = [], causeId = randomUUID() } = scope;
  await lockParties(tx, partyIds, dealIds);
  const { timeZone, lastClosed, creditIds: remaining } = await stateOfBooks(tx, partyIds);
  requireTimeZone(timeZone, work.timeZone);
  const credits = await findCredits(tx, [...remaining, ...creditIds]);
  const debts = await debtsOfParties(tx, partyIds, dealIds, !scope.onlyRaises || credits.length > 0);
  const debtsBefore = new Map(debts.map((debt) => [debt.id, { ...debt }]));
  const creditsBefore = new Map(credits.map((credit) => [credit.id, { ...credit }]));
  const firstOpenDay = lastClosed === null ? FIRST_DAY : addDays(lastClosed, 1);
  const days = { firstOpenDay, today: latestOf(todayOf(work), firstOpenDay) };

  const ledgers: PartyLedger[] = [];
  const ledgerOf: LedgerOf = ({ partyId, currency }) => {
    const isOwn = (row: PartyInCurrency): boolean => row.partyId === partyId && row.currency === currency;
    const known = ledgers.find(isOwn);
    if (known) return known;
    const own = { debts: debts.filter(isOwn), credits: credits.filter(isOwn), entries: [] };
    const newId: PartyLedger['newId'] = (...facts) => derivedId(causeId, partyId, currency, ...facts);
    const ledger = { partyId, currency, ...days, ...own, newId };
    ledgers.push(ledger);
    return ledger;
  };
  return { ledgerOf, ledgers, debtsBefore, creditsBefore };
}

/**
 * The one way into the journal. It runs the rules on the parties' ledgers, and stores the entries with their
 * projections, audit lines and events. A caller that has locked a deal must have locked these parties before it.
 */
export async function postToLedger<T>(work: Work, scope: Scope, rules: (ledgerOf: LedgerOf) => T): Promise<T> {
  const { tx } = work;
  const { ledgerOf, ledgers, debtsBefore, creditsBefore } = await readLedgers(work, scope);
  const result = rules(ledgerOf);
  for (const ledger of ledgers) applyCredit(ledger, ledger.today);
  const ofParties = <Row>(rowsOf: (ledger: PartyLedger) => Row[]): (Row & PartyInCurrency)[] =>
    ledgers.flatMap((ledger) =>
      rowsOf(ledger).map((row) => ({ ...row, partyId: ledger.partyId, currency: ledger.currency })),
    );
  const raised = ofParties(({ debts }) => debts.filter(({ id }) => !debtsBefore.has(id)));
  const moved = ledgers.flatMap(({ debts }) =>
    debts.filter((debt) => debtsBefore.has(debt.id) && hasChanged(debt, debtsBefore)),
  );
  const credits = ofParties((ledger) => ledger.credits.filter((credit) => hasChanged(credit, creditsBefore)));
  const entries = ledgers.flatMap((ledger) => ledger.entries);

  await insertDebts(tx, raised, work);
  await updateDebts(tx, moved);
  await appendEntries(tx, entries, work.actor.id, work.now);
  await saveCredits(tx, credits);
  await announcePosting(work, entries, { debtsBefore, withheldFrom: scope.withheldFrom });
  for (const ledger of ledgers) work.record(...ledger.entries.flatMap((entry) => auditLineOf(ledger, entry) ?? []));
  await reviewTasksOf(work, ledgers);
  await reopenPossibleRefunds(
    work,
    ledgers.filter(bearsOnRefunds).map(({ partyId }) => partyId),
  );
  return result;
}

/** The approval of a correction or a write-off reviews its own task. An opening debt has none, only its proposals. */
async function reviewTasksOf(work: Work, ledgers: readonly PartyLedger[]): Promise<void> {
  const movedBy = (...kinds: EntryKind[]): LedgerDebt[] =>
    ledgers.flatMap((ledger) =>
      ledger.entries.flatMap(({ kind, debtId }) =>
        debtId !== null && kinds.includes(kind) ? debtIn(ledger, debtId) : [],
      ),
    );
  const debts = movedBy('CreditApplied', 'Withheld', 'Reversal');
  await reviewRecoveries(
    work,
    debts.flatMap(({ dealId, branch }) => (dealId === null || branch === null ? [] : { dealId, branch })),
  );
  await reviewOpeningDebts(
    work,
    [...debts, ...movedBy('WrittenOff')].filter(({ dealId }) => dealId === null),
  );
}

const ACTIONS: Record<Exclude<EntryKind, 'RefundDue'>, string> = {
  DebtRaised: 'debt-raised',
  PaymentReceived: 'payment-received',
  CreditApplied: 'repayment-recorded',
  CreditUnapplied: 'credit-unapplied',
  Withheld: 'debt-withheld',
  WrittenOff: 'debt-written-off',
  Refunded: 'refund-recorded',
  Reversal: 'entry-reversed',
  LossRecovered: 'loss-recovered',
  OpeningDebt: 'opening-debt-posted',
  OpeningCredit: 'opening-credit-posted',
  OpeningDueBack: 'opening-due-back-posted',
};

/** Null where another line says it all: the correction's approval, or a deposit's one allocation. */
function auditLineOf(ledger: PartyLedger, entry: Entry): Change | null {
  const { kind, debtId, dealId, partyId, reference: reason } = entry;
  if (kind === 'RefundDue' || (kind === 'PaymentReceived' && entry.documentType === 'Deposit')) return null;
  const { amountMinor, currency } = entry;
  const [action, after] = [ACTIONS[kind], formatMoney(entry)];
  const line = { action, field: 'amount', after, reason, amountMinor, currency, companyId: partyId };
  if (debtId !== null && [entry.debit, entry.credit].includes('Receivable'))
    return Object.assign(line, {
      entityType: 'debt',
      entityId: debtId,
      parentId: debtIn(ledger, debtId).accrualId,
      dealId,
    });
  if (kind === 'PaymentReceived') return { ...line, entityType: 'payment', entityId: entry.id, dealId };
  const entityType = entry.documentType === 'Opening' ? 'opening-balance' : entry.documentType.toLowerCase();
  return { ...line, entityType, entityId: entry.documentId, dealId };
}
