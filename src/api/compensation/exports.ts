import { cancellationFilter } from '../../contracts/cancellation/register.js';
import { auditFilter, taskFilter } from '../../contracts/compensation/requests.js';
import { debtFilter } from '../../contracts/ledger/parties.js';
import { requireAccess } from '../../domain/access.js';
import { isDisputed, outstandingOf } from '../../domain/compensation/debt.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { dueDayOf } from '../../domain/ledger/due-day.js';
import { dayOf } from '../../domain/ledger/days.js';
import { choice } from '../../messages/names.js';
import { currentPlanOf, listDebtsByNumber } from '../../store/compensation/debts.js';
import { coded, noteIn, outcomeIn, timeCell } from '../export-words.js';
import { readAll } from '../paging.js';
import { reportExports } from '../report-exports.js';
import type { Route } from '../route.js';
import { amountCell, dayCell } from '../spreadsheet.js';
import { auditListing, cancellationListing, developerListing, recipientListing, taskListing } from './listings.js';

export const exportRoutes: Route[] = [
  ...reportExports('tasks', {
    name: 'exportTasks',
    summary: 'Exports tasks, oldest first',
    query: taskFilter,
    subject: ({ companyId, currency }) => ({ partyId: companyId, currency }),
    rows: ({ context, query }) => readAll(taskListing(context, query)),
    days: { 'Opened on': ({ openedAt }) => openedAt },
    parties: { Company: ({ company }) => company.id, Developer: ({ developer }) => developer?.id },
    columns: {
      Task: 'id',
      Deal: 'dealId',
      Branch: coded('branch'),
      Company: ({ company }) => company.id,
      'Company name': ({ company }) => company.name,
      Developer: ({ developer }) => developer?.id ?? null,
      'Developer name': ({ developer }) => developer?.name ?? null,
      'Freshness of names': ({ company, developer }) =>
        choice(developer?.freshness === 'Unknown' ? 'Unknown' : company.freshness),
      Amount: ({ amount, currency }) => amountCell(amount, currency),
      Outstanding: ({ outstanding, currency }) => amountCell(outstanding, currency),
      Currency: 'currency',
      Reason: outcomeIn('reason'),
      Status: coded('status'),
      Resolution: coded('resolution'),
      Reference: 'reference',
      Owner: 'owner',
      Opened: ({ openedAt }) => timeCell(openedAt),
      Overdue: 'overdue',
      'Next step': 'nextStep',
    },
  }),
  ...reportExports('debts', {
    name: 'exportDebts',
    summary: 'Exports debts as they stand now, in the order of their codes',
    query: debtFilter,
    subject: ({ recipientId }) => ({ partyId: recipientId }),
    rows: ({ context, query }) =>
      readAll({
        fetch: (after: bigint | undefined, take: number) => listDebtsByNumber(context.db, query, after, take),
        positionOf: ({ number }) => number,
      }),
    days: { 'Disputed on': (debt) => (isDisputed(debt) ? debt.disputedAt : null) },
    parties: { '': ({ recipientId }) => recipientId },
    columns: {
      'Debt code': ({ number }) => debtCode(number),
      'Raised on': ({ raisedOn }) => dayCell(dayOf(raisedOn)),
      'Posted on': ({ firstPostedOn }) => dayCell(dayOf(firstPostedOn)),
      'Due on': (debt) => dayCell(dueDayOf(debt, currentPlanOf(debt))),
      'Last day to sue': ({ lastDayToSue }) => dayCell(dayOf(lastDayToSue)),
      Owed: ({ owedMinor, currency }) => ({ amountMinor: owedMinor, currency }),
      Repaid: ({ repaidMinor, currency }) => ({ amountMinor: repaidMinor, currency }),
      'Written off': ({ writtenOffMinor, currency }) => ({ amountMinor: writtenOffMinor, currency }),
      Outstanding: (debt) => ({ amountMinor: outstandingOf(debt), currency: debt.currency }),
      Currency: 'currency',
      Deal: 'dealId',
      Branch: coded('branch'),
      Reference: 'reference',
      Debt: 'id',
      Party: 'recipientId',
    },
  }),
  ...reportExports('recipient-balances', {
    name: 'exportRecipientBalances',
    summary: 'Exports what each recipient owes back',
    rows: ({ context }) => readAll(recipientListing(context)),
    parties: { '': ({ recipient }) => recipient.id },
    columns: {
      Recipient: ({ recipient }) => recipient.id,
      Name: ({ recipient }) => recipient.name,
      'Freshness of name': ({ recipient }) => choice(recipient.freshness),
      Currency: 'currency',
      Owed: ({ owed, currency }) => amountCell(owed, currency),
      Repaid: ({ repaid, currency }) => amountCell(repaid, currency),
      'Written off': ({ writtenOff, currency }) => amountCell(writtenOff, currency),
      Outstanding: ({ outstanding, currency }) => amountCell(outstanding, currency),
    },
  }),
  ...reportExports('developer-balances', {
    name: 'exportDeveloperBalances',
    summary: 'Exports what is due back to each developer',
    rows: ({ context }) => readAll(developerListing(context)),
    parties: { '': ({ developer }) => developer.id },
    columns: {
      Developer: ({ developer }) => developer.id,
      Name: ({ developer }) => developer.name,
      'Freshness of name': ({ developer }) => choice(developer.freshness),
      Currency: 'currency',
      'Due back': ({ dueBack, currency }) => amountCell(dueBack, currency),
      Deals: 'deals',
    },
  }),
  ...reportExports('cancellations', {
    name: 'exportCancellations',
    summary: 'Exports cancellations, oldest first, a row for each accrual',
    query: cancellationFilter,
    subject: ({ companyId, currency, from, to }) => ({ partyId: companyId, currency, from, to }),
    rows: ({ context, query }) => readAll(cancellationListing(context, query)),
    days: { 'Cancelled on': ({ cancelledAt }) => cancelledAt },
    parties: { Company: ({ company }) => company?.id, 'Cancelled by': ({ cancelledBy }) => cancelledBy?.id },
    columns: {
      'Cancelled at': ({ cancelledAt }) => timeCell(cancelledAt),
      Deal: 'dealId',
      'Cancelled by': ({ cancelledBy }) => cancelledBy?.id ?? null,
      'Cancelled by name': ({ cancelledBy }) => cancelledBy?.name ?? null,
      Outcome: outcomeIn('outcome'),
      Resolution: coded('resolution'),
      Branch: coded('branch'),
      Accrual: 'accrualId',
      Company: ({ company }) => company?.id ?? null,
      'Company name': ({ company }) => company?.name ?? null,
      'Freshness of names': ({ company, cancelledBy }) => {
        const worst = cancelledBy?.freshness === 'Unknown' ? cancelledBy : (company ?? cancelledBy);
        return worst ? choice(worst.freshness) : null;
      },
      Amount: ({ amount, currency }) => amountCell(amount, currency),
      Currency: 'currency',
      'Dead letter': 'deadLetterId',
      Code: 'code',
    },
  }),
  ...reportExports('audit', {
    name: 'exportAudit',
    summary: 'Exports the audit log, newest first. Needs audit:read as well',
    query: auditFilter,
    subject: ({ companyId, from, before }) => ({
      partyId: companyId,
      from,
      to: before && new Date(new Date(before).getTime() - 1),
    }),
    rows: ({ context, principal, query }) => {
      requireAccess(principal, { permission: 'audit:read' });
      return readAll(auditListing(context, query));
    },
    days: { Day: ({ at }) => at },
    parties: { Company: ({ companyId }) => companyId },
    columns: {
      At: ({ at }) => timeCell(at),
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
      Reason: noteIn('reason'),
      Amount: ({ amount, currency }) => amountCell(amount, currency),
      Currency: 'currency',
      Company: 'companyId',
    },
  }),
];
