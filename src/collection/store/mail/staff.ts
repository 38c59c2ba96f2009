import type { Queries } from '../../../store/database.js';
import type { StaffMember } from '../../../store/generated/client.js';
import { AT_ONCE } from '../../domain/mail/attempts.js';

export type { StaffMember };

const FORGOTTEN = { address: null, otherIds: [], permissions: [], problem: null };

export function findMember(db: Queries, id: string): Promise<StaffMember | null> {
  return db.staffMember.findUnique({ where: { id } });
}

export async function saveMember(
  db: Queries,
  member: Pick<StaffMember, 'id' | 'seenAt'> & Partial<StaffMember>,
): Promise<void> {
  const { id, ...update } = member;
  await db.staffMember.upsert({ where: { id }, create: { ...member, nextAttemptAt: AT_ONCE }, update });
}

/** A mail that failed at another address is tried at this one without the pause. */
export async function endPauseUnlessAt(db: Queries, id: string, address: string): Promise<void> {
  await db.staffMember.updateMany({
    where: { id, handedAt: null, OR: [{ address: null }, { address: { not: address } }] },
    data: { nextAttemptAt: AT_ONCE, problem: null },
  });
}

export function membersSeenSince(db: Queries, time: Date): Promise<StaffMember[]> {
  return db.staffMember.findMany({
    where: { seenAt: { gte: time }, NOT: { permissions: { isEmpty: true } } },
    orderBy: { id: 'asc' },
  });
}

/** Changes it only if no other worker has begun or ended an attempt since it was read. Says whether it did. */
export async function changeAttempt(
  db: Queries,
  { id, attempts, handedAt, digestOn }: StaffMember,
  data: Partial<StaffMember>,
): Promise<boolean> {
  return (await db.staffMember.updateMany({ where: { id, attempts, handedAt, digestOn }, data })).count === 1;
}

/** What they have chosen stays, for the day when they come back. */
export async function forgetMembers(db: Queries, which: { id: string } | { seenAt: { lt: Date } }): Promise<void> {
  await db.staffMember.updateMany({ where: which, data: FORGOTTEN });
}

export async function lockMember(tx: Queries, id: string): Promise<StaffMember | null> {
  await tx.$executeRaw`SELECT FROM staff_member WHERE id = ${id} FOR UPDATE`;
  return findMember(tx, id);
}
