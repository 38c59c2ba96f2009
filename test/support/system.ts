import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { ScheduleNotFoundError } from '@temporalio/client';
import type { Topics } from '../../src/contracts/topics.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { createTopics, missingTopics } from '../../src/gateways/kafka/topics.js';
import { addSearchAttributes, missingSearchAttributes } from '../../src/gateways/temporal/namespace.js';
import { reconciliationScheduleId } from '../../src/gateways/temporal/reconciliation.js';
import { commandsOf } from './commands.js';
import { cancellationOf } from './deals.js';
import { eventually } from './eventually.js';
import { createInstallation } from './installation.js';
import { startService, type Service, type Variables } from './process.js';
import { servers } from './servers.js';

export { OPERATOR } from './installation.js';

export type System = Awaited<ReturnType<typeof createSystem>>;

/** One installation on the shared servers: its own database, topics, consumer groups and task queues. */
export async function createSystem(variables: Variables = {}) {
  const name = `t${randomBytes(5).toString('hex')}`;
  const installation = await createInstallation({
    KAFKA_BROKERS: servers.kafkaBrokers,
    TEMPORAL_ADDRESS: servers.temporalAddress,
    KAFKA_TOPIC_PREFIX: `${name}.`,
    TEMPORAL_TASK_QUEUE_PREFIX: name,
    REWARDS_INGEST_PROGRESS_MS: '2500',
    ...variables,
  });
  const { environment, context } = installation;
  const { kafka, temporal, topics } = context;
  const services: Service[] = [];
  const commands = commandsOf(context, environment);

  await createTopics(kafka, Object.values(topics), 2);
  await eventually(async () => {
    expect(await missingTopics(kafka, Object.values(topics))).toEqual([]);
    const missing = await missingSearchAttributes(temporal);
    if (missing.length > 0) await addSearchAttributes(temporal, missing);
    expect(missing).toEqual([]);
  });

  /** An object is sent as JSON. Returns the MessageId, which is new unless the headers give one. */
  async function send(
    topic: keyof Topics,
    key: string | null,
    value: object | string | null,
    headers: Record<string, string> = {},
  ) {
    const all = { MessageId: randomUUID(), ...headers };
    const bytes = value === null || typeof value === 'string' || Buffer.isBuffer(value) ? value : JSON.stringify(value);
    await context.publisher.publish([{ topic: topics[topic], key, value: bytes, headers: all }]);
    return all.MessageId;
  }

  /** Everything in a topic now, as text. */
  function read(topic: keyof Topics) {
    return withReader(kafka, async (reader) => {
      const records = [];
      for (const range of await reader.ranges(topics[topic])) {
        for await (const page of reader.pages(topics[topic], range)) records.push(...page.records);
      }
      return records.map(({ key, value, headers, partition, offset }) => ({
        key: key?.toString(),
        text: value?.toString(),
        json: () => JSON.parse(String(value)),
        headers: Object.fromEntries(headers.map((header) => [header.name, header.value?.toString()])),
        partition,
        offset,
      }));
    });
  }

  /** Waits until the group has committed all that the topic holds. */
  function acknowledged(topic: keyof Topics = 'dealCancelled', group = 'pin-rewards-crm-deals') {
    return withReader(kafka, (reader) =>
      eventually(async () => {
        const committed = await reader.committed(`${name}.${group}`, topics[topic]);
        const waiting = (await reader.ranges(topics[topic])).filter(
          ({ partition, end }) => end > 0n && (committed.get(partition) ?? 0n) < end,
        );
        expect(waiting.map(({ partition }) => partition)).toEqual([]);
      }),
    );
  }

  const sendCancellation = (dealId: string, fields: object = {}, headers: Record<string, string> = {}) =>
    send('dealCancelled', dealId, cancellationOf(dealId, fields), headers);

  return {
    ...installation,
    send,
    read,
    acknowledged,
    sendCancellation,
    /** Sends a cancellation, and waits until it is acknowledged. Returns its MessageId. */
    async cancel(...args: Parameters<typeof sendCancellation>) {
      const messageId = await sendCancellation(...args);
      await acknowledged();
      return messageId;
    },
    rewards: commands.rewards,
    /** One more service process. Closing the system ends it. */
    async serve(more: Variables = {}, args: string[] = []) {
      const service = await startService({ ...environment, ...more }, args);
      services.push(service);
      return service;
    },
    async close() {
      await Promise.all([commands.close(), ...services.map((service) => service.kill())]);
      const schedule = temporal.client.schedule.getHandle(reconciliationScheduleId(temporal.taskQueues.worker));
      await schedule.delete().catch((error: unknown) => expect(error).toBeInstanceOf(ScheduleNotFoundError));
      await withAdmin(kafka, (admin) => admin.deleteTopics({ topics: Object.values(topics) }));
      await installation.close();
    },
  };
}

/** A system for the whole file, ready inside its tests. With `serve`, `service` is a process with all roles. */
export function useSystem({ serve = true, variables = {} as Variables | (() => Promise<Variables>) } = {}) {
  const system = {} as System & { service: Service };
  beforeAll(async () => {
    Object.assign(system, await createSystem(typeof variables === 'function' ? await variables() : variables));
    if (serve) system.service = await system.serve();
  });
  afterAll(() => system.close());
  return system;
}
