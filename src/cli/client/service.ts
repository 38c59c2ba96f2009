import { createReadStream, statSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, request as Request } from 'node:http';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND_AGENT, PROGRESS_TYPE } from '../../contracts/command.js';
import { readAnswer, Refused, type Answer } from './answer.js';
import { Failure, systemCodeOf } from './failure.js';
import { ifInterrupted } from './interruption.js';
import { PATH, takes, type Operation, type Values } from './operations.js';
import { warn } from './output.js';
import { showProgress, showStatus } from './progress.js';

export interface Service {
  url: URL;
  token: string;
}

/** The path of what an upload sends. */
export const FILE = '{file}';

export const KEY = 'idempotency-key';

const CONNECT_MS = 10_000;
const SILENCE_MS = 600_000;
const ATTEMPTS = 3;
const PAUSE_MS = 1000;

type Read<Body> = (response: IncomingMessage) => Promise<Answer<Body>>;

/** The request may have arrived, and its answer did not. */
class Unanswered extends Error {}

/** Calls a route. A lost answer is asked for again under the same key, and the rate limit is waited out. */
export async function call<Body>(
  service: Service,
  operation: Operation,
  values: Values,
  read: Read<Body> = readAnswer,
): Promise<Answer<Body>> {
  const { usage = '', task } = operation.command ?? {};
  const key = takes(operation, KEY) && !values.dryRun ? (values[KEY] as string) : undefined;
  // A key serves one request, and these commands may send several. A header takes no Cyrillic, which a debt's code may be.
  const subject = usage.includes('...') || task === 'each' ? (values[PATH] as string | undefined) : undefined;
  const ownKey = key && subject !== undefined ? `${key} ${encodeURIComponent(subject)}` : key;
  const howToRepeat = key ? ` To repeat it safely, add --idempotency-key ${key}` : ' It is safe to run it again.';
  const answer = untilAnswered(service, operation, { ...values, [KEY]: ownKey }, { read, howToRepeat });
  if (operation.method === 'GET' || values.dryRun) return answer;
  return ifInterrupted(answer, () => warn(`Interrupted. Some or all of it may have been done.${howToRepeat}`));
}

async function untilAnswered<Body>(
  service: Service,
  operation: Operation,
  values: Values,
  { read, howToRepeat }: { read: Read<Body>; howToRepeat: string },
): Promise<Answer<Body>> {
  let doubt: string | undefined;
  for (let attempt = 1; ; attempt++) {
    try {
      const response = await send(service, operation, values);
      if (response.statusCode === 502 || response.statusCode === 504)
        throw new Unanswered(`HTTP ${response.resume().statusCode}`);
      return await ((response.statusCode ?? 0) < 300 ? read : readAnswer<Body>)(response);
    } catch (error) {
      if (error instanceof Refused && error.problem.status === 429 && attempt < ATTEMPTS) {
        showStatus(`Waiting ${error.retryAfterSeconds} s for the rate limit`);
        await sleep(error.retryAfterSeconds * 1000);
        continue;
      }
      if (error instanceof Refused && error.problem.status >= 500 && (doubt || error.problem.status === 500))
        throw new Failure(`${error.message} Its log has request ${error.problem.requestId}.${howToRepeat}`);
      if (error instanceof Refused || (error instanceof Failure && !doubt)) throw error;
      doubt ??= error instanceof Unanswered ? error.message : systemCodeOf(error);
      if (attempt === ATTEMPTS || doubt === 'ETIMEDOUT')
        throw new Failure(`The service at ${service.url.origin} did not answer (${doubt}).${howToRepeat}`);
      await sleep(PAUSE_MS);
    }
  }
}

function send({ url, token }: Service, operation: Operation, values: Values): Promise<IncomingMessage> {
  const given = (place: string): [string, unknown][] =>
    operation.fields.flatMap(({ name, ...field }) =>
      field.in === place && values[name] !== undefined ? [[name, values[name]]] : [],
    );
  const query = given('query').flatMap(([name, value]) =>
    [value ?? []].flat().map((one): [string, string] => [name, (one as string | number | boolean).toString()]),
  );
  const route = operation.path.replace(/\{\w+\}/, () => encodeURIComponent(values[PATH] as string));
  const path = `${url.pathname.replace(/\/$/, '')}${route}?${new URLSearchParams(query).toString()}`;
  const file = operation.takesFile ? (values[FILE] as string) : undefined;
  const headers: OutgoingHttpHeaders = {
    ...(Object.fromEntries(given('header')) as OutgoingHttpHeaders),
    authorization: `Bearer ${token}`,
    'user-agent': COMMAND_AGENT,
    ...(operation.method !== 'GET' && { 'content-type': file ? 'application/octet-stream' : 'application/json' }),
    ...(operation.method !== 'GET' && { accept: PROGRESS_TYPE }),
    ...(file && { 'content-length': statSync(file).size }),
  };
  // Not `fetch`, which alone costs more to load than Node does to start.
  const { request } = createRequire(import.meta.filename)(url.protocol.replace(':', '')) as { request: typeof Request };

  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method: operation.method, path, headers, timeout: CONNECT_MS }, resolve);
    let isConnected = false;
    outgoing.setTimeout(SILENCE_MS);
    outgoing.on('timeout', () => outgoing.destroy(Object.assign(new Error(), { code: 'ETIMEDOUT' })));
    outgoing.on('socket', (socket) => {
      isConnected = outgoing.reusedSocket;
      if (!isConnected)
        socket.once(url.protocol === 'https:' ? 'secureConnect' : 'connect', () => (isConnected = true));
    });
    outgoing.on('error', (error) => {
      const unreachable = `The service at ${url.origin} cannot be reached (${systemCodeOf(error)}). Check REWARDS_URL.`;
      reject(isConnected ? error : new Failure(unreachable));
    });
    if (!file)
      return void outgoing.end(operation.method === 'GET' ? '' : JSON.stringify(Object.fromEntries(given('body'))));
    const bytes = createReadStream(file).on('error', (error) => outgoing.destroy(error));
    bytes.on('data', () => showProgress('Sending', bytes.bytesRead / Number(headers['content-length']))).pipe(outgoing);
    // A refusal can come before the whole file has gone.
    outgoing.on('response', (response) => response.on('end', () => outgoing.writableEnded || outgoing.destroy()));
  });
}
