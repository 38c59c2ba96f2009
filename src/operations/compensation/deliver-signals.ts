import { signalForbiddenCase, signalTasksChanged } from '../../gateways/temporal/compensation.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import { dealsOwedSignalsSince, deletePendingSignal, pendingSignalsOf } from '../../store/compensation/signals.js';
import type { Context } from '../context.js';
import { sweepPages } from '../sweep.js';

/** Tells the deal's workflow what its tasks' transactions left for it. A repeat only makes it reload once more. */
export async function deliverSignals({ db, temporal }: Context, dealId: string): Promise<void> {
  for (const signal of await pendingSignalsOf(db, dealId)) {
    const { branch, reason } = signal;
    if (reason === null) await signalTasksChanged(temporal, dealId);
    else await signalForbiddenCase(temporal, dealId, { branch, reason: reason as BlockedOutcome });
    await deletePendingSignal(db, signal);
  }
}

export function sweepSignals(context: Context, writtenBefore: Date, signal: AbortSignal): Promise<void> {
  return sweepPages(
    (take) => dealsOwedSignalsSince(context.db, writtenBefore, take),
    (dealId) => deliverSignals(context, dealId),
    signal,
  );
}
