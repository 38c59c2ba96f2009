import { dealsWithStoppedCompensation, ensureCompensation } from '../../gateways/temporal/compensation.js';
import { readDeal } from '../../store/accrual/deals.js';
import type { Context } from '../context.js';

/** Temporal's lists trail its workflows, and its clock is not ours. */
const OVERLAP_MS = 60_000;

/**
 * An open task needs its workflow, for signals and for its timer. The function that this returns starts again those
 * that someone has terminated: at first all that Temporal remembers, then those since its last round.
 */
export function compensationReviver({ db, temporal }: Context): (signal: AbortSignal) => Promise<void> {
  let since = new Date(0);
  return async (signal) => {
    const nextSince = new Date(Date.now() - OVERLAP_MS);
    for (const dealId of await dealsWithStoppedCompensation(temporal, since)) {
      if (signal.aborted) return;
      const { tasks } = await readDeal(db, dealId);
      if (tasks.some(({ status }) => status === 'Open')) await ensureCompensation(temporal, dealId);
    }
    since = nextSince;
  };
}
