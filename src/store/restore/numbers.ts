import type { Queries } from '../database.js';

/** The last number that each sequence has given out, by its name. Debts' codes and entries' numbers are among them. */
export type Numbers = Record<string, bigint>;

export async function lastNumbers(db: Queries): Promise<Numbers> {
  const rows = await db.$queryRaw<{ name: string; number: bigint }[]>`
    SELECT sequencename::text AS name, coalesce(last_value, 0) AS number
    FROM pg_sequences WHERE schemaname = current_schema()`;
  return Object.fromEntries(rows.map(({ name, number }) => [name, number]));
}

/** Each sequence goes on more than `step` above its number, unless it is further already. */
export async function skipNumbers(db: Queries, numbers: Numbers, step: bigint): Promise<void> {
  await db.$executeRaw`
    SELECT skip_numbers_through(name, number + ${step}::bigint)
    FROM unnest(${Object.keys(numbers)}::text[], ${Object.values(numbers)}::bigint[]) AS given (name, number)`;
}
