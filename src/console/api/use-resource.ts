import { useEffect, useState } from 'preact/hooks';
import type { FreshnessView } from '../../contracts/lineage.js';
import { urlOf, type Call } from './call.js';
import { exchange, messageOf } from './client.js';

export interface Resource<Data> {
  /** The last answer. It outlives a failed refresh, and is then out of date. */
  data?: Data;
  /** Of a report. */
  freshness?: FreshnessView;
  loadedAt?: string;
  error?: string;
}

const REFRESH = 'refresh-resources';
export const REFRESH_EVERY_MS = 30_000;
/** A request that hangs would otherwise leave old data unmarked, and stop the refreshing. */
const PATIENCE_MS = 15_000;

export function refreshResources(): void {
  dispatchEvent(new Event(REFRESH));
}

/**
 * Makes the call, if there is one, and again after every write, on return to the tab, and periodically while the tab is
 * visible. Another URL, or another object as its body, reads anew.
 */
export function useResource<Data>(call: Call<Data> | undefined, everyMs = REFRESH_EVERY_MS): Resource<Data> {
  const [state, setState] = useState<Resource<Data> & { url?: string }>({});
  const url = call && urlOf(call);

  useEffect(() => {
    if (call === undefined) return undefined;
    let reading: AbortController | undefined;
    let timer: number | undefined;
    const stop = (): void => {
      reading?.abort();
      clearTimeout(timer);
    };
    const read = async (signal: AbortSignal): Promise<void> => {
      const inTime = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
      const outcome = await exchange(call, { signal: inTime }).then(
        (answer) => ({ ...answer, loadedAt: new Date().toISOString(), error: undefined }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (signal.aborted) return;
      setState((last) => ({ ...(last.url === url && last), ...outcome, url }));
      timer = window.setTimeout(refreshIfVisible, everyMs);
    };
    const refresh = (): void => {
      stop();
      reading = new AbortController();
      void read(reading.signal);
    };
    const refreshIfVisible = (): void => {
      if (!document.hidden) refresh();
    };

    refresh();
    addEventListener(REFRESH, refresh);
    addEventListener('visibilitychange', refreshIfVisible);
    return () => {
      stop();
      removeEventListener(REFRESH, refresh);
      removeEventListener('visibilitychange', refreshIfVisible);
    };
  }, [url, everyMs, call?.body]);

  return state.url === url ? state : {};
}
