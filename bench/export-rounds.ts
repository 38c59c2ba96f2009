import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { withContext } from '../src/app/context.js';
import type { Stack } from '../src/devstack/stack.js';
import { numbering } from '../src/domain/ledger/account-numbers.js';
import type { Account, EntryKind } from '../src/domain/ledger/entry.js';
import { applyMigrations } from '../src/store/migrate.js';
import { runCommand, signedIn, withApi } from './command.js';
import { isDecided, type Target } from './interval.js';
import { addHistory } from './ledger-history.js';
import { mainThreadCpuMsOf } from './measure.js';

export const EXPORT_TARGET: Target = { atMost: 3 };

export interface ExportRounds {
  /** For each round, the command's time over that of the quicker of two `COPY`s. */
  ratios: number[];
  exportSeconds: number[];
  copySeconds: number[];
  /** The api process's main thread, which words every cell. */
  threadSeconds: number[];
  fileMb: number;
  /** The api process's. */
  peakMb: number;
}

/** The file's rows and columns, as PostgreSQL has them: no account is numbered, and no amount or code is worded. */
const JOURNAL = `
  SELECT entry.number, posted_on, entry.kind, debit, credit, amount_minor, entry.currency, party_id, document_type,
    document_date, entry.reference, entry.deal_id, debt_id, entry.id, reverses_id, recorded_by, debt.number,
    name, legal_name, inn, kpp, contract_number, contract_date, vat_rate
  FROM ledger_entry entry LEFT JOIN debt ON debt.id = debt_id LEFT JOIN known_party party ON party.id = party_id
  ORDER BY posted_on, entry.number`;

/** What the export itself reads for each entry. It looks each party up only once, so this leaves them out. */
const ENTRIES = `
  SELECT number, posted_on, kind, debit, credit, amount_minor, currency, party_id, document_type, document_date, reference,
    deal_id, debt_id, id, reverses_id, recorded_by,
    CASE WHEN debt_id IS NOT NULL THEN (SELECT number FROM debt WHERE id = entry.debt_id) END
  FROM ledger_entry entry ORDER BY posted_on, entry.number`;

/** Like the command, it connects and ends with the file on the disk. Unlike it, it starts no process. */
async function copySecondsOf(url: string, query: string, path: string): Promise<number> {
  const start = performance.now();
  const client = new pg.Client(url);
  await client.connect();
  try {
    const rows = client.query(copyTo(`COPY (${query}) TO STDOUT (FORMAT csv, HEADER)`));
    await pipeline(rows, createWriteStream(path, { flush: true, highWaterMark: 1024 ** 2 }));
  } finally {
    await client.end();
  }
  return (performance.now() - start) / 1000;
}

/** Both files have every entry, in one order, and agree on all that the export does not word. */
async function compareFiles(exported: string, copied: string, entries: number): Promise<void> {
  const linesOf = (path: string): AsyncIterableIterator<string> =>
    createInterface({ input: createReadStream(path), crlfDelay: Infinity })[Symbol.asyncIterator]();
  const [ours, theirs] = [linesOf(exported), linesOf(copied)];
  const numberOf = numbering({});
  let rows = -1;
  for await (const line of ours) {
    const expected = String((await theirs.next()).value).split(',');
    if (++rows === 0) continue;
    const cells = line.replaceAll('"', '').split(',');
    // The export has numbers for the accounts, a decimal for the amount, and a code for the debt.
    for (const at of [3, 4]) expected[at] = numberOf(expected[at] as Account, expected[2] as EntryKind, 'RUB');
    cells[5] = cells[5]?.replace('.', '') ?? '';
    cells[16] = cells[16]?.replace(/^BKM-0*|\d\d$/g, '') ?? '';
    if (cells.join() !== expected.join()) throw new Error(`The export has ${line}\nwhere COPY has ${expected.join()}`);
  }
  if (rows !== entries) throw new Error(`The export has ${rows} of ${entries} entries.`);
}

/** On a database that `addHistory` has filled. A first round warms both, and its files are compared. */
export async function timeExports(
  environment: Parameters<typeof withApi>[0] & { DATABASE_URL: string },
  mostRounds: number,
): Promise<ExportRounds> {
  const entries = await withContext(environment, ({ db }) => db.ledgerEntry.count());
  const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
  const [exported, copied] = [join(folder, 'exported.csv'), join(folder, 'copied.csv')];
  try {
    return await withApi(environment, async (client, pid) => {
      const ours = async (): Promise<number> =>
        (await runCommand(['ledger', 'entries', '--out', exported], client)).seconds;
      const copy = (query: string): Promise<number> =>
        rm(copied, { force: true }).then(() => copySecondsOf(environment.DATABASE_URL, query, copied));
      const theirs = async (): Promise<number> => Math.min(await copy(ENTRIES), await copy(JOURNAL));
      await theirs();
      await ours();
      await compareFiles(exported, copied, entries);
      const { size } = await stat(exported);
      const rounds: Omit<ExportRounds, 'fileMb' | 'peakMb'> = {
        ratios: [],
        exportSeconds: [],
        copySeconds: [],
        threadSeconds: [],
      };
      while (rounds.ratios.length < mostRounds && !isDecided(EXPORT_TARGET, rounds.ratios)) {
        await rm(exported);
        const [copySeconds, cpuMsBefore] = [await theirs(), mainThreadCpuMsOf(pid)];
        const exportSeconds = await ours();
        rounds.threadSeconds.push((mainThreadCpuMsOf(pid) - cpuMsBefore) / 1000);
        if ((await stat(exported)).size !== size) throw new Error('Two exports of one journal differ.');
        rounds.copySeconds.push(copySeconds);
        rounds.exportSeconds.push(exportSeconds);
        rounds.ratios.push(exportSeconds / copySeconds);
      }
      return { ...rounds, fileMb: size / 1e6 };
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Fills a database of its own with `entries`, a multiple of four, and times the journal's export as CSV beside `COPY`. */
export async function measureExports(
  stack: Pick<Stack, 'settings' | 'folder'>,
  entries: number,
  mostRounds: number,
): Promise<ExportRounds> {
  const name = 'exports';
  await withContext(stack.settings, ({ db }) => db.$executeRawUnsafe(`CREATE DATABASE ${name}`));
  const environment = {
    ...stack.settings,
    ...(await signedIn(stack.folder)),
    DATABASE_URL: new URL(name, stack.settings.DATABASE_URL).href,
    KAFKA_TOPIC_PREFIX: `${name}.`,
    TEMPORAL_NAMESPACE: name,
  };
  await applyMigrations(environment.DATABASE_URL);
  await withContext(environment, ({ db }) => addHistory(db, new Date().getFullYear() - 1, entries));
  return timeExports(environment, mostRounds);
}
