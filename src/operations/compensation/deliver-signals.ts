import { signalForbiddenCase, signalTasksChanged } from '../../gateways/temporal/compensation.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import { dealsOwedSignalsSince, deletePendingSignal, pendingSignalsOf } from '../../store/compensation/signals.js';
import type { Context } from '../context.js';
import { pagesOf } from '../reconciliation/check.js';
import { sweepPages } from '../sweep.js';

/** Tells the deal's workflow what its tasks' transactions left for it. A repeat only makes it reload once more. */
export async function deliverSignals({ db, temporal }: Context, dealId: string): Promise<void> {
  const lastSent = new Map<string, string | null>();
  for (const signal of await pendingSignalsOf(db, dealId)) {
    const { branch, reason } = signal;
    // All of them were written before the first is sent, so saying the same again would add nothing.
    if (lastSent.get(branch) !== reason) {
      if (reason === null) await signalTasksChanged(temporal, dealId);
      else await signalForbiddenCase(temporal, dealId, { branch, reason: reason as BlockedOutcome });
      lastSent.set(branch, reason);
    }
    await deletePendingSignal(db, signal);
  }
}

export function sweepSignals(context: Context, writtenBefore: Date, signal: AbortSignal): Promise<void> {
  return sweepPages(
    pagesOf<string>((after, take) => dealsOwedSignalsSince(context.db, writtenBefore, after, take)),
    (dealId) => deliverSignals(context, dealId),
    signal,
  );
}
