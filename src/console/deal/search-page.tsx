import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SearchResult } from '../../contracts/cancellation/deal-story.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { CompanyById } from '../parts/company.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { goTo, linkTo } from '../shell/location.js';
import { lowered, named, shortId } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { FOUND, words } from './search.words.js';

export function SearchPage({ id }: { id: string | undefined }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <Page title={terms.deals}>
      <Card title={words.find} subtitle={words.findHint}>
        <form
          class="filters search"
          role="search"
          onSubmit={(event) => {
            event.preventDefault();
            goTo('/deals', { id: input.current?.value.trim() });
          }}
        >
          <input
            ref={input}
            type="search"
            aria-label={words.anyId}
            placeholder={words.paste}
            defaultValue={id}
            required
          />
          <button type="submit" class="primary">
            {words.search}
          </button>
        </form>
        {id && <Matches id={id} />}
      </Card>
    </Page>
  );
}

function Matches({ id }: { id: string }): JSX.Element {
  const resource = useResource(call('GET /v1/search', { query: { id } }));
  const found = resource.data && foundIn(resource.data);
  const [only, another] = new Set(found?.map(({ link }) => link));
  useEffect(() => {
    if (only && !another) location.replace(only);
  }, [only, another]);
  return (
    <Loaded resource={{ ...resource, data: found }}>
      {(rows) => (
        <Table
          label={words.matches}
          rows={rows}
          empty={words.empty}
          columns={[
            { heading: NAMES.Found, cell: ({ link, what }) => <a href={link}>{what}</a> },
            { heading: words.by, cell: ({ by }) => by },
          ]}
        />
      )}
    </Loaded>
  );
}

interface Found {
  what: ComponentChildren;
  by?: string;
  link: string;
}

function foundIn({ matches, documents }: SearchResult): Found[] {
  const others = documents.map(({ kind, id, partyId }): Found => {
    const what = `${FOUND[kind]} ${shortId(id)}`;
    if (kind === 'order') return { what, link: linkTo(`/orders/${id}`) };
    if (kind === 'bank-line') return { what, link: linkTo(`/bank/${id}`) };
    if (partyId === null) return { what, link: linkTo(`/receipts/${id}`) };
    const party = <CompanyById id={partyId} />;
    return {
      what:
        kind === 'party' ? (
          party
        ) : (
          <>
            {what} · {party}
          </>
        ),
      link: linkTo(`/debtors/${partyId}`),
    };
  });
  const deals = matches.map(({ kind, dealId }) => ({
    what: terms.theDeal({ id: shortId(dealId) }),
    by: kind === 'deal' ? words.itsId : words.its({ what: lowered(named(kind, FOUND)) }),
    link: linkTo(`/deals/${dealId}`),
  }));
  return [...others, ...deals];
}
