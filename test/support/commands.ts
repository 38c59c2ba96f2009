import type { HttpServer } from '../../src/api/server.js';
import { localToken, trustsLocalKey } from '../../src/devstack/access.js';
import { PERMISSIONS } from '../../src/domain/access.js';
import type { Context } from '../../src/operations/context.js';
import { createIssuer, type Issuer } from './api.js';
import { runCommand, type Variables } from './process.js';

const ADMIN =
  /^(serve|migrate|token|replay|restore run|lost-events|company rebuild|ledger verify|shadow cut-over|reconcile)\b/;

/**
 * Runs the built command as a process, signed in as ops-17 unless it is given another token. A client command gets only
 * that and the URL of an API in this process, which starts on first use. An admin command gets the service's settings.
 */
export function commandsOf(context: Context, given: Variables) {
  let issuer: Promise<Issuer> | undefined;
  let api: Promise<HttpServer> | undefined;

  async function startApi(environment: Variables) {
    const { startHttpServer } = await import('../../src/api/server.js');
    const { capabilitiesOf } = await import('../../src/app/capabilities.js');
    const { httpSettings } = await import('../../src/app/settings/http.js');
    const routes = capabilitiesOf(context, environment).flatMap(({ routes = [] }) => routes);
    const settings = httpSettings({ ...environment, REWARDS_PORT: '0' });
    return startHttpServer({ context, settings, routes, readiness: async () => ({}) });
  }

  return {
    async rewards(args: string[], more: Variables = {}) {
      const environment = trustsLocalKey(given)
        ? given
        : { ...given, ...(await (issuer ??= createIssuer())).environment };
      const operator = { id: 'ops-17', companyId: null, permissions: [...PERMISSIONS] };
      const REWARDS_TOKEN = await localToken(environment, operator, new Date(Date.now() + 3_600_000));
      const reach = ADMIN.test(args.join(' '))
        ? environment
        : { REWARDS_URL: (await (api ??= startApi(environment))).url };
      return runCommand(args, { ...reach, REWARDS_TOKEN, ...more });
    },
    async close() {
      await Promise.all([(await api)?.stop(), (await issuer)?.remove()]);
    },
  };
}
