import { EMPTY_GUID } from '../../contracts/primitives.js';
import type { Queries } from '../database.js';

// Each query gives deal IDs in order, after a given one.

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** Cancelled deals with a live accrual that has no task, open or resolved, and no run owed. A failed run has its own check. */
export async function strandedDeals(db: Queries, after: string | undefined, take: number): Promise<string[]> {
  return idsOf(
    await db.$queryRaw`
    SELECT DISTINCT marker.deal_id AS id
    FROM cancellation_marker marker
    JOIN (
      SELECT deal_id, 'commission'::branch AS branch FROM commission_accrual WHERE status <> 'Cancelled'
      UNION ALL
      SELECT deal_id, 'referral'::branch FROM referral_accrual WHERE status <> 'Cancelled'
    ) live USING (deal_id)
    WHERE marker.deal_id > ${after ?? EMPTY_GUID}::uuid
      AND NOT EXISTS (SELECT FROM compensation_task task WHERE task.deal_id = live.deal_id AND task.branch = live.branch)
      AND NOT EXISTS (SELECT FROM cancellation_request request WHERE request.deal_id = live.deal_id)
    ORDER BY 1 LIMIT ${take}`,
  );
}

/** Leaves out deals whose workflow is about to be signalled by the writer of a task. */
export async function dealsWithOpenTasks(
  db: Queries,
  signalledBefore: Date,
  after: string | undefined,
  take: number,
): Promise<string[]> {
  return idsOf(
    await db.$queryRaw`
    SELECT DISTINCT deal_id AS id FROM compensation_task task
    WHERE status = 'Open' AND deal_id > ${after ?? EMPTY_GUID}::uuid
      AND NOT EXISTS (SELECT FROM pending_signal WHERE deal_id = task.deal_id AND created_at >= ${signalledBefore})
    ORDER BY 1 LIMIT ${take}`,
  );
}

export function countUnsentRecoveryEvents(db: Queries, writtenBefore: Date): Promise<number> {
  return db.outboxEvent.count({ where: { publishedAt: null, version: null, createdAt: { lt: writtenBefore } } });
}

export async function dealsWithUnsentEvents(
  db: Queries,
  writtenBefore: Date,
  after: string | undefined,
  take: number,
): Promise<string[]> {
  return idsOf(
    await db.$queryRaw`
    SELECT DISTINCT deal_id AS id FROM outbox
    WHERE published_at IS NULL AND version IS NOT NULL AND created_at < ${writtenBefore} AND deal_id > ${after ?? EMPTY_GUID}::uuid
    ORDER BY 1 LIMIT ${take}`,
  );
}
