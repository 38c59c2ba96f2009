import type { SignalSummary, TaskSummary } from '../../contracts/compensation/views.js';
import { forbiddenCode } from '../../domain/cancellation/outcomes.js';
import { accrualBalance, sentOrderOf } from '../../domain/compensation/accrual-balance.js';
import { nextStep } from '../../domain/compensation/next-step.js';
import { inWords, type Unworded } from '../../language/worded.js';
import { readBooks, type DealBooks } from '../../store/compensation/books.js';
import { operatorSignalsOf, type OperatorSignal } from '../../store/compensation/signals.js';
import { tasksOf, type Task } from '../../store/compensation/tasks.js';
import { inSnapshot } from '../../store/database.js';
import type { Context } from '../context.js';
import { overdueInMs } from './overdue.js';

const RECENT_SIGNALS = 5;

export function summarizeTask(books: DealBooks, task: Task): Unworded<TaskSummary> {
  const { id, branch, reason, status, resolution, accrualId, owner, ready, openedAt, overdueAt } = task;
  const whereabouts = { receipt: books.commission?.receipt?.status, sentOrderId: sentOrderOf(books, branch) };
  const settlement = books.settlements.find((waiting) => waiting.branch === branch);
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
    nextStep: status === 'Open' ? nextStep(task, accrualBalance(books, branch), whereabouts, settlement) : null,
  };
}

export function summarizeSignal({ receivedAt, branch, action, operator, refusal }: OperatorSignal): SignalSummary {
  return { receivedAt: receivedAt.toISOString(), branch, action, operator, refusal };
}

export interface CompensationState {
  tasks: TaskSummary[];
  recentSignals: SignalSummary[];
  /** Until the next task is overdue; null if none is yet to be. */
  overdueInMs: number | null;
}

/** What the deal's workflow shows and waits for. */
export function loadCompensation({ db }: Context, dealId: string, allowedMs: number): Promise<CompensationState> {
  return inSnapshot(db, async (tx) => {
    const books = await readBooks(tx, dealId);
    const waits = tasksOf(books).flatMap((task) => overdueInMs(task, allowedMs, new Date()) ?? []);
    return {
      tasks: tasksOf(books).map((task) => inWords(undefined, summarizeTask(books, task))),
      recentSignals: (await operatorSignalsOf(tx, dealId, RECENT_SIGNALS)).map(summarizeSignal),
      overdueInMs: waits.length === 0 ? null : Math.min(...waits),
    };
  });
}
