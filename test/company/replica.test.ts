import { afterAll, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { COMPANY_SUSPENDED } from '../../src/contracts/company/events.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { companiesHandler } from '../../src/ingest/companies/handler.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { COMPANY_REPLICA } from '../../src/operations/company/lineage.js';
import { showCompany } from '../../src/operations/company/show.js';
import { lineageStatus } from '../../src/operations/lineage.js';
import { reconcile } from '../../src/operations/reconciliation/run.js';
import { replicaDriftCheck } from '../../src/recovery/replica/drift.js';
import { topicHistories } from '../../src/recovery/replica/history.js';
import { rebuildCompanies } from '../../src/recovery/replica/rebuild.js';
import { withReplicaLocked } from '../../src/store/company/replica.js';
import { saveRebuild } from '../../src/store/lineage.js';
import { apiClient, createIssuer } from '../support/api.js';
import { activeAgency, snapshotOf } from '../support/companies.js';
import { commission, deal } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { OPERATOR, useSystem } from '../support/system.js';

const GROUP = 'pin-rewards-identity-companies';

const issuer = await createIssuer();
const system = useSystem({
  variables: { ...issuer.environment, REWARDS_DATA_HEALTH_MS: '500', REWARDS_BACKOFF_MIN_MS: '200' },
});
afterAll(() => issuer.remove());

const settled = () => system.acknowledged('companies', GROUP);
const show = (id: string) => showCompany(system.context.db, id);
const rows = () => system.sql('SELECT * FROM company_replica ORDER BY id');
const upsert = (id: string, fields: object = {}, headers = {}) =>
  system.send('companies', id, snapshotOf(id, fields), headers);
const suspend = (id: string, Version: number) =>
  system.send('companies', id, { CompanyId: id, Version }, { EventType: COMPANY_SUSPENDED });
const deadLettersOf = async (id: string) => (await system.read('companiesDlq')).filter(({ key }) => key === id);

/** Corrects the company's oldest dead letter. */
async function correct(id: string, fields: object) {
  const [letter] = await system.sql('SELECT id FROM dead_letter WHERE aggregate_id = $1 ORDER BY id', [id]);
  const api = apiClient(system.service.url, await issuer.token());
  const payload = JSON.stringify(snapshotOf(id, fields));
  await api.send('POST', `/v1/dead-letters/${letter.id}/redrive`, { payload });
  return api.get(`/v1/companies/${id}`);
}

async function pay(agencyId: string, overrideReason?: string, actor = OPERATOR) {
  const earned = deal({ commission: commission('Confirmed', { tenantId: agencyId }) });
  await system.load(earned);
  const line = { id: earned.commission.lines[0]!.id, orderId: randomUUID(), overrideReason };
  await system.perform((work) => addToPayoutOrder(work, line), actor);
  return (await system.sql('SELECT * FROM payout_company_snapshot WHERE line_id = $1', [line.id]))[0];
}

describe('the replica', () => {
  test('a snapshot replaces the whole row, and `company show` prints it', async () => {
    const details = { LogoFileId: randomUUID(), Requisites: { LegalName: 'ООО «Квартал»', Inn: '0000000001' } };
    const id = await activeAgency(system, randomUUID(), details);
    expect(await show(id)).toMatchObject({ logoFileId: details.LogoFileId, requisites: { inn: '0000000001' } });
    await activeAgency(system, id, { Name: 'Northgate', Version: 2 });

    const missing = [randomUUID(), randomUUID()];
    const shown = await system.rewards(['company', 'show', ...missing, id.toUpperCase(), '--json']);
    expect(shown.json()).toMatchObject([{ companyId: id, name: 'Northgate', logoFileId: null, requisites: null }]);
    expect(shown).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(missing.join('.*\n.*')) });
  });

  test('an older version and a repeated MessageId change nothing', async () => {
    const id = randomUUID();
    const MessageId = await upsert(id, { Name: 'Kept', Version: 5 });
    await upsert(id, { Name: 'Older', Version: 4 });
    await upsert(id, { Name: 'Repeat', Version: 6 }, { MessageId });
    await settled();
    expect(await show(id)).toMatchObject({ name: 'Kept', version: 5 });
  });

  test('versions that a double cannot tell apart stay apart', async () => {
    const id = randomUUID();
    for (const version of ['9007199254740992', '9007199254740993']) {
      const text = JSON.stringify(snapshotOf(id, { Name: version })).replace('"Version":1', `"Version":${version}`);
      await system.send('companies', id, text);
    }
    await settled();
    expect(await show(id)).toMatchObject({ name: '9007199254740993', version: '9007199254740993' });
  });

  test('a suspension holds also when it comes first, and a newer snapshot lifts it', async () => {
    const id = randomUUID();
    await suspend(id, 2);
    await upsert(id);
    await settled();
    expect(await show(id)).toMatchObject({ status: 'Suspended', version: 2, name: null });
    await activeAgency(system, id, { Version: 3 });
    expect(await show(id)).toMatchObject({ status: 'Active' });
  });

  test('after a tombstone, an old snapshot does not bring the company back, under any MessageId', async () => {
    const id = randomUUID();
    const MessageId = await upsert(id);
    await suspend(id, 2);
    await system.send('companies', id, null);
    await upsert(id, {}, { MessageId });
    await upsert(id);
    await settled();
    await expect(show(id)).rejects.toMatchObject({ kind: 'not-found', message: expect.stringContaining('deleted') });
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_NOT_ACTIVE' });
    const unknown = await apiClient(system.service.url, await issuer.token()).get('/v1/unknown-companies');
    expect(unknown).toMatchObject({ items: [{ companyId: id, problem: expect.stringContaining('deleted') }] });
  });

  test('nor does a redrive or a replay of what stood before the tombstone, whatever its version', async () => {
    const id = await activeAgency(system);
    await upsert(id, { Type: 'Broker', Version: 2 });
    await system.send('companies', id, null);
    await settled();

    await system.rewards(['replay', '--consumer', 'companies', '--from-offset', '0']);
    await expect(show(id)).rejects.toMatchObject({ kind: 'not-found' });

    const other = await activeAgency(system);
    await upsert(other, { Slug: 'Bad Slug', Version: 7 });
    await system.send('companies', other, null);
    await settled();
    await expect(correct(other, { Version: 7 })).rejects.toThrow('has deleted');
    expect(await system.sql('SELECT FROM company_correction')).toEqual([]);
  });

  test('another event type is skipped and counted', async () => {
    const id = randomUUID();
    await upsert(id, {}, { EventType: 'pin.identity.company-renamed' });
    await settled();
    await expect(show(id)).rejects.toMatchObject({ kind: 'not-found' });
    const series = 'rewards_consumer_records_total{consumer="companies",result="skipped-other-event-type"}';
    expect(await system.service.metric(series)).toBe(1);
  });

  test('an unknown status is stored as sent, warned about, and treated as Suspended', async () => {
    const id = await activeAgency(system, randomUUID(), { Status: 'UnderReview' });
    expect(await show(id)).toMatchObject({ status: 'UnderReview', effectiveStatus: 'Suspended' });
    await eventually(() => expect(system.service.logs({ CompanyId: id, level: 'warn' })).toHaveLength(1));
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_NOT_ACTIVE' });
  });

  test.each([
    [{ Requisites: { Inn: '12' } }, 'Requisites.Inn must be 10 or 12 digits'],
    [{ Type: 'Broker' }, 'Type must not change'],
    [{ SyncSource: 'TalentIdentity' }, 'SyncSource must not change'],
  ])('%j is dead-lettered, and the company is unknown until a good snapshot comes', async (fault, reason) => {
    const id = await activeAgency(system);
    await upsert(id, { ...fault, Version: 2 });
    await settled();
    expect(await deadLettersOf(id)).toMatchObject([{ headers: { 'x-dlq-reason': reason } }]);
    expect(await show(id)).toMatchObject({ version: 1, freshness: { status: 'Unknown' } });
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_UNKNOWN' });
    await activeAgency(system, id, { Version: 3 });
  });

  test("another company's MessageId is dead-lettered", async () => {
    const MessageId = await upsert(randomUUID());
    await settled();
    const id = randomUUID();
    await upsert(id, {}, { MessageId });
    await settled();
    expect(await deadLettersOf(id)).toHaveLength(1);
  });

  test('reading a bad record again does not undo the good snapshot after it', async () => {
    const id = await activeAgency(system);
    await system.send('companies', id, 'not JSON');
    await activeAgency(system, id, { Version: 2 });
    const { partition, offset } = (await system.read('companies')).find(({ text }) => text === 'not JSON')!;
    const position = { topic: system.context.topics.companies, partition, offset };
    const record = await withReader(system.context.kafka, (reader) => reader.recordAt(position));
    await companiesHandler(system.context, GROUP).onDeadLetter!({ code: '', reason: '', aggregateId: id }, record!);
    expect((await show(id)).freshness.status).toBe('Fresh');
  });

  test('a corrected dead letter makes the company known again', async () => {
    const id = await activeAgency(system);
    await upsert(id, { Slug: 'Bad Slug', Version: 2 });
    await settled();
    const corrected = await correct(id, { Slug: 'good-slug', Version: 2 });
    expect(corrected).toMatchObject({ slug: 'good-slug', freshness: { status: 'Fresh' } });
    // For the drift check below, which must keep the correction.
    await suspend(id, 3);
  });

  test('correcting its creation does not make a company payable whose later event was rejected too', async () => {
    const id = randomUUID();
    await upsert(id, { Slug: 'Bad Slug' });
    await upsert(id, { Slug: 'Bad Slug', Status: 'Archived', Version: 2 });
    await settled();
    expect(await correct(id, {})).toMatchObject({ status: 'Active', freshness: { status: 'Unknown' } });
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_UNKNOWN' });
  });

  test('a rejection that came first outlasts an older snapshot, but not a newer one after a tombstone', async () => {
    const [awaited, deleted] = [randomUUID(), randomUUID()];
    for (const id of [awaited, deleted]) await upsert(id, { Slug: 'Bad Slug', Version: 2 });
    await system.send('companies', deleted, null);
    await upsert(awaited);
    await upsert(deleted, { Version: 3 });
    await settled();
    expect((await show(awaited)).freshness.status).toBe('Unknown');
    expect((await show(deleted)).freshness.status).toBe('Fresh');
  });
});

