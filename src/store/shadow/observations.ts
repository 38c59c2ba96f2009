import type { Queries } from '../database.js';
import type { ForeseenOutcome, Prisma } from '../generated/client.js';

// What a shadow run notes of both sides. The first word on each thing stays.

export type { ForeseenOutcome };
export type OldCancellation = Prisma.OldCancellationCreateManyInput;

export async function insertShadowMessage(db: Queries, data: Prisma.ShadowMessageCreateManyInput): Promise<void> {
  await db.shadowMessage.createMany({ data, skipDuplicates: true });
}

/** Takes the old consumer's committed offsets, by partition. */
export async function markPassedByOld(db: Queries, offsets: ReadonlyMap<number, bigint>, at: Date): Promise<void> {
  const passed = [...offsets].map(([partition, offset]) => ({ partition, offset: { lt: offset } }));
  await db.shadowMessage.updateMany({ where: { oldPassedAt: null, OR: passed }, data: { oldPassedAt: at } });
}

export async function hasOldConsumerRead(db: Queries): Promise<boolean> {
  return (await db.shadowMessage.findFirst({ where: { oldPassedAt: { not: null } } })) !== null;
}

/** False if the accrual has one already. */
export async function insertOldCancellation(db: Queries, data: OldCancellation): Promise<boolean> {
  return (await db.oldCancellation.createMany({ data, skipDuplicates: true })).count === 1;
}

export async function hasOldCancellation(db: Queries, accrualId: string): Promise<boolean> {
  return (await db.oldCancellation.count({ where: { accrualId } })) > 0;
}

export async function insertForeseenOutcomes(tx: Queries, data: ForeseenOutcome[]): Promise<void> {
  await tx.foreseenOutcome.createMany({ data, skipDuplicates: true });
}
