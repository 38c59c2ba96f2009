import type { JSX } from 'preact';
import type { ListedSignOff } from '../../contracts/compensation/views.js';
import { ActionButton } from '../actions/action-button.js';
import { action } from '../actions/action.js';
import { NOTE } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { Amount, DealLink, Time } from '../parts/values.js';
import { useSession } from '../shell/session.js';

export function SignOffTable({
  signOffs,
  withDeals = false,
}: {
  signOffs: ListedSignOff[];
  withDeals?: boolean;
}): JSX.Element {
  return (
    <Table
      label="Sign-offs"
      rows={signOffs}
      keyOf={({ id }) => id}
      columns={[
        {
          heading: 'What was done',
          cell: ({ kind, branch, reference }) => (
            <>
              <strong>
                {kind} of the {branch}
              </strong>
              <small>{kind === 'Settlement' ? reference : 'Approved without two known people'}</small>
            </>
          ),
        },
        withDeals && { heading: 'Company', cell: ({ partyId }) => <CompanyById id={partyId} /> },
        withDeals && { heading: 'Deal', kind: 'tight', cell: ({ dealId }) => <DealLink id={dealId} /> },
        {
          heading: 'Amount',
          kind: 'number',
          cell: ({ amount, currency }) => <Amount of={amount} currency={currency} />,
        },
        {
          heading: 'Done by',
          cell: ({ actedBy, actorVerified, actedAt }) => (
            <>
              {actorVerified ? actedBy : `${actedBy} (self-declared)`}
              <small>
                <Time at={actedAt} />
              </small>
            </>
          ),
        },
        !withDeals && {
          heading: 'Status',
          cell: ({ status, decidedBy, decisionNote }) => (
            <>
              <Status of={status} />
              <small>{[decidedBy, decisionNote].filter(Boolean).join(' · ')}</small>
            </>
          ),
        },
        { heading: 'Actions', kind: 'buttons', cell: (row) => row.status === 'Awaited' && <Decisions signOff={row} /> },
      ]}
    />
  );
}

function Decisions({ signOff }: { signOff: ListedSignOff }): JSX.Element {
  const { id, kind, branch, partyId, dealId, actedBy } = signOff;
  const subject = `the ${kind.toLowerCase()} that ${actedBy} made`;
  const decision = {
    subject: <MoneySubject what={`${kind} of the ${branch}`} sum={signOff} companyId={partyId} dealId={dealId} />,
    params: { id },
    fields: { note: NOTE },
  } as const;
  const confirm = action('POST /v1/sign-offs/{id}/confirm', {
    ...decision,
    label: 'Sign off',
    explanation: `Confirms ${subject}.`,
    done: 'It is signed off.',
  });
  const reopen = action('POST /v1/sign-offs/{id}/reopen', {
    ...decision,
    label: 'Reopen the task',
    fields: { note: { label: 'Why it cannot stand' } },
    explanation: `Refuses to confirm ${subject}, and opens its task again.${kind === 'Correction' ? ' Its debts stand until they are written off.' : ''}`,
    done: 'The task is open.',
  });
  return (
    <div class="actions">
      {actedBy === useSession().user.id ? (
        <span class="muted">Someone else must sign off</span>
      ) : (
        <ActionButton primary action={confirm} />
      )}
      <ActionButton action={reopen} />
    </div>
  );
}
