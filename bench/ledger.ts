import { parseArgs } from 'node:util';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dealRoutes } from '../src/api/cancellation/deals.js';
import { ledgerReportRoutes } from '../src/api/ledger/reports.js';
import { turnoverExportRoutes } from '../src/api/ledger/turnover-exports.js';
import { turnoverRoutes } from '../src/api/ledger/turnover.js';
import { startHttpServer } from '../src/api/server.js';
import { withContext } from '../src/app/context.js';
import { httpSettings } from '../src/app/settings/http.js';
import { startStack } from '../src/devstack/stack.js';
import { numbering } from '../src/domain/ledger/account-numbers.js';
import type { Context } from '../src/operations/context.js';
import { bookPayment } from '../src/operations/ledger/by-hand.js';
import { todayIn } from '../src/operations/ledger/reports.js';
import { perform } from '../src/operations/work.js';
import { applyMigrations } from '../src/store/migrate.js';
import { report, runCommand, signedIn, withApi } from './command.js';
import { EXPORT_TARGET, timeExports } from './export-rounds.js';
import { addHistory, PARTIES, partyId } from './ledger-history.js';
import { measureTurnover } from './ledger-turnover.js';
import { median, reportRatio } from './interval.js';

// Does the ledger stay quick with a million entries? Run: npm run build && node --import tsx bench/ledger.ts
// With --turnover, it measures only the turnover sheet by party, and with --exports only the journal's files.

const { values: only } = parseArgs({ options: { turnover: { type: 'boolean' }, exports: { type: 'boolean' } } });
const isWhole = !only.turnover && !only.exports;

const ENTRIES = 1_000_000;
const YEAR = new Date().getFullYear() - 1;
const ROUNDS = 7;
const MOST_EXPORTS = 12;
const PAYMENTS = 201;

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Each meets a part of its payer's open debt. The two databases take turns, so that both meet the same machine. */
async function measurePayments(small: Context, large: Context): Promise<void> {
  const times = new Map([small, large].map((context) => [context, [] as number[]]));
  const actor = { id: 'fin-4', via: 'api', verified: true } as const;
  for (let number = 0; number < PAYMENTS; number++) {
    const payment = {
      payerId: partyId(number),
      amount: '10',
      currency: 'RUB',
      reference: 'PP-1',
      paidOn: todayIn(small),
    };
    for (const [context, own] of times) {
      // Temporal is not running, and a task's signal is no part of booking.
      const book = (): Promise<unknown> =>
        perform(context, { actor }, (work) => bookPayment({ ...work, afterCommit: () => undefined }, payment));
      own.push(await timed(book));
    }
  }
  const [atTenth = 0, atFull = 0] = [...times.values()].map(median);
  report('A payment, at a tenth of the entries', atTenth, 'ms');
  report('A payment', atFull, 'ms');
  report('Their ratio', atFull / atTenth, 'times', 1.2);
}

async function measureRoutes(url: string, token: string): Promise<void> {
  const ask = async (path: string, expected: string, method = 'GET'): Promise<void> => {
    const text = await (
      await fetch(`${url}/v1/${path}`, { method, headers: { authorization: `Bearer ${token}` } })
    ).text();
    if (!text.includes(expected)) throw new Error(`${path} answered ${text.slice(0, 300)}`);
  };
  const read = async (what: string, path: string, expected: string, limitMs?: number): Promise<void> => {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await timed(() => ask(path, expected)));
    report(what, median(times), 'ms', limitMs);
  };
  const owed = `"total":"${PARTIES * 75_000 - PAYMENTS * 10}.00"`;
  const raised = `"Receivable","opening":"0.00","debit":"${(ENTRIES / 4) * 150_000}.00"`;
  await read("An agency's statement", `ledger/statements/${partyId(777)}?currency=RUB`, '"closing":"75000.00"', 100);
  await read(
    "A developer's statement",
    `ledger/statements/${partyId(PARTIES)}?currency=RUB`,
    '"closing":"-187500000.00"',
    100,
  );
  await read('The trial balance, with no month closed', 'ledger/trial-balance?currency=RUB', raised, 1000);
  await read('Ageing, today', 'ledger/ageing?currency=RUB', owed, 1000);
  await read('Ageing, on a past day', `ledger/ageing?currency=RUB&asOf=${YEAR}-06-30`, partyId(PARTIES - 1), 1000);
  await read(
    "A month's cancellations, with totals",
    `cancellations?from=${YEAR}-03-01&to=${YEAR}-03-31`,
    '"nextCursor":"',
  );
  await measureTurnover(url, token, { year: YEAR, entries: ENTRIES }, 'with no month closed');
  const close = async (month: string): Promise<number> =>
    (await timed(() => ask(`periods/${month}/close`, '"digest"', 'POST'))) / 1000;
  report('Closing eleven months at once', await close(`${YEAR}-11`), 's');
  report('Closing a month', await close(`${YEAR}-12`), 's', 30);
  await read('The trial balance, after that', 'ledger/trial-balance?currency=RUB', raised, 1000);
  await measureTurnover(url, token, { year: YEAR, entries: ENTRIES }, 'with the year closed');
}

