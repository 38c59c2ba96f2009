import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { call } from '../../../console/api/call.js';
import { CompanyById } from '../../../console/parts/company.js';
import { Card } from '../../../console/parts/page.js';
import { Paged } from '../../../console/parts/paged.js';
import { shortId } from '../../../console/words/names.js';
import { terms } from '../../../console/words/terms.words.js';
import { makeActs, makeSetOffs } from './paper-actions.js';
import { PaperTable } from './paper-table.js';
import { words } from './papers.words.js';

// Papers on the pages of what they are about.

export function PartyPapers({ partyId }: { partyId: string }): JSX.Element {
  const make = makeActs({ id: partyId, subject: <CompanyById id={partyId} /> });
  return (
    <Card title={words.title} actions={<ActionButton action={make} />}>
      <Paged list={call('GET /v1/papers', { query: { partyId, limit: 10 } })} empty={words.noneYet}>
        {(papers) => <PaperTable papers={papers} />}
      </Paged>
    </Card>
  );
}

export function OrderPapers({ orderId }: { orderId: string }): JSX.Element {
  const make = makeSetOffs({ id: orderId, subject: terms.theOrder({ id: shortId(orderId) }) });
  return (
    <Card title={words.setOffs} subtitle={words.setOffsHint} actions={<ActionButton action={make} />}>
      <Paged list={call('GET /v1/papers', { query: { orderId, limit: 20 } })} empty={words.noneYet}>
        {(papers) => <PaperTable papers={papers} namesParties />}
      </Paged>
    </Card>
  );
}
