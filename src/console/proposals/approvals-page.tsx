import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { call, type Query } from '../api/call.js';
import { actionsOnProposals } from '../bulk/bulk-actions.js';
import { useBulk } from '../bulk/use-selection.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { ProposalTable } from './proposal-table.js';
import { words } from './proposals.words.js';
import { Unconfirmed } from './unconfirmed.js';

const KINDS: Record<ProposalView['kind'], string> = {
  Correction: NAMES.Correction,
  Waiver: NAMES.Waiver,
  WriteOff: NAMES.WriteOff,
  Reversal: NAMES.Reversal,
  Reissue: NAMES.Reissue,
  Settlement: NAMES.Settlement,
  Dismissal: words.dismissal,
  Plan: words.plan,
  Confirmation: NAMES.Confirmation,
  Acceptance: words.acceptance,
  Denial: words.denial,
  BankDetails: terms.bankDetails,
  Opening: NAMES.Opening,
};

export function ApprovalsPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, clear } = filtersOf('/approvals', query);
  const list = call('GET /v1/adjustments', { typedIn: query, query: { status: 'Undecided' } });
  const { selection, bar } = useBulk(list, (chosen) => actionsOnProposals(chosen, query));
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <div class="filters flush">
        {company(terms.company)}
        {choice(terms.kind, 'kind', { '': terms.any, ...KINDS })}
        {clear}
      </div>
      <Card title={terms.waitingForDecision} subtitle={words.waitingHint}>
        <Paged list={list} empty={words.empty}>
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
