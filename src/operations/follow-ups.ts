import { log } from '../telemetry/log.js';
import type { Context } from './context.js';

/** What runs after a commit, at best effort. One that is asked for several times runs once, with all its deals. */
export type FollowUp = (context: Context, dealIds: string[]) => unknown;

export type FollowUps = { step: FollowUp; dealIds: readonly string[] }[];

/** Runs them in their order, and empties the list. */
export async function followUp(context: Context, followUps: FollowUps): Promise<void> {
  const dealsOf = new Map<FollowUp, Set<string>>();
  for (const { step, dealIds } of followUps.splice(0)) {
    const all = dealsOf.get(step) ?? new Set();
    for (const dealId of dealIds) all.add(dealId);
    dealsOf.set(step, all);
  }
  for (const [step, dealIds] of dealsOf) {
    try {
      await step(context, [...dealIds]);
    } catch (err) {
      log.warn({ err }, 'delivery-left-to-sweep');
    }
  }
}
