import { Command } from 'commander';
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { writeSheet } from '../src/api/spreadsheet.js';
import { startStack } from '../src/devstack/stack.js';
import { applyMigrations } from '../src/store/migrate.js';
import { report, runCommand, signedIn, withApi } from './command.js';
import { importLines, makeDeals } from './workload.js';

const { accruals } = new Command('node --import tsx bench/import.ts')
  .description(
    "Times a first import in each format, beside PostgreSQL's COPY of the same rows. Build the service first.",
  )
  .option('--accruals <number>', 'half of them commissions with one line, and half referrals', Number, 100_000)
  .parse()
  .opts<{ accruals: number }>();

const TABLES = ['deal', 'commission_accrual', 'distribution_line', 'referral_accrual', 'audit_log'];

function* sheetRows(): Generator<(string | null)[]> {
  const developer = randomUUID();
  for (let count = 0; count < accruals; count += 2) {
    const deal = randomUUID();
    yield [deal, 'Комиссия', 'Confirmed', randomUUID(), developer, randomUUID()];
    yield [deal, 'Реферал', 'Approved', null, null, randomUUID()];
  }
}

const money = { amountMinor: 15_000_000n, currency: 'RUB' };
const headings = ['Сделка', 'Тип', 'Статус', 'Агентство', 'Застройщик', 'Получатель'];
const columns = {
  ...Object.fromEntries(headings.map((heading, index) => [heading, (row: (string | null)[]) => row[index] ?? null])),
  Сумма: () => money,
  'Сумма строки': () => money,
  Валюта: () => 'руб.',
};

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });

async function query(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function newDatabase(name: string): Promise<Record<string, string> & { DATABASE_URL: string }> {
  await query(stack.settings.DATABASE_URL, `CREATE DATABASE ${name}`);
  const environment = { ...stack.settings, DATABASE_URL: new URL(name, stack.settings.DATABASE_URL).href };
  await applyMigrations(environment.DATABASE_URL);
  return environment;
}

async function measure(name: string, file: string, memoryLimitMb?: number): Promise<void> {
  // Under another database's group, the service would take this one for a restored backup.
  const environment = { ...(await newDatabase(name)), ...(await signedIn(folder)), KAFKA_DEALS_GROUP: name };
  await query(environment.DATABASE_URL, 'CHECKPOINT');
  const { stdout, seconds, peakMb } = await withApi(environment, (client) =>
    runCommand(['import', join(folder, file), '--json'], client),
  );
  if (!stdout.includes(`"created":${accruals},`)) throw new Error(`The import printed ${stdout}`);
  report(name, seconds, 's');
  report("  the service's peak memory", peakMb, 'MB', memoryLimitMb);
}

/** The rows that the import of the JSON Lines stored, into the same tables with their indexes and triggers. */
async function measureCopy(): Promise<void> {
  const copy = (direction: string): string =>
    TABLES.map((table) => `COPY ${table} ${direction} '${join(dumps, table)}'`).join(';');
  const dumps = await mkdtemp(join(tmpdir(), 'rewards-copy-'));
  try {
    await chmod(dumps, 0o777);
    await query(new URL('jsonl', stack.settings.DATABASE_URL).href, copy('TO'));
    const { DATABASE_URL } = await newDatabase('copied');
    const start = performance.now();
    await query(DATABASE_URL, copy('FROM'));
    report('COPY', (performance.now() - start) / 1000, 's');
  } finally {
    await rm(dumps, { recursive: true });
  }
}

try {
  await pipeline(importLines(makeDeals('heavy', accruals / 2)), createWriteStream(join(folder, 'a.jsonl')));
  for (const format of ['csv', 'xlsx'] as const)
    await pipeline(
      writeSheet({ rows: sheetRows(), columns }, format, { locale: 'ru' }),
      createWriteStream(join(folder, `a.${format}`)),
    );
  await measure('jsonl', 'a.jsonl');
  await measure('csv', 'a.csv');
  await measure('xlsx', 'a.xlsx', accruals <= 100_000 ? 500 : undefined);
  await measureCopy();
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
