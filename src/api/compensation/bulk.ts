import { chosenProposals, chosenTasks } from '../../contracts/compensation/bulk.js';
import { assignment, newCorrection, newWaiver } from '../../contracts/compensation/requests.js';
import { DECISION_BODIES } from '../../contracts/proposal.js';
import { DECISIONS } from '../../domain/compensation/adjustment.js';
import {
  chooseProposals,
  chooseTasks,
  identifyProposal,
  identifyTask,
  renderProposed,
} from '../../operations/compensation/bulk.js';
import { expectedOutcome, taskById } from '../../operations/compensation/queue.js';
import { assignTask, retryTask } from '../../operations/compensation/resolve.js';
import { decide } from '../../operations/proposal/decide.js';
import { proposeCorrection } from '../../operations/proposal/kinds/correction.js';
import { proposeWaiver } from '../../operations/proposal/kinds/waiver.js';
import { bulkRoute } from '../bulk-route.js';
import type { Route } from '../route.js';

const ofTasks = { choose: chooseTasks, identify: identifyTask };

export const bulkRoutes: Route[] = [
  bulkRoute({
    ...ofTasks,
    name: 'assignTasks',
    summary: 'Sets the owner of many tasks',
    path: '/v1/bulk/tasks/assign',
    permission: 'tasks:write',
    body: chosenTasks.extend(assignment.shape),
    act: async (work, id, { owner }) => assignTask(work, await taskById(work.tx, id), owner).then(() => id),
  }),
  bulkRoute({
    ...ofTasks,
    name: 'retryTasks',
    summary: 'Runs the guards again for many tasks',
    path: '/v1/bulk/tasks/retry',
    permission: 'tasks:write',
    body: chosenTasks,
    act: async (work, id) => retryTask(work, await taskById(work.tx, id)).then(() => id),
    render: async (tx, id) => ({ expectedOutcome: await expectedOutcome(tx, await taskById(tx, id)) }),
  }),
  bulkRoute({
    ...ofTasks,
    name: 'proposeCorrections',
    summary: "Proposes to take back all that remains of many tasks' accruals",
    path: '/v1/bulk/tasks/corrections',
    permission: 'corrections:propose',
    body: chosenTasks.extend(newCorrection.pick({ reason: true, documentDate: true, note: true }).shape),
    act: async (work, id, { reason, documentDate, note }) =>
      proposeCorrection(work, await taskById(work.tx, id), { reason, documentDate, note }),
    render: renderProposed,
  }),
  bulkRoute({
    ...ofTasks,
    name: 'proposeWaivers',
    summary: "Proposes to let the uncorrected rest of many tasks' accruals stand",
    path: '/v1/bulk/tasks/waivers',
    permission: 'corrections:propose',
    body: chosenTasks.extend(newWaiver.shape),
    act: async (work, id, { note }) => proposeWaiver(work, await taskById(work.tx, id), note),
    render: renderProposed,
  }),
  ...DECISIONS.map(({ verb, status, permission }) =>
    bulkRoute({
      name: `${verb}Adjustments`,
      summary: `Makes many proposals ${status}, for good`,
      path: `/v1/bulk/adjustments/${verb}`,
      command: {
        usage: `tasks ${verb}-many <id...>`,
        flags: { items: 'id', filter: [], except: [] },
        rows: 'items',
        columns: {
          Proposal: '{id}',
          Kind: '{kind}',
          Amount: '{amount} {currency}',
          Outcome: ['{refusal.detail}', '{outcome}'],
        },
      },
      permission,
      body: chosenProposals.extend({ note: DECISION_BODIES[status].shape.note }),
      choose: chooseProposals,
      identify: identifyProposal,
      // A dismissal's accruals can change until its deals are locked.
      act: (work, id, { note }) => decide(work, id, status, note).then(() => id),
    }),
  ),
];
