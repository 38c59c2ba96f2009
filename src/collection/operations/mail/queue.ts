import type { Work } from '../../../operations/work.js';
import { derivedId } from '../../../store/ids.js';
import { insertMail, mailsOfPapers, withdrawQueuedMail } from '../../store/mail/mails.js';

export interface PaperToMail {
  paperId: string;
  partyId: string;
  /** The party may have had this paper, or one like it, already. */
  mayRepeat?: boolean;
}

/** Does nothing if the paper is queued already. The caller holds the paper's lock, or has just made it. */
export async function queueMail({ tx, now }: Work, { paperId, partyId, mayRepeat }: PaperToMail): Promise<void> {
  const earlier = await mailsOfPapers(tx, [paperId]);
  if (earlier.some(({ status }) => status === 'Queued')) return;
  await insertMail(tx, {
    id: derivedId('mail', paperId, earlier.length),
    paperId,
    partyId,
    queuedAt: now,
    mayRepeat: mayRepeat === true || earlier.some((mail) => mail.mayRepeat || (mail.sentAt ?? mail.handedAt) !== null),
  });
}

/** For a paper that is withdrawn, or was sent in another way. A mail that is leaving at this moment still counts as sent. */
export function withdrawMail({ tx }: Work, paperId: string): Promise<void> {
  return withdrawQueuedMail(tx, paperId);
}
