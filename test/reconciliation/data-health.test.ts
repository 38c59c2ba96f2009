import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { capabilitiesOf } from '../../src/app/capabilities.js';
import { reconciliationOf } from '../../src/app/data-health.js';
import { COMPANY_SUSPENDED } from '../../src/contracts/company/events.js';
import type { UnknownCompanyView } from '../../src/contracts/company/views.js';
import type { ReconciliationView } from '../../src/contracts/reconciliation.js';
import type { DeadLetterDetails } from '../../src/contracts/recovery.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { reconcile } from '../../src/operations/reconciliation/run.js';
import { rebuildCompanies } from '../../src/recovery/replica/rebuild.js';
import { insertGap } from '../../src/store/gaps.js';
import { deleteRunsFinishedBefore, repairsByCheck } from '../../src/store/reconciliation/runs.js';
import { cancelledDeal, propose } from '../compensation/cases.js';
import { apiClient, createIssuer, type ApiClient } from '../support/api.js';
import { activeAgency, snapshotOf } from '../support/companies.js';
import { commission, deal } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { pauseReconciliation } from '../support/pause-reconciliation.js';
import { OPERATOR, useSystem } from '../support/system.js';

const DRIFT = 'company-replica-drift';

const issuer = await createIssuer();
const system = useSystem({ variables: { ...issuer.environment, REWARDS_DATA_HEALTH_MS: '300' } });
let api: ApiClient;

beforeAll(async () => {
  api = apiClient(system.service.url, await issuer.token());
  await pauseReconciliation(system);
});
afterAll(() => issuer.remove());

/** One check, or all. */
function run(only?: string, variables = {}) {
  const { context } = system;
  const environment = { ...system.environment, ...variables };
  const { checks } = reconciliationOf(context, environment, capabilitiesOf(context, environment));
  const chosen = checks.filter(({ name }) => name === (only ?? name));
  return reconcile(context, chosen, { actor: OPERATOR, dryRun: false });
}

const settled = () => system.acknowledged('companies', 'pin-rewards-identity-companies');
const status = () => api.get<ReconciliationView>('/v1/reconciliation');
const unknown = (query = '') =>
  api.get<{ items: UnknownCompanyView[]; count: number; nextCursor: string }>(`/v1/unknown-companies${query}`);
const rowOf = async (id: string) => (await system.sql('SELECT * FROM company_replica WHERE id = $1', [id]))[0];
const damage = (id: string) => system.sql("UPDATE company_replica SET name = 'Wrong' WHERE id = $1", [id]);
const metricBecomes = (name: string, check: string, value: number) =>
  eventually(async () =>
    expect(await system.service.metric(`rewards_reconciliation_${name}{check="${check}"}`)).toBe(value),
  );

const letterAbout = (id: string): Promise<number> =>
  eventually(async () => (await system.sql('SELECT id FROM dead_letter WHERE aggregate_id = $1', [id]))[0].id);

/** An agency whose second snapshot was dead-lettered. */
async function rejected() {
  const id = await activeAgency(system);
  await system.send('companies', id, snapshotOf(id, { Slug: 'Bad Slug', Version: 2 }));
  await settled();
  return { id, letter: await letterAbout(id) };
}

async function redrive({ id, letter }: { id: string; letter: number }) {
  const payload = JSON.stringify(snapshotOf(id, { Name: 'Corrected', Version: 2 }));
  expect((await api.send('POST', `/v1/dead-letters/${letter}/redrive`, { payload })).status).toBe(200);
  return id;
}

test('a sound installation has succeeded', async () => {
  await activeAgency(system);
  await eventually(async () => expect(await run()).toMatchObject({ status: 'Succeeded', findings: [], unjudged: [] }));
  expect(await status()).toMatchObject({ lastRun: { status: 'Succeeded' }, isOverdue: false });
});

