import type { Queries } from './database.js';
import { Prisma } from './generated/client.js';

// Set-based reads of rows with their relations. Each travels as one JSON array, where Prisma's own would build, parse and
// map each field by its name, at several times the cost.

/** A value that JSON cannot carry as it is. `sql` is given the column that has its field's name in snake case. */
interface Field<Value> {
  sql: (column: string) => string;
  read: (json: unknown) => Value;
}

type Plain = string | number | boolean | null;

/** A plain field stands for itself, as in Prisma's `…ScalarFieldEnum`. A null stays one. */
type Fields<Row> = { [Name in keyof Row]-?: Row[Name] extends Plain ? Name | Field<Row[Name]> : Field<Row[Name]> };

export interface Shape<Row> {
  table: string;
  sql: string;
  read: (json: unknown) => Row;
}

export const BIGINT: Field<bigint> = { sql: (column) => `${column}::text`, read: (text) => BigInt(text as string) };
export const TIME: Field<Date> = { sql: (column) => column, read: (text) => new Date(text as string) };

export function computed<Value extends Plain>(sql: string): Field<Value> {
  return { sql: () => sql, read: (json) => json as Value };
}

export function shapeOf<Row>(table: string, given: Fields<Row>): Shape<Row> {
  const fields = Object.entries(given as Record<string, string | Field<unknown>>).map(([name, field]) => {
    const column = `"${name.replace(/[A-Z]/g, '_$&').toLowerCase()}"`;
    return typeof field === 'string' ? { name, sql: column } : { name, sql: field.sql(column), read: field.read };
  });
  const blank: Record<string, unknown> = Object.fromEntries(fields.map(({ name }) => [name, null]));
  return {
    table,
    sql: `json_build_array(${fields.map(({ sql }) => sql).join(', ')})`,
    read(json) {
      const [row, values] = [{ ...blank }, json as unknown[]];
      fields.forEach(({ name, read }, index) => {
        const value = values[index];
        if (value !== null) row[name] = read ? read(value) : value;
      });
      return row as Row;
    },
  };
}

/** In `where`, the outer row goes by its table's name. */
export function one<Row>({ table, sql, read }: Shape<Row>, where: string): Field<Row | null> {
  return { sql: () => `(SELECT ${sql} FROM ${table} WHERE ${where})`, read };
}

/** `where` may end in an order. */
export function many<Row>({ table, sql, read }: Shape<Row>, where: string): Field<Row[]> {
  return {
    sql: () => `ARRAY(SELECT ${sql} FROM ${table} WHERE ${where})`,
    read: (rows) => (rows as unknown[]).map(read),
  };
}

/** Those with these IDs, in no order. The subquery hides how many they are, so the statement is planned only once. */
export async function readShapes<Row>(db: Queries, shape: Shape<Row>, ids: readonly string[]): Promise<Row[]> {
  if (ids.length === 0) return [];
  const rows = await db.$queryRaw<{ shaped: string }[]>`
    SELECT ${Prisma.raw(shape.sql)}::text AS shaped FROM ${Prisma.raw(shape.table)} WHERE id = ANY((SELECT ${ids}::uuid[])::uuid[])`;
  return rows.map(({ shaped }) => shape.read(JSON.parse(shaped)));
}