async function measureOnlyTurnover(url: string, token: string): Promise<void> {
  await measureTurnover(url, token, { year: YEAR, entries: ENTRIES }, 'with no month closed');
  const headers = { authorization: `Bearer ${token}` };
  const closed = await fetch(`${url}/v1/periods/${YEAR}-12/close`, { method: 'POST', headers });
  if (!closed.ok) throw new Error(`The close answered ${await closed.text()}`);
  await measureTurnover(url, token, { year: YEAR, entries: ENTRIES }, 'with the year closed');
}

async function measureVerify(env: Record<string, string>): Promise<void> {
  const verified = await runCommand(['ledger', 'verify'], env);
  report('verify', verified.seconds, 's');
  report('  its peak memory', verified.peakMb, 'MB', 300);
}

async function measureFiles(env: Parameters<typeof timeExports>[0], folder: string): Promise<void> {
  const csv = await timeExports(env, MOST_EXPORTS);
  report(`The journal, as ${Math.round(csv.fileMb)} MB of csv`, median(csv.exportSeconds), 's');
  report("  the CPU of the service's main thread", median(csv.threadSeconds), 's');
  report('  COPY', median(csv.copySeconds), 's');
  reportRatio('  their ratio', csv.ratios, EXPORT_TARGET);
  report("  the service's peak memory", csv.peakMb, 'MB', 300);
  const path = join(folder, 'journal.xlsx');
  const { seconds, peakMb } = await withApi(env, (client) => runCommand(['ledger', 'entries', '--out', path], client));
  report(`The journal, as ${Math.round((await stat(path)).size / 1e6)} MB of xlsx`, seconds, 's');
  report("  the service's peak memory", peakMb, 'MB', 300);
}

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  await Promise.all([stack.servers.kafka.stop(), stack.servers.temporal.stop()]);
  const environment = { ...stack.settings, ...(await signedIn(folder)) };
  const tenth = { ...environment, DATABASE_URL: new URL('tenth', environment.DATABASE_URL).href };
  await withContext(environment, async (context) => {
    await applyMigrations(environment.DATABASE_URL);
    report('Loading', (await timed(() => addHistory(context.db, YEAR, ENTRIES))) / 1000, 's');
    if (isWhole) {
      await context.db.$executeRaw`CREATE DATABASE tenth`;
      await applyMigrations(tenth.DATABASE_URL);
      await withContext(tenth, async (small) => {
        await addHistory(small.db, YEAR, ENTRIES / 10);
        await measurePayments(small, context);
      });
    }
    if (only.exports && !only.turnover) return;
    const numberOf = numbering({});
    const server = await startHttpServer({
      context,
      settings: httpSettings({ ...environment, REWARDS_PORT: '0' }),
      routes: [...ledgerReportRoutes, ...turnoverRoutes(numberOf), ...turnoverExportRoutes(numberOf), ...dealRoutes],
      readiness: () => Promise.resolve({}),
    });
    await (only.turnover ? measureOnlyTurnover : measureRoutes)(server.url, environment.REWARDS_TOKEN).finally(
      server.stop,
    );
  });
  if (isWhole || only.exports) {
    await Promise.all([stack.servers.kafka.start(), stack.servers.temporal.start()]);
    if (isWhole) await measureVerify(environment);
    await measureFiles(environment, folder);
  }
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
