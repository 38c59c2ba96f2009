import type { DebtView } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { amountField } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { decimalsOf, equalParts, grouped, money } from '../words/amounts.js';
import { typedInstalments } from '../words/instalments.js';
import { addMonths } from '../words/times.js';
import { Instalments } from './instalments.js';

type Debt = Pick<DebtView, 'id' | 'code' | 'dealId' | 'recipientId' | 'outstanding' | 'currency'>;

const SUGGESTED_INSTALMENTS = 3;

function about({
  id,
  code,
  dealId,
  recipientId,
  outstanding,
  currency,
}: Debt): Pick<Action, 'subject'> & { params: { id: string } } {
  const sum = { amount: outstanding, currency };
  return {
    params: { id },
    subject: <MoneySubject what={`Outstanding of debt ${code}`} sum={sum} companyId={recipientId} dealId={dealId} />,
  };
}

export const recordRepayment = (debt: Debt): Action =>
  action('POST /v1/debts/{id}/repayments', {
    ...about(debt),
    label: 'Record a repayment',
    explanation: 'Records money that has come back today.',
    fields: {
      amount: { ...amountField(debt.currency, debt.outstanding), initial: grouped(debt.outstanding) },
      reference: { label: 'Bank reference', hint: 'Each document counts once' },
    },
    effect: ({ result }) => (
      <p>
        Outstanding afterwards: <strong>{money(result.outstanding, result.currency)}</strong>
      </p>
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
    explanation: 'Ends the dispute, and the debt stands. To give way, write it off or reverse its correction.',
    fields: { note: { label: 'Why it stands' } },
    done: 'The debt is upheld.',
  });
