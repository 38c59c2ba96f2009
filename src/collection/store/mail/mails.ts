import type { Queries } from '../../../store/database.js';
import type { Mail } from '../../../store/generated/client.js';

export type { Mail };

export async function insertMail(
  tx: Queries,
  mail: Pick<Mail, 'id' | 'paperId' | 'partyId' | 'queuedAt' | 'mayRepeat'>,
): Promise<void> {
  await tx.mail.create({ data: { ...mail, nextAttemptAt: mail.queuedAt } });
}

/** Oldest first. */
export function mailsOfPapers(db: Queries, paperIds: string[]): Promise<Mail[]> {
  return db.mail.findMany({ where: { paperId: { in: paperIds } }, orderBy: [{ queuedAt: 'asc' }, { id: 'asc' }] });
}

export async function withdrawQueuedMail(tx: Queries, paperId: string): Promise<void> {
  await tx.mail.updateMany({ where: { paperId, status: 'Queued' }, data: { status: 'Withdrawn' } });
}
