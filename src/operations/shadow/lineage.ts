import type { Lineage } from '../../contracts/lineage.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { lineageText } from '../../messages/lineage.js';

export const oldConsumerOf = (branch: Branch): string => `old-${branch}s`;

/** The old consumer's status events about one kind of accrual. */
export function oldEventsOf(branch: Branch, group: string): Lineage {
  const fedBy = oldConsumerOf(branch);
  return {
    kind: 'projection',
    lineageId: `rewards.old-${branch}-events`,
    sourceService: 'the old rewards service',
    sourceModel: branch === 'commission' ? 'CommissionAccrual' : 'ReferralAccrual',
    sourceEventTypes: [`pin.rewards.${branch}-accrual-status-changed v1`],
    consumerName: group,
    transformVersion: 1,
    targetModel: 'old_cancellation',
    freshnessSlaSeconds: 300,
    watermark: String(lineageText.offsets()),
    rebuildStrategy: String(lineageText.replayConsumer({ consumer: fedBy })),
    fedBy,
  };
}
