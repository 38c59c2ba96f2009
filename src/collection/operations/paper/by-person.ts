import { dayAt } from '../../../domain/ledger/days.js';
import { faultyField, Refusal } from '../../../domain/refusal.js';
import { requireLive } from '../../../operations/shadow/mode.js';
import type { Work } from '../../../operations/work.js';
import type { Queries } from '../../../store/database.js';
import { lockPartiesOnly } from '../../../store/ledger/locks.js';
import { findParties } from '../../../store/party/known.js';
import type { SendingRequest } from '../../contracts/paper/requests.js';
import { isLetter } from '../../domain/paper/paper.js';
import { paperText } from '../../messages/papers.js';
import { existingPaper, updatePaper, type Paper } from '../../store/paper/papers.js';
import { queueMail, withdrawMail } from '../mail/queue.js';
import { announce } from './announce.js';
import { letterMistaken } from './collection.js';
import { lockPaper } from './issue.js';
import { markSent, mayGoOut } from './sending.js';

// What a person does with a paper.

export async function requireMail(db: Queries, isMailOn: boolean): Promise<void> {
  if (!isMailOn) throw new Refusal('conflict', 'REWARDS_CANNOT_MAIL', paperText.mailOff());
  await requireLive(db);
}

export async function hasEmail(db: Queries, partyId: string): Promise<boolean> {
  return Boolean((await findParties(db, [partyId])).get(partyId)?.email);
}

export function outdated({ number }: Paper): Refusal {
  return new Refusal('conflict', 'REWARDS_PAPER_OUTDATED', paperText.outdated({ number: String(number) }));
}

function withdrawn({ number }: Paper): Refusal {
  return new Refusal('conflict', 'REWARDS_PAPER_WITHDRAWN', paperText.withdrawn({ number: String(number) }));
}

/** All or none. Returns their IDs. */
export async function sendPapers(work: Work, ids: readonly string[], sending: SendingRequest): Promise<string[]> {
  const papers: Paper[] = [];
  for (const id of ids) papers.push(await existingPaper(work.tx, id));
  await lockPartiesOnly(
    work.tx,
    papers.map(({ partyId }) => partyId),
  );
  for (const { id } of papers) {
    const paper = await existingPaper(work.tx, id);
    if (paper.status === 'Withdrawn') throw withdrawn(paper);
    await (sending.way === 'Mail' ? mail : recordSending)(work, paper, sending);
  }
  return papers.map(({ id }) => id);
}

async function mail(work: Work, paper: Paper, sending: SendingRequest): Promise<void> {
  const { id: paperId, partyId } = paper;
  for (const field of ['sentOn', 'reference'] as const)
    if (sending[field]) throw faultyField(field, paperText.notForMail());
  if (!(await mayGoOut(work, paperId))) throw outdated(paper);
  if (!(await hasEmail(work.tx, partyId))) throw new Refusal('conflict', 'REWARDS_CANNOT_MAIL', paperText.noEmail());
  await queueMail(work, { paperId, partyId });
  work.record({ action: 'paper-queued', entityType: 'paper', entityId: paperId, companyId: partyId });
}

async function recordSending(work: Work, paper: Paper, sending: SendingRequest): Promise<void> {
  const today = dayAt(work.now, work.timeZone);
  const { sentOn = today } = sending;
  if (sentOn > today) throw faultyField('sentOn', paperText.inFuture());
  if (sentOn < paper.issuedOn)
    throw faultyField(
      'sentOn',
      paperText.beforeIssue({ number: String(paper.number), issued: { day: paper.issuedOn } }),
    );
  // Nobody asked for the mail of these, so another way replaces it.
  if (paper.status === 'Waiting' && (paper.kind === 'Notice' || paper.kind === 'Reminder'))
    await withdrawMail(work, paper.id);
  await markSent(work, paper.id, { ...sending, sentOn });
}

/** The paper stays on record. Whatever it was due for is due again. */
export async function withdrawMistaken(work: Work, id: string, reason: string): Promise<void> {
  const paper = await lockPaper(work, id);
  if (paper.withdrawnAt) throw withdrawn(paper);
  if (paper.status === 'Waiting' && isLetter(paper.kind))
    throw new Refusal('conflict', 'REWARDS_LETTER_WAITING', paperText.letterWaits({ number: String(paper.number) }));
  const decision = { withdrawnAt: work.now, withdrawnBy: work.actor.id, reason: paper.erasedAt ? null : reason };
  await updatePaper(work.tx, paper.id, { status: 'Withdrawn', ...decision });
  await withdrawMail(work, paper.id);
  await letterMistaken(work, paper.id);
  await announce(work, paper, 'paper-withdrawn');
}
