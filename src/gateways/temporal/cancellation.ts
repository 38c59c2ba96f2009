import { WorkflowExecutionAlreadyStartedError, WorkflowFailedError, WorkflowNotFoundError } from '@temporalio/client';
import { ApplicationFailure, CancelledFailure, TerminatedFailure } from '@temporalio/common';
import {
  DEAL_CANCELLATION,
  type Cancellation,
  type Outcomes,
  type Trigger,
} from '../../contracts/cancellation/workflow.js';
import { SEARCH_ATTRIBUTES } from '../../contracts/search-attributes.js';
import { REJECTION_CODES, TERMINATED, type Rejection } from '../../domain/cancellation/rejections.js';
import { withDeadline, type Temporal } from './client.js';
import { outcomesOfEagerRun } from './eager-runs.js';

/** One execution of a deal's `DealCancellation`, and the trigger that it serves. */
export interface Run {
  dealId: string;
  runId: string;
  /** Undefined for a run of another installation in the namespace, which serves none of our triggers. */
  triggerId: string | undefined;
  /** Of a run that executes in this process. */
  heard?: Promise<Outcomes | undefined>;
}

export type RunEnd =
  /** It has taken every step in this process, and so has committed in our database. */
  | { kind: 'committed'; outcomes: Outcomes }
  /** Some worker of the task queue has finished it. */
  | { kind: 'completed' }
  | ({ kind: 'rejected' } & Rejection)
  /** It failed for a reason that says nothing about its trigger, or Temporal no longer knows it. */
  | { kind: 'lost' };

const SUMMARIES: Record<Trigger['kind'], string> = {
  message: 'The CRM cancelled this deal',
  'late-accrual': 'An accrual arrived after this deal was cancelled',
  retry: 'An operator asked to try the cancellation again',
};

/** Starts a run or, if the deal has one open, returns that one, which may serve another trigger. */
export async function startOrJoinRun(temporal: Temporal, cancellation: Cancellation): Promise<Run> {
  const { dealId, trigger, repeats } = cancellation;
  const { workflow } = temporal.client;
  return withDeadline(temporal, async () => {
    try {
      const { firstExecutionRunId: runId, eagerlyStarted } = await workflow.start(DEAL_CANCELLATION, {
        workflowId: dealId,
        taskQueue: temporal.taskQueues.cancellation,
        args: [cancellation],
        requestEagerStart: temporal.startsEagerly,
        staticSummary: SUMMARIES[trigger.kind] + (repeats?.length ? ` (repeats waiting: ${repeats.length})` : ''),
        typedSearchAttributes: [
          { key: SEARCH_ATTRIBUTES.dealId, value: dealId },
          { key: SEARCH_ATTRIBUTES.triggerId, value: trigger.id },
        ],
      });
      return { dealId, runId, triggerId: trigger.id, ...(eagerlyStarted && { heard: outcomesOfEagerRun(runId) }) };
    } catch (error) {
      if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
      const { runId, taskQueue, typedSearchAttributes } = await workflow.getHandle(dealId).describe();
      const isOurs = taskQueue === temporal.taskQueues.cancellation;
      return { dealId, runId, triggerId: isOurs ? typedSearchAttributes.get(SEARCH_ATTRIBUTES.triggerId) : undefined };
    }
  });
}

/** Throws when `signal` aborts first. The run goes on. */
export async function endOf({ client }: Temporal, { dealId, runId, heard }: Run, signal: AbortSignal): Promise<RunEnd> {
  const own = await heard;
  if (own) return { kind: 'committed', outcomes: own };
  signal.throwIfAborted();
  try {
    await client.withAbortSignal(signal, () => client.workflow.getHandle(dealId, runId).result());
    return { kind: 'completed' };
  } catch (error) {
    if (error instanceof WorkflowFailedError) return endOfFailure(error.cause);
    if (error instanceof WorkflowNotFoundError) return { kind: 'lost' };
    throw error;
  }
}

function endOfFailure(failure: unknown): RunEnd {
  if (failure instanceof TerminatedFailure || failure instanceof CancelledFailure) {
    return { kind: 'rejected', ...TERMINATED };
  }
  if (!(failure instanceof ApplicationFailure)) return { kind: 'lost' };
  const code = Object.values(REJECTION_CODES).find((known) => known === failure.type);
  return code ? { kind: 'rejected', code, reason: failure.message } : { kind: 'lost' };
}
