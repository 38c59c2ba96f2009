import { outgoingHeaders } from '../../contracts/envelope.js';
import type { Topics } from '../../contracts/topics.js';
import { formatAmount } from '../../domain/money.js';
import type { OutgoingRecord } from '../../gateways/kafka/publisher.js';
import type { OutboxEvent } from '../../store/accrual/outbox.js';

interface Shape {
  topic: keyof Topics;
  eventType: string;
  aggregateType: string;
  value: object;
}

export function recordOf(event: OutboxEvent, topics: Topics, traceparent: string | undefined): OutgoingRecord {
  const { topic, value, ...type } = shapeOf(event);
  const { messageId, accrualId, occurredAt, correlationId } = event;
  return {
    topic: topics[topic],
    key: accrualId,
    value: JSON.stringify(value),
    headers: outgoingHeaders({ ...type, messageId, aggregateId: accrualId, occurredAt, correlationId, traceparent }),
  };
}

function shapeOf(event: OutboxEvent): Shape {
  const change = {
    AccrualId: event.accrualId,
    DealId: event.dealId,
    FromStatus: event.fromStatus,
    ToStatus: event.toStatus,
    CancelReason: event.cancelReason,
    Currency: event.currency,
    Version: event.version,
  };
  switch (event.kind) {
    case 'CommissionStatusChanged':
      return {
        topic: 'commissionStatus',
        eventType: 'pin.rewards.commission-accrual-status-changed',
        aggregateType: 'CommissionAccrual',
        value: { ...change, TenantId: event.earnerId, CommissionAmount: formatAmount(event) },
      };
    case 'ReferralStatusChanged':
      return {
        topic: 'referralStatus',
        eventType: 'pin.rewards.referral-accrual-status-changed',
        aggregateType: 'ReferralAccrual',
        value: { ...change, PartnerId: event.earnerId, Amount: formatAmount(event) },
      };
  }
}
