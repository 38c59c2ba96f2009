import { cancellationFilter } from '../../contracts/cancellation/register.js';
import { auditFilter, taskFilter } from '../../contracts/compensation/requests.js';
import { requireAccess } from '../../domain/access.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import type { Money } from '../../domain/money.js';
import { exported, exportRoute } from '../export-route.js';
import { readAll } from '../paging.js';
import type { Route } from '../route.js';
import { auditListing, cancellationListing, developerListing, recipientListing, taskListing } from './listings.js';

function moneyIn({ amount, currency }: Record<'amount' | 'currency', string | null>): Money | null {
  return amount === null || currency === null ? null : requireAmount(amount, currency);
}

export const exportRoutes: Route[] = [
  exportRoute({
    ...exported('tasks'),
    name: 'exportTasks',
    summary: 'Exports tasks, oldest first',
    query: taskFilter,
    rows: ({ context, query }) => readAll(taskListing(context, query)),
    columns: {
      Task: 'id',
      Deal: 'dealId',
      Branch: 'branch',
      Company: ({ company }) => company.id,
      'Company name': ({ company }) => company.name,
      Developer: ({ developer }) => developer?.id ?? null,
      'Developer name': ({ developer }) => developer?.name ?? null,
      'Freshness of names': ({ company, developer }) =>
        developer?.freshness === 'Unknown' ? 'Unknown' : company.freshness,
      Amount: (row) => moneyIn(row),
      Outstanding: ({ outstanding, currency }) => requireAmount(outstanding, currency),
      Currency: 'currency',
      Reason: 'reason',
      Status: 'status',
      Resolution: 'resolution',
      Reference: 'reference',
      Owner: 'owner',
      Opened: 'openedAt',
      Overdue: 'overdue',
      'Next step': 'nextStep',
    },
  }),
  exportRoute({
    ...exported('recipient-balances'),
    name: 'exportRecipientBalances',
    summary: 'Exports what each recipient owes back',
    rows: ({ context }) => readAll(recipientListing(context)),
    columns: {
      Recipient: ({ recipient }) => recipient.id,
      Name: ({ recipient }) => recipient.name,
      'Freshness of name': ({ recipient }) => recipient.freshness,
      Currency: 'currency',
      Owed: ({ owed, currency }) => requireAmount(owed, currency),
      Repaid: ({ repaid, currency }) => requireAmount(repaid, currency),
      'Written off': ({ writtenOff, currency }) => requireAmount(writtenOff, currency),
      Outstanding: ({ outstanding, currency }) => requireAmount(outstanding, currency),
    },
  }),
  exportRoute({
    ...exported('developer-balances'),
    name: 'exportDeveloperBalances',
    summary: 'Exports what is due back to each developer',
    rows: ({ context }) => readAll(developerListing(context)),
    columns: {
      Developer: ({ developer }) => developer.id,
      Name: ({ developer }) => developer.name,
      'Freshness of name': ({ developer }) => developer.freshness,
      Currency: 'currency',
      'Due back': ({ dueBack, currency }) => requireAmount(dueBack, currency),
      Deals: 'deals',
    },
  }),
  exportRoute({
    ...exported('cancellations'),
    name: 'exportCancellations',
    summary: 'Exports cancellations, oldest first, a row for each accrual',
    query: cancellationFilter,
    rows: ({ context, query }) => readAll(cancellationListing(context, query)),
    columns: {
      'Cancelled at': 'cancelledAt',
      Deal: 'dealId',
      'Cancelled by': ({ cancelledBy }) => cancelledBy?.id ?? null,
      'Cancelled by name': ({ cancelledBy }) => cancelledBy?.name ?? null,
      Outcome: 'outcome',
      Resolution: 'resolution',
      Branch: 'branch',
      Accrual: 'accrualId',
      Company: ({ company }) => company?.id ?? null,
      'Company name': ({ company }) => company?.name ?? null,
      'Freshness of names': ({ company, cancelledBy }) =>
        cancelledBy?.freshness === 'Unknown' ? 'Unknown' : ((company ?? cancelledBy)?.freshness ?? null),
      Amount: (row) => moneyIn(row),
      Currency: 'currency',
      'Dead letter': 'deadLetterId',
      Code: 'code',
    },
  }),
  exportRoute({
    ...exported('audit'),
    name: 'exportAudit',
    summary: 'Exports the audit log, newest first. Needs audit:read as well',
    query: auditFilter,
    rows: ({ context, principal, query }) => {
      requireAccess(principal, { permission: 'audit:read' });
      return readAll(auditListing(context, query));
    },
    columns: {
      At: 'at',
      Actor: 'actor',
      Verified: 'actorVerified',
      Via: 'via',
      Action: 'action',
      Deal: 'dealId',
      'Entity type': 'entityType',
      Entity: 'entityId',
      Field: 'field',
      Before: 'before',
      After: 'after',
      Reason: 'reason',
      Amount: (row) => moneyIn(row),
      Currency: 'currency',
      Company: 'companyId',
    },
  }),
];
