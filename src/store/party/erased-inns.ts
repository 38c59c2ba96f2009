import { hash } from 'node:crypto';
import type { Queries } from '../database.js';

// Trying every INN would undo a whole hash. Two bytes of one are shared by some 150,000 valid INNs, so they tell nobody's,
// and yet few other INNs are taken for an erased one.

const bucketOf = (inn: string): number => hash('sha256', inn, 'buffer').readUInt16BE();

export async function markInnsErased(tx: Queries, inns: readonly string[]): Promise<void> {
  await tx.erasedInn.createMany({ data: inns.map((inn) => ({ bucket: bucketOf(inn) })), skipDuplicates: true });
}

/** Tells whether an INN may be that of a person who has been erased. It never misses one that is. */
export async function readErasedInns(db: Queries): Promise<(inn: string) => boolean> {
  const buckets = new Set((await db.erasedInn.findMany()).map(({ bucket }) => bucket));
  return (inn) => inn.length === 12 && buckets.has(bucketOf(inn));
}
