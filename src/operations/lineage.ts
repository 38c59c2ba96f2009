import type { FreshnessView, Lineage, LineageView } from '../contracts/lineage.js';
import { completeAsOf, freshnessOf } from '../domain/lineage.js';
import { isRebuilding } from '../store/company/replica.js';
import type { Queries } from '../store/database.js';
import { latestRebuild, watermarksOf } from '../store/lineage.js';
import { countDeadLetters } from '../store/recovery.js';
import * as metrics from '../telemetry/lineage.js';

/** Read this before the data that it describes: the data is then at least as new as the answer says. */
export async function freshnessOfLineage(db: Queries, lineage: Lineage, now = new Date()): Promise<FreshnessView> {
  const { lineageId, fedBy, builtFrom = [], freshnessSlaSeconds } = lineage;
  const sources = [];
  for (const id of fedBy ? [lineageId] : builtFrom)
    sources.push({ completeAsOf: completeAsOf(await watermarksOf(db, id)) });
  return freshnessOf(sources.length > 0 ? completeAsOf(sources) : now, freshnessSlaSeconds, now);
}

const WITHOUT_CONSUMER = { offsets: [], failedTransforms: 0, poisonRecords: 0, rebuild: null };

export async function lineageStatus(db: Queries, lineages: readonly Lineage[]): Promise<LineageView[]> {
  const views = [];
  for (const lineage of lineages) views.push(await statusOf(db, lineage, new Date()));
  return views;
}

async function statusOf(db: Queries, lineage: Lineage, now: Date): Promise<LineageView> {
  const { lineageId, fedBy: consumer } = lineage;
  const freshness = await freshnessOfLineage(db, lineage, now);
  const lagSeconds = freshness.asOf === null ? null : Math.max(0, now.getTime() - Date.parse(freshness.asOf)) / 1000;
  if (!consumer) return { ...lineage, freshness, lagSeconds, ...WITHOUT_CONSUMER };
  return {
    ...lineage,
    freshness,
    offsets: (await watermarksOf(db, lineageId)).map(({ partition, position, end }) => ({
      partition,
      position: position?.toString() ?? null,
      end: end?.toString() ?? null,
    })),
    lagSeconds,
    failedTransforms: await countDeadLetters(db, { consumer }),
    poisonRecords: await countDeadLetters(db, { consumer, status: 'Open' }),
    rebuild: await rebuildOf(db, lineageId),
  };
}

async function rebuildOf(db: Queries, lineageId: string): Promise<LineageView['rebuild']> {
  // Asked before and after, since a rebuild may end or begin while its row is read.
  const wasRebuilding = await isRebuilding(db);
  const rebuild = await latestRebuild(db, lineageId);
  if (!rebuild) return null;
  const { status, startedAt, finishedAt } = rebuild;
  const hasDied = status === 'Running' && !wasRebuilding && !(await isRebuilding(db));
  return {
    status: hasDied ? 'Failed' : status,
    startedAt: startedAt.toISOString(),
    finishedAt: finishedAt?.toISOString() ?? null,
  };
}

/** Read from PostgreSQL, so that the figures go on when the consumer has stopped. */
export async function measureLineage(db: Queries, lineages: readonly Lineage[]): Promise<void> {
  // Reports and exports are left out, or one stopped consumer would raise an alert for each of them.
  const views = await lineageStatus(
    db,
    lineages.filter(({ builtFrom }) => builtFrom === undefined),
  );
  for (const gauge of Object.values(metrics)) gauge.reset();
  for (const { lineageId: lineage, ...view } of views) {
    metrics.fresh.set({ lineage }, view.freshness.status === 'Fresh' ? 1 : 0);
    metrics.failedTransforms.set({ lineage }, view.failedTransforms);
    metrics.poisonRecords.set({ lineage }, view.poisonRecords);
    if (view.lagSeconds !== null) metrics.lagSeconds.set({ lineage }, view.lagSeconds);
    if (view.rebuild) metrics.rebuildStatus.set({ lineage, status: view.rebuild.status }, 1);
    for (const { partition, position } of view.offsets) {
      if (position !== null) metrics.watermark.set({ lineage, partition }, Number(position));
    }
  }
}
