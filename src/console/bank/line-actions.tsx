import type { JSX } from 'preact';
import type { BankLineView, StatementSummary } from '../../contracts/bank.js';
import { action, actionWithBody, upload, type Action } from '../actions/action.js';
import { encodingField, NOTE } from '../actions/fields.js';
import { Facts } from '../parts/facts.js';
import { counted, grouped, money, moneys } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { dayInWords } from '../words/times.js';

type Suggestion = BankLineView['suggestions'][number];

export const GROUNDS: Record<Suggestion['ground'], string> = {
  code: "the debt's code",
  'amount-of-debt': "its INN, and a debt's amount",
  'sum-of-debts': 'its INN, and all that it owes',
  inn: 'its INN',
};

const summary = ({ incoming, incomingTotals, added, known, matched, outgoing }: StatementSummary): JSX.Element => (
  <Facts
    of={[
      ['Incoming', [counted(incoming, 'line'), moneys(incomingTotals)].filter(Boolean).join(', ')],
      ['New', grouped(added)],
      ['Matched', grouped(matched)],
      ['Known already', grouped(known)],
      ['Outgoing, left out', grouped(outgoing)],
    ]}
  />
);

export const uploadStatement: Action = upload('POST /v1/bank-statements', {
  label: 'Upload a statement',
  subject: 'A 1CClientBankExchange file',
  explanation:
    'Adds its incoming lines, and books those that are certain. A line that is known already is not added again.',
  fields: { file: { label: 'File', kind: 'file' }, encoding: encodingField('windows-1251') },
  query: ({ encoding }) => ({ encoding }),
  effect: summary,
  done: summary,
});

function about(line: BankLineView): Pick<Action, 'subject'> & { params: { id: string } } {
  const { id, number, receivedOn, amount, currency, payerName, purpose } = line;
  return {
    subject: (
      <>
        № {number} of {dayInWords(receivedOn)}: {money(amount, currency)} · <bdi>{payerName}</bdi>
        <small>{purpose}</small>
      </>
    ),
    params: { id },
  };
}

export function matchLine(line: BankLineView): Action {
  const { suggestions } = line;
  const textOf = ({ payer, debts }: Suggestion): string =>
    [payer.name ?? shortId(payer.id), ...debts.map(({ code }) => code)].join(', debt ');
  const options = Object.fromEntries(suggestions.map((suggestion, index) => [index, textOf(suggestion)]));
  return actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...about(line),
    label: 'Match',
    explanation:
      "Books it as the payer's payment. It meets the debts that are named, then the oldest, and the rest is credit.",
    fields:
      suggestions.length > 0
        ? { suggestion: { label: 'Suggested payer', options }, payerId: { label: 'Or another payer', kind: 'company' } }
        : { payerId: { label: 'Payer', kind: 'company' } },
    body({ suggestion, payerId }) {
      const chosen = suggestions[Number(suggestion)];
      if (payerId) return { payerId };
      if (!chosen) throw new Error('Choose a company under “Payer”.');
      return { payerId: chosen.payer.id, debtIds: chosen.debts.map(({ id }) => id) };
    },
    effect: () =>
      suggestions.some(({ bookedAs }) => bookedAs.length > 0) && (
        <p class="late">A payment of this amount was booked by hand. If it is this money, dismiss the line instead.</p>
      ),
    done: 'The line is booked as a payment.',
  });
}

export const dismissLine = (line: BankLineView): Action =>
  action('POST /v1/bank-lines/{id}/dismiss', {
    ...about(line),
    label: 'Dismiss',
    explanation: 'Sets aside a line that is no repayment, or was booked by hand. It can still be matched later.',
    fields: { note: NOTE },
    done: 'The line is dismissed.',
  });
