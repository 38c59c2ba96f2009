import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import type { OutgoingRecord } from '../../src/gateways/kafka/publisher.js';
import { sweepRequests } from '../../src/operations/cancellation/requests.js';
import { sweepSignals } from '../../src/operations/compensation/deliver-signals.js';
import type { Context } from '../../src/operations/context.js';
import { queueEvents } from '../../src/operations/ledger/events.js';
import { sweepEvents } from '../../src/operations/outbox/upkeep.js';
import { reviveWorkflows, type Check, type Finding } from '../../src/operations/reconciliation/check.js';
import { cancelledDeal } from '../compensation/cases.js';
import { commission } from '../support/deals.js';
import { usePostgres } from '../support/installation.js';
import { everyNotice } from './notices.js';

const system = usePostgres();
const { signal } = new AbortController();
const soon = () => new Date(Date.now() + 60_000);
const OVER_TWO_PAGES = 450;

test.each([
  [
    'request',
    sweepRequests,
    "INSERT INTO cancellation_request (id, deal_id, trigger) SELECT gen_random_uuid(), id, 'late-accrual' FROM added",
  ],
  ['signal', sweepSignals, "INSERT INTO pending_signal (deal_id, branch) SELECT id, 'commission' FROM added"],
])('every %s gets one turn in a sweep, however many fail before it', async (_, sweep, insert) => {
  await system.sql(
    `WITH added AS (INSERT INTO deal (id) SELECT gen_random_uuid() FROM generate_series(1, ${OVER_TWO_PAGES}) RETURNING id) ${insert}`,
  );
  const tried: string[] = [];
  const refuse = (workflowId: string) => {
    tried.push(workflowId);
    throw new Error('Refused');
  };
  const workflow = {
    getHandle: refuse,
    start: (_: string, options: { workflowId: string }) => refuse(options.workflowId),
  };
  const client = { workflow, withDeadline: (_: number, call: () => unknown) => call() };
  const context = { ...system.context, temporal: { ...system.context.temporal, client } } as unknown as Context;

  await expect(sweep(context, soon(), signal)).rejects.toThrow('Refused');
  expect([tried.length, new Set(tried).size]).toEqual([OVER_TWO_PAGES, OVER_TWO_PAGES]);
});

test('a topic that refuses a page of events holds up no other topic', async () => {
  const [notice] = everyNotice(randomUUID());
  await system.perform((work) =>
    queueEvents(
      work,
      Array.from({ length: 501 }, () => ({ ...notice, TaskId: randomUUID() })),
    ),
  );
  await cancelledDeal(system, { commission: commission() });
  const { topics } = system.context;
  const sent: string[] = [];
  async function publish(records: OutgoingRecord[]) {
    if (records.some(({ topic }) => topic === topics.recoveries)) throw new Error('Refused');
    sent.push(...records.map(({ topic }) => topic));
  }
  const context = { ...system.context, publisher: { publish } } as unknown as Context;

  await expect(sweepEvents(context, soon())).rejects.toThrow('Refused');
  expect(sent).toEqual([topics.commissionStatus]);
});

test('a workflow that cannot be revived holds up no other', async () => {
  const pages = [
    [{ entityId: 'stuck', repair: () => Promise.reject(new Error('Refused')) }],
    [{ entityId: 'lost', repair: async () => true }],
  ];
  const revived: string[] = [];
  const check = { find: () => pages } as unknown as Check<Finding>;

  await expect(reviveWorkflows(check, (id) => revived.push(id), signal)).rejects.toThrow('Refused');
  expect(revived).toEqual(['lost']);
});