describe('a line entering a payout order', () => {
  test('leaves a snapshot of the agency, which nothing changes', async () => {
    const id = await activeAgency(system);
    expect(await pay(id)).toMatchObject({ source_entity_id: id, status: 'Active', freshness: 'Fresh' });
    await suspend(id, 2);
    await settled();
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_NOT_ACTIVE' });
    const kept = await system.sql('SELECT status FROM payout_company_snapshot WHERE source_entity_id = $1', [id]);
    expect(kept).toEqual([{ status: 'Active' }]);
    await expect(system.sql("UPDATE payout_company_snapshot SET name = 'x'")).rejects.toThrow('never changes');
  });

  test('needs an audited override from the platform when the agency was never heard of', async () => {
    const id = randomUUID();
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_UNKNOWN' });
    await expect(pay(id, 'Trust us', { ...OPERATOR, companyId: id })).rejects.toMatchObject({ kind: 'forbidden' });
    const snapshot = await pay(id, 'Confirmed by phone');
    expect(snapshot).toMatchObject({ freshness: 'Unknown', override_reason: 'Confirmed by phone' });
    const audited =
      "SELECT actor_id, reason FROM audit_log WHERE action = 'agency-check-overridden' AND entity_id = $1";
    expect(await system.sql(audited, [snapshot.line_id])).toEqual([
      { actor_id: 'ops-17', reason: 'Confirmed by phone' },
    ]);
  });
});

