import type { Day } from '../../domain/ledger/days.js';
import { namedDebtOf, type Credit, type LedgerDebt } from '../../domain/ledger/party-ledger.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';
import { insertRows, rowsOf, updateRows, upsertRows } from '../rows.js';
import { dailyBalancesOfCredits, dailyBalancesOfDebts } from './daily-balances.js';
import { entryOf } from './journal.js';

// The debts and credits that postings keep in step with the journal. The caller holds the parties' locks.

export interface PartyInCurrency {
  partyId: string;
  currency: string;
}

/** Those of these deals and, `withOthers`, the outstanding and the opening ones. Oldest first. */
export async function debtsOfParties(
  db: Queries,
  partyIds: readonly string[],
  dealIds: readonly string[],
  withOthers = true,
): Promise<(LedgerDebt & PartyInCurrency)[]> {
  const others = withOthers
    ? Prisma.sql`OR owed_minor > repaid_minor + written_off_minor OR deal_id IS NULL`
    : Prisma.empty;
  const debts = await db.$queryRaw<(Omit<LedgerDebt, 'outstandingByDay' | 'writtenOffByDay'> & PartyInCurrency)[]>`
    SELECT id, recipient_id AS "partyId", currency, deal_id AS "dealId", branch::text, accrual_id AS "accrualId",
      owed_minor AS "owedMinor", repaid_minor AS "repaidMinor", written_off_minor AS "writtenOffMinor",
      reserved_minor AS "reservedMinor", available_on::text AS "availableOn", changed_on::text AS "changedOn",
      reference, raised_on::text AS "raisedOn", first_posted_on::text AS "firstPostedOn", disputed_at IS NOT NULL AS "isDisputed"
    FROM debt WHERE recipient_id = ANY(${partyIds}::uuid[]) AND (deal_id = ANY(${dealIds}::uuid[]) ${others})
    ORDER BY raised_on, raised_at, number`;
  const balancesOf = await dailyBalancesOfDebts(
    db,
    debts.map(({ id }) => id),
  );
  return debts.map((debt) =>
    Object.assign(debt, {
      outstandingByDay: balancesOf(debt.id, 'Receivable'),
      writtenOffByDay: balancesOf(debt.id, 'Losses'),
    }),
  );
}

/** What a posting needs to know first. `creditIds` has the parties' credits of which something remains. */
export async function stateOfBooks(
  db: Queries,
  partyIds: readonly string[],
): Promise<{ timeZone: string | null; lastClosed: Day | null; creditIds: string[] }> {
  const [state] = await db.$queryRaw<[{ timeZone: string | null; lastClosed: Day | null; creditIds: string[] }]>`
    SELECT (SELECT time_zone FROM books) AS "timeZone", (SELECT max(last_day)::text FROM ledger_period) AS "lastClosed",
      ARRAY(SELECT id::text FROM ledger_credit WHERE party_id = ANY((SELECT ${partyIds}::uuid[])::uuid[]) AND remaining_minor > 0) AS "creditIds"`;
  return state;
}

/** Oldest first. */
export async function findCredits(db: Queries, ids: readonly string[]): Promise<(Credit & PartyInCurrency)[]> {
  if (ids.length === 0) return [];
  const rows = await db.ledgerCredit.findMany({ where: { id: { in: [...new Set(ids)] } }, include: { origin: true } });
  const balancesOf = await dailyBalancesOfCredits(db, ids);
  return rows
    .toSorted((one, other) => Number(one.origin.number - other.origin.number))
    .map(({ origin, ...credit }) => {
      const { documentType, documentId, documentDate, reference } = entryOf(origin);
      const document = { documentType, documentId, documentDate, reference };
      return { ...credit, remainingByDay: balancesOf(credit.id, 'Credit'), document, namedDebtId: namedDebtOf(origin) };
    });
}

export async function remainingOfCredits(db: Queries, ids: string[]): Promise<Map<string, bigint>> {
  const credits = ids.length === 0 ? [] : await db.ledgerCredit.findMany({ where: { id: { in: ids } } });
  return new Map(credits.map(({ id, remainingMinor }) => [id, remainingMinor]));
}

/** A debt that is raised again, after all of it was reversed, needs a notice of its own. */
const NEVER_DUE = { noticedMinor: 0n, dueOn: null, firstDueOn: null };

const COUNTERS = [
  'id',
  'owedMinor',
  'repaidMinor',
  'writtenOffMinor',
  'reservedMinor',
  'raisedOn',
  'firstPostedOn',
  'availableOn',
  'changedOn',
] as const;
type Counters = Pick<LedgerDebt, (typeof COUNTERS)[number]>;

function countersOf(debt: LedgerDebt): Counters {
  return Object.fromEntries(COUNTERS.map((name) => [name, debt[name]])) as Counters;
}

/** They get their codes in this order. */
export async function insertDebts(
  tx: Queries,
  debts: readonly (LedgerDebt & PartyInCurrency)[],
  { now: raisedAt, limitationYears }: { now: Date; limitationYears: number },
): Promise<void> {
  const rows = debts.map((debt) => {
    const { dealId, branch, accrualId, reference, partyId: recipientId, currency } = debt;
    return {
      dealId,
      branch,
      accrualId,
      reference,
      recipientId,
      currency,
      raisedAt,
      limitationYears,
      ...countersOf(debt),
    };
  });
  await insertRows(tx, 'debt', rowsOf(rows));
}

export async function updateDebts(tx: Queries, debts: readonly LedgerDebt[]): Promise<void> {
  const reversedIds = debts.filter(({ owedMinor }) => owedMinor === 0n).map(({ id }) => id);
  if (reversedIds.length > 0) await tx.debt.updateMany({ where: { id: { in: reversedIds } }, data: NEVER_DUE });
  await updateRows(tx, 'debt', rowsOf(debts.map(countersOf)));
}

export async function saveCredits(tx: Queries, credits: readonly (Credit & PartyInCurrency)[]): Promise<void> {
  const rows = credits.map(({ id, partyId, currency, remainingMinor }) => ({ id, partyId, currency, remainingMinor }));
  await upsertRows(tx, 'ledger_credit', rowsOf(rows), ['remaining_minor']);
}
