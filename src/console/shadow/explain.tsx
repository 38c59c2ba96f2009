import type { JSX } from 'preact';
import type { ComparisonView, ShadowReport } from '../../contracts/shadow/report.js';
import { actionWithBody, type Action } from '../actions/action.js';
import type { BodyOf } from '../api/endpoints.js';
import { Amount, DealLink } from '../parts/values.js';
import { plain, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './shadow.words.js';

type Choice = BodyOf<'POST /v1/shadow/explanations/withdraw'>;

/** Only a difference is offered these actions. */
const choiceOf = (cause: ComparisonView['cause'], id?: string): Choice => ({ id, cause: cause as Choice['cause'] });

function explain(label: string, subject: Action['subject'], choice: Choice): Action {
  return actionWithBody('POST /v1/shadow/explanations', {
    label,
    subject,
    explanation: words.explainHint,
    fields: { note: { label: words.explanation, kind: 'long-text', hint: words.explanationHint } },
    body: ({ note = '' }) => ({ ...choice, note }),
    done: words.explained,
  });
}

function subjectOf({ branch, dealId, accrualId, amount, currency, meaning }: ComparisonView): JSX.Element {
  return (
    <>
      {dealId
        ? terms.ofDeal({ what: plain(branch), id: <DealLink id={dealId} /> })
        : `${plain(branch)} ${shortId(accrualId)}`}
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
  explain(words.explain, subjectOf(row), choiceOf(row.cause, row.accrualId));

export const explainCause = ({ cause, meaning, unexplained }: ShadowReport['causes'][number]): Action =>
  explain(words.explainAll, words.unexplainedOf({ cause: meaning, count: unexplained }), choiceOf(cause));

export const withdrawExplanation = (row: ComparisonView): Action =>
  actionWithBody('POST /v1/shadow/explanations/withdraw', {
    label: terms.withdraw,
    subject: subjectOf(row),
    explanation: words.withdrawHint,
    body: () => choiceOf(row.cause, row.accrualId),
    done: words.withdrawn,
  });
