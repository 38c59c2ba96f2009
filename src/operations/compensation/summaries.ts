import type { SignalSummary, TaskSummary } from '../../contracts/compensation/workflow.js';
import { forbiddenCode } from '../../domain/cancellation/outcomes.js';
import { ledgerOf } from '../../domain/compensation/ledger.js';
import { nextStep } from '../../domain/compensation/next-step.js';
import { readBooks, type DealBooks } from '../../store/compensation/books.js';
import { operatorSignalsOf, type OperatorSignal } from '../../store/compensation/signals.js';
import { listTasks, tasksOf, type Task } from '../../store/compensation/tasks.js';
import type { Context } from '../context.js';

const RECENT_SIGNALS = 5;
const PAGE = 1000;

export function summarizeTask(books: DealBooks, task: Task): TaskSummary {
  const { id, branch, reason, status, resolution, accrualId, owner, ready, openedAt, overdueAt } = task;
  return {
    id,
    branch,
    reason,
    code: forbiddenCode(branch, reason),
    status,
    resolution,
    accrualId,
    owner,
    ready,
    overdue: status === 'Open' && overdueAt !== null,
    openedAt: openedAt.toISOString(),
    nextStep: status === 'Open' ? nextStep(task, ledgerOf(books, branch)) : null,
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
  const [deal, signals] = await Promise.all([readBooks(db, dealId), operatorSignalsOf(db, dealId, RECENT_SIGNALS)]);
  return { tasks: tasksOf(deal).map((task) => summarizeTask(deal, task)), recentSignals: signals.map(summarizeSignal) };
}

/** Every task, oldest first, a page at a time. */
export async function* taskPages(
  { db }: Context,
  status?: Task['status'],
): AsyncGenerator<(TaskSummary & { dealId: string })[]> {
  let page: Task[] = [];
  do {
    page = await listTasks(db, { status, after: page.at(-1), take: PAGE });
    yield await Promise.all(
      page.map(async (task) => ({ dealId: task.dealId, ...summarizeTask(await readBooks(db, task.dealId), task) })),
    );
  } while (page.length === PAGE);
}
