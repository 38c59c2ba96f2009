import type { Lineage } from '../../contracts/lineage.js';
import { lineageText } from '../../messages/lineage.js';

export const APPROVAL_EVENTS = {
  kind: 'projection',
  lineageId: 'rewards.approval-events',
  sourceService: 'approvals',
  sourceModel: 'Document',
  sourceEventTypes: ['pin.approvals.status-changed v1'],
  consumerName: 'pin-rewards-approvals',
  transformVersion: 1,
  targetModel: 'approval_event',
  freshnessSlaSeconds: 300,
  watermark: String(lineageText.offsets()),
  rebuildStrategy: String(lineageText.replayApprovals()),
  fedBy: 'approvals',
} satisfies Lineage;
