import { isBlocked, isCancelled } from '../../domain/cancellation/outcomes.js';
import { decideDeal, governingMarker } from '../../domain/cancellation/rules.js';
import { ledgerOf } from '../../domain/compensation/ledger.js';
import { resolutionBy } from '../../domain/compensation/task.js';
import { readBooks } from '../../store/compensation/books.js';
import type { Work } from '../work.js';
import { deliverSignals } from './deliver-signals.js';
import { changeTask, resolveTask, taskOf, tellWorkflow, type TaskAddress } from './tasks.js';

/**
 * Brings a branch's open task up to date with what this work has changed: resolves it if it is done, marks it ready if
 * its accrual is free, and tells its workflow. The caller holds the deal's lock.
 */
export async function reviewTask(work: Work, { dealId, branch }: TaskAddress): Promise<void> {
  const books = await readBooks(work.tx, dealId);
  const task = taskOf(books, branch);
  const marker = governingMarker(books);
  if (task?.status !== 'Open' || !marker) return;
  work.afterCommit((context) => deliverSignals(context, dealId));

  const resolution = resolutionBy(ledgerOf(books, branch));
  if (resolution) return resolveTask(work, task, resolution);
  const outcome = decideDeal(books, marker.tenantId)[branch];
  await changeTask(work, task, { ready: isCancelled(outcome), ...(isBlocked(outcome) && { reason: outcome }) });
  await tellWorkflow(work, task);
}
