import type { ComponentChildren, JSX } from 'preact';
import type { ConflictView } from '../../contracts/accrual/conflicts.js';
import { ActionButton } from '../actions/action-button.js';
import { action, type Action } from '../actions/action.js';
import { MoneySubject } from '../actions/subject.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { Time } from '../parts/values.js';
import { ProposalTable } from '../proposals/proposal-table.js';
import { linkTo } from '../shell/location.js';
import { money } from '../words/amounts.js';
import { describeField } from '../words/changes.js';
import { named, plain, plainActor, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './conflicts.words.js';

type Pair = ConflictView['fields'][number];

const PARTIES = ['tenantId', 'developerCompanyId', 'partnerId', 'recipientId'];

const fields = { note: { label: words.howKnown } };

function subjectOf({ branch, dealId }: ConflictView, version: ConflictView['stored']): JSX.Element {
  return (
    <MoneySubject
      what={`${plain(branch)}, ${named(version.status)}`}
      sum={version}
      companyId={version.earnerId}
      dealId={dealId}
    />
  );
}

const keep = (conflict: ConflictView): Action =>
  action('POST /v1/conflicts/{id}/keep', {
    params: { id: conflict.id },
    label: words.keep,
    subject: subjectOf(conflict, conflict.stored),
    explanation: conflict.reportsOtherPayment ? words.denyHint : words.keepHint,
    fields,
    done: conflict.reportsOtherPayment ? words.proposed : words.closed,
  });

const accept = (conflict: ConflictView): Action =>
  action('POST /v1/conflicts/{id}/accept', {
    params: { id: conflict.id },
    label: words.accept,
    subject: subjectOf(conflict, conflict.record),
    explanation: words.acceptHint,
    fields,
    done: words.proposed,
  });

export function ConflictPage({ id }: { id: string }): JSX.Element {
  const resource = useResource(call('GET /v1/conflicts/{id}', { params: { id } }));
  const conflict = resource.data;
  return (
    <Page
      title={words.conflict}
      actions={
        conflict?.status === 'Open' &&
        !conflict.proposal && (
          <>
            <ActionButton action={keep(conflict)} />
            <ActionButton action={accept(conflict)} />
          </>
        )
      }
    >
      <Loaded resource={resource}>
        {(data) => (
          <>
            {data.proposal && (
              <Card title={terms.waitingForDecision}>
                <ProposalTable proposals={[data.proposal]} />
              </Card>
            )}
            <Cause conflict={data} />
            <Versions conflict={data} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Cause({ conflict }: { conflict: ConflictView }): JSX.Element {
  const { status, branch, dealId, causes, from, source, openedBy, openedAt, closedBy, closingNote } = conflict;
  return (
    <Card title={words.accrual({ branch })} actions={<Status of={status} />}>
      {causes.map((cause) => (
        <Notice key={cause} tone={status === 'Open' ? 'warning' : 'neutral'}>
          {cause}
        </Notice>
      ))}
      <Facts
        of={[
          [terms.deal, <a href={linkTo(`/deals/${dealId}`)}>{dealId}</a>],
          [
            words.from,
            from === 'feed' ? words.fromFeed({ source }) : words.fromFile({ source, name: plainActor(openedBy) }),
          ],
          [words.came, <Time at={openedAt} />],
          [words.closedBy, closedBy && plainActor(closedBy)],
          [terms.note, closingNote],
        ]}
      />
    </Card>
  );
}

function valueOf({ field }: Pair, value: string | null): ComponentChildren {
  if (value === null) return <span class="muted">{terms.none}</span>;
  if (PARTIES.includes(field)) return <CompanyById id={value} />;
  if (field === 'paid') return value === 'true' ? terms.yes : terms.no;
  if (field === 'status') return named(value);
  const [amount = '', currency = ''] = value.split(' ');
  return field === 'amount' ? money(amount, currency) : value;
}

function Versions({ conflict: { fields, stored, record } }: { conflict: ConflictView }): JSX.Element {
  const cell =
    (side: 'stored' | 'record') =>
    (pair: Pair): ComponentChildren =>
      pair.stored === pair.record ? valueOf(pair, pair[side]) : <mark>{valueOf(pair, pair[side])}</mark>;
  return (
    <Card title={words.sideBySide} subtitle={words.differencesMarked}>
      <Table
        label={words.bothVersions}
        rows={fields}
        columns={[
          {
            heading: terms.field,
            cell: ({ lineId, field }) => (
              <>
                {describeField({ field })}
                {lineId && <small>{words.ofLine({ id: shortId(lineId) })}</small>}
              </>
            ),
          },
          { heading: words.storedVersion({ version: stored.version }), cell: cell('stored') },
          { heading: words.recordVersion({ version: record.version }), cell: cell('record') },
        ]}
      />
    </Card>
  );
}
