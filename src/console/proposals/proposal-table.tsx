import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import type { Selection } from '../bulk/use-selection.js';
import { Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { Explained } from '../parts/explained.js';
import { Table } from '../parts/table.js';
import { Amount, DealLink, Time } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { moneys } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { sumsOf, titleOf, type Sum } from '../words/proposals.js';
import { terms } from '../words/terms.words.js';
import { Decisions } from './decisions.js';
import { words } from './proposals.words.js';

export function ProposalTable({
  proposals,
  selection,
}: {
  proposals: ProposalView[];
  selection?: Selection;
}): JSX.Element {
  return (
    <Table
      label={terms.proposals}
      rows={proposals}
      columns={[
        selection?.column(proposals, (row) => `${titleOf(row)} ${moneys(sumsOf(row))}`) ?? false,
        { heading: words.proposal, cell: (row) => <Description of={row} /> },
        {
          heading: words.companyAndDeal,
          cell: (row) => (
            <>
              {eachSum(row, ({ partyId }) => (
                <CompanyById id={partyId} />
              ))}
              {row.kind === 'Opening' && <a href={linkTo('/openings', { proposalId: row.id })}>{words.itsRows}</a>}
              {row.kind === 'BankDetails' && row.partyId && <CompanyById id={row.partyId} />}
              {row.dealId && <DealLink id={row.dealId} />}
            </>
          ),
        },
        {
          heading: terms.amount,
          kind: 'number',
          cell: (row) => eachSum(row, ({ amount, currency }) => <Amount of={amount} currency={currency} />),
        },
        {
          heading: words.proposedBy,
          cell: ({ proposedBy, submittedBy, submittedAt }) => (
            <>
              {proposedBy ?? terms.selfDeclared({ name: submittedBy })}
              <small>
                <Time at={submittedAt} />
              </small>
            </>
          ),
        },
      ]}
      actions={(row) => <Decisions of={row} />}
    />
  );
}

function eachSum(proposal: ProposalView, show: (sum: Sum) => JSX.Element): JSX.Element[] {
  return sumsOf(proposal).map((sum, index) => <div key={index}>{show(sum)}</div>);
}

function Description({ of: proposal }: { of: ProposalView }): JSX.Element {
  const { summary, deadLetterId, reason, reference, note, approvalId } = proposal;
  const { status, reversedBy, waitsFor, decidedBy, decisionNote } = proposal;
  const title = titleOf(proposal);
  return (
    <>
      <strong>{deadLetterId === null ? title : <a href={linkTo(`/dead-letters/${deadLetterId}`)}>{title}</a>}</strong>
      <div>
        <Explained message={summary} />
      </div>
      <small>{[reason && plain(reason), reference, note, approvalId].filter(Boolean).join(' · ')}</small>
      <small>
        <Status of={reversedBy ? 'Reversed' : status === 'Cancelled' ? 'Withdrawn' : status} />{' '}
        {waitsFor ?? [decidedBy, decisionNote].filter(Boolean).join(' · ')}
      </small>
    </>
  );
}
