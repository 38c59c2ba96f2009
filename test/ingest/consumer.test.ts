import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { insertFirstCheckpoints } from '../../src/store/restore/checkpoints.js';
import { groupTaken, heldSeconds, stalledSeconds } from '../../src/telemetry/ingest.js';
import { programs, servers } from '../support/servers.js';
import { eventually } from '../support/eventually.js';
import { context, createRig, kafka, latch, newKafka, note, wholeLog } from './rig.js';

const numbered = (count: number): string[] => Array.from({ length: count }, (_, index) => String(index));

describe('membership', () => {
  test.concurrent(
    'a message that takes longer than the session timeout is handled once, with no rebalance',
    async () => {
      const rig = await createRig();
      rig.behave = () => delay(8000);
      await rig.send(note('slow'));
      await rig.start({ sessionTimeoutMs: 6000 });

      await eventually(async () => expect(await rig.committed()).toEqual([1]));
      expect(rig.logged('consumed')).toHaveLength(1);
      expect(rig.logged('partitions-assigned')).toHaveLength(1);
    },
  );

  test.concurrent('what a member of the first release commits during a rolling upgrade is no gap', async () => {
    const rig = await createRig();
    const { name, group: groupId } = rig.handler;
    await insertFirstCheckpoints(context.db, name, [{ partition: 0, position: 0n }]);
    await rig.send(note('handled by the release'));
    // It commits no metadata, and stores no checkpoint.
    const released = newKafka().consumer({ groupId, maxWaitTimeInMs: 100, heartbeatInterval: 500 });
    await released.subscribe({ topic: rig.topic, fromBeginning: true });
    await released.run({ eachMessage: async () => undefined });
    try {
      await eventually(async () => expect(await rig.committed()).toEqual([1]));
      await rig.start();
      await eventually(() => expect(rig.logged('partitions-assigned')).not.toEqual([]));
    } finally {
      await released.disconnect();
    }

    expect(await context.db.consumerGap.findMany({ where: { consumer: name } })).toEqual([]);
  });

  test.concurrent('members that come and go under load lose nothing, and keep each deal in order', async () => {
    const rig = await createRig({ partitions: 4 });
    const deals = numbered(12).map(() => randomUUID());
    const steps = numbered(40);
    let pace = 400;
    rig.behave = () => delay(pace);
    await rig.send(
      ...steps.flatMap((step) => deals.map((deal) => ({ key: deal, value: note(`${deal} ${step}`, deal) }))),
    );

    const first = await rig.start({ sessionTimeoutMs: 6000 });
    await eventually(() => expect(rig.handled).not.toEqual([]));
    const second = await rig.start({ sessionTimeoutMs: 6000 });
    await eventually(() => expect(second.ready()).toBe(true));
    await first.stop();
    pace = 0;

    await eventually(async () =>
      expect((await rig.committed()).reduce((sum, at) => sum + Math.max(0, at), 0)).toBe(480),
    );
    for (const deal of deals) {
      const firstSeen = [...new Set(rig.handled.filter((text) => text.startsWith(deal)))];
      expect(firstSeen).toEqual(steps.map((step) => `${deal} ${step}`));
    }
    expect(rig.logged('consumer-restarting')).toEqual([]);
  });

  test.concurrent('a group with a librdkafka member is refused, and the setting is named', async () => {
    const rig = await createRig();
    const args = ['-b', servers.kafkaBrokers, '-X', 'client.id=deal-completed', '-G', rig.handler.group, rig.topic];
    const other = execa(programs.kcat, args, { reject: false, timeout: 60_000 });
    try {
      await eventually(async () => {
        const { groups } = await withAdmin(kafka, (admin) => admin.describeGroups([rig.handler.group]));
        expect(groups[0]?.state).toBe('Stable');
      });
      await expect(rig.start()).rejects.toThrow(/deal-completed.*Set NOTES_GROUP/);
    } finally {
      other.kill('SIGKILL');
      await other;
    }
  });

  test.concurrent('a group in which this service reads another topic is refused too', async () => {
    const rig = await createRig();
    const other = newKafka().consumer({ groupId: rig.handler.group, maxWaitTimeInMs: 100 });
    try {
      await other.subscribe({ topic: rig.handler.deadLetterTopic });
      await other.run({ eachMessage: async () => undefined });
      await expect(rig.start()).rejects.toMatchObject({ code: 'REWARDS_CONSUMER_GROUP_TAKEN' });
    } finally {
      await other.disconnect();
    }
  });

  test.concurrent('a member of another topic that joins later is noticed, and its leaving loses nothing', async () => {
    const rig = await createRig({ partitions: 2 });
    const taken = async () =>
      (await groupTaken.get()).values.find(({ labels }) => labels.consumer === rig.handler.name)?.value;
    const consumer = await rig.start();
    await eventually(() => expect(consumer.ready()).toBe(true));
    expect(await taken()).toBe(0);

    const other = newKafka().consumer({ groupId: rig.handler.group, maxWaitTimeInMs: 100, heartbeatInterval: 200 });
    try {
      await other.subscribe({ topic: rig.handler.deadLetterTopic });
      await other.run({ eachMessage: async () => undefined });
      await eventually(() =>
        expect(rig.logged('consumer-group-refused')[0]).toMatchObject({
          Reason: expect.stringContaining('NOTES_GROUP'),
        }),
      );
      await eventually(async () => expect([consumer.ready(), await taken()]).toEqual([false, 1]));
      await rig.send(...numbered(20).map((text) => ({ key: text, value: note(text) })));
    } finally {
      await other.disconnect();
    }

    await eventually(() => expect(new Set(rig.handled)).toEqual(new Set(numbered(20))));
    expect([consumer.ready(), await taken()]).toEqual([true, 0]);
  });

  test.concurrent('stopping lets started messages finish, commits them, and starts no others', async () => {
    const rig = await createRig();
    const slow = latch();
    rig.behave = () => slow.opened;
    await rig.send(...numbered(5).map((text) => note(text)));
    const consumer = await rig.start({ concurrency: 2 });
    await eventually(() => expect(rig.logged('consumed')).toHaveLength(2));

    const stopped = consumer.stop();
    expect(consumer.ready()).toBe(false);
    await delay(0);
    slow.open();
    await stopped;

    expect(rig.handled).toEqual(['0', '1']);
    expect(await rig.committed()).toEqual([2]);
    const { groups } = await withAdmin(kafka, (admin) => admin.describeGroups([rig.handler.group]));
    expect(groups[0]?.members).toEqual([]);
  });
});

