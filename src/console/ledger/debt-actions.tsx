import type { DebtView } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { amountField, documentDateField, paperFields } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { decimalsOf, equalParts, grouped, isZero, money } from '../words/amounts.js';
import { typedInstalments } from '../words/instalments.js';
import { addMonths } from '../words/times.js';
import { dayAsTyped } from '../words/typed-days.js';
import { words } from './debts.words.js';
import { Instalments } from './instalments.js';
import { PaymentEffect } from './transfer-effects.js';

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

export const recordRepayment = (debt: Debt, today?: string): Action =>
  action('POST /v1/debts/{id}/repayments', {
    ...about(debt),
    label: words.repay,
    explanation: words.repayHint,
    fields: {
      amount: { ...amountField(debt.currency, debt.outstanding), initial: leftOf(debt)[1] },
      ...paperFields(today),
    },
    pinned: ({ result }) => ({ paidOn: result.payment.paidOn }),
    effect: ({ result }) => (
      <>
        <p>{words.afterwards({ sum: money(result.outstanding, result.currency) })}</p>
        <PaymentEffect of={result.payment} />
      </>
    ),
    done: words.repaymentRecorded,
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
    fields: { note: { label: words.whyItStands } },
    done: words.upheld,
  });
