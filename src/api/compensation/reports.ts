import { auditView } from '../../contracts/cancellation/deal-story.js';
import { auditFilter } from '../../contracts/compensation/requests.js';
import { developerBalance, recipientBalance } from '../../contracts/compensation/views.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { auditListing, developerListing, recipientListing } from './listings.js';

export const reportRoutes: Route[] = [
  readRoute({
    name: 'listRecipientBalances',
    summary: 'Lists what each recipient owes back, by currency',
    path: '/v1/balances/recipients',
    command: {
      usage: 'tasks balances',
      empty: 'Nobody owes anything.',
      export: 'recipient-balances',
      columns: {
        Recipient: '{recipient}',
        Currency: '{currency}',
        Owed: '{owed}',
        Repaid: '{repaid}',
        'Written off': '{writtenOff}',
        Outstanding: '{outstanding}',
      },
    },
    lineage: reportLineage('recipient-balances'),
    permission: 'tasks:read',
    query: pageQuery,
    response: pageOf(recipientBalance),
    read: ({ context, query }) => readPage(recipientListing(context), query),
  }),
  readRoute({
    name: 'listDeveloperBalances',
    summary: 'Lists what is due back to each developer, by currency',
    path: '/v1/balances/developers',
    command: {
      usage: 'tasks balances',
      when: 'developers',
      empty: 'Nothing is due back.',
      export: 'developer-balances',
      columns: { Developer: '{developer}', Currency: '{currency}', 'Due back': '{dueBack}', Deals: '{deals}' },
    },
    lineage: reportLineage('developer-balances'),
    permission: 'tasks:read',
    query: pageQuery,
    response: pageOf(developerBalance),
    read: ({ context, query }) => readPage(developerListing(context), query),
  }),
  readRoute({
    name: 'listAudit',
    summary: 'Reads the audit log, newest first',
    path: '/v1/audit',
    command: {
      usage: 'audit',
      empty: 'No audit lines.',
      export: 'audit',
      columns: {
        At: '{at}',
        By: ['{actor}{actorVerified?}', '{actor} (self-declared)'],
        Change: '{action}',
        Of: '{entityType} {entityId}',
        Before: '{before}',
        After: '{after}',
        Amount: '{amount} {currency}',
        Reason: '{reason}',
      },
    },
    lineage: reportLineage('audit'),
    permission: 'audit:read',
    query: pageQuery.extend(auditFilter.shape),
    response: pageOf(auditView),
    read: ({ context, query }) => readPage(auditListing(context, query), query),
  }),
];
