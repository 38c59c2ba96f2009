import type { ComponentChildren, JSX } from 'preact';
import type { Call } from '../api/call.js';
import { refreshResources, useResource, type Resource } from '../api/use-resource.js';
import { dateAndTime } from '../words/times.js';
import { Explained } from './explained.js';
import { Notice } from './page.js';
import { words } from './parts.words.js';

interface Props<Data> {
  resource: Resource<Data>;
  children: (data: Data) => ComponentChildren;
}

/** Shows that a resource is loading, why it failed, or its data, which is marked if it is old or could not be refreshed. */
export function Loaded<Data>({ resource: { data, freshness, loadedAt, error }, children }: Props<Data>): JSX.Element {
  return (
    <>
      {error && (
        <Notice tone="bad">
          <span>
            <Explained message={error} /> {loadedAt && words.shownFrom({ time: dateAndTime(loadedAt) })}
          </span>
          <button type="button" onClick={refreshResources}>
            {words.tryAgain}
          </button>
        </Notice>
      )}
      {freshness && freshness.status !== 'Fresh' && (
        <Notice tone="warning">
          {freshness.asOf === null ? words.mayBeIncomplete : words.mayLack({ time: dateAndTime(freshness.asOf) })}
        </Notice>
      )}
      {data !== undefined && children(data)}
      {data === undefined && !error && (
        <p class="empty loading" role="status">
          {words.loading}
        </p>
      )}
    </>
  );
}

/** For an answer that nothing else on the page needs. */
export function Answered<Data>({ to, children }: { to: Call<Data> } & Pick<Props<Data>, 'children'>): JSX.Element {
  return <Loaded resource={useResource(to)}>{children}</Loaded>;
}
