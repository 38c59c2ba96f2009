import { newAccrualCorrection, newCorrection, newWaiver, newWriteOff } from '../../contracts/compensation/requests.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { DECISION_BODIES, proposalFilter, proposalView } from '../../contracts/proposal.js';
import { DECISIONS } from '../../domain/compensation/adjustment.js';
import { addressOfAccrual } from '../../operations/accrual/locate.js';
import { taskById } from '../../operations/compensation/queue.js';
import { adopt, decide } from '../../operations/proposal/decide.js';
import { proposeCorrection } from '../../operations/proposal/kinds/correction.js';
import { proposeWaiver } from '../../operations/proposal/kinds/waiver.js';
import { proposeWriteOff } from '../../operations/proposal/kinds/write-off.js';
import { listProposals, showProposal } from '../../operations/proposal/views.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const write = { params: idParams, response: proposalView, render: showProposal };
const proposal = { ...write, permission: 'corrections:propose', creates: true } as const;

const nothingLeft = ['NO_MONEY_MOVED', 'EXCEEDS_ACCRUAL'] as const;
const uncorrectable = [
  ...nothingLeft,
  'AMOUNT_INVALID',
  'APPROVAL_USED',
  'DEAL_NOT_CANCELLED',
  'NOT_FOUND',
  'ORDER_SENT',
  'TASK_RESOLVED',
  'TENANT_MISMATCH',
  'WRONG_STATUS',
] as const;
const undecidable = {
  Approved: [
    'IN_APPROVAL',
    'NOT_ADOPTED',
    'OWN_APPROVAL',
    'ORDER_SENT',
    'WRONG_STATUS',
    'WAIVER_LAPSED',
    'EXCEEDS_DEBT',
    'TENANT_MISMATCH',
    'SHARES_CHANGED',
    'ALREADY_PAID',
    'DEBT_RESERVED',
    'NOT_APPROVED',
    'REFUNDED_SINCE',
    'WRITTEN_OFF_SINCE',
    'RECOVERED_SINCE',
    'PAYMENT_UNCONFIRMED',
    'ALREADY_RECORDED',
    'DEAL_ON_HOLD',
    'DEBT_OUTSTANDING',
    'EXCEEDS_ACCRUAL',
    'DEAD_LETTER_CLOSED',
    'PLAN_MISMATCH',
    'NOT_ACCEPTABLE',
  ],
  Rejected: ['IN_APPROVAL', 'OWN_APPROVAL'],
  Cancelled: ['NOT_WITHDRAWABLE'],
} as const;

export const adjustmentRoutes: Route[] = [
  readRoute({
    name: 'listAdjustments',
    summary: 'Lists proposals of every kind, oldest first',
    path: '/v1/adjustments',
    command: {
      usage: 'tasks proposals',
      defaults: { status: 'Undecided' },
      switches: { all: { means: 'Lists those in every status', field: 'status', value: null } },
      empty: 'No proposals.',
      columns: {
        ID: '{id}',
        Kind: '{kind}',
        Status: '{status}',
        By: ['{proposedBy}', '{submittedBy} (self-declared)'],
        'If it is approved': '{summary}',
        'Waits for': '{waitsFor}',
      },
    },
    permission: 'tasks:read',
    query: pageQuery.extend(proposalFilter.shape),
    response: pageOf(proposalView),
    read: ({ context, query }) => readPageById(query, (after, take) => listProposals(context.db, query, after, take)),
  }),
  readRoute({
    name: 'getAdjustment',
    summary: 'Reads a proposal',
    path: '/v1/adjustments/:id',
    refuses: ['NOT_FOUND'],
    permission: 'tasks:read',
    params: idParams,
    response: proposalView,
    read: ({ context, params }) => showProposal(context.db, params.id),
  }),
  writeRoute({
    ...proposal,
    name: 'proposeCorrection',
    summary: "Proposes to take back all or a part of a task's accrual",
    path: '/v1/tasks/:id/corrections',
    command: { usage: 'tasks correct <deal>', task: 'one', makes: { Proposal: '{id}' } },
    refuses: uncorrectable,
    body: newCorrection,
    act: async (work, { params, body }) => proposeCorrection(work, await taskById(work.tx, params.id), body),
  }),
  writeRoute({
    ...proposal,
    name: 'proposeAccrualCorrection',
    summary: 'Proposes to take back all or a part of an accrual past the money gate. Its deal need not be cancelled',
    path: '/v1/accruals/:id/corrections',
    command: { usage: 'accrual correct <id>', makes: { Proposal: '{id}' } },
    refuses: uncorrectable,
    body: newAccrualCorrection,
    act: async (work, { params, body }) => proposeCorrection(work, await addressOfAccrual(work.tx, params.id), body),
  }),
  writeRoute({
    ...proposal,
    name: 'proposeWaiver',
    summary: "Proposes to let the uncorrected rest of a task's accrual stand, and to lift its hold",
    path: '/v1/tasks/:id/waivers',
    command: { usage: 'tasks waive <deal>', task: 'one', makes: { Proposal: '{id}' } },
    refuses: ['WRONG_STATUS', 'NOT_FOUND', 'UNDECIDED', ...nothingLeft],
    body: newWaiver,
    act: async (work, { params, body }) => proposeWaiver(work, await taskById(work.tx, params.id), body.note),
  }),
  writeRoute({
    ...proposal,
    name: 'proposeWriteOff',
    summary: 'Proposes to give up on all or a part of a debt',
    path: '/v1/debts/:id/write-offs',
    command: { usage: 'tasks write-off <debt>', makes: { Proposal: '{id}' } },
    refuses: ['WRONG_STATUS', 'NOT_FOUND', 'AMOUNT_INVALID', 'EXCEEDS_DEBT'],
    body: newWriteOff,
    act: (work, { params, body }) => proposeWriteOff(work, params.id, body),
  }),
  writeRoute({
    ...write,
    name: 'adoptAdjustment',
    summary: 'Makes the caller the proposer of what came by signal',
    path: '/v1/adjustments/:id/adopt',
    command: { usage: 'tasks adopt <id>' },
    refuses: ['NOT_FOUND', 'ALREADY_ADOPTED', 'ALREADY_DECIDED'],
    permission: 'corrections:propose',
    act: (work, { params: { id } }) => adopt(work, id),
  }),
  ...DECISIONS.map(({ verb, status, permission }) =>
    writeRoute({
      ...write,
      name: `${verb}Adjustment`,
      summary: `Makes a proposal ${status}, for good`,
      path: `/v1/adjustments/:id/${verb}`,
      command: { usage: `tasks ${verb} <id>` },
      refuses: ['NOT_FOUND', 'ALREADY_DECIDED', ...undecidable[status]],
      permission,
      body: DECISION_BODIES[status],
      shown: ({ accruals }) => accruals,
      act: (work, { params: { id }, body }) => decide(work, id, status, body.note),
    }),
  ),
];
