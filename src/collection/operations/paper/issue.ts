import { dayAt } from '../../../domain/ledger/days.js';
import type { Work } from '../../../operations/work.js';
import type { Queries } from '../../../store/database.js';
import { lockPartiesOnly } from '../../../store/ledger/locks.js';
import { amountOf, type Figures } from '../../domain/paper/content.js';
import type { Details } from '../../domain/paper/details.js';
import type { LetterKind } from '../../domain/paper/paper.js';
import {
  existingPaper,
  findPapers,
  insertPaper,
  nextPaperNumber,
  updatePaper,
  type NewPaper,
  type Paper,
} from '../../store/paper/papers.js';
import { queueMail, withdrawMail } from '../mail/queue.js';
import { announce } from './announce.js';
import { readAskedDebts, type Asked } from './figures.js';
import { digestOf, hasSameDetails, requireDetails, stateOfDebts } from './grounds.js';

export interface Letter {
  /** The same one gives the same paper. */
  id: string;
  kind: LetterKind;
  partyId: string;
  currency: string;
  debts: readonly Asked[];
  payWithinDays: number;
  mayRepeat: boolean;
}

type Subject = Pick<
  NewPaper,
  'id' | 'partyId' | 'figuresDigest' | 'debtIds' | 'orderId' | 'periodFrom' | 'periodTo' | 'mayRepeat'
>;

/** Numbers, writes and stores a paper. The caller holds its party's lock. */
export async function issuePaper(
  work: Work,
  subject: Subject,
  { details, figures, replaces }: { details: Details; figures: Figures; replaces: Paper | null },
): Promise<void> {
  const { tx, now, actor } = work;
  const { writePdf } = await import('../../gateways/paper/pdf.js');
  const [number, issuedOn] = [await nextPaperNumber(tx), dayAt(now, work.timeZone)];
  const pdf = new Uint8Array(await writePdf({ ...details, number, issuedOn, replaces }, figures));
  const paper = { ...subject, number, kind: figures.kind, currency: figures.currency, amountMinor: amountOf(figures) };
  await insertPaper(tx, {
    ...paper,
    ...{ status: 'Waiting', pdf, detailsDigest: digestOf(details), replacesId: replaces?.id ?? null },
    ...{ issuedOn: new Date(issuedOn), issuedAt: now, issuedBy: actor.id },
  });
  await announce(work, paper, 'paper-issued');
}

/**
 * Returns the paper's ID. It is queued for mail, but a claim waits for a person. So does a letter that replaces a withdrawn
 * one, since the mistake may not have been mended yet.
 */
export async function issueLetter(work: Work, letter: Letter): Promise<string> {
  const { tx } = work;
  const { id, kind, partyId, currency, payWithinDays, mayRepeat } = letter;
  await lockPartiesOnly(tx, [partyId]);
  const debtIds = letter.debts.map(({ debtId }) => debtId);
  if ((await findPapers(tx, { id })).length > 0) return id;

  const details = await requireDetails(tx, kind, partyId);
  const figures = { kind, currency, payWithinDays, mayRepeat, debts: await readAskedDebts(tx, letter.debts) };
  const [last] = await findPapers(tx, { partyId, kind, sentOn: { not: null }, debtIds: { hasSome: debtIds } }, 1);
  const replaces = last?.status === 'Withdrawn' ? last : null;
  const figuresDigest = digestOf(await stateOfDebts(tx, debtIds));
  await issuePaper(work, { id, partyId, debtIds, mayRepeat, figuresDigest }, { details, figures, replaces });
  if (kind !== 'Claim' && !replaces) await queueMail(work, { paperId: id, partyId, mayRepeat });
  return id;
}

/** Our account, a name, an address or the contract has changed since it was issued. */
export async function hasOldDetails(db: Queries, paperId: string): Promise<boolean> {
  return !(await hasSameDetails(db, await existingPaper(db, paperId)));
}

export async function lockPaper({ tx }: Work, id: string): Promise<Paper> {
  await lockPartiesOnly(tx, [(await existingPaper(tx, id)).partyId]);
  return existingPaper(tx, id);
}

/** Takes a waiting paper off the list of what to send, because it is no longer true. Any other is left alone. */
export async function withdrawPaper(work: Work, paperId: string, reason: string | null = null): Promise<void> {
  const paper = await lockPaper(work, paperId);
  if (paper.status !== 'Waiting') return;
  await updatePaper(work.tx, paper.id, { status: 'Outdated', withdrawnAt: work.now, reason });
  await withdrawMail(work, paper.id);
  await announce(work, paper, 'paper-outdated');
}
