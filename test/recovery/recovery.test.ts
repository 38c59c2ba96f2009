import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import type { Page } from '../../src/contracts/http.js';
import type { DeadLetterView } from '../../src/contracts/recovery.js';
import { withAdmin } from '../../src/gateways/kafka/client.js';
import { deleteDeadLettersClosedBefore } from '../../src/store/recovery.js';
import { approve } from '../compensation/cases.js';
import { apiClient, createIssuer } from '../support/api.js';
import { cancellationOf, commission, deal, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { moveGroup } from '../support/move-group.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
afterAll(issuer.remove);
const system = useSystem({ variables: { ...issuer.environment, REWARDS_DEAD_LETTER_CHECK_MS: '200' } });

const OTHER_DEVELOPER = randomUUID();
const CANCELLED = ['accrual-cancelled', 'skipped-no-referral'];

const api = async () => apiClient(system.service.url, await issuer.token());
const letters = async (query: string) => (await api()).get<Page<DeadLetterView>>(`/v1/dead-letters?${query}`);
const statusOf = async (dealId: string) => (await system.story(dealId)).commission?.status;
const auditOf = (id: number) =>
  system.sql(`SELECT * FROM audit_log WHERE entity_type = 'dead-letter' AND entity_id = $1 ORDER BY id`, [String(id)]);
async function approveDismissal(id: number) {
  const [proposal] = await system.sql('SELECT id FROM proposal WHERE dead_letter_id = $1', [id]);
  await approve(system, proposal.id);
}
const everythingStored = async () => ({
  rows: await system.sql(`SELECT (SELECT count(*) FROM audit_log) AS audit, (SELECT count(*) FROM inbox) AS inbox,
    (SELECT count(*) FROM dead_letter WHERE status = 'Open') AS open`),
  deadLetters: (await system.read('dealsDlq')).length,
});

/** A deal with a commission, whose cancellation has been rejected for these fields. */
async function rejected(fields: object, headers: Record<string, string> = {}) {
  const line = deal({ commission: commission() });
  await system.load(line);
  const messageId = await system.cancel(line.dealId, fields, headers);
  const [letter] = (await letters(`aggregateId=${line.dealId}`)).items;
  return { ...line, messageId, id: letter!.id };
}

/** As if retention had emptied the topic. */
const empty = (topic: string) =>
  withAdmin(system.context.kafka, async (admin) =>
    admin.deleteTopicRecords({ topic, partitions: await admin.fetchTopicOffsets(topic) }),
  );

let isServing = true;

async function stopService() {
  isServing = false;
  await system.service.stop();
}

async function startService() {
  system.service = await system.serve();
  isServing = true;
}

/** A running service, with empty topics and no dead letters. */
async function startAfresh() {
  if (!isServing) await startService();
  await system.acknowledged();
  const { dealCancelled, dealsDlq } = system.context.topics;
  await Promise.all([empty(dealCancelled), empty(dealsDlq), system.sql('DELETE FROM dead_letter')]);
}

describe('dead letters', () => {
  beforeEach(startAfresh);

  test('a mismatch is explained, and goes through once the accrual is corrected', async () => {
    const secrets = { CancelReason: 'Иванов +79990001234', CancelledByUserId: randomUUID(), Buyer: { Name: 'Петров' } };
    const { id, dealId, messageId, ...accruals } = await rejected({ TenantId: OTHER_DEVELOPER, ...secrets });
    await system.send('dealsDlq', dealId, cancellationOf(dealId), { 'x-source-topic': 'pin.crm.deal-completed.v1' });

    const [listed, shown] = await Promise.all([
      system.rewards(['dlq', 'list', '--deal', dealId.toUpperCase(), '--code', 'rewards_tenant_mismatch', '--json']),
      system.rewards(['dlq', 'show', String(id)]),
    ]);
    expect(listed.json()).toMatchObject([{ id, messageId, code: 'REWARDS_TENANT_MISMATCH', status: 'Open' }]);
    expect(shown.stdout).toMatch(
      new RegExp(`eventTenantId +${OTHER_DEVELOPER}\naccrualDeveloperCompanyId +${DEVELOPER}`),
    );
    expect(shown.stdout).toMatch(/CancelReason +\*\*\*/);
    expect(listed.stdout + shown.stdout).not.toMatch(
      new RegExp(`Иванов|79990001234|Петров|${secrets.CancelledByUserId}`),
    );

    const again = await system.rewards(['dlq', 'redrive', String(id), '--json']);
    expect(again.exitCode).toBe(1);
    expect(again.json()).toMatchObject([{ id, result: 'rejected', rejection: { code: 'REWARDS_TENANT_MISMATCH' } }]);

    await system.load({
      dealId,
      commission: { ...accruals.commission, developerCompanyId: OTHER_DEVELOPER, version: 4 },
    });
    const before = await everythingStored();
    const dry = await system.rewards(['dlq', 'redrive', '--all', '--dry-run', '--json']);
    expect(dry.json()).toMatchObject([{ id, result: 'redriven', outcomes: CANCELLED, dryRun: true }]);
    expect(await everythingStored()).toEqual(before);

    const real = await system.rewards(['dlq', 'redrive', '--all', '--token', await issuer.token()]);
    expect(real).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Redriving: 1 of 1') });
    expect(real.stdout).toContain('accrual-cancelled');
    expect(await system.story(dealId)).toMatchObject({
      commission: { status: 'Cancelled' },
      messages: [{ messageId }],
    });
    expect(await system.read('dealCancelled')).toHaveLength(1);
    expect(await system.read('dealsDlq')).toHaveLength(2);
    expect((await auditOf(id)).at(-1)).toMatchObject({
      action: 'dead-letter-redriven',
      actor_id: 'ops-17',
      actor_verified: true,
    });
    const closed = await system.rewards(['dlq', 'show', String(id)]);
    expect(closed.stdout).toMatch(/ops-17 +dead-letter-redriven/);
    expect(closed.stdout).not.toContain('[object Object]');
  });

  test('a record that was read only in part is not redriven as that part, but only with a whole payload', async () => {
    const line = deal({ commission: commission() });
    const { dealId } = line;
    await system.load(line);
    const padding = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`h${index}`, '']));
    await system.cancel(dealId, {}, { ...padding, EventType: 'DealCancellationReverted' });
    const redrive = ['dlq', 'redrive', String((await letters(`aggregateId=${dealId}`)).items[0]!.id), '--json'];

    expect((await system.rewards(redrive)).json()).toMatchObject([
      { result: 'rejected', rejection: { reason: expect.stringContaining('headers, over 10000') } },
    ]);
    expect(await statusOf(dealId)).not.toBe('Cancelled');

    const payload = await system.file(JSON.stringify(cancellationOf(dealId)));
    expect((await system.rewards([...redrive, '--payload', payload])).json()).toMatchObject([{ outcomes: CANCELLED }]);
  });

  test('a corrected payload serves once, and only its hash is audited', async () => {
    const { id, dealId } = await rejected({ CancelledAt: '2026-03-01T10:00:00' });
    const payload = await system.file(
      `\uFEFF${JSON.stringify(cancellationOf(dealId, { CancelReason: 'Иванов' }))}\r\n`,
    );

    const run = await system.rewards(['dlq', 'redrive', String(id), '--payload', payload, '--json']);
    expect(run.json()).toMatchObject([{ result: 'redriven', outcomes: CANCELLED }]);
    const audit = await auditOf(id);
    expect(audit).toContainEqual(expect.objectContaining({ action: 'dead-letter-corrected', field: 'sha256' }));
    expect(JSON.stringify(audit)).not.toContain('Иванов');

    const other = { payload: JSON.stringify(cancellationOf(randomUUID())), messageId: randomUUID() };
    const repeat = await (await api()).send('POST', `/v1/dead-letters/${id}/redrive`, other);
    expect(repeat.body).toMatchObject({ status: 409, code: 'REWARDS_DEAD_LETTER_CLOSED' });
  });

  test("one that reused another deal's MessageId goes through under a new one", async () => {
    const { id, dealId } = await rejected({}, { MessageId: await system.cancel(randomUUID()) });
    const messageId = randomUUID();

    const answer = await (await api()).send('POST', `/v1/dead-letters/${id}/redrive`, { messageId });
    expect(answer.body).toMatchObject({ result: 'redriven', messageId });
    expect(await statusOf(dealId)).toBe('Cancelled');
  });

  test('one that the producer sends again, repaired, takes no other payload, and stops counting as unhandled', async () => {
    const unhandled = () => system.service.metric('rewards_dead_letters_unhandled{consumer="deals"}');
    const { id, dealId, messageId } = await rejected({ TenantId: null });
    await eventually(async () => expect(await unhandled()).toBe(1));

    await system.cancel(dealId, {}, { MessageId: messageId });
    expect((await letters(`aggregateId=${dealId}`)).items).toMatchObject([{ id, status: 'Handled' }]);
    const other = { payload: JSON.stringify(cancellationOf(randomUUID())), messageId: randomUUID() };
    const answer = await (await api()).send('POST', `/v1/dead-letters/${id}/redrive`, other);
    expect(answer.body).toMatchObject({ status: 409, code: 'REWARDS_DEAD_LETTER_CLOSED' });
    await eventually(async () => expect(await unhandled()).toBe(0));
  });

  test('junk is dismissed once, for a reason, and left out of a redrive', async () => {
    const { id, dealId } = await rejected({ TenantId: 'test' });

    expect((await system.rewards(['dlq', 'dismiss', String(id), '--reason', 'A test message'])).exitCode).toBe(0);
    await approveDismissal(id);
    expect(await auditOf(id)).toMatchObject([{ action: 'dead-letter-dismissed', reason: 'A test message' }]);
    expect((await (await api()).send('POST', `/v1/dead-letters/${id}/dismiss`, { reason: 'Again' })).status).toBe(409);
    expect((await system.rewards(['dlq', 'redrive', '--deal', dealId, '--json'])).json()).toEqual([]);
  });

  test('are paged, and filtered by time, status and consumer', async () => {
    const ids: number[] = [];
    while (ids.length < 4) ids.push((await rejected({ TenantId: null })).id);
    await (await api()).send('POST', `/v1/dead-letters/${ids[3]}/dismiss`, { reason: 'Junk' });
    await approveDismissal(ids[3]!);
    const idsOf = async (query: string) => (await letters(query)).items.map(({ id }) => id);

    const { items, nextCursor } = await letters('limit=2');
    const rest = (await letters(`cursor=${nextCursor}`)).items;
    expect([...items, ...rest].map(({ id }) => id)).toEqual(ids);
    expect(await idsOf(`since=${items[1]!.at}&until=${rest[0]!.at}`)).toEqual([ids[1], ids[2]]);
    expect(await idsOf('status=dismissed&consumer=deals')).toEqual([ids[3]]);
    expect(await idsOf('consumer=companies')).toEqual([]);
    expect((await (await api()).send('GET', '/v1/dead-letters?consumer=nobody')).body.detail).toContain('deals');
  });

  test.each([
    ['GET', '/v1/dead-letters'],
    ['GET', '/v1/dead-letters/1'],
    ['POST', '/v1/dead-letters/1/redrive'],
    ['POST', '/v1/dead-letters/1/dismiss'],
  ])('%s %s is for platform users with its permission', async (method, path) => {
    const permissions = [method === 'GET' ? 'dead-letters:redrive' : 'dead-letters:read'] as const;
    const tokens = [
      undefined,
      await issuer.token({ permissions: [...permissions] }),
      await issuer.token({ companyId: DEVELOPER }),
    ];
    const answers = await Promise.all(tokens.map((token) => apiClient(system.service.url, token).send(method, path)));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 403]);
  });

  test('one that both topics have dropped needs a payload, and keeps its MessageId', async () => {
    const { id, dealId, messageId } = await rejected({ TenantId: OTHER_DEVELOPER });
    const client = await api();
    await empty(system.context.topics.dealsDlq);
    expect(await client.get(`/v1/dead-letters/${id}`)).toMatchObject({ recordKept: true, fields: { DealId: dealId } });

    await empty(system.context.topics.dealCancelled);
    const redrive = async (body: object) => (await client.send('POST', `/v1/dead-letters/${id}/redrive`, body)).body;
    expect(await redrive({})).toMatchObject({ result: 'rejected', rejection: { code: 'REWARDS_RECORD_GONE' } });
    expect(await redrive({ payload: JSON.stringify(cancellationOf(dealId)) })).toMatchObject({
      result: 'redriven',
      messageId,
    });
  });

  test('closed ones are pruned, and open ones never', async () => {
    const closed = await rejected({ TenantId: null });
    await (await api()).send('POST', `/v1/dead-letters/${closed.id}/dismiss`, { reason: 'Junk' });
    await approveDismissal(closed.id);
    const { id } = await rejected({ TenantId: null });
    await deleteDeadLettersClosedBefore(system.context.db, new Date(Date.now() - 3_600_000));
    expect((await letters('')).items).toHaveLength(2);
    await deleteDeadLettersClosedBefore(system.context.db, new Date(Date.now() + 60_000));
    expect((await letters('')).items).toMatchObject([{ id }]);
  });

  test("one command redrives many, each through its own consumer's handler", async () => {
    await rejected({ TenantId: null });
    const companyIds = [randomUUID(), randomUUID(), randomUUID()];
    for (const CompanyId of companyIds) await system.send('companies', CompanyId, { CompanyId, Version: 1 });
    await eventually(async () => expect((await letters('consumer=companies')).items).toHaveLength(3));

    const run = await system.rewards(['dlq', 'redrive', '--all', '--json']);
    expect(run.exitCode).toBe(1);
    expect(
      run
        .json()
        .map(({ rejection }) => rejection.code)
        .sort(),
    ).toEqual([...companyIds.map(() => 'REWARDS_COMPANY_EVENT_INVALID'), 'REWARDS_DEAL_EVENT_INVALID']);
  });
});

