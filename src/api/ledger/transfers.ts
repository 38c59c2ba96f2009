import { chosenItems } from '../../contracts/compensation/bulk.js';
import { decision } from '../../contracts/compensation/requests.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { adjustmentReversal, distinctFrom, newPayment, newRefund, withNote } from '../../contracts/ledger/requests.js';
import { paymentView, refundView } from '../../contracts/ledger/views.js';
import { partyId } from '../../contracts/party/reference.js';
import { yesOrNo } from '../../contracts/primitives.js';
import { proposalView } from '../../contracts/proposal.js';
import { capitalised } from '../../contracts/schema-names.js';
import { DIRECTIONS, TRANSFER_NAMES } from '../../domain/bank/transfer.js';
import { REVERSIBLE_THINGS } from '../../domain/ledger/reversal.js';
import { identifyTransfer } from '../../operations/bank/bulk.js';
import { bookPayment, recordRefund } from '../../operations/ledger/by-hand.js';
import { confirmTransfer } from '../../operations/ledger/confirm.js';
import { listPayments, listRefunds, showPayment, showRefund } from '../../operations/ledger/views.js';
import { requireDayAfterAdjustment } from '../../operations/ledger/typed-days.js';
import { proposeReversal } from '../../operations/proposal/kinds/reversal.js';
import { showProposal } from '../../operations/proposal/views.js';
import { inSnapshot } from '../../store/database.js';
import { bulkRoute } from '../bulk-route.js';
import { idParams, readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

const CONFIRMED = ['-{reversedBy?}', 'Yes{confirmed?}', 'No'];
const confirmed = yesOrNo.optional().describe('False lists those that wait for a bank line or a second person');

const confirming = {
  refuses: ['ALREADY_BOOKED', 'ALREADY_DECIDED', 'ALREADY_REVERSED', 'NOT_FOUND', 'OWN_APPROVAL', 'UNDECIDED'],
  permission: 'corrections:approve',
  params: idParams,
  body: decision.extend({ distinctFrom }),
} as const;
const UNCONFIRMED_SWITCH = {
  flags: { confirmed: [] },
  switches: {
    unconfirmed: {
      means: 'Only those that wait for a bank line or a second person',
      field: 'confirmed',
      value: 'false',
    },
  },
};

export const transferRoutes: Route[] = [
  readRoute({
    name: 'listPayments',
    summary: 'Lists payments, newest first, with the debts that each has met',
    path: '/v1/payments',
    command: {
      usage: 'payment list',
      ...UNCONFIRMED_SWITCH,
      flags: { ...UNCONFIRMED_SWITCH.flags, payerId: 'party' },
      empty: 'No payments.',
      columns: {
        Payment: '{id}',
        Payer: '{payerId}',
        'Paid on': '{paidOn}',
        Reference: '{reference}',
        Amount: '{amount} {currency}',
        Credit: ['Reversed{reversedBy?}', '{credit}'],
        Confirmed: CONFIRMED,
      },
    },
    permission: 'ledger:read',
    query: pageQuery.extend({ payerId: partyId.optional(), confirmed }),
    response: pageOf(paymentView),
    read: ({ context, query }) =>
      readPageById(query, (after, take) =>
        inSnapshot(context.db, (tx) =>
          listPayments(tx, { partyId: query.payerId, confirmed: query.confirmed }, { after, take }),
        ),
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
    command: { usage: 'payment book <payer>', makes: { Payment: '{id}' }, notes: 'payment' },
    refuses: ['ALREADY_BOOKED', 'AMOUNT_INVALID', 'DEBT_WRITTEN_OFF', 'NOT_FOUND', 'OTHER_DEBTOR', 'WRONG_CURRENCY'],
    permission: 'repayments:write',
    creates: true,
    body: newPayment,
    response: paymentView,
    act: (work, { body }) => bookPayment(work, body),
    render: showPayment,
    shown: ({ postedOn }) => postedOn,
  }),

  writeRoute({
    ...confirming,
    name: 'confirmPayment',
    summary: 'Says, as a second person, that a payment which was entered by hand has really come',
    path: '/v1/payments/:id/confirm',
    command: { usage: 'payment confirm <id...>' },
    response: paymentView,
    act: (work, { params, body }) => confirmTransfer(work, 'In', params.id, body),
    render: showPayment,
  }),
  readRoute({
    name: 'listRefunds',
    summary: 'Lists refunds, newest first',
    path: '/v1/refunds',
    command: {
      usage: 'refund list',
      ...UNCONFIRMED_SWITCH,
      empty: 'No refunds.',
      columns: {
        Refund: '{id}',
        Party: '{partyId}',
        'Paid on': '{paidOn}',
        Reference: '{reference}',
        Amount: '{amount} {currency}',
        Of: ['Reversed{reversedBy?}', '{of}'],
        Confirmed: CONFIRMED,
      },
    },
    permission: 'ledger:read',
    query: pageQuery.extend({ partyId: partyId.optional(), confirmed }),
    response: pageOf(refundView),
    read: ({ context, query }) => readPageById(query, (after, take) => listRefunds(context.db, query, { after, take })),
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
    refuses: ['ALREADY_BOOKED', 'AMOUNT_INVALID', 'EXCEEDS_DUE', 'IN_SHADOW', 'NOT_FOUND', 'PAYMENT_UNCONFIRMED'],
    permission: 'refunds:write',
    creates: true,
    body: newRefund,
    response: refundView,
    act: (work, { body }) => recordRefund(work, body),
    render: showRefund,
  }),

  writeRoute({
    ...confirming,
    name: 'confirmRefund',
    summary: 'Says, as a second person, that a refund which was entered by hand has really been made',
    path: '/v1/refunds/:id/confirm',
    command: { usage: 'refund confirm <id...>' },
    response: refundView,
    act: (work, { params, body }) => confirmTransfer(work, 'Out', params.id, body),
    render: showRefund,
  }),

  ...DIRECTIONS.map((direction) =>
    bulkRoute({
      name: `confirm${capitalised(TRANSFER_NAMES[direction])}s`,
      summary: `Confirms many ${TRANSFER_NAMES[direction]}s`,
      path: `/v1/bulk/${TRANSFER_NAMES[direction]}s/confirm`,
      permission: 'corrections:approve',
      body: chosenItems.extend(decision.shape),
      identify: (db, id) => identifyTransfer(db, direction, id),
      act: (work, id, { note }) => confirmTransfer(work, direction, id, { note }).then(() => id),
    }),
  ),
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
        'RECOVERED_SINCE',
        'REFUNDED_SINCE',
        'WRITTEN_OFF_SINCE',
      ],
      permission: 'corrections:propose',
      creates: true,
      params: idParams,
      body: (thing === 'adjustment' ? adjustmentReversal : withNote) as typeof adjustmentReversal,
      response: proposalView,
      act: async (work, { params, body: { note, documentDate } }) => {
        if (documentDate) await requireDayAfterAdjustment(work, params.id, documentDate);
        return proposeReversal(work, thing, params.id, note, documentDate);
      },
      render: showProposal,
    }),
  ),
];
