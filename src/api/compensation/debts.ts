import { debtParams } from '../../contracts/ledger/debt-reference.js';
import { newRepayment } from '../../contracts/ledger/requests.js';
import { debtFilter } from '../../contracts/ledger/parties.js';
import { debtView } from '../../contracts/compensation/views.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { repaidDebt } from '../../contracts/ledger/views.js';
import { showDebt, viewDebts } from '../../operations/compensation/views.js';
import { recordRepayment } from '../../operations/ledger/by-hand.js';
import { showPayment } from '../../operations/ledger/views.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { listDebts } from '../../store/compensation/debts.js';
import { inSnapshot } from '../../store/database.js';
import { readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

export const debtRoutes: Route[] = [
  readRoute({
    name: 'listDebts',
    summary: 'Lists what recipients owe back, accrual by accrual, and their opening debts',
    path: '/v1/debts',
    command: {
      usage: 'debt list',
      flags: { recipientId: 'party' },
      empty: 'No debts.',
      export: 'debts',
      columns: {
        Debt: '{id}',
        Code: '{code}',
        Debtor: '{recipientId}',
        Deal: ['{dealId}', 'Opening: {reference}'],
        Owed: '{owed} {currency}',
        Outstanding: ['{outstanding}, disputed{dispute?}', '{outstanding}, upheld{upheld?}', '{outstanding}'],
      },
    },
    lineage: reportLineage('debts'),
    permission: 'tasks:read',
    query: pageQuery.extend(debtFilter.shape),
    response: pageOf(debtView),
    read: ({ context, query }) =>
      readPageById(query, (after, take) =>
        inSnapshot(context.db, async (tx) => viewDebts(tx, await listDebts(tx, query, after, take))),
      ),
  }),
  readRoute({
    name: 'getDebt',
    summary: 'Reads a debt, with its repayments',
    path: '/v1/debts/:id',
    refuses: ['NOT_FOUND'],
    permission: 'tasks:read',
    params: debtParams,
    response: debtView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showDebt(tx, params.id)),
  }),
  writeRoute({
    name: 'recordRepayment',
    summary: 'Books a payment that names this debt, and fits into it',
    path: '/v1/debts/:id/repayments',
    command: { usage: 'tasks repay <debt>', makes: { Payment: '{paymentId}' }, notes: 'repayment' },
    refuses: ['NOT_FOUND', 'AMOUNT_INVALID', 'ALREADY_BOOKED', 'DEBT_WRITTEN_OFF', 'EXCEEDS_DEBT'],
    permission: 'repayments:write',
    creates: true,
    params: debtParams,
    body: newRepayment,
    response: repaidDebt,
    act: (work, { params, body }) => recordRepayment(work, params.id, body),
    render: async (tx, id, { params }) => {
      const payment = await showPayment(tx, id);
      return { ...(await showDebt(tx, params.id)), paymentId: payment.reversedBy ? null : id, payment };
    },
    shown: ({ payment }) => payment.postedOn,
  }),
];
