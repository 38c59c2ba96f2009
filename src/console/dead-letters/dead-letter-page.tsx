import type { JSX } from 'preact';
import type { DeadLetterDetails } from '../../contracts/recovery.js';
import { ActionButton } from '../actions/action-button.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Status } from '../parts/badge.js';
import { Company, companyIn } from '../parts/company.js';
import { Facts, type Fact } from '../parts/facts.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Empty, Notice, Page } from '../parts/page.js';
import { Timeline } from '../parts/timeline.js';
import { Time } from '../parts/values.js';
import { ProposalTable } from '../proposals/proposal-table.js';
import { nameOfAction } from '../words/changes.js';
import { named, plainActor, plainOutcome } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { FACTS, words } from './dead-letters.words.js';
import { Differences, dismiss, redrive } from './letter-actions.js';
import { Subject } from './subject.js';

export function DeadLetterPage({ id }: { id: string }): JSX.Element {
  const resource = useResource(call('GET /v1/dead-letters/{id}', { params: { id } }));
  const letter = resource.data;
  return (
    <Page
      title={terms.theDeadLetter({ id })}
      actions={
        <>
          {letter?.status === 'Open' && !letter.proposal && <ActionButton action={dismiss(letter)} />}
          {(letter?.status === 'Open' || letter?.status === 'Dismissed') && (
            <ActionButton primary action={redrive(letter)} />
          )}
        </>
      }
    >
      <Loaded resource={resource}>
        {(data) => (
          <>
            {data.status === 'Dismissed' && data.dismissalWarning && (
              <Notice tone="warning">{data.dismissalWarning}</Notice>
            )}
            <Corrected letter={data} />
            {data.closedAt && <Outcome letter={data} closedAt={data.closedAt} />}
            {data.proposal && (
              <Card title={terms.waitingForDecision}>
                <ProposalTable proposals={[data.proposal]} />
              </Card>
            )}
            <div class="columns">
              <Cause letter={data} />
              <Message letter={data} />
            </div>
            {data.history.length > 0 && (
              <Card title={words.history} subtitle={terms.oldestFirst}>
                <Timeline
                  entries={data.history.map((act) => ({
                    at: act.at,
                    title: nameOfAction(act.action),
                    by: plainActor(act.actor),
                    detail: <Act letter={data} act={act} />,
                  }))}
                />
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** Whoever reads an outcome must not take it for that of the message as it was sent. */
function Corrected({ letter }: { letter: DeadLetterDetails }): JSX.Element | null {
  const index = letter.history.findLastIndex(({ action }) => action === 'dead-letter-redriven');
  const [request, redrive] = [letter.history[index - 1], letter.history[index]];
  if (!redrive || !request?.differences.length) return null;
  const { aggregateId } = redrive;
  return (
    <Card title={words.wentThroughCorrected}>
      {letter.aggregateId !== null && aggregateId !== letter.aggregateId && (
        <Notice tone="warning">
          <span>
            {words.forAnother({ meant: <Subject of={{ ...letter, aggregateId }} />, sent: <Subject of={letter} /> })}
          </span>
        </Notice>
      )}
      <Differences of={request.differences} />
    </Card>
  );
}

function Act({ letter, act }: { letter: DeadLetterDetails; act: DeadLetterDetails['history'][number] }): JSX.Element {
  const { action, reason, aggregateId, differences } = act;
  const fields = differences.map(({ field }) => field).join(', ');
  return (
    <>
      {aggregateId !== letter.aggregateId && (
        <div>
          <Subject of={{ ...letter, aggregateId }} />
        </div>
      )}
      {fields && words.correctedFields({ fields })}
      {action === 'dead-letter-dismissed' ? reason : reason?.split(', ').map(plainOutcome).join(' · ')}
    </>
  );
}

function Outcome({ letter, closedAt }: { letter: DeadLetterDetails; closedAt: string }): JSX.Element {
  const { status, closedBy, closingNote } = letter;
  return (
    <Card title={terms.outcome}>
      <Facts
        of={[
          status !== 'Redriven'
            ? [terms.reason, closingNote]
            : [terms.result, closingNote?.split(', ').map(plainOutcome).join(' · ')],
          [words.closedBy({ status }), closedBy],
          [terms.when, <Time at={closedAt} />],
        ]}
      />
    </Card>
  );
}

function Cause({ letter }: { letter: DeadLetterDetails }): JSX.Element {
  const { status, code, reason, at, facts, companies, topic, partition, offset, messageId } = letter;
  const known = Object.entries(facts).map(([name, value]): Fact => [
    named(name, FACTS),
    value && (
      <>
        {value in companies.names && <Company of={companyIn(companies, value)} />}
        <div class="id">{value}</div>
      </>
    ),
  ]);
  return (
    <Card title={terms.cause} actions={<Status of={status} />}>
      <Notice tone={status === 'Open' ? 'warning' : 'neutral'}>
        <span>
          <strong>{named(code)}:</strong> {reason}
        </span>
      </Notice>
      <Facts
        of={[
          [words.about, <Subject of={letter} />],
          ...known,
          [NAMES.rejected, <Time at={at} />],
          [words.code, <span class="id">{code}</span>],
          [words.messageId, messageId && <span class="id">{messageId}</span>],
          [words.source, words.position({ topic, partition, offset })],
        ]}
      />
    </Card>
  );
}

function Message({ letter: { fields, recordKept } }: { letter: DeadLetterDetails }): JSX.Element {
  const absence = recordKept ? words.notJson : words.gone;
  return (
    <Card title={words.message} subtitle={words.masked}>
      {fields ? <pre>{JSON.stringify(fields, null, 2)}</pre> : <Empty>{absence}</Empty>}
    </Card>
  );
}
