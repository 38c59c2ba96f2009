import type { SignalSummary, TaskSummary } from '../../contracts/compensation/workflow.js';
import { forbiddenCode } from '../../domain/cancellation/outcomes.js';
import { NEXT_STEPS } from '../../domain/compensation/next-step.js';
import { readDeal } from '../../store/accrual/deals.js';
import { operatorSignalsOf, type OperatorSignal } from '../../store/compensation/signals.js';
import { listTasks, tasksOf, type Task } from '../../store/compensation/tasks.js';
import type { Context } from '../context.js';

const RECENT_SIGNALS = 5;
const PAGE = 1000;

export function summarizeTask({ branch, reason, status, resolution, accrualId, openedAt }: Task): TaskSummary {
  return {
    branch,
    reason,
    code: forbiddenCode(branch, reason),
    status,
    resolution,
    accrualId,
    openedAt: openedAt.toISOString(),
    nextStep: status === 'Open' ? NEXT_STEPS[reason] : null,
  };
}

export function summarizeSignal({ receivedAt, branch, action, operator, refusal }: OperatorSignal): SignalSummary {
  return { receivedAt: receivedAt.toISOString(), branch, action, operator, refusal };
}

export interface CompensationState {
  tasks: TaskSummary[];
  recentSignals: SignalSummary[];
}

/** What the deal's workflow shows. */
export async function loadCompensation({ db }: Context, dealId: string): Promise<CompensationState> {
  const [deal, signals] = await Promise.all([readDeal(db, dealId), operatorSignalsOf(db, dealId, RECENT_SIGNALS)]);
  return { tasks: tasksOf(deal).map(summarizeTask), recentSignals: signals.map(summarizeSignal) };
}

/** Every task, oldest first, a page at a time. */
export async function* taskPages(
  { db }: Context,
  status?: Task['status'],
): AsyncGenerator<(TaskSummary & { dealId: string })[]> {
  let page: Task[] = [];
  do {
    page = await listTasks(db, { status, after: page.at(-1), take: PAGE });
    yield page.map((task) => ({ dealId: task.dealId, ...summarizeTask(task) }));
  } while (page.length === PAGE);
}
