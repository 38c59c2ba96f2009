import type { Queries } from './database.js';
import type { IdempotencyKey } from './generated/client.js';

/** Waits for any transaction that holds the same key, so that a concurrent repeat sees the first one's row. */
export async function lockIdempotencyKey(tx: Queries, keyHash: string): Promise<IdempotencyKey | null> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${keyHash}, 0))`;
  return tx.idempotencyKey.findUnique({ where: { keyHash } });
}

export async function saveIdempotencyKey(tx: Queries, key: IdempotencyKey): Promise<void> {
  await tx.idempotencyKey.create({ data: key });
}

export async function deleteIdempotencyKeys(db: Queries, before: Date): Promise<void> {
  await db.idempotencyKey.deleteMany({ where: { createdAt: { lt: before } } });
}
