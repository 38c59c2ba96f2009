import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { ProposalTable } from '../proposals/proposal-table.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { nameOf } from '../words/parties.js';
import { terms } from '../words/terms.words.js';
import { words } from './parties.words.js';
import { editParty, eraseParty, proposeBankDetails } from './party-actions.js';
import { RecordFacts } from './record-facts.js';

export function RecordPage({ id }: { id: string }): JSX.Element {
  const session = useSession();
  const resource = useResource(call('GET /v1/parties/{id}/record', { params: { id } }));
  const record = resource.data;
  const history = call('GET /v1/adjustments', { query: { kind: 'BankDetails', companyId: record?.id, limit: 200 } });
  const proposals = useResource(record && may(session, history.endpoint) ? history : undefined).data?.items;
  return (
    <Page
      title={record ? nameOf(record) : terms.party}
      subtitle={record && (record.isOurs ? words.ourOwn : <span class="id">{record.id}</span>)}
      actions={
        record && (
          <>
            {record.kind === 'Person' && !record.erasedAt && <ActionButton action={eraseParty(record)} />}
            {record.legalName && !record.proposedBankDetails && <ActionButton action={proposeBankDetails(record)} />}
            <ActionButton primary action={editParty(record)} />
          </>
        )
      }
    >
      <Loaded resource={resource}>
        {(data) => (
          <Card
            title={words.details}
            actions={
              !data.isOurs &&
              may(session, 'GET /v1/debtors') && <a href={linkTo(`/debtors/${data.id}`)}>{words.statement}</a>
            }
          >
            <RecordFacts of={data} />
          </Card>
        )}
      </Loaded>
      {proposals && proposals.length > 0 && (
        <Card title={words.changes} subtitle={terms.newestFirst}>
          <ProposalTable proposals={proposals.toReversed()} />
        </Card>
      )}
    </Page>
  );
}
