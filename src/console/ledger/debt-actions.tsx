import type { DebtView } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { amountField, documentDateField, paperFields } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { decimalsOf, equalParts, grouped, isZero, money } from '../words/amounts.js';
import { typedInstalments } from '../words/instalments.js';
import { addMonths } from '../words/times.js';
import { Instalments } from './instalments.js';
import { PaymentEffect } from './transfer-effects.js';

type Debt = Pick<DebtView, 'id' | 'code' | 'dealId' | 'recipientId' | 'outstanding' | 'writtenOff' | 'currency'>;

const SUGGESTED_INSTALMENTS = 3;

/** What is left to repay: what is outstanding or, failing that, what was written off. */
function leftOf({ outstanding, writtenOff }: Debt): [what: string, amount: string] {
  return isZero(outstanding) ? ['Written off', writtenOff] : ['Outstanding', outstanding];
}

function about(debt: Debt): Pick<Action, 'subject'> & { params: { id: string } } {
  const { id, code, dealId, recipientId, currency } = debt;
  const [what, amount] = leftOf(debt);
  const sum = { amount, currency };
  return {
    params: { id },
    subject: <MoneySubject what={`${what} of debt ${code}`} sum={sum} companyId={recipientId} dealId={dealId} />,
  };
}

export const recordRepayment = (debt: Debt, today?: string): Action =>
  action('POST /v1/debts/{id}/repayments', {
    ...about(debt),
    label: 'Record a repayment',
    explanation: 'Books a payment that meets this debt, or recovers what was written off of it.',
    fields: {
      amount: { ...amountField(debt.currency, debt.outstanding), initial: grouped(leftOf(debt)[1]) },
      ...paperFields(today),
    },
    pinned: ({ result }) => ({ paidOn: result.payment.paidOn }),
    effect: ({ result }) => (
      <>
        <p>
          Outstanding afterwards: <strong>{money(result.outstanding, result.currency)}</strong>
        </p>
        <PaymentEffect of={result.payment} />
      </>
    ),
    done: 'The repayment is recorded.',
  });

export const writeOff = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/write-offs', {
    ...about(debt),
    label: 'Write off',
    explanation: 'Proposes to give up on this debt. It takes effect once someone else has approved it.',
    fields: {
      amount: { ...amountField(debt.currency, debt.outstanding), hint: 'Leave it empty for all that is left' },
      documentDate: documentDateField(),
      note: { label: 'Why it will not come back' },
    },
    pinned: ({ result: { amount } }) => ({ amount: amount ?? undefined }),
    done: 'The write-off is proposed.',
  });

export const agreePlan = (debt: Debt, today: string): Action =>
  actionWithBody('POST /v1/debts/{id}/plans', {
    ...about(debt),
    label: 'Agree instalments',
    explanation:
      'They must add up to what is outstanding, and take the place of any earlier plan. If they end over 12 months from today, this makes a proposal.',
    fields: {
      instalments: {
        label: 'Instalments',
        kind: 'long-text',
        hint: 'A day and an amount on each line',
        initial: equalParts(debt.outstanding, SUGGESTED_INSTALMENTS)
          .map((amount, index) => `${addMonths(today.slice(0, 7), index + 1)}-15  ${grouped(amount)}`)
          .join('\n'),
      },
    },
    body: ({ instalments = '' }) => ({ instalments: typedInstalments(instalments, decimalsOf(debt.outstanding)) }),
    effect: ({ result }) => !result.proposal && <Instalments of={result} />,
    done: 'The instalments are agreed.',
  });

export const dispute = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/dispute', {
    ...about(debt),
    label: 'Dispute',
    explanation: 'Until finance decides, the debt is not withheld from payouts, and takes only payments that name it.',
    fields: { note: { label: 'What is wrong with it' } },
    done: 'The debt is disputed.',
  });

export const uphold = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/uphold', {
    ...about(debt),
    label: 'Uphold',
    explanation: 'Ends the dispute, and the debt stands. To give way, write it off or reverse what raised it.',
    fields: { note: { label: 'Why it stands' } },
    done: 'The debt is upheld.',
  });
