import type { IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { PROGRESS_TYPE } from '../../contracts/command.js';
import type { Problem, ProgressLine } from '../../contracts/http.js';
import { freshnessIn } from '../../contracts/lineage-headers.js';
import type { FreshnessView } from '../../contracts/lineage.js';
import { FAILED, Failure, WRONG_USAGE } from './failure.js';
import { showProgress } from './progress.js';

export interface Answer<Body> {
  body: Body;
  /** Of a report. */
  freshness: FreshnessView | undefined;
}

/** The service's own refusal. */
export class Refused extends Failure {
  constructor(
    readonly problem: Problem,
    readonly retryAfterSeconds = 0,
  ) {
    const flags = problem.ids?.map((id) => `--distinct-from ${id}`).join(' ');
    const message = flags ? `${problem.detail}\nTo say that, add ${flags}` : problem.detail;
    super(message, /^Check the (path|query|body|headers): /.test(problem.detail) ? WRONG_USAGE : FAILED);
  }
}

export function answerOf<Body>({ headers }: IncomingMessage, body: Body): Answer<Body> {
  return { body, freshness: freshnessIn({ get: (name) => headers[name.toLowerCase()]?.toString() ?? null }) };
}

export function notTheApi(response: IncomingMessage): Failure {
  return new Failure(`REWARDS_URL does not lead to the API: it answered HTTP ${response.resume().statusCode}.`);
}

export async function readAnswer<Body>(response: IncomingMessage): Promise<Answer<Body>> {
  const type = response.headers['content-type']?.split(';')[0];
  if (type === PROGRESS_TYPE) return followProgress(response);
  const isProblem = type === 'application/problem+json';
  if (!isProblem && (type !== 'application/json' || (response.statusCode ?? 0) >= 300)) throw notTheApi(response);
  const body: unknown = JSON.parse((await response.setEncoding('utf8').toArray()).join(''));
  if (isProblem) throw new Refused(body as Problem, Number(response.headers['retry-after']));
  return answerOf(response, body as Body);
}

async function followProgress<Body>(response: IncomingMessage): Promise<Answer<Body>> {
  for await (const text of createInterface({ input: response })) {
    const line = JSON.parse(text) as ProgressLine;
    if ('problem' in line) throw new Refused(line.problem);
    if ('answer' in line) return answerOf(response, line.answer as Body);
    showProgress(line.phase, line.done);
  }
  throw Object.assign(new Error(), { code: 'ECONNRESET' });
}
