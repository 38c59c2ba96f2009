import type { Phrase } from '../language/phrase.js';
import { restoreText } from '../messages/restores.js';
import { Refusal } from './refusal.js';

// After a restore the database has forgotten payouts that were made. A cancellation or an approval that ran before they
// are entered again would treat paid money as unpaid, and a payout could be made twice.

export const RESTORE_STAGES = ['Suspected', 'Noticed', 'Prepared', 'Resumed', 'Finished'] as const;
export type RestoreStage = (typeof RESTORE_STAGES)[number];

export const NEXT_STEPS: Record<RestoreStage, Phrase> = {
  Suspected: restoreText.suspected(),
  Noticed: restoreText.runRestore(),
  Prepared: restoreText.resume(),
  Resumed: restoreText.finish(),
  Finished: restoreText.nothingLeft(),
};

export const RECOVERED = String(restoreText.recovered());

export interface Waiter {
  name: string;
  reliesOnPayouts?: boolean;
}

export function stagesThatStop({ reliesOnPayouts }: Waiter): RestoreStage[] {
  return reliesOnPayouts ? ['Noticed', 'Prepared'] : ['Noticed'];
}

export function waitsFor(restore: { stage: RestoreStage } | null, consumer: Waiter): boolean {
  return restore !== null && stagesThatStop(consumer).includes(restore.stage);
}

export function heldByRestore({ stage }: { stage: RestoreStage }, what: Phrase): Refusal {
  const held = stage === 'Suspected' ? restoreText.heldOnSuspicion : restoreText.held;
  return new Refusal('conflict', 'REWARDS_RESTORE_UNFINISHED', held({ what, nextStep: NEXT_STEPS[stage] }));
}

/** Far more than are drawn in the moments before a loss, of which Kafka may not have been told. */
export const NUMBERS_SKIPPED = 100_000n;

/** Allows for clocks that disagree, and for a loss that is noticed late. Looking further back only takes longer. */
const MARGIN_MS = 15 * 60_000;

/** `lastKnown` is the latest time at which the database is known to have had everything. */
export function lostSince(lastKnown: Date | null): Date {
  return new Date(lastKnown === null ? 0 : lastKnown.getTime() - MARGIN_MS);
}

/** Where a partition is read from again. `handled` is what the database has, and `committed` what Kafka has. */
export function rewoundOffset(handled: bigint | null, committed: bigint): bigint {
  return handled !== null && handled > committed ? committed : (handled ?? 0n);
}
