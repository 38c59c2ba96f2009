import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { call, urlOf, type Query } from '../api/call.js';
import { actionsOnProposals } from '../bulk/bulk-actions.js';
import { BulkBar } from '../bulk/bulk-bar.js';
import { useSelection } from '../bulk/use-selection.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { may, useSession } from '../shell/session.js';
import { ProposalTable } from './proposal-table.js';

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
};

export function ApprovalsPage({ query }: { query: Query }): JSX.Element {
  const session = useSession();
  const { company, choice, clear } = filtersOf('/approvals', query);
  const list = call('GET /v1/adjustments', { typedIn: query, query: { status: 'Undecided' } });
  const selection = useSelection(urlOf(list));
  const actions = actionsOnProposals(selection, query).filter(({ endpoint }) => may(session, endpoint));
  return (
    <Page title="Approvals" subtitle="A proposal takes effect once someone else approves it.">
      <Card title="Waiting for a decision">
        <div class="filters">
          {company('Company')}
          {choice('Kind', 'kind', { '': 'Any', ...KINDS })}
          {clear}
        </div>
        <Paged list={list} empty="No proposal is waiting for a decision.">
          {(proposals) => (
            <>
              {actions.length > 0 && <BulkBar selection={selection} actions={actions} />}
              <ProposalTable proposals={proposals} selection={actions.length > 0 ? selection : undefined} />
            </>
          )}
        </Paged>
      </Card>
    </Page>
  );
}
