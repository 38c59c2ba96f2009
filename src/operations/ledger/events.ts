import type { RecoveryEvent } from '../../contracts/ledger/events.js';
import { dayOf } from '../../domain/ledger/days.js';
import type { Entry } from '../../domain/ledger/entry.js';
import { formatAmount, type Money } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { derivedId } from '../../store/ids.js';
import { insertEvents, type NewEvent, type OutboxEvent } from '../../store/outbox.js';
import type { Message } from '../outbox/message.js';
import type { Work } from '../work.js';

// The recoveries topic. The sweep sends its events, so that no cancellation or payment waits for them.

type EntryPosted = Extract<RecoveryEvent, { EntryId: string }>;
type About = Pick<EntryPosted, 'PartyId' | 'Amount' | 'Currency' | 'DealId'>;
type Notice = Exclude<RecoveryEvent, EntryPosted>;
type FieldOf<Event> = Event extends Notice ? Exclude<keyof Event, keyof About | 'EventType'> : never;

/** The column of each field that a notice can have, in the order in which they are sent. */
const COLUMNS = {
  TaskId: 'taskId',
  Reason: 'taskReason',
  AdjustmentId: 'adjustmentId',
  Kind: 'adjustmentKind',
  SubmittedBy: 'submittedBy',
  CorrectionId: 'correctionId',
  ReversalId: 'reversalId',
  AccrualId: 'accrualId',
  DebtId: 'debtId',
  PlanId: 'planId',
  DueOn: 'dueOn',
} as const satisfies Record<FieldOf<Notice>, keyof OutboxEvent>;

/** The fields that every event of the topic has. */
export function eventAbout(partyId: string, money: Money, dealId: string | null): About {
  return { PartyId: partyId, Amount: formatAmount(money), Currency: money.currency, DealId: dealId };
}

export function queueEntries({ tx, now }: Work, entries: readonly Entry[]): Promise<void> {
  const rows = entries.map(({ id: messageId, partyId, amountMinor, currency, dealId }): NewEvent => {
    return { kind: 'LedgerEntryPosted', messageId, partyId, amountMinor, currency, dealId, occurredAt: now };
  });
  return insertEvents(tx, rows);
}

/** A notice that can recur word for word names its occasion. */
export function queueEvents({ tx, now }: Work, notices: readonly Notice[], occasion?: Date | null): Promise<void> {
  const rows = notices.map((notice): NewEvent => {
    const { EventType: noticeType, PartyId: partyId, Amount, Currency: currency, DealId: dealId, ...own } = notice;
    return {
      ...{ kind: 'Notice', noticeType, partyId, currency, dealId, occurredAt: now },
      messageId: derivedId(JSON.stringify(notice), occasion?.getTime()),
      amountMinor: minorUnitsOf(Amount),
      ...Object.fromEntries(Object.entries(own).map(([field, text]) => [COLUMNS[field as FieldOf<Notice>], text])),
      ...('DueOn' in own && { dueOn: new Date(own.DueOn) }),
    };
  });
  return insertEvents(tx, rows);
}

/** An event's amount has all of its currency's decimals. */
function minorUnitsOf(amount: string | null): bigint | null {
  return amount === null ? null : BigInt(amount.replace('.', ''));
}

/** A notice that names no party is keyed by its deal. */
export function recoveryMessage(event: OutboxEvent, entries: readonly Entry[]): Message {
  const { noticeType, messageId, partyId, amountMinor, currency, dealId } = event;
  const eventType = noticeType ?? 'pin.rewards.ledger-entry-posted';
  const entry = entries.find(({ id }) => id === messageId);
  const own = noticeType ? noticeFields(event) : entryFields(found(entry, `Entry ${messageId}`));
  const amount = amountMinor === null || currency === null ? null : formatAmount({ amountMinor, currency });
  return {
    topic: 'recoveries',
    eventType,
    aggregateType: partyId ? 'Party' : 'Deal',
    aggregateId: found(partyId ?? dealId, `The key of event ${messageId}`),
    value: { EventType: eventType, PartyId: partyId, Amount: amount, Currency: currency, DealId: dealId, ...own },
  };
}

function noticeFields(event: OutboxEvent): object {
  const row = { ...event, dueOn: event.dueOn && dayOf(event.dueOn) };
  const given = Object.entries(COLUMNS).filter(([, column]) => row[column] !== null);
  return Object.fromEntries(given.map(([field, column]) => [field, row[column]]));
}

function entryFields(entry: Entry): Omit<EntryPosted, keyof About | 'EventType'> {
  return {
    EntryId: entry.id,
    Kind: entry.kind,
    Debit: entry.debit,
    Credit: entry.credit,
    PostedOn: entry.postedOn,
    DocumentType: entry.documentType,
    DocumentId: entry.documentId,
    DocumentDate: entry.documentDate,
    Reference: entry.reference,
    DebtId: entry.debtId,
    ReversesId: entry.reversesId,
  };
}
