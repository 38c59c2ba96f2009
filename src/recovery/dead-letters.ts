import { DEALS_CONSUMER } from '../contracts/cancellation/deal-cancelled.js';
import { guid } from '../contracts/primitives.js';
import type {
  DeadLetterDetails,
  DeadLetterFilter,
  DeadLetterView,
  DeadLetterWithWarning,
} from '../contracts/recovery.js';
import { SYSTEM_ACTOR_ID } from '../domain/audit.js';
import { isKnown } from '../domain/company/company.js';
import { withReader } from '../gateways/kafka/reader.js';
import { decodeRecord } from '../ingest/consumer/arrival.js';
import type { Phrase } from '../language/phrase.js';
import type { Unworded } from '../language/worded.js';
import { deadLetterText } from '../messages/dead-letters.js';
import { anyOf } from '../messages/lists.js';
import { isPayoutSource } from '../operations/accrual/payout-sources.js';
import { COMPANY_REPLICA } from '../operations/company/lineage.js';
import { companyNames } from '../operations/company/show.js';
import { existingDeadLetter } from '../operations/dead-letters.js';
import { withdrawNeedlessDismissals } from '../operations/proposal/kinds/dismissal.js';
import { showProposalWith } from '../operations/proposal/views.js';
import { findCompany } from '../store/company/replica.js';
import type { Queries } from '../store/database.js';
import { unacknowledgedGapIds } from '../store/gaps.js';
import { findProposal } from '../store/proposals.js';
import { closeDeadLetters, countDeadLetters, deadLettersAfter, type DeadLetter } from '../store/recovery.js';
import { unacknowledgedGaps, unhandledDeadLetters } from '../telemetry/ingest.js';
import { historyOf } from './correction.js';
import { editableFields, maskedFields } from './masking.js';
import { originalRecord } from './original-record.js';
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
    const identified = letters.flatMap(({ id, consumer, status, messageId, aggregateId, dealIds }) => {
      const holdsOtherDeals = isPayoutSource(consumer) && dealIds.length !== 1;
      return consumer === handler.name && status === 'Open' && messageId && aggregateId && !holdsOtherDeals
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

export async function viewWithWarning(db: Queries, letter: DeadLetter): Promise<Unworded<DeadLetterWithWarning>> {
  const proposal = await showProposalWith(db, { deadLetterId: letter.id, status: 'Planned' });
  return { ...viewOf(letter), dismissalWarning: await dismissalWarning(db, letter), proposal };
}

export async function showDeadLetter(recovery: Recovery, id: number): Promise<Unworded<DeadLetterDetails>> {
  const letter = await currentDeadLetter(recovery, id);
  const handler = handlerNamed(recovery, letter.consumer);
  const record = await withReader(recovery.context.kafka, (reader) => originalRecord(reader, handler, letter));
  const arrival = record && decodeRecord(handler, record);
  const facts = arrival && 'message' in arrival ? await handler.explain?.(arrival.message) : undefined;
  const ids = [letter.aggregateId, ...Object.values(facts ?? {})].flatMap((text) => guid.safeParse(text).data ?? []);
  return {
    ...(await viewWithWarning(recovery.context.db, letter)),
    recordKept: record !== undefined,
    fields: record ? maskedFields(handler, record) : null,
    editable: editableFields(handler, record),
    history: await historyOf(recovery.context.db, id),
    facts: facts ?? {},
    companies: await companyNames(recovery.context.db, ids),
  };
}

/** What follows from leaving a dead letter unhandled, as things stand now. Null if nothing does. */
async function dismissalWarning(db: Queries, letter: DeadLetter): Promise<Phrase | null> {
  if (letter.status === 'Handled' || letter.status === 'Redriven') return null;
  const id = letter.aggregateId;
  if (letter.consumer === COMPANY_REPLICA.fedBy) return ofCompany(db, letter);
  if (isPayoutSource(letter.consumer)) return ofDeals(letter);
  const correction = id === null ? null : await findProposal(db, { approvalId: id });
  return correction?.status === 'InApproval' ? deadLetterText.correctionWaits({ correction: correction.id }) : null;
}

async function ofCompany(db: Queries, { aggregateId: id, isUnversioned }: DeadLetter): Promise<Phrase | null> {
  if (id === null) return deadLetterText.ofAnyCompany();
  const company = await findCompany(db, id);
  if (company && isKnown(company)) return isUnversioned ? deadLetterText.mayBeNewer({ party: id }) : null;
  const until = deadLetterText.untilResent();
  return company
    ? deadLetterText.companyUnknown({ party: id, until })
    : deadLetterText.companyAbsent({ party: id, until });
}

function ofDeals({ consumer, dealIds: ids }: DeadLetter): Phrase {
  const effect = consumer === DEALS_CONSUMER ? 'cancels' : 'loads';
  return ids.length === 0 ? deadLetterText.ofAnyDeal() : deadLetterText.ofDeals({ effect, deals: anyOf(ids) });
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
