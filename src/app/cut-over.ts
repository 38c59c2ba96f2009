import { isDeepStrictEqual } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '../domain/audit.js';
import { foreignMembers, membersReading } from '../gateways/kafka/group.js';
import { withReader } from '../gateways/kafka/reader.js';
import type { TopicHandler } from '../ingest/topic-handler.js';
import { forOperator } from '../messages/operator.js';
import type { Context } from '../operations/context.js';
import { goLive, refuseCutOverIfAny, type EventCounts } from '../operations/shadow/go-live.js';
import { existingShadowRun } from '../operations/shadow/mode.js';
import { noteOldProgress } from '../operations/shadow/observe.js';
import { reportShadowRun } from '../operations/shadow/report.js';
import { perform } from '../operations/work.js';
import { clearMark, writeMark } from '../recovery/restore/audit-mark.js';
import { watermarksOf } from '../store/lineage.js';
import { log } from '../telemetry/log.js';
import { capabilitiesOf } from './capabilities.js';
import type { Capability } from './capability.js';
import { liveRecoveryOf, refuseLostCutOver } from './lost-cut-over.js';
import { consumerSettings } from './settings/kafka.js';
import type { Environment } from './settings/read.js';
import { shadowRunOf } from './shadow.js';
import { createTopicsOf } from './topics.js';

export type CutOver = { done: 'before'; at: string; by: string } | ({ done: 'now' } & EventCounts);

const POLL_MS = 250;

const handlersOf = (capabilities: Capability[]): TopicHandler[] =>
  capabilities.flatMap(({ handlers = [] }) => handlers);

/** Takes a shadow run live, whatever `REWARDS_MODE` says. It is safe to repeat, and to interrupt at any point. */
export async function cutOver(
  context: Context,
  environment: Environment,
  { actor, dryRun }: { actor: Actor; dryRun: boolean },
): Promise<CutOver> {
  const { cutOverAt, cutOverBy } = await existingShadowRun(context.db);
  if (cutOverAt && cutOverBy) return { done: 'before', at: cutOverAt.toISOString(), by: cutOverBy };
  await refuseLostCutOver(context, environment);
  const recovery = liveRecoveryOf(context, environment);
  const live = recovery.handlers;
  const shadow = capabilitiesOf(context, { ...environment, REWARDS_MODE: 'shadow' });
  const run = shadowRunOf(environment, shadow);

  // In this order: whatever the old consumer has read or published by its stop is then known here.
  const oldOffsets = (): Promise<Map<number, bigint>> =>
    withReader(context.kafka, (reader) => reader.committed(run.oldGroup, context.topics.dealCancelled));
  const inKafka = await obstaclesInGroups(context, run.oldGroup, live);
  const stoppedAt = await oldOffsets();
  inKafka.push(...(await awaitConsumers(context, handlersOf(shadow), consumerSettings(environment).waitMs)));
  await noteOldProgress(context, run.oldGroup);
  if (inKafka.length === 0 && !isDeepStrictEqual(stoppedAt, await oldOffsets()))
    inKafka.push(`The group ${run.oldGroup} is still committing offsets. Stop the old consumer.`);
  refuseCutOverIfAny([...inKafka.map(forOperator), ...(await reportShadowRun(context.db, run)).obstacles]);

  if (!dryRun) {
    await createTopicsOf(context, { ...environment, REWARDS_MODE: 'live' });
    // Another database may have left one.
    await withReader(context.kafka, (reader) => clearMark(recovery, reader));
    for (const handler of live) if (handler.group !== run.oldGroup) await startAtWatermarks(context, handler);
  }
  const { result: counts } = await perform(context, { actor, dryRun }, (work) => goLive(work, run));
  if (!counts) return cutOver(context, environment, { actor, dryRun });
  // By this mark an earlier backup is known to have lost the cut-over. The first live `api` process writes it too.
  if (!dryRun)
    await withReader(context.kafka, (reader) => writeMark(recovery, reader)).catch((err: unknown) =>
      log.warn({ err }, 'cut-over-not-marked'),
    );
  // The old consumer's own group is moved only now, since its offsets have just said what is released.
  for (const handler of live.filter(({ group }) => !dryRun && group === run.oldGroup))
    await startAtWatermarks(context, handler).catch((err: unknown) =>
      log.warn({ Group: handler.group, err }, 'group-not-moved'),
    );
  return { done: 'now', ...counts };
}

async function obstaclesInGroups(
  { kafka, topics }: Context,
  oldGroup: string,
  live: readonly TopicHandler[],
): Promise<string[]> {
  const old = await membersReading(kafka, oldGroup, topics.dealCancelled);
  const obstacles =
    old.length > 0 ? [`The old consumer still reads in the group ${oldGroup} (${old.join(', ')}). Stop it.`] : [];
  for (const { group, groupSetting, topic } of live) {
    const others = (await foreignMembers(kafka, group, topic)).filter((id) => group !== oldGroup || !old.includes(id));
    if (others.length > 0)
      obstacles.push(
        `The live group ${group} has other members (${others.join(', ')}). Set ${groupSetting} to a group of this service's own.`,
      );
  }
  return obstacles;
}

/** Waits until each has handled all that its topic holds now, and names those that have not. */
async function awaitConsumers({ db, kafka }: Context, handlers: TopicHandler[], waitMs: number): Promise<string[]> {
  const deadline = Date.now() + waitMs;
  const behind = [];
  for (const { name, topic, lineageId } of handlers) {
    const ranges = await withReader(kafka, (reader) => reader.ranges(topic));
    const isBehind = async (): Promise<boolean> => {
      const positions = new Map(
        (await watermarksOf(db, lineageId)).map(({ partition, position }) => [partition, position]),
      );
      return ranges.some(({ partition, end }) => (positions.get(partition) ?? 0n) < end);
    };
    while (Date.now() < deadline && (await isBehind())) await sleep(POLL_MS);
    if (await isBehind())
      behind.push(`The ${name} consumer has records left to read. Keep an \`ingest\` process running in shadow.`);
  }
  return behind;
}

/** It only saves time. A group that stands further back reads again what is known, and skips it. */
async function startAtWatermarks({ db, kafka }: Context, { group, topic, lineageId }: TopicHandler): Promise<void> {
  const commits = (await watermarksOf(db, lineageId)).flatMap(({ partition, position }) =>
    position === null ? [] : { partition, offset: position, metadata: '' },
  );
  await withReader(kafka, (reader) => reader.setCommits(group, topic, commits));
}
