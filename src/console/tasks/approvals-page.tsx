import type { JSX } from 'preact';
import { call, urlOf, type Query } from '../api/call.js';
import { actionsOnProposals } from '../bulk/bulk-actions.js';
import { BulkBar } from '../bulk/bulk-bar.js';
import { useSelection } from '../bulk/use-selection.js';
import { AdjustmentTable } from '../deal/adjustment-table.js';
import { SignOffTable } from '../deal/sign-off-table.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { may, useSession } from '../shell/session.js';
import { ReissueTable } from './reissue-table.js';

const KINDS = { '': 'Any', Correction: 'Correction', Waiver: 'Waiver', WriteOff: 'Write-off', Reversal: 'Reversal' };

export function ApprovalsPage({ query }: { query: Query }): JSX.Element {
  const session = useSession();
  const { company, choice, clear } = filtersOf('/approvals', query);
  const planned = call('GET /v1/adjustments', { typedIn: query, query: { status: 'Planned' } });
  const selection = useSelection(urlOf(planned));
  const actions = actionsOnProposals(selection, query).filter(({ endpoint }) => may(session, endpoint));
  return (
    <Page
      title="Approvals"
      subtitle="Corrections, waivers, write-offs and reversals take effect once someone else approves them."
    >
      <Card title="Waiting for a second person">
        <div class="filters">
          {company('Company')}
          {choice('Kind', 'kind', KINDS)}
          {clear}
        </div>
        <Paged list={planned} empty="No proposal is waiting for a decision.">
          {(proposals) => (
            <>
              {actions.length > 0 && <BulkBar selection={selection} actions={actions} />}
              <AdjustmentTable
                label="Waiting for a second person"
                adjustments={proposals}
                selection={actions.length > 0 ? selection : undefined}
                withDeals
              />
            </>
          )}
        </Paged>
      </Card>
      <Card title="With the approval service">
        <Paged
          list={call('GET /v1/adjustments', { typedIn: query, query: { status: 'InApproval' } })}
          empty="No correction is with the approval service."
        >
          {(proposals) => <AdjustmentTable label="With the approval service" adjustments={proposals} withDeals />}
        </Paged>
      </Card>
      <Card title="Done by one person" subtitle="These have taken effect. Sign each off, or reopen its task">
        <Paged list={call('GET /v1/sign-offs', { query: { status: 'Awaited' } })} empty="Nothing waits for a sign-off.">
          {(signOffs) => <SignOffTable signOffs={signOffs} withDeals />}
        </Paged>
      </Card>
      <Card title="Reissues" subtitle="Each copies the accruals of a deal that was cancelled by mistake to a new deal">
        <Paged
          list={call('GET /v1/reissues', { query: { status: 'Planned' } })}
          empty="No reissue is waiting for a decision."
        >
          {(reissues) => <ReissueTable reissues={reissues} />}
        </Paged>
      </Card>
    </Page>
  );
}
