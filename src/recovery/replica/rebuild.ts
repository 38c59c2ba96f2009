import type { Actor } from '../../domain/audit.js';
import { REBUILD_LIMIT_MS } from '../../domain/lineage.js';
import { withReader } from '../../gateways/kafka/reader.js';
import { COMPANY_REPLICA } from '../../operations/company/lineage.js';
import { compareWithReplica, restorationOf, type Drift } from '../../operations/company/restore.js';
import type { Context } from '../../operations/context.js';
import { readAhead } from '../../operations/pages.js';
import { appendAudit } from '../../store/audit.js';
import { replaceCompanies, withReplicaLocked } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { saveRebuild } from '../../store/lineage.js';
import { topicHistories, type TopicHistory } from './history.js';

export interface RebuildReport {
  companiesInTopic: number;
  changed: number;
}

/**
 * Brings every company that the topic tells of into line with it, in one transaction, and leaves the others alone.
 * The consumer waits meanwhile, so nothing that it applies can be overwritten by an older state.
 */
export function rebuildCompanies({ db, kafka, topics }: Context, actor: Actor): Promise<RebuildReport> {
  return withReplicaLocked(db, REBUILD_LIMIT_MS, async (tx) => {
    const rebuild = { lineageId: COMPANY_REPLICA.lineageId, startedAt: new Date() };
    // Running and Failed are written outside the transaction, so that they are seen.
    await saveRebuild(db, { ...rebuild, status: 'Running', finishedAt: null });
    try {
      const report = await withReader(kafka, async (reader) => {
        const topic = topics.companies;
        const histories = topicHistories({ db: tx, reader, topic, ranges: await reader.ranges(topic) });
        return restoreAll(tx, readAhead(compared(db, histories)), actor);
      });
      await saveRebuild(tx, { ...rebuild, status: 'Succeeded', finishedAt: new Date() });
      return report;
    } catch (error) {
      await saveRebuild(db, { ...rebuild, status: 'Failed', finishedAt: new Date() });
      throw error;
    }
  });
}

interface ComparedPage {
  companies: number;
  drifts: Drift[];
}

/**
 * Compares a page on another connection while the one before it is written. That connection sees what the transaction
 * would: other writers are shut out, and no company is in two pages.
 */
async function* compared(db: Queries, pages: AsyncIterable<TopicHistory[]>): AsyncGenerator<ComparedPage> {
  for await (const histories of pages)
    yield { companies: histories.length, drifts: (await compareWithReplica(db, histories)).drifts };
}

async function restoreAll(tx: Queries, pages: AsyncIterable<ComparedPage>, actor: Actor): Promise<RebuildReport> {
  const report = { companiesInTopic: 0, changed: 0 };
  for await (const { companies, drifts } of pages) {
    await replaceCompanies(tx, drifts);
    await appendAudit(tx, actor, new Date(), drifts.map(restorationOf));
    report.companiesInTopic += companies;
    report.changed += drifts.length;
  }
  const rebuilt = { action: 'replica-rebuilt', entityType: 'lineage', entityId: COMPANY_REPLICA.lineageId };
  await appendAudit(tx, actor, new Date(), [rebuilt]);
  return report;
}
