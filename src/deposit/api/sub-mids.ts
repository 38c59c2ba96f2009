import { idParams, readPageById } from '../../api/paging.js';
import { readRoute, type Route } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import type { Principal } from '../../domain/access.js';
import { found } from '../../domain/refusal.js';
import type { Queries } from '../../store/database.js';
import { newAggregator, newSubMid, subMidChange, subMidView, type SubMidView } from '../contracts/routing.js';
import { depositText } from '../messages/deposits.js';
import type { DepositSettings } from '../operations/settings.js';
import { changeSubMid, createAggregator, createSubMid, viewSubMid } from '../operations/sub-mids.js';
import { findSubMid, listSubMids } from '../store/sub-mids.js';

const answersWithSubMid = {
  permission: 'routing:write',
  response: subMidView,
  render: async (tx: Queries, id: string, { principal }: { principal: Principal }): Promise<SubMidView> =>
    viewSubMid(principal, found(await findSubMid(tx, principal, id), depositText.subMid({ subMid: id }))),
} as const;

export const subMidRoutes = (settings: DepositSettings): Route[] => [
  readRoute({
    name: 'listSubMids',
    summary: 'Lists the SUB MIDs and SUB MID AGGREGATORs that the caller can see',
    path: '/v1/sub-mids',
    permission: 'velocity:read',
    companies: true,
    query: pageQuery,
    response: pageOf(subMidView),
    read: ({ context, principal, query }) =>
      readPageById(query, async (after, take) =>
        (await listSubMids(context.db, principal, after, take)).map((subMid) => viewSubMid(principal, subMid)),
      ),
  }),
  writeRoute({
    ...answersWithSubMid,
    name: 'createSubMid',
    summary: 'Creates a SUB MID, which takes deposits once a platform user puts it into a SUB MID GROUP',
    path: '/v1/sub-mids',
    refuses: ['OTHER_COMPANY', 'PROVIDER_UNKNOWN'],
    companies: true,
    creates: true,
    body: newSubMid,
    act: (work, { body }) => createSubMid(work, settings, body),
  }),
  writeRoute({
    ...answersWithSubMid,
    name: 'createSubMidAggregator',
    summary: 'Creates a SUB MID AGGREGATOR, which many merchants can share',
    path: '/v1/sub-mid-aggregators',
    refuses: ['PROVIDER_UNKNOWN'],
    creates: true,
    body: newAggregator,
    act: (work, { body }) => createAggregator(work, settings, body),
  }),
  writeRoute({
    ...answersWithSubMid,
    name: 'changeSubMid',
    summary: 'Changes a SUB MID or a SUB MID AGGREGATOR',
    method: 'PATCH',
    path: '/v1/sub-mids/:id',
    refuses: ['NOT_FOUND', 'NOT_CREATOR', 'LOCKED'],
    companies: true,
    params: idParams,
    body: subMidChange,
    act: (work, { params, body }) => changeSubMid(work, params.id, body),
  }),
];
