import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exportRoutes } from '../src/api/compensation/exports.js';
import { taskRoutes } from '../src/api/compensation/tasks.js';
import { startHttpServer } from '../src/api/server.js';
import { withContext } from '../src/app/context.js';
import { accessSettings } from '../src/app/settings/access.js';
import type { TaskTotals, TaskView } from '../src/contracts/compensation/views.js';
import type { Page } from '../src/contracts/http.js';
import { ensureLocalKey, localToken } from '../src/devstack/access.js';
import { startStack } from '../src/devstack/stack.js';
import { PERMISSIONS } from '../src/domain/access.js';
import type { Database } from '../src/store/database.js';
import { applyMigrations } from '../src/store/migrate.js';
import { median } from './measure.js';

// Does the task queue stay quick with 100,000 open tasks? Run: node --import tsx bench/queue.ts

const TASKS = 100_000;
const AGENCIES = 2000;
const PAGE = 50;
const ROUNDS = 11;
const MAX_MEDIAN_MS = 500;
const DEALS_PER_INSERT = 10_000;

const companyId = (number: number): string => `c0000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
const DEVELOPER = companyId(AGENCIES);

/** Each with the number of tasks that it must find. */
const FILTERS: [name: string, query: string, tasks: number][] = [
  ['None', '', TASKS],
  ['Reason', 'reason=cancel-forbidden-money-received', TASKS / 2],
  ['Owner', 'owner=ops-7', TASKS / 20],
  ['One agency', `companyId=${companyId(7)}`, TASKS / AGENCIES],
  ['The developer of every deal', `companyId=${DEVELOPER}`, TASKS],
  ['A rare currency', 'currency=USD', TASKS / 1000],
  ['A currency that no task has', 'currency=EUR', 0],
  ['Age and owner', 'age=over-30d&owner=ops-7', TASKS / 40],
];

/** Deals whose commission has two lines and a task. Half were opened 31 to 60 days ago, and half in the last 29. */
async function addTasks(db: Database): Promise<void> {
  await db.$executeRaw`
    INSERT INTO company_replica (id, status, name, version, snapshot_version, type, slug, sync_source)
    SELECT ('c0000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid, 'Active', 'Агентство ' || n, 1, 1, 'Agency', 'agency-' || n, 'Pin'
    FROM generate_series(0, ${AGENCIES}::int) n`;
  for (let first = 0; first < TASKS; first += DEALS_PER_INSERT) {
    await db.$executeRaw`
      WITH made AS (
        SELECT n, gen_random_uuid() AS deal, gen_random_uuid() AS accrual, n % 2 = 0 AS paid,
          ('c0000000-0000-4000-8000-' || lpad((n % ${AGENCIES}::int)::text, 12, '0'))::uuid AS agency,
          now() - interval '1 day' * (60 - 58.0 * n / ${TASKS}::int - 2 * (2 * n / ${TASKS}::int)) AS at
        FROM generate_series(${first}::int, ${first + DEALS_PER_INSERT - 1}::int) n
      ), deals AS (
        INSERT INTO deal (id) SELECT deal FROM made
      ), markers AS (
        INSERT INTO cancellation_marker (deal_id, tenant_id, cancelled_at, created_at)
        SELECT deal, ${DEVELOPER}::uuid, at, at FROM made
      ), commissions AS (
        INSERT INTO commission_accrual (id, deal_id, tenant_id, developer_company_id, status, amount_minor, currency, version, updated_by, updated_at)
        SELECT accrual, deal, agency, ${DEVELOPER}::uuid, (CASE WHEN paid THEN 'Paid' ELSE 'MoneyReceived' END)::commission_status,
          15000000, CASE n % 1000 WHEN 999 THEN 'USD' ELSE 'RUB' END, 1, 'bench', at
        FROM made
      ), lines AS (
        INSERT INTO distribution_line (id, accrual_id, recipient_id, amount_minor, paid)
        SELECT gen_random_uuid(), accrual, agency, 7500000, paid FROM made, generate_series(1, 2)
      )
      INSERT INTO compensation_task (id, deal_id, branch, accrual_id, reason, status, opened_at, owner)
      SELECT gen_random_uuid(), deal, 'commission', accrual,
        CASE WHEN paid THEN 'cancel-forbidden-paid' ELSE 'cancel-forbidden-money-received' END, 'Open', at, 'ops-' || n % 20
      FROM made`;
  }
  await db.$executeRaw`VACUUM ANALYZE`;
}

type Get = (path: string) => Promise<Response>;

/** `countIn` says how many tasks an answer stands for. */
async function medianMs(
  ask: () => Promise<Response>,
  countIn: (answer: never) => number,
  expected: number,
): Promise<number> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const count = countIn((await (await ask()).json()) as never);
    times.push(performance.now() - start);
    if (count !== expected) throw new Error(`The answer stands for ${count} tasks, not ${expected}.`);
  }
  if (median(times) > MAX_MEDIAN_MS) process.exitCode = 1;
  return Math.round(median(times));
}

const listed = ({ items }: Page<TaskView>): number => items.length;
const totalled = ({ totals }: TaskTotals): number => totals.reduce((sum, { tasks }) => sum + tasks, 0);

async function measure(get: Get): Promise<void> {
  const table: Record<string, object> = {};
  for (const [name, query, tasks] of FILTERS) {
    table[name] = {
      tasks,
      'first page, ms': await medianMs(() => get(`/v1/tasks?${query}`), listed, Math.min(PAGE, tasks)),
      'totals, ms': await medianMs(() => get(`/v1/tasks/totals?${query}`), totalled, tasks),
    };
  }
  console.table(table);

  const { nextCursor } = (await (await get('/v1/tasks?age=under-1d')).json()) as Page<TaskView>;
  const lateMs = await medianMs(() => get(`/v1/tasks?cursor=${nextCursor ?? ''}`), listed, PAGE);
  console.log(`A page among the newest tasks: ${lateMs} ms (target for each median: at most ${MAX_MEDIAN_MS} ms)`);

  for (const [name, query] of [
    ['all tasks', ''],
    ["the developer's tasks", `companyId=${DEVELOPER}`],
  ] as const) {
    const start = performance.now();
    const csv = Buffer.from(await (await get(`/v1/exports/tasks.csv?${query}`)).arrayBuffer());
    const seconds = (performance.now() - start) / 1000;
    const rows = csv.toString().trimEnd().split('\r\n').length - 1;
    if (rows !== TASKS) throw new Error(`The export has ${rows} rows.`);
    console.log(`CSV of ${name}: ${seconds.toFixed(1)} s, ${Math.round(csv.length / 1e6)} MB`);
  }
}

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  await Promise.all([stack.servers.kafka.stop(), stack.servers.temporal.stop()]);
  await applyMigrations(stack.settings.DATABASE_URL);
  const environment = { ...stack.settings, ...(await ensureLocalKey(folder)) };
  const operator = { id: 'ops-7', companyId: null, permissions: [...PERMISSIONS] };
  const headers = {
    authorization: `Bearer ${await localToken(environment, operator, new Date(Date.now() + 3_600_000))}`,
  };
  await withContext(environment, async (context) => {
    await addTasks(context.db);
    const server = await startHttpServer({
      context,
      settings: { host: '127.0.0.1', port: 0, requestsPerMinute: 6000, access: accessSettings(environment) },
      routes: [...taskRoutes, ...exportRoutes],
      readiness: () => Promise.resolve({}),
    });
    await measure((path) => fetch(server.url + path, { headers })).finally(server.stop);
  });
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
