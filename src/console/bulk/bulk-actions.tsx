import type { JSX } from 'preact';
import type { BulkItems, BulkReport } from '../../contracts/compensation/bulk.js';
import type { NewCorrection } from '../../contracts/compensation/requests.js';
import { actionWithBody, type Action } from '../actions/action.js';
import { documentDateField, NOTE, ownerField, WHY_REJECTED } from '../actions/fields.js';
import type { Query } from '../api/call.js';
import { CORRECTION_REASONS } from '../deal/task-actions.js';
import { counted } from '../words/amounts.js';
import { BulkOutcomes } from './bulk-outcomes.js';
import type { Selection } from './use-selection.js';

interface Chosen {
  items?: BulkItems;
  filter?: Record<string, never>;
}

/** The filters come from the address bar, and only the API can check them. */
export function chosen({ ids, isAll }: Selection, filter: Query): Chosen {
  return isAll ? { filter: filter as Chosen['filter'] } : { items: ids.map((id) => ({ id })) };
}

/** What is confirmed is the items that the preview showed, as it showed them, and never the filter again. */
export function offer(
  selection: Selection,
  noun: string,
  approves = false,
): Pick<Action, 'subject' | 'onDone'> & {
  pinned: (report: BulkReport) => { items: BulkItems };
  isConfirmable: (report: BulkReport) => boolean;
} & Record<'effect' | 'done', (report: BulkReport) => JSX.Element> {
  const outcomes = (report: BulkReport): JSX.Element => <BulkOutcomes report={report} approves={approves} />;
  return {
    subject: selection.isAll
      ? `Every ${noun} that matches the filters`
      : counted(selection.ids.length, `selected ${noun}`),
    pinned: ({ items }) => ({
      filter: undefined,
      items: items.flatMap(({ id, amount, expectedOutcome, refusal }) =>
        refusal ? [] : { id, amount, expectedOutcome: expectedOutcome ?? undefined },
      ),
    }),
    isConfirmable: ({ items }) => items.some(({ refusal }) => !refusal),
    effect: outcomes,
    done: outcomes,
    onDone: selection.clear,
  };
}

export function actionsOnTasks(selection: Selection, filter: Query, userId: string): Action[] {
  const [shared, tasks] = [offer(selection, 'task'), chosen(selection, filter)];
  return [
    actionWithBody('POST /v1/bulk/tasks/corrections', {
      ...shared,
      label: 'Propose corrections',
      explanation: 'Takes back all that remains of each accrual, once someone else has approved that.',
      fields: {
        reason: { label: 'Reason', options: CORRECTION_REASONS },
        documentDate: documentDateField(),
        note: NOTE,
      },
      body: ({ reason, documentDate, note }) => ({
        ...tasks,
        reason: reason as NewCorrection['reason'],
        documentDate,
        note,
      }),
    }),
    actionWithBody('POST /v1/bulk/tasks/waivers', {
      ...shared,
      label: 'Propose waivers',
      explanation: 'Lets the rest of each accrual stand and lifts its hold, once someone else has approved that.',
      fields: { note: { label: 'Why they may stand' } },
      body: ({ note = '' }) => ({ ...tasks, note }),
    }),
    actionWithBody('POST /v1/bulk/tasks/retry', {
      ...shared,
      label: 'Retry',
      explanation: 'Checks each accrual again, and cancels it if nothing holds it any more.',
      body: () => tasks,
    }),
    actionWithBody('POST /v1/bulk/tasks/assign', {
      ...shared,
      label: 'Assign',
      explanation: 'Says who is working on the tasks.',
      fields: { owner: ownerField(userId) },
      body: ({ owner = null }) => ({ ...tasks, owner }),
    }),
  ];
}

export function actionsOnProposals(selection: Selection, filter: Query): Action[] {
  const [shared, proposals] = [offer(selection, 'proposal'), chosen(selection, filter)];
  return [
    actionWithBody('POST /v1/bulk/adjustments/approve', {
      ...offer(selection, 'proposal', true),
      label: 'Approve selected',
      explanation: 'Each takes effect at once. Your own proposals are refused.',
      fields: { note: NOTE },
      body: ({ note }) => ({ ...proposals, note }),
    }),
    actionWithBody('POST /v1/bulk/adjustments/reject', {
      ...shared,
      label: 'Reject selected',
      explanation: 'New ones can be proposed.',
      fields: { note: WHY_REJECTED },
      body: ({ note = '' }) => ({ ...proposals, note }),
    }),
    actionWithBody('POST /v1/bulk/adjustments/withdraw', {
      ...shared,
      label: 'Withdraw selected',
      explanation: 'Withdraws them before they are decided.',
      fields: { note: NOTE },
      body: ({ note }) => ({ ...proposals, note }),
    }),
  ];
}
