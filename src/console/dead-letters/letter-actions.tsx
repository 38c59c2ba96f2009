import type { JSX } from 'preact';
import type { DeadLetterDetails, RedriveReport } from '../../contracts/recovery.js';
import { action, actionWithBody, type Action, type Field } from '../actions/action.js';
import { Notice } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { money } from '../words/amounts.js';
import { plain, plainOutcome } from '../words/names.js';
import { Subject } from './subject.js';

const SUBJECTS: Partial<Record<string, string>> = { deals: 'deal', companies: 'company', approvals: 'approval' };

/** Keeps the message's fields apart from the dialog's own. */
const EDIT = 'edit:';

function about(letter: DeadLetterDetails): Pick<Action, 'subject'> & { params: { id: number } } {
  const subject = (
    <>
      Dead letter {letter.id} · <Subject of={letter} />
      <small>{letter.reason}</small>
    </>
  );
  return { subject, params: { id: letter.id } };
}

/** The original stays on the server, so what is masked here, or left alone, goes on as it was sent. */
function messageFields({ editable }: DeadLetterDetails): Record<string, Field> {
  if (editable.length === 0)
    return {
      payload: {
        label: 'Corrected message',
        kind: 'long-text',
        hint: 'The original has no fields to edit. Give the whole JSON object',
      },
    };
  return Object.fromEntries(
    editable.map(({ name, value, masked }) => [
      EDIT + name,
      {
        label: name,
        initial: value ?? undefined,
        hint: masked ? 'Private. Leave it empty to keep it as it was sent, or type null to clear it' : undefined,
      },
    ]),
  );
}

export const redrive = (letter: DeadLetterDetails): Action =>
  actionWithBody('POST /v1/dead-letters/{id}/redrive', {
    ...about(letter),
    label: 'Redrive',
    explanation: "Handles the message again, with what you change here. Nothing is written to its producer's topic.",
    fields: {
      ...messageFields(letter),
      messageId: { label: 'New message ID', hint: 'Only if the producer had used its ID before' },
      aggregateId: {
        label: `Another ${SUBJECTS[letter.consumer] ?? 'subject'}`,
        hint: 'Its ID, only if the corrected message is meant to name another than the original did',
      },
    },
    body({ payload, messageId, aggregateId, ...values }, edited) {
      const edits = edited
        .filter((name) => name.startsWith(EDIT))
        .map((name) => [name.slice(EDIT.length), values[name] === 'null' ? null : (values[name] ?? null)] as const);
      return { payload, messageId, aggregateId, ...(edits.length > 0 && { edits: Object.fromEntries(edits) }) };
    },
    effect: (report) => <Redriven report={report} subject={SUBJECTS[letter.consumer]} />,
    refusal: ({ result, rejection, dryRun, closedBy, operator }) => {
      // After a lost answer, the second confirmation finds the first one's work.
      if (result === 'already-closed')
        return !dryRun && closedBy === operator ? undefined : 'This message has gone through already.';
      return rejection ? `It ${dryRun ? 'would be' : 'was'} rejected again: ${rejection.reason}.` : undefined;
    },
    done: 'The message has gone through.',
  });

function Redriven({ report, subject }: { report: RedriveReport; subject: string | undefined }): JSX.Element {
  const { aggregateId, accruals, operator, outcomes, differences } = report;
  return (
    <>
      <p>
        {operator} redrives it for {subject} <span class="id">{aggregateId}</span>
        {differences.length === 0 && ', as it was sent'}
      </p>
      {differences.length > 0 && (
        <Table
          label="Differences"
          rows={differences}
          keyOf={({ field }) => field}
          columns={[
            { heading: 'Field', cell: ({ field }) => field },
            { heading: 'Was', cell: ({ before }) => before ?? 'none' },
            { heading: 'Becomes', cell: ({ after }) => after ?? 'none' },
          ]}
        />
      )}
      <ul>
        {accruals.map(({ branch, amount, currency }) => (
          <li key={branch}>
            {plain(branch)}: {money(amount, currency)}
          </li>
        ))}
        {outcomes.map((outcome, index) => (
          <li key={index}>
            <strong>{plainOutcome(outcome)}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

export const dismiss = (letter: DeadLetterDetails): Action =>
  action('POST /v1/dead-letters/{id}/dismiss', {
    ...about(letter),
    label: 'Dismiss',
    explanation:
      'Closes a dead letter that needs no handling. It can still be redriven later. If it holds payouts, this makes a proposal.',
    fields: { reason: { label: 'Why it needs no handling' } },
    effect: ({ result: { dismissalWarning } }) =>
      dismissalWarning && <Notice tone="warning">{dismissalWarning}</Notice>,
    done: 'The dead letter is dismissed.',
  });
