import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { withContext } from '../../src/app/context.js';
import { createPrerequisites } from '../../src/app/prerequisites.js';
import { importFile } from '../../src/operations/accrual/import/import-file.js';
import { bookPayment } from '../../src/operations/ledger/by-hand.js';
import { closeMonth } from '../../src/operations/ledger/periods.js';
import { perform, type Work } from '../../src/operations/work.js';
import { apiClient } from '../support/api.js';
import { commission, deal } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { createSystem, OPERATOR, type System } from '../support/system.js';
import { booksOf } from './books.js';

const [MOSCOW, VLADIVOSTOK] = ['Europe/Moscow', 'Asia/Vladivostok'];
const KEPT_IN_MOSCOW =
  'The books are kept in Europe/Moscow, but REWARDS_TIME_ZONE is Asia/Vladivostok. Set REWARDS_TIME_ZONE=Europe/Moscow, and start again.';

let system: System;

beforeEach(async () => {
  system = await createSystem();
});
afterEach(() => system.close());

/** What `rewards migrate` objects to. */
async function migrate(timeZone: string) {
  const environment = { ...system.environment, REWARDS_TIME_ZONE: timeZone };
  const results = await withContext(environment, (context) => createPrerequisites(context, environment));
  return results.flatMap(({ problem }) => problem ?? []);
}

const performIn = (timeZone: string, operation: (work: Work) => Promise<unknown>) =>
  perform({ ...system.context, timeZone }, { actor: OPERATOR }, operation);
const pay = (work: Work) =>
  bookPayment(work, { payerId: randomUUID(), amount: '1.00', currency: 'RUB', reference: '41', paidOn: '2026-03-01' });
const stored = async () => (await system.sql('SELECT time_zone FROM books')).map((row) => row.time_zone);

test('once there is an entry, `migrate` and `serve` refuse another zone', async () => {
  await performIn(MOSCOW, pay);

  expect(await migrate(VLADIVOSTOK)).toEqual([KEPT_IN_MOSCOW]);
  expect(await system.rewards(['serve'], { REWARDS_TIME_ZONE: VLADIVOSTOK })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(KEPT_IN_MOSCOW),
  });
  expect(await migrate(MOSCOW)).toEqual([]);
  expect(await stored()).toEqual([MOSCOW]);
});

test('another name of the zone is the same zone, and another zone with its offset is not', async () => {
  await migrate('Asia/Kolkata');
  await performIn('Asia/Calcutta', pay);

  expect([await migrate('Asia/Calcutta'), await migrate('asia/kolkata')]).toEqual([[], []]);
  expect(await migrate('Asia/Colombo')).toEqual([expect.stringContaining('kept in Asia/Kolkata')]);
});

test('without entries the zone can change, and what still runs with the other dates nothing', async () => {
  const { url } = await system.serve({ REWARDS_TIME_ZONE: VLADIVOSTOK }, ['--role', 'api']);
  expect(await stored()).toEqual([VLADIVOSTOK]);

  expect(await migrate(MOSCOW)).toEqual([]);

  expect(await apiClient(url).send('GET', '/readyz')).toMatchObject({
    status: 503,
    body: { causes: { postgresql: 'REWARDS_OTHER_TIME_ZONE' } },
  });
  const file = await system.file(JSON.stringify(deal({ commission: commission() })));
  await expect(performIn(VLADIVOSTOK, pay)).rejects.toThrow(KEPT_IN_MOSCOW);
  await expect(performIn(VLADIVOSTOK, (work) => closeMonth(work, '2026-03'))).rejects.toThrow(KEPT_IN_MOSCOW);
  await expect(importFile({ ...system.context, timeZone: VLADIVOSTOK }, OPERATOR, file)).rejects.toThrow(
    KEPT_IN_MOSCOW,
  );
  expect(await system.sql('SELECT FROM ledger_entry')).toEqual([]);
});

test('a change of zone waits for a first entry that is being posted, and is then refused', async () => {
  let migration: Promise<string[]> | undefined;
  await performIn(MOSCOW, async (work) => {
    await pay(work);
    migration = migrate(VLADIVOSTOK);
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
    await eventually(async () => expect(await system.sql(waiting)).toHaveLength(1));
  });

  expect(await migration).toEqual([KEPT_IN_MOSCOW]);
});

test('books with entries and no stored zone take only one that is set, and that the entries do not contradict', async () => {
  const books = booksOf(system);
  books.clock.now = new Date('2026-03-31T20:00:00Z');
  await books.owes(randomUUID(), '100.00');
  await system.sql('DELETE FROM books');

  expect(await migrate(VLADIVOSTOK)).toEqual([
    'The books were not kept in Asia/Vladivostok: a debt raised at 2026-03-31T20:00:00.000Z is dated 2026-03-31, not 2026-04-01. Set REWARDS_TIME_ZONE to the zone that the service ran with, and start again.',
  ]);
  expect(await migrate('')).toEqual([expect.stringContaining('not stored yet. Set REWARDS_TIME_ZONE')]);
  await expect(performIn(MOSCOW, pay)).rejects.toThrow('not stored yet');
  expect(await stored()).toEqual([]);

  expect(await migrate(MOSCOW)).toEqual([]);
  expect(await migrate(VLADIVOSTOK)).toEqual([KEPT_IN_MOSCOW]);
  expect(await migrate('')).toEqual([]);
});
