import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { withContext } from '../../src/app/context.js';
import { findProgram } from '../../src/devstack/programs/find.js';
import { createIssuer } from '../support/api.js';
import { snapshotOf } from '../support/companies.js';
import { commission, deal, inPayout, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { createDatabase } from '../support/servers.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({ variables: issuer.environment });
const restored = await createDatabase({ migrated: false });
afterAll(() => Promise.all([issuer.remove(), restored.drop()]));

const agency = randomUUID();
const paid = () => commission('Paid', { lines: [line({ recipientId: agency, ...inPayout() })] });
const cancelled = deal({ commission: commission(), referral: referral() });
const corrected = deal({ commission: paid() });
const paidLater = deal({ referral: referral() });
const owing = deal({ referral: referral('Paid', { partnerId: paidLater.referral.partnerId, ...inPayout() }) });
const company = randomUUID();
const order = randomUUID();

/** Every MessageId that the outbound topics hold, with its repeats. */
async function published() {
  const topics = ['commissionStatus', 'referralStatus', 'corrections', 'recoveries'] as const;
  const records = (await Promise.all(topics.map(system.read))).flat();
  return records.map(({ headers }) => `${headers.EventType} ${headers.MessageId}`).sort();
}

const STATE = [
  'SELECT id, status::text FROM commission_accrual UNION ALL SELECT id, status::text FROM referral_accrual',
  'SELECT id, status::text, reason FROM compensation_task',
  'SELECT id, status::text, amount_minor FROM proposal',
  'SELECT id, owed_minor, repaid_minor FROM debt',
  'SELECT id, kind::text, party_id, amount_minor, document_id FROM ledger_entry',
  'SELECT id, name FROM company_replica',
  'SELECT code, status::text FROM dead_letter',
];

const query = (DATABASE_URL: string, text: string) =>
  withContext({ ...system.environment, DATABASE_URL }, ({ db }) => db.$queryRawUnsafe<object[]>(text));

/** What the books say, once every event has been sent. */
async function stateOf(url: string) {
  await eventually(async () => expect(await query(url, 'SELECT 1 FROM outbox WHERE published_at IS NULL')).toEqual([]));
  return Promise.all(STATE.map((text) => query(url, `${text} ORDER BY 1`)));
}

test('the documented restore brings the books back, and every event that it publishes again is a repeat', async () => {
  const REWARDS_TOKEN = await issuer.token();
  let DATABASE_URL = system.database.url;
  let REWARDS_URL = system.service.url;
  async function rewards(...args: string[]) {
    const run = await system.rewards(args, { DATABASE_URL, REWARDS_URL, REWARDS_TOKEN });
    expect(run).toMatchObject({ exitCode: 0 });
    return run;
  }
  async function payOut(...options: string[]) {
    await rewards('payout', 'add', paidLater.referral.id, '--order', order, ...options);
    await rewards('payout', 'net', order, '--max-percent', '50');
    await rewards('payout', 'pay', order, ...options);
  }
  const propose = () =>
    rewards('tasks', 'correct', corrected.dealId, '--branch', 'commission', '--approval-id', 'DOC-77');
  const book = (reference: string) =>
    rewards(
      'payment',
      'book',
      agency,
      '--amount',
      '100',
      '--currency',
      'RUB',
      '--paid-on',
      '2026-03-02',
      '--reference',
      reference,
    );

  async function approve(DocumentId: string, DealId: string, Amount: string) {
    await system.send('approvals', DocumentId, { DocumentId, Status: 'Approved', DealId, Amount, ApproverId: 'fin-4' });
    await system.acknowledged('approvals', 'pin-rewards-approvals');
  }

  await system.load(cancelled, corrected, paidLater, owing);
  await system.cancel(owing.dealId);
  await rewards('tasks', 'correct', owing.dealId, '--branch', 'referral', '--approval-id', 'DOC-76');
  await approve('DOC-76', owing.dealId, '5000.50');
  const since = new Date().toISOString();
  await book('PP-1');
  await eventually(async () => expect(await system.sql('SELECT FROM lineage_watermark')).toHaveLength(6));
  const dump = await system.file('');
  await execa(await findProgram('pg_dump'), ['--format=custom', '--file', dump, DATABASE_URL]);

  await payOut('--override', 'The consumers have only just started');
  for (const { dealId } of [cancelled, corrected, paidLater]) await system.sendCancellation(dealId);
  await system.cancel(randomUUID(), { CancelledAt: 'yesterday' });
  await system.send('companies', company, snapshotOf(company));
  await propose();
  await approve('DOC-77', corrected.dealId, '150000.00');
  await system.acknowledged('companies', 'pin-rewards-identity-companies');
  await book('PP-2');
  await system.send('corrections', null, 'A stray record', { EventType: 'test' });
  const before = { state: await stateOf(DATABASE_URL), events: new Set(await published()) };
  expect(before.state.map((rows) => rows.length)).toEqual([5, 3, 2, 2, 8, 1, 1]);

  await system.service.stop();
  const sentBefore = (await published()).length;
  DATABASE_URL = restored.url;
  await execa(await findProgram('pg_restore'), ['--exit-on-error', '--no-owner', '--dbname', DATABASE_URL, dump]);
  await rewards('migrate');
  const page = await readFile('docs/on-call/restore.md', 'utf8');
  const [moveNumbers, writeReplays] = [...page.matchAll(/```sql([^`]+)```/g)].map(([, text]) => text!);
  await query(DATABASE_URL, moveNumbers!);

  const lost = async () => (await rewards('lost-events', '--since', since, '--json')).json();
  expect((await lost()).map(({ value }) => value.ToStatus ?? value.Kind ?? value.Reason).sort()).toEqual([
    ...['Cancelled', 'Cancelled', 'CreditApplied', 'CreditApplied', 'DealCancelled', 'DebtRaised'],
    ...['Paid', 'PaymentReceived', 'RefundDue', 'Withheld'],
  ]);
  expect((await rewards('lost-events', '--since', since)).stdout).toMatch(/PaymentReceived .* 100\.00 +RUB +PP-2/);
  REWARDS_URL = (await system.serve({ DATABASE_URL }, ['--role', 'api'])).url;
  await payOut('--override', 'Entered again after a restore');

  const replays = (await query(DATABASE_URL, writeReplays!)) as { format: string }[];
  const service = await system.serve({ DATABASE_URL }, ['--role', 'ingest', 'worker']);
  for (const { format } of replays) await rewards(...format.split(' ').slice(1));
  await propose();
  await book('pp-2');
  await rewards('reconcile');
  await rewards('ledger', 'verify');

  expect(await stateOf(DATABASE_URL)).toEqual(before.state);
  expect(await lost()).toEqual([]);
  const after = await published();
  expect(new Set(after)).toEqual(before.events);
  expect(after.length).toBeGreaterThanOrEqual(sentBefore + 10);
  const codes = (url: string) => query(url, 'SELECT max(number) FROM debt');
  expect(await codes(DATABASE_URL)).not.toEqual(await codes(system.database.url));
  await service.stop();
}, 600_000);
