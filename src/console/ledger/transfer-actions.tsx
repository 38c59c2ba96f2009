import type { PartyView } from '../../contracts/ledger/parties.js';
import type { RefundView } from '../../contracts/ledger/views.js';
import { action, actionWithBody, type Action, type Field } from '../actions/action.js';
import { amountField, documentDateField, paperFields } from '../actions/fields.js';
import { Company } from '../parts/company.js';
import { isZero, money } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { paymentForm } from './payment-form.js';
import { IfInClosedMonth, UNCONFIRMED } from './transfer-effects.js';
import { words } from './transfers.words.js';

export type PartyBalance = PartyView['balances'][number] & Pick<PartyView, 'party' | 'today'>;

export const bookPayment = ({ party, owed, currency }: PartyBalance): Action =>
  paymentForm(
    { payerId: party.id, currency, like: owed },
    words.fromDebtor({ party: <Company of={party} />, sum: money(owed, currency) }),
  );

/** `currency` is the likeliest. */
export const bookFirstPayment = (party: PartyView['party'], currency = 'RUB'): Action =>
  paymentForm({ payerId: party.id, currency }, words.fromParty({ party: <Company of={party} /> }));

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
      amount: amountField(currency, credit),
      ...paperFields(balance.today),
      ...(!isZero(dueBack) && { dealIds: refundedDealsField }),
    },
    body: ({ of, amount = '', reference = '', paidOn = '', dealIds }) => ({
      ...{ of: of as RefundView['of'], partyId: party.id, amount, currency, reference, paidOn },
      dealIds: dealIds?.split(/[\s,;]+/).filter(Boolean),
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
