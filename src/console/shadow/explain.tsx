import type { JSX } from 'preact';
import type { ComparisonView, ShadowReport } from '../../contracts/shadow/report.js';
import { actionWithBody, type Action } from '../actions/action.js';
import type { BodyOf } from '../api/endpoints.js';
import { Amount, DealLink } from '../parts/values.js';
import { grouped } from '../words/amounts.js';
import { plain, shortId } from '../words/names.js';

type Choice = BodyOf<'POST /v1/shadow/explanations/withdraw'>;

/** Only a difference is offered these actions. */
const choiceOf = (cause: ComparisonView['cause'], id?: string): Choice => ({ id, cause: cause as Choice['cause'] });

function explain(label: string, subject: Action['subject'], choice: Choice): Action {
  return actionWithBody('POST /v1/shadow/explanations', {
    label,
    subject,
    explanation: 'An explained difference no longer stands against the cut-over. Neither system is changed.',
    fields: { note: { label: 'Explanation', kind: 'long-text', hint: 'Why they differ, and what was done about it' } },
    body: ({ note = '' }) => ({ ...choice, note }),
    done: 'The explanation is stored.',
  });
}

function subjectOf({ branch, dealId, accrualId, amount, currency, meaning }: ComparisonView): JSX.Element {
  return (
    <>
      {plain(branch)}{' '}
      {dealId ? (
        <>
          of deal <DealLink id={dealId} />
        </>
      ) : (
        shortId(accrualId)
      )}
      {amount && (
        <>
          , <Amount of={amount} currency={currency ?? ''} />
        </>
      )}
      . {meaning}.
    </>
  );
}

export const explainDifference = (row: ComparisonView): Action =>
  explain('Explain', subjectOf(row), choiceOf(row.cause, row.accrualId));

export const explainCause = ({ cause, meaning, unexplained }: ShadowReport['causes'][number]): Action =>
  explain('Explain all', `${meaning}: ${grouped(unexplained)} unexplained`, choiceOf(cause));

export const withdrawExplanation = (row: ComparisonView): Action =>
  actionWithBody('POST /v1/shadow/explanations/withdraw', {
    label: 'Withdraw',
    subject: subjectOf(row),
    explanation: 'The difference will stand against the cut-over again.',
    body: () => choiceOf(row.cause, row.accrualId),
    done: 'The explanation is withdrawn.',
  });
