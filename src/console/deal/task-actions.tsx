import type { TaskSummary } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { ownerField } from '../actions/fields.js';
import type { BodyOf } from '../api/endpoints.js';
import { isBlocked, plain } from '../words/names.js';

/** With the words by which a dialog names its accrual. */
export type NamedTask = TaskSummary & Pick<Action, 'subject'>;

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
    label: 'Settle elsewhere',
    explanation:
      'Closes the task as compensated outside this service. The accrual stays on hold, and someone else must sign it off.',
    params: { id },
    fields: { reference: { label: 'Reference', hint: 'Where the money was compensated' } },
    done: 'The task is settled.',
  });

export const assign = ({ id, subject }: NamedTask, userId: string): Action =>
  actionWithBody('POST /v1/tasks/{id}/assign', {
    subject,
    label: 'Assign',
    explanation: 'Says who is working on the task.',
    params: { id },
    fields: { owner: ownerField(userId) },
    body: ({ owner = null }): BodyOf<'POST /v1/tasks/{id}/assign'> => ({ owner }),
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
