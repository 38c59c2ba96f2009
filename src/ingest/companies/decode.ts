import { z } from 'zod';
import {
  COMPANY_SUSPENDED,
  COMPANY_UPSERTED,
  companySuspended,
  companyUpserted,
} from '../../contracts/company/events.js';
import {
  isTombstone,
  readGuidField,
  readKeyGuid,
  readValue,
  type Envelope,
  type RawRecord,
} from '../../contracts/envelope.js';
import { COMPANY_EVENT_INVALID, type CompanyEvent } from '../../domain/company/events.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import { idsMentioned } from '../mentions.js';
import type { Decoded } from '../topic-handler.js';

const SCHEMAS = new Map<string, typeof companyUpserted | typeof companySuspended>([
  [COMPANY_UPSERTED, z.compile(companyUpserted)],
  [COMPANY_SUSPENDED, companySuspended],
]);

/** A record that names no event type is read as a snapshot. */
export function decodeCompanyRecord(
  record: RawRecord,
  { eventType = COMPANY_UPSERTED }: Envelope,
): Decoded<CompanyEvent> {
  if (isTombstone(record)) {
    const key = readKeyGuid(record);
    if (key) return { aggregateId: key, body: { kind: 'tombstone', id: key } };
    return { rejection: { code: COMPANY_EVENT_INVALID, reason: String(deadLetterText.keyIsNoCompany()) } };
  }
  const schema = SCHEMAS.get(eventType.toLowerCase());
  if (!schema) return { skipped: 'skipped-other-event-type' };
  const read = readValue(record, schema);
  if ('value' in read) return { aggregateId: read.value.id, body: read.value };
  const aggregateId = onlyCompanyOf(record);
  return { rejection: { code: COMPANY_EVENT_INVALID, reason: read.problem, aggregateId } };
}

/** Of a record that cannot be read as a whole. None if it may be about another too: its letter then stands for any. */
export function onlyCompanyOf(record: RawRecord): string | undefined {
  const key = readKeyGuid(record);
  const readable = readGuidField(record, 'CompanyId');
  if (readable ?? record.unreadable) return readable ?? key;
  const ids = idsMentioned('company', record, key ? [key] : []);
  return ids.length === 1 ? ids[0] : undefined;
}

/** Whether the record itself calls this ID a CompanyId. A key alone may be any GUID, such as the message's. */
export function statesCompany(record: RawRecord, id: string): boolean {
  return readGuidField(record, 'CompanyId') === id || idsMentioned('company', record, []).includes(id);
}

/** The company that a record is most likely about. */
export function companyNamedBy(record: RawRecord): string | undefined {
  return onlyCompanyOf(record) ?? readKeyGuid(record);
}
