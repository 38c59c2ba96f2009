import { describe, expect, test } from '@jest/globals';
import { whyOtherMode } from '../../src/domain/shadow/mode.js';
import { obstaclesToCutOver, type ShadowStanding } from '../../src/domain/shadow/obstacles.js';
import { decodeOldStatus } from '../../src/ingest/shadow/old-status.js';

describe('the stored mode', () => {
  test('admits the first process, and any with the same setting', () => {
    expect(whyOtherMode(null, 'shadow')).toBeNull();
    expect(whyOtherMode({ mode: 'live', cutOverAt: new Date() }, 'live')).toBeNull();
  });

  test.each([
    ['shadow', null, 'live', 'Set REWARDS_MODE=shadow'],
    ['live', null, 'shadow', 'needs a new database'],
    ['live', new Date(0), 'shadow', 'cut over at 1970-01-01T00:00:00.000Z'],
  ] as const)('%s, cut over at %s, refuses %s', (mode, cutOverAt, setting, advice) => {
    expect(whyOtherMode({ mode, cutOverAt }, setting)?.message).toContain(advice);
  });
});

describe('cutting over', () => {
  const consumer = { name: 'deals', isFresh: true, openDeadLetters: 0, unacknowledgedGaps: 0 };
  const agreed = { cause: 'both-cancelled', accruals: 5, unexplained: 0 } as const;
  const obstacles = (standing: Partial<ShadowStanding>) =>
    obstaclesToCutOver({
      causes: [agreed],
      consumers: [consumer],
      oldGroup: 'old',
      hasOldConsumerRead: true,
      isRestoreOpen: false,
      ...standing,
    }).map(String);

  test('is safe with explained differences, and with cancellations that the old consumer has not read', () => {
    const explained = { cause: 'old-silent', accruals: 2, unexplained: 0 } as const;
    expect(obstacles({ causes: [agreed, explained, { ...explained, cause: 'unread-by-old' }] })).toEqual([]);
  });

  test.each<[string, Partial<ShadowStanding>]>([
    ['explained 1 difference.', { causes: [agreed, { cause: 'no-message', accruals: 2, unexplained: 1 }] }],
    ['awaited for 2 accruals', { causes: [agreed, { cause: 'awaiting-old', accruals: 2, unexplained: 0 }] }],
    ['has shown nothing', { causes: [{ ...agreed, cause: 'neither-cancelled' }] }],
    ['KAFKA_OLD_DEALS_GROUP', { hasOldConsumerRead: false }],
    ['restore', { isRestoreOpen: true }],
    ['has not caught up', { consumers: [{ ...consumer, isFresh: false }] }],
    ['1 open dead letter.', { consumers: [{ ...consumer, openDeadLetters: 1 }] }],
    ['2 unacknowledged gaps', { consumers: [{ ...consumer, unacknowledgedGaps: 2 }] }],
  ])('is not safe, and says "%s"', (words, standing) => {
    expect(obstacles(standing)).toEqual([expect.stringContaining(words)]);
  });
});

describe("the old consumer's event", () => {
  const id = '181c0000-6393-3630-36a4-08daf4e7c6da';
  const decode = (value: string, key: string | null = id.toUpperCase()) =>
    decodeOldStatus(
      {
        topic: 't',
        partition: 0,
        offset: '0',
        timestamp: 1,
        headers: [],
        key: key === null ? null : Buffer.from(key),
        value: Buffer.from(value),
      },
      'commission',
    );

  test('may name its accrual by the key alone, in any letter case, with an amount that no double holds', () => {
    expect(decode('{"toStatus":"cancelled","commissionAmount":99999999999999.99,"version":4}')).toMatchObject({
      body: { accrualId: id, dealId: null, amount: '99999999999999.99', currency: null, version: 4 },
    });
  });

  test('is skipped unless it cancels, whatever else is wrong with it', () => {
    expect(decode('{"ToStatus":"Paid","Version":"x"}', null)).toEqual({ skipped: 'skipped-other-status' });
  });

  test.each([
    ['{"ToStatus":4}', id, 'ToStatus must be a name'],
    ['{"ToStatus":"Cancelled"}', null, 'AccrualId is missing'],
    ['{"ToStatus":"Cancelled","CommissionAmount":"1,5"}', id, 'CommissionAmount must be a decimal'],
    ['nonsense', id, 'not JSON'],
  ])('%s is rejected with its cause', (value, key, reason) => {
    expect(decode(value, key)).toMatchObject({ rejection: { reason: expect.stringContaining(reason) } });
  });
});
