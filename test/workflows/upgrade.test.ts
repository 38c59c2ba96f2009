import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { temporalSettings } from '../../src/app/settings/temporal.js';
import { compensationWorkflowId, RESOLVE_COMPENSATION_UPDATE } from '../../src/contracts/index.js';
import { commission, deal } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import type { Service } from '../support/process.js';
import { programs, servers } from '../support/servers.js';
import { createSystem, useSystem } from '../support/system.js';

// The steps are those of docs/on-call/upgrades.md.

const DEPLOYMENT = `rewards-${randomUUID()}`;
const BEHAVIORS = ['Unversioned', 'Pinned', 'AutoUpgrade'];

const system = useSystem({ serve: false, variables: { REWARDS_DATA_HEALTH_MS: '500' } });

const workflow = (id: string) => system.context.temporal.client.workflow.getHandle(id);
const serveBuild = (buildId: string) =>
  system.serve({ TEMPORAL_DEPLOYMENT_NAME: DEPLOYMENT, TEMPORAL_WORKER_BUILD_ID: buildId });

/** Temporal's own command, as an operator runs it. */
async function deployment(name: string, verb: string, ...more: string[]) {
  const where = ['--address', servers.temporalAddress, '--deployment-name', name];
  return (await execa(programs.temporal, ['worker', 'deployment', verb, ...where, ...more])).stdout;
}

async function makeCurrent(buildId: string, name = DEPLOYMENT) {
  await eventually(async () => {
    const version = JSON.parse(await deployment(name, 'describe-version', '--build-id', buildId, '--output', 'json'));
    expect(version.taskQueuesInfos).toHaveLength(4);
  });
  await deployment(name, 'set-current-version', '--build-id', buildId, '--yes');
}

/** Such as `Pinned 1`. */
async function versionOf(workflowId: string) {
  const { versioningInfo } = (await workflow(workflowId).describe()).raw.workflowExecutionInfo!;
  return `${BEHAVIORS[versioningInfo?.behavior ?? 0]} ${versioningInfo?.deploymentVersion?.buildId ?? ''}`.trim();
}

const pollersBecome = (service: Service, count: number) =>
  eventually(async () => {
    const series = (await service.metrics()).match(/^rewards_task_queue_pollers.*/gm) ?? [];
    expect(series.map((line) => Number(line.split(' ').at(-1)))).toEqual(Array(4).fill(count));
  });

/** Until it is stopped, cancels new deals as fast as the service takes them, with up to ten on their way. */
function startLoad() {
  const sent: { dealId: string; accrualId: string }[] = [];
  const stopping = new AbortController();
  async function sendMore() {
    const [{ waiting }] = await system.sql(
      `SELECT count(*)::int AS waiting FROM commission_accrual WHERE status = 'Confirmed'`,
    );
    if (waiting > 5) return sleep(200);
    const deals = Array.from({ length: 5 }, () => deal({ commission: commission() }));
    // On a starved machine, a new connection to PostgreSQL can time out.
    await eventually(() => system.load(...deals));
    await Promise.all(deals.map(({ dealId }) => system.sendCancellation(dealId)));
    sent.push(...deals.map(({ dealId, commission }) => ({ dealId, accrualId: commission.id })));
  }
  const sending = (async () => {
    while (!stopping.signal.aborted) await sendMore();
  })();
  return {
    sent,
    /** Waits until a deal that is sent from now on runs as this. */
    reaches(version: string) {
      const from = sent.length;
      return eventually(async () => {
        expect(
          await Promise.all(sent.slice(from).map(({ dealId }) => versionOf(dealId).catch(() => 'not begun'))),
        ).toContain(version);
      }, 180_000);
    },
    stop() {
      stopping.abort();
      return sending;
    },
  };
}

/** A cancellation whose run stays open until `release`, because PostgreSQL refuses its commit. */
async function heldCancellation() {
  const given = deal({ commission: commission() });
  await eventually(() => system.load(given));
  await system.sql(
    `ALTER TABLE commission_accrual ADD CONSTRAINT held CHECK (id <> '${given.commission.id}' OR status <> 'Cancelled')`,
  );
  await system.sendCancellation(given.dealId);
  await eventually(async () => expect((await workflow(given.dealId).describe()).raw.pendingActivities).toHaveLength(1));
  return {
    dealId: given.dealId,
    accrualId: given.commission.id,
    release: () => system.sql('ALTER TABLE commission_accrual DROP CONSTRAINT held'),
  };
}

