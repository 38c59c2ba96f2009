import type { NewCorrection } from '../../contracts/compensation/requests.js';
import type { AccrualBalanceView, TaskSummary } from '../../contracts/compensation/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { amountField, documentDateField, NOTE, ownerField } from '../actions/fields.js';
import { ShareTable } from '../proposals/once-approved.js';
import { money } from '../words/amounts.js';
import { isBlocked, named, namesOf } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './task.words.js';

/** With the words by which a dialog names its accrual. */
export type NamedTask = TaskSummary & Pick<Action, 'subject'>;

export const CORRECTION_REASONS: Record<NewCorrection['reason'], string> = namesOf([
  'DealCancelled',
  'NegotiatedSettlement',
  'CalculationError',
  'Other',
]);

export const proposeCorrection = (task: NamedTask, balance: AccrualBalanceView): Action =>
  action('POST /v1/tasks/{id}/corrections', {
    subject: task.subject,
    label: words.correct,
    explanation: words.correctHint({ branch: task.branch }),
    params: { id: task.id },
    fields: {
      amount: {
        ...amountField(balance.currency, balance.correctable),
        hint: words.allThatRemains({ sum: money(balance.correctable, balance.currency) }),
      },
      reason: { label: terms.reason, options: CORRECTION_REASONS },
      documentDate: documentDateField(),
      note: NOTE,
      approvalId: { label: words.approvalId, hint: words.approvalIdHint },
    },
    pinned: ({ result: { amount } }) => ({ amount: amount ?? undefined }),
    effect: ({ result }) => <ShareTable of={result} />,
    done: words.correctionProposed,
  });

export const proposeWaiver = ({ id, branch, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/waivers', {
    subject,
    label: words.waive,
    explanation: words.waiveHint({ branch }),
    params: { id },
    fields: { note: { label: words.whyItStands } },
    done: words.waiverProposed,
  });

export const retry = ({ id, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/retry', {
    subject,
    label: terms.retry,
    explanation: words.retryHint,
    params: { id },
    effect: ({ result: { expectedOutcome } }) => (
      <p>{(isBlocked(expectedOutcome) ? words.staysBlocked : words.expected)({ outcome: named(expectedOutcome) })}</p>
    ),
    done: words.retrying,
  });

export const settle = ({ id, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/settle', {
    subject,
    label: words.settle,
    explanation: words.settleHint,
    params: { id },
    fields: { reference: { label: terms.grounds, hint: words.referenceHint } },
    done: words.settlementProposed,
  });

export const assign = ({ id, subject }: NamedTask, userId: string): Action =>
  actionWithBody('POST /v1/tasks/{id}/assign', {
    subject,
    label: terms.assign,
    explanation: words.assignHint,
    params: { id },
    fields: { owner: ownerField(userId) },
    body: ({ owner = null }) => ({ owner }),
    done: words.assigned,
  });

export const releaseFromReceipt = (commissionId: string, subject: Action['subject']): Action =>
  action('POST /v1/commissions/{id}/release', {
    subject,
    label: words.release,
    explanation: words.releaseHint,
    params: { id: commissionId },
    done: words.released,
  });
