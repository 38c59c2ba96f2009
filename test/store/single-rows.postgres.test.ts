import { expect, test } from '@jest/globals';
import { storedTimeZone } from '../../src/store/ledger/time-zone.js';
import { findOpenRestore } from '../../src/store/restore/restores.js';
import { storedMode } from '../../src/store/shadow/mode.js';
import { usePostgres } from '../support/installation.js';

const system = usePostgres();

// Prisma merges calls of `findUnique` that are made together into one with `in`, which it then refuses for a boolean.
test.each([storedMode, findOpenRestore, storedTimeZone])('%p answers two callers at once', async (read) => {
  const { db } = system.context;
  const alone = await read(db);
  expect(await Promise.all([read(db), read(db)])).toEqual([alone, alone]);
});
