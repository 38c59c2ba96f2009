import type { FinalStatus } from '../../domain/deposit/deposit.js';
import type { Queries } from '../database.js';
import type { DepositAttempt, Prisma } from '../generated/client.js';

export type { DepositAttempt };
export type AttemptInFull = Prisma.DepositAttemptGetPayload<{ include: { deposit: true; subMid: true } }>;

export function findAttempt(db: Queries, id: string): Promise<AttemptInFull | null> {
  return db.depositAttempt.findUnique({ where: { id }, include: { deposit: true, subMid: true } });
}

export function attemptsOf(db: Queries, depositId: string): Promise<DepositAttempt[]> {
  return db.depositAttempt.findMany({ where: { depositId } });
}

export async function insertAttempt(tx: Queries, attempt: DepositAttempt): Promise<void> {
  await tx.depositAttempt.createMany({ data: attempt });
}

/** False when the attempt had ended already: the first final status stands. */
export async function endAttempt(tx: Queries, id: string, status: FinalStatus): Promise<boolean> {
  const { count } = await tx.depositAttempt.updateMany({ where: { id, status: 'PENDING' }, data: { status } });
  return count === 1;
}
