import pLimit from 'p-limit';
import { signalForbiddenCase, signalTasksChanged } from '../../gateways/temporal/compensation.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import { dealsOwedSignalsSince, deletePendingSignals, pendingSignalsOf } from '../../store/compensation/signals.js';
import type { Context } from '../context.js';
import { pagesOf } from '../pages.js';
import { sweepPages } from '../sweep.js';

const SIGNALS_AT_ONCE = 50;

/** Tells the deals' workflows what their tasks' transactions left for them. A repeat only makes one reload once more. */
export async function deliverSignals({ db, temporal }: Context, dealIds: string[]): Promise<void> {
  const signals = await pendingSignalsOf(db, dealIds);
  const delivered: bigint[] = [];
  const deliverTo = async (dealId: string): Promise<void> => {
    const lastSent = new Map<string, string | null>();
    for (const { id, branch, reason } of signals.filter((signal) => signal.dealId === dealId)) {
      // All of them were written before the first is sent, so saying the same again would add nothing.
      if (lastSent.get(branch) !== reason) {
        if (reason === null) await signalTasksChanged(temporal, dealId);
        else await signalForbiddenCase(temporal, dealId, { branch, reason: reason as BlockedOutcome });
        lastSent.set(branch, reason);
      }
      delivered.push(id);
    }
  };
  const limit = pLimit(SIGNALS_AT_ONCE);
  const outcomes = await Promise.allSettled(dealIds.map((dealId) => limit(deliverTo, dealId)));
  await deletePendingSignals(db, delivered);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

export function sweepSignals(context: Context, writtenBefore: Date, signal: AbortSignal): Promise<void> {
  return sweepPages(
    pagesOf<string>((after, take) => dealsOwedSignalsSince(context.db, writtenBefore, after, take)),
    (dealId) => deliverSignals(context, [dealId]),
    signal,
  );
}
