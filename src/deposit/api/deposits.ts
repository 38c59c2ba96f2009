import { idParams, readPageById } from '../../api/paging.js';
import { readRoute, type Route } from '../../api/route.js';
import { actionRoute, writeRoute } from '../../api/write-route.js';
import { pageOf } from '../../contracts/http.js';
import { requireAccess } from '../../domain/access.js';
import { inSnapshot } from '../../store/database.js';
import {
  attemptEnding,
  depositQuery,
  depositView,
  endedDeposit,
  merchantTimeline,
  newDeposit,
  payment,
  platformTimeline,
  routePreview,
} from '../contracts/deposit.js';
import { merchantOf } from '../domain/ownership.js';
import { createDeposit } from '../operations/create.js';
import {
  showDeposit,
  showPlatformTimeline,
  viewDeposits,
  viewMerchantTimeline,
  visibleDeposit,
} from '../operations/deposit-views.js';
import { endByHand } from '../operations/end-by-hand.js';
import type { DepositSettings } from '../operations/settings.js';
import { previewRoute } from '../operations/velocity-check.js';
import { listDeposits } from '../store/deposits.js';
import { timelineOf } from '../store/timeline.js';

const badPayment = ['OTHER_COMPANY', 'EUR_RATE_MISSING', 'EUR_RATE_STALE'] as const;

const ofOneDeposit = { refuses: ['NOT_FOUND'], permission: 'deposits:read', params: idParams } as const;

export const depositRoutes = (settings: DepositSettings): Route[] => [
  writeRoute({
    name: 'createDeposit',
    summary: 'Creates a deposit, and starts routing it',
    path: '/v1/deposits',
    refuses: [
      'NOT_FOUND',
      'PLATFORM_ONLY',
      'WRONG_CURRENCY',
      'EXCEEDS_DEBT',
      'DEPOSIT_REPEATED',
      'IN_SHADOW',
      ...badPayment,
    ],
    permission: 'deposits:create',
    companies: true,
    creates: true,
    body: newDeposit,
    response: depositView,
    act: (work, { principal, body, identity }) => {
      // Completing such a deposit records a repayment.
      if (body.debtId) requireAccess(principal, { permission: 'repayments:write' });
      return createDeposit(work, settings, body, identity);
    },
    render: (tx, id, { principal }) => showDeposit(tx, principal, id),
  }),
  readRoute({
    name: 'listDeposits',
    summary: 'Lists deposits, newest first',
    path: '/v1/deposits',
    refuses: ['OTHER_COMPANY'],
    permission: 'deposits:read',
    companies: true,
    query: depositQuery,
    response: pageOf(depositView),
    read: ({ context, principal, query }) => {
      const companyId = principal.companyId === null ? query.companyId : merchantOf(principal, query.companyId);
      return readPageById(query, async (after, take) =>
        viewDeposits(context.db, principal, await listDeposits(context.db, { ...query, companyId }, after, take)),
      );
    },
  }),
  readRoute({
    ...ofOneDeposit,
    name: 'getDeposit',
    summary: 'Reads a deposit',
    path: '/v1/deposits/:id',
    companies: true,
    response: depositView,
    read: ({ context, principal, params }) => showDeposit(context.db, principal, params.id),
  }),
  readRoute({
    ...ofOneDeposit,
    name: 'getMerchantTimeline',
    summary: "Reads a deposit's timeline as its merchant sees it",
    path: '/v1/deposits/:id/timeline',
    companies: true,
    response: merchantTimeline,
    read: async ({ context: { db }, principal, params: { id } }) =>
      viewMerchantTimeline(await visibleDeposit(db, principal, id), await timelineOf(db, id)),
  }),
  readRoute({
    ...ofOneDeposit,
    name: 'getPlatformTimeline',
    summary: "Reads a deposit's timeline with every check, rule and fallback",
    path: '/v1/deposits/:id/platform-timeline',
    response: platformTimeline,
    read: async ({ context: { db }, principal, params: { id } }) =>
      showPlatformTimeline(db, await visibleDeposit(db, principal, id)),
  }),
  actionRoute({
    name: 'endDepositAttempt',
    summary: 'Ends a deposit whose provider gives no answer',
    path: '/v1/deposit-attempts/:id/end',
    refuses: [
      'AMOUNT_INVALID',
      'NOT_FOUND',
      'ATTEMPT_ENDED',
      'ATTEMPT_JUST_SENT',
      'PROVIDER_ANSWERS',
      'RESERVATION_ENDED',
      'IDEMPOTENCY_KEY_REUSED',
    ],
    takesKey: true,
    takesPreviewId: true,
    permission: 'repayments:write',
    params: idParams,
    body: attemptEnding,
    response: endedDeposit,
    run: ({ context, actor, dryRun, previewId, identity, params, body }) =>
      endByHand(context, settings, { actor, dryRun, previewId, identity }, { ...params, ...body }),
  }),
  actionRoute({
    name: 'previewRoute',
    summary: 'Explains the route that a deposit would take now, and reserves nothing',
    path: '/v1/deposit-previews',
    refuses: [...badPayment],
    permission: 'velocity:read',
    body: payment,
    response: routePreview,
    run: ({ context, principal, body }) => inSnapshot(context.db, (tx) => previewRoute(tx, settings, principal, body)),
  }),
];
