import type { NewCorrection } from '../../contracts/compensation/requests.js';
import type { AccrualBalanceView, TaskSummary } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { amountField, documentDateField, NOTE, ownerField } from '../actions/fields.js';
import { ShareTable } from '../proposals/once-approved.js';
import { money } from '../words/amounts.js';
import { isBlocked, plain } from '../words/names.js';

/** With the words by which a dialog names its accrual. */
export type NamedTask = TaskSummary & Pick<Action, 'subject'>;

export const CORRECTION_REASONS: Record<NewCorrection['reason'], string> = {
  DealCancelled: 'Deal cancelled',
  NegotiatedSettlement: 'Negotiated settlement',
  CalculationError: 'Calculation error',
  Other: 'Other',
};

export const proposeCorrection = (task: NamedTask, balance: AccrualBalanceView): Action =>
  action('POST /v1/tasks/{id}/corrections', {
    subject: task.subject,
    label: 'Propose a correction',
    explanation: `Takes back all or a part of the ${task.branch}, once someone else has approved it.`,
    params: { id: task.id },
    fields: {
      amount: {
        ...amountField(balance.currency, balance.correctable),
        hint: `Leave it empty for all that remains: ${money(balance.correctable, balance.currency)}`,
      },
      reason: { label: 'Reason', options: CORRECTION_REASONS },
      documentDate: documentDateField(),
      note: NOTE,
      approvalId: { label: 'Approval document', hint: 'Only if the approval service is to decide it' },
    },
    pinned: ({ result: { amount } }) => ({ amount: amount ?? undefined }),
    effect: ({ result }) => <ShareTable of={result} />,
    done: 'The correction is proposed.',
  });

export const proposeWaiver = ({ id, branch, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/waivers', {
    subject,
    label: 'Propose a waiver',
    explanation: `Lets the rest of the ${branch} stand and lifts its hold, once someone else has approved it.`,
    params: { id },
    fields: { note: { label: 'Why it may stand' } },
    done: 'The waiver is proposed.',
  });

export const retry = ({ id, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/retry', {
    subject,
    label: 'Retry',
    explanation: 'Checks the accrual again, and cancels it if nothing holds it any more.',
    params: { id },
    effect: ({ result: { expectedOutcome } }) => (
      <p>
        {isBlocked(expectedOutcome) ? 'It would stay blocked: ' : 'Expected outcome: '}
        <strong>{plain(expectedOutcome)}</strong>
      </p>
    ),
    done: 'The retry is under way.',
  });

export const settle = ({ id, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/settle', {
    subject,
    label: 'Propose a settlement',
    explanation: 'For money that was compensated outside this service. The accrual stays on hold.',
    params: { id },
    fields: { reference: { label: 'Reference', hint: 'Where the money was compensated' } },
    done: 'The settlement is proposed.',
  });

export const assign = ({ id, subject }: NamedTask, userId: string): Action =>
  actionWithBody('POST /v1/tasks/{id}/assign', {
    subject,
    label: 'Assign',
    explanation: 'Says who is working on the task.',
    params: { id },
    fields: { owner: ownerField(userId) },
    body: ({ owner = null }) => ({ owner }),
    done: 'The owner is set.',
  });

export const releaseFromReceipt = (commissionId: string, subject: Action['subject']): Action =>
  action('POST /v1/commissions/{id}/release', {
    subject,
    label: 'Take out of receipt',
    explanation: 'Takes the commission out of its draft receipt.',
    params: { id: commissionId },
    done: 'The commission is out of the receipt.',
  });