describe('a company that cannot be paid', () => {
  test('stays in sight when its dead letter is dismissed, which warns of that', async () => {
    const company = await rejected();
    const { id, letter } = company;
    expect((await run('unapplied-events')).findings).toMatchObject([
      { entityId: 'companies', problem: 'it has 1 open dead letter' },
    ]);

    const dismissed = await system.rewards(['dlq', 'dismiss', String(letter), '--reason', 'Noise']);
    const warning = `Company ${id} stays unknown, and every payout to it is refused`;
    expect(dismissed).toMatchObject({ exitCode: 0, stderr: expect.stringContaining(warning) });

    const problem = `an event about it was dead-lettered; dead letter ${letter} was dismissed`;
    expect(await unknown()).toMatchObject({ count: 1, items: [{ companyId: id, deadLetterId: letter, problem }] });
    expect((await system.rewards(['company', 'unknown', '--json'])).json()).toEqual((await unknown()).items);
    const { stdout, exitCode } = await system.rewards(['reconcile']);
    expect(exitCode).toBe(0);
    for (const line of [problem, `Correct and redrive dead letter ${letter}`, 'Needs attention'])
      expect(stdout).toContain(line);
    expect((await status()).lastRun).toMatchObject({ status: 'NeedsAttention', findings: [{ entityId: id }] });
    await metricBecomes('findings', 'unknown-companies', 1);

    await redrive(company);
    expect(await unknown()).toMatchObject({ count: 0, items: [] });
    expect(await api.get(`/v1/dead-letters/${letter}`)).toMatchObject({ dismissalWarning: null });
  });

  test('is also an agency that the replica lacks, while it has an unpaid commission', async () => {
    const ids = [randomUUID(), randomUUID()].sort();
    await system.load(
      ...[...ids, ...ids].map((tenantId) => deal({ commission: commission('Confirmed', { tenantId }) })),
      deal({ commission: commission('Paid', { tenantId: randomUUID() }) }),
    );
    const first = await unknown('?limit=1');
    expect(first).toMatchObject({ count: 2, items: [{ companyId: ids[0], deadLetterId: null }] });
    expect((await unknown(`?cursor=${first.nextCursor}`)).items).toMatchObject([{ companyId: ids[1] }]);
    for (const id of ids) await activeAgency(system, id);
    expect((await unknown()).count).toBe(0);
  });

  test('is no concern of a dead letter that a good snapshot has followed', async () => {
    const { id, letter } = await rejected();
    await activeAgency(system, id, { Version: 3 });
    const { body } = await api.send('POST', `/v1/dead-letters/${letter}/dismiss`, { reason: 'Superseded' });
    expect(body.result).toMatchObject({ status: 'Dismissed', dismissalWarning: null });
  });
});

describe('a row that was redriven', () => {
  test('is repaired when damaged, and rebuilt when lost', async () => {
    const id = await redrive(await rejected());
    await settled();
    const sound = await rowOf(id);
    expect(sound).toMatchObject({ name: 'Corrected', awaited_version: null });
    expect(await run(DRIFT)).toMatchObject({ status: 'Succeeded', findings: [] });

    await damage(id);
    expect((await run(DRIFT)).findings).toMatchObject([{ entityId: id, outcome: 'Repaired' }]);
    expect(await rowOf(id)).toEqual(sound);

    await system.sql('DELETE FROM company_replica WHERE id = $1', [id]);
    expect(await rebuildCompanies(system.context, OPERATOR)).toMatchObject({ changed: 1 });
    expect(await rowOf(id)).toEqual(sound);
  });

  test('keeps its corrected details under a later suspension, and loses them with a tombstone', async () => {
    const id = await redrive(await rejected());
    await system.send('companies', id, { CompanyId: id, Version: 3 }, { EventType: COMPANY_SUSPENDED });
    await settled();
    await damage(id);
    await run(DRIFT);
    expect(await rowOf(id)).toMatchObject({ name: 'Corrected', status: 'Suspended', version: '3' });

    await system.send('companies', id, null);
    await settled();
    expect(await run(DRIFT)).toMatchObject({ status: 'Succeeded', findings: [] });
    const kept = 'SELECT FROM company_correction JOIN company_inbox USING (key) WHERE company_id = $1';
    expect([await rowOf(id), await system.sql(kept, [id])]).toMatchObject([{ status: 'Deleted', name: null }, []]);
  });

  test('is not judged if its correction was never stored, until the next snapshot', async () => {
    const id = await redrive(await rejected());
    await system.sql(
      'DELETE FROM company_correction WHERE key IN (SELECT key FROM company_inbox WHERE company_id = $1)',
      [id],
    );
    expect(await run(DRIFT)).toMatchObject({
      status: 'PartlyChecked',
      unjudged: [{ entityId: id, reason: 'the topic does not hold its version 2' }],
    });
    await activeAgency(system, id, { Version: 3 });
    await settled();
    expect((await run(DRIFT)).status).toBe('Succeeded');
  });
});

test('a repair that fails says why, and quotes no row', async () => {
  const id = await activeAgency(system);
  await settled();
  await damage(id);
  await system.sql(`ALTER TABLE company_replica ADD CONSTRAINT refusing CHECK (id <> '${id}') NOT VALID`);
  const failed = await system.rewards(['reconcile']);
  await system.sql('ALTER TABLE company_replica DROP CONSTRAINT refusing');

  const cause = 'PostgreSQL refused the write, because it breaks a constraint.';
  expect(failed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(`${DRIFT}: ${cause}`) });
  expect(failed.stdout + failed.stderr).not.toContain('severny-kvartal');
  expect((await status()).lastRun).toMatchObject({ status: 'Failed', findings: [{ outcome: 'Failed', cause }] });
  expect((await run(DRIFT)).status).toBe('Succeeded');
});

test('a check that cannot finish says why', async () => {
  const { stderr } = await system.rewards(['reconcile', '--dry-run'], { KAFKA_TOPIC_PREFIX: `${randomUUID()}.` });
  expect(stderr).toContain(`${DRIFT}: A topic is missing.`);
});

