import {
  accrualFilter,
  amendment,
  confirmation,
  newCommission,
  newReferral,
  withReason,
} from '../../contracts/accrual/requests.js';
import { accrualView, type AccrualView } from '../../contracts/accrual/views.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import type { Principal } from '../../domain/access.js';
import { amendAccrual, voidAccrual } from '../../operations/accrual/amend.js';
import { approveReferral, confirmCommission } from '../../operations/accrual/confirm.js';
import { releaseFromReceipt } from '../../operations/accrual/receipt.js';
import { recordCommission, recordReferral } from '../../operations/accrual/record.js';
import { accrualsPage, showAccrual } from '../../operations/accrual/views.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const write = {
  permission: 'accruals:write',
  response: accrualView,
  render: (tx: Queries, id: string, { principal }: { principal: Principal }): Promise<AccrualView> =>
    showAccrual(tx, id, principal),
} as const;

export const accrualRoutes: Route[] = [
  readRoute({
    name: 'listAccruals',
    summary: 'Lists accruals. A company sees those in which it is the agency, the developer or the partner',
    path: '/v1/accruals',
    command: {
      usage: 'accrual list',
      empty: 'No accruals.',
      columns: {
        ID: '{id}',
        Deal: '{dealId}',
        Branch: '{branch}',
        Company: '{earnerId}',
        Amount: '{amount} {currency}',
        Status: ['{status}{cancelledAt?}', '{status}, on hold{onHold?}', '{status}'],
      },
    },
    lineage: reportLineage('accruals'),
    permission: 'deals:read',
    companies: true,
    query: pageQuery.extend(accrualFilter.shape),
    response: pageOf(accrualView),
    read: ({ context, principal, query }) =>
      readPageById(query, (after, take) =>
        inSnapshot(context.db, (tx) => accrualsPage(tx, principal, query, after, take)),
      ),
  }),
  readRoute({
    name: 'getAccrual',
    summary: 'Reads an accrual',
    path: '/v1/accruals/:id',
    refuses: ['NOT_FOUND'],
    permission: 'deals:read',
    companies: true,
    params: idParams,
    response: accrualView,
    read: ({ context, principal, params }) => inSnapshot(context.db, (tx) => showAccrual(tx, params.id, principal)),
  }),
  writeRoute({
    ...write,
    name: 'amendAccrual',
    summary: 'Mends the amount or the lines of an accrual that is before the money gate, and in no order or receipt',
    path: '/v1/accruals/:id/amend',
    command: { usage: 'accrual amend <id>' },
    refuses: [
      'ALREADY_IN_PAYOUT',
      'ALREADY_IN_RECEIPT',
      'AMOUNT_INVALID',
      'DEAL_ON_HOLD',
      'EXCEEDS_ACCRUAL',
      'invalid:EXCEEDS_ACCRUAL',
      'NOT_FOUND',
      'WRONG_STATUS',
    ],
    params: idParams,
    body: amendment,
    act: (work, { params: { id }, body }) => amendAccrual(work, id, body),
  }),
  writeRoute({
    ...write,
    name: 'voidAccrual',
    summary: 'Cancels an accrual that was recorded by mistake, before the money gate. Its deal may then take another',
    path: '/v1/accruals/:id/void',
    command: { usage: 'accrual void <id>' },
    refuses: ['ALREADY_IN_PAYOUT', 'ALREADY_IN_RECEIPT', 'DEAL_ON_HOLD', 'NOT_FOUND', 'WRONG_STATUS'],
    params: idParams,
    body: withReason,
    act: (work, { params: { id }, body }) => voidAccrual(work, id, body.reason),
  }),
  writeRoute({
    ...write,
    name: 'recordCommission',
    summary: 'Records a commission. If its deal was cancelled before, it is cancelled in turn',
    path: '/v1/commissions',
    command: {
      usage: 'commission record <deal>',
      flags: { tenantId: 'agency', developerCompanyId: 'developer' },
      makes: { Commission: '{id}' },
    },
    refuses: ['AMOUNT_INVALID', 'ALREADY_RECORDED'],
    creates: true,
    body: newCommission,
    act: (work, { body }) => recordCommission(work, body),
  }),
  writeRoute({
    ...write,
    name: 'confirmCommission',
    summary: 'Confirms a commission, with its distribution lines',
    path: '/v1/commissions/:id/confirm',
    command: { usage: 'commission confirm <id>' },
    refuses: ['NOT_FOUND', 'AMOUNT_INVALID', 'invalid:EXCEEDS_ACCRUAL', 'DEAL_ON_HOLD', 'WRONG_STATUS'],
    params: idParams,
    body: confirmation,
    act: (work, { params: { id }, body }) => confirmCommission(work, id, body),
  }),
  writeRoute({
    ...write,
    name: 'releaseFromReceipt',
    summary: 'Takes a commission out of its draft receipt',
    path: '/v1/commissions/:id/release',
    command: { usage: 'receipt release <id>' },
    refuses: ['NOT_FOUND', 'RECEIPT_NOT_DRAFT'],
    params: idParams,
    act: (work, { params: { id } }) => releaseFromReceipt(work, id),
  }),
  writeRoute({
    ...write,
    name: 'recordReferral',
    summary: 'Records a referral. If its deal was cancelled before, it is cancelled in turn',
    path: '/v1/referrals',
    command: { usage: 'referral record <deal>', makes: { Referral: '{id}' } },
    refuses: ['AMOUNT_INVALID', 'ALREADY_RECORDED'],
    creates: true,
    body: newReferral,
    act: (work, { body }) => recordReferral(work, body),
  }),
  writeRoute({
    ...write,
    name: 'approveReferral',
    summary: 'Approves a referral',
    path: '/v1/referrals/:id/approve',
    command: { usage: 'referral approve <id>' },
    refuses: ['NOT_FOUND', 'DEAL_ON_HOLD', 'WRONG_STATUS'],
    params: idParams,
    act: (work, { params: { id } }) => approveReferral(work, id),
  }),
];
