import { DEALS_CONSUMER } from '../contracts/cancellation/deal-cancelled.js';
import type { DeadLetterFilter, DeadLetterView, DeadLetterWithWarning } from '../contracts/recovery.js';
import { SYSTEM_ACTOR_ID } from '../domain/audit.js';
import { existingDeadLetter } from '../operations/dead-letters.js';
import { withdrawNeedlessDismissals } from '../operations/proposal/kinds/dismissal.js';
import { showProposalWith } from '../operations/proposal/views.js';
import type { Queries } from '../store/database.js';
import { unacknowledgedGapIds } from '../store/gaps.js';
import { closeDeadLetters, countDeadLetters, deadLettersAfter, type DeadLetter } from '../store/recovery.js';
import { unacknowledgedGaps, unhandledDeadLetters } from '../telemetry/ingest.js';
import { dismissalWarning } from './dismissal-warning.js';
import { handlerNamed, type Recovery } from './recovery.js';

const PAGE = 500;

export async function currentDeadLetter(recovery: Recovery, id: number): Promise<DeadLetter> {
  const stored = await existingDeadLetter(recovery.context.db, id);
  const [letter = stored] = await withCurrentStatus(recovery, [stored]);
  return letter;
}

/** Oldest first. */
export async function listDeadLetters(
  recovery: Recovery,
  filter: DeadLetterFilter,
  afterId: number,
  take: number,
): Promise<DeadLetter[]> {
  if (filter.consumer) handlerNamed(recovery, filter.consumer);
  return withCurrentStatus(recovery, await deadLettersAfter(recovery.context.db, filter, afterId, take));
}

/** One whose message has since gone through is given as `Handled` before any job has stored that. */
async function withCurrentStatus({ handlers }: Recovery, letters: DeadLetter[]): Promise<DeadLetter[]> {
  const handled = new Set<number>();
  for (const handler of handlers) {
    const identified = letters.flatMap(({ id, consumer, status, messageId, aggregateId, keyId }) => {
      const holdsTwoDeals = consumer === DEALS_CONSUMER && keyId !== null;
      return consumer === handler.name && status === 'Open' && messageId && aggregateId && !holdsTwoDeals
        ? [{ id, messageId, aggregateId }]
        : [];
    });
    const answers = identified.length > 0 ? await handler.lookUp(identified) : [];
    for (const [index, { id }] of identified.entries()) if ('duplicate' in (answers[index] ?? {})) handled.add(id);
  }
  return letters.map((letter) => (handled.has(letter.id) ? { ...letter, status: 'Handled' } : letter));
}

export function viewOf(letter: DeadLetter): DeadLetterView {
  return {
    id: letter.id,
    consumer: letter.consumer,
    at: letter.at.toISOString(),
    code: letter.code,
    reason: letter.reason,
    status: letter.status,
    messageId: letter.messageId,
    aggregateId: letter.aggregateId,
    topic: letter.sourceTopic,
    partition: letter.sourcePartition,
    offset: String(letter.sourceOffset),
    closedAt: letter.closedAt?.toISOString() ?? null,
    closedBy: letter.closedBy,
    closingNote: letter.closingNote,
  };
}

export async function viewWithWarning(db: Queries, letter: DeadLetter): Promise<DeadLetterWithWarning> {
  const proposal = await showProposalWith(db, { deadLetterId: letter.id, status: 'Planned' });
  return { ...viewOf(letter), dismissalWarning: await dismissalWarning(db, letter), proposal };
}

/** Closes the dead letters whose messages have since gone through, and counts what still needs a person. */
export async function measureDeadLetters(recovery: Recovery): Promise<void> {
  const { db } = recovery.context;
  let page: DeadLetter[] = [];
  do {
    page = await listDeadLetters(recovery, { status: 'Open' }, page.at(-1)?.id ?? 0, PAGE);
    const ids = page.filter(({ status }) => status === 'Handled').map(({ id }) => id);
    const closing = { status: 'Handled', closedAt: new Date(), closedBy: SYSTEM_ACTOR_ID, closingNote: null } as const;
    if (ids.length > 0) await closeDeadLetters(db, { ids, from: ['Open'] }, closing);
  } while (page.length === PAGE);
  await withdrawNeedlessDismissals(recovery.context);
  for (const { name: consumer } of recovery.handlers) {
    unhandledDeadLetters.set({ consumer }, await countDeadLetters(db, { consumer, status: 'Open' }));
    unacknowledgedGaps.set({ consumer }, (await unacknowledgedGapIds(db, consumer)).length);
  }
}
