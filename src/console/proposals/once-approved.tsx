import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { Explained } from '../parts/explained.js';
import { Instalments } from '../ledger/instalments.js';
import { ShareTable } from './share-table.js';

/** What approving a proposal does. */
export function OnceApproved({ of: proposal }: { of: ProposalView }): JSX.Element {
  const { summary, instalments, currency } = proposal;
  return (
    <>
      <p>
        Once approved: <Explained message={summary} />
      </p>
      <ShareTable of={proposal} />
      {currency && instalments.length > 0 && <Instalments of={{ instalments, currency }} />}
    </>
  );
}
