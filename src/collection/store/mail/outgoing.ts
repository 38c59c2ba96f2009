import type { Queries } from '../../../store/database.js';
import type { Prisma } from '../../../store/generated/client.js';
import { LASTING_PROBLEMS, type MailProblem } from '../../domain/mail/attempts.js';
import type { Mail } from './mails.js';

/** Oldest first. A new address ends the pause after a failure, but not a worker's lease. */
export async function dueMailIds(db: Queries, only: string | null = null): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT mail.id FROM mail LEFT JOIN party ON party.id = party_id
    WHERE status = 'Queued' AND (${only}::uuid IS NULL OR mail.id = ${only}::uuid)
      AND (next_attempt_at <= clock_timestamp() OR handed_at IS NULL AND party.email IS DISTINCT FROM mail.address)
    ORDER BY queued_at, mail.id`;
  return rows.map(({ id }) => id);
}

/** Changes it only if no other worker has begun an attempt since. */
export async function updateAttempt(db: Queries, { id, attempts }: Mail, data: Partial<Mail>): Promise<void> {
  await db.mail.updateMany({ where: { id, attempts, status: { not: 'Sent' } }, data });
}

/** Says whether this is the first word of it. */
export async function markMailSent(tx: Queries, id: string, sentAt: Date): Promise<boolean> {
  const data = { status: 'Sent', sentAt, handedAt: null, problem: null, replyCode: null } as const;
  return (await tx.mail.updateMany({ where: { id, status: { not: 'Sent' } }, data })).count === 1;
}

/** Pauses the mails that were due. One whose worker has vanished stays as it is, and so in doubt. */
export async function markServerFailed(
  db: Queries,
  ids: string[],
  { replyCode, nextAttemptAt }: Pick<Mail, 'replyCode' | 'nextAttemptAt'>,
): Promise<void> {
  await db.$executeRaw`
    UPDATE mail SET problem = 'ServerFailed', reply_code = ${replyCode}, next_attempt_at = ${nextAttemptAt},
      address = (SELECT email FROM party WHERE party.id = party_id)
    WHERE id IN (SELECT id FROM mail WHERE id = ANY(${ids}::uuid[]) AND status = 'Queued' AND handed_at IS NULL FOR UPDATE SKIP LOCKED)`;
}

/** Whether the last mail of such a paper that may have reached the party was withdrawn before that was known. */
export async function followsMailInDoubt(
  db: Queries,
  { id, partyId }: Mail,
  { kind, currency }: Pick<Prisma.PaperGetPayload<object>, 'kind' | 'currency'>,
): Promise<boolean> {
  const last = await db.mail.findFirst({
    where: {
      ...{ id: { not: id }, partyId, paper: { kind, currency } },
      OR: [{ status: 'Sent' }, { mayRepeat: true }, { handedAt: { not: null } }],
    },
    orderBy: [{ queuedAt: 'desc' }, { status: 'desc' }],
  });
  return last?.status === 'Withdrawn';
}

export async function tallyQueuedMails(
  db: Queries,
): Promise<{ problem: MailProblem | null; count: number; since: Date | null }[]> {
  const groups = await db.mail.groupBy({
    by: ['problem'],
    where: { status: 'Queued' },
    _count: true,
    _min: { queuedAt: true },
  });
  return groups.map(({ problem, _count, _min }) => ({ problem, count: _count, since: _min.queuedAt }));
}

/** By party, of those that only a person can help. */
export async function undeliveredMails(db: Queries): Promise<{ partyId: string; count: number }[]> {
  const groups = await db.mail.groupBy({
    by: ['partyId'],
    where: { status: 'Queued', problem: { in: LASTING_PROBLEMS } },
    _count: true,
    orderBy: { _min: { queuedAt: 'asc' } },
  });
  return groups.map(({ partyId, _count }) => ({ partyId, count: _count }));
}

/** Whether by mail or by a person. */
export function countPapersToSend(db: Queries): Promise<number> {
  return db.paper.count({ where: { status: 'Waiting' } });
}
