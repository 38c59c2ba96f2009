import { z } from 'zod';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { recordId } from '../../contracts/party/reference.js';
import { newBankDetails, newParty, recordEdit } from '../../contracts/party/requests.js';
import { orderPartiesView, recordView } from '../../contracts/party/views.js';
import { typedText } from '../../contracts/primitives.js';
import { proposalView } from '../../contracts/proposal.js';
import { addParty, editParty } from '../../operations/party/edit.js';
import { eraseParty } from '../../operations/party/erase.js';
import { showOrderParties, showRecord, viewRecords } from '../../operations/party/views.js';
import { proposeBankDetails } from '../../operations/proposal/kinds/bank-details.js';
import { showProposal } from '../../operations/proposal/views.js';
import { inSnapshot } from '../../store/database.js';
import { partiesAfter } from '../../store/party/known.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const params = z.object({ id: recordId });

const CONTRACT = ['{contractNumber} of {contractDate}', '{contractNumber}', '{contractDate}'];

const bankIn = (field: string): string =>
  `{${field}.account}, {${field}.bank}, BIK {${field}.bik}, correspondent account {${field}.correspondentAccount}`;

export const recordRoutes: Route[] = [
  readRoute({
    name: 'listParties',
    summary: 'Lists the parties that the replica or our own records name, by name',
    path: '/v1/parties',
    command: {
      usage: 'party list',
      empty: 'No party matches.',
      columns: {
        Party: '{id}',
        Name: ['{name} (us){isOurs?}', '{name}', 'Erased{erasedAt?}'],
        INN: '{inn}',
        Contract: CONTRACT,
        VAT: '{vatRate}',
        Account: ['{bankDetails.account}', 'Proposed{proposedBankDetails?}'],
      },
    },
    permission: 'parties:read',
    query: pageQuery.extend({
      search: typedText(100).optional().describe('A part of the name, or the start of the INN'),
    }),
    response: pageOf(recordView),
    read: ({ context: { db }, query }) =>
      readPageById(query, async (after, take) => viewRecords(db, await partiesAfter(db, query.search, after, take))),
  }),
  readRoute({
    name: 'getPartyRecord',
    summary: 'Shows who a party is, with its contract and its bank details',
    path: '/v1/parties/:id/record',
    command: {
      usage: 'party show <party>',
      columns: {
        Party: '{id}',
        Kind: ['{kind}, erased at {erasedAt}', '{kind}'],
        Name: '{name}',
        'Legal name': '{legalName}',
        INN: '{inn}',
        KPP: '{kpp}',
        OGRN: '{ogrn}',
        Address: '{address}',
        'E-mail': '{email}',
        Contract: CONTRACT,
        VAT: '{vatRate}',
        Account: bankIn('bankDetails'),
        'Proposed account': bankIn('proposedBankDetails'),
      },
    },
    permission: 'parties:read',
    params,
    response: recordView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showRecord(tx, params.id)),
  }),
  writeRoute({
    name: 'addParty',
    summary: 'Adds a party for which the platform has no ID',
    path: '/v1/parties',
    command: { usage: 'party add', makes: { Party: '{id}' } },
    refuses: ['ALREADY_RECORDED'],
    permission: 'parties:write',
    creates: true,
    body: newParty,
    response: recordView,
    act: (work, { body }) => addParty(work, body),
    render: showRecord,
  }),
  writeRoute({
    name: 'editParty',
    summary: "Changes the given fields of a party's record. Empty text or null empties one",
    method: 'PATCH',
    path: '/v1/parties/:id/record',
    command: { usage: 'party set <party>' },
    refuses: ['UNDECIDED', 'ALREADY_RECORDED'],
    permission: 'parties:write',
    params,
    body: recordEdit,
    response: recordView,
    act: (work, { params, body }) => editParty(work, params.id, body),
    render: showRecord,
  }),
  writeRoute({
    name: 'proposeBankDetails',
    summary: "Proposes a party's bank details. They count once another person approves them",
    path: '/v1/parties/:id/bank-details',
    command: { usage: 'party bank <party>', makes: { Proposal: '{id}' } },
    refuses: ['UNDECIDED', 'ALREADY_RECORDED', 'PARTY_UNNAMED'],
    permission: 'parties:write',
    creates: true,
    params,
    body: newBankDetails,
    response: proposalView,
    act: (work, { params, body }) => proposeBankDetails(work, params.id, body),
    render: showProposal,
  }),
  writeRoute({
    name: 'eraseParty',
    summary: "Removes a private person's name, INN, address and accounts everywhere. It cannot be undone",
    path: '/v1/parties/:id/erase',
    command: { usage: 'party erase <party>' },
    refuses: ['NOT_A_PERSON', 'OWN_APPROVAL', 'PARTY_OPEN', 'COMPANY_REBUILD_RUNNING'],
    permission: 'parties:erase',
    params,
    response: recordView,
    act: (work, { params }) => eraseParty(work, params.id),
    render: showRecord,
  }),
  readRoute({
    name: 'getOrderParties',
    summary: "Shows the details of a payout order's recipients, and our own, as they were when it left",
    path: '/v1/payout-orders/:id/parties',
    command: { usage: 'payout parties <order>', render: 'order-parties' },
    refuses: ['NOT_FOUND'],
    permission: 'parties:read',
    params: idParams,
    response: orderPartiesView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showOrderParties(tx, params.id)),
  }),
];
