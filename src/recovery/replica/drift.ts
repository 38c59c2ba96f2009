import { NOT_IN_TOPIC } from '../../domain/company/restore.js';
import { openReader } from '../../gateways/kafka/reader.js';
import { findingText } from '../../messages/findings.js';
import { compareWithReplica, restoreCompany } from '../../operations/company/restore.js';
import type { Context } from '../../operations/context.js';
import { pagesOf } from '../../operations/pages.js';
import { REPAIRS, type Check, type Finding, type Unjudged } from '../../operations/reconciliation/check.js';
import { perform } from '../../operations/work.js';
import { companiesHandledSince } from '../../store/company/inbox.js';
import { companyIdsBetween } from '../../store/company/replica.js';
import { databaseTime, type Queries } from '../../store/database.js';
import { topicHistories, type TopicHistory } from './history.js';

const NOT_REACHED = String(findingText.notReached());
const MOVED_ON = String(findingText.movedOn());

export function replicaDriftCheck(context: Context, group: string): Check<Finding | Unjudged> {
  return {
    ...REPAIRS,
    name: 'company-replica-drift',
    sourceOfTruth: context.topics.companies,
    comparedTarget: 'company_replica',
    matchingKey: 'CompanyId',
    allowedDrift: 'Companies with records that the consumer has not yet acknowledged',
    correctionCommand: 'restoreCompany',
    find: () => findDrift(context, group),
  };
}

/** Runs beside the consumer, and leaves to it every company that it has yet to reach or has reached since. */
async function* findDrift(context: Context, group: string): AsyncGenerator<(Finding | Unjudged)[]> {
  const { db } = context;
  const topic = context.topics.companies;
  const reader = openReader(context.kafka);
  try {
    const readAt = await databaseTime(db);
    const committed = await reader.committed(group, topic);
    const isAcknowledged = ({ lastOffsets }: TopicHistory): boolean =>
      [...lastOffsets].every(([partition, offset]) => offset < (committed.get(partition) ?? 0n));

    let after: string | undefined;
    for await (const histories of topicHistories({ db, reader, topic, ranges: await reader.ranges(topic) })) {
      yield await judge(context, histories.filter(isAcknowledged), readAt);
      yield histories.filter((history) => !isAcknowledged(history)).map(({ id }) => unjudgedCompany(id, NOT_REACHED));
      const through = histories.at(-1)?.id;
      if (through === undefined) continue;
      yield* rowsWithoutHistory(db, { after, through }, histories, readAt);
      after = through;
    }
    yield* rowsWithoutHistory(db, { after, through: undefined }, [], readAt);
  } finally {
    await reader.close();
  }
}

async function judge(context: Context, histories: TopicHistory[], readAt: Date): Promise<(Finding | Unjudged)[]> {
  const { drifts, unjudged } = await compareWithReplica(context.db, histories);
  const ids = [...drifts, ...unjudged].map(({ id }) => id);
  const movedOn = await companiesHandledSince(context.db, ids, readAt);
  const findings = drifts
    .filter(({ id }) => !movedOn.has(id))
    .map((drift): Finding => ({
      entityType: 'company',
      entityId: drift.id,
      problem: drift.problem,
      repair: async (actor) =>
        (await perform(context, { actor }, (work) => restoreCompany(work, drift, readAt))).result,
    }));
  return [
    ...findings,
    ...unjudged.filter(({ id }) => !movedOn.has(id)).map(({ id, reason }) => unjudgedCompany(id, reason)),
    ...[...movedOn].map((id) => unjudgedCompany(id, MOVED_ON)),
  ];
}

/** Histories come in the order of their IDs, so each page of them answers for one stretch of the replica. */
async function* rowsWithoutHistory(
  db: Queries,
  { after, through }: { after: string | undefined; through: string | undefined },
  histories: TopicHistory[],
  readAt: Date,
): AsyncGenerator<Unjudged[]> {
  const told = new Set(histories.map(({ id }) => id));
  for await (const page of pagesOf<string>((last, take) =>
    companyIdsBetween(db, { after: last ?? after, through }, take),
  )) {
    const ids = page.filter((id) => !told.has(id));
    const movedOn = await companiesHandledSince(db, ids, readAt);
    yield ids.map((id) => unjudgedCompany(id, movedOn.has(id) ? MOVED_ON : NOT_IN_TOPIC));
  }
}

function unjudgedCompany(id: string, reason: string): Unjudged {
  return { entityType: 'company', entityId: id, reason };
}
