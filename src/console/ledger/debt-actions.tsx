import type { DebtView } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { amountField, documentDateField } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { decimalsOf, equalParts, grouped, isZero } from '../words/amounts.js';
import { typedInstalments } from '../words/instalments.js';
import { addMonths } from '../words/times.js';
import { dayAsTyped } from '../words/typed-days.js';
import { words } from './debts.words.js';
import { Instalments } from './instalments.js';
import { paymentForm } from './payment-form.js';

type Debt = Pick<DebtView, 'id' | 'code' | 'dealId' | 'recipientId' | 'outstanding' | 'writtenOff' | 'currency'>;

const SUGGESTED_INSTALMENTS = 3;

/** What is left to repay: what is outstanding or, failing that, what was written off. */
function leftOf({ code, outstanding, writtenOff }: Debt): [what: string, amount: string] {
  return isZero(outstanding)
    ? [words.writtenOffOf({ code }), writtenOff]
    : [words.outstandingOf({ code }), outstanding];
}

function about(debt: Debt): Pick<Action, 'subject'> & { params: { id: string } } {
  const { id, dealId, recipientId, currency } = debt;
  const [what, amount] = leftOf(debt);
  const sum = { amount, currency };
  return {
    params: { id },
    subject: <MoneySubject what={what} sum={sum} companyId={recipientId} dealId={dealId} />,
  };
}

/** The form of any payment, with this debt and all that is left of it filled in. */
export const recordRepayment = (debt: Debt): Action => ({
  ...paymentForm(
    {
      payerId: debt.recipientId,
      currency: debt.currency,
      like: debt.outstanding,
      debt: { ...debt, left: leftOf(debt)[1] },
    },
    about(debt).subject,
  ),
  label: words.repay,
});

export const writeOff = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/write-offs', {
    ...about(debt),
    label: words.writeOff,
    explanation: words.writeOffHint,
    fields: {
      amount: { ...amountField(debt.currency, debt.outstanding), hint: words.allThatIsLeft },
      documentDate: documentDateField(),
      note: { label: words.whyLost },
    },
    pinned: ({ result: { amount } }) => ({ amount: amount ?? undefined }),
    done: words.writeOffProposed,
  });

export const agreePlan = (debt: Debt, today: string): Action =>
  actionWithBody('POST /v1/debts/{id}/plans', {
    ...about(debt),
    label: words.agree,
    explanation: words.agreeHint,
    fields: {
      instalments: {
        label: words.instalments,
        kind: 'long-text',
        hint: words.instalmentsHint,
        initial: equalParts(debt.outstanding, SUGGESTED_INSTALMENTS)
          .map((amount, index) => `${dayAsTyped(`${addMonths(today.slice(0, 7), index + 1)}-15`)}  ${grouped(amount)}`)
          .join('\n'),
      },
    },
    body: ({ instalments = '' }) => ({
      instalments: typedInstalments(instalments, decimalsOf(debt.outstanding), debt.currency),
    }),
    effect: ({ result }) => !result.proposal && <Instalments of={result} />,
    done: words.agreed,
  });

export const dispute = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/dispute', {
    ...about(debt),
    label: words.dispute,
    explanation: words.disputeHint,
    fields: { note: { label: words.whatIsWrong } },
    done: words.isDisputed,
  });

export const uphold = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/uphold', {
    ...about(debt),
    label: words.uphold,
    explanation: words.upholdHint,
    fields: { note: { label: words.whyItStands, hint: words.debtorReads } },
    done: words.upheld,
  });
