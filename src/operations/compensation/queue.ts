import type { TaskFilter } from '../../contracts/compensation/requests.js';
import type { TaskTotals, TaskView } from '../../contracts/compensation/views.js';
import { BRANCHES, earnerOf, type Branch } from '../../domain/accrual/accrual.js';
import type { Outcome } from '../../domain/cancellation/outcomes.js';
import { decideDeal, governingMarker } from '../../domain/cancellation/rules.js';
import { amountsIn, formatAmount } from '../../domain/money.js';
import { found, Refusal } from '../../domain/refusal.js';
import type { Unworded } from '../../language/worded.js';
import { outcomeText } from '../../messages/outcomes.js';
import { taskText } from '../../messages/tasks.js';
import { thingText } from '../../messages/things.js';
import { readDeal } from '../../store/accrual/deals.js';
import { readBooks, readBooksOfAll, type DealBooks } from '../../store/compensation/books.js';
import { listTasks, totalTasks, type QueuePosition } from '../../store/compensation/queue.js';
import { findTask, type Task } from '../../store/compensation/tasks.js';
import type { Queries } from '../../store/database.js';
import { companyNamer, type NameCompany } from '../company/show.js';
import { summarizeTask } from './summaries.js';
import { hasOpenTask, requireTask, type TaskAddress } from './tasks.js';
import { partiesOf, viewAccrualBalance } from './views.js';

function viewTask(books: DealBooks, { branch }: TaskAddress, nameCompany: NameCompany): Unworded<TaskView> {
  const task = requireTask(books, branch);
  const accrual = found(books[branch], thingText.accrualOfBranch({ branch }));
  const { correctable, outstanding, currency } = viewAccrualBalance(books, accrual);
  const ageMs = (task.resolvedAt ?? new Date()).getTime() - task.openedAt.getTime();
  return {
    dealId: books.id,
    ...summarizeTask(books, task),
    meaning: outcomeText[task.reason](),
    company: nameCompany(earnerOf(accrual)),
    developer: books.commission && nameCompany(books.commission.developerCompanyId),
    amount: formatAmount(accrual),
    correctable,
    outstanding,
    currency,
    ageSeconds: Math.max(0, Math.floor(ageMs / 1000)),
    reference: task.reference,
  };
}

export async function queuePage(
  db: Queries,
  filter: TaskFilter,
  after: QueuePosition | undefined,
  take: number,
): Promise<Unworded<TaskView>[]> {
  const tasks = await listTasks(db, filter, after, take);
  const booksOf = await readBooksOfAll(db, tasks);
  const nameCompany = await companyNamer(
    db,
    tasks.flatMap(({ dealId }) => partiesOf(booksOf(dealId))),
  );
  return tasks.map((task) => viewTask(booksOf(task.dealId), task, nameCompany));
}

export async function queueTotals(db: Queries, filter: TaskFilter): Promise<TaskTotals> {
  const totals = (await totalTasks(db, filter)).map(({ amountMinor, ...total }) => ({
    ...total,
    amount: amountsIn(total.currency)(amountMinor),
  }));
  return { totals };
}

export async function taskById(db: Queries, id: string): Promise<Task> {
  return found(await findTask(db, id), thingText.task({ task: id }));
}

/** The task of this branch, or else each of the deal's open tasks. */
export async function tasksOfDeal(db: Queries, dealId: string, branch: Branch | undefined): Promise<Task[]> {
  const deal = await readDeal(db, dealId);
  if (branch) return [requireTask(deal, branch)];
  const open = BRANCHES.filter((each) => hasOpenTask(deal, each)).map((each) => requireTask(deal, each));
  if (open.length === 0) throw new Refusal('not-found', 'REWARDS_NOT_FOUND', taskText.noOpenTask({ deal: dealId }));
  return open;
}

export async function showTask(db: Queries, id: string): Promise<Unworded<TaskView>> {
  const task = await taskById(db, id);
  const books = await readBooks(db, task.dealId);
  return viewTask(books, task, await companyNamer(db, partiesOf(books)));
}

/** What a retry would find now. */
export async function expectedOutcome(db: Queries, { dealId, branch }: TaskAddress): Promise<Outcome> {
  const deal = await readDeal(db, dealId);
  return decideDeal(deal, found(governingMarker(deal), thingText.cancellation({ deal: dealId })).tenantId)[branch];
}
