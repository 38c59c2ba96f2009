import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import { withAdmin, type Kafka } from '../../../src/gateways/kafka/client.js';
import { createMembership } from '../../../src/gateways/kafka/membership.js';
import { createPublisher } from '../../../src/gateways/kafka/publisher.js';
import { kafkajsModule } from '../../../src/gateways/kafka/repairs/internals.js';
import { errorCodes } from '../../../src/telemetry/error-code.js';
import { kafka } from '../../ingest/rig.js';
import { eventually } from '../../support/eventually.js';
import { servers } from '../../support/servers.js';

// The broker is real. What another broker of a cluster would answer is put in at kafkajs's own seams.

type Seams<Name extends string> = { prototype: Record<Name, (...args: unknown[]) => unknown> };
const Cluster = kafkajsModule('cluster') as Seams<'findLeaderForPartitions' | 'findBroker'>;
const Broker = kafkajsModule('broker') as Seams<'syncGroup'>;
const ConsumerGroup = kafkajsModule('consumer/consumerGroup') as Seams<'fetch'>;
const { createErrorFromCode } = kafkajsModule('protocol/error') as { createErrorFromCode: (code: number) => Error };
const PRODUCE = 0;
const NOT_LEADER_FOR_PARTITION = 6;
const GROUP_LOAD_IN_PROGRESS = 14;

afterEach(() => void jest.restoreAllMocks());

async function topicOfTwoPartitions() {
  const topic = `failover-${randomUUID()}`;
  await withAdmin(kafka, (admin) =>
    admin.createTopics({ topics: [{ topic, numPartitions: 2 }], waitForLeaders: false }),
  );
  await eventually(async () => expect(await endsOf(topic)).toEqual([0, 0]));
  return topic;
}

async function endsOf(topic: string) {
  const ends = await withAdmin(kafka, (admin) => admin.fetchTopicOffsets(topic));
  return ends.toSorted((a, b) => a.partition - b.partition).map(({ high }) => Number(high));
}

test('records are written when their partition moves to a broker that has already answered', async () => {
  const topic = await topicOfTwoPartitions();
  const formerLeader = {
    nodeId: 99,
    async produce() {
      await eventually(async () => expect((await endsOf(topic))[0]).toBeGreaterThan(0));
      await delay(100);
      throw createErrorFromCode(NOT_LEADER_FOR_PARTITION);
    },
  };
  const { findBroker, findLeaderForPartitions } = Cluster.prototype;
  jest.spyOn(Cluster.prototype, 'findLeaderForPartitions').mockImplementationOnce(function (this: unknown) {
    return { ...(findLeaderForPartitions.call(this, topic, [0]) as object), [formerLeader.nodeId]: [1] };
  });
  jest.spyOn(Cluster.prototype, 'findBroker').mockImplementation(function (this: unknown, wanted) {
    return (wanted as { nodeId: string }).nodeId === '99' ? formerLeader : findBroker.call(this, wanted);
  });
  const publisher = createPublisher(kafka);
  const records = [...'abcdefgh'].map((key) => ({ topic, key, value: key, headers: {} }));

  const written = await publisher.publish(records).finally(publisher.close);

  expect(written.map(({ partition }) => partition).sort()).toEqual([0, 1]);
  expect((await endsOf(topic))[1]).toBeGreaterThan(0);
});

/** The first send reaches no broker, after which the publisher connects anew. */
async function recordsAfterTwoSends(client: Kafka) {
  const topic = await topicOfTwoPartitions();
  const { findBroker } = Cluster.prototype;
  jest.spyOn(Cluster.prototype, 'findBroker').mockImplementationOnce(async function (this: unknown, wanted) {
    return Object.assign((await findBroker.call(this, wanted)) as object, { nodeId: 99 });
  });
  const publisher = createPublisher(client);
  const records = [{ topic, key: 'a', value: 'a', headers: {} }];

  try {
    await expect(publisher.publish(records)).rejects.toMatchObject({ code: 'NOT_ACKNOWLEDGED' });
    await publisher.publish(records);
  } finally {
    await publisher.close();
  }
  return (await endsOf(topic)).sort();
}

test('a send that reaches no broker fails, and the next is written', async () => {
  expect(await recordsAfterTwoSends(kafka)).toEqual([0, 1]);
});

test('a record is written once when the former socket closes during its send', async () => {
  // The proxy closes a socket that the client has ended only when a record comes.
  const halfClosed: Socket[] = [];
  const sockets: Socket[] = [];
  let broker = { host: '', port: 0 };
  const proxy = createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect(broker).on('data', (answer) => client.write(answer));
    sockets.push(client, upstream);
    client.on('end', () => halfClosed.push(client));
    client.on('data', (request: Buffer) => {
      const closing = request.readInt16BE(4) === PRODUCE ? halfClosed.splice(0) : [];
      void Promise.all(closing.map((socket) => once(socket.end(), 'close'))).then(() => upstream.write(request));
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const proxied = new kafkajs.Kafka({
    brokers: servers.kafkaBrokers.split(','),
    logLevel: 0,
    socketFactory({ host, port, onConnect }) {
      broker = { host, port };
      return connect((proxy.address() as AddressInfo).port, '127.0.0.1', onConnect);
    },
  });

  const ends = await recordsAfterTwoSends(proxied).finally(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });

  expect(ends).toEqual([0, 1]);
});

test.each(['heard', 'unheard'])('a member ends when its rejoining fails, %s by its runner', async (how) => {
  const topic = await topicOfTwoPartitions();
  const crashes: unknown[] = [];
  const member = (crashed: (error: unknown) => void) =>
    createMembership(
      kafka,
      { group: topic, topic, sessionTimeoutMs: 6000 },
      { assigned: () => undefined, delivered: async () => {}, outOfRange: async () => {}, crashed },
    );
  const [first, second] = [member((error) => crashes.push(error)), member(() => undefined)];
  const { syncGroup } = Broker.prototype;
  const fetch = jest.spyOn(ConsumerGroup.prototype, 'fetch');
  let firstId: string | undefined;
  jest.spyOn(Broker.prototype, 'syncGroup').mockImplementation(async function (this: unknown, request) {
    const { memberId } = request as { memberId: string };
    const answer = await syncGroup.call(this, request);
    if (memberId === firstId) throw createErrorFromCode(GROUP_LOAD_IN_PROGRESS);
    firstId ??= memberId;
    return answer;
  });

  try {
    await first.join();
    await eventually(() => expect(fetch).toHaveBeenCalled());
    const group = fetch.mock.contexts[0] as { joinAndSync: () => Promise<void> };
    if (how === 'heard') await second.join();
    else await expect(group.joinAndSync()).rejects.toThrow();
    await eventually(() => expect(crashes.flatMap(errorCodes)).toContain('GROUP_LOAD_IN_PROGRESS'));
  } finally {
    await Promise.all([first.leave(), second.leave()]);
  }
});
