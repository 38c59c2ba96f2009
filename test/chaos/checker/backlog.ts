import { setTimeout as sleep } from 'node:timers/promises';
import kafkajs from 'kafkajs';
import pRetry from 'p-retry';
import { INPUT_TOPIC, query, type Installation } from './evidence.js';

export type Backlog = Record<'messages' | 'events' | 'signals' | 'runs' | 'deposits', number>;

const BROKER_PATIENCE_MS = 60_000;

/** The other topics that the service reads, each with its group. */
const OTHER_INPUTS = {
  'pin.approvals.status-changed.v1': 'pin-rewards-approvals',
  'pin.rewards.accrual-feed.v1': 'pin-rewards-accrual-feed',
  'pin.identity.companies.v1': 'pin-rewards-identity-companies',
};

const OWED = `
  SELECT (SELECT count(*) FROM outbox WHERE published_at IS NULL)::int AS events,
         (SELECT count(*) FROM pending_signal)::int AS signals,
         (SELECT count(*) FROM cancellation_request)::int AS runs,
         (SELECT count(*) FROM deposit WHERE status = 'PENDING')::int AS deposits`;

/** Waits until the service owes nothing, or has made no headway for `patienceMs`. Gives what is left. */
export async function awaitDrained(installation: Installation, patienceMs: number): Promise<Backlog> {
  let least = Infinity;
  let deadline = 0;
  for (;;) {
    let messages = await uncommittedMessages(installation);
    for (const [topic, group] of Object.entries(OTHER_INPUTS))
      messages += await uncommittedMessages({ ...installation, group: installation.topicPrefix + group }, topic);
    const [owed] = await query<Omit<Backlog, 'messages'>>(installation, OWED);
    const backlog = { messages, ...owed! };
    const total = Object.values(backlog).reduce((sum, count) => sum + count);
    if (total < least) [least, deadline] = [total, Date.now() + patienceMs];
    if (total === 0 || Date.now() >= deadline) return backlog;
    await sleep(500);
  }
}

/** kafkajs gives up at once on a group coordinator that is still loading, as on a broker that has just started. */
export function uncommittedMessages(installation: Installation, topic = INPUT_TOPIC): Promise<number> {
  return pRetry(() => readLag(installation, installation.topicPrefix + topic), {
    retries: Infinity,
    minTimeout: 250,
    maxTimeout: 2000,
    maxRetryTime: BROKER_PATIENCE_MS,
  });
}

async function readLag({ kafkaBrokers, group }: Installation, topic: string): Promise<number> {
  const kafka = new kafkajs.Kafka({
    brokers: [kafkaBrokers],
    logLevel: kafkajs.logLevel.NOTHING,
    retry: { retries: 8 },
  });
  const admin = kafka.admin();
  await admin.connect();
  try {
    const [committed] = await admin.fetchOffsets({ groupId: group, topics: [topic] });
    const ends = await admin.fetchTopicOffsets(topic);
    return ends.reduce((sum, { partition, high }) => {
      const next = Number(committed?.partitions.find((each) => each.partition === partition)?.offset ?? 0);
      return sum + Number(high) - Math.max(0, next);
    }, 0);
  } finally {
    await admin.disconnect();
  }
}
