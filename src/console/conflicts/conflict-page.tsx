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
import { plain, plainActor, shortId } from '../words/names.js';

type Pair = ConflictView['fields'][number];

const PARTIES = { tenantId: 'Agency', developerCompanyId: 'Developer', partnerId: 'Partner', recipientId: 'Recipient' };
const LABELS: Partial<Record<string, string>> = { ...PARTIES, payoutOrderItemId: 'Payout order' };
const PROPOSED = 'It is proposed, and waits for a second person.';

const fields = { note: { label: 'How you know which side is right' } };

function subjectOf({ branch, dealId }: ConflictView, version: ConflictView['stored']): JSX.Element {
  return (
    <MoneySubject
      what={`${plain(branch)}, ${plain(version.status)}`}
      sum={version}
      companyId={version.earnerId}
      dealId={dealId}
    />
  );
}

const keep = (conflict: ConflictView): Action =>
  action('POST /v1/conflicts/{id}/keep', {
    params: { id: conflict.id },
    label: 'Keep what is stored',
    subject: subjectOf(conflict, conflict.stored),
    explanation: conflict.reportsOtherPayment
      ? 'The record tells of a payment that is not stored. Denying that takes a second person, since it could be paid again.'
      : 'Closes the conflict and changes nothing. The accrual can then be paid as it is stored.',
    fields,
    done: conflict.reportsOtherPayment ? PROPOSED : 'The conflict is closed.',
  });

const accept = (conflict: ConflictView): Action =>
  action('POST /v1/conflicts/{id}/accept', {
    params: { id: conflict.id },
    label: 'Accept the record',
    subject: subjectOf(conflict, conflict.record),
    explanation: 'Once a second person approves, the record replaces the stored accrual.',
    fields,
    done: PROPOSED,
  });

export function ConflictPage({ id }: { id: string }): JSX.Element {
  const resource = useResource(call('GET /v1/conflicts/{id}', { params: { id } }));
  const conflict = resource.data;
  return (
    <Page
      title="Conflict"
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
              <Card title="Waiting for a decision">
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
    <Card title={`The ${branch}`} actions={<Status of={status} />}>
      {causes.map((cause) => (
        <Notice key={cause} tone={status === 'Open' ? 'warning' : 'neutral'}>
          {cause}
        </Notice>
      ))}
      <Facts
        of={[
          ['Deal', <a href={linkTo(`/deals/${dealId}`)}>{dealId}</a>],
          ['From', from === 'feed' ? `The feed, message ${source}` : `${source}, uploaded by ${plainActor(openedBy)}`],
          ['Came', <Time at={openedAt} />],
          ['Closed by', closedBy && plainActor(closedBy)],
          ['Note', closingNote],
        ]}
      />
    </Card>
  );
}

function valueOf({ field }: Pair, value: string | null): ComponentChildren {
  if (value === null) return <span class="muted">None</span>;
  if (field in PARTIES) return <CompanyById id={value} />;
  if (field === 'paid') return value === 'true' ? 'Yes' : 'No';
  if (field === 'status') return plain(value);
  const [amount = '', currency = ''] = value.split(' ');
  return field === 'amount' ? money(amount, currency) : value;
}

function Versions({ conflict: { fields, stored, record } }: { conflict: ConflictView }): JSX.Element {
  const cell =
    (side: 'stored' | 'record') =>
    (pair: Pair): ComponentChildren =>
      pair.stored === pair.record ? valueOf(pair, pair[side]) : <mark>{valueOf(pair, pair[side])}</mark>;
  return (
    <Card title="Side by side" subtitle="What differs is marked">
      <Table
        label="Both versions"
        rows={fields}
        columns={[
          {
            heading: 'Field',
            cell: ({ lineId, field }) => (
              <>
                {LABELS[field] ?? plain(field)}
                {lineId && <small>of line {shortId(lineId)}</small>}
              </>
            ),
          },
          { heading: `Stored, version ${stored.version}`, cell: cell('stored') },
          { heading: `The record, version ${record.version}`, cell: cell('record') },
        ]}
      />
    </Card>
  );
}
