import { expect, test } from '@jest/globals';
import { RawValue } from '@temporalio/common';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { WORKFLOWS } from '../../src/app/workers.js';
import { compensationWorkflowId, DEAL_CANCELLATION } from '../../src/contracts/index.js';
import { planWorkflowId } from '../../src/gateways/temporal/repayment-plan.js';
import { cancellationRunner } from '../../src/operations/cancellation/run.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { booksOf } from '../ledger/books.js';
import { commission, deal, DEVELOPER } from '../support/deals.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { eventually } from '../support/eventually.js';
import { servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';

Runtime.install({ logger: new DefaultLogger('ERROR'), telemetryOptions: { logging: { filter: 'OFF' } } });

const system = useSystem({ variables: { ...UNUSED_PROVIDER, REWARDS_DATA_HEALTH_MS: '250' } });

const workflows = () => system.context.temporal.client.workflow;
const startByHand = (workflowId: string, args: unknown[]) =>
  workflows().start(DEAL_CANCELLATION, {
    workflowId,
    taskQueue: system.context.temporal.taskQueues.cancellation,
    args,
  });

/** Over the metric's series that have this among their labels. */
const sumOf = async (name: string, label: string) =>
  (await system.service.metrics())
    .split('\n')
    .filter((line) => line.startsWith(`${name}{`) && line.includes(label))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
const ENCRYPTED = RawValue.fromPayload({
  metadata: { encoding: Buffer.from('binary/encrypted') },
  data: Buffer.from([1, 2, 3]),
});
const OF_CANCELLATIONS = `workflow_type="${DEAL_CANCELLATION}"`;

test('a worker that only runs activities starts without a warning', () => {
  expect(system.service.logs({ msg: 'temporal-worker' })).toEqual([]);
});

test('a companies topic that drops old records is reported at the start', () => {
  expect(system.service.logs({ msg: 'topic-falls-short', level: 'warn' })).toMatchObject([
    { Topic: system.context.topics.companies, Reason: 'cleanup.policy is delete, not compact' },
  ]);
});

test("the service's own /metrics has the SDK's counters, gauges and histograms, and every task queue's pollers", async () => {
  for (let count = 0; count < 3; count++) await system.cancel(randomUUID());

  const { cancellation, worker } = system.context.temporal.taskQueues;
  await eventually(async () => {
    expect(await sumOf('temporal_workflow_completed', OF_CANCELLATIONS)).toBe(3);
    expect(await sumOf('temporal_workflow_endtoend_latency_count', OF_CANCELLATIONS)).toBe(3);
    expect(await sumOf('temporal_worker_task_slots_available', `"${cancellation}"`)).toBeGreaterThan(0);
    expect((await system.service.metrics()).match(/^rewards_task_queue_pollers.*/gm)?.sort()).toEqual(
      [
        [cancellation, 'activity'],
        [cancellation, 'workflow'],
        [worker, 'activity'],
        [worker, 'workflow'],
        [`${worker}-providers`, 'activity'],
      ].map(([queue, type]) => `rewards_task_queue_pollers{task_queue="${queue}",task_type="${type}"} 1`),
    );
  });
});

test('a workflow task that fails is counted, and logged with its workflow', async () => {
  const stuck = await startByHand(randomUUID(), []);
  await eventually(async () => {
    expect(await sumOf('temporal_workflow_task_execution_failed', OF_CANCELLATIONS)).toBeGreaterThan(0);
    expect(system.service.logs({ msg: 'temporal-worker', WorkflowId: stuck.workflowId })).not.toEqual([]);
  });
  await stuck.terminate();
});

test('a workflow task that only times out is counted as a late answer', async () => {
  const given = deal({ commission: commission() });
  await system.load(given);
  const late = () =>
    sumOf('temporal_request_failure', 'operation="RespondWorkflowTaskCompleted",status_code="NOT_FOUND"');
  const before = await late();
  const trigger = { kind: 'message', id: randomUUID(), tenantId: DEVELOPER, cancelledAt: new Date().toISOString() };

  // The deal's lock keeps the task open until the process has been stopped.
  const run = await system.context.db.$transaction(
    async (tx) => {
      await tx.$executeRaw`SELECT FROM deal WHERE id = ${given.dealId}::uuid FOR UPDATE`;
      const started = await workflows().start(DEAL_CANCELLATION, {
        workflowId: given.dealId,
        taskQueue: system.context.temporal.taskQueues.cancellation,
        args: [{ dealId: given.dealId, trigger }],
        workflowTaskTimeout: '3s',
      });
      const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      await eventually(async () => expect(await system.sql(waiting)).not.toEqual([]));
      process.kill(system.service.pid, 'SIGSTOP');
      await eventually(async () => {
        const { events } = await started.fetchHistory();
        expect(events!.some((event) => event.workflowTaskTimedOutEventAttributes)).toBe(true);
      }).finally(() => process.kill(system.service.pid, 'SIGCONT'));
      return started;
    },
    { timeout: 90_000 },
  );

  await run.result();
  await eventually(async () => expect(await late()).toBeGreaterThan(before));
});

test("a run whose input cannot be decoded fails, says so, and leaves its ID to the deal's cancellation", async () => {
  const given = deal({ commission: commission() });
  await system.load(given);

  const run = await startByHand(given.dealId, [ENCRYPTED]);

  await expect(run.result()).rejects.toMatchObject({ cause: { type: 'REWARDS_PAYLOAD_UNDECODABLE' } });
  await eventually(async () => expect(await sumOf('temporal_workflow_failed', OF_CANCELLATIONS)).toBe(1));
  await system.cancel(given.dealId);
  expect((await system.story(given.dealId)).commission?.status).toBe('Cancelled');
});

test("an activity's result that cannot be decoded fails the workflow task, says so, and leaves the run open", async () => {
  const taskQueue = randomUUID();
  const connection = await NativeConnection.connect({ address: servers.temporalAddress });
  const activities = { runChecks: () => Promise.resolve(ENCRYPTED) };
  const worker = await Worker.create({ connection, taskQueue, workflowBundle: WORKFLOWS, activities });
  const run = await workflows().start('Reconciliation', { workflowId: randomUUID(), taskQueue });

  const failed = () =>
    eventually(async () => {
      const { events } = await run.fetchHistory();
      const failures = events!.flatMap((event) => event.workflowTaskFailedEventAttributes?.failure?.message ?? []);
      expect(failures).toContain("An activity's result cannot be decoded as JSON.");
    });
  await worker.runUntil(failed).finally(() => connection.close());

  expect((await run.describe()).status.name).toBe('RUNNING');
  await run.terminate();
});

test('a step that fails for good rejects its trigger, instead of counting as a lost run to start again', async () => {
  const neverCancelled = deal({ commission: commission() });
  await system.load(neverCancelled);

  const end = await cancellationRunner(system.context)(
    { dealId: neverCancelled.dealId, trigger: { kind: 'retry', id: randomUUID(), branch: 'commission' } },
    AbortSignal.timeout(60_000),
  );

  expect(end).toEqual({
    kind: 'rejected',
    code: 'REWARDS_STEP_FAILED',
    reason: 'assessCommission failed for good (REWARDS_NOT_FOUND)',
  });
});

test('the Call Stack tab names the line on which a workflow waits', async () => {
  const paid = deal({ commission: commission('Paid') });
  await system.load(paid);
  await system.cancel(paid.dealId);
  const books = booksOf(system);
  const { debtId } = await books.owes(randomUUID(), '100');
  const dueOn = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
  const planId = await books.run((work) => agreePlan(work, debtId, { instalments: [{ dueOn, amount: '100' }] }));

  const lineOf = async (workflowId: string) => {
    const stack = await workflows().getHandle(workflowId).query<string>('__stack_trace');
    const [, file, line] = /(src\/workflows\/.+):(\d+):\d+/.exec(stack)!;
    return readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8').split('\n')[Number(line) - 1];
  };
  await eventually(async () => {
    expect(await lineOf(compensationWorkflowId(paid.dealId))).toContain('await condition(hasWork');
    expect(await lineOf(planWorkflowId(planId))).toContain('await sleep(');
  });
});
