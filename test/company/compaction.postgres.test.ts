import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { COMPANY_SUSPENDED } from '../../src/contracts/company/events.js';
import type { RawRecord } from '../../src/contracts/envelope.js';
import { effectiveStatus, isKnown } from '../../src/domain/company/company.js';
import type { Reader } from '../../src/gateways/kafka/reader.js';
import { companiesHandler } from '../../src/ingest/companies/handler.js';
import { decodeRecord } from '../../src/ingest/consumer/arrival.js';
import { handleAgain } from '../../src/ingest/consumer/process-record.js';
import { compareWithReplica } from '../../src/operations/company/restore.js';
import { topicHistories } from '../../src/recovery/replica/history.js';
import { companiesHeardOf, deleteInboxEntries, supersededEntries } from '../../src/store/company/inbox.js';
import { findCompanies, replaceCompanies } from '../../src/store/company/replica.js';
import { snapshotOf } from '../support/companies.js';
import { usePostgres } from '../support/installation.js';

// Compaction drops a company's older records, and keeps its last, whatever that is. The real handler reads each company's
// whole story here, and the rebuild then sees only its end.

const system = usePostgres();

const KINDS = [
  'Active',
  'Active',
  'Archived',
  'suspension',
  'tombstone',
  'faulty',
  'garbage',
  'Broker',
  'blocked',
  'ignored',
];
const step = fc.record({ kind: fc.constantFrom(...KINDS), Version: fc.integer({ min: 1, max: 4 }) });
const stories = fc
  .sample(fc.array(step, { minLength: 2, maxLength: 6, size: 'max' }), { seed: 26, numRuns: 200 })
  .map((steps) => ({ id: randomUUID(), steps }));

function contentOf(id: string, { kind, Version }: { kind: string; Version: number }): [unknown, string?] {
  if (kind === 'tombstone') return [null];
  if (kind === 'garbage') return ['cut sho'];
  if (kind === 'suspension') return [{ CompanyId: id, Version }, COMPANY_SUSPENDED];
  if (kind === 'blocked' || kind === 'ignored') return [{ CompanyId: id, Version }, kind];
  const fields = { faulty: { Slug: 'Bad Slug' }, Broker: { Type: 'Broker' } }[kind] ?? { Status: kind };
  return [snapshotOf(id, { Version, Name: `v${Version}`, ...fields })];
}

let offset = 0;
const records = stories.map(({ id, steps }) =>
  steps.map((one): RawRecord => {
    const [value, type] = contentOf(id, one);
    const headers = Object.entries({ MessageId: randomUUID(), ...(type && { EventType: type }) });
    return {
      ...{ topic: 'companies', partition: 0, offset: String(offset++), timestamp: 0, key: Buffer.from(id) },
      value: value === null ? null : Buffer.from(JSON.stringify(value)),
      headers: headers.map(([name, text]) => ({ name, value: Buffer.from(text) })),
    };
  }),
);
const ids = stories.map(({ id }) => id);

async function consume(record: RawRecord) {
  const handler = companiesHandler(system.context, 'group', ['ignored']);
  const arrival = decodeRecord(handler, record);
  const handled = await handleAgain(handler, arrival, new AbortController().signal);
  if ('rejection' in handled)
    await handler.onDeadLetter!({ aggregateId: arrival.aggregateId, ...handled.rejection }, record);
}

/** As the consumer does: several companies at once, and each one's records in order. */
async function consumeAll() {
  await pLimit(8).map(records, async (story) => {
    for (const record of story) await consume(record);
  });
}

/** What a rebuild would change, if the topic held each company's last records only. */
async function drifts(last: number) {
  const { db } = system.context;
  const kept = records.flatMap((all) => all.slice(-last));
  const reader = { pages: () => [{ records: kept }] } as unknown as Reader;
  const ranges = [{ partition: 0, start: 0n, end: BigInt(offset) }];
  const found = [];
  for await (const histories of topicHistories({ db, reader, topic: 'companies', ranges }))
    found.push(...(await compareWithReplica(db, histories)).drifts);
  return found;
}

const storyOf = (id: string) => JSON.stringify(stories.find((story) => story.id === id)!.steps.map(Object.values));

/** As a recipient: one that the topic has never named is taken for a person. */
async function payable() {
  const { db } = system.context;
  const heardOf = await companiesHeardOf(db, ids);
  const active = (await findCompanies(db, ids)).filter((row) => isKnown(row) && effectiveStatus(row) === 'Active');
  return ids.filter((id) => !heardOf.has(id) || active.some((row) => row.id === id));
}

beforeAll(consumeAll);

test.each([6, 3, 2, 1])(
  'a rebuild from the last %i records of each company leaves a sound replica alone',
  async (last) => {
    expect((await drifts(last)).map(({ id, problem }) => `${storyOf(id)}: ${problem}`)).toEqual([]);
  },
);

test('from the last record alone, and with the inbox pruned, it makes no lost company more payable', async () => {
  const { db } = system.context;
  const kept = new Set(records.map((all) => BigInt(all.at(-1)!.offset)));
  const old = await supersededEntries(db, new Date(Date.now() + 60_000), 0n, 10_000);
  await deleteInboxEntries(
    db,
    old.filter((entry) => !kept.has(entry.offset)).map(({ id }) => id),
  );
  expect((await drifts(1)).map(({ id, problem }) => `${storyOf(id)}: ${problem}`)).toEqual([]);
  const before = await payable();

  await system.sql('DELETE FROM company_replica');
  await replaceCompanies(db, await drifts(1));

  const after = await payable();
  expect(after.filter((id) => !before.includes(id)).map(storyOf)).toEqual([]);
  expect(after.length).toBeGreaterThan(5);
});

test('a rebuild ahead of the consumer makes no company more payable than the consumer alone does', async () => {
  const { db } = system.context;
  await system.sql('TRUNCATE company_replica, company_inbox CASCADE');
  await consumeAll();
  const alone = await payable();
  await system.sql('TRUNCATE company_replica, company_inbox CASCADE');

  await replaceCompanies(db, await drifts(6));
  await consumeAll();

  expect((await payable()).filter((id) => !alone.includes(id)).map(storyOf)).toEqual([]);
});
