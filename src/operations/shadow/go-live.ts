import { BRANCHES } from '../../domain/accrual/accrual.js';
import { Refusal } from '../../domain/refusal.js';
import { counted } from '../../domain/shadow/obstacles.js';
import { lastKnownTime } from '../../store/restore/restores.js';
import {
  countHeldBackEvents,
  deleteDeadLettersOf,
  isInShadow,
  lockOutbox,
  markCutOver,
  releaseEventsUnreadByOld,
} from '../../store/shadow/mode.js';
import type { Work } from '../work.js';
import { oldConsumerOf } from './lineage.js';
import { existingShadowRun } from './mode.js';
import { reportShadowRun, type ShadowRun } from './report.js';

export interface EventCounts {
  /** They are never published. */
  heldBack: number;
  /** Of cancellations that the old consumer never read. The sweep publishes them. */
  released: number;
}

export function refuseCutOverIfAny(obstacles: readonly string[]): void {
  if (obstacles.length === 0) return;
  const message = ['It is not safe to cut over, and nothing was changed.', ...obstacles].join('\n  ');
  throw new Refusal('conflict', 'REWARDS_CUT_OVER_UNSAFE', message);
}

/**
 * The cut-over's one transaction. The caller has seen that the old consumer has stopped, and noted how far it read.
 * Null if another cut-over came first.
 */
export async function goLive(work: Work, run: ShadowRun): Promise<EventCounts | null> {
  const { tx } = work;
  await lockOutbox(tx);
  if (!(await isInShadow(tx))) return null;
  refuseCutOverIfAny((await reportShadowRun(tx, run)).obstacles);
  const released = await releaseEventsUnreadByOld(tx);
  const heldBack = await countHeldBackEvents(tx);
  await leaveShadow(work, new Date(), `${counted(heldBack, 'event')} held back, ${released} released`);
  return { heldBack, released };
}

/**
 * For a backup from before a cut-over that has taken place. It counts as live from its last moment on, so that a restore
 * looks for all that was published since.
 */
export async function goLiveAgain(work: Work): Promise<void> {
  await lockOutbox(work.tx);
  if (!(await isInShadow(work.tx))) return;
  const { startedAt } = await existingShadowRun(work.tx);
  await leaveShadow(
    work,
    (await lastKnownTime(work.tx)) ?? startedAt,
    'The database is a backup from before the cut-over',
  );
}

async function leaveShadow({ tx, actor, record }: Work, at: Date, reason: string): Promise<void> {
  // No consumer is left that could show them.
  await deleteDeadLettersOf(tx, BRANCHES.map(oldConsumerOf));
  await markCutOver(tx, at, actor.id);
  record({
    action: 'cut-over',
    entityType: 'installation',
    entityId: 'mode',
    field: 'mode',
    before: 'shadow',
    after: 'live',
    reason,
  });
}
