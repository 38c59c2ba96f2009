import { z } from 'zod';
import { dealCancelled, type DealCancelled } from '../../contracts/cancellation/deal-cancelled.js';
import {
  headerText,
  readGuidField,
  readKeyGuid,
  readValue,
  type RawRecord,
  type Read,
} from '../../contracts/envelope.js';
import { isCancellationType } from '../../domain/cancellation/event-types.js';
import { REJECTION_CODES } from '../../domain/cancellation/rejections.js';
import { MAX_CANCELLED_AHEAD_MS } from '../../domain/cancellation/rules.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import type { Decoded } from '../topic-handler.js';

const EARLIEST = Date.UTC(2000, 0, 1);

/** What may be quoted: a name, and nothing that could be free text. */
const TYPE_NAME = /^[\w.:+-]{1,100}$/;

const typedValue = dealCancelled.extend({ EventType: z.coerce.string().trim().nullish() });

/** A rejection names the deal if it can, because the deal is in doubt while its dead letter is open. */
export function decodeCancellation(record: RawRecord, otherTypes: readonly string[]): Decoded<DealCancelled> {
  const read = readCancellation(record, otherTypes);
  if ('value' in read) return { aggregateId: read.value.DealId, body: read.value };
  const aggregateId = readGuidField(record, 'DealId') ?? readKeyGuid(record);
  return { rejection: { code: REJECTION_CODES.invalid, reason: read.problem, aggregateId } };
}

function readCancellation(record: RawRecord, otherTypes: readonly string[]): Read<DealCancelled> {
  const read = readValue(record, typedValue);
  const { EventType: typeInValue } = 'value' in read ? read.value : {};
  const other = [headerText(record, 'eventtype'), typeInValue].find((type) => !isCancellationType(type, otherTypes));
  if (other)
    return { problem: String(deadLetterText.otherEventType({ type: TYPE_NAME.test(other) ? ` ${other}` : '' })) };
  if ('problem' in read) return read;

  const { EventType, ...event } = read.value;
  const problem = whyImplausible(event.CancelledAt, record);
  return problem === null ? { value: event } : { problem };
}

function whyImplausible(cancelledAt: string, record: RawRecord): string | null {
  // The producer sets a record's timestamp, perhaps by the same wrong clock.
  const arrivedAt = Math.min(record.timestamp, Date.now());
  if (Date.parse(cancelledAt) < EARLIEST) return String(deadLetterText.cancelledTooEarly());
  if (Date.parse(cancelledAt) <= arrivedAt + MAX_CANCELLED_AHEAD_MS) return null;
  return String(deadLetterText.cancelledTooLate());
}

/** What the register of cancellations says of one that was rejected. */
export function originOfCancellation(record: RawRecord): { senderId: string | null; occurredAt: Date | null } {
  const read = readValue(record, dealCancelled.pick({ CancelledAt: true }));
  const isDated = 'value' in read && whyImplausible(read.value.CancelledAt, record) === null;
  return {
    senderId: readGuidField(record, 'TenantId') ?? null,
    occurredAt: isDated ? new Date(read.value.CancelledAt) : null,
  };
}
