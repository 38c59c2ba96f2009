import type { JSX } from 'preact';
import type { DeadLetterDetails, RedriveReport } from '../../contracts/recovery.js';
import { action, actionWithBody, type Action, type Field } from '../actions/action.js';
import { Notice } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { money } from '../words/amounts.js';
import { plain, plainOutcome } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './dead-letters.words.js';
import { Subject } from './subject.js';

/** Keeps the message's fields apart from the dialog's own. */
const EDIT = 'edit:';

function about(letter: DeadLetterDetails): Pick<Action, 'subject'> & { params: { id: number } } {
  const subject = (
    <>
      {terms.theDeadLetter({ id: letter.id })} · <Subject of={letter} />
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
        label: words.corrected,
        kind: 'long-text',
        hint: words.correctedHint,
      },
    };
  return Object.fromEntries(
    editable.map(({ name, value, masked }) => [
      EDIT + name,
      {
        label: name,
        initial: value ?? undefined,
        hint: masked ? words.privateHint : undefined,
      },
    ]),
  );
}

export const redrive = (letter: DeadLetterDetails): Action =>
  actionWithBody('POST /v1/dead-letters/{id}/redrive', {
    ...about(letter),
    label: words.redrive,
    explanation: words.redriveHint,
    fields: {
      ...messageFields(letter),
      messageId: { label: words.newMessageId, hint: words.newMessageIdHint },
      aggregateId: {
        label: words.another({ consumer: letter.consumer }),
        hint: words.anotherHint,
      },
    },
    body({ payload, messageId, aggregateId, ...values }, edited) {
      const edits = edited
        .filter((name) => name.startsWith(EDIT))
        .map((name) => [name.slice(EDIT.length), values[name] === 'null' ? null : (values[name] ?? null)] as const);
      return { payload, messageId, aggregateId, ...(edits.length > 0 && { edits: Object.fromEntries(edits) }) };
    },
    effect: (report) => <Redriven report={report} consumer={letter.consumer} />,
    refusal: ({ result, rejection, dryRun, closedBy, operator }) => {
      // After a lost answer, the second confirmation finds the first one's work.
      if (result === 'already-closed') return !dryRun && closedBy === operator ? undefined : words.goneThroughAlready;
      return rejection ? (dryRun ? words.wouldBeRejected : words.wasRejected)({ reason: rejection.reason }) : undefined;
    },
    done: words.goneThrough,
  });

export function Differences({ of }: { of: RedriveReport['differences'] }): JSX.Element {
  return (
    <Table
      label={words.differences}
      rows={of}
      keyOf={({ field }) => field}
      columns={[
        { heading: terms.field, cell: ({ field }) => field },
        { heading: words.was, cell: ({ before }) => before ?? words.none },
        { heading: words.becomes, cell: ({ after }) => after ?? words.none },
      ]}
    />
  );
}

function Redriven({ report, consumer }: { report: RedriveReport; consumer: string }): JSX.Element {
  const { aggregateId, accruals, operator, outcomes, differences } = report;
  return (
    <>
      <p>
        {words.redrives({ operator, consumer, id: <span class="id">{aggregateId}</span> })}
        {differences.length === 0 && `, ${words.asSent}`}
      </p>
      {differences.length > 0 && <Differences of={differences} />}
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
    label: terms.dismiss,
    explanation: words.dismissHint,
    fields: { reason: { label: words.whyDismissed } },
    effect: ({ result: { dismissalWarning } }) =>
      dismissalWarning && <Notice tone="warning">{dismissalWarning}</Notice>,
    done: words.dismissed,
  });
