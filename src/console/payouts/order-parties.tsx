import type { JSX } from 'preact';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Account } from '../parties/record-facts.js';
import { CompanyById } from '../parts/company.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { terms } from '../words/terms.words.js';
import { words } from './payouts.words.js';

export function OrderParties({ id }: { id: string }): JSX.Element | null {
  const asked = call('GET /v1/payout-orders/{id}/parties', { params: { id } });
  const parties = useResource(may(useSession(), asked.endpoint) ? asked : undefined).data;
  if (!parties || parties.recipients.length === 0) return null;
  return (
    <Card title={terms.bankDetails} subtitle={parties.isKept ? words.detailsThen : words.detailsNow}>
      <Table
        label={terms.bankDetails}
        rows={parties.recipients}
        columns={[
          {
            heading: terms.payee,
            cell: (party) => (
              <a href={linkTo(`/parties/${party.id}`)}>
                {party.legalName ? <bdi>{party.legalName}</bdi> : <CompanyById id={party.id} />}
              </a>
            ),
          },
          { heading: terms.inn, kind: 'tight', cell: ({ inn }) => inn },
          {
            heading: terms.account,
            cell: ({ bankDetails }) => (bankDetails ? <Account of={bankDetails} /> : terms.none),
          },
        ]}
      />
    </Card>
  );
}
