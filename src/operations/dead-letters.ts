import type { Change } from '../domain/audit.js';
import { found, Refusal } from '../domain/refusal.js';
import { deadLetterText } from '../messages/dead-letters.js';
import { thingText } from '../messages/things.js';
import type { Queries } from '../store/database.js';
import { closeDeadLetters, deadLetterById, type DeadLetter } from '../store/recovery.js';
import { isPayoutSource } from './accrual/payout-sources.js';
import type { Work } from './work.js';

export async function existingDeadLetter(db: Queries, id: number): Promise<DeadLetter> {
  return found(await deadLetterById(db, id), thingText.deadLetter({ letter: id }));
}

function closed(id: number): Refusal {
  return new Refusal('conflict', 'REWARDS_DEAD_LETTER_CLOSED', deadLetterText.closed({ letter: id }));
}

export function requireOpenLetter({ id, status }: DeadLetter): void {
  if (status !== 'Open') throw closed(id);
}

export async function closeAsDismissed({ tx, actor, now, record }: Work, id: number, reason: string): Promise<void> {
  const closing = { status: 'Dismissed', closedAt: now, closedBy: actor.id, closingNote: reason } as const;
  if ((await closeDeadLetters(tx, { ids: [id], from: ['Open'] }, closing)) === 0) throw closed(id);
  const change = { field: 'status', before: 'Open', after: 'Dismissed', reason };
  record({ ...auditedAs('dead-letter-dismissed', await existingDeadLetter(tx, id)), ...change });
}

/** What is done with a record about a deal stands in that deal's story. */
export function auditedAs(action: string, { id, consumer, aggregateId }: DeadLetter): Change {
  const dealId = isPayoutSource(consumer) ? aggregateId : null;
  return { action, entityType: 'dead-letter', entityId: String(id), parentId: aggregateId, dealId };
}
