import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { CompanyById } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { Amount } from '../parts/values.js';

/** Who bears how much of a correction. */
export function ShareTable({ of: { shares, currency } }: { of: ProposalView }): JSX.Element | null {
  if (shares.length === 0 || currency === null) return null;

  return (
    <Table
      label="Shares"
      rows={shares}
      keyOf={({ lineId }) => lineId ?? ''}
      columns={[
        {
          heading: 'Recipient',
          cell: ({ recipientId }) => (recipientId ? <CompanyById id={recipientId} /> : 'Not distributed'),
        },
        { heading: 'Share', kind: 'number', cell: ({ amount }) => <Amount of={amount} currency={currency} /> },
        {
          heading: 'Once approved',
          kind: 'tight',
          cell: ({ wasPaid }) => (wasPaid ? 'Owed back' : 'Will not be paid'),
        },
      ]}
    />
  );
}
