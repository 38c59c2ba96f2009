import { expect, test } from '@jest/globals';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { randomUUID } from 'node:crypto';
import { WORKFLOWS } from '../../src/app/workers.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { planWorkflowId } from '../../src/gateways/temporal/repayment-plan.js';
import { showPayoutOrder } from '../../src/operations/accrual/order-views.js';
import { checkPlan, showPlan } from '../../src/operations/ledger/plans.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { eventually } from '../support/eventually.js';
import { servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';
import { booksOf } from './books.js';

Runtime.install({ logger: new DefaultLogger('ERROR'), telemetryOptions: { logging: { filter: 'OFF' } } });

const system = useSystem({ serve: false, variables: { REWARDS_SWEEP_MS: '200' } });

async function planned(books: ReturnType<typeof booksOf>, ...days: string[]) {
  const party = randomUUID();
  const { debtId, dealId } = await books.owes(party, String(100 * days.length));
  const instalments = days.map((dueOn) => ({ dueOn, amount: '100' }));
  const planId = await books.run((work) => agreePlan(work, debtId, { instalments }));
  const workflow = () => system.context.temporal.client.workflow.getHandle(planWorkflowId(planId));
  return { party, debtId, dealId, planId, workflow };
}

test('a plan sleeps to the end of each day in the books, and reports only what is unpaid then', async () => {
  const books = booksOf(system);
  books.clock.now = new Date('2026-03-01T12:00:00+03:00');
  const { party, planId, dealId, workflow } = await planned(books, '2026-03-10', '2026-04-10', '2026-05-10');
  const payments: Record<string, string> = { '2026-03-10': '100', '2026-04-10': '60', '2026-05-10': '140' };
  const woken: string[] = [];

  // The real workflow and operation, with a short day: each sleep takes a moment, and moves the books' clock in full.
  async function checkInShortDays(id: string) {
    woken.push(books.clock.now!.toISOString());
    const { missed, next } = await books.run((work) => checkPlan(work, id));
    if (!next) return { missed, next };
    books.clock.now = new Date(books.clock.now!.getTime() + next.endsInMs);
    await books.pay(party, payments[next.dueOn]!, { paidOn: next.dueOn });
    return { missed, next: { ...next, endsInMs: 20 } };
  }
  const connection = await NativeConnection.connect({ address: servers.temporalAddress });
  const taskQueue = system.context.temporal.taskQueues.worker;
  const activities = { checkPlan: checkInShortDays, loadTasks: () => Promise.resolve({ tasks: [], signals: [] }) };
  const worker = await Worker.create({ connection, taskQueue, workflowBundle: WORKFLOWS, activities });
  const result = await worker.runUntil(workflow().result()).finally(() => connection.close());

  expect(result).toEqual({ missed: 1 });
  expect(woken.slice(1)).toEqual(['2026-03-10T21:00:00.000Z', '2026-04-10T21:00:00.000Z', '2026-05-10T21:00:00.000Z']);
  expect(await showPlan(system.context.db, planId, '2026-05-11')).toMatchObject({
    status: 'Completed',
    instalments: [{ missed: false }, { missed: true }, { missed: false }],
  });
  expect((await system.story(dealId)).audit.filter(({ action }) => action === 'instalment-missed')).toMatchObject([
    { amount: '40.00', companyId: party },
  ]);
});

test('netting takes only what is due while a plan is kept, and all once it is behind', async () => {
  const books = booksOf(system);
  books.clock.now = new Date('2026-03-01T12:00:00+03:00');
  const { party } = await planned(books, '2026-03-10', '2026-04-10');
  const { orderId } = await books.order([party, '500']);
  const withheld = [];
  for (const day of ['09', '10', '11']) {
    books.clock.now = new Date(`2026-03-${day}T00:30:00+03:00`);
    await books.net(orderId);
    withheld.push((await showPayoutOrder(system.context.db, orderId)).items[0]!.withheld);
  }
  expect(withheld).toEqual(['0.00', '100.00', '200.00']);
});

test('a plan frees earlier netting, outlasts the reversal of an earlier payment, and ends with its correction', async () => {
  const books = booksOf(system);
  const [party, today] = [randomUUID(), todayIn(system.context)];
  const { debtId, correctionId } = await books.owes(party, '100');
  const paymentId = await books.pay(party, '30');
  const { orderId } = await books.order([party, '500']);
  await books.net(orderId);
  const instalments = [{ dueOn: addDays(today, 30), amount: '70' }];
  const planId = await books.run((work) => agreePlan(work, debtId, { instalments }));
  expect((await showPayoutOrder(system.context.db, orderId)).items[0]!.withheld).toBe('0.00');

  await books.approve(await books.proposeReversal('payment', paymentId));
  expect(await showPlan(system.context.db, planId, today)).toMatchObject({ status: 'Kept', due: '0.00' });
  await books.approve(await books.proposeReversal('adjustment', correctionId));
  expect((await showPlan(system.context.db, planId, today)).status).toBe('Ended');
});

test('the service publishes a missed instalment once, and revives a plan that was terminated', async () => {
  const books = booksOf(system);
  const today = todayIn(system.context);
  books.clock.now = new Date(addDays(today, -5));
  const [missedOn, nextOn] = [addDays(today, -2), addDays(today, 30)];
  const { party, planId, workflow } = await planned(books, missedOn, nextOn);
  const announced = async () =>
    (await system.read('recoveries')).map((record) => record.json()).filter(({ PlanId }) => PlanId === planId);
  const sleeps = () =>
    eventually(async () => {
      expect((await workflow().describe()).status.name).toBe('RUNNING');
      expect((await workflow().fetchHistory()).events!.at(-1)!.timerStartedEventAttributes).toBeTruthy();
    });

  await system.serve({}, ['--role', 'worker']);
  await sleeps();
  await workflow().terminate();
  await sleeps();

  await eventually(async () =>
    expect(await announced()).toMatchObject([
      { EventType: 'pin.rewards.plan-agreed', Amount: '200.00', Debt: { DueOn: missedOn, Outstanding: '200.00' } },
      { EventType: 'pin.rewards.instalment-missed', PartyId: party, DueOn: missedOn, Amount: '100.00' },
    ]),
  );
  expect(await showPlan(system.context.db, planId, today)).toMatchObject({ status: 'Behind', due: '100.00' });
});
