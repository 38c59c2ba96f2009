import { DateTime } from 'luxon';
import { addDays } from '../../domain/ledger/days.js';
import type { Work } from '../../operations/work.js';
import type { Queries } from '../../store/database.js';
import { unusedId } from '../../store/ids.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import type { Review } from '../contracts/workflow.js';
import { contentOf, isStillTrue, lettersDue, type DueLetter } from '../domain/letters.js';
import { missingDetails } from '../domain/paper/details.js';
import type { Periods } from '../domain/steps.js';
import { findLetter, insertLetter, updateLetter, waitingLetters, type StoredLetter } from '../store/letters.js';
import { queueSignal } from '../store/signals.js';
import { saveUnissuedLetters } from '../store/unissued-letters.js';
import { readDebtor, type StoredDebtor } from './debtor.js';
import { lockLetter } from './letter-sent.js';
import { readKnown } from './paper/grounds.js';
import { hasOldDetails, issueLetter, withdrawPaper } from './paper/issue.js';
import { whyStopped } from './stopped.js';

export interface CollectionSettings {
  periods: Periods;
  /** In the books' time zone. By then the statement with yesterday's payments should have been imported. */
  reminderHour: number;
  /** For how many days before its last day to sue a debt is listed. */
  warnDays: number;
}

/** Makes the debtor's waiting letters those that are due. With the same books, a repeat does nothing. */
export async function reviewLetters(work: Work, partyId: string, settings: CollectionSettings): Promise<Review> {
  const { tx } = work;
  const hour = DateTime.fromJSDate(work.now, { zone: work.timeZone })
    .startOf('day')
    .set({ hour: settings.reminderHour });
  const isEarly = work.now < hour.toJSDate();
  const nextInMs = hour.plus({ days: isEarly ? 0 : 1 }).toMillis() - work.now.getTime();
  if (await whyStopped(tx)) {
    // It is delivered as soon as letters may go again.
    await queueSignal(tx, partyId);
    return { issued: [], withdrawn: [], nextInMs };
  }

  await lockPartiesOnly(tx, [partyId]);
  const debtor = await readDebtor(work, partyId);
  const letters = lettersDue(debtor, settings.periods, addDays(debtor.today, isEarly ? -1 : 0));
  const due = new Map(letters.map((letter) => [contentOf(letter), letter]));

  const review: Omit<Review, 'nextInMs'> = { issued: [], withdrawn: [] };
  for (const letter of await waitingLetters(tx, partyId)) {
    if (due.has(contentOf(letter)) && (await isCurrent(tx, letter, debtor))) due.delete(contentOf(letter));
    else review.withdrawn.push(await withdraw(work, letter));
  }
  const unissued: DueLetter[] = [];
  for (const letter of due.values()) {
    if (missingDetails(letter.kind, await readKnown(tx, partyId)).length > 0) unissued.push(letter);
    else review.issued.push({ kind: letter.kind, id: await issue(work, partyId, letter, settings.periods) });
  }
  await saveUnissuedLetters(tx, partyId, unissued);
  return { ...review, nextInMs: debtor.debts.some(({ isCollected }) => isCollected) ? nextInMs : null };
}

/** Asked just before a paper leaves. A letter that is no longer true is withdrawn, and the workflow issues what is. */
export async function mayBeSent(work: Work, paperId: string): Promise<boolean> {
  const letter = await lockLetter(work, paperId);
  if (letter?.status !== 'Waiting') return letter === null || letter.status === 'Sent';
  if (await whyStopped(work.tx)) return false;
  if (await isCurrent(work.tx, letter, await readDebtor(work, letter.partyId))) return true;
  await withdraw(work, letter);
  await queueSignal(work.tx, letter.partyId);
  return false;
}

/** The caller holds the debtor's lock. */
export async function withdrawLetters(work: Work, partyId: string): Promise<void> {
  for (const letter of await waitingLetters(work.tx, partyId)) await withdraw(work, letter);
  await saveUnissuedLetters(work.tx, partyId, []);
}

/** One that waited when the database was restored may have gone out in the lost time, and does not say so. */
async function isCurrent(db: Queries, letter: StoredLetter, debtor: StoredDebtor): Promise<boolean> {
  if (debtor.restoredAt !== null && letter.issuedAt < debtor.restoredAt) return false;
  return isStillTrue(letter, debtor) && !(await hasOldDetails(db, letter.id));
}

async function withdraw(work: Work, { id }: StoredLetter): Promise<string> {
  await updateLetter(work.tx, id, { status: 'Withdrawn' });
  await withdrawPaper(work, id);
  return id;
}

async function issue(work: Work, partyId: string, letter: DueLetter, periods: Periods): Promise<string> {
  const { kind, currency, lines, mayRepeat } = letter;
  const id = await unusedId(['letter', contentOf(letter)], (id) => findLetter(work.tx, id));
  const terms = {
    id,
    kind,
    partyId,
    currency,
    payWithinDays: kind === 'Claim' ? periods.toAnswerClaim : periods.toPay,
  };
  await insertLetter(work.tx, { ...terms, issuedAt: work.now, lines });
  const debts = lines.map(({ debtId, amountMinor, dueOn }) => ({ debtId, amountMinor, dueOn }));
  return issueLetter(work, { ...terms, debts, mayRepeat });
}
