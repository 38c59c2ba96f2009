import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { ImportSummary } from '../../../contracts/accrual/views.js';
import type { Actor } from '../../../domain/audit.js';
import { importRefusal } from '../../../domain/refusal.js';
import { requireReadable, type GivenFile } from '../../../gateways/files/text.js';
import { readStoredDeals } from '../../../store/accrual/deals.js';
import type { Context } from '../../context.js';
import { requireBooksTimeZone } from '../../ledger/time-zone.js';
import { perform } from '../../work.js';
import { itemIdsOf, readCircumstances, receiptIdsOf } from './circumstances.js';
import { fileConflictFinder, matched, storedConflicts } from './conflicts.js';
import { openJsonLines } from './json-lines.js';
import { loadChunk, type LoadedChunk } from './load.js';
import { MAX_FAULTS_SHOWN, type Entry, type Fault, type Source } from './source.js';

export interface ImportOptions {
  /** Its ending chooses the format. It is the path unless given. */
  name?: string;
  encoding?: string;
  ignoredColumns?: readonly string[];
  dryRun?: boolean;
  /** `done` goes from 0 to 1 in each phase. */
  progress?: (phase: 'Checking' | 'Loading', done: number) => void;
}

const MAX_FILE_MIB = 2048;
const CHUNK_ENTRIES = 500;
/** PostgreSQL writes one while this process prepares another. */
const CHUNKS_AT_ONCE = 3;
const TALLIES = {
  created: 'created',
  replaced: 'replaced',
  'not-newer': 'notNewer',
  'already-cancelled': 'alreadyCancelled',
} as const;

/**
 * Checks the whole file, and only then loads it, a chunk to a transaction. Importing a file again changes nothing. The
 * checked chunks wait on disk, so that the file is parsed once and never held in memory.
 */
export async function importFile(
  context: Context,
  actor: Actor,
  path: string,
  options: ImportOptions = {},
): Promise<ImportSummary> {
  const { name = path, encoding = 'utf-8', dryRun, progress } = options;
  // A spreadsheet's times are read in it.
  await requireBooksTimeZone(context.db, context.timeZone);
  const source = await open({ path, name, encoding }, context.timeZone, options);
  if (source.lines === 0) throw importRefusal(`${name} has no rows to import.`);
  const folder = await mkdtemp(join(tmpdir(), 'rewards-import-'));
  try {
    const { chunks, repeats } = await check(context, source, folder, progress);
    const summary = { lines: source.lines, created: 0, replaced: 0, notNewer: 0, alreadyCancelled: 0, lateDeals: 0 };
    const load = async (chunk: string): Promise<LoadedChunk | { faults: Fault[] }> => {
      const entries = deserialize(await readFile(chunk)) as Entry[];
      return (await perform(context, { actor, dryRun }, (work) => loadChunk(work, entries))).result;
    };
    // A deal's versions must load in their order, and so must what shares a receipt or an order.
    const atOnce = repeats ? 1 : CHUNKS_AT_ONCE;
    for (let first = 0; first < chunks.length; first += atOnce) {
      for (const result of await Promise.all(chunks.slice(first, first + atOnce).map(load))) {
        if ('faults' in result) {
          const stopped =
            'Stopped after loading a part: the rest contradicts it, or what is stored has changed since the check.';
          throw importRefusal(`${stopped}\n${describeFaults(source, result.faults)}`);
        }
        for (const decision of result.decisions) summary[TALLIES[decision]]++;
        summary.lateDeals += result.lateDeals;
      }
      progress?.('Loading', Math.min(1, (first + atOnce) / chunks.length));
    }
    return summary;
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function open(file: GivenFile, timeZone: string, { ignoredColumns = [] }: ImportOptions): Promise<Source> {
  await requireReadable(file, MAX_FILE_MIB);
  const ending = extname(file.name).toLowerCase();
  if (['.xls', '.xlsb', '.xlsm', '.ods'].includes(ending))
    throw importRefusal(`Save ${file.name} as .xlsx or .csv first.`);
  if (!['.xlsx', '.csv', '.tsv'].includes(ending)) return openJsonLines(file);
  // Loaded here, so that no other command waits for the spreadsheet libraries.
  const { openCsv, openWorkbook } = await import('./spreadsheet.js');
  return (ending === '.xlsx' ? openWorkbook : openCsv)(file, { timeZone, ignoredColumns });
}

/** No deal is twice in a chunk, so a later line sees what an earlier one loaded. */
async function* chunksOf(source: Source): AsyncGenerator<{ entries: Entry[]; faults: Fault[] }> {
  let [entries, faults] = [new Map<string, Entry>(), [] as Fault[]];
  for await (const batch of source.read()) {
    for (const read of batch) {
      if (entries.size + faults.length >= CHUNK_ENTRIES || ('dealId' in read && entries.has(read.dealId))) {
        yield { entries: [...entries.values()], faults };
        [entries, faults] = [new Map<string, Entry>(), []];
      }
      if ('dealId' in read) entries.set(read.dealId, read);
      else faults.push(...read);
    }
  }
  yield { entries: [...entries.values()], faults };
}

/** Returns the paths of the checked chunks, in their order, and whether any deal, receipt or order is in two of them. */
async function check(
  { db }: Context,
  source: Source,
  folder: string,
  progress: ImportOptions['progress'],
): Promise<{ chunks: string[]; repeats: boolean }> {
  const conflictsWithEarlierLines = fileConflictFinder();
  const faults: Fault[] = [];
  const chunks: string[] = [];
  const seen = new Set<string>();
  let repeats = false;
  let checked = 0;
  for await (const { entries, faults: malformed } of chunksOf(source)) {
    const deals = await readStoredDeals(
      db,
      entries.map(({ dealId }) => dealId),
    );
    const stored = await storedConflicts(db, matched(entries, deals), await readCircumstances(db, entries, deals));
    if (faults.push(...malformed, ...entries.flatMap(conflictsWithEarlierLines), ...stored) > MAX_FAULTS_SHOWN) break;
    const chunk = join(folder, String(chunks.length));
    await writeFile(chunk, serialize(entries));
    chunks.push(chunk);
    if (!repeats) {
      const ids = new Set([...entries.map(({ dealId }) => dealId), ...receiptIdsOf(entries), ...itemIdsOf(entries)]);
      for (const id of ids) repeats ||= seen.size === seen.add(id).size;
    }
    checked += entries.length;
    progress?.('Checking', checked / source.entries);
  }
  if (faults.length > 0) throw importRefusal(`Nothing was imported.\n${describeFaults(source, faults)}`);
  return { chunks, repeats };
}

function describeFaults(source: Source, faults: readonly Fault[]): string {
  const shown = faults
    .map(source.describe)
    .sort((a, b) => a.lineNumber - b.lineNumber)
    .slice(0, MAX_FAULTS_SHOWN)
    .map(({ text }) => text);
  return [...shown, ...(faults.length > shown.length ? ['and more.'] : [])].join('\n');
}
