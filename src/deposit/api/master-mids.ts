import { idParams, readPageById } from '../../api/paging.js';
import { readRoute } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { partyId } from '../../contracts/party/reference.js';
import type { Principal } from '../../domain/access.js';
import { found } from '../../domain/refusal.js';
import type { Queries } from '../../store/database.js';
import {
  masterMidChange,
  masterMidGroupChange,
  masterMidGroupView,
  newMasterMid,
  newMasterMidGroup,
  type MasterMidGroupView,
} from '../contracts/routing.js';
import { depositText } from '../messages/deposits.js';
import { addMasterMid, changeGroup, changeMasterMid, createGroup, viewGroup } from '../operations/master-mids.js';
import { findRouting, listRoutings } from '../store/routing.js';

const answersWithGroup = {
  permission: 'routing:write',
  response: masterMidGroupView,
  render: async (tx: Queries, id: string, { principal }: { principal: Principal }): Promise<MasterMidGroupView> =>
    viewGroup(principal, found(await findRouting(tx, { id }), depositText.group({ group: id }))),
} as const;

export const masterMidRoutes = [
  readRoute({
    name: 'listMasterMidGroups',
    summary: "Lists each merchant's routing, down to its SUB MIDs",
    path: '/v1/master-mid-groups',
    permission: 'velocity:read',
    query: pageQuery.extend({ companyId: partyId.optional() }),
    response: pageOf(masterMidGroupView),
    read: ({ context, principal, query }) =>
      readPageById(query, async (after, take) =>
        (await listRoutings(context.db, query, after, take)).map((group) => viewGroup(principal, group)),
      ),
  }),
  writeRoute({
    ...answersWithGroup,
    name: 'createMasterMidGroup',
    summary: "Creates a merchant's MASTER MID GROUP",
    path: '/v1/master-mid-groups',
    refuses: ['GROUP_EXISTS'],
    creates: true,
    body: newMasterMidGroup,
    act: (work, { body }) => createGroup(work, body),
  }),
  writeRoute({
    ...answersWithGroup,
    name: 'changeMasterMidGroup',
    summary: 'Renames a MASTER MID GROUP, or switches its fallback',
    method: 'PATCH',
    path: '/v1/master-mid-groups/:id',
    refuses: ['NOT_FOUND'],
    params: idParams,
    body: masterMidGroupChange,
    act: (work, { params, body }) => changeGroup(work, params.id, body),
  }),
  writeRoute({
    ...answersWithGroup,
    name: 'addMasterMid',
    summary: 'Adds a MASTER MID, with its SUB MID GROUP',
    path: '/v1/master-mid-groups/:id/master-mids',
    refuses: ['NOT_FOUND', 'invalid:OTHER_COMPANY'],
    creates: true,
    params: idParams,
    body: newMasterMid,
    act: (work, { params, body }) => addMasterMid(work, params.id, body),
  }),
  writeRoute({
    ...answersWithGroup,
    name: 'changeMasterMid',
    summary: 'Changes a MASTER MID, or replaces its SUB MID GROUP',
    method: 'PATCH',
    path: '/v1/master-mids/:id',
    refuses: ['NOT_FOUND', 'invalid:OTHER_COMPANY'],
    params: idParams,
    body: masterMidChange,
    act: (work, { params, body }) => changeMasterMid(work, params.id, body),
  }),
];
