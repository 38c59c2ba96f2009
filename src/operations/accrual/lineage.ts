import { ACCRUAL_RECORD_TYPE, FEED_CONSUMER } from '../../contracts/accrual/feed.js';
import type { Lineage } from '../../contracts/lineage.js';
import { lineageText } from '../../messages/lineage.js';

export const ACCRUAL_FEED = {
  kind: 'projection',
  lineageId: 'rewards.accrual-feed',
  sourceService: 'platform',
  sourceModel: 'CommissionAccrual and ReferralAccrual',
  sourceEventTypes: [`${ACCRUAL_RECORD_TYPE} v1`],
  consumerName: 'pin-rewards-accrual-feed',
  transformVersion: 1,
  targetModel: 'commission_accrual and referral_accrual',
  freshnessSlaSeconds: 300,
  watermark: String(lineageText.offsets()),
  rebuildStrategy: String(lineageText.replayAccruals()),
  fedBy: FEED_CONSUMER,
} satisfies Lineage;
