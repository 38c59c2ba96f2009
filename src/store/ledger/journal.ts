import type { EntryFilter } from '../../contracts/ledger/requests.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Entry } from '../../domain/ledger/entry.js';
import type { Application } from '../../domain/ledger/refunds.js';
import type { UndoneApplication } from '../../domain/ledger/reversal.js';
import { allOf } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma, type LedgerEntry } from '../generated/client.js';
import { unusedId, type Fact } from '../ids.js';
import { insertRows, rowsOf } from '../rows.js';

const { sql } = Prisma;

export interface StoredEntry extends Entry {
  number: bigint;
  recordedBy: string;
  recordedAt: Date;
}

export function entryOf<Row extends LedgerEntry>(row: Row): Omit<Row, keyof StoredEntry> & StoredEntry {
  return { ...row, postedOn: dayOf(row.postedOn), documentDate: dayOf(row.documentDate) };
}

export async function appendEntries(
  tx: Queries,
  entries: Entry[],
  recordedBy: string,
  recordedAt: Date,
): Promise<void> {
  const recorded = { recorded_by: recordedBy, recorded_at: recordedAt.toISOString() };
  await insertRows(
    tx,
    'ledger_entry',
    rowsOf(entries).map((row) => Object.assign(row, recorded)),
  );
}

export async function findEntries(db: Queries, ids: string[]): Promise<StoredEntry[]> {
  return ids.length === 0 ? [] : (await db.ledgerEntry.findMany({ where: { id: { in: ids } } })).map(entryOf);
}

/** For a payment or a refund, whose first entry has its ID. */
export function unusedEntryId(tx: Queries, facts: Fact[]): Promise<string> {
  return unusedId(facts, (id) => tx.ledgerEntry.findUnique({ where: { id }, select: { id: true } }));
}

/** The entries that have not been reversed, and are no reversals, newest first. */
async function standing(db: Queries, where: Prisma.LedgerEntryWhereInput): Promise<StoredEntry[]> {
  const rows = await db.ledgerEntry.findMany({
    where: { ...where, reversesId: null, reversedBy: null },
    orderBy: { number: 'desc' },
  });
  return rows.map(entryOf);
}

/** What a payment, a refund or an adjustment itself posted, as far as it stands. */
export function standingEntriesOf(db: Queries, id: string): Promise<StoredEntry[]> {
  return standing(db, { OR: [{ id }, { documentId: id }], kind: { not: 'CreditApplied' } });
}

/** What stands of all that has lowered these debts or credits. */
export function standingDrawings(db: Queries, of: { debtIds: string[]; creditIds: string[] }): Promise<StoredEntry[]> {
  return standing(db, {
    OR: [
      { debtId: { in: of.debtIds }, credit: 'Receivable' },
      { creditId: { in: of.creditIds }, debit: 'Credit' },
    ],
  });
}

/** Where credit had met debts until that was reversed, and still does so on the days before. */
export async function undoneApplications(db: Queries, creditIds: string[]): Promise<UndoneApplication[]> {
  if (creditIds.length === 0) return [];
  const rows = await db.ledgerEntry.findMany({
    where: { creditId: { in: creditIds }, kind: 'Reversal', reverses: { kind: 'CreditApplied' } },
    select: { postedOn: true, reverses: true },
    orderBy: { number: 'desc' },
  });
  return rows.flatMap(({ postedOn, reverses }) =>
    reverses && reverses.postedOn < postedOn ? { ...entryOf(reverses), undoneOn: dayOf(postedOn) } : [],
  );
}

/** With a deal: what its corrections have made due, less the refunds that name it. */
export async function dueBackTo(db: Queries, partyId: string, currency: string, dealId?: string): Promise<bigint> {
  const [{ amount }] = await db.$queryRaw<[{ amount: string }]>`
    SELECT coalesce(sum(amount_minor * ((credit = 'DueBack')::int - (debit = 'DueBack')::int)), 0)::text AS amount FROM ledger_entry
    WHERE ${allOf(sql`party_id = ${partyId}::uuid AND currency = ${currency}`, dealId && sql`deal_id = ${dealId}::uuid`)}`;
  return BigInt(amount);
}

/** What these payments have recovered of write-offs. */
export function standingRecoveries(db: Queries, paymentIds: string[]): Promise<StoredEntry[]> {
  return standing(db, { kind: 'LossRecovered', documentId: { in: paymentIds } });
}

/** A recovery of a loss is the entry of its debt just before the application that pays for it. */
export async function withRecoveries(db: Queries, applied: readonly Entry[]): Promise<Application[]> {
  if (applied.length === 0) return [];
  const debtIds = applied.flatMap(({ debtId }) => debtId ?? []);
  const rows = await db.ledgerEntry.findMany({
    where: { debtId: { in: debtIds }, kind: { in: ['LossRecovered', 'CreditApplied'] } },
    orderBy: [{ debtId: 'asc' }, { number: 'asc' }],
  });
  const paidFor = new Map(
    rows.flatMap((row, index) => (row.kind === 'LossRecovered' ? [[rows[index + 1]?.id, entryOf(row)] as const] : [])),
  );
  return applied.map((entry) => ({ ...entry, recovery: paidFor.get(entry.id) }));
}

/** The entries of these refunds that name a deal, in their order. */
export async function refundedDealsOf(db: Queries, refundIds: string[]): Promise<StoredEntry[]> {
  const where = { kind: 'Refunded', documentId: { in: refundIds }, dealId: { not: null } } as const;
  return (await db.ledgerEntry.findMany({ where, orderBy: { number: 'asc' } })).map(entryOf);
}

/** The journal is read by day, and within a day in the order of posting. */
export interface EntryPosition {
  postedOn: Day;
  number: string;
}

export function entriesMatching(
  { partyId, debtId, dealId, kind, currency, from, to }: EntryFilter,
  after: EntryPosition | undefined,
): Prisma.Sql {
  return allOf(
    partyId && sql`party_id = ${partyId}::uuid`,
    debtId && sql`debt_id = ${debtId}::uuid`,
    dealId && sql`deal_id = ${dealId}::uuid`,
    kind && sql`kind = ${kind}::entry_kind`,
    currency && sql`currency = ${currency}`,
    from && sql`posted_on >= ${from}::date`,
    to && sql`posted_on <= ${to}::date`,
    after && sql`(posted_on, number) > (${after.postedOn}::date, ${after.number}::bigint)`,
  );
}

export function listEntries(
  db: Queries,
  filter: EntryFilter,
  after: EntryPosition | undefined,
  take: number,
): Promise<StoredEntry[]> {
  return db.$queryRaw`
    SELECT number, id, kind::text, debit::text, credit::text, amount_minor AS "amountMinor", currency, party_id AS "partyId",
      posted_on::text AS "postedOn", document_type::text AS "documentType", document_id AS "documentId",
      document_date::text AS "documentDate", reference, debt_id AS "debtId", deal_id AS "dealId", credit_id AS "creditId",
      reverses_id AS "reversesId", recorded_by AS "recordedBy", recorded_at AS "recordedAt"
    FROM ledger_entry WHERE ${entriesMatching(filter, after)} ORDER BY posted_on, number LIMIT ${take}`;
}
