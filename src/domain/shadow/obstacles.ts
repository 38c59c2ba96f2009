import { DIFFERENCES, type Cause } from './causes.js';

export interface ConsumerStanding {
  name: string;
  isFresh: boolean;
  /** Those that leave the comparison incomplete. */
  openDeadLetters: number;
  unacknowledgedGaps: number;
}

export interface ShadowStanding {
  causes: readonly { cause: Cause; accruals: number; unexplained: number }[];
  consumers: readonly ConsumerStanding[];
  oldGroup: string;
  /** The old consumer's group has been seen past a message that this service has handled. */
  hasOldConsumerRead: boolean;
  isRestoreOpen: boolean;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Why it is not safe to cut over. What the old consumer has not read is no obstacle: the cut-over publishes it. */
export function obstaclesToCutOver(standing: ShadowStanding): string[] {
  const { causes, consumers, oldGroup, hasOldConsumerRead, isRestoreOpen } = standing;
  const count = (wanted: readonly Cause[], field: 'accruals' | 'unexplained'): number =>
    causes.reduce((sum, row) => sum + (wanted.includes(row.cause) ? row[field] : 0), 0);
  const unexplained = count(DIFFERENCES, 'unexplained');
  const awaited = count(['awaiting-old', 'awaiting-new'], 'accruals');
  const cancelledByBoth = count(['both-cancelled', 'other-amount', 'other-status', 'other-version'], 'accruals');
  return [
    unexplained > 0 && `Nobody has explained ${counted(unexplained, 'difference')}.`,
    awaited > 0 && `An answer is still awaited for ${counted(awaited, 'accrual')}. Look again in a minute.`,
    cancelledByBoth === 0 && 'No accrual has been cancelled by both yet, so the run has shown nothing.',
    !hasOldConsumerRead &&
      `The group ${oldGroup} has not been seen to read a cancellation. KAFKA_OLD_DEALS_GROUP must name the old consumer's.`,
    isRestoreOpen && 'A restore of the database is not finished.',
    ...consumers.flatMap(({ name, isFresh, openDeadLetters, unacknowledgedGaps }) => [
      !isFresh && `The ${name} consumer has not caught up.`,
      openDeadLetters > 0 && `The ${name} consumer has ${counted(openDeadLetters, 'open dead letter')}.`,
      unacknowledgedGaps > 0 && `The ${name} consumer has ${counted(unacknowledgedGaps, 'unacknowledged gap')}.`,
    ]),
  ].filter((obstacle) => obstacle !== false);
}
