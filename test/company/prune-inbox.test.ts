import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { pruneCompanyInbox } from '../../src/recovery/replica/prune-inbox.js';
import { consumedOf } from '../../src/store/company/inbox.js';
import { snapshotOf } from '../support/companies.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const system = useSystem();

const settled = () => system.acknowledged('companies', 'pin-rewards-identity-companies');
const upsert = (id: string, Version: number, fields = {}, headers = {}) =>
  system.send('companies', id, snapshotOf(id, { Version, ...fields }), headers);
const prune = () => pruneCompanyInbox(system.context, new Date(Date.now() + 60_000), new AbortController().signal);

/** Null stands for a tombstone. */
async function versionsOf(id: string) {
  const entries = await system.sql('SELECT version::int FROM company_inbox WHERE company_id = $1 ORDER BY id', [id]);
  return entries.map(({ version }) => version);
}

async function dropAllRecords() {
  const topic = system.context.topics.companies;
  await settled();
  await withAdmin(system.context.kafka, async (admin) =>
    admin.deleteTopicRecords({ topic, partitions: await admin.fetchTopicOffsets(topic) }),
  );
}

test('an entry stays while the topic holds its message, also as a repeat, and so does the last before a tombstone', async () => {
  const id = randomUUID();
  const MessageId = await upsert(id, 1);
  await upsert(id, 2);
  await upsert(id, 3);
  await system.send('companies', id, null);
  await settled();
  await prune();
  expect(await versionsOf(id)).toEqual([1, 2, 3, null]);

  await dropAllRecords();
  await upsert(id, 1, {}, { MessageId });
  await settled();
  await prune();
  expect(await versionsOf(id)).toEqual([1, 3, null]);
});

test("a company's last event stays, and so does a rejection that nothing has made good", async () => {
  const ids = [randomUUID(), randomUUID(), randomUUID()] as const;
  const [updated, awaited, madeGood] = ids;
  for (const version of [1, 2, 3]) await upsert(updated, version);
  for (const id of [awaited, madeGood]) await upsert(id, 5, { Slug: 'Bad Slug' });
  await upsert(awaited, 1);
  await upsert(madeGood, 6);
  await dropAllRecords();
  const { db } = system.context;
  const known = () => consumedOf(db, ids);
  const before = await known();

  await prune();

  expect(await Promise.all(ids.map(versionsOf))).toEqual([[3], [5, 1], [6]]);
  expect(await known()).toEqual(before);
});

test('the worker prunes the entries that are older than the setting says', async () => {
  const id = randomUUID();
  for (const version of [1, 2, 3]) await upsert(id, version);
  await dropAllRecords();
  await system.sql(
    "UPDATE company_inbox SET handled_at = now() - interval '1 day' * (10 - 2 * version) WHERE company_id = $1",
    [id],
  );
  await system.serve({ REWARDS_COMPANY_INBOX_RETENTION_DAYS: '7' }, ['--role', 'worker']);
  await eventually(async () => expect(await versionsOf(id)).toEqual([2, 3]));
});
