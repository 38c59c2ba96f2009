import { isBlocked, isCancelled } from '../../domain/cancellation/outcomes.js';
import { decideDeal, governingMarker } from '../../domain/cancellation/rules.js';
import { accrualBalance } from '../../domain/compensation/accrual-balance.js';
import { isUndecided } from '../../domain/compensation/adjustment.js';
import { outstandingOf, type DebtBalance } from '../../domain/compensation/debt.js';
import { PLAN_MISFITS, whyNotWritableOff, whyObsolete } from '../../domain/compensation/obsolete.js';
import { resolutionBy } from '../../domain/compensation/task.js';
import type { Deal } from '../../store/accrual/deals.js';
import { readBooks, readBooksOfAll, type DealBooks } from '../../store/compensation/books.js';
import type { Task } from '../../store/compensation/tasks.js';
import { findProposals } from '../../store/proposals.js';
import { withdraw } from '../proposal/decision.js';
import type { Work } from '../work.js';
import { deliverSignals } from './deliver-signals.js';
import {
  changeTask,
  queueTasksChanged,
  reopenTasks,
  resolveTasks,
  taskOf,
  type DoneTask,
  type TaskAddress,
} from './tasks.js';

/**
 * Brings a deal's proposals and a branch's open task up to date with what this work has changed: withdraws what is
 * obsolete, resolves the task if it is done, and tells its workflow. The caller holds the deal's lock.
 */
export async function reviewTask(work: Work, address: TaskAddress): Promise<void> {
  await review(work, [address], new Map([[address.dealId, await readBooks(work.tx, address.dealId)]]));
}

/** The sweep tells the workflows of any further deals, so that a large posting is answered at once. */
const SIGNALLED_AT_ONCE = 50;

async function review(work: Work, addresses: readonly TaskAddress[], booksOf: Map<string, DealBooks>): Promise<void> {
  for (const [dealId, books] of booksOf)
    if (books.plans.length > 0 || books.adjustments.some(isUndecided))
      booksOf.set(dealId, await withdrawObsolete(work, books));
  const [done, changed] = [[] as DoneTask[], [] as Task[]];
  for (const { dealId, branch } of addresses) {
    const books = booksOf.get(dealId);
    const task = books && taskOf(books, branch);
    if (!books || task?.status !== 'Open') continue;
    if (done.length + changed.length < SIGNALLED_AT_ONCE) work.afterCommit(deliverSignals, [dealId]);

    const isOver = books[branch]?.status === 'Cancelled';
    const resolution = isOver ? 'AccrualCancelled' : resolutionBy(accrualBalance(books, branch));
    if (resolution) done.push({ deal: books, task, resolution });
    else {
      await refreshTask(work, books, task);
      changed.push(task);
    }
  }
  await resolveTasks(work, done);
  await queueTasksChanged(work, ...changed);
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
export function reviewRecovery(work: Work, address: TaskAddress, { evenIfSettled = false } = {}): Promise<void> {
  return reviewRecoveries(work, [address], evenIfSettled);
}

export async function reviewRecoveries(
  work: Work,
  given: readonly TaskAddress[],
  evenIfSettled = false,
): Promise<void> {
  if (given.length === 0) return;
  const addresses = [...new Map(given.map((address) => [address.dealId + address.branch, address])).values()];
  const booksOf = await readBooksOfAll(work.tx, addresses);
  const undone = addresses.flatMap(({ dealId, branch }) => {
    const [deal, task] = [booksOf(dealId), taskOf(booksOf(dealId), branch)];
    const wasDone = task?.status === 'Resolved' && (evenIfSettled || task.resolution !== 'Settled');
    const isUndone = wasDone && deal[branch]?.status !== 'Cancelled' && !resolutionBy(accrualBalance(deal, branch));
    return isUndone ? { deal, task } : [];
  });
  const reopened = await reopenTasks(work, undone);
  // These are the books' own tasks, so the review sees them open without reading every deal again.
  for (const { task } of undone) Object.assign(task, reopened);
  await review(work, addresses, new Map(addresses.map(({ dealId }) => [dealId, booksOf(dealId)])));
}

/** Keeps an open task's reason current, and marks it ready if its accrual is free. */
export async function refreshTask(work: Work, deal: Deal, task: Task): Promise<void> {
  const marker = governingMarker(deal);
  if (!marker) return;
  const outcome = decideDeal(deal, marker.tenantId)[task.branch];
  await changeTask(work, task, { ready: isCancelled(outcome), ...(isBlocked(outcome) && { reason: outcome }) });
}
