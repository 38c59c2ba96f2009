import type { PartyView } from '../../contracts/ledger/parties.js';
import type { RefundView } from '../../contracts/ledger/views.js';
import { action, actionWithBody, type Action, type Field, type Values } from '../actions/action.js';
import { amountField, documentDateField, paperFields } from '../actions/fields.js';
import { Company } from '../parts/company.js';
import { isZero, money } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { DebtChoice } from './debt-choice.js';
import { IfInClosedMonth, PaymentEffect, UNCONFIRMED } from './transfer-effects.js';
import { words } from './transfers.words.js';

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
    label: words.book,
    subject: words.fromDebtor({ party: <Company of={balance.party} />, sum: money(balance.owed, balance.currency) }),
    explanation: words.bookHint,
    fields: {
      ...transferFields(balance),
      debtId: {
        label: NAMES.Debt,
        control: () => <DebtChoice partyId={balance.party.id} currency={balance.currency} />,
      },
    },
    body: (values) => ({
      ...transferOf(values),
      payerId: balance.party.id,
      currency: balance.currency,
      debtId: values.debtId,
    }),
    effect: ({ result }) => <PaymentEffect of={result} />,
    done: words.booked,
  });

const refundedDealsField: Field = {
  label: terms.deals,
  kind: 'long-text',
  hint: words.dealsHint,
};

export function recordRefund(balance: PartyBalance): Action {
  const { party, currency, credit, dueBack } = balance;
  const options = {
    ...(!isZero(dueBack) && { DueBack: words.ofDueBack({ sum: money(dueBack, currency) }) }),
    ...(!isZero(credit) && { Credit: words.ofCredit({ sum: money(credit, currency) }) }),
  };
  return actionWithBody('POST /v1/refunds', {
    label: words.refund,
    subject: words.toParty({ party: <Company of={party} /> }),
    explanation: words.refundHint,
    fields: {
      of: { label: words.outOf, options },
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
    done: words.refundRecorded,
  });
}

export const reverse = (thing: 'payment' | 'refund' | 'adjustment', id: string, subject: Action['subject']): Action =>
  action(`POST /v1/${thing}s/{id}/reversals`, {
    label: terms.reverse,
    subject,
    explanation: words.reverseHint,
    params: { id },
    fields: {
      note: { label: terms.whatWasWrong },
      ...(thing === 'adjustment' && {
        documentDate: documentDateField(words.reversalDateHint),
      }),
    },
    done: terms.reversalProposed,
  });
