import { readEnvelope, readGuidField, type RawRecord } from '../contracts/envelope.js';
import { guid } from '../contracts/primitives.js';
import { withReader } from '../gateways/kafka/reader.js';
import type { Context } from '../operations/context.js';
import { findEntries } from '../store/ledger/journal.js';
import { storedMessageIds } from '../store/outbox.js';

/** An event that the service published, and that its database knows nothing of. */
export interface LostEvent {
  publishedAt: Date;
  eventType: string;
  messageId: string;
  value: Record<string, unknown>;
}

const ENTRY_POSTED = 'pin.rewards.ledger-entry-posted';

/** Oldest first, each once. A notice changes no books, so of the recoveries topic only the entries are judged. */
export function lostEvents({ db, kafka, topics }: Context, since: Date): Promise<LostEvent[]> {
  return withReader(kafka, async (reader) => {
    const lost = new Map<string, LostEvent>();
    for (const topic of [topics.commissionStatus, topics.referralStatus, topics.corrections, topics.recoveries]) {
      const ofLedger = topic === topics.recoveries;
      for (const range of await reader.ranges(topic, since)) {
        for await (const { records } of reader.pages(topic, range)) {
          const events = records.flatMap(eventIn).filter(({ eventType }) => !ofLedger || eventType === ENTRY_POSTED);
          const ids = events.map(({ messageId, value }) => (ofLedger ? messageId : String(value.AccrualId)));
          const stored = ofLedger
            ? new Set((await findEntries(db, ids)).map(({ id }) => id))
            : await storedMessageIds(db, ids);
          for (const event of events)
            if (!stored.has(event.messageId) && !lost.has(event.messageId)) lost.set(event.messageId, event);
        }
      }
    }
    return [...lost.values()].sort((a, b) => a.publishedAt.getTime() - b.publishedAt.getTime());
  });
}

/** None for a record that the service cannot have written. */
function eventIn(record: RawRecord): LostEvent[] {
  const { eventType, messageId } = readEnvelope(record);
  const aggregateId = readGuidField(record, 'AccrualId') ?? readGuidField(record, 'PartyId');
  if (!eventType || !messageId || !aggregateId || !guid.safeParse(messageId).success) return [];
  const value = JSON.parse(String(record.value)) as LostEvent['value'];
  return [{ publishedAt: new Date(record.timestamp), eventType, messageId, value }];
}
