import type { Problem } from '../../contracts/http.js';

export type Query = Record<string, string | undefined>;

interface Sending {
  method?: string;
  body?: object;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** Dispatched on the window when the API no longer accepts the cookie. */
export const SESSION_ENDED = 'session-ended';

/** Throws an error whose message can be shown as it is. */
export async function send<Answer>(
  path: string,
  { method, body, idempotencyKey, signal }: Sending = {},
): Promise<Answer> {
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new Error('The service cannot be reached.');
  });
  if (response.ok) return (await response.json()) as Answer;
  if (response.status === 401 && path.startsWith('/v1/')) dispatchEvent(new Event(SESSION_ENDED));
  throw new Error(await causeOf(response));
}

async function causeOf(response: Response): Promise<string> {
  // A proxy answers in its own format.
  if (!response.headers.get('content-type')?.includes('problem+json'))
    return `The service answered ${response.status}.`;
  const { status, detail, requestId } = (await response.json()) as Problem;
  if (status === 500) return `The service failed. Its log has the cause, under request ${requestId}.`;
  return detail.replace(/^Check the body:/, 'Check the form:');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Leaves out what is empty. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
