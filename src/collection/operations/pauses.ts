import type { Change } from '../../domain/audit.js';
import { addDays, dayOf } from '../../domain/ledger/days.js';
import { todayOf } from '../../operations/ledger/post.js';
import type { Work } from '../../operations/work.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import type { NewPause } from '../contracts/collection.js';
import { requireWithin } from '../domain/days.js';
import { deletePause, findPause, savePause } from '../store/pauses.js';
import { queueSignal } from '../store/signals.js';
import { requireParty } from './debtor.js';
import { withdrawLetters } from './letters.js';

/** One person may give no more time by a plan either. */
const MAX_PAUSE_DAYS = 366;

/** It takes the place of the debtor's present pause. Letters that wait are withdrawn. No due day moves. */
export async function pauseDebtor(work: Work, partyId: string, { until, reason }: NewPause): Promise<void> {
  const { tx, actor, now } = work;
  const today = todayOf(work);
  requireWithin('until', until, today, addDays(today, MAX_PAUSE_DAYS));
  await requireParty(tx, partyId);
  await lockPartiesOnly(tx, [partyId]);
  const earlier = await findPause(tx, partyId, today);
  const before = earlier && dayOf(earlier.until);
  if (before === until && earlier?.reason === reason) return;
  await savePause(tx, { partyId, until: new Date(until), reason, pausedBy: actor.id, pausedAt: now });
  work.record({ action: 'collection-paused', ...about(partyId), before, after: until, reason });
  await withdrawLetters(work, partyId);
}

export async function resumeDebtor(work: Work, partyId: string): Promise<void> {
  const { tx } = work;
  await requireParty(tx, partyId);
  await lockPartiesOnly(tx, [partyId]);
  const pause = await findPause(tx, partyId, todayOf(work));
  if (!pause) return;
  await deletePause(tx, partyId);
  work.record({ action: 'collection-resumed', ...about(partyId), before: dayOf(pause.until) });
  await queueSignal(tx, partyId);
}

function about(partyId: string): Omit<Change, 'action'> {
  return { entityType: 'party', entityId: partyId, companyId: partyId, field: 'pausedUntil' };
}
