import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { importLine } from '../../src/contracts/accrual/import-line.js';
import type { Refusal } from '../../src/domain/refusal.js';
import { entryOf } from '../../src/operations/accrual/import/entry.js';
import { load, lockAndJudge } from '../../src/operations/accrual/import/load.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { addToReceipt, releaseFromReceipt } from '../../src/operations/accrual/receipt.js';
import { assess } from '../../src/operations/cancellation/assess.js';
import { commitCancellation } from '../../src/operations/cancellation/commit.js';
import { commitNewDeal } from '../../src/operations/cancellation/new-deal.js';
import type { Work } from '../../src/operations/work.js';
import type { Database } from '../../src/store/database.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const system = useSystem();

const intoOrder = (id: string) => (work: Work) =>
  addToPayoutOrder(work, { id, orderId: randomUUID(), overrideReason: 'No companies are loaded' });

/** Runs a real operation, and keeps its transaction open until it is told to commit. */
function holdOpen(operation: (work: Work) => Promise<unknown>) {
  return new Promise<{ commit: () => Promise<void> }>((held, failed) => {
    const done: Promise<void> = system.perform(async (work) => {
      await operation(work);
      await new Promise<void>((proceed) => held({ commit: () => (proceed(), done) }));
    });
    done.catch(failed);
  });
}

const waitersOnLocks = (count: number) =>
  eventually(async () => {
    const waiting = await system.sql(
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
    );
    expect(waiting.length).toBeGreaterThanOrEqual(count);
  });

describe('a cancellation that races another writer', () => {
  test('reads again, and finds the line in its payout order', async () => {
    const given = deal({ commission: commission(), referral: referral() });
    await system.load(given);
    const writer = await holdOpen(intoOrder(given.commission.lines[0]!.id));
    await system.sendCancellation(given.dealId);
    await waitersOnLocks(1);
    await writer.commit();
    await system.acknowledged();

    expect(await system.story(given.dealId)).toMatchObject({
      commission: { status: 'Confirmed' },
      messages: [{ commission: 'cancel-forbidden-in-payout', referral: 'referral-accrual-cancelled' }],
    });
  });

  test('notices an accrual that appears where there was none', async () => {
    const given = deal({ commission: commission() });
    const entry = { ...entryOf(importLine.parse(given)), source: 'a file', offset: null };
    const writer = await holdOpen(async (work) => load(work, (await lockAndJudge(work, [entry]))[0]!.accruals));
    await system.sendCancellation(given.dealId);
    await waitersOnLocks(1);
    await writer.commit();
    await system.acknowledged();

    expect((await system.story(given.dealId)).messages).toMatchObject([{ commission: 'accrual-cancelled' }]);
  });

  /** Another writer commits between each of the first `conflicts` assessments and its commit. */
  async function cancelThrough(conflicts: number) {
    const given = deal({ commission: commission() });
    const { id } = given.commission;
    const writeNumber = (count: number) => (work: Work) =>
      count % 2 === 1 ? addToReceipt(work, { id, receiptId: randomUUID() }) : releaseFromReceipt(work, id);
    await system.load(given);
    let writer = await holdOpen(writeNumber(1));
    const messageId = await system.sendCancellation(given.dealId);
    for (let count = 2; count <= conflicts; count++) {
      await waitersOnLocks(1);
      const next = holdOpen(writeNumber(count));
      await waitersOnLocks(2);
      await writer.commit();
      writer = await next;
    }
    await waitersOnLocks(1);
    await writer.commit();
    await system.acknowledged();
    const deadLetters = (await system.read('dealsDlq')).filter(({ headers }) => headers.MessageId === messageId);
    return { story: await system.story(given.dealId), deadLetters };
  }

  test('still goes through on its third retry', async () => {
    const { story, deadLetters } = await cancelThrough(3);
    expect(story.messages).toMatchObject([{ commission: 'cancel-forbidden-in-receipt' }]);
    expect(deadLetters).toEqual([]);
  });

  test('is dead-lettered when the third retry conflicts too, having written nothing', async () => {
    const { story, deadLetters } = await cancelThrough(4);
    expect(story).toMatchObject({ commission: { status: 'Confirmed' }, cancellations: [], messages: [], tasks: [] });
    expect(deadLetters).toMatchObject([{ headers: { 'x-dlq-error-code': 'REWARDS_CONCURRENCY_CONFLICT' } }]);
  });

  test('never ends with a cancelled accrual in a live order', async () => {
    const deals = Array.from({ length: 30 }, () => deal({ commission: commission() }));
    await system.load(...deals);
    const ordered: boolean[] = [];
    for (const [index, given] of deals.entries()) {
      await system.sendCancellation(given.dealId);
      // The writer comes a little later each time, so it lands before, inside and after the cancellation.
      await sleep(index * 3);
      const refusal = await system.perform(intoOrder(given.commission.lines[0]!.id)).catch((error: unknown) => error);
      if (refusal) expect((refusal as Refusal).code).toBe('REWARDS_DEAL_ON_HOLD');
      ordered.push(!refusal);
    }
    await system.acknowledged();

    for (const [index, { dealId }] of deals.entries()) {
      expect(await system.story(dealId)).toMatchObject(
        ordered[index]
          ? { commission: { status: 'Confirmed' }, tasks: [{ reason: 'cancel-forbidden-in-payout' }] }
          : { commission: { status: 'Cancelled', lines: [{ payoutOrderItemId: null }] }, tasks: [] },
      );
    }
  });
});

