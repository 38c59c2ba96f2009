import { idempotencyKey, type Cancellation, type Outcomes } from '../../contracts/cancellation/workflow.js';
import { MESSAGE_ID_REUSED } from '../../domain/cancellation/rejections.js';
import { endOf, startOrJoinRun, type Run, type RunEnd } from '../../gateways/temporal/cancellation.js';
import { findInboxEntry } from '../../store/cancellation/inbox.js';
import { inSpan } from '../../telemetry/tracing.js';
import type { Context } from '../context.js';
import { outcomesIn } from './look-up.js';

type RunResult = { kind: 'completed'; outcomes: Outcomes } | Extract<RunEnd, { kind: 'rejected' }>;

/**
 * Sees a trigger through to its commit or its rejection. Throws when `signal` ends the wait or a server fails; calling
 * it again is safe.
 */
export type CancellationRunner = (cancellation: Cancellation, signal: AbortSignal) => Promise<RunResult>;

/** Above the number of messages that can be backing off at once. */
const MAX_AWAITED_RUNS = 10_000;

export function cancellationRunner(context: Context): CancellationRunner {
  // By deal. It outlives a wait that ran out, so that a termination between two attempts is noticed.
  const awaited = new Map<string, Run>();

  async function awaitRun(cancellation: Cancellation, signal: AbortSignal): Promise<{ isOurs: boolean; end: RunEnd }> {
    const { dealId, trigger } = cancellation;
    const run = awaited.get(dealId) ?? (await startOrJoinRun(context.temporal, cancellation));
    if (awaited.size >= MAX_AWAITED_RUNS) awaited.clear();
    awaited.set(dealId, run);
    const end = await endOf(context.temporal, run, signal);
    awaited.delete(dealId);
    return { isOurs: run.triggerId === trigger.id, end };
  }

  // A deal has one run at a time, so this waits for any that is open before it starts its own.
  async function runToCommit(cancellation: Cancellation, signal: AbortSignal): Promise<RunResult> {
    for (;;) {
      signal.throwIfAborted();
      const { isOurs, end } = await awaitRun(cancellation, signal);
      if (isOurs && end.kind === 'committed') return { ...end, kind: 'completed' };

      // Otherwise only the inbox says that it is done. A terminated run may have committed, and a completed one may have done so
      // in another installation's database.
      const entry = await findInboxEntry(context.db, idempotencyKey(cancellation.trigger));
      if (entry?.dealId === cancellation.dealId) return { kind: 'completed', outcomes: outcomesIn(entry) };
      if (entry) return { kind: 'rejected', ...MESSAGE_ID_REUSED };
      if (isOurs && end.kind === 'rejected') return end;
      if (isOurs) throw Object.assign(new Error('The run ended without an answer'), { code: 'REWARDS_RUN_LOST' });
    }
  }

  return (cancellation, signal) =>
    inSpan(
      'DealCancellation',
      { traceparent: cancellation.traceparent, attributes: { 'rewards.deal_id': cancellation.dealId } },
      (traceparent) => runToCommit({ ...cancellation, traceparent }, signal),
    );
}