describe('against the topic, with all of the above in it', () => {
  const checkDrift = async (dryRun: boolean) => {
    const check = replicaDriftCheck(system.context, system.environment.KAFKA_TOPIC_PREFIX + GROUP);
    return reconcile(system.context, [check], { actor: OPERATOR, dryRun });
  };

  test('a sound replica shows no drift, and a rebuild leaves it as it is', async () => {
    await settled();
    expect(await checkDrift(true)).toMatchObject({ status: 'Succeeded', findings: [] });
    expect(await rebuildCompanies(system.context, OPERATOR)).toMatchObject({ changed: 0 });
  });

  test('nor does any appear when the dead letters have been pruned', async () => {
    await system.sql('UPDATE dead_letter SET source_offset = source_offset + 1000000');
    expect(await checkDrift(true)).toMatchObject({ status: 'Succeeded', findings: [] });
    await system.sql('UPDATE dead_letter SET source_offset = source_offset - 1000000');
  });

  test('sorting on disk tells the same as sorting in memory', async () => {
    const { db, kafka, topics } = system.context;
    const histories = (capacity: number) =>
      withReader(kafka, async (reader) => {
        const source = { db, reader, topic: topics.companies, ranges: await reader.ranges(topics.companies) };
        const pages = [];
        for await (const page of topicHistories(source, capacity)) pages.push(page);
        return pages;
      });
    const [few, all] = [await histories(3), await histories(1000)];
    expect(Math.max(...few.map((page) => page.length))).toBeLessThanOrEqual(3);
    expect(all.flat().length).toBeGreaterThan(10);
    expect(few.flat()).toEqual(all.flat());
  });

  test('a changed, a lost and a resurrected row are found and repaired', async () => {
    const [changed, lost, deleted] = [randomUUID(), randomUUID(), randomUUID()];
    for (const id of [changed, lost, deleted]) await upsert(id);
    await system.send('companies', deleted, null);
    await settled();
    const sound = await rows();
    await system.sql("UPDATE company_replica SET name = 'Wrong', version = 99 WHERE id = $1", [changed]);
    await system.sql('DELETE FROM company_replica WHERE id = $1', [deleted]);
    await system.sql('UPDATE company_replica SET id = $1 WHERE id = $2', [deleted, lost]);

    const { findings } = await checkDrift(false);
    expect(Object.fromEntries(findings.map(({ entityId, problem }) => [entityId, problem]))).toEqual({
      [changed]: 'the replica differs from the topic in name, version',
      [lost]: 'the replica lacks it',
      [deleted]: 'the topic has deleted it',
    });
    expect(await rows()).toEqual(sound);
  });

  test('a repair happens once, and gives way to an event that came after the finding', async () => {
    const id = await activeAgency(system);
    await settled();
    await system.sql("UPDATE company_replica SET name = 'Wrong' WHERE id = $1", [id]);
    const findings = [];
    const check = replicaDriftCheck(system.context, system.environment.KAFKA_TOPIC_PREFIX + GROUP);
    for await (const page of check.find()) findings.push(...page.filter((observed) => 'repair' in observed));
    expect([await findings[0]!.repair(OPERATOR), await findings[0]!.repair(OPERATOR)]).toEqual([true, false]);
    await activeAgency(system, id, { Version: 2 });
    expect(await findings[0]!.repair(OPERATOR)).toBe(false);
    expect(await show(id)).toMatchObject({ version: 2 });
  });

  test('during a rebuild, another is refused, events wait without a connection, and cancellations go on', async () => {
    const id = randomUUID();
    const free = deal({ commission: commission() });
    const lastRebuild = await system.sql('SELECT * FROM lineage_rebuild');
    await withReplicaLocked(system.context.db, 60_000, async () => {
      const code = 'REWARDS_COMPANY_REBUILD_RUNNING';
      await expect(rebuildCompanies(system.context, OPERATOR)).rejects.toMatchObject({ code });
      await upsert(id);
      const paused = () => JSON.stringify(system.service.logs({ CompanyId: id, msg: 'partition-paused' }));
      await eventually(() => expect(paused()).toContain(code));
      await system.load(free);
      await system.cancel(free.dealId);
      await expect(show(id)).rejects.toMatchObject({ kind: 'not-found' });
    });
    expect((await system.story(free.dealId)).commission?.status).toBe('Cancelled');
    expect(await system.sql('SELECT * FROM lineage_rebuild')).toEqual(lastRebuild);
    await settled();
    expect(await show(id)).toMatchObject({ version: 1 });
  });

  test('a rebuild whose process has ended is shown as failed at once', async () => {
    const { db } = system.context;
    const statusNow = async () => (await lineageStatus(db, [COMPANY_REPLICA]))[0]!.rebuild?.status;
    const { lineageId } = COMPANY_REPLICA;
    await saveRebuild(db, { lineageId, status: 'Running', startedAt: new Date(), finishedAt: null });

    expect([await withReplicaLocked(db, 60_000, statusNow), await statusNow()]).toEqual(['Running', 'Failed']);
  });

  test('a rebuild that fails says so', async () => {
    const context = { ...system.context, topics: { ...system.context.topics, companies: `absent-${randomUUID()}` } };
    await expect(rebuildCompanies(context, OPERATOR)).rejects.toThrow('topic');
    expect(await system.sql('SELECT status FROM lineage_rebuild')).toEqual([{ status: 'Failed' }]);
  });

  test('a rebuild appears all at once, and keeps companies that the topic has dropped', async () => {
    const { kafka, publisher, topics } = system.context;
    const dropped = await rows();
    await withAdmin(kafka, async (admin) => {
      const partitions = await admin.fetchTopicOffsets(topics.companies);
      await admin.deleteTopicRecords({ topic: topics.companies, partitions });
    });
    // More than one page.
    const ids = Array.from({ length: 410 }, () => randomUUID());
    await publisher.publish(
      ids.map((key) => ({ topic: topics.companies, key, value: JSON.stringify(snapshotOf(key)), headers: {} })),
    );
    await settled();
    const sound = await rows();
    await system.sql('DELETE FROM company_replica WHERE id = ANY($1)', [ids]);

    const counts = new Set<number>();
    const count = async () => counts.add((await system.sql('SELECT count(*)::int FROM company_replica'))[0].count);
    let running = true;
    const rebuilding = rebuildCompanies(system.context, OPERATOR).finally(() => (running = false));
    while (running) await count();
    await count();
    expect(await rebuilding).toEqual({ companiesInTopic: 410, changed: 410 });
    expect([...counts]).toEqual([dropped.length, sound.length]);
    expect(await rows()).toEqual(sound);
  });
});

