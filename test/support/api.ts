import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Problem, Written } from '../../src/contracts/http.js';
import { ensureLocalKey, localToken, type LocalAccess } from '../../src/devstack/access.js';
import { PERMISSIONS, type Principal } from '../../src/domain/access.js';
import { noteIfUndeclared } from './declared-codes.js';

export interface Issuer {
  /** The settings that make a service trust this issuer. */
  environment: LocalAccess;
  /** A platform user with every permission, unless told otherwise. */
  token: (who?: Partial<Principal>, expiresAt?: Date) => Promise<string>;
  remove: () => Promise<void>;
}

export async function createIssuer(): Promise<Issuer> {
  const directory = await mkdtemp(join(tmpdir(), 'rewards-issuer-'));
  const environment = await ensureLocalKey(directory);
  return {
    environment,
    token: (who, expiresAt = new Date(Date.now() + 3_600_000)) =>
      localToken(environment, { id: 'ops-17', companyId: null, permissions: [...PERMISSIONS], ...who }, expiresAt),
    remove: () => rm(directory, { recursive: true }),
  };
}

export interface Answer<Body> {
  status: number;
  headers: Headers;
  /** As it came, a byte order mark included. */
  text: string;
  body: Body;
  /** An earlier attempt may have taken effect. */
  wasRepeated?: boolean;
}

export interface ApiClient {
  /** Returns whatever comes back. Text and bytes are sent as they are, anything else as JSON. */
  send: <Body = Problem>(
    method: string,
    path: string,
    body?: unknown,
    headers?: Record<string, string>,
  ) => Promise<Answer<Body>>;
  /** Throws unless it succeeds. */
  get: <Body>(path: string) => Promise<Body>;
  /** Throws unless it succeeds, and returns the `result`. */
  write: <Result>(path: string, body?: unknown, method?: string) => Promise<Result>;
}

export function apiClient(url: string, token?: string): ApiClient {
  const send = async <Body>(method: string, path: string, body?: unknown, headers = {}): Promise<Answer<Body>> => {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: Buffer.isBuffer(body) ? new Uint8Array(body) : typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
    const answer = {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
    if (answer.body?.code && !response.ok) await noteIfUndeclared(method, new URL(url + path), answer.body);
    return answer;
  };
  return clientOf(send);
}

export function clientOf(send: ApiClient['send']): ApiClient {
  const succeed = async <Body>(method: string, path: string, body?: unknown): Promise<Body> => {
    const answer = await send<Body>(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.text}`);
    return answer.body;
  };
  return {
    send,
    get: (path) => succeed('GET', path),
    write: async <Result>(path: string, body?: unknown, method = 'POST') =>
      (await succeed<Written<Result>>(method, path, body)).result,
  };
}
