import { recoveryEvent, type DebtState, type RecoveryEvent } from '../../contracts/ledger/events.js';
import { dayOf } from '../../domain/ledger/days.js';
import type { Entry } from '../../domain/ledger/entry.js';
import { amountsIn, formatAmount, type Money } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { derivedId } from '../../store/ids.js';
import { insertEvents, type NewEvent, type OutboxEvent } from '../../store/outbox.js';
import type { Message } from '../outbox/message.js';
import type { Work } from '../work.js';

// The recoveries topic. The sweep sends its events, so that no cancellation or payment waits for them.

type EntryPosted = Extract<RecoveryEvent, { EntryId: string }>;
type About = Pick<EntryPosted, 'PartyId' | 'Amount' | 'Currency' | 'DealId'>;
export type Notice = Exclude<RecoveryEvent, EntryPosted>;
export type WithheldFrom = NonNullable<EntryPosted['WithheldFrom']>;
type Computed = 'Debt' | 'TransferredAmount' | 'WithheldAmount';
type FieldOf<Event> = Event extends Notice ? Exclude<keyof Event, keyof About | 'EventType' | Computed> : never;

/** The column of each field that a notice stores as it is, in the order in which they are sent. */
const COLUMNS = {
  TaskId: 'taskId',
  Reason: 'taskReason',
  AdjustmentId: 'adjustmentId',
  Kind: 'adjustmentKind',
  SubmittedBy: 'submittedBy',
  CorrectionId: 'correctionId',
  ReversalId: 'reversalId',
  PayoutOrderId: 'orderId',
  AccrualId: 'accrualId',
  LineId: 'lineId',
  DebtId: 'debtId',
  PlanId: 'planId',
  DueOn: 'dueOn',
  Resolution: 'resolution',
  PaperId: 'paperId',
  PaperKind: 'paperKind',
  PaperNumber: 'paperNumber',
  Step: 'step',
} as const satisfies Record<FieldOf<Notice>, keyof OutboxEvent>;

const SHAPES = new Map<string, object>(recoveryEvent.options.map(({ shape }) => [shape.EventType.value, shape]));

/** The fields that every event of the topic has. */
export function eventAbout(partyId: string, money: Money, dealId: string | null): About {
  return { PartyId: partyId, Amount: formatAmount(money), Currency: money.currency, DealId: dealId };
}

/** `told` gives what an entry's event says besides the entry. */
export function queueEntries(
  { tx, now }: Work,
  entries: readonly Entry[],
  told: (entry: Entry) => Pick<EntryPosted, 'Debt' | 'WithheldFrom'>,
): Promise<void> {
  const rows = entries.map((entry): NewEvent => {
    const { id: messageId, partyId, amountMinor, currency, dealId } = entry;
    const { Debt, WithheldFrom } = told(entry);
    const row: NewEvent = {
      kind: 'LedgerEntryPosted',
      messageId,
      partyId,
      amountMinor,
      currency,
      dealId,
      occurredAt: now,
    };
    return Object.assign(
      row,
      Debt && debtColumns(Debt),
      WithheldFrom && { accrualId: WithheldFrom.AccrualId, lineId: WithheldFrom.LineId },
    );
  });
  return insertEvents(tx, rows);
}

/** A notice that can recur word for word names its occasion. */
type Occasion = Date | string | number | null | undefined;

export function queueEvents(work: Work, notices: readonly Notice[], occasion?: Occasion): Promise<void> {
  return queueOccasions(
    work,
    notices.map((notice) => ({ notice, occasion })),
  );
}

