import type { JSX } from 'preact';
import type { BulkItems, BulkReport } from '../../contracts/compensation/bulk.js';
import type { NewCorrection } from '../../contracts/compensation/requests.js';
import { actionWithBody, type Action } from '../actions/action.js';
import { documentDateField, NOTE, ownerField, WHY_REJECTED } from '../actions/fields.js';
import type { Query } from '../api/call.js';
import { CORRECTION_REASONS } from '../deal/task-actions.js';
import { terms } from '../words/terms.words.js';
import { BulkOutcomes, passes } from './bulk-outcomes.js';
import { words } from './bulk.words.js';
import type { Selection } from './use-selection.js';

interface Chosen {
  items?: BulkItems;
  filter?: Record<string, never>;
  except?: string[];
}

/** The filters come from the address bar, and only the API can check them. */
export function chosen({ ids, isAll, except }: Selection, filter: Query): Chosen {
  return isAll ? { filter: filter as Chosen['filter'], except } : { items: ids.map((id) => ({ id })) };
}

interface Subjects {
  /** Of a list whose filters can stand for its rows. */
  every?: string;
  some: (values: { count: number }) => string;
}

/** What is confirmed is the items that the preview showed, as it showed them, and never the filter again. */
export function offer(
  selection: Selection,
  { every = '', some }: Subjects,
  approves = false,
): Pick<Action, 'subject' | 'onDone'> & {
  pinned: (report: BulkReport) => { items: BulkItems };
  isConfirmable: (report: BulkReport) => boolean;
} & Record<'effect' | 'done', (report: BulkReport) => JSX.Element> {
  const outcomes = (report: BulkReport): JSX.Element => <BulkOutcomes report={report} approves={approves} />;
  const { length: count } = selection.except;
  const all = count > 0 ? words.exceptSome({ every, count }) : every;
  return {
    subject: selection.isAll ? all : some({ count: selection.ids.length }),
    pinned: ({ items }) => ({
      filter: undefined,
      except: undefined,
      items: items.filter(passes).map(({ id, amount, expectedOutcome }) => ({ id, amount, expectedOutcome })),
    }),
    isConfirmable: ({ items }) => items.some(passes),
    effect: outcomes,
    done: outcomes,
    onDone: selection.clear,
  };
}

export function actionsOnTasks(selection: Selection, filter: Query, userId: string): Action[] {
  const [shared, tasks] = [
    offer(selection, { every: words.everyTask, some: words.someTasks }),
    chosen(selection, filter),
  ];
  return [
    actionWithBody('POST /v1/bulk/tasks/corrections', {
      ...shared,
      label: words.correct,
      explanation: words.correctHint,
      fields: {
        reason: { label: terms.reason, options: CORRECTION_REASONS },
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
      label: words.waive,
      explanation: words.waiveHint,
      fields: { note: { label: words.whyTheyStand } },
      body: ({ note = '' }) => ({ ...tasks, note }),
    }),
    actionWithBody('POST /v1/bulk/tasks/retry', {
      ...shared,
      label: terms.retry,
      explanation: words.retryHint,
      body: () => tasks,
    }),
    actionWithBody('POST /v1/bulk/tasks/assign', {
      ...shared,
      label: terms.assign,
      explanation: words.assignHint,
      fields: { owner: ownerField(userId) },
      body: ({ owner = null }) => ({ ...tasks, owner }),
    }),
  ];
}

export function actionsOnProposals(selection: Selection, filter: Query): Action[] {
  const subjects = { every: words.everyProposal, some: words.someProposals };
  const [shared, proposals] = [offer(selection, subjects), chosen(selection, filter)];
  return [
    actionWithBody('POST /v1/bulk/adjustments/approve', {
      ...offer(selection, subjects, true),
      label: words.approve,
      explanation: words.approveHint,
      fields: { note: NOTE },
      body: ({ note }) => ({ ...proposals, note }),
    }),
    actionWithBody('POST /v1/bulk/adjustments/reject', {
      ...shared,
      label: words.reject,
      explanation: words.rejectHint,
      fields: { note: WHY_REJECTED },
      body: ({ note = '' }) => ({ ...proposals, note }),
    }),
    actionWithBody('POST /v1/bulk/adjustments/withdraw', {
      ...shared,
      label: words.withdraw,
      explanation: words.withdrawHint,
      fields: { note: NOTE },
      body: ({ note }) => ({ ...proposals, note }),
    }),
  ];
}
