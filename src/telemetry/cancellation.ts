import { counter, gauge } from './metrics.js';

export const accrualCancelled = counter('rewards_accrual_cancelled_total', 'Commission accruals cancelled.');
export const referralCancelled = counter('rewards_referral_accrual_cancelled_total', 'Referral accruals cancelled.');
export const skippedNoAccrual = counter(
  'rewards_accrual_cancel_skipped_no_accrual_total',
  'Cancellations of deals that had no commission accrual.',
);
export const accrualForbidden = counter(
  'rewards_accrual_cancel_forbidden_total',
  'Commission accruals that could not be cancelled and need a person.',
);
export const referralForbidden = counter(
  'rewards_referral_cancel_forbidden_total',
  'Referral accruals that could not be cancelled and need a person.',
);
export const conflicts = counter(
  'rewards_cancel_conflicts_total',
  'Commits that wrote nothing because an accrual had changed since it was assessed.',
);
export const eventsPublished = counter('rewards_events_published_total', 'Events sent to Kafka, repeats included.');
export const outboxPending = gauge('rewards_outbox_pending', 'Committed events that Kafka has not yet taken.');
export const outboxOldestAge = gauge('rewards_outbox_oldest_age_seconds', 'Age of the oldest unpublished event.');
