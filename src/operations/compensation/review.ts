import { isBlocked, isCancelled } from '../../domain/cancellation/outcomes.js';
import { decideDeal, governingMarker } from '../../domain/cancellation/rules.js';
import { accrualBalance } from '../../domain/compensation/accrual-balance.js';
import { isUndecided } from '../../domain/compensation/adjustment.js';
import { outstandingOf, type DebtBalance } from '../../domain/compensation/debt.js';
import { PLAN_MISFITS, whyNotWritableOff, whyObsolete } from '../../domain/compensation/obsolete.js';
import { resolutionBy } from '../../domain/compensation/task.js';
import type { Deal } from '../../store/accrual/deals.js';
import { readBooks, type DealBooks } from '../../store/compensation/books.js';
import type { Task } from '../../store/compensation/tasks.js';
import { findProposals } from '../../store/proposals.js';
import { withdraw } from '../proposal/decision.js';
import type { Work } from '../work.js';
import { deliverSignals } from './deliver-signals.js';
import { changeTask, queueTasksChanged, reopenTask, resolveTask, taskOf, type TaskAddress } from './tasks.js';

/**
 * Brings a deal's proposals and a branch's open task up to date with what this work has changed: withdraws what is
 * obsolete, resolves the task if it is done, and tells its workflow. The caller holds the deal's lock.
 */
export async function reviewTask(work: Work, { dealId, branch }: TaskAddress): Promise<void> {
  await review(work, await readBooks(work.tx, dealId), branch);
}

async function review(work: Work, current: DealBooks, branch: Task['branch']): Promise<void> {
  const books = await withdrawObsolete(work, current);
  const task = taskOf(books, branch);
  if (task?.status !== 'Open') return;
  work.afterCommit((context) => deliverSignals(context, books.id));

  const isOver = books[branch]?.status === 'Cancelled';
  const resolution = isOver ? 'AccrualCancelled' : resolutionBy(accrualBalance(books, branch));
  if (resolution) return resolveTask(work, books, task, resolution);
  await refreshTask(work, books, task);
  await queueTasksChanged(work, task);
}

/** Withdraws each adjustment or plan that could no longer be approved, with the cause. Returns the books as they are then. */
export async function withdrawObsolete(work: Work, books: DealBooks): Promise<DealBooks> {
  const obsolete = books.adjustments.filter(isUndecided).flatMap((adjustment) => {
    const note = whyObsolete(books, adjustment)?.message;
    return note === undefined ? [] : { adjustment, note };
  });
  for (const { adjustment, note } of obsolete) await withdraw(work, adjustment, note);
  const misfits = books.plans.filter(({ debtId, amountMinor }) =>
    books.debts.some((debt) => debt.id === debtId && outstandingOf(debt) !== amountMinor),
  );
  for (const plan of misfits) await withdraw(work, plan, PLAN_MISFITS);
  return obsolete.length + misfits.length === 0 ? books : readBooks(work.tx, books.id);
}

/** The same for debts that have no deal. The caller holds their parties' locks. */
export async function reviewOpeningDebts(work: Work, debts: readonly (DebtBalance & { id: string })[]): Promise<void> {
  if (debts.length === 0) return;
  const where = { debtId: { in: debts.map(({ id }) => id) }, status: 'Planned' } as const;
  for (const proposal of await findProposals(work.tx, where)) {
    const { kind, debtId, amountMinor } = proposal;
    const debt = debts.find(({ id }) => id === debtId);
    if (!debt || amountMinor === null) continue;
    const refusal = kind === 'WriteOff' && whyNotWritableOff(debt, { amountMinor });
    if (refusal) await withdraw(work, proposal, refusal.message);
    if (kind === 'Plan' && outstandingOf(debt) !== amountMinor) await withdraw(work, proposal, PLAN_MISFITS);
  }
}

/** A review after a posting, a reversal or an import, which can also undo what had resolved the task. */
export async function reviewRecovery(work: Work, address: TaskAddress, { evenIfSettled = false } = {}): Promise<void> {
  const books = await readBooks(work.tx, address.dealId);
  const task = taskOf(books, address.branch);
  const wasDone = task?.status === 'Resolved' && (evenIfSettled || task.resolution !== 'Settled');
  if (wasDone && books[task.branch]?.status !== 'Cancelled' && !resolutionBy(accrualBalance(books, task.branch))) {
    await reopenTask(work, books, task, task.reason);
    return reviewTask(work, address);
  }
  await review(work, books, address.branch);
}

/** Keeps an open task's reason current, and marks it ready if its accrual is free. */
export async function refreshTask(work: Work, deal: Deal, task: Task): Promise<void> {
  const marker = governingMarker(deal);
  if (!marker) return;
  const outcome = decideDeal(deal, marker.tenantId)[task.branch];
  await changeTask(work, task, { ready: isCancelled(outcome), ...(isBlocked(outcome) && { reason: outcome }) });
}
