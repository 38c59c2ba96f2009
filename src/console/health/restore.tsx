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
import { plain } from '../words/names.js';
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
      <span>
        The database may have lost writes, so what looks unpaid may have been paid. Send no payout or refund until{' '}
        <a href={linkTo('/health')}>the restore</a> is finished.
      </span>
    </Notice>
  );
}

const FIELDS: Record<string, Field> = {
  reason: { label: 'What was entered again', hint: 'Say what you checked it against', kind: 'long-text' },
  acceptMissing: { label: 'Go on although some events are still missing', kind: 'flag' },
};

const decision = {
  subject: 'The restore of the database',
  fields: FIELDS,
  body: ({ reason = '', acceptMissing }: Values) => ({ reason, acceptMissing: acceptMissing !== undefined }),
};

const ACTIONS: Partial<Record<Restore['stage'], Action>> = {
  Suspected: actionWithBody('POST /v1/restore/finish', {
    ...decision,
    fields: { ...FIELDS, reason: { label: 'Why nothing can be missing', kind: 'long-text' } },
    label: 'Say that nothing is lost',
    explanation: 'Says that the database has every commit, and lets payouts and refunds go on.',
    done: 'Payouts and refunds go on.',
  }),
  Prepared: actionWithBody('POST /v1/restore/resume', {
    ...decision,
    label: 'Resume cancellations',
    explanation:
      "Says that every accrual, receipt and payout order of the lost time is entered again, as the bank's records have them.",
    done: 'Cancellations and approvals are read again.',
  }),
  Resumed: actionWithBody('POST /v1/restore/finish', {
    ...decision,
    label: 'Finish the restore',
    explanation: 'Says that all that was lost is entered again, and lets payouts and refunds go on.',
    done: 'The restore is finished.',
  }),
};

export function RestoreCard(): JSX.Element | null {
  const restore = useOpenRestore();
  const mayList = may(useSession(), 'GET /v1/restore/missing-events');
  if (!restore) return null;
  const { stage, cause, since, nextStep, consumersWaiting, consumersBehind, missingEvents } = restore;
  const action = ACTIONS[stage];
  return (
    <Card title="Restore" subtitle={withCode(nextStep)} actions={action && <ActionButton action={action} primary />}>
      <Facts
        of={[
          ['Stage', stage],
          ['Noticed because', cause],
          ['Complete up to', <Time at={since} />],
          ['Consumers that wait', consumersWaiting.join(', ') || 'None'],
          ['Consumers that are behind', consumersBehind.join(', ') || 'None'],
          ['Missing events', stage === 'Suspected' || stage === 'Noticed' ? 'Not read yet' : grouped(missingEvents)],
        ]}
      />
      {mayList && missingEvents > 0 && <MissingEvents />}
    </Card>
  );
}

function MissingEvents(): JSX.Element {
  return (
    <Paged list={call('GET /v1/restore/missing-events', { query: { limit: 20 } })} empty="No event is missing.">
      {(events) => (
        <Table
          label="Missing events"
          rows={events}
          keyOf={({ messageId }) => messageId}
          columns={[
            { heading: 'Published', cell: ({ publishedAt }) => <Time at={publishedAt} /> },
            { heading: 'What', cell: ({ what }) => plain(what) },
            {
              heading: 'Line, accrual or party',
              cell: (event) => <span class="id">{event.lineId ?? event.accrualId ?? event.partyId}</span>,
            },
            amountColumn('Amount', 'amount'),
            { heading: 'Reference', cell: ({ reference }) => <bdi>{reference}</bdi> },
          ]}
        />
      )}
    </Paged>
  );
}
