import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { reconciliationOf } from '../../src/app/data-health.js';
import { compensationWorkflowId } from '../../src/contracts/compensation/workflow.js';
import {
  FINDINGS_KEPT_PER_CHECK,
  type ReconciliationView,
  type RunReport,
} from '../../src/contracts/reconciliation.js';
import { accountOf } from '../../src/devstack/data-folder.js';
import { choosePorts, HOST } from '../../src/devstack/ports.js';
import { prepareTemporal } from '../../src/devstack/servers/temporal.js';
import { temporalOn } from '../../src/gateways/temporal/client.js';
import { isWorkflowRunning } from '../../src/gateways/temporal/own-workflows.js';
import { reconciliationScheduleId } from '../../src/gateways/temporal/reconciliation.js';
import { pagesOf } from '../../src/operations/pages.js';
import { type Check } from '../../src/operations/reconciliation/check.js';
import { strandedAccrualCheck } from '../../src/operations/reconciliation/deal-checks.js';
import { sweepEvents } from '../../src/operations/outbox/upkeep.js';
import { reconcile } from '../../src/operations/reconciliation/run.js';
import { apiClient, createIssuer } from '../support/api.js';
import { commission, deal, DEVELOPER, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { OPERATOR, useSystem } from '../support/system.js';

// A Temporal server of this file's own, because its database is deleted below.
const folder = await mkdtemp(join(tmpdir(), 'rewards-temporal-'));
await mkdir(join(folder, 'logs'));
const ports = await choosePorts({});
const server = await prepareTemporal({ folder, ports, account: await accountOf(folder), onCrash: () => undefined });
const issuer = await createIssuer();

beforeAll(() => server.start());
const system = useSystem({
  serve: false,
  variables: { ...issuer.environment, TEMPORAL_ADDRESS: `${HOST}:${ports.temporal}`, REWARDS_RECONCILE_GRACE_MS: '0' },
});
// No worker role yet, so no sweep repairs the damage first.
beforeAll(async () => void (system.service = await system.serve({}, ['--role', 'ingest', 'api'])));
afterAll(async () => {
  await server.kill();
  await Promise.all([issuer.remove(), rm(folder, { recursive: true })]);
});

const checks = () => reconciliationOf(system.context, system.environment, []).checks;
const isRunning = (dealId: string) => isWorkflowRunning(system.context.temporal, compensationWorkflowId(dealId));
const statusOf = async (dealId: string) => (await system.story(dealId)).commission?.status;
const repairsOf = (dealId: string) =>
  system.sql(
    "SELECT actor_id, via FROM audit_log WHERE action = 'reconciliation-repaired' AND deal_id = $1 AND reason ^@ $2",
    [dealId, strandedAccrualCheck(system.context).name],
  );

async function run(dryRun = false, chosen = checks()) {
  // A worker would have sent the recoveries topic's events. No accrual's event is as old as this.
  await sweepEvents(system.context, new Date(0));
  return reconcile(system.context, chosen, { actor: OPERATOR, dryRun });
}

async function cancelled(status: string) {
  const line = deal({ commission: commission(status) });
  await system.load(line);
  await system.cancel(line.dealId);
  return line.dealId;
}

async function markCancelled(dealId: string) {
  await system.sql('INSERT INTO cancellation_marker VALUES ($1, $2, now(), NULL, now())', [dealId, DEVELOPER]);
}

async function deleteTemporalsDatabase() {
  await server.kill();
  for (const suffix of ['', '-wal', '-shm']) await rm(join(folder, `temporal.db${suffix}`), { force: true });
  await server.start();
}

async function openDeals(): Promise<string[]> {
  return (await system.sql("SELECT deal_id FROM compensation_task WHERE status = 'Open'")).map((row) => row.deal_id);
}

test('a sound installation has nothing to repair, a settled task with a live accrual included', async () => {
  await cancelled('Confirmed');
  await cancelled('Paid');
  await system.sql(
    `UPDATE compensation_task SET status = 'Resolved', resolution = 'Settled', reference = 'ACT-1', resolved_at = now()
     WHERE deal_id = $1`,
    [await cancelled('Paid')],
  );
  await system.load(deal({ commission: commission() }));
  expect(await run()).toMatchObject({ status: 'Succeeded', findings: [] });
});

test('a cancelled deal with a live accrual and no task is cancelled, or gets its task', async () => {
  const free = deal({ commission: commission() });
  const paid = deal({ referral: referral('Paid') });
  await system.load(free, paid);
  for (const { dealId } of [free, paid]) await markCancelled(dealId);

  const dry = await system.rewards(['reconcile', '--dry-run', '--json']);
  expect(dry.json()).toContainEqual(expect.objectContaining({ entityId: free.dealId, outcome: 'Found' }));
  expect(await system.sql('SELECT FROM cancellation_request')).toEqual([]);
  expect(await statusOf(free.dealId)).toBe('Confirmed');

  expect((await run()).results).toContainEqual(expect.objectContaining({ found: 2, repaired: 2 }));
  await eventually(async () => {
    expect(await statusOf(free.dealId)).toBe('Cancelled');
    expect(await isRunning(paid.dealId)).toBe(true);
    expect((await run(true)).findings).toEqual([]);
  });
  expect(await repairsOf(free.dealId)).toEqual([{ actor_id: 'ops-17', via: 'reconciliation' }]);
});

test('an open task whose workflow was terminated gets a new one', async () => {
  const dealId = await cancelled('Paid');
  await system.context.temporal.client.workflow.getHandle(compensationWorkflowId(dealId)).terminate();
  expect((await run()).findings).toMatchObject([
    { check: 'open-task-without-workflow', entityId: dealId, outcome: 'Repaired' },
  ]);
  expect(await isRunning(dealId)).toBe(true);
});

test('an event left unsent goes out under its own MessageId', async () => {
  const dealId = await cancelled('Confirmed');
  const MessageId = randomUUID();
  await system.sql('UPDATE outbox SET published_at = NULL, message_id = $2 WHERE deal_id = $1', [dealId, MessageId]);
  expect((await run()).findings).toMatchObject([{ check: 'unsent-events', entityId: dealId, outcome: 'Repaired' }]);
  expect((await system.read('commissionStatus')).map(({ headers }) => headers.MessageId)).toContain(MessageId);
});

test('the API runs it for whoever may, one run at a time, and a dry run writes nothing', async () => {
  const line = deal({ commission: commission() });
  const { dealId } = line;
  await system.load(line);
  await markCancelled(dealId);
  const post = async (query = '', who = {}) =>
    apiClient(system.service.url, await issuer.token(who)).send<RunReport>('POST', `/v1/reconciliation/runs${query}`);
  // With no grace, the second run may also find the first repair's event on its way out, which is another check's.
  const { name } = strandedAccrualCheck(system.context);
  const outcomesIn = ({ body }: { body: RunReport }) =>
    body.findings.filter(({ check, entityId }) => check === name && entityId === dealId).map(({ outcome }) => outcome);
  const byHand = () => system.sql("SELECT FROM reconciliation_run WHERE started_by = 'ops-18'");

  expect((await post('', { permissions: ['lineage:read'] })).status).toBe(403);
  expect(outcomesIn(await post('?dryRun=true', { id: 'ops-18' }))).toEqual(['Found']);
  expect(await byHand()).toHaveLength(0);
  expect(await statusOf(dealId)).toBe('Confirmed');

  const both = await Promise.all([post('', { id: 'ops-18' }), post('', { id: 'ops-18' })]);
  expect(both.flatMap(outcomesIn)).toEqual(['Repaired']);
  expect(await byHand()).toHaveLength(2);
  await eventually(async () => expect(await statusOf(dealId)).toBe('Cancelled'));
  expect(await repairsOf(dealId)).toEqual([{ actor_id: 'ops-18', via: 'reconciliation' }]);
});

test('a run that Temporal will not start now is left to the sweep, and audited', async () => {
  const line = deal({ commission: commission() });
  await system.load(line);
  await markCancelled(line.dealId);
  const temporal = temporalOn(system.context.temporal.client.connection, 'absent', 'absent');
  const { findings } = await run(false, [strandedAccrualCheck({ ...system.context, temporal })]);
  expect(findings).toMatchObject([{ entityId: line.dealId, outcome: 'Repaired' }]);
  expect(await system.sql('SELECT FROM cancellation_request WHERE deal_id = $1', [line.dealId])).toHaveLength(1);
  expect(await repairsOf(line.dealId)).toEqual([{ actor_id: 'ops-17', via: 'reconciliation' }]);
});

test('findings past one page are all counted, and a failing check or repair stops no other', async () => {
  const numbers = Array.from({ length: 450 }, (_, number) => number);
  const declared = checks()[0]!;
  const broken: Check = { ...declared, name: 'broken', find: () => pagesOf(() => Promise.reject(new RangeError())) };
  const long: Check = {
    ...declared,
    name: 'long',
    async *find() {
      for await (const page of pagesOf<number>(async (after = -1, take) => numbers.slice(after + 1).slice(0, take))) {
        yield page.map((number) => ({
          entityType: 'number',
          entityId: String(number),
          problem: 'it is out of step',
          repair: () => (number === 7 ? Promise.reject(new RangeError()) : Promise.resolve(true)),
        }));
      }
    },
  };
  const report = await run(false, [broken, long]);
  expect(report).toMatchObject({
    status: 'Failed',
    results: [{ errorCode: 'RangeError' }, { found: 450, repaired: 449, failed: 1 }],
  });
  expect(report.findings).toHaveLength(FINDINGS_KEPT_PER_CHECK);
});

test("with Temporal's database deleted and no service up, one run restores every open task's workflow", async () => {
  await system.service.kill();
  await deleteTemporalsDatabase();
  const dealIds = await openDeals();
  expect(await eventually(() => Promise.all(dealIds.map(isRunning)))).toEqual([false, false, false]);
  expect(await system.rewards(['reconcile'])).toMatchObject({ exitCode: 0 });
  expect(await Promise.all(dealIds.map(isRunning))).toEqual([true, true, true]);
});

test('a worker puts a lost Schedule back, whose run shows in the API and the metrics', async () => {
  const dealId = (
    await system.sql('UPDATE outbox SET published_at = NULL WHERE version IS NOT NULL RETURNING deal_id')
  )[0].deal_id;
  // The sweep leaves such young events alone for an hour.
  const service = await system.serve({ REWARDS_SWEEP_MS: '3600000', REWARDS_DATA_HEALTH_MS: '200' });
  const api = apiClient(service.url, await issuer.token());
  await eventually(async () => {
    const { lastRun, checks: declared } = await api.get<ReconciliationView>('/v1/reconciliation');
    expect(lastRun).toMatchObject({ startedBy: 'system:rewards' });
    expect(lastRun?.status).not.toBe('Failed');
    expect(lastRun?.findings).toContainEqual(expect.objectContaining({ entityId: dealId, outcome: 'Repaired' }));
    expect(declared).toContainEqual(expect.objectContaining({ name: 'company-replica-drift', periodSeconds: 900 }));
    expect(await service.metric('rewards_reconciliation_repairs_total{check="open-task-without-workflow"}')).toBe(4);
  });

  const { client, taskQueues } = system.context.temporal;
  const schedule = client.schedule.getHandle(reconciliationScheduleId(taskQueues.worker));
  await schedule.update((previous) => ({ ...previous, spec: { intervals: [{ every: '1 day' }] } }));
  await eventually(async () => expect((await schedule.describe()).spec.intervals).toMatchObject([{ every: 900_000 }]));
  const { createdAt } = (await schedule.describe()).info;
  await schedule.delete();
  await eventually(async () => expect((await schedule.describe()).info.createdAt).not.toEqual(createdAt));
});
