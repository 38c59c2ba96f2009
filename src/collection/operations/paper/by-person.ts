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
import { letterMistaken } from '../letter-sent.js';
import { queueMail, withdrawMail } from '../mail/queue.js';
import { announce } from './announce.js';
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

/** Acts once on each, under the locks of all their parties. Returns how many they are. */
async function withEach({ tx }: Work, ids: readonly string[], act: (paper: Paper) => Promise<void>): Promise<number> {
  const partyOf = new Map<string, string>();
  for (const named of ids) {
    const { id, partyId } = await existingPaper(tx, named);
    partyOf.set(id, partyId);
  }
  await lockPartiesOnly(tx, [...partyOf.values()]);
  for (const id of partyOf.keys()) await act(await existingPaper(tx, id));
  return partyOf.size;
}

export function sendPapers(work: Work, ids: readonly string[], sending: SendingRequest): Promise<number> {
  return withEach(work, ids, (paper) => {
    if (paper.status === 'Withdrawn') throw withdrawn(paper);
    return (sending.way === 'Mail' ? mail : recordSending)(work, paper, sending);
  });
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

/** They stay on record. Whatever they were due for is due again. */
export function withdrawMistaken(work: Work, ids: readonly string[], reason: string): Promise<number> {
  return withEach(work, ids, (paper) => withdraw(work, paper, reason));
}

async function withdraw(work: Work, paper: Paper, reason: string): Promise<void> {
  if (paper.withdrawnAt) throw withdrawn(paper);
  if (paper.status === 'Waiting' && isLetter(paper.kind))
    throw new Refusal('conflict', 'REWARDS_LETTER_WAITING', paperText.letterWaits({ number: String(paper.number) }));
  const decision = { withdrawnAt: work.now, withdrawnBy: work.actor.id, reason: paper.erasedAt ? null : reason };
  await updatePaper(work.tx, paper.id, { status: 'Withdrawn', ...decision });
  await withdrawMail(work, paper.id);
  await letterMistaken(work, paper.id);
  await announce(work, paper, 'paper-withdrawn');
}
