import { dayAt, dayOf, DEFAULT_TIME_ZONE, isSameTimeZone } from '../../domain/ledger/days.js';
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';
import { inTransaction, type Queries } from '../../store/database.js';
import { lockWholeLedger } from '../../store/ledger/locks.js';
import { firstEntryOn } from '../../store/ledger/periods.js';
import {
  hasEntriesInNoZone,
  insertTimeZone,
  latestDebtsRaised,
  replaceTimeZone,
  storedTimeZone,
} from '../../store/ledger/time-zone.js';
import type { Context } from '../context.js';

const DEBTS_COMPARED = 1000;

/** Before a migration for which nobody has named a zone. An entry's day cannot be changed afterwards. */
export async function requireNoZoneNeeded(db: Queries): Promise<void> {
  if (!(await hasEntriesInNoZone(db))) return;
  const message = `The database was not migrated, because the books' time zone is not known. Set REWARDS_TIME_ZONE to the zone that they are kept in, and start again. A ledger that ran without it is in ${DEFAULT_TIME_ZONE}.`;
  throw new Refusal('conflict', 'REWARDS_OTHER_TIME_ZONE', forOperator(message));
}

/** Before `migrate` and `serve` go on. Books without entries take the process's zone, and others keep their own. */
export async function openBooks(
  { db, timeZone }: Pick<Context, 'db' | 'timeZone'>,
  isTimeZoneSet: boolean,
): Promise<void> {
  const stored = await storedTimeZone(db);
  if (stored !== null && isSameTimeZone(stored, timeZone)) return;
  await inTransaction(db, async (tx) => {
    await lockWholeLedger(tx);
    if ((await firstEntryOn(tx)) === null) await replaceTimeZone(tx, timeZone);
    if (stored === null && isTimeZoneSet) await adoptTimeZone(tx, timeZone);
    await requireBooksTimeZone(tx, timeZone);
  });
}

/** A caller that goes on to post holds the ledger's lock, so that the zone cannot change before it commits. */
export async function requireBooksTimeZone(db: Queries, timeZone: string): Promise<void> {
  requireTimeZone(await storedTimeZone(db), timeZone);
}

export function requireTimeZone(stored: string | null, timeZone: string): void {
  if (stored !== null && isSameTimeZone(stored, timeZone)) return;
  const message =
    stored === null
      ? `The books' time zone is not stored yet. Set REWARDS_TIME_ZONE to the zone that the service ran with, which is ${DEFAULT_TIME_ZONE} if none was set, and start again.`
      : `The books are kept in ${stored}, but REWARDS_TIME_ZONE is ${timeZone}. Set REWARDS_TIME_ZONE=${stored}, and start again.`;
  throw new Refusal('conflict', 'REWARDS_OTHER_TIME_ZONE', forOperator(message));
}

/** Books whose zone was never stored take one that a person has named, unless their entries contradict it. */
async function adoptTimeZone(db: Queries, timeZone: string): Promise<void> {
  for (const { recordedAt, documentDate } of await latestDebtsRaised(db, DEBTS_COMPARED)) {
    const [dated, inZone] = [dayOf(documentDate), dayAt(recordedAt, timeZone)];
    if (dated === inZone) continue;
    const message = `The books were not kept in ${timeZone}: a debt raised at ${recordedAt.toISOString()} is dated ${dated}, not ${inZone}. Set REWARDS_TIME_ZONE to the zone that the service ran with, and start again.`;
    throw new Refusal('conflict', 'REWARDS_OTHER_TIME_ZONE', forOperator(message));
  }
  await insertTimeZone(db, timeZone);
}
