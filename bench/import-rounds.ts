import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { writeSheet } from '../src/api/spreadsheet.js';
import { migrate } from '../src/devstack/local-service.js';
import type { Stack } from '../src/devstack/stack.js';
import { runCommand, signedIn, withRole } from './command.js';
import { isDecided } from './interval.js';
import { execute } from './sql.js';
import { importLines, makeDeals } from './workload.js';

/** For an import's time over that of COPY. */
export const IMPORT_TARGETS = { jsonl: { atMost: 2 }, csv: { atMost: 2.5 }, xlsx: { atMost: 3 } };
export type ImportFormat = keyof typeof IMPORT_TARGETS;

export interface ImportPlan<Format extends ImportFormat> {
  /** Half of them commissions with one line, and half referrals. */
  accruals: number;
  formats: readonly Format[];
  mostRounds: number;
}

/** Each list has a figure for each round. */
export interface ImportRounds {
  ratios: number[];
  seconds: number[];
  copySeconds: number[];
  /** The service's. */
  peakMb: number[];
}

const TABLES = ['deal', 'commission_accrual', 'distribution_line', 'referral_accrual', 'audit_log'];

/**
 * Times `rewards import` against a new `api` process and an empty database, and then COPY of the rows that it stored, into
 * the same tables with their indexes and triggers. A format takes no more turns once it is decided.
 */
export async function measureImports<Format extends ImportFormat>(
  { settings }: Pick<Stack, 'settings'>,
  { accruals, formats, mostRounds }: ImportPlan<Format>,
): Promise<Record<Format, ImportRounds>> {
  const folder = await mkdtemp(join(tmpdir(), 'rewards-import-'));
  const template = newName();
  const access = await signedIn(folder);
  const urlOf = (database: string): string => new URL(database, settings.DATABASE_URL).href;
  const environmentOf = (database: string): Parameters<typeof withRole>[1] => ({
    ...settings,
    ...access,
    DATABASE_URL: urlOf(database),
    KAFKA_TOPIC_PREFIX: `${template}.`,
    // Under another database's group, the service would take this one for a restored backup.
    KAFKA_DEALS_GROUP: database,
  });
  const dumps = await mkdtemp(join(tmpdir(), 'rewards-copy-'));
  const copy = (database: string, direction: 'TO' | 'FROM'): ReturnType<typeof execute> =>
    execute(urlOf(database), TABLES.map((table) => `COPY ${table} ${direction} '${join(dumps, table)}'`).join(';'));

  async function inEmptyDatabase<T>(action: (database: string) => Promise<T>): Promise<T> {
    const database = newName();
    await execute(settings.DATABASE_URL, `CREATE DATABASE ${database} TEMPLATE ${template}`);
    try {
      await execute(settings.DATABASE_URL, 'CHECKPOINT');
      return await action(database);
    } finally {
      await execute(settings.DATABASE_URL, `DROP DATABASE ${database} WITH (FORCE)`);
    }
  }

  async function takeTurn(format: Format, rounds: ImportRounds): Promise<void> {
    const { seconds, peakMb } = await inEmptyDatabase(async (database) => {
      const run = await withRole('api', environmentOf(database), (client) =>
        runCommand(['import', join(folder, `accruals.${format}`), '--json'], client),
      );
      if (!run.stdout.includes(`"created":${accruals},`)) throw new Error(`The import printed ${run.stdout}`);
      for (const table of TABLES) {
        const { rows } = await execute(urlOf(database), `SELECT FROM ${table}`);
        if (rows !== (table === 'audit_log' ? accruals : accruals / 2))
          throw new Error(`${table} has ${String(rows)} rows.`);
      }
      await copy(database, 'TO');
      return run;
    });
    const { seconds: copySeconds } = await inEmptyDatabase((database) => copy(database, 'FROM'));
    rounds.ratios.push(seconds / copySeconds);
    rounds.seconds.push(seconds);
    rounds.copySeconds.push(copySeconds);
    rounds.peakMb.push(peakMb);
  }

  const measured = Object.fromEntries(
    formats.map((format): [Format, ImportRounds] => [format, { ratios: [], seconds: [], copySeconds: [], peakMb: [] }]),
  ) as Record<Format, ImportRounds>;
  await execute(settings.DATABASE_URL, `CREATE DATABASE ${template}`);
  try {
    // PostgreSQL may run as another user.
    await chmod(dumps, 0o777);
    await migrate(environmentOf(template));
    for (const format of formats) await writeAccruals(join(folder, `accruals.${format}`), format, accruals);
    for (let round = 0; round < mostRounds; round++)
      for (const format of formats)
        if (!isDecided(IMPORT_TARGETS[format], measured[format].ratios)) await takeTurn(format, measured[format]);
    return measured;
  } finally {
    await execute(settings.DATABASE_URL, `DROP DATABASE ${template} WITH (FORCE)`);
    await Promise.all([folder, dumps].map((path) => rm(path, { recursive: true })));
  }
}

const newName = (): string => `import_${randomUUID().slice(0, 8)}`;

export async function writeAccruals(path: string, format: ImportFormat, accruals: number): Promise<void> {
  const money = { amountMinor: 15_000_000n, currency: 'RUB' };
  const headings = ['Сделка', 'Тип', 'Статус', 'Агентство', 'Застройщик', 'Получатель'];
  const columns = {
    ...Object.fromEntries(headings.map((heading, index) => [heading, (row: (string | null)[]) => row[index] ?? null])),
    Сумма: () => money,
    'Сумма строки': () => money,
    Валюта: () => 'руб.',
  };
  const content =
    format === 'jsonl'
      ? importLines(makeDeals('heavy', accruals / 2))
      : writeSheet({ rows: sheetRows(accruals), columns }, format, { locale: 'ru' });
  await pipeline(content, createWriteStream(path));
}

function* sheetRows(accruals: number): Generator<(string | null)[]> {
  const developer = randomUUID();
  for (let count = 0; count < accruals; count += 2) {
    const deal = randomUUID();
    yield [deal, 'Комиссия', 'Confirmed', randomUUID(), developer, randomUUID()];
    yield [deal, 'Реферал', 'Approved', null, null, randomUUID()];
  }
}
