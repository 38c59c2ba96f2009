import type { Counter, Gauge, Histogram } from 'prom-client';
import { counter, gauge, histogramMs } from './metrics.js';

export interface ConsumerMetrics {
  durationMs: Histogram;
  lagSeconds: Gauge;
  deadLetters: Counter;
}

function consumerMetrics(event: string, group: string): ConsumerMetrics {
  return {
    durationMs: histogramMs(`rewards_${event}_consume_duration_ms`, 'Time to handle one message'),
    lagSeconds: gauge(`rewards_${group}_lag_seconds`, 'Age of the oldest record not yet handled; 0 when caught up'),
    deadLetters: counter(`rewards_${group}_dlq_total`, 'Records written to the dead-letter topic'),
  };
}

export const dealsConsumerMetrics = consumerMetrics('deal_cancelled', 'crm_deals');
export const companiesConsumerMetrics = consumerMetrics('company_upserted', 'identity_companies');
export const approvalsConsumerMetrics = consumerMetrics('approval_status_changed', 'approvals');
export const feedConsumerMetrics = consumerMetrics('accrual_record', 'accrual_feed');
export const oldConsumerMetrics = {
  commission: consumerMetrics('old_commission_status', 'old_commissions'),
  referral: consumerMetrics('old_referral_status', 'old_referrals'),
};

export const contractMismatches = counter(
  'rewards_contract_mismatch_total',
  'Messages processed although their ContractVersion is not the one we know',
);

export const recordsConsumed = counter('rewards_consumer_records_total', 'Records by what became of them', [
  'consumer',
  'result',
]);

export const recordsLost = counter(
  'rewards_consumer_records_lost_total',
  'Offsets that Kafka removed before they were read',
  ['consumer'],
);

export const consumerUp = gauge('rewards_consumer_up', '1 while the consumer is in its group and reaches the broker', [
  'consumer',
]);

export const groupTaken = gauge(
  'rewards_consumer_group_taken',
  '1 while the consumer stays out of its group, because that has members of another kind',
  ['consumer'],
);

export const stalledSeconds = gauge(
  'rewards_consumer_stalled_seconds',
  'How long the longest-paused partition has been backing off; 0 when none is',
  ['consumer'],
);

export const heldSeconds = gauge(
  'rewards_consumer_held_seconds',
  'How long 100 or more records about one deal, company or approval have been waiting in a partition; 0 when none are',
  ['consumer'],
);

export const unknownEnumValues = counter(
  'rewards_company_unknown_enum_total',
  'Company snapshots stored with a Type, Status or SyncSource that this service does not know.',
);

export const unhandledDeadLetters = gauge(
  'rewards_dead_letters_unhandled',
  'Dead letters that are not yet handled, redriven or dismissed',
  ['consumer'],
);

export const unacknowledgedGaps = gauge(
  'rewards_consumer_gaps_unacknowledged',
  'Gaps of lost records that no person has acknowledged',
  ['consumer'],
);
