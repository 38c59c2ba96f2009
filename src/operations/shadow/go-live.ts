import { BRANCHES } from '../../domain/accrual/accrual.js';
import type { Actor, Change } from '../../domain/audit.js';
import { Refusal } from '../../domain/refusal.js';
import { counted } from '../../domain/shadow/obstacles.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { noteText } from '../../messages/notes.js';
import { shadowText } from '../../messages/shadow.js';
import { appendAudit } from '../../store/audit.js';
import { inTransaction, type Database, type Queries } from '../../store/database.js';
import { lastKnownTime } from '../../store/restore/restores.js';
import {
  countHeldBackEvents,
  deleteDeadLettersOf,
  isInShadow,
  lockOutbox,
  markCutOver,
  releaseEventsUnreadByOld,
  releaseOwnEvents,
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
  /** Those that the old system has no counterpart of. The sweep publishes them too. */
  own: number;
}

export function refuseCutOverIfAny(obstacles: readonly Phrase[]): void {
  if (obstacles.length === 0) return;
  const message = joined([shadowText.unsafe(), ...obstacles], '\n  ');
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
  const own = await releaseOwnEvents(tx);
  const heldBack = await countHeldBackEvents(tx);
  const reason = `${counted(heldBack, 'event')} held back, ${released + own} released`;
  work.record(await leaveShadow(tx, work.actor, new Date(), reason));
  return { heldBack, released, own };
}

/** For a backup from before a cut-over that has taken place. It is a step of the restore, so it waits for none. */
export function goLiveAgain(db: Database, actor: Actor): Promise<void> {
  return inTransaction(db, async (tx) => {
    await lockOutbox(tx);
    if (!(await isInShadow(tx))) return;
    // The loss may have come before they were sent. Otherwise they are repeats.
    await releaseOwnEvents(tx);
    const at = (await lastKnownTime(tx)) ?? (await existingShadowRun(tx)).startedAt;
    const change = await leaveShadow(tx, actor, at, String(noteText.backupBeforeCutOver()));
    await appendAudit(tx, actor, new Date(), [change]);
  });
}

async function leaveShadow(tx: Queries, actor: Actor, at: Date, reason: string): Promise<Change> {
  // No consumer is left that could show them.
  await deleteDeadLettersOf(tx, BRANCHES.map(oldConsumerOf));
  await markCutOver(tx, at, actor.id);
  const about = { entityType: 'installation', entityId: 'mode', field: 'mode' };
  return { action: 'cut-over', ...about, before: 'shadow', after: 'live', reason };
}
