import { useEffect, useState } from 'preact/hooks';
import type { Page } from '../../contracts/http.js';
import { urlOf, type Call } from './call.js';
import { messageOf, send } from './client.js';
import type { Resource } from './use-resource.js';

const PAGE_SIZE = 200;

/** Every page of a list, for a form to choose from. It is not refreshed, so that a choice stays where it is. */
export function useWholeList<Item>(list: Call<Page<Item>> | undefined): Resource<Item[]> {
  const [state, setState] = useState<Resource<Item[]> & { url?: string }>({});
  const url = list && urlOf(list);
  useEffect(() => {
    if (!list) return undefined;
    const reading = new AbortController();
    const { signal } = reading;
    const readFrom = async (cursor?: string): Promise<Item[]> => {
      const query = { ...list.query, limit: PAGE_SIZE, cursor };
      const { items, nextCursor } = await send({ ...list, query }, { signal });
      return nextCursor ? [...items, ...(await readFrom(nextCursor))] : items;
    };
    readFrom().then(
      (data) => setState({ data, url }),
      (error: unknown) => signal.aborted || setState({ error: messageOf(error), url }),
    );
    return () => reading.abort();
  }, [url]);
  return state.url === url ? state : {};
}
