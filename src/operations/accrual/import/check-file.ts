import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { deserialize, serialize } from 'node:v8';
import type { ImportSummary } from '../../../contracts/accrual/views.js';
import type { Progress } from '../../../contracts/command.js';
import { isLoaded } from '../../../domain/accrual/import-rules.js';
import { importRefusal } from '../../../domain/refusal.js';
import type { TemporaryFile } from '../../../gateways/files/temporary-file.js';
import { joined } from '../../../language/phrase.js';
import type { Unworded } from '../../../language/worded.js';
import { sheetText } from '../../../messages/sheets.js';
import { readStoredDeals } from '../../../store/accrual/deals.js';
import type { Queries } from '../../../store/database.js';
import { findContradictions } from './contradictions.js';
import { entryOf, itemIdsOf, receiptIdsOf, type Entry } from './entry.js';
import { judgeEntries, type Judged, type JudgedEntry, type Origin } from './judge.js';
import { describeFaults, keepFaults, type Fault, type Source } from './source.js';
import { startTally } from './summary.js';

const CHUNK_ENTRIES = 500;
const JUDGED_AT_ONCE = 2;

export interface FileEntry extends Entry, Origin {
  lineNumber: number;
  /** What the check made of it. An entry that follows another of its deal has none, since that one changes it. */
  checkedAs?: string;
}

export interface CheckedFile {
  summary: Unworded<ImportSummary>;
  /** Stands for each record, what it meets, and what becomes of it. */
  previewId: string;
  /** Each reads a chunk back, in their order. */
  chunks: (() => Promise<FileEntry[]>)[];
  /** Whether any deal, receipt or order is in two chunks. */
  repeats: boolean;
}

export function outcomeOf(accruals: readonly Judged[]): string {
  return accruals.map(({ decision, stored }) => `${decision} ${stored?.version ?? 0}`).join();
}

/** Judges the whole file, and refuses it with all of its faults. The chunks wait in `spool`, and never in memory. */
export async function checkFile(
  db: Queries,
  source: Source,
  { name, spool, progress }: { name: string; spool: TemporaryFile | null; progress?: Progress | undefined },
): Promise<CheckedFile> {
  const [contradictions, tally, preview] = [findContradictions(), startTally(source), createHash('sha256')];
  const faults: Fault[] = [];
  const chunks: CheckedFile['chunks'] = [];
  const seen = new Set<string>();
  let [repeats, checked] = [false, 0];
  for await (const { entries, malformed, judged } of judgedChunks(db, source, name)) {
    keepFaults(faults, malformed);
    let previewed = '';
    for (const [index, entry] of entries.entries()) {
      const { lineNumber, dealId } = entry;
      const { faults: ofStored = [], accruals = [] } = judged[index] ?? {};
      const earlier = accruals.map(({ branch }) => contradictions.versionOf(dealId, branch));
      const problems = [...contradictions.of(entry), ...ofStored];
      keepFaults(
        faults,
        problems.map((problem) => ({ lineNumber, problem })),
      );
      tally.add(
        lineNumber,
        accruals.map((accrual, at) => afterVersion(earlier[at], accrual)),
      );
      const outcome = outcomeOf(accruals);
      if (earlier.every((version) => version === undefined)) entry.checkedAs = outcome;
      const records = accruals.map(({ record }) => `${record.id} ${record.version} ${record.digest}`);
      previewed += `${dealId} ${records.join()} ${outcome}\n`;
    }
    preview.update(previewed);
    if (spool && faults.length === 0) chunks.push(readerOf(await spool.append(serialize(entries))));
    if (!repeats) {
      const ids = new Set([...entries.map(({ dealId }) => dealId), ...receiptIdsOf(entries), ...itemIdsOf(entries)]);
      for (const id of ids) repeats ||= seen.size === seen.add(id).size;
    }
    checked += entries.length;
    progress?.('Checking', checked / source.entries);
  }
  if (faults.length > 0)
    throw importRefusal(joined([sheetText.nothingImported(), ...describeFaults(source, faults)], '\n'));
  return { summary: tally.summary(), previewId: preview.digest('base64url'), chunks, repeats };
}

function readerOf(read: () => Promise<Buffer>): () => Promise<FileEntry[]> {
  return async () => deserialize(await read()) as FileEntry[];
}

/** An earlier line of the file will have loaded this version by then. */
function afterVersion(version: number | undefined, accrual: Judged): Judged {
  if (version === undefined || !isLoaded(accrual.decision)) return accrual;
  return { ...accrual, decision: accrual.record.version > version ? 'replaced' : 'not-newer' };
}

interface Chunk {
  entries: FileEntry[];
  /** Of the lines among and just after them. */
  malformed: Fault[];
}

/** In their order. The next are read while PostgreSQL answers about one. */
function judgedChunks(db: Queries, source: Source, name: string): AsyncIterable<Chunk & { judged: JudgedEntry[] }> {
  const judge = async ({ entries, malformed }: Chunk): Promise<Chunk & { judged: JudgedEntry[] }> => {
    const deals = await readStoredDeals(
      db,
      entries.map(({ dealId }) => dealId),
    );
    return { entries, malformed, judged: await judgeEntries(db, entries, deals) };
  };
  return Readable.from(chunksOf(source, name)).map(judge, { concurrency: JUDGED_AT_ONCE });
}

/** No deal is twice in a chunk, so a later line sees what an earlier one loaded. */
async function* chunksOf(source: Source, name: string): AsyncGenerator<Chunk> {
  let entries = new Map<string, FileEntry>();
  let malformed: Fault[] = [];
  for await (const batch of source.read()) {
    for (const read of batch) {
      if (Array.isArray(read)) {
        keepFaults(malformed, read);
        continue;
      }
      if (entries.size >= CHUNK_ENTRIES || entries.has(read.dealId)) {
        yield { entries: [...entries.values()], malformed };
        [entries, malformed] = [new Map<string, FileEntry>(), []];
      }
      const { dealId, commission, referral } = entryOf(read);
      entries.set(dealId, { dealId, commission, referral, lineNumber: read.lineNumber, source: name, offset: null });
    }
  }
  yield { entries: [...entries.values()], malformed };
}
