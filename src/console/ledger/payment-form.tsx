import { actionWithBody, type Action } from '../actions/action.js';
import { amountField, paperFields } from '../actions/fields.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { todayInBooks } from '../words/times.js';
import { DebtChoice } from './debt-choice.js';
import { PaymentEffect } from './transfer-effects.js';
import { words } from './transfers.words.js';

interface Payer {
  payerId: string;
  currency: string;
  /** Any amount in that currency. A party with no entry yet has none, and its currency is only suggested. */
  like?: string;
  debt?: { id: string; code: string; left: string };
}

/** The one form for money that has come. */
export function paymentForm({ payerId, currency, like, debt }: Payer, subject: Action['subject']): Action {
  return actionWithBody('POST /v1/payments', {
    label: words.book,
    subject,
    explanation: words.bookHint,
    fields: {
      ...(like === undefined
        ? {
            amount: { label: terms.amount, kind: 'amount', currency },
            currency: { label: terms.currency, initial: currency },
          }
        : { amount: { ...amountField(currency, like), initial: debt?.left } }),
      ...paperFields(todayInBooks()),
      ...(like !== undefined && {
        debtId: {
          label: NAMES.Debt,
          control: () => <DebtChoice partyId={payerId} currency={currency} chosen={debt} />,
        },
      }),
    },
    body: ({ amount = '', currency: typed = currency, reference = '', paidOn = '', debtId }) => ({
      ...{ payerId, amount, currency: typed.toUpperCase() },
      ...{ reference, paidOn, debtId },
    }),
    effect: ({ result }) => <PaymentEffect of={result} />,
    done: words.booked,
  });
}
