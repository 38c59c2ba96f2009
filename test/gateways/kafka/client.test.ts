import { createHook } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import getPort from 'get-port';
import kafkajs from 'kafkajs';
import { kafkaSettings } from '../../../src/app/settings/kafka.js';
import type { Environment } from '../../../src/app/settings/read.js';
import { openKafka, withAdmin, type Kafka } from '../../../src/gateways/kafka/client.js';
import { createPublisher } from '../../../src/gateways/kafka/publisher.js';
import { createTopics, missingTopics, shortfallsOfTopics } from '../../../src/gateways/kafka/topics.js';
import { startConsumer } from '../../../src/ingest/consumer/consumer.js';
import { errorCode } from '../../../src/telemetry/error-code.js';
import { context, createRig, kafka, note, SETTINGS, wholeLog } from '../../ingest/rig.js';
import { eventually } from '../../support/eventually.js';
import { secureServers } from '../../support/servers.js';

test('an idle connection sets no timers', async () => {
  let timers = 0;
  const hook = createHook({ init: (_, type) => void (type === 'Timeout' && timers++) });
  await withAdmin(kafka, async (admin) => {
    await admin.listTopics();
    hook.enable();
    await delay(300);
    hook.disable();
  });
  expect(timers).toBeLessThan(5);
});

test('missing topics are named, and created once', async () => {
  const topic = `created-${randomUUID()}`;
  expect(await missingTopics(kafka, [topic])).toEqual([topic]);
  expect(await createTopics(kafka, [topic, topic])).toEqual([topic]);
  await eventually(async () => expect(await missingTopics(kafka, [topic])).toEqual([]));
  expect(await createTopics(kafka, [topic])).toEqual([]);
});

test('only a topic that is to be compacted is created so', async () => {
  const [plain, compacted] = [`plain-${randomUUID()}`, `compacted-${randomUUID()}`];
  await createTopics(kafka, [plain, compacted], 1, { [compacted]: 'last-of-each-key' });
  const ownConfigsOf = (name: string) =>
    withAdmin(kafka, async (admin) => {
      const topic = { type: kafkajs.ConfigResourceTypes.TOPIC, name };
      const { resources } = await admin.describeConfigs({ resources: [topic], includeSynonyms: false });
      const own = resources[0]!.configEntries.filter(
        ({ configSource }) => configSource === kafkajs.ConfigSource.TOPIC_CONFIG,
      );
      return Object.fromEntries(own.map(({ configName, configValue }) => [configName, configValue]));
    });
  await eventually(async () => {
    expect(await ownConfigsOf(plain)).toEqual({ 'min.insync.replicas': '1' });
    expect(await ownConfigsOf(compacted)).toEqual({
      'min.insync.replicas': '1',
      'cleanup.policy': 'compact',
      'min.compaction.lag.ms': '604800000',
      'delete.retention.ms': '7776000000',
    });
  });
});

test('a cluster of four brokers is asked for three replicas, and a topic with one falls short there', async () => {
  // The broker is real, and only its list of brokers is made longer.
  const ofFour = {
    admin() {
      const admin = kafka.admin();
      async function describeCluster() {
        const cluster = await admin.describeCluster();
        return { ...cluster, brokers: [1, 2, 3, 4].map((nodeId) => ({ ...cluster.brokers[0]!, nodeId })) };
      }
      return { ...admin, describeCluster };
    },
  } as Kafka;
  const topic = `replicated-${randomUUID()}`;
  await expect(createTopics(ofFour, [topic])).rejects.toThrow(/INVALID_REPLICATION_FACTOR.*factor of 3/);

  await createTopics(kafka, [topic]);
  await eventually(async () =>
    expect(await shortfallsOfTopics(ofFour, [topic], {}, () => undefined)).toEqual([
      { topic, problem: 'replication factor is 1, not 3' },
      { topic, problem: 'min.insync.replicas is 1, not 2' },
    ]),
  );
});

test('with the broker down, publishing fails and a consumer keeps trying', async () => {
  const down = openKafka({ brokers: [`127.0.0.1:${await getPort({ host: '127.0.0.1' })}`] });
  const publisher = createPublisher(down);
  await expect(publisher.publish([{ topic: 'any', key: null, value: '', headers: {} }])).rejects.toThrow(
    'ECONNREFUSED',
  );
  await publisher.close();

  const rig = await createRig();
  const consumer = await startConsumer({ kafka: down, context, handler: rig.handler, settings: SETTINGS });
  await eventually(() => expect(rig.logged('consumer-restarting').length).toBeGreaterThan(1));
  expect(consumer.ready()).toBe(false);
  await consumer.stop();
});

test('a request to a broker that never answers times out', async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const brokers = [`127.0.0.1:${(silent.address() as AddressInfo).port}`];
  const admin = new kafkajs.Kafka({ brokers, requestTimeout: 100, retry: { retries: 0 }, logLevel: 0 }).admin();
  await expect(admin.connect()).rejects.toThrow('timed out');
  await admin.disconnect();
  silent.close();
});

describe('TLS with SASL', () => {
  const { kafkaBrokers, username, password, certificateFile } = secureServers();
  const secure = (changes: Environment) =>
    openKafka(
      kafkaSettings({
        KAFKA_BROKERS: kafkaBrokers,
        KAFKA_TLS_CA_FILE: certificateFile,
        KAFKA_SASL_MECHANISM: 'PLAIN',
        KAFKA_SASL_USERNAME: username,
        KAFKA_SASL_PASSWORD: password,
        ...changes,
      }),
    );

  test.concurrent.each(['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'])('%s publishes and consumes', async (mechanism) => {
    const rig = await createRig();
    const client = secure({ KAFKA_SASL_MECHANISM: mechanism });
    const publisher = createPublisher(client);
    const consumer = await startConsumer({ kafka: client, context, handler: rig.handler, settings: SETTINGS });
    try {
      await publisher.publish([{ topic: rig.topic, key: null, value: note('over TLS'), headers: {} }]);
      await eventually(() => expect(rig.handled).toEqual(['over TLS']));
    } finally {
      await Promise.all([consumer.stop(), publisher.close()]);
    }
    expect(wholeLog()).not.toContain(password);
  });

  test.concurrent.each(['PLAIN', 'SCRAM-SHA-512'])(
    'a wrong %s password is named as the cause, and never logged',
    async (mechanism) => {
      const client = secure({ KAFKA_SASL_MECHANISM: mechanism, KAFKA_SASL_PASSWORD: 'mistyped-secret' });
      const error = await missingTopics(client, []).catch((thrown: unknown) => thrown);
      expect(errorCode(error)).toContain('SASLAuthenticationError');
      expect(wholeLog()).toContain('kafka-client');
      expect(wholeLog() + String(error)).not.toContain('mistyped-secret');
    },
  );

  test.concurrent('a certificate that nobody vouches for is refused', async () => {
    await expect(missingTopics(secure({ KAFKA_TLS: 'true', KAFKA_TLS_CA_FILE: undefined }), [])).rejects.toThrow(
      /certificate/,
    );
  });
});
