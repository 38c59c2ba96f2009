import type { Queries } from './database.js';
import type { DeadLetter, Prisma } from './generated/client.js';

export type { DeadLetter };

export type RecordKey = Pick<DeadLetter, 'sourceTopic' | 'sourcePartition' | 'sourceOffset' | 'sha256'>;

export function deadLetterOfRecord(db: Queries, key: RecordKey): Promise<DeadLetter | null> {
  return db.deadLetter.findFirst({ where: key });
}

export async function insertDeadLetter(db: Queries, letter: Prisma.DeadLetterCreateManyInput): Promise<void> {
  await db.deadLetter.createMany({ data: [letter], skipDuplicates: true });
}
