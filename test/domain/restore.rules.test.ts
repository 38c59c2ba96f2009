import { expect, test } from '@jest/globals';
import { RESTORE_STAGES, rewoundOffset, waitsFor } from '../../src/domain/restore.js';

test('a consumer waits for the command, and one that relies on payouts also for a person', () => {
  const stagesOf = (reliesOnPayouts: boolean) =>
    RESTORE_STAGES.filter((stage) => waitsFor({ stage }, { name: 'any', reliesOnPayouts }));
  expect(stagesOf(false)).toEqual(['Noticed']);
  expect(stagesOf(true)).toEqual(['Noticed', 'Prepared']);
  expect(waitsFor(null, { name: 'any', reliesOnPayouts: true })).toBe(false);
});

test.each([
  ['from where the database stood', 40n, 100n, 40n],
  ['from its start, if the database knows nothing of it', null, 100n, 0n],
  ["from the group's offset, if that is the earlier", 100n, 40n, 40n],
])('a partition is read again %s', (_name, handled, committed, expected) => {
  expect(rewoundOffset(handled, committed)).toBe(expected);
});