describe('lineage', () => {
  const metric = (name: string, labels = '') =>
    system.service.metric(`rewards_lineage_${name}{lineage="rewards.company-replica"${labels}}`);

  test('the API and the metrics show watermark, failures and rebuild; a quiet topic stays fresh', async () => {
    await system.sql("UPDATE lineage_watermark SET complete_as_of = now() - interval '1 hour'");
    const api = apiClient(system.service.url, await issuer.token());
    const { length } = await system.read('companiesDlq');
    const ranges = await withReader(system.context.kafka, (reader) => reader.ranges(system.context.topics.companies));
    await eventually(async () => {
      const { items } = await api.get<{ items: { kind: string }[] }>('/v1/lineage');
      expect(items.find(({ kind }) => kind === 'replica')).toMatchObject({
        freshness: { status: 'Fresh', slaSeconds: 300 },
        offsets: ranges.map(({ end }) => ({ position: String(end) })),
        failedTransforms: length,
        poisonRecords: length - 4,
        rebuild: { status: 'Succeeded' },
      });
      expect(await metric('fresh')).toBe(1);
      expect(await metric('lag_seconds')).toBeLessThan(300);
      expect(await metric('watermark_offset', ',partition="0"')).toBe(Number(ranges[0]!.end));
      expect(await metric('failed_transforms')).toBe(length);
      expect(await metric('poison_records')).toBe(length - 4);
      expect(await metric('rebuild_status', ',status="Succeeded"')).toBe(1);
    });
  });

  test('with the consumer stopped for longer than the SLA, the replica is stale and payouts stop', async () => {
    const id = await activeAgency(system);
    await system.service.stop();
    await system.sql("UPDATE lineage_watermark SET complete_as_of = complete_as_of - interval '301 seconds'");
    const listed = (await system.rewards(['lineage', '--json'])).json();
    expect(listed.find(({ kind }) => kind === 'replica')).toMatchObject({ freshness: { status: 'Stale' } });
    expect(listed.map(({ kind }) => kind)).toContain('export');
    await expect(pay(id)).rejects.toMatchObject({ code: 'REWARDS_COMPANY_REPLICA_STALE' });
    expect(await pay(id, 'Identity is down')).toMatchObject({ freshness: 'Stale' });
  });
});
