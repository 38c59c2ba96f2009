import { z } from 'zod';
import { readEnvelope, readGuidField, type RawRecord } from '../contracts/envelope.js';
import { guid } from '../contracts/primitives.js';
import { debtNumbersIn } from '../domain/ledger/debt-code.js';
import { withReader } from '../gateways/kafka/reader.js';
import type { Context } from '../operations/context.js';
import { findEntries } from '../store/ledger/journal.js';
import { storedMessageIds } from '../store/outbox.js';
import type { NewLostEvent } from '../store/restore/lost-events.js';
import { storedMode } from '../store/shadow/mode.js';

/** An event that the service published, and that its database knows nothing of. */
export interface LostEvent {
  publishedAt: Date;
  eventType: string;
  messageId: string;
  value: Record<string, unknown>;
}

const ENTRY_POSTED = 'pin.rewards.ledger-entry-posted';
const PAYOUT_PAID = 'pin.rewards.payout-paid';

/** The platform writes to the status topics too. What only this service writes is an entry, or has a derived ID. */
export function isSurelyOurs({ messageId, value }: LostEvent): boolean {
  return 'EntryId' in value || z.uuid({ version: 'v5' }).safeParse(messageId).success;
}

/** Oldest first, each once. Of the recoveries topic only entries and payouts are judged: no other event moves money. */
export async function lostEvents({ db, kafka, topics }: Context, since: Date): Promise<LostEvent[]> {
  const stored = await storedMode(db);
  if (stored?.mode === 'shadow') return [];
  // The first release gave random IDs, but could not run in shadow.
  const isOurs = (event: LostEvent): boolean => !stored?.cutOverAt || isSurelyOurs(event);
  return withReader(kafka, async (reader) => {
    const lost = new Map<string, LostEvent>();
    for (const topic of [topics.commissionStatus, topics.referralStatus, topics.corrections, topics.recoveries]) {
      const ofLedger = topic === topics.recoveries;
      for (const range of await reader.ranges(topic, since)) {
        for await (const { records } of reader.pages(topic, range)) {
          const events = records
            .flatMap(eventIn)
            .filter(isOurs)
            .filter(({ eventType }) => !ofLedger || [ENTRY_POSTED, PAYOUT_PAID].includes(eventType));
          const entryIds = events.flatMap(({ eventType, messageId }) => (eventType === ENTRY_POSTED ? messageId : []));
          const accrualIds = events.flatMap(({ value }) => guid.safeParse(value.AccrualId).data ?? []);
          const known = await storedMessageIds(db, accrualIds);
          for (const { id } of await findEntries(db, entryIds)) known.add(id);
          for (const event of events)
            if (!known.has(event.messageId) && !lost.has(event.messageId)) lost.set(event.messageId, event);
        }
      }
    }
    return [...lost.values()].sort((a, b) => a.publishedAt.getTime() - b.publishedAt.getTime());
  });
}

const id = guid.nullable().catch(null);
const text = z.string().nullable().catch(null);

/** What tells a person what to enter again. Each kind of event has some of them. */
const fields = z.object({
  ...{ AccrualId: id, LineId: id, DealId: id, PartyId: id, TenantId: id, PartnerId: id, DebtId: id },
  ...{ DocumentId: id, PayoutOrderId: id, CorrectionId: id },
  ...{ ToStatus: text, Kind: text, Amount: text, CommissionAmount: text, Currency: text, Reference: text },
  Version: z.int32().nullable().catch(null),
  Debt: z.object({ Code: z.string() }).nullable().catch(null),
});

export function rowOfLostEvent({ messageId, publishedAt, eventType, value }: LostEvent): NewLostEvent {
  const event = fields.parse(value);
  return {
    messageId,
    publishedAt,
    what: event.ToStatus ?? event.Kind ?? (eventType === PAYOUT_PAID ? 'PaidOut' : 'Corrected'),
    accrualId: event.AccrualId,
    lineId: event.LineId,
    version: event.Version,
    dealId: event.DealId,
    partyId: event.PartyId ?? event.TenantId ?? event.PartnerId,
    amount: event.CommissionAmount ?? event.Amount,
    currency: event.Currency,
    documentId: event.DocumentId ?? event.PayoutOrderId ?? event.CorrectionId,
    reference: event.Reference,
    debtId: event.DebtId,
    debtNumber: debtNumbersIn(event.Debt?.Code ?? '')[0] ?? null,
  };
}

/** None for a record that the service cannot have written. */
function eventIn(record: RawRecord): LostEvent[] {
  const { eventType, messageId } = readEnvelope(record);
  const aggregateId = readGuidField(record, 'AccrualId') ?? readGuidField(record, 'PartyId');
  if (!eventType || !messageId || !aggregateId || !guid.safeParse(messageId).success) return [];
  const value = JSON.parse(String(record.value)) as LostEvent['value'];
  return [{ publishedAt: new Date(record.timestamp), eventType, messageId, value }];
}
