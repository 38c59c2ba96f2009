import { actionWithBody, type Action } from '../actions/action.js';
import { amountField, paperFields } from '../actions/fields.js';
import { typedAmount } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { todayInBooks } from '../words/times.js';
import { DebtChoice } from './debt-choice.js';
import { PaymentEffect } from './transfer-effects.js';
import { words } from './transfers.words.js';

interface Payer {
  payerId: string;
  currency: string;
  /** It has no entry yet, so `currency` is only suggested. */
  isNew?: boolean;
  debt?: { id: string; code: string; left: string };
}

function decimalsIn(currency: string): number | undefined {
  if (!/^[A-Z]{3}$/.test(currency)) return undefined;
  return new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits;
}

/** The one form for money that has come. */
export function paymentForm({ payerId, currency, isNew, debt }: Payer, subject: Action['subject']): Action {
  return actionWithBody('POST /v1/payments', {
    label: words.book,
    subject,
    explanation: words.bookHint,
    fields: {
      ...(isNew
        ? { amount: { label: terms.amount }, currency: { label: terms.currency, initial: currency } }
        : { amount: { ...amountField(currency, ''), decimals: decimalsIn(currency), initial: debt?.left } }),
      ...paperFields(todayInBooks()),
      ...(!isNew && {
        debtId: {
          label: NAMES.Debt,
          control: () => <DebtChoice partyId={payerId} currency={currency} chosen={debt} />,
        },
      }),
    },
    body({ amount = '', currency: typed = currency, reference = '', paidOn = '', debtId }) {
      const code = typed.toUpperCase();
      const sum = { amount: isNew ? typedAmount(amount, decimalsIn(code), code) : amount, currency: code };
      return { payerId, ...sum, reference, paidOn, debtId };
    },
    effect: ({ result }) => <PaymentEffect of={result} />,
    done: words.booked,
  });
}
