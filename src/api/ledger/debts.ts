import { z } from 'zod';
import { debtView, type DebtView } from '../../contracts/compensation/views.js';
import { debtParams } from '../../contracts/ledger/debt-reference.js';
import { newPlan, withNote } from '../../contracts/ledger/requests.js';
import { agreedPlan, planView, type AgreedPlan } from '../../contracts/ledger/views.js';
import { requireOwn, type Principal } from '../../domain/access.js';
import { formatAmount } from '../../domain/money.js';
import type { Unworded } from '../../language/worded.js';
import { thingText } from '../../messages/things.js';
import { showDebt, shownToDebtor } from '../../operations/compensation/views.js';
import { disputeDebt, upholdDebt } from '../../operations/ledger/debts.js';
import { showPlan, showPlansOfDebt } from '../../operations/ledger/plans.js';
import { todayIn } from '../../operations/ledger/reports.js';
import { agreePlan } from '../../operations/proposal/kinds/plan.js';
import { showProposalWith } from '../../operations/proposal/views.js';
import { findDebt } from '../../store/compensation/debts.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const dispute = {
  permission: 'debts:dispute',
  params: debtParams,
  body: withNote,
  response: debtView,
  render: async (tx: Queries, id: string, { principal }: { principal: Principal }): Promise<DebtView> => {
    const debt = await showDebt(tx, id);
    // The company has its payments in its statement.
    return principal.companyId === null ? debt : { ...debt, ...shownToDebtor(debt, principal), repayments: [] };
  },
} as const;

/** A plan that has not been approved is shown as it would begin. */
async function showAgreed(tx: Queries, id: string, today: string): Promise<Unworded<AgreedPlan>> {
  const proposal = await showProposalWith(tx, { id, status: { not: 'Approved' } });
  if (!proposal) return { ...(await showPlan(tx, id, today)), proposal };
  const { id: debtId, currency } = await showDebt(tx, proposal.debtId ?? '');
  const nothing = formatAmount({ amountMinor: 0n, currency });
  return {
    ...{ id, debtId, status: 'Proposed', currency, due: nothing, arrears: nothing },
    instalments: proposal.instalments.map((one) => ({ ...one, status: 'Upcoming', unpaid: one.amount, missed: false })),
    ...{ agreedBy: proposal.submittedBy, agreedAt: proposal.submittedAt, proposal },
  };
}

export const debtTermRoutes: Route[] = [
  writeRoute({
    ...dispute,
    name: 'disputeDebt',
    summary: "Disputes a debt: it is not netted, and takes only payments that name it. The debtor's own users may",
    path: '/v1/debts/:id/dispute',
    command: { usage: 'debt dispute <debt>' },
    refuses: ['ALREADY_DISPUTED', 'NOTHING_OUTSTANDING', 'NOT_FOUND'],
    companies: true,
    act: async (work, { principal, params: { id }, body }) => {
      requireOwn(principal, (await findDebt(work.tx, id))?.recipientId, thingText.debt({ debt: id }));
      await disputeDebt(work, id, body.note);
    },
  }),
  writeRoute({
    ...dispute,
    name: 'upholdDebt',
    summary: 'Ends a dispute: the debt stands. The debtor can read the note',
    path: '/v1/debts/:id/uphold',
    command: { usage: 'debt uphold <debt>' },
    refuses: ['NOT_DISPUTED', 'NOT_FOUND'],
    act: (work, { params: { id }, body }) => upholdDebt(work, id, body.note),
  }),
  readRoute({
    name: 'listPlans',
    summary: "Lists a debt's instalment plans, the current one first",
    path: '/v1/debts/:id/plans',
    command: { usage: 'debt plans <debt>', empty: 'The debt has no plan.', render: 'plans' },
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    params: debtParams,
    response: z.object({ items: z.array(planView) }),
    read: async ({ context, params }) => ({
      items: await inSnapshot(context.db, (tx) => showPlansOfDebt(tx, params.id, todayIn(context))),
    }),
  }),
  writeRoute({
    name: 'agreePlan',
    summary:
      'Agrees instalments for what is outstanding of a debt, in place of its current plan. A plan that ends over 12 months from today is only proposed',
    path: '/v1/debts/:id/plans',
    command: {
      usage: 'debt plan <debt>',
      makes: { Proposal: '{proposal.id}', Plan: '{id}' },
      warning: '{proposal.waitsFor}',
    },
    refuses: ['AMOUNT_INVALID', 'NOT_FOUND', 'PLAN_MISMATCH', 'UNDECIDED'],
    permission: 'repayments:write',
    creates: true,
    params: debtParams,
    body: newPlan,
    response: agreedPlan,
    act: (work, { params, body }) => agreePlan(work, params.id, body),
    render: (tx, id, { context }) => showAgreed(tx, id, todayIn(context)),
  }),
];
