import type { Queries } from './database.js';
import { Prisma } from './generated/client.js';

// Set-based writes. The rows travel as one JSON value, where Prisma's own would bind and plan each field of each row.

type Table =
  | 'audit_log'
  | 'bank_line'
  | 'commission_accrual'
  | 'company_replica'
  | 'compensation_task'
  | 'debt'
  | 'distribution_line'
  | 'ledger_credit'
  | 'ledger_entry'
  | 'outbox'
  | 'pending_signal'
  | 'receipt'
  | 'referral_accrual'
  | 'withholding';

/** By the names of the table's columns, and the same for every row. A large number goes as text. */
export type Row = Record<string, string | number | boolean | null>;

type Value = Row[string] | bigint | Date | undefined;

/** For a model whose columns are its fields in snake case. A field that only some of these have is null in the others. */
export function rowsOf<Fields extends { [Field in keyof Fields]: Value }>(all: readonly Fields[]): Row[] {
  const given = all as readonly Partial<Record<string, Value>>[];
  const fields = new Set<string>();
  for (const one of given) for (const field in one) if (one[field] !== undefined) fields.add(field);
  const columns = [...fields].map((field) => [field, field.replace(/[A-Z]/g, '_$&').toLowerCase()] as const);
  return given.map((one) => {
    const row: Row = {};
    for (const [field, column] of columns) {
      const value = one[field] ?? null;
      row[column] = typeof value === 'bigint' ? String(value) : value instanceof Date ? value.toISOString() : value;
    }
    return row;
  });
}

/** For `${…}::uuid[]`. Prisma would examine each element of a list, several times over. */
export function uuidArray(ids: readonly string[]): string {
  return `{${ids.join()}}`;
}

/** Half of a surrogate pair is valid in JavaScript's JSON, and not in PostgreSQL's. */
function jsonOf(value: Row | readonly Row[], columns: string[]): string {
  return JSON.stringify(value, columns).replace(/\\(?:\\|ud[89a-f]\w\w)/g, (escape) =>
    escape === '\\\\' ? escape : '\uFFFD',
  );
}

/** What all the rows have in common travels once. */
function partsOf(table: Table, rows: readonly Row[]): Record<'name' | 'columns' | 'given', Prisma.Sql> {
  const name = Prisma.raw(table);
  const [first = {}] = rows;
  const columns = Object.keys(first);
  const differing = columns.filter((column) => rows.some((row) => row[column] !== first[column]));
  const common = jsonOf(
    first,
    columns.filter((column) => !differing.includes(column)),
  );
  return {
    name,
    columns: Prisma.raw(columns.map((column) => `"${column}"`).join(', ')),
    given: Prisma.sql`json_populate_recordset(json_populate_record(NULL::${name}, ${common}::text::json), ${jsonOf(rows, differing)}::text::json)`,
  };
}

/** In their order. Returns how many were inserted. */
export async function insertRows(
  tx: Queries,
  table: Table,
  rows: readonly Row[],
  { skipDuplicates = false } = {},
): Promise<number> {
  if (rows.length === 0) return 0;
  const { name, columns, given } = partsOf(table, rows);
  const onConflict = skipDuplicates ? Prisma.sql`ON CONFLICT DO NOTHING` : Prisma.empty;
  return tx.$executeRaw`INSERT INTO ${name} (${columns}) SELECT ${columns} FROM ${given} ${onConflict}`;
}

/** In their order. Of a row whose `id` is stored already, only the columns that are `changing` count. */
export async function upsertRows(tx: Queries, table: Table, rows: readonly Row[], changing: string[]): Promise<void> {
  if (rows.length === 0) return;
  const { name, columns, given } = partsOf(table, rows);
  const changes = Prisma.raw(changing.map((column) => `"${column}" = excluded."${column}"`).join(', '));
  await tx.$executeRaw`INSERT INTO ${name} (${columns}) SELECT ${columns} FROM ${given} ON CONFLICT (id) DO UPDATE SET ${changes}`;
}

/** Each replaces the stored row with its `id`. */
export async function updateRows(tx: Queries, table: Table, rows: readonly Row[]): Promise<void> {
  if (rows.length === 0) return;
  const { name, given } = partsOf(table, rows);
  const changes = Object.keys(rows[0] ?? {}).flatMap((column) =>
    column === 'id' ? [] : `"${column}" = given."${column}"`,
  );
  await tx.$executeRaw`UPDATE ${name} SET ${Prisma.raw(changes.join(', '))} FROM ${given} given WHERE ${name}.id = given.id`;
}
