import type { JSX } from 'preact';
import type { CompanyNames } from '../../contracts/company/views.js';
import type { NamedCompany } from '../../contracts/compensation/views.js';
import { OUR_ID } from '../../contracts/party/our-id.js';
import { useCompanyName } from '../api/use-company-name.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { words as documents } from '../words/documents.words.js';
import { shortId } from '../words/names.js';
import { Badge } from './badge.js';
import { words } from './parts.words.js';

export function companyIn({ names, freshness }: CompanyNames, id: string): NamedCompany {
  return { id, name: names[id] ?? null, freshness: freshness.status };
}

/** A name comes from the replica, so it is marked unless that is fresh. `bdi` keeps its direction to itself. */
export function Company({ of: { id, name, freshness } }: { of: NamedCompany }): JSX.Element {
  if (id === OUR_ID) return <>{documents.ourOrganisation}</>;
  if (name === null)
    return (
      <span class="id tight" title={id}>
        {shortId(id)}
      </span>
    );
  return (
    <>
      <bdi title={id}>{name}</bdi>
      {freshness !== 'Fresh' && ' '}
      {freshness !== 'Fresh' && <Badge tone="warning">{freshness === 'Stale' ? words.stale : words.mayBeStale}</Badge>}
    </>
  );
}

/** For answers that carry only the ID. It stands in for the name where that is unknown. */
export function CompanyById({ id }: { id: string }): JSX.Element {
  const company = useCompanyName(id);
  return company ? (
    <Company of={company} />
  ) : (
    <span class="id tight" aria-busy="true">
      {shortId(id)}
    </span>
  );
}

/** Leads to the party's page, for whoever may open it. */
export function PartyLink({ to, currency }: { to: NamedCompany | string; currency: string }): JSX.Element {
  const [id, name] = typeof to === 'string' ? [to, <CompanyById id={to} />] : [to.id, <Company of={to} />];
  if (!may(useSession(), 'GET /v1/debtors')) return name;
  return <a href={linkTo(`/debtors/${id}`, { currency })}>{name}</a>;
}
