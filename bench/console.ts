import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHttpServer } from '../src/api/server.js';
import { capabilitiesOf } from '../src/app/capabilities.js';
import { withContext } from '../src/app/context.js';
import { httpSettings } from '../src/app/settings/http.js';
import { ensureLocalKey, localToken } from '../src/devstack/access.js';
import { startStack } from '../src/devstack/stack.js';
import { PERMISSIONS } from '../src/domain/access.js';
import type { Database } from '../src/store/database.js';
import { applyMigrations } from '../src/store/migrate.js';
import { report } from './command.js';
import { addArrivals, addDecisionsAndOrders, addTasks, DEVELOPER, ROWS } from './console-rows.js';
import { addHistory, partyId } from './ledger-history.js';
import { median } from './interval.js';

// Do the console's lists stay quick with 100,000 rows each? Run: node --import tsx bench/console.ts

const ROUNDS = 7;
const MAX_MEDIAN_MS = 300;
const PAGE = 50;
const YEAR = new Date().getFullYear() - 1;

/** They switch the deposits' routes on. No provider is called. */
const DEPOSITS = {
  REWARDS_PROVIDERS: 'bench',
  REWARDS_PROVIDER_BENCH_URL: 'http://127.0.0.1',
  REWARDS_PROVIDER_BENCH_API_KEY: randomUUID(),
  REWARDS_PROVIDER_BENCH_CALLBACK_SECRET: randomUUID(),
  REWARDS_CUSTOMER_SECRET: randomUUID(),
};

/** A list has the number of rows that it must answer. Sums, which pages load beside their lists, have a text. */
type Request = [name: string, path: string, expected: number | string];

const TASK_FILTERS: Request[] = [
  ['all', '', PAGE],
  ['by reason', 'reason=cancel-forbidden-money-received', PAGE],
  ['by age and owner', 'age=over-30d&owner=ops-7', PAGE],
  ['of one agency', `companyId=${partyId(7)}`, PAGE],
  ['of the developer of every deal', `companyId=${DEVELOPER}`, PAGE],
  ['in a rare currency', 'currency=USD', PAGE],
  ['in a currency that none has', 'currency=EUR', 0],
  ['in the usual currency', 'currency=RUB', PAGE],
  ['largest first', 'sort=largest', PAGE],
  ['above an amount', 'currency=RUB&minAmount=150999.90', 9],
];

const DATABASES: Record<string, { fill: (db: Database) => Promise<void>; requests: Request[] }> = {
  tasks: {
    fill: (db) => addTasks(db).then(() => addDecisionsAndOrders(db)),
    requests: [
      ...TASK_FILTERS.map(([name, query, rows]): Request => [`Tasks, ${name}`, `tasks?${query}`, rows]),
      ['Proposals', 'adjustments?status=Undecided', PAGE],
      ['Proposals of one agency', `adjustments?status=Undecided&companyId=${partyId(7)}`, PAGE],
      ['Payout orders', 'payout-orders?totals=false', PAGE],
      ['Payout orders of one agency', `payout-orders?totals=false&companyId=${partyId(7)}`, PAGE],
      ['Cancellations', 'cancellations?totals=false', PAGE],
      ['Cancellations of one agency', `cancellations?totals=false&companyId=${partyId(7)}`, PAGE],
      ['Cancellations of the developer of every deal', `cancellations?totals=false&companyId=${DEVELOPER}`, PAGE],
      ['Cancellations that were blocked', 'cancellations?totals=false&outcome=blocked', PAGE],
      ['Cancellations with an outcome that none has', 'cancellations?totals=false&outcome=cancelled', 0],
      ['The sums of all tasks', 'tasks/totals', '"USD"'],
      ['The sums of all payout orders', 'payout-orders?limit=1', '"count":200'],
      ['The sums of all cancellations', 'cancellations?limit=1', '"count":50000'],
    ],
  },
  debtors: {
    fill: (db) => addHistory(db, YEAR, ROWS * 4, ROWS).then(() => addArrivals(db)),
    requests: [
      ['Debtors', 'debtors?currency=RUB', PAGE],
      ["Developers' balances", 'balances/developers?limit=20', 20],
      ['Bank lines, with their suggestions', 'bank-lines', PAGE],
      ['Dead letters', 'dead-letters', PAGE],
      ['Deposits', 'deposits', PAGE],
      ['Deposits by reference', 'deposits?search=order-99999', 1],
      ['Companies by name', 'companies?search=ство 99999', 1],
      ['Companies by INN', 'companies?search=7700099999', 1],
      ['A search by bank reference', 'search?id=Платёжное поручение 99999', '"payment"'],
    ],
  },
  one_debtor: {
    fill: (db) => addHistory(db, YEAR, ROWS * 4, 1),
    requests: [
      ["One party's debts", `parties/${partyId(0)}/debts?status=All`, PAGE],
      ["One party's payments", `payments?payerId=${partyId(0)}`, PAGE],
    ],
  },
};

async function measure(get: (path: string) => Promise<Response>, [name, path, expected]: Request): Promise<void> {
  const times = [];
  const isList = typeof expected === 'number';
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const text = await (await get(path)).text();
    times.push(performance.now() - start);
    if (isList ? (JSON.parse(text) as { items?: unknown[] }).items?.length !== expected : !text.includes(expected))
      throw new Error(`${path} answered ${text.slice(0, 300)}`);
  }
  report(name, median(times), 'ms', MAX_MEDIAN_MS);
}

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  await Promise.all([stack.servers.kafka.stop(), stack.servers.temporal.stop()]);
  const shared = { ...stack.settings, ...(await ensureLocalKey(folder)), ...DEPOSITS };
  const operator = { id: 'ops-7', companyId: null, permissions: [...PERMISSIONS] };
  const headers = { authorization: `Bearer ${await localToken(shared, operator, new Date(Date.now() + 3_600_000))}` };
  for (const [name, { fill, requests }] of Object.entries(DATABASES)) {
    await withContext(shared, ({ db }) => db.$executeRawUnsafe(`CREATE DATABASE ${name}`));
    const environment = { ...shared, DATABASE_URL: new URL(name, shared.DATABASE_URL).href };
    await applyMigrations(environment.DATABASE_URL);
    await withContext(environment, async (context) => {
      await fill(context.db);
      await context.db.$executeRaw`VACUUM ANALYZE`;
      const server = await startHttpServer({
        context,
        settings: httpSettings({ ...environment, REWARDS_PORT: '0' }),
        routes: capabilitiesOf(context, environment).flatMap(({ routes = [] }) => routes),
        readiness: () => Promise.resolve({}),
      });
      try {
        for (const request of requests)
          await measure((path) => fetch(`${server.url}/v1/${path}`, { headers }), request);
      } finally {
        await server.stop();
      }
    });
  }
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
