import { afterAll, beforeAll } from '@jest/globals';
import { startHttpServer, type HttpServer } from '../../src/api/server.js';
import { capabilitiesOf } from '../../src/app/capabilities.js';
import { httpSettings } from '../../src/app/settings/http.js';
import type { Principal } from '../../src/domain/access.js';
import { apiClient, createIssuer } from './api.js';
import { usePostgres } from './installation.js';
import { runCommand, type Variables } from './process.js';

/** Every route of the service, served from this process for the whole file, with PostgreSQL alone. */
export async function useApi(variables: Variables = {}) {
  const issuer = await createIssuer();
  let server: HttpServer;
  afterAll(() => Promise.all([server.stop(), issuer.remove()]));
  const system = usePostgres({ ...issuer.environment, ...variables });
  beforeAll(async () => {
    const { context, environment } = system;
    const routes = capabilitiesOf(context, environment).flatMap(({ routes = [] }) => routes);
    server = await startHttpServer({
      context,
      settings: httpSettings(environment),
      routes,
      readiness: async () => ({}),
    });
  });
  return {
    system,
    issuer,
    url: () => server.url,
    /** A platform user with every permission, unless told otherwise. */
    apiFor: async (who: Partial<Principal> = {}) => apiClient(server.url, await issuer.token(who)),
    /** A built client command, as a process, signed in as that user. */
    rewards: async (...args: string[]) =>
      runCommand(args, { REWARDS_URL: server.url, REWARDS_TOKEN: await issuer.token() }),
  };
}
