import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import type { Cancellation } from '../../src/contracts/cancellation/workflow.js';
import { commitCancellation } from '../../src/operations/cancellation/commit.js';
import { commitNewDeal } from '../../src/operations/cancellation/new-deal.js';
import { lockDeal } from '../../src/store/accrual/deals.js';
import { commission, deal } from '../support/deals.js';
import { usePostgres } from '../support/installation.js';

const system = usePostgres();

const cause = { tenantId: randomUUID(), cancelledAt: '2026-03-01T07:00:00.123Z', correlationId: "it's-1" };
const runOf = (dealId: string = randomUUID(), id: string = randomUUID()): Cancellation => ({
  dealId,
  trigger: { kind: 'message', id, ...cause },
});

/** Every column, without what differs between any two runs. */
async function rowsOf({ dealId, trigger }: Cancellation) {
  const tables = ['inbox', 'cancellation_marker', 'audit_log'];
  const rows = await Promise.all(
    tables.map((table) => system.sql(`SELECT * FROM ${table} WHERE deal_id = $1`, [dealId])),
  );
  const [first] = rows[0]!;
  return JSON.stringify(rows, (name, value) => (name === 'id' ? undefined : value))
    .replaceAll(dealId, 'DEAL')
    .replaceAll(trigger.id, 'MESSAGE')
    .replaceAll(first?.handled_at.toISOString(), 'NOW');
}

test('a deal that was never heard of gets the same rows as a known one with no accruals', async () => {
  const [unknown, known] = [runOf(), runOf()];
  await system.perform(({ tx }) => lockDeal(tx, known.dealId));

  expect(await commitNewDeal(system.context, known)).toBeNull();
  const commit = await commitCancellation(system.context, known, {});

  expect(commit).toMatchObject({ outcomes: await commitNewDeal(system.context, unknown) });
  expect(await rowsOf(unknown)).toBe(await rowsOf(known));
  expect(await rowsOf(unknown)).toContain('deal-put-on-hold');
});

test('committing it again answers the same, and writes nothing more', async () => {
  const run = runOf();
  const commit = await commitCancellation(system.context, run, {});
  const rows = await rowsOf(run);

  expect(await commitCancellation(system.context, run, {})).toEqual(commit);
  expect(await rowsOf(run)).toBe(rows);
});

test("another deal's MessageId puts no hold on it", async () => {
  const first = runOf();
  const second = runOf(randomUUID(), first.trigger.id);
  await commitCancellation(system.context, first, {});

  expect(await commitCancellation(system.context, second, {})).toMatchObject({ code: 'REWARDS_DEAL_EVENT_INVALID' });
  expect(await rowsOf(second)).toBe('[[],[],[]]');
});

test('an accrual that appeared since the look-up is a conflict', async () => {
  const given = deal({ commission: commission('Confirmed', { developerCompanyId: cause.tenantId }) });
  const run = runOf(given.dealId);
  await system.load(given);

  expect(await commitCancellation(system.context, run, {})).toEqual({ kind: 'conflict' });
  expect((await system.story(given.dealId)).cancellations).toEqual([]);
});