describe('replay', () => {
  beforeEach(startAfresh);

  test('handles what the inbox has lost, beside the live group, after a dry run that writes nothing', async () => {
    const line = deal({ commission: commission() });
    await system.load(line);
    await system.cancel(randomUUID());
    await rejected({ TenantId: null });
    const since = new Date().toISOString();
    // The group never handles these: it is moved past them while it is down, as by a mistaken reset.
    await stopService();
    const MessageId = await system.sendCancellation(line.dealId);
    await system.sendCancellation(line.dealId, {}, { MessageId });
    const { kafka, topics } = system.context;
    const ends = await withAdmin(kafka, (admin) => admin.fetchTopicOffsets(topics.dealCancelled));
    await moveGroup(kafka, `${system.environment.KAFKA_TOPIC_PREFIX}pin-rewards-crm-deals`, topics.dealCancelled, ends);

    const before = await everythingStored();
    const dry = await system.rewards(['replay', '--from-time', since, '--dry-run', '--json']);
    expect(dry.json()).toMatchObject([
      { aggregateId: line.dealId, outcomes: CANCELLED, dryRun: true },
      { records: 2, outcomes: { 'accrual-cancelled': 1, 'skipped-duplicate': 1 } },
    ]);
    expect(await everythingStored()).toEqual(before);

    await startService();
    await eventually(() =>
      expect(system.service.logs({ msg: 'partitions-assigned', Consumer: 'deals' })).toHaveLength(1),
    );
    const gaps = "SELECT (next_offset - first_offset)::int AS lost FROM consumer_gap WHERE consumer = 'deals'";
    expect(await system.sql(gaps)).toEqual([{ lost: 2 }]);
    const real = await system.rewards(['replay', '--from-offset', '0', '--json']);
    expect(real).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Replaying: 4 of 4') });
    expect(real.json().at(-1)).toMatchObject({
      records: 4,
      outcomes: { 'accrual-cancelled': 1, 'skipped-duplicate': 2, 'dead-lettered': 1 },
    });
    expect(await system.story(line.dealId)).toMatchObject({ commission: { status: 'Cancelled', version: 4 } });
    expect(await system.read('dealsDlq')).toHaveLength(before.deadLetters);
    expect(system.service.logs({ msg: 'partitions-assigned', Consumer: 'deals' })).toHaveLength(1);
    expect(await system.sql(`SELECT 1 FROM audit_log WHERE action = 'replay-started'`)).not.toEqual([]);
  });

  test('leaves alone a dismissed letter that would now cancel its deal', async () => {
    const line = deal({ commission: commission() });
    await system.load(line);
    await system.cancel(line.dealId, {}, { EventType: 'DealAnnulled' });
    await system.sql(
      "UPDATE dead_letter SET status = 'Dismissed', closed_at = now(), closed_by = 'fin-4', closing_note = 'It stands'",
    );

    const listed = { REWARDS_DEAL_EVENT_TYPES: 'DealAnnulled' };
    const run = await system.rewards(['replay', '--from-offset', '0', '--json'], listed);

    expect(run.json().at(-1)).toMatchObject({ records: 1, outcomes: { 'skipped-dismissed': 1 } });
    expect(await system.story(line.dealId)).toMatchObject({ commission: { status: 'Confirmed' } });
  });

  test('says so when no service is there to run the workflow', async () => {
    await stopService();
    await system.sendCancellation(randomUUID());

    const run = await system.rewards(['replay', '--from-offset', '0'], { REWARDS_INGEST_WAIT_MS: '1000' });
    expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('ingest role is running') });
  });
});

test.concurrent('a payload that Windows saved as UTF-16 is refused, and the cause is named', async () => {
  const payload = await system.file(Buffer.from(`\uFEFF${JSON.stringify(cancellationOf(randomUUID()))}`, 'utf16le'));
  const run = await system.rewards(['dlq', 'redrive', '1', '--payload', payload]);
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Save it as UTF-8') });
});

test.concurrent.each([
  [['dlq', 'redrive'], 2, 'give a filter or --all'],
  [['dlq', 'redrive', '--all', '--payload', 'fixed.json'], 2, 'for one dead letter'],
  [['dlq', 'show', '999'], 1, 'Dead letter 999 does not exist'],
  [['replay'], 2, 'Say where to start'],
  [['replay', '--from-offset', '0', '--partition', '9'], 1, 'partitions 0 to 1'],
])('rewards %j says what is wrong', async (args, exitCode, message) => {
  expect(await system.rewards(args)).toMatchObject({ exitCode, stderr: expect.stringContaining(message) });
});