test('the rows that the topic has dropped are counted as not judged, and left alone', async () => {
  const { kafka, topics } = system.context;
  await withAdmin(kafka, async (admin) => {
    const partitions = await admin.fetchTopicOffsets(topics.companies);
    await admin.deleteTopicRecords({ topic: topics.companies, partitions });
  });
  const dropped = await system.sql("SELECT id FROM company_replica WHERE status <> 'Deleted' ORDER BY id");
  await activeAgency(system);
  await settled();

  const unjudged = dropped.map(({ id }) => ({ entityId: id, reason: 'the topic holds no snapshot of it' }));
  const report = { status: 'PartlyChecked', results: [{ found: 0, unjudged: dropped.length }], findings: [], unjudged };
  expect(await run(DRIFT)).toMatchObject(report);
  expect((await status()).lastRun).toMatchObject(report);
  await metricBecomes('unjudged', DRIFT, dropped.length);

  const lines = (await system.rewards(['reconcile', '--dry-run', '--json'])).json();
  expect(lines.filter(({ check }: { check: string }) => check === DRIFT)).toMatchObject([
    { found: 0, unjudged: dropped.length, unjudgedItems: unjudged },
  ]);
});

test('a correction that is InApproval too long is reported, with its last event, until it is decided', async () => {
  const given = await cancelledDeal(system, { commission: commission('Paid') });
  const DocumentId = randomUUID();
  const id = await propose(system, given, { amount: '10', approvalId: DocumentId });
  await propose(system, given, { amount: '10' });
  expect((await run('overdue-approvals')).findings).toEqual([]);

  const findings = async () => (await run('overdue-approvals', { REWARDS_APPROVAL_OVERDUE_MS: '100' })).findings;
  const silent = { problem: expect.stringContaining('no decision'), nextStep: expect.stringContaining(DocumentId) };
  await eventually(async () => expect(await findings()).toMatchObject([{ entityId: id, ...silent }]));
  await metricBecomes('findings', 'overdue-approvals', 1);
  await metricBecomes('alert_threshold', 'overdue-approvals', 0);

  await system.send('approvals', DocumentId, { DocumentId, Status: 2 });
  const letter = await api.get<DeadLetterDetails>(`/v1/dead-letters/${await letterAbout(DocumentId)}`);
  expect(letter.dismissalWarning).toContain(`Correction ${id} keeps waiting`);

  const approval = { DocumentId, Status: 'Approved', DealId: given.dealId, ApproverId: 'fin-4' };
  await system.send('approvals', DocumentId, { ...approval, Amount: '11.00' });
  await eventually(async () => expect((await findings())[0]?.problem).toContain('refused-other-amount'));
  await system.send('approvals', DocumentId, { ...approval, Amount: '10.00' });
  await eventually(async () => expect(await findings()).toEqual([]));
});

test('a stale replica and a gap need attention', async () => {
  const { db, topics } = system.context;
  await system.service.stop();
  await system.sql("UPDATE lineage_watermark SET complete_as_of = complete_as_of - interval '301 seconds'");
  const lost = { partition: 0, firstOffset: 0n, nextOffset: 1n, detectedAt: new Date() };
  await insertGap(db, { consumer: 'companies', topic: topics.companies, ...lost });
  const { status, findings } = await run('unapplied-events');
  expect(status).toBe('NeedsAttention');
  expect(findings.filter(({ entityId }) => entityId === 'companies')).toMatchObject([
    { problem: expect.stringContaining('its data is stale') },
    { problem: 'it lost records, in gap 1' },
  ]);
});

describe('old runs', () => {
  const runIds = async () => (await system.sql('SELECT id FROM reconciliation_run ORDER BY id')).map(({ id }) => id);

  test('are pruned by the worker, and their repairs still count', async () => {
    const [ids, repairs] = [await runIds(), await repairsByCheck(system.context.db)];
    expect(repairs.get(DRIFT)).toBe(3);
    await system.sql(
      "UPDATE reconciliation_run SET finished_at = now() - interval '1 day' * CASE WHEN id < $1 THEN 91 ELSE 89 END",
      [ids.at(-2)],
    );
    system.service = await system.serve({}, ['--role', 'worker', 'api']);
    await eventually(async () => expect(await runIds()).toEqual(ids.slice(-2)));
    await metricBecomes('repairs_total', DRIFT, 3);
  });

  test('leave the last one, however old, which shows as overdue', async () => {
    const last = (await runIds()).slice(-1);
    await deleteRunsFinishedBefore(system.context.db, new Date());
    expect(await runIds()).toEqual(last);
    api = apiClient(system.service.url, await issuer.token());
    expect(await status()).toMatchObject({ isOverdue: true, lastRun: { status: 'NeedsAttention' } });
  });
});
