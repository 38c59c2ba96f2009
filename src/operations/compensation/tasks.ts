import { earnerOf, isPastMoneyGate, type Branch } from '../../domain/accrual/accrual.js';
import { moneyOf, type Change } from '../../domain/audit.js';
import type { BlockedOutcome } from '../../domain/cancellation/outcomes.js';
import { accrualBalance } from '../../domain/compensation/accrual-balance.js';
import { reopens, resolutionBy, type TaskResolution } from '../../domain/compensation/task.js';
import { found, Refusal } from '../../domain/refusal.js';
import { nameOrText } from '../../messages/names.js';
import { noteText } from '../../messages/notes.js';
import { taskText } from '../../messages/tasks.js';
import { thingText } from '../../messages/things.js';
import type { Deal } from '../../store/accrual/deals.js';
import { readBooks } from '../../store/compensation/books.js';
import { insertPendingSignals } from '../../store/compensation/signals.js';
import { insertTask, tasksOf, updateTask, updateTasks, type Task } from '../../store/compensation/tasks.js';
import { derivedId } from '../../store/ids.js';
import { adjustedAccruals, waitingSettlements } from '../../store/proposals.js';
import { eventAbout, queueEvents, queueOccasions } from '../ledger/events.js';
import { withdraw } from '../proposal/decision.js';
import type { Work } from '../work.js';

// The steps of a task's life. The caller holds the deal's lock, and delivers the signals that these leave.

export type TaskAddress = Pick<Task, 'dealId' | 'branch'>;

export function taskOf(deal: Deal, branch: Branch): Task | undefined {
  return tasksOf(deal).find((task) => task.branch === branch);
}

export function hasOpenTask(deal: Deal, branch: Branch): boolean {
  return taskOf(deal, branch)?.status === 'Open';
}

export function requireTask(deal: Deal, branch: Branch): Task {
  return found(taskOf(deal, branch), thingText.taskOfDeal({ branch, deal: deal.id }));
}

export function requireOpenTask(deal: Deal, branch: Branch): Task {
  const task = requireTask(deal, branch);
  if (task.status === 'Open') return task;
  throw new Refusal('conflict', 'REWARDS_TASK_RESOLVED', taskText.resolved({ branch, deal: deal.id }));
}

function about({ id, dealId, accrualId }: Pick<Task, 'id' | 'dealId' | 'accrualId'>): Omit<Change, 'action'> {
  return { entityType: 'task', entityId: id, parentId: accrualId, dealId };
}

function moneyOfAccrual(deal: Deal, branch: Branch): ReturnType<typeof moneyOf> {
  const accrual = found(deal[branch], thingText.accrualOfBranch({ branch }));
  return moneyOf(accrual, earnerOf(accrual));
}

function statusChange(
  deal: Deal,
  task: Pick<Task, 'id' | 'dealId' | 'accrualId' | 'branch'>,
  change: Pick<Change, 'action' | 'before' | 'after' | 'reason'>,
): Change {
  return Object.assign(about(task), moneyOfAccrual(deal, task.branch), { field: 'status' }, change);
}

type TaskFields = ReturnType<typeof eventAbout> & { TaskId: string; Reason: string };

function noticeAbout(deal: Deal, { id, branch, reason }: Pick<Task, 'id' | 'branch' | 'reason'>): TaskFields {
  const money = moneyOfAccrual(deal, branch);
  return Object.assign(eventAbout(money.companyId, money, deal.id), { TaskId: id, Reason: reason });
}

function announce(
  work: Work,
  deal: Deal,
  what: 'opened' | 'overdue',
  task: Pick<Task, 'id' | 'branch' | 'reason'>,
  occasion?: Date | null,
): Promise<void> {
  return queueEvents(work, [{ EventType: `pin.rewards.task-${what}`, ...noticeAbout(deal, task) }], occasion);
}

/** A branch has one task for good. A repeat keeps its reason current, and does not reopen it. */
export async function blockTask(
  work: Work,
  deal: Deal,
  { branch, reason, hasWaiverLapsed }: { branch: Branch; reason: BlockedOutcome; hasWaiverLapsed: boolean },
): Promise<void> {
  const task = taskOf(deal, branch);
  if (task?.status === 'Resolved') {
    const { isWaived } = accrualBalance(await readBooks(work.tx, deal.id), branch);
    if (reopens(task, reason, { stands: isWaived, lapsedNow: hasWaiverLapsed }))
      await reopenTask(work, deal, task, reason);
    return;
  }
  await insertPendingSignals(work.tx, [{ dealId: deal.id, branch, reason }]);
  await (task ? changeTask(work, task, { reason, ready: false }) : openTask(work, deal, branch, reason));
}

