import { randomUUID } from 'node:crypto';
import { outgoingHeaders } from '../envelope.js';
import type { Topics } from '../topics.js';

/** The consumer of the accrual feed, as operators type it. */
export const FEED_CONSUMER = 'accruals';

export const ACCRUAL_RECORD_INVALID = 'REWARDS_ACCRUAL_RECORD_INVALID';

/** The feed's records are known by their topic, so a header need not say this. */
export const ACCRUAL_RECORD_TYPE = 'pin.rewards.accrual-feed';

/** One deal's accruals as the platform would write them. */
export function feedRecordOf(
  topics: Topics,
  line: { dealId: string },
): { topic: string; key: string; value: string; headers: Record<string, string> } {
  const headers = outgoingHeaders({
    messageId: randomUUID(),
    eventType: ACCRUAL_RECORD_TYPE,
    occurredAt: new Date(),
    aggregateId: line.dealId,
    aggregateType: 'Deal',
  });
  return { topic: topics.accrualFeed, key: line.dealId, value: JSON.stringify(line), headers };
}
