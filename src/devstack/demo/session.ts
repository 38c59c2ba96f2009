import type { Environment } from '../../app/settings/read.js';
import type { Written } from '../../contracts/http.js';
import { PERMISSIONS } from '../../domain/access.js';
import { localToken } from '../access.js';

const LIFETIME_MS = 3_600_000;

interface Session {
  /** Throws unless it succeeds. */
  send: <Body>(method: string, path: string, body?: object) => Promise<Body>;
  /** Returns the ID of what was written. */
  write: (path: string, body: object, method?: string) => Promise<string>;
}

/** Calls the local service's API as a user with every permission. */
export async function signIn(
  url: string,
  environment: Environment,
  id: string,
  companyId: string | null,
): Promise<Session> {
  const principal = { id, companyId, permissions: [...PERMISSIONS] };
  const token = await localToken(environment, principal, new Date(Date.now() + LIFETIME_MS));
  const send = async <Body>(method: string, path: string, body?: object): Promise<Body> => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`The demo's ${method} ${path} was refused: ${await response.text()}`);
    return (await response.json()) as Body;
  };
  return {
    send,
    write: async (path, body, method = 'POST') => (await send<Written<{ id: string }>>(method, path, body)).result.id,
  };
}
