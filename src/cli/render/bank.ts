import type { BankLineView, StatementSummary } from '../../contracts/bank.js';
import type { MonthView, PaymentView } from '../../contracts/ledger/views.js';
import { linesOf, nameOrId, tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';
import { tableOfDocuments } from './payment-file.js';

const BANK_LINE = {
  Line: '{id}',
  Day: '{receivedOn}',
  Amount: ['{amount} {currency} out{isOutgoing?}', '{amount} {currency}'],
  Payer: '{payerName}',
  Purpose: '{purpose}',
  Suggestion: '{suggestion}',
};

function describeSuggestion({ payer, ground, debts }: BankLineView['suggestions'][number]): string {
  return `${[nameOrId(payer), ...debts.map(({ id }) => `debt ${id}`)].join(', ')} (by ${ground})`;
}

function rowOf(line: BankLineView): object {
  const { status, direction, suggestions, mayBe } = line;
  const doubts = mayBe.map(({ id }) => `may be ${direction === 'In' ? 'payment' : 'refund'} ${id}`);
  const suggestion =
    status === 'Waiting'
      ? [
          ...suggestions.map(describeSuggestion),
          ...doubts,
          ...line.payouts.map(({ orderId }) => `may be of order ${orderId}`),
        ].join('; ')
      : status;
  return { ...line, isOutgoing: direction === 'Out', suggestion, doubts: line.doubts.join(', ') };
}

export const renderBankLines: Render<BankLineView[]> = (lines) =>
  tableOf({ ...BANK_LINE, 'Waits for': '{doubts}' }, lines.map(rowOf));

function describeRest({ otherAmount, currency }: BankLineView): string | false {
  return (
    /[1-9]/.test(otherAmount) && `${otherAmount} ${currency} of the line is other money, and is on nobody's balance.`
  );
}

export const renderBankLine: Render<BankLineView> = (line) => {
  const more = { Number: '{number}', INN: '{payerInn}', 'Waits because': '{cause}', 'Similar line': '{similarLineId}' };
  const transfers = { Party: '{partyId}', Amount: '{amount}' };
  return [
    linesOf({ ...BANK_LINE, ...more }, rowOf(line)),
    line.linked.length > 0 && tableOf({ 'Linked to': '{id}', ...transfers }, line.linked),
    describeRest(line),
    tableOfDocuments(line.payouts),
    line.mayBe.length > 0 &&
      tableOf({ 'May be': '{id}', ...transfers, 'Paid on': '{paidOn}', Reference: '{reference}' }, line.mayBe),
  ]
    .filter(Boolean)
    .join('\n\n');
};

const BOOKING = {
  Line: '{lineId}',
  Number: '{number}',
  Day: '{receivedOn}',
  Amount: '{amount} {currency}',
  Party: '{party}',
  Is: '{what}',
};

export const renderBookings: Render<StatementSummary> = ({ bookings, paidOrderIds }) => {
  const rows = bookings.map(({ action, codes, orderId, ...one }) => ({
    ...one,
    what: orderId ? `${action} for order ${orderId}` : [action, ...codes].join(' '),
  }));
  const table = rows.length > 0 ? [`\n${tableOf(BOOKING, rows)}`] : [];
  return [...table, ...paidOrderIds.map((id) => `Payout order ${id} is paid.`)].join('\n');
};

export const renderPayment: Render<PaymentView> = (payment) => {
  const { currency, credit, postedOn } = payment;
  return [
    ...payment.allocations.map(
      ({ code, dealId, amount }) =>
        `It meets debt ${code}${dealId ? ` of deal ${dealId}` : ''} with ${amount} ${currency}.`,
    ),
    /[1-9]/.test(credit) && `${credit} ${currency} stays as credit.`,
    payment.inClosedMonth && `Its day is in a closed month, so it is posted on ${postedOn}.`,
    !payment.confirmed && 'It is unconfirmed until a bank line is linked to it, or an approver confirms it.',
  ]
    .filter(Boolean)
    .join('\n');
};

export const renderMatch: Render<BankLineView> = (line) => {
  const { linked, executed, currency } = line;
  const cause = executed
    ? "the line does not show that it is that party's money"
    : 'the line may not have been executed';
  return linked
    .flatMap(({ id, partyId, credit, confirmed }) => [
      /[1-9]/.test(credit) && `${credit} ${currency} stays as credit of ${partyId}.`,
      !confirmed && `An approver must confirm ${id}, because ${cause}.`,
    ])
    .concat(describeRest(line))
    .filter(Boolean)
    .join('\n');
};

const FIGURES = {
  statements: 'The statements',
  noRepayment: '  no repayment or refund',
  waiting: '  waiting',
  linked: '  linked',
  confirmedWithoutLine: 'Confirmed without a line',
  deposits: 'Deposits',
  unconfirmed: 'Unconfirmed',
  otherMonths: 'Of other months',
  books: 'The Bank account',
} as const;

export const renderBankReconciliation: Render<MonthView> = ({ bank, uncovered, misdated }) => {
  const headings = bank.map(({ currency, direction }) => `${currency} ${direction.toLowerCase()}`);
  const rows = Object.entries(FIGURES).map(([figure, name]) => [
    name,
    ...bank.map((sums) => sums[figure as keyof typeof FIGURES]),
  ]);
  const gaps = uncovered.map(({ account, from, to }) =>
    printable(`No statement${account === null ? '' : ` of ${account}`} covers ${from} to ${to}.`),
  );
  const slips = misdated.map(
    ({ id }) => `${id} is in another month in the books than at the bank. Reverse it, and book its line.`,
  );
  return [...(bank.length > 0 ? [`\n${table(['', ...headings], rows)}`] : []), ...slips, ...gaps].join('\n');
};
