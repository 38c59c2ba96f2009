import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { readDeals } from '../../src/store/accrual/deals.js';
import { closeDatabase, inTransaction, openDatabase, type Database } from '../../src/store/database.js';
import { errorCodes } from '../../src/telemetry/error-code.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';

let database: TestDatabase;
let db: Database;

beforeEach(async () => {
  database = await createDatabase();
  db = openDatabase({ url: database.url, poolSize: 1 });
});

afterEach(async () => {
  jest.useRealTimers();
  await closeDatabase(db);
  await database.drop();
});

test("a busy connection gets over a change of a column's type within a minute", async () => {
  jest.useFakeTimers({ advanceTimers: true, doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  const read = () => inTransaction(db, (tx) => tx.commissionAccrual.findMany()).catch(errorCodes);
  await read();
  await db.$executeRaw`ALTER TABLE commission_accrual ALTER updated_by TYPE varchar(500)`;

  // The pool would close a connection that rests for ten seconds.
  for (let seconds = 0; seconds < 60; seconds += 10) {
    jest.advanceTimersByTime(5000);
    expect(await read()).toContain('0A000');
    jest.advanceTimersByTime(5000);
    await read();
  }

  expect(await read()).toEqual([]);
});

test('a short list is prepared once for each length, and a long one never', async () => {
  const prepared = async () =>
    (await db.$queryRaw<unknown[]>`SELECT name FROM pg_prepared_statements WHERE statement ~ '[.]"deal"'`).length;
  const ids = (length: number) => Array.from({ length }, () => randomUUID());

  for (const length of [2, 2, 3, 3, 49, 50, 500]) await readDeals(db, ids(length));

  expect(await prepared()).toBe(2);
});

test('a connection that is ended just as a transaction takes it fails that transaction alone', async () => {
  await db.$queryRaw`SELECT 1`;
  const last = db.$queryRaw`SELECT set_config('idle_session_timeout', '1', false) FROM pg_sleep(1)`.then(() => 'done');
  const waiting = delay(200).then(() => inTransaction(db, (tx) => tx.$queryRaw`SELECT 1`).catch(() => 'failed'));
  await delay(400);
  // A busy process reads the statement's result and the server's farewell at once.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);

  expect([await last, await waiting]).toEqual(['done', 'failed']);
  expect(await db.$queryRaw`SELECT 1 AS one`).toEqual([{ one: 1 }]);
});
