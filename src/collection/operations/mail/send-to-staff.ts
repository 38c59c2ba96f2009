import { DateTime } from 'luxon';
import { dayAt, dayOf, type Day } from '../../../domain/ledger/days.js';
import { isKnownAs, showAgenda, type Queue } from '../../../operations/agenda.js';
import type { Context } from '../../../operations/context.js';
import { deleteAssignments, standingAssignments, type Assignment } from '../../../store/compensation/assignments.js';
import { databaseTime, inTransaction, type Queries } from '../../../store/database.js';
import { derivedId } from '../../../store/ids.js';
import { findLatestRestore } from '../../../store/restore/restores.js';
import { AT_ONCE, pauseAfter } from '../../domain/mail/attempts.js';
import { changeAttempt, lockMember, membersSeenSince, type StaffMember } from '../../store/mail/staff.js';
import { whyStopped } from '../stopped.js';
import { endOfLease, handOver, inMs } from './hand-over.js';
import type { MailSettings } from './settings.js';
import { digestOf, inWordsFor, noticeOf, type StaffMail } from './staff-texts.js';
import { daysAgo, languageOf, personOf } from './staff.js';

interface Round {
  context: Context;
  settings: MailSettings;
  queues: readonly Queue[];
}

/** What a member is due next: today's digest, or else word of these assignments. */
interface Due {
  digestOn: Day | null;
  assignments: Assignment[];
}

/** Sends each member of staff at most one mail. */
export async function sendToStaff(round: Round, signal?: AbortSignal): Promise<void> {
  const { db } = round.context;
  if (await whyStopped(db)) return;
  const assignments = await standingAssignments(db);
  for (const member of await membersSeenSince(db, daysAgo(round.settings.staffDays))) {
    if (signal?.aborted) return;
    if (dueTo(round, member, assignments)) await sendTo(round, member.id);
  }
}

function dueTo({ context, settings }: Round, member: StaffMember, all: Assignment[]): Due | null {
  if (member.address === null) return null;
  const now = new Date();
  const today = dayAt(now, context.timeZone);
  const isTime = DateTime.fromJSDate(now, { zone: context.timeZone }).hour >= settings.digestHour;
  if (member.wantsDigest && isTime && (member.digestOn === null || dayOf(member.digestOn) < today))
    return { digestOn: today, assignments: [] };
  const isTold = member.wantsAssignments && member.permissions.includes('tasks:read');
  const assignments = isTold ? all.filter(({ owner }) => isKnownAs(member, owner)) : [];
  return assignments.length > 0 ? { digestOn: null, assignments } : null;
}

/** Decides again under the member's lock, because another worker may just have sent it. */
async function lease(
  round: Round,
  tx: Queries,
  id: string,
): Promise<(Due & Record<'was' | 'leased', StaffMember>) | null> {
  const [was, now] = [await lockMember(tx, id), await databaseTime(tx)];
  const due = was && was.nextAttemptAt <= now && dueTo(round, was, await standingAssignments(tx));
  if (!due) return null;
  const terms = { attempts: was.attempts + 1, handedAt: now, nextAttemptAt: await endOfLease(tx, round.settings) };
  await changeAttempt(tx, was, terms);
  return { ...due, was, leased: { ...was, ...terms } };
}

async function sendTo(round: Round, id: string): Promise<void> {
  const { context, settings, queues } = round;
  const { db, timeZone } = context;
  const attempt = await inTransaction(db, (tx) => lease(round, tx, id));
  if (!attempt) return;
  const { was, leased, digestOn, assignments } = attempt;
  const mail: StaffMail | null = digestOn
    ? digestOf(await showAgenda(context, queues, personOf(was)))
    : noticeOf(assignments);

  const restoredAt = (await findLatestRestore(db))?.noticedAt;
  const wasDueBeforeRestore =
    restoredAt !== undefined &&
    (dayAt(restoredAt, timeZone) === digestOn || assignments.some(({ assignedAt }) => assignedAt < restoredAt));
  const reader = { language: languageOf(was), timeZone };
  const message = mail && {
    id: derivedId('staff-mail', id, digestOn, ...assignments.flatMap((one) => [one.taskId, one.assignedAt.getTime()])),
    to: was.address ?? '',
    ...inWordsFor(reader, settings.consoleUrl, mail, was.handedAt !== null || wasDueBeforeRestore),
  };
  const renew = async (): Promise<unknown> =>
    changeAttempt(db, leased, { nextAttemptAt: await endOfLease(db, settings) });
  const failure = message && (await handOver(settings, digestOn ? 'digest' : 'assignment', message, renew));

  await inTransaction(db, async (tx) => {
    if (failure) {
      const nextAttemptAt = await inMs(tx, pauseAfter(failure, leased.attempts, settings.everyMs));
      const handedAt = failure.isInDoubt ? leased.handedAt : was.handedAt;
      await changeAttempt(tx, leased, { problem: failure.problem, nextAttemptAt, handedAt });
      return;
    }
    const done = { attempts: 0, handedAt: null, nextAttemptAt: AT_ONCE, problem: null };
    await changeAttempt(tx, leased, { ...done, ...(digestOn && { digestOn: new Date(digestOn) }) });
    await deleteAssignments(tx, assignments);
  });
}