export function queueOccasions(
  { tx, now }: Work,
  all: readonly { notice: Notice; occasion: Occasion }[],
): Promise<void> {
  const rows = all.map(({ notice, occasion }): NewEvent => {
    const { EventType: noticeType, PartyId: partyId, Amount, Currency: currency, DealId: dealId } = notice;
    // A restore can give a debt another code, so the debt's state is no part of the MessageId.
    const facts = JSON.stringify('Debt' in notice ? Object.assign({}, notice, { Debt: undefined }) : notice);
    const messageId = derivedId(facts, occasion instanceof Date ? occasion.getTime() : occasion);
    const amountMinor = Amount === null ? null : minorUnitsOf(Amount);
    const row: NewEvent = {
      kind: 'Notice',
      noticeType,
      partyId,
      currency,
      dealId,
      occurredAt: now,
      messageId,
      amountMinor,
    };
    const [given, own] = [notice as Record<string, unknown>, row as Record<string, unknown>];
    for (const field in given) if (field in COLUMNS) own[COLUMNS[field as FieldOf<Notice>]] = given[field];
    if ('DueOn' in notice) row.dueOn = new Date(notice.DueOn);
    if ('WithheldAmount' in notice) row.withheldMinor = minorUnitsOf(notice.WithheldAmount);
    return 'Debt' in notice && notice.Debt ? Object.assign(row, debtColumns(notice.Debt)) : row;
  });
  return insertEvents(tx, rows);
}

function debtColumns({ Code, DueOn, Outstanding }: DebtState): Partial<NewEvent> {
  const debtDueOn = DueOn === null ? null : new Date(DueOn);
  return { debtCode: Code, debtDueOn, outstandingMinor: minorUnitsOf(Outstanding) };
}

/** An event's amount has all of its currency's decimals. */
function minorUnitsOf(amount: string): bigint {
  return BigInt(amount.replace('.', ''));
}

/** A notice that names no party is keyed by its deal or, with neither, by its proposal. */
export function recoveryMessage(event: OutboxEvent, entries: readonly Entry[]): Message {
  const { noticeType, messageId, partyId, amountMinor, currency, dealId } = event;
  const eventType = noticeType ?? 'pin.rewards.ledger-entry-posted';
  const entry = entries.find(({ id }) => id === messageId);
  const own = noticeType
    ? noticeFields(event, noticeType)
    : entryFields(event, found(entry, thingText.entry({ entry: messageId })));
  const amount = amountMinor === null || currency === null ? null : formatAmount({ amountMinor, currency });
  const about = { PartyId: partyId, Amount: amount, Currency: currency, DealId: dealId };
  return {
    topic: 'recoveries',
    eventType,
    aggregateType: partyId ? 'Party' : dealId ? 'Deal' : 'Adjustment',
    aggregateId: found(partyId ?? dealId ?? event.adjustmentId, thingText.keyOfEvent({ event: messageId })),
    value: { EventType: eventType, ...about, ...own, ...debtField(event), ...payoutFields(event) },
  };
}

function noticeFields(event: OutboxEvent, type: string): object {
  const row = { ...event, dueOn: event.dueOn && dayOf(event.dueOn) };
  const shape = found(SHAPES.get(type), thingText.schemaOfEvent({ type }));
  const given = Object.entries(COLUMNS).filter(([field]) => field in shape);
  return Object.fromEntries(given.map(([field, column]) => [field, row[column]]));
}

function entryFields({ accrualId, lineId }: OutboxEvent, entry: Entry): Omit<EntryPosted, keyof About | 'EventType'> {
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
    ...(accrualId !== null && { WithheldFrom: { AccrualId: accrualId, LineId: lineId } }),
  };
}

function debtField({ debtCode, debtDueOn, outstandingMinor, currency }: OutboxEvent): { Debt?: DebtState } {
  if (debtCode === null || outstandingMinor === null || currency === null) return {};
  const Outstanding = formatAmount({ amountMinor: outstandingMinor, currency });
  return { Debt: { Code: debtCode, DueOn: debtDueOn && dayOf(debtDueOn), Outstanding } };
}

/** What went to the bank and what was withheld, for an event that tells of a payout. */
export function payoutFields({ paidMinor, amountMinor, withheldMinor, currency }: OutboxEvent): object {
  const grossMinor = paidMinor ?? amountMinor;
  if (withheldMinor === null || grossMinor === null || currency === null) return {};
  const text = amountsIn(currency);
  return { TransferredAmount: text(grossMinor - withheldMinor), WithheldAmount: text(withheldMinor) };
}
