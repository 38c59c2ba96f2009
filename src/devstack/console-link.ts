import type { Environment } from '../app/settings/read.js';
import { signInLink } from '../contracts/console.js';
import { PERMISSIONS } from '../domain/access.js';
import { localToken } from './access.js';

const LIFETIME_MS = 12 * 3_600_000;

/** Signs in to a local console as an operator with every permission. */
export async function consoleLink(url: string, environment: Environment): Promise<string> {
  const operator = { id: 'ops-17', companyId: null, permissions: [...PERMISSIONS] };
  return signInLink(url, await localToken(environment, operator, new Date(Date.now() + LIFETIME_MS)));
}
