import { Zip, ZipPassThrough } from 'fflate';
import type { Principal } from '../../../domain/access.js';
import { systemActor } from '../../../domain/audit.js';
import { FIRST_DAY } from '../../../domain/ledger/days.js';
import type { StatementQuery } from '../../../contracts/ledger/requests.js';
import { invalidRequest, Refusal } from '../../../domain/refusal.js';
import type { Context } from '../../../operations/context.js';
import { todayIn, type Books } from '../../../operations/ledger/reports.js';
import { perform } from '../../../operations/work.js';
import type { Queries } from '../../../store/database.js';
import type { PaperFilter } from '../../contracts/paper/requests.js';
import { MAX_ROWS } from '../../domain/paper/paper.js';
import { paperText } from '../../messages/papers.js';
import { findPapers, type Paper } from '../../store/paper/papers.js';
import { outdated } from './by-person.js';
import { readAct } from './figures.js';
import { readPaperFile, type PaperFile } from './file.js';
import { digestOf, requireDetails } from './grounds.js';
import { mayGoOut } from './sending.js';
import { matching, visiblePaper, visibleTo } from './views.js';

// Whoever downloads a waiting paper is about to print it, so it is checked as one that is about to be mailed.

const MAX_IN_ZIP = 10_000;

/** Of an entry that says it comes from MS-DOS, `unzip` garbles a Russian name. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

async function mayBePrinted(context: Context, { id, partyId, status }: Paper): Promise<boolean> {
  if (status !== 'Waiting') return true;
  return (await perform(context, { actor: systemActor('api'), subject: partyId }, (work) => mayGoOut(work, id))).result;
}

export async function downloadPaper(context: Context, viewer: Principal, id: string): Promise<PaperFile> {
  const paper = await visiblePaper(context.db, viewer, id);
  if (paper.erasedAt)
    throw new Refusal('not-found', 'REWARDS_NOT_FOUND', paperText.erased({ number: String(paper.number) }));
  if (!(await mayBePrinted(context, paper))) throw outdated(paper);
  return readPaperFile(context.db, paper.id);
}

/** Their IDs, oldest first. Those that no longer stand are left out, unless the filter asks for them. */
export async function chooseForZip(context: Context, viewer: Principal, filter: PaperFilter): Promise<string[]> {
  const where = visibleTo(viewer, {
    ...matching(filter),
    erasedAt: null,
    ...(!filter.status && { withdrawnAt: null }),
  });
  const before = await findPapers(context.db, where, MAX_IN_ZIP + 1);
  if (before.length > MAX_IN_ZIP) throw invalidRequest(paperText.tooMany({ max: MAX_IN_ZIP }));
  const held = new Set<string>();
  for (const paper of before) if (!(await mayBePrinted(context, paper))) held.add(paper.id);
  // An outdated act has been replaced by now.
  const papers = held.size > 0 ? await findPapers(context.db, where) : before;
  const ids = papers.flatMap(({ id }) => (held.has(id) ? [] : id)).reverse();
  if (ids.length === 0) throw new Refusal('not-found', 'REWARDS_NOT_FOUND', paperText.noneMatches());
  return ids;
}

/** It holds one paper at a time. A PDF is compressed already. */
export async function* zipOf(db: Queries, ids: readonly string[]): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    packed.push(piece);
  });
  for (const id of ids) {
    const { fileName, pdf } = await readPaperFile(db, id);
    const entry = Object.assign(new ZipPassThrough(fileName), UNIX_FILE);
    zip.add(entry);
    entry.push(pdf, true);
    yield* packed.splice(0);
  }
  zip.end();
  yield* packed;
}

/** The numbered act, if one stands that says just this. Otherwise one without a number, which is not stored. */
export async function actAsPdf(books: Books, query: StatementQuery): Promise<Buffer> {
  const { db } = books;
  const { partyId, currency, from = FIRST_DAY, to = todayIn(books) } = query;
  const details = await requireDetails(db, 'Act', partyId);
  const figures = await readAct(books, { partyId, currency, from, to });
  if (!figures) throw invalidRequest(paperText.tooLong({ max: MAX_ROWS }));

  const digests = { figuresDigest: digestOf(figures), detailsDigest: digestOf(details) };
  const [issued] = await findPapers(db, { partyId, kind: 'Act', withdrawnAt: null, ...digests }, 1);
  if (issued) return (await readPaperFile(db, issued.id)).pdf;
  const { writePdf } = await import('../../gateways/paper/pdf.js');
  return writePdf({ ...details, number: null, issuedOn: todayIn(books), replaces: null }, figures);
}
