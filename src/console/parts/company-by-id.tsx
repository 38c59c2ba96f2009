import type { JSX } from 'preact';
import type { CompanyView } from '../../contracts/company/views.js';
import { useResource } from '../api/use-resource.js';
import { isPlatform, may, useSession } from '../shell/session.js';
import { Company } from './company.js';

/** For answers that carry only the ID. It stands in for the name where that is unknown, or may not be read. */
export function CompanyById({ id }: { id: string }): JSX.Element {
  const session = useSession();
  if (isPlatform(session) && may(session, 'companies:read')) return <LookedUp id={id} />;
  return <Company of={{ id, name: null, freshness: 'Unknown' }} />;
}

function LookedUp({ id }: { id: string }): JSX.Element {
  const { data, error } = useResource<CompanyView>(`/v1/companies/${encodeURIComponent(id)}`);
  const freshness = data && !error ? data.freshness.status : 'Unknown';
  return <Company of={{ id, name: data?.name ?? null, freshness }} />;
}