async function openTask(work: Work, deal: Deal, branch: Branch, reason: BlockedOutcome): Promise<void> {
  const accrual = found(deal[branch], thingText.accrualOfBranch({ branch }));
  const opened = { id: derivedId('task', accrual.id), dealId: deal.id, accrualId: accrual.id };
  await insertTask(work.tx, { ...opened, branch, reason, status: 'Open', openedAt: work.now });
  work.record(statusChange(deal, { ...opened, branch }, { action: 'task-opened', after: 'Open', reason }));
  await announce(work, deal, 'opened', { ...opened, branch, reason });
  // All of it may have been corrected, and have come back, before the deal was cancelled.
  if (!isPastMoneyGate(accrual.status) || (await adjustedAccruals(work.tx, [accrual.id])).size === 0) return;
  const books = await readBooks(work.tx, deal.id);
  const resolution = resolutionBy(accrualBalance(books, branch));
  if (resolution) await resolveTask(work, books, requireTask(books, branch), resolution);
}

export async function reopenTask(work: Work, deal: Deal, task: Task, reason: BlockedOutcome): Promise<void> {
  await reopenTasks(work, [{ deal, task: { ...task, reason } }]);
}

/** Returns what has changed in each. */
export async function reopenTasks(work: Work, all: readonly { deal: Deal; task: Task }[]): Promise<Partial<Task>> {
  const fresh = {
    resolution: null,
    reference: null,
    resolvedAt: null,
    overdueAt: null,
    openedAt: work.now,
    status: 'Open',
  } as const;
  await updateTasks(
    work.tx,
    all.map(({ task: { id, reason } }) => ({ id, ...fresh, reason })),
  );
  for (const { deal, task } of all)
    work.record(
      statusChange(deal, task, { action: 'task-reopened', before: 'Resolved', after: 'Open', reason: task.reason }),
    );
  await queueOccasions(
    work,
    all.map(({ deal, task }) => ({
      notice: { EventType: 'pin.rewards.task-opened', ...noticeAbout(deal, task) },
      occasion: task.resolvedAt,
    })),
  );
  await insertPendingSignals(
    work.tx,
    all.map(({ task: { dealId, branch, reason } }) => ({ dealId, branch, reason })),
  );
  return fresh;
}

const CHANGEABLE = ['reason', 'ready', 'owner'] as const;

/** Writes and audits those of the fields that differ. */
export async function changeTask(
  work: Work,
  task: Task,
  patch: Partial<Pick<Task, (typeof CHANGEABLE)[number]>>,
): Promise<void> {
  const changed = CHANGEABLE.filter((field) => field in patch && patch[field] !== task[field]);
  if (changed.length > 0) await updateTask(work.tx, task, patch);
  for (const field of changed) {
    const [before, after] = [task[field]?.toString() ?? null, patch[field]?.toString() ?? null];
    work.record({ ...about(task), action: `task-${field}-changed`, field, before, after });
  }
}

export async function markOverdue(work: Work, deal: Deal, task: Task): Promise<void> {
  await announce(work, deal, 'overdue', task, task.openedAt);
  await updateTask(work.tx, task, { overdueAt: work.now });
  work.record({ ...about(task), action: 'task-became-overdue' });
}

export function queueTasksChanged(work: Work, ...tasks: TaskAddress[]): Promise<void> {
  return insertPendingSignals(
    work.tx,
    tasks.map(({ dealId, branch }) => ({ dealId, branch, reason: null })),
  );
}

export function resolveTask(
  work: Work,
  deal: Deal,
  task: Task,
  resolution: TaskResolution,
  reference: string | null = null,
): Promise<void> {
  return resolveTasks(work, [{ deal, task, resolution }], reference);
}

export interface DoneTask {
  deal: Deal;
  task: Task;
  resolution: TaskResolution;
}

export async function resolveTasks(
  work: Work,
  all: readonly DoneTask[],
  reference: string | null = null,
): Promise<void> {
  if (all.length === 0) return;
  await updateTasks(
    work.tx,
    all.map(({ task, resolution }) => ({
      id: task.id,
      status: 'Resolved',
      resolution,
      reference,
      ready: false,
      resolvedAt: work.now,
      announcedResolutions: task.announcedResolutions + 1,
    })),
  );
  await queueOccasions(
    work,
    all.map(({ deal, task, resolution }) => ({
      notice: { EventType: 'pin.rewards.task-resolved', ...noticeAbout(deal, task), Resolution: resolution },
      occasion: task.announcedResolutions + 1,
    })),
  );
  for (const { deal, task, resolution } of all) {
    const reason = reference === null ? resolution : `${resolution}: ${reference}`;
    work.record(statusChange(deal, task, { action: 'task-resolved', before: 'Open', after: 'Resolved', reason }));
  }
  await queueTasksChanged(work, ...all.map(({ task }) => task));

  const resolutions = new Map(all.map(({ task, resolution }) => [task.accrualId, resolution]));
  for (const settlement of await waitingSettlements(work.tx, [...resolutions.keys()])) {
    const resolution = resolutions.get(settlement.accrualId ?? '') ?? '';
    await withdraw(work, settlement, String(noteText.taskResolved({ resolution: nameOrText(resolution) })));
  }
}

export function recordRetry(work: Work, task: Task, requestId: string): void {
  work.record({ ...about(task), action: 'retry-requested', field: 'request', after: requestId });
}
