import type { TaskFilter } from '../../contracts/compensation/requests.js';
import { AGES } from '../../contracts/compensation/views.js';
import { AGE_BUCKETS, type AgeBucket } from '../../domain/compensation/task.js';
import { currenciesWithDigits } from '../../domain/money.js';
import { allOf, commissionsPaying } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';
import type { Task } from './tasks.js';

const { sql } = Prisma;
const DAY_MS = 86_400_000;

// PostgreSQL drops the joins from a query whose filters do not use them.
const TASKS = sql`compensation_task task
  LEFT JOIN commission_accrual commission ON commission.deal_id = task.deal_id AND NOT commission.voided
  LEFT JOIN referral_accrual referral ON referral.id = task.accrual_id`;
const CURRENCY = sql`coalesce(referral.currency, commission.currency)`;

/** In whole units, so that 5,000 yen sort above 60.00 roubles. */
const inUnits = (amountMinor: Prisma.Sql, currency: Prisma.Sql): Prisma.Sql => sql`(${amountMinor} * CASE
  WHEN ${currency} <> ALL(${([0, 3, 4] as const).flatMap(currenciesWithDigits)}::bpchar[]) THEN 0.01
  WHEN ${currency} = ANY(${currenciesWithDigits(0)}::bpchar[]) THEN 1
  WHEN ${currency} = ANY(${currenciesWithDigits(3)}::bpchar[]) THEN 0.001 ELSE 0.0001 END)`;
const AMOUNT = inUnits(sql`coalesce(referral.amount_minor, commission.amount_minor)`, CURRENCY);

/** The accruals are sifted first, so that a filter that few pass does not look up those of every task. */
function ofAmount({ currency, minAmount, maxAmount }: TaskFilter): Prisma.Sql | undefined {
  if (!currency && !minAmount && !maxAmount) return undefined;
  const amount = inUnits(sql`amount_minor`, sql`currency`);
  const passing = allOf(
    currency && sql`currency = ${currency}`,
    minAmount && sql`${amount} >= ${minAmount}::numeric`,
    maxAmount && sql`${amount} <= ${maxAmount}::numeric`,
  );
  return sql`task.accrual_id IN (
    SELECT id FROM commission_accrual WHERE ${passing} UNION SELECT id FROM referral_accrual WHERE ${passing})`;
}

/** A task is of this age, or older, if it was opened before this time. */
function startOf(age: AgeBucket, now: Date): string {
  return new Date(now.getTime() - AGE_BUCKETS[age] * DAY_MS).toISOString();
}

/** The position of a task's age in `AGES`. */
function ageIndex(now: Date): Prisma.Sql {
  const starts = AGES.slice(1).map((age) => startOf(age, now));
  return sql`(${starts.length}::int - width_bucket(task.opened_at, ${starts.toReversed()}::timestamptz[]))`;
}

function ofAge(age: AgeBucket, now: Date): Prisma.Sql {
  const older = AGES[AGES.indexOf(age) + 1];
  return sql`task.opened_at < ${startOf(age, now)}::timestamptz
    AND task.opened_at >= ${older ? startOf(older, now) : '-infinity'}::timestamptz`;
}

/**
 * Asks only about the roles that the company has. With a condition on one table, PostgreSQL can start from the accruals
 * of a company that has few, and walk the queue for one that has many.
 */
async function ofCompany(db: Queries, id: string): Promise<Prisma.Sql> {
  const conditions = {
    inCommissions: sql`commission.developer_company_id = ${id}::uuid
      OR commission.tenant_id = ${id}::uuid AND task.branch = 'commission'`,
    inReferrals: sql`referral.partner_id = ${id}::uuid`,
    inOthersLines: sql`task.accrual_id IN (${commissionsPaying(id)})`,
  };
  const [roles] = await db.$queryRaw<[Record<keyof typeof conditions, boolean>]>`
    SELECT EXISTS (SELECT FROM commission_accrual WHERE ${id}::uuid IN (tenant_id, developer_company_id)) AS "inCommissions",
      EXISTS (SELECT FROM referral_accrual WHERE partner_id = ${id}::uuid) AS "inReferrals",
      EXISTS (SELECT FROM distribution_line line JOIN commission_accrual accrual ON accrual.id = line.accrual_id
        WHERE recipient_id = ${id}::uuid AND tenant_id <> ${id}::uuid) AS "inOthersLines"`;
  const asked = (Object.keys(conditions) as (keyof typeof conditions)[]).filter((role) => roles[role]);
  return sql`(${Prisma.join([sql`false`, ...asked.map((role) => conditions[role])], ' OR ')})`;
}

async function matching(db: Queries, filter: TaskFilter, now: Date): Promise<Prisma.Sql> {
  const { status, branch, reason, owner, unowned, companyId, age, ready, overdue } = filter;
  return allOf(
    status === 'All' ? sql`true` : sql`task.status = ${status}::task_status`,
    branch && sql`task.branch = ${branch}::branch`,
    reason && sql`task.reason = ${reason}`,
    owner && sql`task.owner = ${owner}`,
    unowned !== undefined && sql`(task.owner IS NULL) = ${unowned}`,
    companyId && (await ofCompany(db, companyId)),
    ofAmount(filter),
    age && ofAge(age, now),
    ready !== undefined && sql`task.ready = ${ready}`,
    overdue !== undefined && sql`(task.status = 'Open' AND task.overdue_at IS NOT NULL) = ${overdue}`,
  );
}

export interface QueuePosition {
  openedAt: string;
  id: string;
  amount?: string;
}

function orderOf(
  { sort = 'oldest' }: TaskFilter,
  after: QueuePosition | undefined,
): Record<'order' | 'later', Prisma.Sql> {
  const [key, position] =
    sort === 'oldest'
      ? [sql`task.opened_at`, sql`${after?.openedAt}::timestamptz`]
      : [AMOUNT, sql`${after?.amount}::numeric`];
  const [direction, past] = sort === 'largest' ? [sql`DESC`, sql`<`] : [sql`ASC`, sql`>`];
  return {
    order: sql`${key} ${direction}, task.id ${direction}`,
    later: allOf(after && sql`(${key}, task.id) ${past} (${position}, ${after.id}::uuid)`),
  };
}

export async function listTasks(
  db: Queries,
  filter: TaskFilter,
  after: QueuePosition | undefined,
  take: number,
): Promise<Pick<Task, 'id' | 'dealId' | 'branch'>[]> {
  const { order, later } = orderOf(filter, after);
  return db.$queryRaw`
    SELECT task.id, task.deal_id AS "dealId", task.branch::text FROM ${TASKS}
    WHERE ${await matching(db, filter, new Date())} AND ${later} ORDER BY ${order} LIMIT ${take}`;
}

interface Total {
  age: AgeBucket;
  currency: string;
  tasks: number;
  overdue: number;
  /** As text, because a sum can outgrow 64 bits. */
  amountMinor: string;
}

/** Youngest first. */
export async function totalTasks(db: Queries, filter: TaskFilter): Promise<Total[]> {
  const now = new Date();
  return db.$queryRaw`
    SELECT (${AGES}::text[])[age + 1] AS age, currency, tasks, overdue, "amountMinor" FROM (
      SELECT ${ageIndex(now)} AS age, ${CURRENCY} AS currency, count(*)::int AS tasks,
        count(task.overdue_at) FILTER (WHERE task.status = 'Open')::int AS overdue,
        sum(coalesce(referral.amount_minor, commission.amount_minor))::text AS "amountMinor"
      FROM ${TASKS} WHERE ${await matching(db, filter, now)} GROUP BY 1, 2) total
    ORDER BY total.age, currency`;
}
