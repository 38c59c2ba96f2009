import { Refusal, refuseIf } from '../../domain/refusal.js';
import { whyOtherMode, type Mode } from '../../domain/shadow/mode.js';
import { shadowText } from '../../messages/shadow.js';
import type { Queries } from '../../store/database.js';
import { insertMode, isInShadow, storedMode, type OperatingMode } from '../../store/shadow/mode.js';

export async function requireMode(db: Queries, setting: Mode): Promise<void> {
  refuseIf(whyOtherMode(await storedMode(db), setting));
}

/** Before a process works on the database. The first one's setting is stored. */
export async function enterMode(db: Queries, setting: Mode): Promise<void> {
  if (!(await storedMode(db))) await insertMode(db, setting);
  await requireMode(db, setting);
}

/** Stands before each way in which money moves: a payout, a refund and a deposit. */
export async function requireLive(db: Queries): Promise<void> {
  if (!(await isInShadow(db))) return;
  throw new Refusal('conflict', 'REWARDS_IN_SHADOW', shadowText.inShadow());
}

/** One that is under way, or has ended in a cut-over. */
export async function existingShadowRun(db: Queries): Promise<OperatingMode> {
  const stored = await storedMode(db);
  if (stored && (stored.mode === 'shadow' || stored.cutOverAt)) return stored;
  throw new Refusal('conflict', 'REWARDS_NOT_IN_SHADOW', shadowText.neverInShadow());
}