test('versioning is turned on, a build replaces another, and versioning is turned off, while deals are cancelled', async () => {
  const unversioned = await system.serve();
  const paid = deal({ commission: commission('Paid') });
  await system.load(paid);
  await system.cancel(paid.dealId);
  const waiting = compensationWorkflowId(paid.dealId);
  const wakesOn = async (version: string) => {
    await workflow(waiting).signal('tasksChanged');
    await eventually(async () => expect(await versionOf(waiting)).toBe(version));
  };
  const load = startLoad();
  let held;
  try {
    await load.reaches('Unversioned');

    const first = await serveBuild('1');
    await makeCurrent('1');
    await load.reaches('Pinned 1');
    expect(await unversioned.stop()).toBe(0);
    await wakesOn('AutoUpgrade 1');

    const second = await serveBuild('2');
    held = await heldCancellation();
    await makeCurrent('2');
    await wakesOn('AutoUpgrade 2');
    await pollersBecome(second, 1);
    const openOnFirst = async () => {
      const query = `TemporalWorkerDeploymentVersion = "${DEPLOYMENT}:1" AND TemporalWorkflowVersioningBehavior = "Pinned" AND ExecutionStatus = "Running"`;
      return (await system.context.temporal.client.workflow.count(query)).count;
    };
    await eventually(async () => expect(await openOnFirst()).toBeGreaterThan(0));
    await held.release();
    await workflow(held.dealId).result();
    expect(await versionOf(held.dealId)).toBe('Pinned 1');
    await load.reaches('Pinned 2');
    await eventually(async () => expect(await openOnFirst()).toBe(0));
    expect(await first.stop()).toBe(0);
    await load.reaches('Pinned 2');

    await system.serve();
    await deployment(DEPLOYMENT, 'set-current-version', '--unversioned', '--yes');
    await load.reaches('Unversioned');
    await wakesOn('Unversioned');
  } finally {
    await load.stop();
  }
  await system.acknowledged();

  const sent = [...load.sent, held];
  const cancelled = await system.sql(`SELECT id FROM commission_accrual WHERE status = 'Cancelled'`);
  const accrualIds = sent.map(({ accrualId }) => accrualId).sort();
  expect(cancelled.map(({ id }) => id).sort()).toEqual(accrualIds);
  // An event may be published twice, but then under the same MessageId.
  const events = new Map((await system.read('commissionStatus')).map(({ key, headers }) => [headers.MessageId, key]));
  expect([...events.values()].sort()).toEqual(accrualIds);
  expect(await system.read('dealsDlq')).toEqual([]);
  const settled = { branch: 'commission', action: 'settled', operator: 'ops-17', reference: 'Offset 5' };
  expect(await workflow(waiting).executeUpdate(RESOLVE_COMPENSATION_UPDATE, { args: [settled] })).toMatchObject([
    { nextStep: expect.stringContaining('adopt the settlement') },
  ]);
}, 600_000);

test('a build that nobody has made current gets no work, and reports that no task queue is polled', async () => {
  const own = await createSystem({ REWARDS_DATA_HEALTH_MS: '500' });
  try {
    const name = `rewards-${randomUUID()}`;
    const service = await own.serve({ TEMPORAL_DEPLOYMENT_NAME: name, TEMPORAL_WORKER_BUILD_ID: '1' });
    const dealId = randomUUID();
    await own.sendCancellation(dealId);
    await eventually(async () => expect(await versionOf(dealId)).toBe('Unversioned'));
    await pollersBecome(service, 0);

    await makeCurrent('1', name);

    await own.acknowledged();
    expect(await versionOf(dealId)).toBe('Pinned 1');
    await pollersBecome(service, 1);
  } finally {
    await own.close();
  }
});

test('half a version is refused, and so is a name that Temporal would refuse at every poll', () => {
  const given = { TEMPORAL_ADDRESS: servers.temporalAddress, TEMPORAL_WORKER_BUILD_ID: '1.2.0' };

  expect(() => temporalSettings(given)).toThrow('and TEMPORAL_DEPLOYMENT_NAME must be set together');
  expect(() => temporalSettings({ ...given, TEMPORAL_DEPLOYMENT_NAME: 'pin.rewards' })).toThrow('must have no dot');
});
