import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { call, type Query } from '../../../console/api/call.js';
import { useBulk } from '../../../console/bulk/use-selection.js';
import { Downloads } from '../../../console/parts/downloads.js';
import { filtersOf } from '../../../console/parts/filters.js';
import { Card, Page } from '../../../console/parts/page.js';
import { Paged } from '../../../console/parts/paged.js';
import { terms } from '../../../console/words/terms.words.js';
import { makeActs, makeSetOffs, sendPapers, withdrawPapers } from './paper-actions.js';
import { PaperTable } from './paper-table.js';
import { KINDS, STATUSES, words } from './papers.words.js';

const { Waiting, ...OTHER_STATUSES } = STATUSES;

/** What waits to be sent, unless another status is chosen. */
export function PapersPage({ query }: { query: Query }): JSX.Element {
  const { company, choice, clear } = filtersOf('/papers', query);
  const { status = 'Waiting', kind, companyId: partyId } = query;
  const typedIn = { status: status === 'All' ? undefined : status, kind, partyId };
  const list = call('GET /v1/papers', { typedIn, query: { limit: 100 } });
  const { selection, bar } = useBulk(list, ({ ids, clear }) => [sendPapers(ids, clear), withdrawPapers(ids, clear)]);
  const isQueue = status === 'Waiting';
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <>
          <ActionButton action={makeSetOffs()} />
          <ActionButton primary action={makeActs()} />
        </>
      }
    >
      <Card
        title={isQueue ? words.toSend : words.title}
        subtitle={terms.newestFirst}
        actions={<Downloads of={{ [words.zip]: call('GET /v1/exports/papers.zip', { typedIn }) }} />}
      >
        <div class="filters">
          {company(terms.party)}
          {choice(terms.kind, 'kind', { '': terms.any, ...KINDS })}
          {choice(terms.status, 'status', { '': Waiting, ...OTHER_STATUSES, All: terms.all })}
          {clear}
        </div>
        <Paged list={list} empty={isQueue ? words.nothingWaits : words.noneMatches}>
          {(papers) => (
            <>
              {bar?.({ [words.wholePage]: papers })}
              <PaperTable papers={papers} namesParties selection={selection} />
            </>
          )}
        </Paged>
      </Card>
    </Page>
  );
}
