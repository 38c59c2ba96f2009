import { useEffect, useState } from 'preact/hooks';
import type { NamedCompany } from '../../contracts/compensation/views.js';
import { may, useSession } from '../shell/session.js';
import { call } from './call.js';
import { send } from './client.js';
import { REFRESH_EVERY_MS } from './use-resource.js';

const IDS_PER_REQUEST = 100;

/** Shown until the fresh answer comes, so that a name does not flicker from page to page. */
const lastKnown = new Map<string, NamedCompany>();
let batch: { ids: string[]; answered: Promise<void> } | undefined;

/** All that a page asks for at one moment goes into one request. */
function lookUp(id: string): Promise<void> {
  if (!batch || batch.ids.length >= IDS_PER_REQUEST) {
    const ids: string[] = [];
    batch = { ids, answered: new Promise((resolve) => setTimeout(resolve)).then(() => ask(ids)) };
  }
  if (!batch.ids.includes(id)) batch.ids.push(id);
  return batch.answered;
}

async function ask(ids: string[]): Promise<void> {
  if (batch?.ids === ids) batch = undefined;
  const unconfirmed = ids.map((id): NamedCompany => ({
    id,
    name: lastKnown.get(id)?.name ?? null,
    freshness: 'Unknown',
  }));
  const { items } = await send(call('GET /v1/company-names', { query: { ids: ids.join() } })).catch(() => ({
    items: unconfirmed,
  }));
  for (const company of items) lastKnown.set(company.id, company);
}

/** Nothing until the first answer has come. A company's users get only their own name. */
export function useCompanyName(id: string): NamedCompany | undefined {
  const mayAsk = may(useSession(), 'GET /v1/company-names');
  const [, show] = useState<NamedCompany>();
  useEffect(() => {
    if (!mayAsk) return undefined;
    const refresh = (): void => void lookUp(id).then(() => show(lastKnown.get(id)));
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, [id, mayAsk]);
  return mayAsk ? lastKnown.get(id) : { id, name: null, freshness: 'Unknown' };
}
