import { earliestOf, type Day } from '../../../domain/ledger/days.js';
import type { Work } from '../../../operations/work.js';
import { derivedId } from '../../../store/ids.js';
import { isLetter, type SendingWay } from '../../domain/paper/paper.js';
import { insertSending, updatePaper } from '../../store/paper/papers.js';
import { letterSent } from '../letter-sent.js';
import { mayBeSent } from '../letters.js';
import { announce } from './announce.js';
import { isStillTrue } from './grounds.js';
import { lockPaper } from './issue.js';
import { makePaper, subjectOf } from './make.js';

export interface Sending {
  way: SendingWay;
  sentOn: Day;
  reference?: string | undefined;
}

const ACTIONS = { Mail: 'paper-mailed', Post: 'paper-posted', Hand: 'paper-handed-over' } as const;

/** Reads the books again. A waiting paper that they no longer bear out becomes outdated, and is replaced if one is due. */
export async function mayGoOut(work: Work, paperId: string): Promise<boolean> {
  const paper = await lockPaper(work, paperId);
  if (paper.withdrawnAt || paper.erasedAt) return false;
  if (paper.status === 'Waiting' && isLetter(paper.kind)) return mayBeSent(work, paper.id);
  const isTrue = await isStillTrue({ db: work.tx, timeZone: work.timeZone }, paper);
  const subject = subjectOf(paper);
  if (!isTrue && subject && paper.status === 'Waiting') await makePaper(work, subject);
  return isTrue;
}

/** The paper has left, so this refuses nothing. One that became outdated after it was printed is a sent one. */
export async function markSent(work: Work, paperId: string, { way, sentOn, reference }: Sending): Promise<void> {
  const { tx, actor, now } = work;
  const paper = await lockPaper(work, paperId);
  const id = derivedId('sending', paper.id, way, sentOn, reference);
  if (paper.sendings.some((sending) => sending.id === id)) return;

  const stands = paper.status !== 'Withdrawn';
  if (stands) await letterSent(work, paper.id, sentOn);
  await insertSending(tx, {
    ...{ id, paperId: paper.id, way, sentOn: new Date(sentOn), recordedBy: actor.id, recordedAt: now },
    reference: paper.erasedAt ? null : (reference ?? null),
  });
  await updatePaper(tx, paper.id, {
    sentOn: new Date(earliestOf(sentOn, paper.sentOn ?? sentOn)),
    ...(stands && { status: 'Sent', withdrawnAt: null, reason: null }),
  });
  await announce(work, paper, ACTIONS[way], sentOn);
}
