import { newRepayment } from '../../contracts/compensation/requests.js';
import { debtView, repaidDebt } from '../../contracts/compensation/views.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { guid } from '../../contracts/primitives.js';
import { showDebt, viewDebt } from '../../operations/compensation/views.js';
import { recordRepayment } from '../../operations/ledger/payments.js';
import { listDebts } from '../../store/compensation/debts.js';
import { inSnapshot } from '../../store/database.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

export const debtRoutes: Route[] = [
  readRoute({
    name: 'listDebts',
    summary: 'Lists what recipients owe back, accrual by accrual',
    path: '/v1/debts',
    command: {
      usage: 'debt list',
      flags: { recipientId: 'party' },
      empty: 'No debts.',
      columns: {
        Debt: '{id}',
        Code: '{code}',
        Debtor: '{recipientId}',
        Deal: '{dealId}',
        Owed: '{owed} {currency}',
        Outstanding: ['{outstanding}, disputed{dispute?}', '{outstanding}'],
      },
    },
    permission: 'tasks:read',
    query: pageQuery.extend({ recipientId: guid.optional() }),
    response: pageOf(debtView),
    read: ({ context, query }) =>
      readPageById(query, async (after, take) =>
        (await inSnapshot(context.db, (tx) => listDebts(tx, query, after, take))).map(viewDebt),
      ),
  }),
  readRoute({
    name: 'getDebt',
    summary: 'Reads a debt, with its repayments',
    path: '/v1/debts/:id',
    refuses: ['NOT_FOUND'],
    permission: 'tasks:read',
    params: idParams,
    response: debtView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showDebt(tx, params.id)),
  }),
  writeRoute({
    name: 'recordRepayment',
    summary: 'Records that all or a part of a debt has come back',
    path: '/v1/debts/:id/repayments',
    command: { usage: 'tasks repay <debt>', makes: { Payment: '{paymentId}' } },
    refuses: ['NOT_FOUND', 'AMOUNT_INVALID', 'ALREADY_REPAID', 'EXCEEDS_DEBT'],
    permission: 'repayments:write',
    creates: true,
    params: idParams,
    body: newRepayment,
    response: repaidDebt,
    act: (work, { params, body }) => recordRepayment(work, params.id, body),
    render: async (tx, id, { params }) => {
      const debt = await showDebt(tx, params.id);
      return { ...debt, paymentId: debt.repayments.some(({ paymentId }) => paymentId === id) ? id : null };
    },
  }),
];
