import { pageOf, pageQuery } from '../../contracts/http.js';
import { newPayment, newRefund, withNote } from '../../contracts/ledger/requests.js';
import { paymentView, refundView } from '../../contracts/ledger/views.js';
import { guid } from '../../contracts/primitives.js';
import { proposalView } from '../../contracts/proposal.js';
import { capitalised } from '../../contracts/schema-names.js';
import { REVERSIBLE_THINGS } from '../../domain/ledger/reversal.js';
import { bookPayment, recordRefund } from '../../operations/ledger/payments.js';
import { listPayments, listRefunds, showPayment, showRefund } from '../../operations/ledger/views.js';
import { proposeReversal } from '../../operations/proposal/kinds/reversal.js';
import { showProposal } from '../../operations/proposal/views.js';
import { inSnapshot } from '../../store/database.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

export const transferRoutes: Route[] = [
  readRoute({
    name: 'listPayments',
    summary: 'Lists payments, newest first, with the debts that each has met',
    path: '/v1/payments',
    command: {
      usage: 'payment list',
      flags: { payerId: 'party' },
      empty: 'No payments.',
      columns: {
        Payment: '{id}',
        Payer: '{payerId}',
        'Paid on': '{paidOn}',
        Reference: '{reference}',
        Amount: '{amount} {currency}',
        Credit: ['Reversed{reversedBy?}', '{credit}'],
      },
    },
    permission: 'ledger:read',
    query: pageQuery.extend({ payerId: guid.optional() }),
    response: pageOf(paymentView),
    read: ({ context, query }) =>
      readPageById(query, (after, take) =>
        inSnapshot(context.db, (tx) => listPayments(tx, { partyId: query.payerId }, { after, take })),
      ),
  }),
  readRoute({
    name: 'getPayment',
    summary: 'Reads a payment',
    path: '/v1/payments/:id',
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    params: idParams,
    response: paymentView,
    read: ({ context, params }) => inSnapshot(context.db, (tx) => showPayment(tx, params.id)),
  }),
  writeRoute({
    name: 'bookPayment',
    summary:
      "Books money that has come. It meets the debt that it names, then the payer's oldest, and the rest is credit",
    path: '/v1/payments',
    command: { usage: 'payment book <payer>', makes: { Payment: '{id}' } },
    refuses: ['ALREADY_BOOKED', 'AMOUNT_INVALID', 'NOT_FOUND', 'OTHER_DEBTOR', 'WRONG_CURRENCY'],
    permission: 'repayments:write',
    creates: true,
    body: newPayment,
    response: paymentView,
    act: (work, { body }) => bookPayment(work, body),
    render: showPayment,
  }),
  readRoute({
    name: 'listRefunds',
    summary: 'Lists refunds, newest first',
    path: '/v1/refunds',
    command: {
      usage: 'refund list',
      empty: 'No refunds.',
      columns: {
        Refund: '{id}',
        Party: '{partyId}',
        'Paid on': '{paidOn}',
        Reference: '{reference}',
        Amount: '{amount} {currency}',
        Of: ['Reversed{reversedBy?}', '{of}'],
      },
    },
    permission: 'ledger:read',
    query: pageQuery.extend({ partyId: guid.optional() }),
    response: pageOf(refundView),
    read: ({ context, query }) =>
      readPageById(query, (after, take) => listRefunds(context.db, { partyId: query.partyId }, { after, take })),
  }),
  readRoute({
    name: 'getRefund',
    summary: 'Reads a refund',
    path: '/v1/refunds/:id',
    refuses: ['NOT_FOUND'],
    permission: 'ledger:read',
    params: idParams,
    response: refundView,
    read: ({ context, params }) => showRefund(context.db, params.id),
  }),
  writeRoute({
    name: 'recordRefund',
    summary: 'Records a transfer that gave back what was due to a developer, or stood to the credit of a payer',
    path: '/v1/refunds',
    command: { usage: 'refund record <party>', makes: { Refund: '{id}' } },
    refuses: ['ALREADY_BOOKED', 'AMOUNT_INVALID', 'EXCEEDS_DUE', 'NOT_FOUND'],
    permission: 'refunds:write',
    creates: true,
    body: newRefund,
    response: refundView,
    act: (work, { body }) => recordRefund(work, body),
    render: showRefund,
  }),
  ...REVERSIBLE_THINGS.map((thing) =>
    writeRoute({
      name: `reverse${capitalised(thing)}`,
      summary: `Proposes to undo the whole ${thing}`,
      path: `/v1/${thing}s/:id/reversals`,
      command: { usage: `${thing === 'adjustment' ? 'tasks' : thing} reverse <id>`, makes: { Proposal: '{id}' } },
      refuses: [
        'ALREADY_PAID',
        'ALREADY_REVERSED',
        'DEBT_RESERVED',
        'NOT_APPROVED',
        'NOT_FOUND',
        'ORDER_SENT',
        'REFUNDED_SINCE',
        'WRITTEN_OFF_SINCE',
      ],
      permission: 'corrections:propose',
      creates: true,
      params: idParams,
      body: withNote,
      response: proposalView,
      act: (work, { params, body }) => proposeReversal(work, thing, params.id, body.note),
      render: showProposal,
    }),
  ),
];
