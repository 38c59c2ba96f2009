import type { PartyView } from '../../contracts/ledger/parties.js';
import type { RefundView } from '../../contracts/ledger/views.js';
import { action, actionWithBody, type Action, type Field, type Values } from '../actions/action.js';
import { amountField } from '../actions/fields.js';
import { Company } from '../parts/company.js';
import { isZero, money } from '../words/amounts.js';

export type PartyBalance = PartyView['balances'][number] & Pick<PartyView, 'party' | 'today'>;

function transferFields({ currency, owed, today }: PartyBalance): Record<string, Field> {
  return {
    amount: amountField(currency, owed),
    reference: { label: 'Bank reference', hint: 'Each document counts once' },
    paidOn: { label: 'Paid on', kind: 'day', hint: "The day on the bank's document", initial: today },
  };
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
    explanation: 'It meets the oldest debts first, and the rest stays as credit.',
    fields: transferFields(balance),
    body: (values) => ({ ...transferOf(values), payerId: balance.party.id, currency: balance.currency }),
    effect: ({ result: { credit, currency } }) =>
      !isZero(credit) && (
        <p>
          Left as credit: <strong>{money(credit, currency)}</strong>
        </p>
      ),
    done: 'The payment is booked.',
  });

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
    fields: { of: { label: 'Out of', options }, ...transferFields(balance) },
    body: (values) => ({ ...transferOf(values), of: values.of as RefundView['of'], partyId: party.id, currency }),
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
    fields: { note: { label: 'What was wrong' } },
    done: 'The reversal is proposed.',
  });
