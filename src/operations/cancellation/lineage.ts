import { DEAL_CANCELLED_EVENT_TYPE, DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import type { Lineage } from '../../contracts/lineage.js';
import { lineageText } from '../../messages/lineage.js';

export const DEAL_CANCELLATIONS = {
  kind: 'projection',
  lineageId: 'rewards.deal-cancellations',
  sourceService: 'crm',
  sourceModel: 'Deal',
  sourceEventTypes: [`${DEAL_CANCELLED_EVENT_TYPE} v1`],
  consumerName: 'pin-rewards-crm-deals',
  transformVersion: 1,
  targetModel: 'cancellation_marker',
  freshnessSlaSeconds: 300,
  watermark: String(lineageText.offsets()),
  rebuildStrategy: String(lineageText.replayDeals()),
  fedBy: DEALS_CONSUMER,
} satisfies Lineage;
