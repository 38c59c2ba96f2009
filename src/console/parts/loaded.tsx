import type { ComponentChildren, JSX } from 'preact';
import type { Call } from '../api/call.js';
import { refreshResources, useResource, type Resource } from '../api/use-resource.js';
import { dateAndTime } from '../words/times.js';
import { Explained } from './explained.js';
import { Notice } from './page.js';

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
            <Explained message={error} /> {loadedAt && `What you see is from ${dateAndTime(loadedAt)}.`}
          </span>
          <button type="button" onClick={refreshResources}>
            Try again
          </button>
        </Notice>
      )}
      {freshness && freshness.status !== 'Fresh' && (
        <Notice tone="warning">
          {freshness.asOf === null
            ? 'This may be incomplete: the service has not yet caught up with the other systems.'
            : `This may lack what other systems have sent since ${dateAndTime(freshness.asOf)}.`}
        </Notice>
      )}
      {data !== undefined && children(data)}
      {data === undefined && !error && (
        <p class="empty loading" role="status">
          Loading…
        </p>
      )}
    </>
  );
}

/** For an answer that nothing else on the page needs. */
export function Answered<Data>({ to, children }: { to: Call<Data> } & Pick<Props<Data>, 'children'>): JSX.Element {
  return <Loaded resource={useResource(to)}>{children}</Loaded>;
}
