import { z } from 'zod';
import { bulkReport, chosenProposals, chosenTasks, type BulkItems } from '../../contracts/compensation/bulk.js';
import { assignment, newCorrection, newWaiver } from '../../contracts/compensation/requests.js';
import { DECISION_BODIES } from '../../contracts/proposal.js';
import type { AccessRule } from '../../domain/access.js';
import { DECISIONS } from '../../domain/compensation/adjustment.js';
import {
  actOnEach,
  chooseProposals,
  chooseTasks,
  identifyProposal,
  identifyTask,
  renderProposed,
  type BulkAction,
} from '../../operations/compensation/bulk.js';
import { expectedOutcome, taskById } from '../../operations/compensation/queue.js';
import { assignTask, retryTask } from '../../operations/compensation/resolve.js';
import { decide } from '../../operations/proposal/decide.js';
import { proposeCorrection } from '../../operations/proposal/kinds/correction.js';
import { proposeWaiver } from '../../operations/proposal/kinds/waiver.js';
import type { Work } from '../../operations/work.js';
import type { Queries } from '../../store/database.js';
import type { Endpoint, Route } from '../route.js';
import { actionRoute } from '../write-route.js';

interface Bulk<Body> extends Pick<Endpoint<never>, 'name' | 'summary' | 'path'>, AccessRule, Omit<BulkAction, 'act'> {
  body: Body;
  choose: (db: Queries, body: z.output<Body>, dryRun: boolean) => Promise<BulkItems>;
  act: (work: Work, id: string, body: z.output<Body>) => Promise<string>;
}

/** It refuses nothing for an item's sake: each item's refusal is in the answer. */
function bulkRoute<Body extends z.ZodObject>({ choose, identify, act, render, ...route }: Bulk<Body>): Route {
  return actionRoute({
    ...route,
    takesKey: true,
    response: bulkReport,
    run: async ({ context, body, actor, dryRun, identity }) =>
      actOnEach(context, { actor, dryRun, identity }, await choose(context.db, body, dryRun), {
        identify,
        act: (work, id) => act(work, id, body),
        render,
      }),
  });
}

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
    body: chosenTasks.extend(newCorrection.pick({ reason: true, note: true }).shape),
    act: async (work, id, { reason, note }) => proposeCorrection(work, await taskById(work.tx, id), { reason, note }),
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
      permission,
      body: chosenProposals.extend({ note: DECISION_BODIES[status].shape.note }),
      choose: chooseProposals,
      identify: identifyProposal,
      // A dismissal's accruals can change until its deals are locked.
      render: identifyProposal,
      act: (work, id, { note }) => decide(work, id, status, note).then(() => id),
    }),
  ),
];