describe('the commit', () => {
  const runOf = (dealId: string, id: string) => ({
    dealId,
    trigger: { kind: 'message', id, tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const,
  });

  test('gives the stored outcomes when its activity runs again', async () => {
    const given = deal({ commission: commission() });
    await system.load(given);
    const run = runOf(given.dealId, randomUUID());
    const assessed = { commission: await assess(system.context, run, 'commission') };

    const commits = await Promise.all([1, 2, 3].map(() => commitCancellation(system.context, run, assessed)));

    const expected = {
      kind: 'committed',
      outcomes: { commission: 'accrual-cancelled', referral: 'skipped-no-referral' },
      tasksChanged: false,
    };
    expect(commits).toEqual([expected, expected, expected]);
    expect(await system.sql('SELECT version FROM outbox WHERE deal_id = $1', [given.dealId])).toEqual([{ version: 4 }]);
  });

  test('of a deal that was never heard of is stored once, however many attempts run at once', async () => {
    const run = runOf(randomUUID(), randomUUID());

    const commits = await Promise.all([1, 2, 3].map(() => commitCancellation(system.context, run, {})));

    const outcomes = { commission: 'skipped-no-accrual', referral: 'skipped-no-referral' };
    expect(commits).toEqual(Array(3).fill({ kind: 'committed', outcomes, tasksChanged: false }));
    expect(await system.story(run.dealId)).toMatchObject({ cancellations: [{}], messages: [{}], audit: [{}] });
  });

  test('of a deal that was never heard of makes an import wait, whose accrual is then cancelled as late', async () => {
    const given = deal({ commission: commission() });
    const run = runOf(given.dealId, randomUUID());
    const cancelling = await holdOpen(({ tx }) => commitNewDeal({ ...system.context, db: tx as Database }, run));
    const importing = system.load(given);
    await waitersOnLocks(1);
    await cancelling.commit();

    expect(await importing).toMatchObject({ lateDeals: 1 });
    await eventually(async () => expect((await system.story(given.dealId)).commission?.status).toBe('Cancelled'));
  });

  test('lets only one of two deals have a MessageId', async () => {
    const messageId = randomUUID();
    const dealIds = [randomUUID(), randomUUID()];
    const commits = await Promise.all(
      dealIds.map((dealId) => commitCancellation(system.context, runOf(dealId, messageId), {})),
    );

    expect(commits.map(({ kind }) => kind).sort()).toEqual(['committed', 'rejected']);
    expect(commits).toContainEqual(expect.objectContaining({ code: 'REWARDS_DEAL_EVENT_INVALID' }));
    expect(await system.sql('SELECT FROM cancellation_marker WHERE deal_id = ANY($1)', [dealIds])).toHaveLength(1);
  });
});

describe("an accrual that is imported after its deal's cancellation", () => {
  async function importLate<Given extends { dealId: string }>(given: Given) {
    await system.cancel(given.dealId);
    expect(await system.load(given)).toMatchObject({ lateDeals: 1 });
    return eventually(async () => {
      const story = await system.story(given.dealId);
      expect(story.reruns).toHaveLength(1);
      return story;
    });
  }

  test("is cancelled as of the deal's cancellation, and its event goes out", async () => {
    const given = deal({ commission: commission(), referral: referral() });
    const cancelled = { status: 'Cancelled', cancelledAt: CANCELLED_AT };
    expect(await importLate(given)).toMatchObject({
      commission: cancelled,
      referral: cancelled,
      reruns: [{ trigger: 'late-accrual' }],
    });
    await eventually(async () =>
      expect((await system.read('commissionStatus')).map(({ key }) => key)).toContain(given.commission.id),
    );
  });

  test('meets the same guards', async () => {
    expect(await importLate(deal({ commission: commission('Paid'), referral: referral() }))).toMatchObject({
      commission: { status: 'Paid' },
      referral: { status: 'Cancelled' },
      tasks: [{ branch: 'commission', reason: 'cancel-forbidden-paid', status: 'Open' }],
    });
  });

  test("of another developer opens a task and stays on hold, until that developer's own cancellation comes", async () => {
    const given = deal({ commission: commission('Confirmed', { developerCompanyId: randomUUID() }) });
    expect(await importLate(given)).toMatchObject({
      commission: { status: 'Confirmed' },
      tasks: [{ reason: 'tenant-mismatch', status: 'Open' }],
    });
    await expect(system.perform(intoOrder(given.commission.lines[0]!.id))).rejects.toMatchObject({
      code: 'REWARDS_DEAL_ON_HOLD',
    });

    await system.cancel(given.dealId, { TenantId: given.commission.developerCompanyId });

    expect(await system.story(given.dealId)).toMatchObject({
      commission: { status: 'Cancelled' },
      tasks: [{ status: 'Resolved' }],
    });
  });
});
