import type { JSX } from 'preact';
import type { RestoreView } from '../../contracts/restore.js';
import { ActionButton } from '../actions/action-button.js';
import { actionWithBody, type Action, type Field, type Values } from '../actions/action.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Facts } from '../parts/facts.js';
import { Card, Notice } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { amountColumn, Time } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { grouped } from '../words/amounts.js';
import { named, plain } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './restore.words.js';
import { withCode } from './with-code.js';

type Restore = NonNullable<RestoreView['restore']>;

function useOpenRestore(): (Restore & Pick<RestoreView, 'nextStep'>) | undefined {
  const { data } = useResource(may(useSession(), 'GET /v1/restore') ? call('GET /v1/restore') : undefined);
  return data?.isOpen && data.restore ? { ...data.restore, nextStep: data.nextStep } : undefined;
}

/** On every page, since what any of them shows may be incomplete. */
export function RestoreNotice(): JSX.Element | null {
  if (!useOpenRestore()) return null;
  return (
    <Notice tone="warning">
      <span>{words.notice({ link: (text) => <a href={linkTo('/health')}>{text}</a> })}</span>
    </Notice>
  );
}

const FIELDS: Record<string, Field> = {
  reason: { label: words.entered, hint: words.enteredHint, kind: 'long-text' },
  acceptMissing: { label: words.acceptMissing, kind: 'flag' },
};

const decision = {
  subject: words.subject,
  fields: FIELDS,
  body: ({ reason = '', acceptMissing }: Values) => ({ reason, acceptMissing: acceptMissing !== undefined }),
};

const ACTIONS: Partial<Record<Restore['stage'], Action>> = {
  Suspected: actionWithBody('POST /v1/restore/finish', {
    ...decision,
    fields: { ...FIELDS, reason: { label: words.whyNothingLost, kind: 'long-text' } },
    label: words.nothingLost,
    explanation: words.nothingLostHint,
    done: words.payoutsGoOn,
  }),
  Prepared: actionWithBody('POST /v1/restore/resume', {
    ...decision,
    label: words.resume,
    explanation: words.resumeHint,
    done: words.resumed,
  }),
  Resumed: actionWithBody('POST /v1/restore/finish', {
    ...decision,
    label: words.finish,
    explanation: words.finishHint,
    done: words.finished,
  }),
};

export function RestoreCard(): JSX.Element | null {
  const restore = useOpenRestore();
  const mayList = may(useSession(), 'GET /v1/restore/missing-events');
  if (!restore) return null;
  const { stage, cause, since, nextStep, consumersWaiting, consumersBehind, missingEvents } = restore;
  const action = ACTIONS[stage];
  return (
    <Card
      title={words.title}
      subtitle={withCode(nextStep)}
      actions={action && <ActionButton action={action} primary />}
    >
      <Facts
        of={[
          [words.stage, plain(stage)],
          [words.noticedBecause, cause],
          [words.completeUpTo, <Time at={since} />],
          [words.waiting, consumersWaiting.join(', ') || terms.none],
          [words.behind, consumersBehind.join(', ') || terms.none],
          [words.missingEvents, stage === 'Suspected' || stage === 'Noticed' ? words.notRead : grouped(missingEvents)],
        ]}
      />
      {mayList && missingEvents > 0 && <MissingEvents />}
    </Card>
  );
}

function MissingEvents(): JSX.Element {
  return (
    <Paged list={call('GET /v1/restore/missing-events', { query: { limit: 20 } })} empty={words.noneMissing}>
      {(events) => (
        <Table
          label={words.missingEvents}
          rows={events}
          keyOf={({ messageId }) => messageId}
          columns={[
            { heading: words.published, cell: ({ publishedAt }) => <Time at={publishedAt} /> },
            { heading: terms.what, cell: ({ what }) => named(what) },
            {
              heading: words.about,
              cell: (event) => <span class="id">{event.lineId ?? event.accrualId ?? event.partyId}</span>,
            },
            amountColumn(terms.amount, 'amount'),
            { heading: terms.reference, cell: ({ reference }) => <bdi>{reference}</bdi> },
          ]}
        />
      )}
    </Paged>
  );
}
