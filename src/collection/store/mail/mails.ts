import type { Queries } from '../../../store/database.js';
import type { Mail } from '../../../store/generated/client.js';
import { AT_ONCE } from '../../domain/mail/attempts.js';

export type { Mail };

export async function insertMail(
  tx: Queries,
  mail: Pick<Mail, 'id' | 'paperId' | 'partyId' | 'queuedAt' | 'mayRepeat'>,
): Promise<void> {
  await tx.mail.create({ data: { ...mail, nextAttemptAt: AT_ONCE } });
}

/** Oldest first. */
export function mailsOfPapers(db: Queries, paperIds: string[]): Promise<Mail[]> {
  return db.mail.findMany({ where: { paperId: { in: paperIds } }, orderBy: [{ queuedAt: 'asc' }, { id: 'asc' }] });
}

export async function withdrawQueuedMail(tx: Queries, paperId: string): Promise<void> {
  await tx.mail.updateMany({ where: { paperId, status: 'Queued' }, data: { status: 'Withdrawn' } });
}

export function findMail(db: Queries, id: string): Promise<Mail | null> {
  return db.mail.findUnique({ where: { id } });
}

/** Newest first. `afterId` is the last one seen. */
export async function mailsAfter(
  db: Queries,
  { partyId, status }: Partial<Pick<Mail, 'partyId' | 'status'>>,
  afterId: string | undefined,
  take: number,
): Promise<Mail[]> {
  const last = afterId === undefined ? null : await findMail(db, afterId);
  return db.mail.findMany({
    where: {
      ...(partyId && { partyId }),
      ...(status && { status }),
      ...(last && { queuedAt: { lte: last.queuedAt }, NOT: { queuedAt: last.queuedAt, id: { gte: last.id } } }),
    },
    orderBy: [{ queuedAt: 'desc' }, { id: 'desc' }],
    take,
  });
}
