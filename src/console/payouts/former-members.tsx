import type { JSX } from 'preact';
import type { FormerMemberView } from '../../contracts/accrual/views.js';
import { Badge } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumn, DEAL_COLUMN, Time } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { plainActor } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './payables.words.js';

const HOW = { Returned: words.howReturned, Released: words.howReleased, Cancelled: words.howCancelled };

interface Props {
  of: FormerMemberView[];
  /** To a document of this kind. */
  link: (props: { id: string }) => JSX.Element;
}

/** What has left an order or a receipt. */
export function FormerMembers({ of: members, link: Link }: Props): JSX.Element | null {
  const mayOrder = may(useSession(), 'POST /v1/payout-orders/{id}/items');
  if (members.length === 0) return null;
  const returned = members.some(({ how, nowIn }) => how === 'Returned' && nowIn === null);
  return (
    <Card
      title={words.former}
      actions={
        mayOrder &&
        returned && (
          <a class="button" href={linkTo('/payables', { stage: 'Returned' })}>
            {words.putBack}
          </a>
        )
      }
    >
      <Table
        label={words.former}
        rows={members}
        columns={[
          { heading: terms.party, cell: ({ partyId }) => partyId && <CompanyById id={partyId} /> },
          DEAL_COLUMN,
          amountColumn(terms.amount, 'amount'),
          {
            heading: terms.outcome,
            cell: ({ how, at, by, nowIn }) => (
              <>
                <Badge tone={how === 'Returned' ? 'bad' : 'neutral'}>{HOW[how]}</Badge>
                <small>{words.whenAndWho({ time: <Time at={at} />, name: plainActor(by) })}</small>
                {nowIn && <small>{words.nowIn({ document: <Link id={nowIn} /> })}</small>}
              </>
            ),
          },
          { heading: terms.reason, cell: ({ reason }) => <bdi>{reason}</bdi> },
        ]}
      />
    </Card>
  );
}
