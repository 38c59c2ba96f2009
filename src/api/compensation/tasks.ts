import { z } from 'zod';
import { assignment, settlement, taskFilter } from '../../contracts/compensation/requests.js';
import { retriedTask, taskAddress, settledTask, taskTotals, taskView } from '../../contracts/compensation/views.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { requireAnyPermission } from '../../domain/access.js';
import { expectedOutcome, queueTotals, showTask, taskById, tasksOfDeal } from '../../operations/compensation/queue.js';
import { assignTask, resultOfRetry, retryTask } from '../../operations/compensation/resolve.js';
import { proposeSettlement } from '../../operations/proposal/kinds/settlement.js';
import { showProposalWith } from '../../operations/proposal/views.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { inSnapshot } from '../../store/database.js';
import { idParams, readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';
import { taskListing } from './listings.js';

const write = { permission: 'tasks:write', params: idParams, response: taskView, render: showTask } as const;

export const taskRoutes: Route[] = [
  readRoute({
    name: 'listTasks',
    summary: 'Lists tasks, oldest first or by amount',
    path: '/v1/tasks',
    command: {
      usage: 'tasks list',
      switches: { all: { means: 'Lists resolved ones too', field: 'status', value: 'All' } },
      empty: 'No tasks.',
      export: 'tasks',
      columns: {
        Deal: '{dealId}',
        Branch: '{branch}',
        Company: '{company}',
        Amount: '{amount} {currency}',
        Reason: '{reason}',
        Age: ['{ageSeconds}, overdue{overdue?}', '{ageSeconds}'],
        Owner: '{owner}',
        'Next step': ['{nextStep}', 'Resolved: {resolution}'],
      },
    },
    lineage: reportLineage('tasks'),
    permission: 'tasks:read',
    query: pageQuery.extend(taskFilter.shape),
    response: pageOf(taskView),
    read: ({ context, query }) =>
      inSnapshot(context.db, (db) => readPage(taskListing({ ...context, db }, query), query)),
  }),
  readRoute({
    name: 'totalTasks',
    summary: 'Counts and sums the same tasks, by age and currency',
    path: '/v1/tasks/totals',
    lineage: reportLineage('tasks'),
    permission: 'tasks:read',
    query: taskFilter,
    response: taskTotals,
    read: ({ context, query }) => queueTotals(context.db, query),
  }),
  readRoute({
    name: 'getTask',
    summary: 'Reads a task',
    path: '/v1/tasks/:id',
    refuses: ['NOT_FOUND'],
    permission: 'tasks:read',
    params: idParams,
    response: taskView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showTask(tx, params.id)),
  }),
  readRoute({
    name: 'findTasks',
    summary: "Gives a platform user with any permission the IDs of a deal's open tasks, or of one branch's task",
    path: '/v1/deals/:id/tasks',
    refuses: ['NOT_FOUND', 'PERMISSION_MISSING'],
    permission: null,
    params: idParams,
    query: taskFilter.pick({ branch: true }),
    response: z.object({ items: z.array(taskAddress) }),
    read: async ({ context, principal, params, query }) => {
      requireAnyPermission(principal);
      return { items: await tasksOfDeal(context.db, params.id, query.branch) };
    },
  }),
  writeRoute({
    ...write,
    name: 'assignTask',
    summary: "Sets a task's owner",
    path: '/v1/tasks/:id/assign',
    command: {
      usage: 'tasks assign <deal>',
      task: 'each',
      flags: { owner: 'to' },
      switches: { nobody: { means: 'Leaves it without an owner', field: 'owner', value: null } },
    },
    refuses: ['NOT_FOUND', 'TASK_RESOLVED'],
    body: assignment,
    act: async (work, { params: { id }, body }) => assignTask(work, await taskById(work.tx, id), body.owner),
  }),
  writeRoute({
    ...write,
    name: 'retryTask',
    summary: 'Runs the guards again, and cancels the accrual if it is free now',
    path: '/v1/tasks/:id/retry',
    command: { usage: 'tasks retry <deal>', task: 'each', render: 'retry' },
    refuses: ['NOT_FOUND', 'TASK_RESOLVED'],
    response: retriedTask,
    shown: (task) => task.expectedOutcome,
    act: async (work, { params: { id } }) => {
      await retryTask(work, await taskById(work.tx, id));
    },
    render: async (tx, id) => {
      const task = await showTask(tx, id);
      return { ...task, expectedOutcome: await expectedOutcome(tx, task), outcome: null };
    },
    complete: async (task, changes, { context, query }) => {
      if (query.dryRun) return { ...task, outcome: task.expectedOutcome };
      const requestId = changes.find(({ action }) => action === 'retry-requested')?.after;
      return requestId ? { ...task, ...(await resultOfRetry(context, task, requestId)) } : task;
    },
  }),
  writeRoute({
    ...write,
    name: 'settleTask',
    summary: 'Proposes to close a task as compensated elsewhere. The accrual stays on hold',
    path: '/v1/tasks/:id/settle',
    command: {
      usage: 'tasks settle <deal>',
      task: 'one',
      makes: { Proposal: '{proposal.id}' },
      warning: '{proposal.waitsFor}',
    },
    refuses: ['DEBT_OUTSTANDING', 'NOT_FOUND', 'ORDER_SENT', 'PAYMENT_UNCONFIRMED', 'TASK_RESOLVED', 'UNDECIDED'],
    body: settlement,
    response: settledTask,
    act: async (work, { params, body }) => proposeSettlement(work, await taskById(work.tx, params.id), body.reference),
    render: async (tx, id, { params }) => ({
      ...(await showTask(tx, params.id)),
      proposal: await showProposalWith(tx, { id }),
    }),
  }),
];
