import type { Day } from '../../../domain/ledger/days.js';
import type { Phrase } from '../../../language/phrase.js';
import type { Work } from '../../../operations/work.js';
import { derivedId } from '../../../store/ids.js';
import { lockPartiesOnly } from '../../../store/ledger/locks.js';
import { amountOf } from '../../domain/paper/content.js';
import { detailsFor, missingDetails } from '../../domain/paper/details.js';
import { MAX_ROWS } from '../../domain/paper/paper.js';
import { paperText } from '../../messages/papers.js';
import { mailsOfPapers } from '../../store/mail/mails.js';
import { findPapers, type Paper } from '../../store/paper/papers.js';
import { queueMail } from '../mail/queue.js';
import { readAct, readSetOff } from './figures.js';
import { digestOf, readKnown, sayMissing } from './grounds.js';
import { issuePaper, withdrawPaper } from './issue.js';
import { matching } from './views.js';

/** What an act or a set-off notice is about. At most one paper waits on each subject. */
export type Subject = Record<'partyId' | 'currency', string> &
  ({ kind: 'Act'; from: Day; to: Day } | { kind: 'SetOff'; orderId: string });

export type Made =
  | { outcome: 'made' | 'unchanged'; id: string; isSent: boolean }
  | { outcome: 'impossible'; problem: Phrase }
  | { outcome: 'not-due' };

/** Null for a letter. */
export function subjectOf({ partyId, currency, orderId, periodFrom: from, periodTo: to }: Paper): Subject | null {
  if (orderId) return { kind: 'SetOff', partyId, currency, orderId };
  return from && to ? { kind: 'Act', partyId, currency, from, to } : null;
}

/**
 * Sees that the subject has a true paper. One that waits is replaced if anything on it has changed, and one that was sent
 * only if its sums have.
 */
export async function makePaper(work: Work, subject: Subject): Promise<Made> {
  const { tx, timeZone } = work;
  const { kind, partyId } = subject;
  await lockPartiesOnly(tx, [partyId]);
  const setOff = subject.kind === 'SetOff' ? await readSetOff(tx, subject) : null;
  const figures = subject.kind === 'Act' ? await readAct({ db: tx, timeZone }, subject) : (setOff?.figures ?? null);
  const known = await readKnown(tx, partyId);
  const [details, figuresDigest] = [detailsFor(kind, known), digestOf(figures)];

  const earlier = await findPapers(tx, matching(subject));
  const waiting = earlier.find(({ status }) => status === 'Waiting');
  if (waiting?.figuresDigest === figuresDigest && waiting.detailsDigest === digestOf(details))
    return { outcome: 'unchanged', id: waiting.id, isSent: false };
  const wasQueued = waiting && (await mailsOfPapers(tx, [waiting.id])).some(({ status }) => status === 'Queued');
  if (waiting) await withdrawPaper(work, waiting.id);

  if (!figures)
    return kind === 'Act'
      ? { outcome: 'impossible', problem: paperText.tooLong({ max: MAX_ROWS }) }
      : { outcome: 'not-due' };
  const sent = earlier.find(({ sentOn }) => sentOn !== null) ?? null;
  const saysTheSame = kind === 'Act' ? sent?.figuresDigest === figuresDigest : sent?.amountMinor === amountOf(figures);
  if (sent?.status === 'Sent' && saysTheSame) return { outcome: 'unchanged', id: sent.id, isSent: true };
  if (!details) return { outcome: 'impossible', problem: sayMissing(missingDetails(kind, known)) };

  const [about, columns] =
    subject.kind === 'Act'
      ? [[subject.from, subject.to], { periodFrom: new Date(subject.from), periodTo: new Date(subject.to) }]
      : [[subject.orderId], { orderId: subject.orderId }];
  const id = derivedId('paper', partyId, subject.currency, ...about, figuresDigest, earlier.length);
  // A dry run of a thousand papers would write each PDF, and use up its number.
  if (work.dryRun) return { outcome: 'made', id, isSent: false };
  const paper = { id, partyId, figuresDigest, debtIds: setOff?.debtIds ?? [], ...columns };
  await issuePaper(work, paper, { details, figures, replaces: sent });
  if (wasQueued) await queueMail(work, { paperId: id, partyId });
  return { outcome: 'made', id, isSent: false };
}
