import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { CompanyById } from '../parts/company.js';
import { Explained } from '../parts/explained.js';
import { Instalments } from '../ledger/instalments.js';
import { Table } from '../parts/table.js';
import { amountColumnIn } from '../parts/values.js';
import { terms } from '../words/terms.words.js';
import { words } from './proposals.words.js';

/** What approving a proposal does. */
export function OnceApproved({ of: proposal }: { of: ProposalView }): JSX.Element {
  const { summary, instalments, currency } = proposal;
  return (
    <>
      <p>{words.summary({ summary: <Explained message={summary} /> })}</p>
      <ShareTable of={proposal} />
      {currency && instalments.length > 0 && <Instalments of={{ instalments, currency }} />}
    </>
  );
}

/** Who bears how much of a correction. */
export function ShareTable({ of: { shares, currency } }: { of: ProposalView }): JSX.Element | null {
  if (shares.length === 0 || currency === null) return null;

  return (
    <Table
      label={words.shares}
      rows={shares}
      keyOf={({ lineId }) => lineId ?? ''}
      columns={[
        {
          heading: terms.recipient,
          cell: ({ recipientId }) => (recipientId ? <CompanyById id={recipientId} /> : words.notDistributed),
        },
        amountColumnIn(currency, terms.share, 'amount'),
        {
          heading: words.onceApproved,
          kind: 'tight',
          cell: ({ wasPaid }) => (wasPaid ? words.owedBack : words.notPaid),
        },
      ]}
    />
  );
}
