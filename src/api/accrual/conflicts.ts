import {
  conflictDecision,
  conflictFilter,
  conflictView,
  type ConflictView,
} from '../../contracts/accrual/conflicts.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import type { Unworded } from '../../language/worded.js';
import { listConflicts, showConflict } from '../../operations/accrual/conflict/views.js';
import { keepStored, proposeAcceptance } from '../../operations/proposal/kinds/conflict.js';
import { inSnapshot } from '../../store/database.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const decision = {
  permission: 'corrections:propose',
  params: idParams,
  body: conflictDecision,
  response: conflictView,
  render: showConflict,
  shown: ({ fields }: Unworded<ConflictView>) => fields,
} as const;

const makes = { Proposal: '{proposal.id}' };

export const conflictRoutes: Route[] = [
  readRoute({
    name: 'listConflicts',
    summary: 'Lists the records that contradict a stored accrual, oldest first',
    path: '/v1/conflicts',
    command: {
      usage: 'conflicts list',
      defaults: { status: 'Open' },
      switches: { all: { means: 'Lists closed ones too', field: 'status', value: null } },
      empty: 'No conflicts.',
      columns: {
        ID: '{id}',
        Deal: '{dealId}',
        Branch: '{branch}',
        Stored: '{stored.status}, {stored.amount} {stored.currency}',
        Record: '{record.status}, {record.amount} {record.currency}',
        Status: '{status}',
      },
    },
    permission: 'tasks:read',
    query: pageQuery.extend(conflictFilter.shape),
    response: pageOf(conflictView),
    read: ({ context, query }) =>
      inSnapshot(context.db, (tx) => readPageById(query, (after, take) => listConflicts(tx, query, after, take))),
  }),
  readRoute({
    name: 'getConflict',
    summary: 'Reads a conflict, with both versions side by side',
    path: '/v1/conflicts/:id',
    command: { usage: 'conflicts show <id>', render: 'conflict' },
    refuses: ['NOT_FOUND'],
    permission: 'tasks:read',
    params: idParams,
    response: conflictView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showConflict(tx, params.id)),
  }),
  writeRoute({
    ...decision,
    name: 'keepStoredAccrual',
    summary: 'Closes a conflict and keeps what is stored, or proposes to if its record says that more was paid',
    path: '/v1/conflicts/:id/keep',
    command: { usage: 'conflicts keep <id...>', makes },
    refuses: ['NOT_FOUND', 'ALREADY_DECIDED', 'UNDECIDED'],
    act: (work, { params, body }) => keepStored(work, params.id, body.note),
  }),
  writeRoute({
    ...decision,
    name: 'acceptConflictingRecord',
    summary: "Proposes to replace the stored accrual with a conflict's record",
    path: '/v1/conflicts/:id/accept',
    command: { usage: 'conflicts accept <id...>', makes },
    refuses: ['NOT_FOUND', 'ALREADY_DECIDED', 'UNDECIDED', 'NOT_ACCEPTABLE'],
    act: (work, { params, body }) => proposeAcceptance(work, params.id, body.note),
  }),
];
