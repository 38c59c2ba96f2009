import type { Change } from '../../domain/audit.js';
import type { Company } from '../../domain/company/company.js';
import { describeDrift, restoredCompany, whyUnjudged, type History } from '../../domain/company/restore.js';
import { ERASED_FROM_REPLICA } from '../../domain/party/party.js';
import { companiesHandledSince, consumedOf } from '../../store/company/inbox.js';
import { findCompanies, lockCompany, replaceCompanies } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { erasedAmong } from '../../store/party/records.js';
import type { Work } from '../work.js';

export interface Drift {
  id: string;
  problem: string;
  /** What the row should be. */
  company: Company | null;
}

export interface Comparison {
  drifts: Drift[];
  /** The rows that were taken on trust, wholly or in part. */
  unjudged: { id: string; reason: string }[];
}

export async function compareWithReplica(db: Queries, histories: readonly History[]): Promise<Comparison> {
  const comparison: Comparison = { drifts: [], unjudged: [] };
  if (histories.length === 0) return comparison;
  const ids = histories.map(({ id }) => id);
  const replicas = new Map((await findCompanies(db, ids)).map((company) => [company.id, company]));
  const consumed = await consumedOf(db, ids);
  const erased = await erasedAmong(db, ids);
  for (const history of histories) {
    const { id } = history;
    const replica = replicas.get(id) ?? null;
    const restored = restoredCompany(replica, history, consumed.get(id) ?? {});
    const company = restored && erased.has(id) ? { ...restored, ...ERASED_FROM_REPLICA } : restored;
    const problem = describeDrift(replica, company);
    const reason = whyUnjudged(company, history);
    if (problem !== null) comparison.drifts.push({ id, problem, company });
    if (reason !== null) comparison.unjudged.push({ id, reason });
  }
  return comparison;
}

export function restorationOf({ id, problem }: Drift): Change {
  return { action: 'company-restored', entityType: 'company', entityId: id, reason: problem };
}

/** Does nothing, and says so, if the row is right by now, or an event has reached it since the topic was read. */
export async function restoreCompany({ tx, record }: Work, drift: Drift, topicReadAt: Date): Promise<boolean> {
  if (describeDrift(await lockCompany(tx, drift.id), drift.company) === null) return false;
  if ((await companiesHandledSince(tx, [drift.id], topicReadAt)).size > 0) return false;
  await replaceCompanies(tx, [drift]);
  record(restorationOf(drift));
  return true;
}
