import type { Position, RawRecord } from '../../contracts/envelope.js';
import type { Delivery } from '../../operations/company/apply.js';
import { valueHash } from '../consumer/dead-letter.js';

export function deliveryOf(key: string, { topic, partition, offset }: Position): Delivery {
  return { key, topic, partition, offset: BigInt(offset) };
}

/** Of a record that could not be applied. Not its MessageId, which stays free for the corrected message. */
export function rejectionKeyOf(record: RawRecord): string {
  return `rejected:${record.partition}:${record.offset}:${valueHash(record)}`;
}
