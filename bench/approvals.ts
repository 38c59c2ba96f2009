import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROGRESS_TYPE } from '../src/contracts/command.js';
import type { BulkReport } from '../src/contracts/compensation/bulk.js';
import { localToken } from '../src/devstack/access.js';
import { PERMISSIONS } from '../src/domain/access.js';
import { ensureCompensation } from '../src/gateways/temporal/compensation.js';
import type { Context } from '../src/operations/context.js';
import { todayIn } from '../src/operations/ledger/reports.js';
import { report } from './command.js';
import { reportCost, type Meter } from './cost.js';
import { median } from './interval.js';

// Approvals, over HTTP. The service publishes their events to Kafka, and signals their tasks' workflows.

const APPROVAL_CPU_MS = 23;
const PAYMENT_SECONDS = 0.2;
const QUEUED_APPROVALS = 18;
/** For the large payment to take its party's lock, and then for the approvals to reach it. */
const HEAD_START_MS = 100;

/** Gives the answer's lines. */
type Post = (user: 'ops-17' | 'fin-4', path: string, body?: object) => Promise<string[]>;

export async function clientOf(url: string, environment: Record<string, string>): Promise<Post> {
  const tokenOf = (id: string): Promise<string> =>
    localToken(environment, { id, companyId: null, permissions: [...PERMISSIONS] }, new Date(Date.now() + 3_600_000));
  const tokens = { 'ops-17': await tokenOf('ops-17'), 'fin-4': await tokenOf('fin-4') };
  return async (user, path, body = {}) => {
    const headers = {
      ...{ authorization: `Bearer ${tokens[user]}`, 'idempotency-key': randomUUID() },
      ...{ 'content-type': 'application/json', accept: PROGRESS_TYPE },
    };
    const response = await fetch(`${url}/v1/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${text.slice(0, 300)}`);
    return text.trim().split('\n');
  };
}

function itemsOf(lines: string[]): BulkReport['items'] {
  const last = lines.at(-1) ?? '';
  const items = (JSON.parse(last) as { answer?: BulkReport }).answer?.items;
  if (!items?.every(({ outcome }) => outcome === 'done')) throw new Error(`Not all was done: ${last.slice(0, 600)}`);
  return items;
}

/** A cancelled deal for each of these agencies, with a paid commission, its task and its workflow. Returns their corrections. */
async function proposeCorrections(
  { db, temporal }: Context,
  post: Post,
  agencies: string[],
): Promise<{ id: string }[]> {
  const tasks = await db.$queryRaw<{ id: string; dealId: string }[]>`
    WITH made AS MATERIALIZED (
      SELECT gen_random_uuid() AS deal, gen_random_uuid() AS accrual, agency, ${randomUUID()}::uuid AS developer
      FROM unnest(${agencies}::uuid[]) agency
    ), deals AS (
      INSERT INTO deal (id) SELECT deal FROM made
    ), markers AS (
      INSERT INTO cancellation_marker (deal_id, tenant_id, cancelled_at, created_at) SELECT deal, developer, now(), now() FROM made
    ), commissions AS (
      INSERT INTO commission_accrual (id, deal_id, tenant_id, developer_company_id, status, amount_minor, currency, version, updated_by, updated_at)
      SELECT accrual, deal, agency, developer, 'Paid', 15000000, 'RUB', 2, 'bench', now() FROM made
    )
    INSERT INTO compensation_task (id, deal_id, branch, accrual_id, reason, status, opened_at)
    SELECT gen_random_uuid(), deal, 'commission', accrual, 'cancel-forbidden-paid', 'Open', now() FROM made
    RETURNING id, deal_id AS "dealId"`;
  for (const { dealId } of tasks) await ensureCompensation(temporal, dealId);
  const lines = await post('ops-17', 'bulk/tasks/corrections', { items: tasks.map(({ id }) => ({ id })) });
  return itemsOf(lines).map(({ proposalId }) => ({ id: proposalId ?? '' }));
}

export async function measureBulk(
  context: Context,
  post: Post,
  meter: Meter,
  { corrections, agencies }: Record<'corrections' | 'agencies', number>,
): Promise<void> {
  const ids = Array.from({ length: agencies }, () => randomUUID());
  const debtors = Array.from({ length: corrections }, (_, number) => ids[number % agencies] ?? '');
  const items = await proposeCorrections(context, post, debtors);
  const cost = await meter(() => post('fin-4', 'bulk/adjustments/approve', { items }));
  itemsOf(cost.result);
  const what = `Approving each of ${corrections} corrections of ${agencies} agencies`;
  reportCost(what, cost, { limit: APPROVAL_CPU_MS, items: corrections });
  report('  progress', cost.result.length - 1, 'lines');
}

/** The debtor owes `debts` times. Others pay, one after another, for as long as its payment takes. */
export async function measureQueue(
  context: Context,
  post: Post,
  meter: Meter,
  { debtorId, debts }: { debtorId: string; debts: number },
): Promise<void> {
  const secondsOf = async (answer: Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await answer;
    return (performance.now() - start) / 1000;
  };
  const pay = (payerId: string, amount: number): Promise<number> => {
    const payment = { payerId, amount: String(amount), currency: 'RUB', reference: 'PP-1', paidOn: todayIn(context) };
    return secondsOf(post('ops-17', 'payments', payment));
  };
  const corrections = await proposeCorrections(context, post, Array<string>(QUEUED_APPROVALS).fill(debtorId));
  const alone = [];
  for (let round = 0; round < 9; round++) alone.push(await pay(randomUUID(), 10));
  report('A payment, alone', median(alone), 's');

  const large = meter(() => pay(debtorId, debts * 75_000));
  await sleep(HEAD_START_MS);
  const approvals = Promise.all(corrections.map(({ id }) => secondsOf(post('fin-4', `adjustments/${id}/approve`))));
  const isOver = Promise.all([large, approvals]).then(() => true);
  const beside = [];
  await sleep(HEAD_START_MS);
  do beside.push(await pay(randomUUID(), 10));
  while (!(await Promise.race([isOver, sleep(HEAD_START_MS, false)])));
  report(
    `  beside a payment over ${debts} debts and ${QUEUED_APPROVALS} approvals of its party`,
    median(beside),
    's',
    PAYMENT_SECONDS,
  );
  // One that had waited for the large payment would have taken about as long.
  report(
    `  the slowest of those ${beside.length}`,
    Math.max(...beside),
    's',
    Number(((await large).result / 2).toFixed(2)),
  );
  reportCost('  the large payment, with all that ran meanwhile', await large);
  report('  the first approval', Math.min(...(await approvals)), 's');
  report('  the last approval', Math.max(...(await approvals)), 's');
}