describe('order and concurrency', () => {
  test.concurrent('a slow deal holds back its own messages and the offset, but no other deal', async () => {
    const rig = await createRig();
    const [deal, slow] = [randomUUID(), latch()];
    rig.behave = async (text) => text === 'slow' && slow.opened;
    await rig.send(note('before'), note('slow', deal), note('after slow', deal), note('same fetch'));
    await rig.start();
    await eventually(() => expect(rig.handled).toEqual(['before', 'same fetch']));
    await rig.send(note('next fetch'));

    await eventually(() => expect(rig.handled).toEqual(['before', 'same fetch', 'next fetch']));
    await eventually(async () => expect(await rig.committed()).toEqual([1]));
    slow.open();
    await eventually(async () => expect(await rig.committed()).toEqual([5]));
    expect(rig.handled.slice(3)).toEqual(['slow', 'after slow']);
    expect(rig.logged('committing-offsets').at(-1)).toMatchObject({ Offsets: { 0: '5' } });
  });

  test.concurrent('a flood about one deal lets others pass, up to a limit, and shows as a held partition', async () => {
    const rig = await createRig();
    const [DealId, slow] = [randomUUID(), latch()];
    const held = async () =>
      (await heldSeconds.get()).values.find(({ labels }) => labels.consumer === rig.handler.name)?.value;
    rig.behave = async (text) => text === '0' && slow.opened;
    const flood = numbered(14_000).map((text) => note(text, DealId));
    for (let at = 0; at < flood.length; at += 1000) {
      await rig.send(...flood.slice(at, at + 1000));
      if (at === 7000) await rig.send(note('within the limit'));
    }
    await rig.send(note('past the limit'));
    await rig.start();

    await eventually(() => expect(rig.logged('partition-held').at(-1)?.Waiting).toBeGreaterThanOrEqual(10_000));
    await eventually(async () => expect(await held()).toBeGreaterThan(0));
    expect(rig.logged('partition-held')[0]).toMatchObject({ DealId, Partition: 0 });
    expect(rig.handled).toEqual(['within the limit']);

    slow.open();
    await eventually(async () => expect(await rig.committed()).toEqual([14_002]));
    expect(rig.handled.filter((text) => !text.endsWith('limit'))).toEqual(numbered(14_000));
    await eventually(async () => expect(await held()).toBe(0));
  });

  test.concurrent('a backlog is worked off with the set concurrency and few look-ups', async () => {
    const rig = await createRig({ partitions: 2 });
    let [inFlight, most] = [0, 0];
    rig.behave = async () => {
      most = Math.max(most, ++inFlight);
      await delay(1);
      inFlight--;
    };
    await rig.send(...numbered(3000).map((text) => note(text)));
    await rig.start({ concurrency: 20 });

    await eventually(() => expect(rig.handled.length).toBe(3000));
    expect(most).toBe(20);
    expect(rig.lookUps).toBeLessThan(30);
  });

  test.concurrent('a message sent twice in one batch is handled once', async () => {
    const rig = await createRig();
    const [DealId, MessageId] = [randomUUID(), randomUUID()];
    const message = { value: note('once', DealId), headers: { MessageId } };
    await rig.send(message, message);
    await rig.start();

    await eventually(async () => expect(await rig.committed()).toEqual([2]));
    expect(rig.handled).toEqual(['once']);
    expect(rig.logged('skipped-duplicate')).toMatchObject([{ MessageId, DealId, Offset: '1' }]);
  });
});

