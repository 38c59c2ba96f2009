import { newReissue } from '../../contracts/accrual/requests.js';
import { reissueView, type ReissueView } from '../../contracts/accrual/views.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { DECISION_BODIES, proposalFilter } from '../../contracts/proposal.js';
import { DECISIONS } from '../../domain/compensation/adjustment.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { decide } from '../../operations/proposal/decide.js';
import { proposeReissue } from '../../operations/proposal/kinds/reissue.js';
import { asReissue, listProposals, showProposalWith } from '../../operations/proposal/views.js';
import type { Queries } from '../../store/database.js';
import { idParams, mapPage, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

async function showReissue(db: Queries, id: string): Promise<ReissueView> {
  return asReissue(found(await showProposalWith(db, { id, kind: 'Reissue' }), thingText.reissue({ proposal: id })));
}

const write = { params: idParams, response: reissueView, render: showReissue };

export const reissueRoutes: Route[] = [
  readRoute({
    name: 'listReissues',
    summary: 'Lists reissues, oldest first',
    path: '/v1/reissues',
    command: {
      usage: 'reissue list',
      defaults: { status: 'Planned' },
      switches: { all: { means: 'Lists decided ones too', field: 'status', value: null } },
      empty: 'No reissues.',
      columns: {
        ID: '{id}',
        Deal: '{dealId}',
        'New deal': '{newDealId}',
        Accruals: '{accruals}',
        By: '{proposedBy}',
        Status: '{status}',
      },
    },
    permission: 'tasks:read',
    query: pageQuery.extend({ status: proposalFilter.shape.status }),
    response: pageOf(reissueView),
    read: async ({ context, query }) =>
      mapPage(
        await readPageById(query, (after, take) =>
          listProposals(context.db, { ...query, kind: 'Reissue' }, after, take),
        ),
        asReissue,
      ),
  }),
  readRoute({
    name: 'getReissue',
    summary: 'Reads a reissue',
    path: '/v1/reissues/:id',
    refuses: ['NOT_FOUND'],
    permission: 'tasks:read',
    params: idParams,
    response: reissueView,
    read: ({ context, params }) => showReissue(context.db, params.id),
  }),
  writeRoute({
    ...write,
    name: 'proposeReissue',
    summary: 'Proposes to copy the cancelled accruals of a deal that was cancelled by mistake to a new DealId',
    path: '/v1/deals/:id/reissues',
    command: { usage: 'reissue propose <deal>', makes: { Proposal: '{id}' } },
    refuses: ['ALREADY_RECORDED', 'ALREADY_REISSUED', 'DEAL_ON_HOLD', 'NOTHING_TO_REISSUE', 'NOT_FOUND', 'UNDECIDED'],
    permission: 'corrections:propose',
    creates: true,
    body: newReissue,
    act: (work, { params, body }) => proposeReissue(work, params.id, body),
  }),
  ...DECISIONS.map(({ verb, status, permission }) =>
    writeRoute({
      ...write,
      name: `${verb}Reissue`,
      summary: `Makes a reissue ${status}, for good`,
      path: `/v1/reissues/:id/${verb}`,
      command: { usage: `reissue ${verb} <id>` },
      refuses: ['ALREADY_DECIDED', 'ALREADY_RECORDED', 'DEAL_ON_HOLD', 'NOT_FOUND', 'OWN_APPROVAL'],
      permission,
      body: DECISION_BODIES[status],
      act: async (work, { params: { id }, body }) => {
        await showReissue(work.tx, id);
        await decide(work, id, status, body.note);
      },
    }),
  ),
];
