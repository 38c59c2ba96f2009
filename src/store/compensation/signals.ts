import type { Queries } from '../database.js';
import type { OperatorSignal, PendingSignal } from '../generated/client.js';
import { insertRows, rowsOf } from '../rows.js';

export type { OperatorSignal };

type NewSignal = Omit<PendingSignal, 'id' | 'createdAt'>;

export async function insertPendingSignals(tx: Queries, signals: readonly NewSignal[]): Promise<void> {
  await insertRows(tx, 'pending_signal', rowsOf(signals));
}

export function pendingSignalsOf(db: Queries, dealIds: string[]): Promise<PendingSignal[]> {
  return db.pendingSignal.findMany({ where: { dealId: { in: dealIds } }, orderBy: { id: 'asc' } });
}

export async function deletePendingSignals(db: Queries, ids: bigint[]): Promise<void> {
  if (ids.length > 0) await db.pendingSignal.deleteMany({ where: { id: { in: ids } } });
}

export async function dealsOwedSignalsSince(
  db: Queries,
  time: Date,
  after: string | undefined,
  take: number,
): Promise<string[]> {
  const where = { createdAt: { lt: time }, ...(after && { dealId: { gt: after } }) };
  const deals = await db.pendingSignal.groupBy({ by: 'dealId', where, orderBy: { dealId: 'asc' }, take });
  return deals.map(({ dealId }) => dealId);
}

/** False when it is there already, which means that an earlier attempt dealt with it. */
export async function insertOperatorSignal(tx: Queries, signal: OperatorSignal): Promise<boolean> {
  return (await tx.operatorSignal.createMany({ data: signal, skipDuplicates: true })).count === 1;
}

export async function recordedRefusalOf(db: Queries, signalId: string): Promise<string | null> {
  return (await db.operatorSignal.findUniqueOrThrow({ where: { id: signalId } })).refusal;
}

/** Oldest first; only the `last` ones if that is given. */
export function operatorSignalsOf(db: Queries, dealId: string, last?: number): Promise<OperatorSignal[]> {
  return db.operatorSignal.findMany({
    where: { dealId },
    orderBy: { receivedAt: 'asc' },
    ...(last && { take: -last }),
  });
}
