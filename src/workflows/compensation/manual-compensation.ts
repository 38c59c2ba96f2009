import {
  allHandlersFinished,
  ApplicationFailure,
  condition,
  continueAsNew,
  defineQuery,
  defineSignal,
  defineUpdate,
  patched,
  proxyActivities,
  setCurrentDetails,
  setHandler,
  Trigger,
  workflowInfo,
} from '@temporalio/workflow';
import type { CompensationActivities, ReceivedSignal, SignalAnswer } from '../../activities/compensation.js';
import type { TaskSummary } from '../../contracts/compensation/views.js';
import {
  FORBIDDEN_CASE_SIGNAL,
  RESOLVE_COMPENSATION_SIGNAL,
  RESOLVE_COMPENSATION_UPDATE,
  TASKS_CHANGED_SIGNAL,
  TASKS_QUERY,
} from '../../contracts/compensation/workflow.js';
import { RETRY_FOR_EVER } from '../retry.js';
import { canBeCarried, received, requireWellFormed, SIGNALS_PER_BATCH } from './operator-signals.js';
import { describeCompensation } from './task-details.js';

const options = { startToCloseTimeout: '30s', retry: RETRY_FOR_EVER } as const;
const { loadTasks } = proxyActivities<CompensationActivities>({ ...options, summary: 'Load the tasks' });
const { applyOperatorSignal, applyOperatorSignals } = proxyActivities<CompensationActivities>({
  ...options,
  summary: 'Act on what operators sent',
});
const { markOverdue } = proxyActivities<CompensationActivities>({ ...options, summary: 'Mark what is overdue' });

/** Far below the server's own limit, so that the Web UI's page stays short and a replay quick. */
const MAX_HISTORY_EVENTS = 500;

/**
 * Temporal lets a run have 10 Updates in flight, and refuses more before the validator sees them. One place stays free
 * for the Update that is told to try again.
 */
const MAX_ACCEPTED_UPDATES = 9;

/** Before this patch, a run took one activity for each signal, and continued as new only when idle. */
const SIGNAL_BACKLOG = 'signal-backlog';

const USAGE =
  '{"branch": "commission" or "referral", "action": "retry", "settled" or "correct", "operator": "your-id"}. Settled needs a "reference"; correct may have an "approvalId".';

interface Start {
  dealId: string;
  /** From the run before, so that the query has an answer while they load again. */
  tasks?: TaskSummary[];
  /** Those that the run before had not come to. */
  signals?: ReceivedSignal[];
}

/** Waits for people until none of the deal's tasks is open. The tasks live in PostgreSQL; a signal makes it reload them. */
export async function ManualCompensation({ dealId, tasks = [], signals = [] }: Start): Promise<TaskSummary[]> {
  // An Update waits among the signals, in the order of arrival. This holds its answer, by its ID, until it is sent.
  const updates = new Map<string, Trigger<SignalAnswer>>();
  let stale = true;
  let isIdle = false;
  const reload = (): void => {
    stale = true;
  };
  const hasWork = (): boolean => stale || signals.length > 0;
  const isLong = (): boolean => workflowInfo().historyLength > MAX_HISTORY_EVENTS;
  const continueInNewRun = (): Promise<never> => continueAsNew<typeof ManualCompensation>({ dealId, tasks, signals });

  async function update(payload: unknown): Promise<TaskSummary[]> {
    const [signal, answer] = [received(dealId, payload), new Trigger<SignalAnswer>()];
    signals.push(signal);
    updates.set(signal.id, answer);
    try {
      const { refusal } = await answer;
      if (refusal) throw ApplicationFailure.nonRetryable(refusal.message, refusal.code);
      return (await loadTasks(dealId)).tasks;
    } finally {
      updates.delete(signal.id);
    }
  }

  function validator(payload: unknown): void {
    requireWellFormed(payload);
    const isFull = updates.size >= MAX_ACCEPTED_UPDATES || signals.length >= SIGNALS_PER_BATCH;
    // An accepted Update cannot be carried into the next run, so an unbroken line of them would keep this one open.
    // A long run that is idle takes one more, because nothing else may wake it.
    if (isFull || (isLong() && !(isIdle && allHandlersFinished()))) {
      throw ApplicationFailure.retryable('Earlier signals or Updates are waiting. Try again.', 'REWARDS_WORKFLOW_BUSY');
    }
  }

  async function applyOldestSignals(): Promise<void> {
    const answers = await applyOperatorSignals(signals.slice(0, SIGNALS_PER_BATCH));
    signals.splice(0, answers.length);
    for (const answer of answers) updates.get(answer.id)?.resolve(answer);
  }

  setHandler(defineSignal(FORBIDDEN_CASE_SIGNAL), reload, {
    description: 'From the service: an accrual cannot be cancelled.',
  });
  setHandler(defineSignal(TASKS_CHANGED_SIGNAL), reload, { description: 'From the service: a task has changed.' });
  setHandler(
    defineSignal<[unknown]>(RESOLVE_COMPENSATION_SIGNAL),
    (payload) => void signals.push(received(dealId, payload)),
    { description: `From an operator: ${USAGE}` },
  );
  setHandler(defineUpdate<TaskSummary[], [unknown]>(RESOLVE_COMPENSATION_UPDATE), update, {
    validator,
    description: `From an operator, who gets the tasks or a refusal back: ${USAGE}`,
  });
  setHandler(defineQuery<TaskSummary[]>(TASKS_QUERY), () => tasks, { description: "Lists the deal's tasks." });

  for (;;) {
    if (isLong() && allHandlersFinished() && canBeCarried(signals) && patched(SIGNAL_BACKLOG))
      return continueInNewRun();
    if (signals.length > 0) {
      if (patched(SIGNAL_BACKLOG)) await applyOldestSignals();
      else await applyOperatorSignal(signals.shift() as ReceivedSignal);
      continue;
    }

    stale = false;
    const state = await loadTasks(dealId);
    tasks = state.tasks;
    setCurrentDetails(describeCompensation(workflowInfo().workflowId, state));

    await condition(() => allHandlersFinished() || hasWork());
    if (hasWork()) continue;
    if (tasks.every(({ status }) => status === 'Resolved')) return tasks;
    if (isLong()) return continueInNewRun();

    isIdle = true;
    if (state.overdueInMs === null) await condition(hasWork);
    else if (state.overdueInMs === 0 || !(await condition(hasWork, state.overdueInMs))) await markOverdue(dealId);
    isIdle = false;
  }
}
