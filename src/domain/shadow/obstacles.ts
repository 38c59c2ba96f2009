import type { Phrase } from '../../language/phrase.js';
import { nameOrText } from '../../messages/names.js';
import { shadowText } from '../../messages/shadow.js';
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
export function obstaclesToCutOver(standing: ShadowStanding): Phrase[] {
  const { causes, consumers, oldGroup, hasOldConsumerRead, isRestoreOpen } = standing;
  const count = (wanted: readonly Cause[], field: 'accruals' | 'unexplained'): number =>
    causes.reduce((sum, row) => sum + (wanted.includes(row.cause) ? row[field] : 0), 0);
  const unexplained = count(DIFFERENCES, 'unexplained');
  const awaited = count(['awaiting-old', 'awaiting-new'], 'accruals');
  const cancelledByBoth = count(['both-cancelled', 'other-amount', 'other-status', 'other-version'], 'accruals');
  return [
    unexplained > 0 && shadowText.unexplained({ count: unexplained }),
    awaited > 0 && shadowText.awaited({ count: awaited }),
    cancelledByBoth === 0 && shadowText.nothingShown(),
    !hasOldConsumerRead && shadowText.oldGroupUnseen({ group: oldGroup }),
    isRestoreOpen && shadowText.restoreOpen(),
    ...consumers.flatMap(({ name, isFresh, openDeadLetters, unacknowledgedGaps }) => [
      !isFresh && shadowText.behind({ consumer: nameOrText(name) }),
      openDeadLetters > 0 && shadowText.openLetters({ consumer: nameOrText(name), count: openDeadLetters }),
      unacknowledgedGaps > 0 && shadowText.gaps({ consumer: nameOrText(name), count: unacknowledgedGaps }),
    ]),
  ].filter((obstacle) => obstacle !== false);
}
