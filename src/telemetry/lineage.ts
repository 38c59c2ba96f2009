import { gauge } from './metrics.js';

export const fresh = gauge('rewards_lineage_fresh', '1 while it is within its SLA; 0 when stale or unknown.', [
  'lineage',
]);
export const lagSeconds = gauge(
  'rewards_lineage_lag_seconds',
  'Time since it was last known to be complete; absent while that is unknown.',
  ['lineage'],
);
export const watermark = gauge('rewards_lineage_watermark_offset', 'All before this offset is handled.', [
  'lineage',
  'partition',
]);
export const failedTransforms = gauge('rewards_lineage_failed_transforms', 'Its dead letters, open or closed.', [
  'lineage',
]);
export const poisonRecords = gauge('rewards_lineage_poison_records', 'Its open dead letters.', ['lineage']);
export const rebuildStatus = gauge('rewards_lineage_rebuild_status', '1 for the status of the latest rebuild.', [
  'lineage',
  'status',
]);
