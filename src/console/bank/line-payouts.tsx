import type { JSX } from 'preact';
import type { BankLineView } from '../../contracts/bank.js';
import { actionWithBody, type Action } from '../actions/action.js';
import { PartyLink } from '../parts/company.js';
import { words } from '../payouts/payment-file.words.js';
import { linkTo } from '../shell/location.js';
import { money } from '../words/amounts.js';
import { aboutLine } from './line-actions.js';

export const linkToPayout = (line: BankLineView, { orderId, number }: BankLineView['payouts'][number]): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: words.link({ number }),
    explanation: line.direction === 'Out' ? words.debitHint : words.returnHint,
    body: () => ({ orderId }),
    done: words.linked,
  });

/** The documents of payment files that it is, or may be. */
export function LinePayouts({ of: { payouts } }: { of: BankLineView }): JSX.Element {
  return (
    <>
      {payouts.map(({ orderId, number, recipientId, amount, currency, status }) => (
        <small key={number}>
          <a href={linkTo(`/orders/${orderId}`)}>{words.payout({ number })}</a>: {money(amount, currency)} ·{' '}
          <PartyLink to={recipientId} currency={currency} /> · {words[status]}
        </small>
      ))}
    </>
  );
}
