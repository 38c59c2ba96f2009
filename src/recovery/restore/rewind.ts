import pRetry from 'p-retry';
import { Refusal } from '../../domain/refusal.js';
import { rewoundOffset } from '../../domain/restore.js';
import type { Reader } from '../../gateways/kafka/reader.js';
import type { TopicHandler } from '../../ingest/topic-handler.js';
import { forOperator } from '../../messages/operator.js';
import { watermarksOf } from '../../store/lineage.js';
import { checkpointsOf } from '../../store/restore/checkpoints.js';
import { storedMode } from '../../store/shadow/mode.js';
import { errorCodes } from '../../telemetry/error-code.js';
import type { Recovery } from '../recovery.js';

/** A partition's committed offset, and the one up to which the database has its records. */
export interface Rewind {
  partition: number;
  from: bigint;
  to: bigint;
}

const HAS_MEMBERS = ['UNKNOWN_MEMBER_ID', 'REBALANCE_IN_PROGRESS', 'ILLEGAL_GENERATION'];
const hasMembers = (error: unknown): boolean => errorCodes(error).some((code) => HAS_MEMBERS.includes(code));

export async function planRewind({ context }: Recovery, reader: Reader, handler: TopicHandler): Promise<Rewind[]> {
  const commits = await reader.commits(handler.group, handler.topic);
  const checkpoints = await checkpointsOf(context.db, handler.name);
  // For a backup of format version 2, which has no checkpoints. A later report may have been made after the loss.
  const upgradedAt = (await storedMode(context.db))?.startedAt;
  const watermarks = new Map(
    (await watermarksOf(context.db, handler.lineageId))
      .filter(({ reportedAt }) => reportedAt && upgradedAt && reportedAt < upgradedAt)
      .map((one) => [one.partition, one]),
  );
  return commits
    .filter(({ offset }) => offset >= 0n)
    .map(({ partition, offset }) => {
      const handled = (checkpoints.get(partition) ?? watermarks.get(partition))?.position ?? null;
      return { partition, from: offset, to: rewoundOffset(handled, offset) };
    });
}

/**
 * Sets the group back, so that its consumer reads the lost records again. Kafka allows that once the group is empty:
 * a running consumer leaves when it sees the restore, and one that was killed is dropped after its session's timeout.
 */
export async function rewind(recovery: Recovery, reader: Reader, handler: TopicHandler): Promise<Rewind[]> {
  const { sessionTimeoutMs, progressEveryMs } = recovery.settings;
  async function attempt(): Promise<Rewind[]> {
    const plan = await planRewind(recovery, reader, handler);
    const commits = plan.map(({ partition, to }) => ({ partition, offset: to, metadata: '' }));
    if (commits.length > 0) await reader.setCommits(handler.group, handler.topic, commits);
    return plan;
  }
  const patience = {
    retries: Infinity,
    factor: 1,
    minTimeout: 500,
    maxRetryTime: 3 * sessionTimeoutMs + progressEveryMs,
  };
  return pRetry(attempt, { ...patience, shouldRetry: ({ error }) => hasMembers(error) }).catch((error: unknown) => {
    if (!hasMembers(error)) throw error;
    const message = `The group ${handler.group} still has members. Stop every process that uses another database, and run this again.`;
    throw new Refusal('conflict', 'REWARDS_CONSUMER_GROUP_TAKEN', forOperator(message));
  });
}
