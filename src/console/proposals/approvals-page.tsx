import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { call, type Query } from '../api/call.js';
import { actionsOnProposals } from '../bulk/bulk-actions.js';
import { useBulk } from '../bulk/use-selection.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { ProposalTable } from './proposal-table.js';
import { Unconfirmed } from './unconfirmed.js';

const KINDS: Record<ProposalView['kind'], string> = {
  Correction: 'Correction',
  Waiver: 'Waiver',
  WriteOff: 'Write-off',
  Reversal: 'Reversal',
  Reissue: 'Reissue',
  Settlement: 'Settlement',
  Dismissal: 'Dismissal of a dead letter',
  Plan: 'Instalment plan',
  Confirmation: 'Confirmation',
  Acceptance: 'Acceptance of a conflicting record',
  Denial: 'Denial of a reported payment',
  BankDetails: 'Bank details',
  Opening: 'Opening balances',
};

export function ApprovalsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, clear } = filtersOf('/approvals', query);
  const list = call('GET /v1/adjustments', { typedIn: query, query: { status: 'Undecided' } });
  const { selection, bar } = useBulk(list, (chosen) => actionsOnProposals(chosen, query));
  return (
    <Page title="Approvals" subtitle="Proposals, payments and refunds that wait for a second person.">
      <div class="filters flush">
        {company('Company')}
        {choice('Kind', 'kind', { '': 'Any', ...KINDS })}
        {clear}
      </div>
      <Card title="Waiting for a decision" subtitle="A proposal takes effect once someone else approves it">
        <Paged list={list} empty="No proposal is waiting for a decision.">
          {(proposals) => (
            <>
              {bar?.()}
              <ProposalTable proposals={proposals} selection={selection} />
            </>
          )}
        </Paged>
      </Card>
      {!query.kind && (
        <>
          <Unconfirmed direction="In" partyId={query.companyId} />
          <Unconfirmed direction="Out" partyId={query.companyId} />
        </>
      )}
    </Page>
  );
}
