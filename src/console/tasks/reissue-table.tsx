import type { JSX } from 'preact';
import type { ReissueView } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { action } from '../actions/action.js';
import { NOTE, WHY_REJECTED } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { Table } from '../parts/table.js';
import { DealLink } from '../parts/values.js';
import { useSession } from '../shell/session.js';
import { plain, shortId } from '../words/names.js';

export function ReissueTable({ reissues }: { reissues: ReissueView[] }): JSX.Element {
  return (
    <Table
      label="Reissues"
      rows={reissues}
      keyOf={({ id }) => id}
      columns={[
        { heading: 'Accruals', cell: (reissue) => <Accruals of={reissue} /> },
        { heading: 'From deal', kind: 'tight', cell: ({ dealId }) => <DealLink id={dealId} /> },
        { heading: 'To deal', kind: 'tight', cell: ({ newDealId }) => <DealLink id={newDealId} /> },
        {
          heading: 'Proposed by',
          cell: ({ proposedBy, note }) => (
            <>
              {proposedBy}
              <small>{note}</small>
            </>
          ),
        },
        { heading: 'Actions', kind: 'buttons', cell: (reissue) => <Decisions of={reissue} /> },
      ]}
    />
  );
}

function Accruals({ of: { accruals, dealId } }: { of: ReissueView }): JSX.Element {
  return (
    <>
      {accruals.map((accrual) => (
        <span key={accrual.id} class="line">
          <MoneySubject what={plain(accrual.branch)} sum={accrual} companyId={accrual.earnerId} dealId={dealId} />
        </span>
      ))}
    </>
  );
}

function Decisions({ of: reissue }: { of: ReissueView }): JSX.Element {
  const { id, newDealId, proposedBy } = reissue;
  const decision = {
    subject: <Accruals of={reissue} />,
    params: { id },
    fields: { note: NOTE },
  } as const;
  const approve = action('POST /v1/reissues/{id}/approve', {
    ...decision,
    label: 'Approve',
    explanation: `Copies them to deal ${shortId(newDealId)}, where they can be paid.`,
    done: 'The accruals are reissued.',
  });
  const reject = action('POST /v1/reissues/{id}/reject', {
    ...decision,
    label: 'Reject',
    explanation: 'They stay cancelled.',
    fields: { note: WHY_REJECTED },
    done: 'The reissue is rejected.',
  });
  const withdraw = action('POST /v1/reissues/{id}/withdraw', {
    ...decision,
    label: 'Withdraw',
    explanation: 'Withdraws it before it is decided.',
    done: 'The reissue is withdrawn.',
  });
  const isOwn = proposedBy === useSession().user.id;
  return (
    <div class="actions">
      {isOwn ? <span class="muted">Someone else must approve</span> : <ActionButton primary action={approve} />}
      <ActionButton action={isOwn ? withdraw : reject} />
    </div>
  );
}
