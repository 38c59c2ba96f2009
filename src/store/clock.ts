import type { Queries } from './database.js';

/** The one clock on which all processes agree. Velocity windows and the replica's inbox go by it. */
export async function databaseTime(db: Queries): Promise<Date> {
  const [{ now }] = await db.$queryRaw<[{ now: Date }]>`SELECT date_trunc('milliseconds', clock_timestamp()) AS now`;
  return now;
}
