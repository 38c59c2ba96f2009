import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { afterAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { capabilitiesOf } from '../../src/app/capabilities.js';
import { recoveryOf } from '../../src/app/recovery.js';
import type { Page } from '../../src/contracts/http.js';
import type { MissingEventView, RestoreView } from '../../src/contracts/restore.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { voidAccrual } from '../../src/operations/accrual/amend.js';
import { sendOrder } from '../../src/operations/accrual/payout.js';
import { readMark } from '../../src/recovery/restore/audit-mark.js';
import { errorCodes } from '../../src/telemetry/error-code.js';
import { commitCancel } from '../compensation/cases.js';
import { apiClient, createIssuer } from '../support/api.js';
import { snapshotOf } from '../support/companies.js';
import { commission, deal, inPayout, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { createSystem, useSystem } from '../support/system.js';
import { backUp, replaceDatabase, restoreFrom } from './backups.js';

// The tests follow one installation through several losses, in their order.

const issuer = await createIssuer();
const system = useSystem({
  variables: { ...issuer.environment, REWARDS_INGEST_PROGRESS_MS: '1000', REWARDS_DEAD_LETTER_CHECK_MS: '1000' },
});
afterAll(() => issuer.remove());

const agency = randomUUID();
const cancelled = deal({ commission: commission(), referral: referral() });
const corrected = deal({ commission: commission('Paid', { lines: [line({ recipientId: agency, ...inPayout() })] }) });
const paidLater = deal({ referral: referral() });
const owing = deal({ referral: referral('Paid', { partnerId: paidLater.referral.partnerId, ...inPayout() }) });
const [amended, unpaid, fed] = [
  deal({ referral: referral() }),
  deal({ referral: referral() }),
  deal({ referral: referral() }),
];
const [company, order] = [randomUUID(), randomUUID()];

const run = async (...args: string[]) =>
  system.rewards(args, { REWARDS_URL: system.service.url, REWARDS_TOKEN: await issuer.token() });

async function rewards(...args: string[]) {
  const result = await run(...args);
  expect([result.exitCode, result.exitCode && result.stderr]).toEqual([0, 0]);
  return result;
}

async function refusal(...args: string[]) {
  const result = await run(...args);
  expect(result).toMatchObject({ exitCode: 1 });
  return result.stderr;
}

const api = async () => apiClient(system.service.url, await issuer.token());
const restore = async () => (await (await api()).get<RestoreView>('/v1/restore')).restore;
const missing = async () => (await (await api()).get<Page<MissingEventView>>('/v1/restore/missing-events')).items;
const caughtUp = () => eventually(async () => expect(await restore()).toMatchObject({ consumersBehind: [] }));
const recovery = () =>
  recoveryOf(system.context, system.environment, capabilitiesOf(system.context, system.environment));

async function say(step: 'resume' | 'finish', ...options: string[]) {
  await caughtUp();
  return rewards('restore', step, '--reason', 'Checked against the bank', ...options);
}

async function payOut() {
  const override = ['--override', 'As the bank has it'];
  await rewards('payout', 'add', paidLater.referral.id, '--order', order, ...override);
  await rewards('payout', 'net', order, '--max-percent', '50');
  await rewards('payout', 'pay', order, ...override);
}

const propose = () =>
  rewards('tasks', 'correct', corrected.dealId, '--branch', 'commission', '--approval-id', 'DOC-77');
const paper = (amount: string, reference: string) =>
  `--amount ${amount} --currency RUB --paid-on 2026-03-02 --reference ${reference}`.split(' ');
const book = (reference: string) => rewards('payment', 'book', agency, ...paper('100', reference));
const refund = (amount: string, reference: string) => [
  'refund',
  'record',
  corrected.commission.developerCompanyId,
  '--of',
  'DueBack',
  ...paper(amount, reference),
];
const amend = (amount: string) => ['accrual', 'amend', amended.referral.id, '--amount', amount, '--reason', 'Mistyped'];

async function approve(DocumentId: string, DealId: string, Amount: string) {
  await system.send('approvals', DocumentId, { DocumentId, Status: 'Approved', DealId, Amount, ApproverId: 'fin-4' });
  await system.acknowledged('approvals', 'pin-rewards-approvals');
}

async function published() {
  await eventually(async () => expect(await system.sql('SELECT FROM outbox WHERE published_at IS NULL')).toEqual([]));
  const topics = ['commissionStatus', 'referralStatus', 'corrections', 'recoveries'] as const;
  const records = (await Promise.all(topics.map(system.read))).flat().filter(({ key }) => key !== undefined);
  return records.map(({ headers, json }) => `${headers.EventType} ${headers.MessageId} ${json().Version}`);
}

const STATE = [
  'SELECT id, status::text FROM commission_accrual UNION ALL SELECT id, status::text FROM referral_accrual',
  'SELECT id, status::text, reason FROM compensation_task',
  'SELECT id, status::text, amount_minor FROM proposal',
  'SELECT id, number, owed_minor, repaid_minor FROM debt',
  'SELECT id, kind::text, party_id, amount_minor, document_id FROM ledger_entry',
  'SELECT id, name FROM company_replica',
  'SELECT code, status::text FROM dead_letter',
];
const books = () => Promise.all(STATE.map((text) => system.sql(`${text} ORDER BY 1`)));

const nextNumbers = async () =>
  (await system.sql('SELECT coalesce(last_value, 0) AS n FROM pg_sequences ORDER BY sequencename')).map(({ n }) => +n);

/** Waits until Kafka has been told of the newest audit line. */
const marked = () =>
  withReader(system.context.kafka, (reader) =>
    eventually(async () => {
      const [{ id }] = await system.sql('SELECT max(id) AS id FROM audit_log');
      expect((await readMark(recovery(), reader))?.id).toBe(BigInt(id));
    }),
  );

const commits = () =>
  withReader(system.context.kafka, (reader) =>
    Promise.all(recovery().handlers.map(({ group, topic }) => reader.commits(group, topic))),
  );

/** As a workflow would that was open when the database was lost. Its activity retries any error but a refusal. */
const expectCancellationToWait = async () =>
  expect(await commitCancel(system, paidLater.dealId).catch(errorCodes)).toContain('55000');

test('a failover that lost nothing takes one command, and a replay, a crash and moved offsets take none', async () => {
  await system.load(cancelled, corrected, paidLater, owing, amended, unpaid);
  await system.cancel(owing.dealId);
  await rewards('tasks', 'correct', owing.dealId, '--branch', 'referral', '--approval-id', 'DOC-76');
  await approve('DOC-76', owing.dealId, '5000.50');
  await book('PP-1');
  await rewards('replay', '--from-offset', '0');
  await published();
  await marked();

  await restoreFrom(system, await backUp(system));
  await system.cancel(randomUUID());
  expect(await restore()).toMatchObject({ stage: 'Suspected', consumersWaiting: [] });
  expect(await refusal('payout', 'add', unpaid.referral.id)).toContain('may have lost writes');
  expect(await refusal('replay', '--from-offset', '0')).toContain('may have lost writes');
  expect(await refusal('restore', 'resume', '--reason', 'In a hurry')).toContain('run `rewards restore finish`');
  await rewards('restore', 'finish', '--reason', 'The standby was synchronous');
  await rewards('payout', 'add', unpaid.referral.id, '--dry-run');
  await system.service.stop();
  const { group, topic } = recovery().handlers.find(({ name }) => name === 'deals')!;
  const skipped = randomUUID();
  await system.sendCancellation(skipped);
  await withReader(system.context.kafka, async (reader) => {
    const ends = (await reader.ranges(topic)).map(({ partition, end }) => ({ partition, offset: end, metadata: '' }));
    await reader.setCommits(group, topic, ends);
  });
  await (await system.serve({}, ['--role', 'api'])).kill();
  system.service = await system.serve();
  await system.cancel(skipped);
  const [gap] = await system.sql('SELECT id FROM consumer_gap');
  await rewards('gaps', 'acknowledge', String(gap.id), '--note', 'Skipped on purpose');

  expect(await restore()).toMatchObject({ stage: 'Finished' });
  expect(await refusal('restore', 'finish', '--reason', 'In a hurry')).toContain('No restore is under way');
});

let dump: string;
let before: { books: unknown; events: string[]; numbers: number[] };

test('a service that is simply started on a backup notices, and changes nothing', async () => {
  dump = await backUp(system);
  await payOut();
  for (const { dealId } of [cancelled, corrected, paidLater]) await system.sendCancellation(dealId);
  await system.cancel(randomUUID(), { CancelledAt: 'yesterday' });
  await system.send('companies', company, snapshotOf(company));
  await propose();
  await approve('DOC-77', corrected.dealId, '150000.00');
  await system.acknowledged('companies', 'pin-rewards-identity-companies');
  await system.send('accrualFeed', fed.dealId, fed);
  await system.acknowledged('accrualFeed', 'pin-rewards-accrual-feed');
  await book('PP-2');
  await rewards(...refund('1000', 'RF-1'));
  await rewards(...amend('4000'));
  await system.send('corrections', null, 'A stray record', { EventType: 'test' });
  before = { events: await published(), books: await books(), numbers: await nextNumbers() };
  await marked();
  await system.service.stop();

  await restoreFrom(system, dump);
  const restored = await books();
  await system.sendCancellation(paidLater.dealId);
  system.service = await system.serve();

  expect(await restore()).toMatchObject({
    stage: 'Noticed',
    consumersWaiting: recovery().handlers.map(({ name }) => name),
  });
  expect(await refusal('payout', 'add', paidLater.referral.id, '--override', 'Urgent')).toContain('restore run');
  expect(await refusal('replay', '--from-offset', '0')).toContain('the deals consumer waits');
  await eventually(async () => {
    expect(system.service.logs({ msg: 'waiting-for-restore' })).toHaveLength(recovery().handlers.length);
    expect(await system.service.metric('rewards_restore_open')).toBe(1);
    expect((await fetch(`${system.service.url}/readyz`)).status).toBe(200);
  });
  await expectCancellationToWait();
  await expect(system.sql('INSERT INTO outbox SELECT * FROM outbox')).rejects.toThrow('waits for its restore');
  expect(await books()).toEqual(restored);
});

test('the command changes nothing in a dry run, and can be cut off, run again, and run once more', async () => {
  const untouched = { commits: await commits(), numbers: await nextNumbers() };
  const [foreseen] = (await rewards('restore', 'run', '--dry-run', '--json')).json();
  expect(foreseen.consumers).toEqual(
    expect.arrayContaining([
      { name: 'deals', toReadAgain: 4 },
      { name: 'companies', toReadAgain: 1 },
      { name: 'approvals', toReadAgain: 1 },
      { name: 'accruals', toReadAgain: 1 },
    ]),
  );
  expect({ commits: await commits(), numbers: await nextNumbers() }).toEqual(untouched);

  const blocker = new pg.Client(system.database.url);
  await blocker.connect();
  await blocker.query('BEGIN; LOCK published_version');
  const cutOff = run('restore', 'run');
  const waiting = "FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
  await eventually(async () => expect(await system.sql(`SELECT pg_terminate_backend(pid) ${waiting}`)).not.toEqual([]));
  await blocker.end();
  expect(await cutOff).toMatchObject({ exitCode: 1 });
  expect(await restore()).toMatchObject({ stage: 'Noticed' });

  expect((await rewards('restore', 'run')).stdout).toMatch(new RegExp(`Lost events +${foreseen.lostEvents}\\n`));
  expect((await rewards('restore', 'run')).stdout).toContain('done already');
  expect(await restore()).toMatchObject({ stage: 'Prepared', missingEvents: foreseen.lostEvents });
  expect((await missing()).map(({ what }) => what).sort()).toEqual([
    ...['Approved', 'Cancelled', 'Cancelled', 'Corrected', 'CreditApplied', 'CreditApplied', 'DebtRaised'],
    ...['Paid', 'PaidOut', 'PaymentReceived', 'RefundDue', 'Refunded', 'Withheld'],
  ]);
  expect((await rewards('restore', 'missing')).stdout).toMatch(/PaymentReceived .* 100\.00 RUB +PP-2/);
  expect((await nextNumbers()).filter((number, at) => number <= before.numbers[at]!)).toEqual([]);
});

test('people enter the rest while money is held, the books come back, and every event is a repeat', async () => {
  await caughtUp();
  expect(await system.sql('SELECT FROM company_replica')).toHaveLength(1);
  expect(await system.story(fed.dealId)).toMatchObject({ referral: { status: 'Approved' } });
  expect(await refusal('payout', 'add', unpaid.referral.id)).toContain('its restore is not finished');
  expect(await refusal('restore', 'finish', '--reason', 'In a hurry')).toContain('restore resume');
  expect(await refusal('restore', 'resume', '--reason', 'In a hurry')).toContain('still missing: 3');
  await expectCancellationToWait();
  expect(await system.story(paidLater.dealId)).toMatchObject({ referral: { status: 'Approved' } });

  await payOut();
  await rewards(...amend('4000'));
  expect((await say('resume')).stdout).toContain('restore finish');
  await caughtUp();
  expect(await refusal('restore', 'finish', '--reason', 'In a hurry')).toContain('still missing');
  await propose();
  await book('pp-2');
  expect(await refusal(...refund('2000', 'RF-2'))).toContain('refunds are held');
  await rewards(...refund('1000', 'RF-1'));
  expect(await refusal('payout', 'add', unpaid.referral.id)).toContain('its restore is not finished');
  expect((await rewards('restore', 'show')).stdout).toMatch(/Missing events +0\nPayouts and refunds are held/);
  await say('finish');

  expect(await books()).toEqual(before.books);
  const after = await published();
  expect(new Set(after)).toEqual(new Set(before.events));
  expect(after.length).toBeGreaterThanOrEqual(before.events.length + 13);
  expect((await rewards('lost-events', '--since', '2026-01-01T00:00:00Z', '--json')).json()).toEqual([]);
  await rewards('ledger', 'verify');
  await rewards('payout', 'add', unpaid.referral.id, '--dry-run');
  await rewards(...refund('2000', 'RF-2'), '--dry-run');
  expect(
    await system.sql("SELECT action, actor_id, reason FROM audit_log WHERE entity_type = 'restore' ORDER BY id"),
  ).toEqual([
    { action: 'restore-suspected', actor_id: 'system:rewards', reason: expect.stringContaining('failed over') },
    { action: 'restore-finished', actor_id: 'ops-17', reason: 'The standby was synchronous' },
    { action: 'restore-noticed', actor_id: 'system:rewards', reason: expect.stringContaining('audit log') },
    { action: 'restore-prepared', actor_id: 'ops-17', reason: 'Lost events: 13' },
    { action: 'restore-resumed', actor_id: 'ops-17', reason: 'Checked against the bank' },
    { action: 'restore-finished', actor_id: 'ops-17', reason: 'Checked against the bank' },
  ]);
});

test("the command takes a person's word for a loss that nothing shows, as after a copy of all servers' files", async () => {
  await marked();

  expect((await rewards('restore', 'run')).stdout).toMatch(/An operator said[^]*Lost events +0/);
  expect(await refusal('payout', 'add', unpaid.referral.id)).toContain('its restore is not finished');
  await say('resume');
  await say('finish');
});

test('after the same backup is restored again, no number and no version that was given out comes twice', async () => {
  const given = await nextNumbers();
  await marked();
  await system.service.stop();
  await restoreFrom(system, dump);
  await rewards('restore', 'run');
  system.service = await system.serve();
  expect((await nextNumbers()).filter((number, at) => number <= given[at]!)).toEqual([]);

  for (const amount of ['3000', '2000']) await rewards(...amend(amount));
  await published();
  const events = (await system.read('referralStatus')).filter(({ key }) => key === amended.referral.id);
  const versions = new Set(events.map(({ json }) => `${json().Version}: ${json().Amount}`));
  expect([...versions]).toEqual(['2: 4000.00', '3: 3000.00', '4: 2000.00']);

  await payOut();
  await say('resume', '--accept-missing');
  await say('finish', '--accept-missing');
  expect(await system.sql("SELECT FROM audit_log WHERE action = 'missing-events-accepted'")).toHaveLength(2);
});

/** Loses what `write` does, in this process, before any service has told Kafka of it. */
async function loseUnmarked(write: () => Promise<unknown>) {
  await marked();
  await system.service.stop();
  const standby = await backUp(system);
  await write();
  await restoreFrom(system, standby);
}

test('an order that was sent in the last second is not sent again, though Kafka has nothing to show for it', async () => {
  const [given, orderId] = [deal({ referral: referral() }), randomUUID()];
  await system.load(given);
  await rewards('payout', 'add', given.referral.id, '--order', orderId);
  await loseUnmarked(() => system.perform((work) => sendOrder(work, orderId, 'No consumer runs')));
  system.service = await system.serve();

  expect(await refusal('payout', 'send', orderId)).toContain('may have lost writes');
  expect((await rewards('restore', 'run', '--dry-run')).stdout).toMatch(/failed over[^]*Lost events +0/);
  await rewards('restore', 'run');
  await say('resume', '--accept-missing');
  await say('finish', '--accept-missing');
});

test('an event that was published in the last second shows the loss, so nobody can say that nothing is lost', async () => {
  const given = deal({ referral: referral() });
  await system.load(given);
  await loseUnmarked(() => system.perform((work) => voidAccrual(work, given.referral.id, 'Entered twice')));
  system.service = await system.serve();

  expect(await restore()).toMatchObject({ stage: 'Noticed', cause: expect.stringContaining('An event') });
  expect(await refusal('restore', 'finish', '--reason', 'In a hurry')).toContain('restore run');
  await rewards('restore', 'run');
  await say('resume', '--accept-missing');
  await say('finish', '--accept-missing');
});

test('a running service notices a failover that lost only an order which was sent, and so published nothing', async () => {
  const sent = randomUUID();
  await rewards('payout', 'add', unpaid.referral.id, '--order', sent);
  const standby = await backUp(system);
  await rewards('payout', 'send', sent);
  await marked();

  await restoreFrom(system, standby);

  await eventually(async () => expect(await restore()).toMatchObject({ stage: 'Noticed' }));
  await rewards('restore', 'run');
  await say('resume', '--accept-missing');
  expect(await refusal('payout', 'send', sent)).toContain('its restore is not finished');
  await say('finish', '--accept-missing');
});

test('a running service notices a failover that lost only records of a topic, and reads them again', async () => {
  // Enough to reach a partition that has never had a record.
  const ids = Array.from({ length: 20 }, () => randomUUID());
  const standby = await backUp(system);
  for (const id of ids) await system.send('companies', id, snapshotOf(id));
  await system.acknowledged('companies', 'pin-rewards-identity-companies');

  await restoreFrom(system, standby);

  await eventually(async () => expect(await restore()).toMatchObject({ stage: 'Noticed' }));
  expect((await restore())?.cause).toContain('The companies consumer has handled records');
  // A report of progress can come before the loss is noticed.
  await system.sql('UPDATE lineage_watermark SET position = 1000');
  await rewards('restore', 'run');
  await caughtUp();
  expect(await system.sql('SELECT FROM company_replica WHERE id = ANY ($1)', [ids])).toHaveLength(20);
});

test("a restore in shadow takes none of the old consumer's events for its own, and publishes nothing", async () => {
  await system.service.stop();
  const shadow = await createSystem({ REWARDS_MODE: 'shadow', REWARDS_INGEST_PROGRESS_MS: '1000' });
  try {
    const given = deal({ referral: referral() });
    const succeeds = async (...args: string[]) => expect(await shadow.rewards(args)).toMatchObject({ exitCode: 0 });
    const isCancelled = async () =>
      expect(await shadow.story(given.dealId)).toMatchObject({ referral: { status: 'Cancelled' } });
    await shadow.serve();
    await shadow.load(given);
    const standby = await backUp(shadow);
    await shadow.sendCancellation(given.dealId);
    await shadow.acknowledged('dealCancelled', 'pin-rewards-crm-deals-shadow');
    const ofOld = { AccrualId: given.referral.id, DealId: given.dealId, ToStatus: 'Cancelled', Version: 2 };
    await shadow.send('referralStatus', given.referral.id, ofOld, {
      EventType: 'pin.rewards.referral-accrual-status-changed',
    });
    await shadow.acknowledged('referralStatus', 'pin-rewards-old-referrals-shadow');

    await restoreFrom(shadow, standby);

    await eventually(async () => expect(await shadow.sql('SELECT stage FROM restore')).toEqual([{ stage: 'Noticed' }]));
    // The backup may be older than a consumer's first checkpoint, and a report of progress newer than the loss.
    await shadow.sql(`
      DELETE FROM consumer_checkpoint WHERE consumer = 'old-referrals';
      UPDATE lineage_watermark SET position = 1000, reported_at = now()`);
    expect((await shadow.rewards(['restore', 'run', '--json'])).json()).toMatchObject([{ lostEvents: 0 }]);
    await eventually(() => succeeds('restore', 'resume', '--reason', 'Nothing is paid in shadow'));
    await eventually(isCancelled);
    expect(await shadow.sql('SELECT FROM old_cancellation')).toHaveLength(1);
    expect(await shadow.read('referralStatus')).toHaveLength(1);
  } finally {
    await shadow.close();
  }
});

test('a backup of format version 2 is migrated and held, though Kafka has nothing to show for the loss', async () => {
  await system.service.stop();
  const old = await createSystem({ REWARDS_TIME_ZONE: 'Europe/Moscow' });
  try {
    const text = await readFile('test/compatibility/databases/format-2/dump.sql', 'utf8');
    await replaceDatabase(old, async (url) => {
      const client = new pg.Client(url);
      await client.connect();
      await client.query(text).finally(() => client.end());
    });
    expect((await old.rewards(['restore', 'run', '--dry-run'])).stderr).toContain('Run `rewards migrate`');
    const migrated = await old.rewards(['restore', 'run']);
    expect([migrated.exitCode, migrated.exitCode && migrated.stderr]).toEqual([0, 0]);
    expect((await old.rewards(['restore', 'show'])).stdout).toMatch(/Stage +Prepared[^]*Payouts and refunds are held/);
  } finally {
    await old.close();
  }
});
