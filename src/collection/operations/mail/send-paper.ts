import { systemActor } from '../../../domain/audit.js';
import { dayAt } from '../../../domain/ledger/days.js';
import { OUR_ID } from '../../../domain/party/party.js';
import type { Context } from '../../../operations/context.js';
import { perform, type Work } from '../../../operations/work.js';
import { databaseTime, type Queries } from '../../../store/database.js';
import { lockPartiesOnly } from '../../../store/ledger/locks.js';
import { findParties } from '../../../store/party/known.js';
import { findLatestRestore } from '../../../store/restore/restores.js';
import { log } from '../../../telemetry/log.js';
import { pauseAfter, type Failure } from '../../domain/mail/attempts.js';
import { coverOf } from '../../domain/mail/cover.js';
import type { Message } from '../../gateways/smtp.js';
import { findMail, type Mail } from '../../store/mail/mails.js';
import { dueMailIds, followsMailInDoubt, markMailSent, updateAttempt } from '../../store/mail/outgoing.js';
import { existingPaper } from '../../store/paper/papers.js';
import { readPaperFile } from '../paper/file.js';
import { markSent, mayGoOut } from '../paper/sending.js';
import { whyStopped } from '../stopped.js';
import { endOfLease, handOver, inMs } from './hand-over.js';
import { withdrawMail } from './queue.js';
import type { MailSettings } from './settings.js';

const SERVICE = { actor: systemActor('workflow') };
const NO_ADDRESS: Failure = { problem: 'NoAddress', replyCode: null, isInDoubt: false };

/**
 * One attempt. That it has begun is committed first, so whoever finds no end of it knows that the mail may have left.
 * No transaction is open while the server answers.
 */
export async function sendPaper(context: Context, settings: MailSettings, id: string): Promise<Failure | null> {
  const { db } = context;
  const { result: begun } = await perform(context, SERVICE, (work) => begin(work, settings, id));
  if (!begun) return null;
  const { mail, message } = begun;
  const renew = async (): Promise<void> => updateAttempt(db, mail, { nextAttemptAt: await endOfLease(db, settings) });
  const failure = await handOver(settings, 'paper', message, renew);
  if (failure) await recordFailure(db, settings, mail, failure);
  else await perform(context, SERVICE, (work) => recordSent(work, mail));
  return failure;
}

async function begin(work: Work, settings: MailSettings, id: string): Promise<{ mail: Mail; message: Message } | null> {
  const { tx } = work;
  const queued = await lockIfDue(tx, id);
  if (!queued || (await whyStopped(tx))) return null;
  const { paperId, partyId } = queued;
  if (!(await mayGoOut(work, paperId))) {
    // A restore that was noticed a moment ago only delays it.
    if (!(await whyStopped(tx))) await withdrawMail(work, paperId);
    return null;
  }

  const parties = await findParties(tx, [partyId, OUR_ID]);
  const [party, ours] = [parties.get(partyId), parties.get(OUR_ID)];
  const [address, mayRepeat] = [party?.email ?? null, await mayHaveIt(tx, queued)];
  if (address === null) {
    await updateAttempt(tx, queued, { address, mayRepeat });
    await recordFailure(tx, settings, { ...queued, mayRepeat }, NO_ADDRESS);
    return null;
  }

  const lease = { handedAt: await databaseTime(tx), nextAttemptAt: await endOfLease(tx, settings) };
  const attempt = { ...lease, attempts: queued.attempts + 1, address, mayRepeat };
  await updateAttempt(tx, queued, attempt);
  const { title, fileName: filename, pdf: content } = await readPaperFile(tx, paperId);
  const cover = coverOf({ title, ourName: ours?.legalName ?? null, partyName: party?.legalName ?? null, mayRepeat });
  return {
    mail: { ...queued, ...attempt },
    message: { id, to: address, replyTo: ours?.email ?? undefined, ...cover, attachment: { filename, content } },
  };
}

/** The party's lock guards its mails. */
async function lockIfDue(tx: Queries, id: string): Promise<Mail | null> {
  const seen = await findMail(tx, id);
  if (seen?.status !== 'Queued') return null;
  await lockPartiesOnly(tx, [seen.partyId]);
  return (await dueMailIds(tx, id)).length > 0 ? findMail(tx, id) : null;
}

async function mayHaveIt(tx: Queries, mail: Mail): Promise<boolean> {
  const paper = await existingPaper(tx, mail.paperId);
  if (mail.mayRepeat || mail.handedAt !== null || paper.mayRepeat || paper.sentOn !== null) return true;
  const restoredAt = (await findLatestRestore(tx))?.finishedAt;
  return (restoredAt && paper.issuedAt < restoredAt) || followsMailInDoubt(tx, mail, paper);
}

async function recordFailure(db: Queries, { everyMs }: MailSettings, mail: Mail, failure: Failure): Promise<void> {
  const { problem, replyCode, isInDoubt } = failure;
  const nextAttemptAt = await inMs(db, pauseAfter(failure, mail.attempts, everyMs));
  const mayRepeat = mail.mayRepeat || isInDoubt;
  await updateAttempt(db, mail, { problem, replyCode, mayRepeat, nextAttemptAt, handedAt: null });
  log.warn({ MailId: mail.id, PartyId: mail.partyId, Problem: problem }, 'mail-waits');
}

/** It has left, even if it was withdrawn meanwhile. */
async function recordSent(work: Work, { id, paperId, partyId, mayRepeat }: Mail): Promise<void> {
  await lockPartiesOnly(work.tx, [partyId]);
  if (!(await markMailSent(work.tx, id, work.now))) return;
  await markSent(work, paperId, { way: 'Mail', sentOn: dayAt(work.now, work.timeZone) });
  work.record({
    action: mayRepeat ? 'mail-repeated' : 'mail-sent',
    entityType: 'mail',
    entityId: id,
    parentId: paperId,
  });
  work.afterCommit(() => log.info({ MailId: id, PaperId: paperId, MayRepeat: mayRepeat }, 'mail-sent'));
}
