import type { Queries } from './database.js';
import type { LineageRebuild, LineageWatermark } from './generated/client.js';

export type Watermark = Omit<LineageWatermark, 'lineageId'>;

export function watermarksOf(db: Queries, lineageId: string): Promise<Watermark[]> {
  return db.lineageWatermark.findMany({ where: { lineageId }, orderBy: { partition: 'asc' } });
}

/** Stores one process's partitions. The others get an empty row, so that one which nobody consumes is missed. */
export async function saveWatermarks(
  db: Queries,
  lineageId: string,
  reported: readonly Omit<Watermark, 'reportedAt'>[],
  partitionCount: number,
): Promise<void> {
  await db.$executeRaw`
    WITH gone AS (DELETE FROM lineage_watermark WHERE lineage_id = ${lineageId} AND partition >= ${partitionCount}::int)
    INSERT INTO lineage_watermark AS stored (lineage_id, partition, position, "end", complete_as_of, reported_at)
    SELECT ${lineageId}, partition, reported.position, reported."end", reported.complete_as_of,
      CASE WHEN reported.position IS NOT NULL THEN ${new Date().toISOString()}::timestamptz END
    FROM generate_series(0, ${partitionCount}::int - 1) AS partition
    LEFT JOIN unnest(
      ${reported.map(({ partition }) => partition)}::int[],
      ${reported.map(({ position }) => position)}::bigint[],
      ${reported.map(({ end }) => end)}::bigint[],
      ${reported.map(({ completeAsOf }) => completeAsOf?.toISOString() ?? null)}::timestamptz[]
    ) AS reported (partition, position, "end", complete_as_of) USING (partition)
    ORDER BY partition
    ON CONFLICT (lineage_id, partition) DO UPDATE
    SET position = excluded.position, "end" = excluded."end", reported_at = excluded.reported_at,
      complete_as_of = COALESCE(excluded.complete_as_of, stored.complete_as_of)
    WHERE excluded.position IS NOT NULL`;
}

export function latestRebuild(db: Queries, lineageId: string): Promise<LineageRebuild | null> {
  return db.lineageRebuild.findUnique({ where: { lineageId } });
}

export async function saveRebuild(db: Queries, rebuild: LineageRebuild): Promise<void> {
  await db.lineageRebuild.upsert({ where: { lineageId: rebuild.lineageId }, create: rebuild, update: rebuild });
}
