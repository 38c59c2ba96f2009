import { basename, extname } from 'node:path';
import type { ImportSummary } from '../../../contracts/accrual/views.js';
import type { Progress } from '../../../contracts/command.js';
import type { Actor } from '../../../domain/audit.js';
import { atField, importRefusal } from '../../../domain/refusal.js';
import { openTemporaryFile } from '../../../gateways/files/temporary-file.js';
import { requireReadable, type GivenFile } from '../../../gateways/files/text.js';
import { joined } from '../../../language/phrase.js';
import type { Unworded } from '../../../language/worded.js';
import { importText } from '../../../messages/imports.js';
import { sheetText } from '../../../messages/sheets.js';
import { findPartiesByInn } from '../../../store/party/known.js';
import type { Context } from '../../context.js';
import { requireBooksTimeZone } from '../../ledger/time-zone.js';
import { requireAsPreviewed } from '../../preview.js';
import { perform, type Work } from '../../work.js';
import { checkFile, outcomeOf, type CheckedFile, type FileEntry } from './check-file.js';
import { openJsonLines } from './json-lines.js';
import type { Judged } from './judge.js';
import { load, lockAndJudge } from './load.js';
import { describeFaults, type Source } from './source.js';
import { startTally } from './summary.js';

export interface ImportOptions {
  /** Its ending chooses the format. It is the path unless given. */
  name?: string;
  encoding?: string;
  ignoredColumns?: readonly string[];
  dryRun?: boolean;
  /** A dry run's. The file is refused if it would now do anything else. */
  previewId?: string | undefined;
  progress?: Progress;
}

const MAX_FILE_MIB = 2048;
/** PostgreSQL writes one while this process prepares another. */
const CHUNKS_AT_ONCE = 3;

/** Checks the whole file, and only then loads it, a chunk to a transaction. Importing a file again changes nothing. */
export async function importFile(
  context: Context,
  actor: Actor,
  path: string,
  options: ImportOptions = {},
): Promise<Unworded<ImportSummary> & { previewId?: string }> {
  const { name = path, encoding = 'utf-8', dryRun, progress } = options;
  // A spreadsheet's times are read in it.
  await requireBooksTimeZone(context.db, context.timeZone);
  const source = await open({ path, name, encoding }, context, options);
  if (source.lines === 0) throw importRefusal(sheetText.noRows({ file: name }));
  const spool = dryRun ? null : await openTemporaryFile();
  try {
    const checked = await checkFile(context.db, source, { name: basename(name), spool, progress });
    if (dryRun) return { ...checked.summary, previewId: checked.previewId };
    const { created, replaced, conflicts } = checked.summary;
    // Such as a file that was loaded a moment ago, under this very preview.
    if (created + replaced + conflicts > 0) requireAsPreviewed(options.previewId, checked.previewId);
    return await loadChunks(context, actor, { ...checked, source }, options);
  } finally {
    await spool?.close();
  }
}

async function open(
  file: GivenFile,
  { db, timeZone }: Context,
  { ignoredColumns = [] }: ImportOptions,
): Promise<Source> {
  await requireReadable(file, MAX_FILE_MIB);
  const ending = extname(file.name).toLowerCase();
  if (['.xls', '.xlsb', '.xlsm', '.ods'].includes(ending))
    throw importRefusal(sheetText.saveAsSheet({ file: file.name }));
  if (!['.xlsx', '.csv', '.tsv'].includes(ending)) return openJsonLines(file);
  // Loaded here, so that no other command waits for the spreadsheet libraries.
  const { openCsv, openWorkbook } = await import('./spreadsheet.js');
  return (ending === '.xlsx' ? openWorkbook : openCsv)(file, {
    timeZone,
    ignoredColumns,
    partiesByInn: (inns) => findPartiesByInn(db, inns),
  });
}

async function loadChunks(
  context: Context,
  actor: Actor,
  { source, chunks, repeats }: CheckedFile & { source: Source },
  { previewId, progress }: ImportOptions,
): Promise<Unworded<ImportSummary>> {
  const tally = startTally(source);

  /** All of the entries or, if one is now faulty or not as it was previewed, none. */
  async function loadChunk(work: Work, entries: readonly FileEntry[]): Promise<Judged[][]> {
    const judged = await lockAndJudge(work, entries);
    const faults = entries.flatMap(({ lineNumber, checkedAs }, index) => {
      const { faults: problems = [], accruals = [] } = judged[index] ?? {};
      const hasChanged = previewId !== undefined && checkedAs !== undefined && checkedAs !== outcomeOf(accruals);
      const changed = hasChanged && problems.length === 0 ? [atField('dealId', importText.changedSincePreview())] : [];
      return [...problems, ...changed].map((problem) => ({ lineNumber, problem }));
    });
    if (faults.length > 0) {
      const stopped = importText.stopped();
      throw importRefusal(joined([stopped, ...describeFaults(source, faults)], '\n'));
    }
    const accruals = judged.map((entry) => entry.accruals);
    await load(work, accruals.flat());
    return accruals;
  }

  // A deal's versions must load in their order, and so must what shares a receipt or an order.
  const atOnce = repeats ? 1 : CHUNKS_AT_ONCE;
  const loading: Promise<void>[] = [];
  let [turn, loaded] = [Promise.resolve(), 0];
  for (const read of chunks) {
    // Each waits for all but the last two before it, so one that fails is overtaken by no more than those.
    turn = Promise.all([turn, loading.at(-atOnce)]).then(() => undefined);
    loading.push(
      turn.then(async () => {
        const entries = await read();
        const { result } = await perform(context, { actor }, (work) => loadChunk(work, entries));
        entries.forEach(({ lineNumber }, index) => tally.add(lineNumber, result[index] ?? []));
        progress?.('Loading', ++loaded / chunks.length);
      }),
    );
  }
  // Nothing may still be loading when a refusal says what has happened.
  await Promise.allSettled(loading);
  for (const chunk of loading) await chunk;
  return tally.summary();
}