describe('an outage', () => {
  test.concurrent('pauses the partition with growing delays, names the deal, and dead-letters nothing', async () => {
    const rig = await createRig();
    const DealId = randomUUID();
    rig.behave = () => Promise.reject(new TypeError('Row (Иванов, 150000.00) could not be written'));
    await rig.send(note('first', DealId), note('second'));
    await rig.start({ concurrency: 1 });

    await eventually(() => expect(rig.logged('partition-paused').length).toBeGreaterThan(8));
    await rig.send(note('third'));
    const pauses = rig.logged('partition-paused').slice(0, 5);
    expect(pauses).toMatchObject([20, 40, 80, 80, 80].map((RetryInMs) => ({ DealId, Offset: '0', RetryInMs })));
    expect(new Set(rig.logged('consumed').map(({ Offset }) => Offset))).toEqual(new Set(['0']));
    await eventually(async () => {
      const { values } = await stalledSeconds.get();
      expect(values.find(({ labels }) => labels.consumer === rig.handler.name)?.value).toBeGreaterThan(0);
      expect(rig.progress).toMatchObject([{ position: 0n, end: 3n, caughtUp: false }]);
    });
    expect((await rig.handler.metrics.lagSeconds.get()).values[0]?.value).toBeGreaterThan(0);

    rig.behave = async () => undefined;
    await eventually(async () => expect(await rig.committed()).toEqual([3]));
    expect(rig.handled).toEqual(['first', 'second', 'third']);
    expect(await rig.deadLetters()).toEqual([]);
    expect(wholeLog()).not.toContain('Иванов');
    await eventually(() => expect(rig.progress).toMatchObject([{ caughtUp: true, lagSeconds: 0 }]));
  });

  test.concurrent('in one partition leaves the others running', async () => {
    const rig = await createRig({ partitions: 2 });
    rig.behave = async (text) => text === 'blocked' && Promise.reject(new Error('Down'));
    // These keys fall in different partitions.
    await rig.send({ key: 'a', value: note('blocked') });
    await rig.start();
    await eventually(() => expect(rig.logged('partition-paused')).not.toEqual([]));
    await rig.send({ key: 'd', value: note('free') });

    await eventually(() => expect(rig.handled).toEqual(['free']));
  });

  test.concurrent('that never answers is given up on, and tried again', async () => {
    const rig = await createRig();
    let attempts = 0;
    rig.behave = async () => ++attempts === 1 && latch().opened;
    await rig.send(note('hung'));
    await rig.start({ waitMs: 200 });

    await eventually(async () => expect(await rig.committed()).toEqual([1]));
    expect(rig.logged('partition-paused')[0]).toMatchObject({ err: { code: 'WaitExceeded' } });
  });

  test.concurrent('that outlasts the process leaves the message for the next one', async () => {
    const rig = await createRig();
    rig.behave = async (text) => text === 'blocked' && Promise.reject(new Error('Down'));
    await rig.send(note('done'), note('blocked'));
    const first = await rig.start({ backoff: { minMs: 600_000, maxMs: 600_000 } });
    await eventually(() => expect(rig.logged('partition-paused')).toHaveLength(1));
    await first.stop();
    expect(await rig.committed()).toEqual([1]);

    rig.behave = async () => undefined;
    await rig.start();
    await eventually(() => expect(rig.handled).toEqual(['done', 'blocked']));
  });
});
