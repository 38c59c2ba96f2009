import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { execa } from 'execa';
import { Counter, Gauge, Histogram } from 'prom-client';
import { z } from 'zod';
import { kafkaSettings } from '../../src/app/settings/kafka.js';
import { readGuidField, readValue, type RawRecord } from '../../src/contracts/envelope.js';
import { guid } from '../../src/contracts/primitives.js';
import { openKafka, withAdmin, type Kafka } from '../../src/gateways/kafka/client.js';
import { createPublisher, type OutgoingRecord } from '../../src/gateways/kafka/publisher.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { startConsumer, type Consumer } from '../../src/ingest/consumer/consumer.js';
import type { ConsumerSettings, PartitionProgress, TopicHandler } from '../../src/ingest/topic-handler.js';
import { closeDatabase, openDatabase, pingDatabase } from '../../src/store/database.js';
import { configureLog } from '../../src/telemetry/log.js';
import { eventually } from '../support/eventually.js';
import { createDatabase, programs, servers } from '../support/servers.js';

export const newKafka = (): Kafka => openKafka(kafkaSettings({ KAFKA_BROKERS: servers.kafkaBrokers }));

const folder = mkdtempSync(join(tmpdir(), 'rewards-ingest-'));
const logFile = join(folder, 'log');
configureLog('debug', logFile);

const database = await createDatabase();
export const kafka = newKafka();
export const context = { db: openDatabase({ url: database.url, poolSize: 4 }), publisher: createPublisher(kafka) };
// Prisma imports its query compiler at the first query, which Jest forbids between concurrent tests.
await pingDatabase(context.db);
const consumers: Consumer[] = [];

afterAll(async () => {
  await Promise.all(consumers.map((consumer) => consumer.stop()));
  await Promise.all([context.publisher.close(), closeDatabase(context.db)]);
  await database.drop();
  rmSync(folder, { recursive: true });
});

export const wholeLog = (): string => readFileSync(logFile, 'utf8');

export async function kcat(args: string[], input?: string): Promise<string> {
  return (await execa(programs.kcat, ['-b', servers.kafkaBrokers, ...args], { input: input ?? '' })).stdout;
}

export const SETTINGS: ConsumerSettings = {
  concurrency: 8,
  backoff: { minMs: 20, maxMs: 80 },
  waitMs: 60_000,
  progressEveryMs: 200,
  sessionTimeoutMs: 10_000,
};

export const note = (text: string, dealId: string = randomUUID()): string =>
  JSON.stringify({ DealId: dealId, Text: text });

type Note = { text: string };

/** Topics of its own, and a handler that keeps notes in memory. `behave` stands for its infrastructure. */
export async function createRig({ partitions = 1, deadLetterConfig = {} as Record<string, string> } = {}) {
  const name = `notes-${randomBytes(6).toString('hex')}`;
  const inbox = new Set<string>();
  const unregistered = { name: 'unregistered', help: 'Read by tests alone', registers: [] };
  const state = {
    handled: [] as string[],
    lookUps: 0,
    progress: [] as PartitionProgress[],
    behave: (async () => undefined) as (text: string) => Promise<unknown>,
  };
  const handler: TopicHandler<Note, null> = {
    name,
    topic: name,
    deadLetterTopic: `${name}-dlq`,
    group: name,
    groupSetting: 'NOTES_GROUP',
    lineageId: name,
    aggregateField: 'DealId',
    invalidCode: 'NOTE_INVALID',
    publicFields: ['DealId'],
    metrics: {
      durationMs: new Histogram(unregistered),
      lagSeconds: new Gauge(unregistered),
      deadLetters: new Counter(unregistered),
    },
    decode(record) {
      const read = readValue(record, z.object({ DealId: guid, Text: z.string('is missing') }));
      if ('value' in read) return { aggregateId: read.value.DealId, body: { text: read.value.Text } };
      return {
        rejection: { code: 'NOTE_INVALID', reason: read.problem, aggregateId: readGuidField(record, 'DealId') },
      };
    },
    async lookUp(messages) {
      state.lookUps++;
      return messages.map(({ messageId }) => (inbox.has(messageId) ? { duplicate: true } : { hint: null }));
    },
    async handle({ messageId, body }) {
      await state.behave(body.text);
      inbox.add(messageId);
      // The JSON parser joins a text letter by letter. Kept as that chain, it takes 32 bytes a letter, and slows every collection.
      state.handled.push(structuredClone(body.text));
      return { outcomes: ['noted'] };
    },
    preview: async () => ({ outcomes: ['noted'] }),
    async onProgress(progress) {
      state.progress = progress;
    },
  };
  const configEntries = Object.entries(deadLetterConfig).map(([name, value]) => ({ name, value }));
  const topics = [
    { topic: handler.topic, numPartitions: partitions },
    { topic: handler.deadLetterTopic, numPartitions: 1, configEntries },
  ];
  await withAdmin(kafka, (admin) => admin.createTopics({ topics, waitForLeaders: false }));
  await eventually(() => withReader(kafka, (reader) => Promise.all(topics.map(({ topic }) => reader.ranges(topic)))));

  return Object.assign(state, {
    handler,
    topic: handler.topic,
    async start(settings: Partial<ConsumerSettings> = {}): Promise<Consumer> {
      const consumer = await startConsumer({
        kafka: newKafka(),
        context,
        handler,
        settings: { ...SETTINGS, ...settings },
      });
      consumers.push(consumer);
      return consumer;
    },
    send: (...records: (string | Partial<OutgoingRecord>)[]) =>
      context.publisher.publish(
        records.map((record) => ({
          ...{ topic: handler.topic, key: null, value: null, headers: {} },
          ...(typeof record === 'string' ? { value: record } : record),
        })),
      ),
    committed: async (): Promise<number[]> =>
      [...(await withReader(kafka, (reader) => reader.committed(name, name))).values()].map(Number),
    deadLetters: (): Promise<RawRecord[]> => readAll(handler.deadLetterTopic),
    logged: (msg: string): Record<string, unknown>[] =>
      wholeLog()
        .split('\n')
        .filter((line) => line.includes(`"Consumer":"${name}"`) && line.includes(`"msg":"${msg}"`))
        .map((line) => JSON.parse(line)),
  });
}

export type Rig = Awaited<ReturnType<typeof createRig>>;

export function readAll(topic: string): Promise<RawRecord[]> {
  return withReader(kafka, async (reader) => {
    const records: RawRecord[] = [];
    for (const range of await reader.ranges(topic)) {
      for await (const page of reader.pages(topic, range)) records.push(...page.records);
    }
    return records;
  });
}

export function latch(): { opened: Promise<void>; open: () => void } {
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}
