import { found, Refusal } from '../../../domain/refusal.js';
import type { Work } from '../../../operations/work.js';
import { lockPartiesOnly } from '../../../store/ledger/locks.js';
import { AT_ONCE } from '../../domain/mail/attempts.js';
import { mailText } from '../../messages/mail.js';
import { findMail, type Mail } from '../../store/mail/mails.js';
import { updateAttempt } from '../../store/mail/outgoing.js';

/** Ends the pause after a failure. A mail that a worker is handing over is left to it. */
export async function retryMail({ tx, record }: Work, id: string): Promise<void> {
  const read = async (): Promise<Mail> => found(await findMail(tx, id), mailText.mail({ mail: id }));
  await lockPartiesOnly(tx, [(await read()).partyId]);
  const mail = await read();
  if (mail.status !== 'Queued') throw new Refusal('conflict', 'REWARDS_WRONG_STATUS', mailText.notQueued({ mail: id }));
  if (mail.handedAt === null) await updateAttempt(tx, mail, { nextAttemptAt: AT_ONCE, problem: null, replyCode: null });
  record({ action: 'mail-retried', entityType: 'mail', entityId: id, parentId: mail.paperId });
}
