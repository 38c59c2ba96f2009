import type { JSX } from 'preact';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { may, useSession } from '../shell/session.js';
import { words } from './parties.words.js';
import { RecordFacts } from './record-facts.js';

/** The numbers that a proposal's summary masks, for a user who may read them. */
export function WholeRecord({ id }: { id: string }): JSX.Element {
  const request = call('GET /v1/parties/{id}/record', { params: { id } });
  const isAllowed = may(useSession(), request.endpoint);
  const resource = useResource(isAllowed ? request : undefined);
  if (!isAllowed) return <p>{words.needsPermission}</p>;
  return <Loaded resource={resource}>{(record) => <RecordFacts of={record} />}</Loaded>;
}
