import type { JSX } from 'preact';
import type { CompanyNames } from '../../contracts/company/views.js';
import type { NamedCompany } from '../../contracts/compensation/views.js';
import { shortId } from '../words/names.js';
import { Badge } from './badge.js';

export function companyIn({ names, freshness }: CompanyNames, id: string): NamedCompany {
  return { id, name: names[id] ?? null, freshness: freshness.status };
}

/** A name comes from the replica, so it is marked unless that is fresh. `bdi` keeps its direction to itself. */
export function Company({ of: { id, name, freshness } }: { of: NamedCompany }): JSX.Element {
  if (name === null)
    return (
      <span class="id" title={id}>
        {shortId(id)}
      </span>
    );
  return (
    <>
      <bdi title={id}>{name}</bdi>{' '}
      {freshness !== 'Fresh' && <Badge tone="warning">{freshness === 'Stale' ? 'Stale' : 'May be stale'}</Badge>}
    </>
  );
}
