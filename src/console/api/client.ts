import { PROGRESS_TYPE } from '../../contracts/command.js';
import { EXPECTED_USER_HEADER } from '../../contracts/expected-user.js';
import type { Problem } from '../../contracts/http.js';
import { freshnessIn } from '../../contracts/lineage-headers.js';
import type { FreshnessView } from '../../contracts/lineage.js';
import { describeFaults, type Labels } from '../words/faults.js';
import { currentLanguage } from '../words/language.js';
import { words } from './api.words.js';
import { urlOf, type Call } from './call.js';
import { followProgress } from './progress.js';

interface Sending {
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** Dispatched on the window when the API no longer accepts the cookie. */
export const SESSION_ENDED = 'session-ended';

let shownUser: string | undefined;

/** From now on, the API answers only while the cookie is this user's. */
export function expectUser(user: string | undefined): void {
  shownUser = user;
}

/** Unlike a refusal, this leaves open whether a write was done. */
export class NoAnswer extends Error {}

/** The API's refusal. Its `ids` are of what the request may repeat, and a person can say that it is other money. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly problem: Pick<Problem, 'fields' | 'ids'> = {},
  ) {
    super(message);
  }
}

/** Throws an error whose message can be shown as it is. */
export async function send<Answer>(call: Call<Answer>, sending?: Sending): Promise<Answer> {
  return (await exchange(call, sending)).data;
}

/** The same, with the freshness of a report. */
export async function exchange<Answer>(
  call: Call<Answer>,
  sending?: Sending,
): Promise<{ data: Answer; freshness: FreshnessView | undefined }> {
  const response = await responseTo(call, sending);
  return { data: (await response.json().catch(lost)) as Answer, freshness: freshnessIn(response.headers) };
}

function lost(): never {
  throw new NoAnswer(words.unreachable);
}

/** The same, for an answer that need not be JSON. */
export async function responseTo(
  { method, path, query, body }: Call,
  { idempotencyKey, signal }: Sending = {},
): Promise<Response> {
  const isFile = body instanceof ArrayBuffer;
  const headers = {
    'accept-language': currentLanguage(),
    ...(shownUser && path.startsWith('/v1/') && { [EXPECTED_USER_HEADER]: shownUser }),
    ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
    ...(body && { accept: PROGRESS_TYPE }),
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  };
  const first = await fetch(urlOf({ path, query }), {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal,
  }).catch(lost);
  const lines = first.headers.get('content-type')?.startsWith(PROGRESS_TYPE) ? first.body : null;
  const response = lines ? await followProgress(lines).catch(lost) : first;
  if (response.ok) return response;
  if (response.status === 401 && path.startsWith('/v1/')) dispatchEvent(new Event(SESSION_ENDED));
  const problem = isProblem(response) ? ((await response.json().catch(lost)) as Problem) : undefined;
  const cause = problem ? await causeOf(problem) : words.answered({ status: response.status });

  // The service's own 503 says that nothing was done.
  const isRefusal = response.status < 500 || (response.status === 503 && problem);
  throw isRefusal ? new Refused(cause, problem) : new NoAnswer(cause);
}

/** A proxy answers in its own format. */
function isProblem({ headers }: Response): boolean {
  return headers.get('content-type')?.includes('problem+json') ?? false;
}

async function causeOf({ status, code, detail, requestId }: Problem): Promise<string> {
  if (status === 500) return (await outage()) ?? words.failed({ reference: requestId.slice(0, 8) });
  if (code === 'REWARDS_IDEMPOTENCY_KEY_REUSED') return words.wentThrough;
  return detail;
}

const SERVERS: Partial<Record<string, string>> = { postgresql: words.database, kafka: 'Kafka', temporal: 'Temporal' };

/** What the service itself says is down, if anything. */
async function outage(): Promise<string | undefined> {
  const { down } = await fetch('/readyz')
    .then((response) => response.json() as Promise<{ down: string[] }>)
    .catch(() => ({ down: [] }));
  if (down.length === 0) return undefined;
  const servers = new Intl.ListFormat(currentLanguage()).format(down.map((name) => SERVERS[name] ?? name));
  return words.outage({ servers });
}

/** `labels` are those of the form that was sent. */
export function messageOf(error: unknown, labels?: Labels): string {
  if (error instanceof Refused && error.problem.fields) return describeFaults(error.problem.fields, labels);
  return error instanceof Error ? error.message : String(error);
}
