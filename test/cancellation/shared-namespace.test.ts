import { randomUUID } from 'node:crypto';
import { expect, jest, test } from '@jest/globals';
import { claimTaskQueues } from '../../src/app/own-task-queues.js';
import { compensationWorkflowId } from '../../src/contracts/index.js';
import { isBeingRouted, startRouting } from '../../src/deposit/gateways/routing-workflow.js';
import { startOrJoinRun } from '../../src/gateways/temporal/cancellation.js';
import { temporalOn, type Temporal } from '../../src/gateways/temporal/client.js';
import { ensureCompensation, signalTasksChanged } from '../../src/gateways/temporal/compensation.js';
import { isWorkflowRunning } from '../../src/gateways/temporal/own-workflows.js';
import { ensurePlanWorkflow, planWorkflowId } from '../../src/gateways/temporal/repayment-plan.js';
import { cancellationRunner } from '../../src/operations/cancellation/run.js';
import { settle } from '../compensation/cases.js';
import { CANCELLED_AT, commission, deal, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { createInstallation } from '../support/installation.js';
import { useSystem } from '../support/system.js';

const system = useSystem();
/** Nothing serves its task queues, so its workflows stay open. */
const another = (): Temporal => {
  const { connection, options } = system.context.temporal.client;
  return temporalOn(connection, options.namespace, `other-${randomUUID()}`);
};
const workflow = (id: string) => system.context.temporal.client.workflow.getHandle(id);

async function cancellationOfNewDeal() {
  const given = deal({ commission: commission() });
  await system.load(given);
  const trigger = { kind: 'message', id: randomUUID(), tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const;
  return { dealId: given.dealId, trigger };
}

test("another installation's run of the same message is waited for, and its end is not taken for ours", async () => {
  const cancellation = await cancellationOfNewDeal();
  await startOrJoinRun(another(), cancellation);
  const getHandle = jest.spyOn(system.context.temporal.client.workflow, 'getHandle');
  const ended = cancellationRunner(system.context)(cancellation, new AbortController().signal);
  await eventually(() => expect(getHandle).toHaveBeenCalledWith(cancellation.dealId, expect.any(String)));
  getHandle.mockRestore();
  await workflow(cancellation.dealId).terminate();

  expect(await ended).toMatchObject({ kind: 'completed', outcomes: { commission: 'accrual-cancelled' } });
  expect((await system.story(cancellation.dealId)).commission?.status).toBe('Cancelled');
});

test('another database on the same task queues is refused, and our run ends no message of its', async () => {
  const sameTaskQueues = Object.fromEntries(
    Object.entries(system.environment).filter(([name]) => name !== 'DATABASE_URL'),
  );
  const ours = await createInstallation(sameTaskQueues);
  try {
    const run = cancellationRunner(ours.context)(await cancellationOfNewDeal(), new AbortController().signal);
    await expect(run).rejects.toMatchObject({ code: 'REWARDS_RUN_LOST' });
    await ours.sql(`INSERT INTO operating_mode (mode) VALUES ('live')`);
    await expect(claimTaskQueues(ours.context)).rejects.toThrow('its own TEMPORAL_TASK_QUEUE_PREFIX');
    await expect(claimTaskQueues(system.context)).resolves.toContain(String(process.pid));
  } finally {
    await ours.close();
  }
});

test('a deal that waits for people elsewhere gets a workflow of ours, which hears our signals', async () => {
  const given = deal({ commission: commission('Paid') });
  const usualId = compensationWorkflowId(given.dealId);
  await ensureCompensation(another(), given.dealId);
  await signalTasksChanged(system.context.temporal, given.dealId);
  await system.load(given);
  await system.cancel(given.dealId);

  const ours = workflow(`${usualId}@${system.context.temporal.taskQueues.worker}`);
  await eventually(async () => expect(await ours.query('tasks')).toMatchObject([{ status: 'Open' }]));
  const { events } = await workflow(usualId).fetchHistory();
  expect(events?.filter((event) => event.workflowExecutionSignaledEventAttributes)).toEqual([]);

  await workflow(usualId).terminate();
  await settle(system, { dealId: given.dealId, branch: 'commission' });
  await eventually(async () => expect((await ours.describe()).status.name).toBe('COMPLETED'));
});

test.each<[string, (on: Temporal, id: string) => Promise<unknown>, (on: Temporal, id: string) => Promise<boolean>]>([
  ['plan', (on, id) => ensurePlanWorkflow(on, id, id), (on, id) => isWorkflowRunning(on, planWorkflowId(id))],
  ['deposit', (on, depositId) => startRouting(on, { depositId, firstPollMs: 1000 }), isBeingRouted],
])('each installation has its own workflow for a %s', async (_, start, isRunning) => {
  const [first, second, id] = [another(), another(), randomUUID()];
  await start(first, id);
  expect([await isRunning(first, id), await isRunning(second, id)]).toEqual([true, false]);
  await start(second, id);
  expect([await isRunning(first, id), await isRunning(second, id)]).toEqual([true, true]);
});
