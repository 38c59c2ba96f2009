import type { Context } from '../../../operations/context.js';
import { log } from '../../../telemetry/log.js';
import { LASTING_PROBLEMS, MAIL_PROBLEMS, type Failure } from '../../domain/mail/attempts.js';
import { mailServer } from '../../gateways/smtp.js';
import { dueMailIds, markServerFailed, tallyQueuedMails } from '../../store/mail/outgoing.js';
import { longestMailWait, mailServerUp, mailsQueued } from '../../telemetry/mail.js';
import { whyStopped } from '../stopped.js';
import { inMs } from './hand-over.js';
import { sendPaper } from './send-paper.js';
import type { MailSettings } from './settings.js';

/** After an outage. A server that is given a wrong password too often locks the account. */
const ROUNDS_SKIPPED = 12;

/** Answers with what is wrong with the server, if anything is. */
export async function checkMailServer({ smtp }: MailSettings): Promise<Failure | null> {
  const failure = await mailServer(smtp).check();
  mailServerUp.set({ server: `${smtp.host}:${smtp.port}` }, failure ? 0 : 1);
  return failure;
}

/** Tries each mail that is due, once. The server is asked first, so that an outage leaves no mail in doubt. */
export async function sendPapers(context: Context, settings: MailSettings, signal?: AbortSignal): Promise<void> {
  const { db } = context;
  const ids = await dueMailIds(db);
  if (ids.length === 0 || (await whyStopped(db))) return;
  const outage = await checkMailServer(settings);
  if (outage) {
    const nextAttemptAt = await inMs(db, settings.everyMs * ROUNDS_SKIPPED);
    return markServerFailed(db, ids, { replyCode: outage.replyCode, nextAttemptAt });
  }
  for (const id of ids) {
    if (signal?.aborted) return;
    const failure = await sendPaper(context, settings, id).catch((err: unknown) =>
      log.error({ MailId: id, err }, 'mail-attempt-failed'),
    );
    if (failure?.problem === 'ServerFailed') return;
  }
}

export async function measureMails({ db }: Context): Promise<void> {
  const tallies = await tallyQueuedMails(db);
  for (const problem of [null, ...MAIL_PROBLEMS])
    mailsQueued.set({ problem: problem ?? 'None' }, tallies.find((tally) => tally.problem === problem)?.count ?? 0);
  const waiting = (await whyStopped(db)) ? [] : tallies;
  const waits = waiting
    .filter(({ problem }) => problem === null || !LASTING_PROBLEMS.includes(problem))
    .map(({ since }) => Date.now() - (since?.getTime() ?? Date.now()));
  longestMailWait.set(Math.max(0, ...waits) / 1000);
}
