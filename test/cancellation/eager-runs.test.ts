import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { activityInfo } from '@temporalio/activity';
import { cancellationActivities } from '../../src/activities/cancellation.js';
import { openTemporal } from '../../src/app/context.js';
import { temporalSettings } from '../../src/app/settings/temporal.js';
import { CANCELLATION_WORKFLOW, connectWorkers, startWorker } from '../../src/app/workers.js';
import { endOf, startOrJoinRun } from '../../src/gateways/temporal/cancellation.js';
import type { Temporal } from '../../src/gateways/temporal/client.js';
import { CANCELLED_AT, commission, deal, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

let temporal: Temporal;
let stop: () => Promise<void>;
let beforeStep = Promise.resolve();

afterAll(() => stop());
const system = useSystem({ serve: false });

beforeAll(async () => {
  const settings = temporalSettings(system.environment);
  const connection = await connectWorkers(settings);
  temporal = openTemporal(system.environment, connection);
  const activities = cancellationActivities(system.context);
  const worker = await startWorker(connection, settings, {
    taskQueue: temporal.taskQueues.cancellation,
    workflows: CANCELLATION_WORKFLOW,
    activities: {
      ...activities,
      cancelAccruals: (...args: Parameters<typeof activities.cancelAccruals>) =>
        beforeStep.then(() => activities.cancelAccruals(...args)),
      async assessCommission(...args: Parameters<typeof activities.assessCommission>) {
        if (activityInfo().isLocal) await beforeStep;
        return activities.assessCommission(...args);
      },
    },
  });
  stop = () => worker.stop().then(() => connection.close());
});

async function startRun(tenantId = DEVELOPER) {
  const given = deal({ commission: commission() });
  await system.load(given);
  const trigger = { kind: 'message', id: randomUUID(), tenantId, cancelledAt: CANCELLED_AT } as const;
  return startOrJoinRun(temporal, { dealId: given.dealId, trigger });
}

const CANCELLED = { commission: 'accrual-cancelled', referral: 'skipped-no-referral' };
const signal = new AbortController().signal;

test('a run tells its own process the outcomes that Temporal then records', async () => {
  // On a busy machine a run may be too slow to be heard.
  const { dealId } = await eventually(async () => {
    const run = await startRun();
    expect(await run.heard).toEqual(CANCELLED);
    return run;
  });

  expect(await temporal.client.workflow.getHandle(dealId).result()).toEqual(CANCELLED);
});

test('Temporal is asked about a run that is not heard from in time', async () => {
  let proceed!: () => void;
  beforeStep = new Promise((resolve) => (proceed = resolve));
  const run = await startRun();

  expect(await run.heard).toBeUndefined();
  proceed();
  expect(await endOf(temporal, run, signal)).toEqual({ kind: 'completed' });
});

test('a run with a step that any worker could have taken is not known to have committed here', async () => {
  const failing = Promise.reject(new Error('No connection'));
  failing.catch(() => undefined);
  beforeStep = failing;
  const run = await startRun();

  expect(await endOf(temporal, run, signal)).toEqual({ kind: 'completed' });
  beforeStep = Promise.resolve();
});

test('a rejected run is not taken for a completed one', async () => {
  expect(await endOf(temporal, await startRun(randomUUID()), signal)).toMatchObject({ kind: 'rejected' });
});
