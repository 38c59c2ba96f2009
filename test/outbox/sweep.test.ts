import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from '@jest/globals';
import { queueEvents } from '../../src/operations/ledger/events.js';
import { publishEventsOf } from '../../src/operations/outbox/publish.js';
import { pruneOutbox, sweepEvents } from '../../src/operations/outbox/upkeep.js';
import { unsentEventsCheck } from '../../src/operations/reconciliation/deal-checks.js';
import { reconcile } from '../../src/operations/reconciliation/run.js';
import { insertEvents } from '../../src/store/outbox.js';
import { OPERATOR, useSystem } from '../support/system.js';
import { everyNotice } from './notices.js';

const system = useSystem({ serve: false });
const MINUTE_MS = 60_000;
const inMinutes = (minutes: number) => new Date(Date.now() + minutes * MINUTE_MS);

beforeEach(() => system.sql('DELETE FROM outbox'));

async function queueNotices(rounds = 1) {
  const partyId = randomUUID();
  const notices = Array.from({ length: rounds }, () => everyNotice(partyId)).flat();
  await system.perform((work) => queueEvents(work, notices));
  const sent = async () => (await system.read('recoveries')).filter(({ key }) => key === partyId);
  return { notices, sent };
}

function queueStatus(dealId: string, accrualId: string, version: number, createdAt: Date) {
  return insertEvents(system.context.db, {
    ...{ kind: 'ReferralStatusChanged', messageId: randomUUID(), dealId, accrualId, version, toStatus: 'Pending' },
    ...{ partyId: randomUUID(), amountMinor: 100n, currency: 'RUB', occurredAt: createdAt, createdAt },
  });
}

test("a party's notices go out as they were queued, in order, however many pages they fill", async () => {
  const { notices, sent } = await queueNotices(80);

  expect(await sweepEvents(system.context, inMinutes(-1))).toBe(560);

  expect((await sent()).map(({ text }) => text)).toEqual(notices.map((notice) => JSON.stringify(notice)));
});

test('a notice that names no party is keyed by its deal', async () => {
  const notice = { ...everyNotice(randomUUID())[2], PartyId: null, Amount: null, Currency: null, DealId: randomUUID() };
  await system.perform((work) => queueEvents(work, [notice]));

  await sweepEvents(system.context, inMinutes(-1));

  expect((await system.read('recoveries')).filter(({ key }) => key === notice.DealId)).toMatchObject([
    { text: JSON.stringify(notice), headers: { AggregateType: 'Deal', AggregateId: notice.DealId } },
  ]);
});

test("an accrual's new event and those after it are left to their writer, and hold up no notice", async () => {
  const [dealId, accrualId] = [randomUUID(), randomUUID()];
  for (const [version, minutes] of [-5, 0, -5].entries())
    await queueStatus(dealId, accrualId, version + 1, inMinutes(minutes));
  const { notices, sent } = await queueNotices();

  await sweepEvents(system.context, inMinutes(-1));

  expect(await sent()).toHaveLength(notices.length);
  const unsent = await system.sql('SELECT version FROM outbox WHERE published_at IS NULL ORDER BY id');
  expect(unsent).toEqual([{ version: 2 }, { version: 3 }]);
});

test("a deal's writer sends no notice, which could overtake the party's earlier events", async () => {
  const { notices, sent } = await queueNotices();
  const { DealId } = notices[0]!;
  await queueStatus(DealId!, randomUUID(), 1, new Date());

  expect(await publishEventsOf(system.context, [DealId!])).toBe(1);
  expect(await sent()).toEqual([]);
});

test('reconciliation sends the notices that no worker has, and they are pruned only then', async () => {
  const { context } = system;
  const { notices, sent } = await queueNotices();
  await system.sql("UPDATE outbox SET created_at = now() - interval '5 minutes'");
  const prune = () => pruneOutbox(context, inMinutes(1), new AbortController().signal);
  const findingsAfter = async (graceMs: number) =>
    (await reconcile(context, [unsentEventsCheck(context, graceMs)], { actor: OPERATOR, dryRun: false })).findings;

  await prune();
  expect(await findingsAfter(60 * MINUTE_MS)).toEqual([]);
  expect(await findingsAfter(MINUTE_MS)).toMatchObject([{ entityId: context.topics.recoveries, outcome: 'Repaired' }]);
  expect(await sent()).toHaveLength(notices.length);
  await prune();
  expect(await system.sql('SELECT FROM outbox')).toEqual([]);
});
