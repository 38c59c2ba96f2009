import type { PartyView } from '../../contracts/ledger/parties.js';
import type { RefundView } from '../../contracts/ledger/views.js';
import { action, actionWithBody, type Action, type Field, type Values } from '../actions/action.js';
import { amountField, documentDateField, paperFields } from '../actions/fields.js';
import { Company } from '../parts/company.js';
import { isZero, money } from '../words/amounts.js';
import { DebtChoice } from './debt-choice.js';
import { IfInClosedMonth, PaymentEffect, UNCONFIRMED } from './transfer-effects.js';

export type PartyBalance = PartyView['balances'][number] & Pick<PartyView, 'party' | 'today'>;

function transferFields({ currency, owed, today }: PartyBalance): Record<string, Field> {
  return { amount: amountField(currency, owed), ...paperFields(today) };
}

function transferOf({
  amount = '',
  reference = '',
  paidOn = '',
}: Values): Record<'amount' | 'reference' | 'paidOn', string> {
  return { amount, reference, paidOn };
}

export const bookPayment = (balance: PartyBalance): Action =>
  actionWithBody('POST /v1/payments', {
    label: 'Book a payment',
    subject: (
      <>
        From <Company of={balance.party} />, who owes {money(balance.owed, balance.currency)}
      </>
    ),
    explanation: 'It meets the debt that you name, then the oldest, and the rest stays as credit.',
    fields: {
      ...transferFields(balance),
      debtId: { label: 'Debt', control: () => <DebtChoice partyId={balance.party.id} currency={balance.currency} /> },
    },
    body: (values) => ({
      ...transferOf(values),
      payerId: balance.party.id,
      currency: balance.currency,
      debtId: values.debtId,
    }),
    effect: ({ result }) => <PaymentEffect of={result} />,
    done: 'The payment is booked.',
  });

const refundedDealsField: Field = {
  label: 'Deals',
  kind: 'long-text',
  hint: "Only for what is due back, if the transfer names its deals: a deal's ID on each line",
};

export function recordRefund(balance: PartyBalance): Action {
  const { party, currency, credit, dueBack } = balance;
  const options = {
    ...(!isZero(dueBack) && { DueBack: `What is due back: ${money(dueBack, currency)}` }),
    ...(!isZero(credit) && { Credit: `Its credit: ${money(credit, currency)}` }),
  };
  return actionWithBody('POST /v1/refunds', {
    label: 'Record a refund',
    subject: (
      <>
        To <Company of={party} />
      </>
    ),
    explanation: 'Records a transfer that the bank has already made.',
    fields: {
      of: { label: 'Out of', options },
      ...transferFields(balance),
      ...(!isZero(dueBack) && { dealIds: refundedDealsField }),
    },
    body: (values) => ({
      ...transferOf(values),
      ...{
        of: values.of as RefundView['of'],
        partyId: party.id,
        currency,
        dealIds: values.dealIds?.split(/[\s,;]+/).filter(Boolean),
      },
    }),
    effect: ({ result }) => (
      <>
        <IfInClosedMonth day={result.paidOn} />
        {UNCONFIRMED}
      </>
    ),
    done: 'The refund is recorded.',
  });
}

export const reverse = (thing: 'payment' | 'refund' | 'adjustment', id: string, subject: Action['subject']): Action =>
  action(`POST /v1/${thing}s/{id}/reversals`, {
    label: 'Reverse',
    subject,
    explanation:
      'Proposes to undo all of it with opposite entries. That takes effect once someone else has approved it.',
    params: { id },
    fields: {
      note: { label: 'What was wrong' },
      ...(thing === 'adjustment' && {
        documentDate: documentDateField(
          "Leave it empty for the adjustment's own, if it has one, or the day of approval",
        ),
      }),
    },
    done: 'The reversal is proposed.',
  });
