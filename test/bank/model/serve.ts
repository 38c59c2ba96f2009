import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { commitCancel } from '../../compensation/cases.js';
import { apiClient, createIssuer } from '../../support/api.js';
import { openEmptyTopics } from '../../support/empty-topics.js';
import type { Installation } from '../../support/installation.js';
import { createDatabase } from '../../support/servers.js';
import { NEVER, onCalendar } from './calendar.js';
import type { Service } from './office.js';

/** The settings require them. Nothing connects to them. */
const NO_SERVERS = { KAFKA_BROKERS: 'unused.invalid:9092', TEMPORAL_ADDRESS: 'unused.invalid:7233' };

/** Serves the API of the build in `dist` from this process, on a database of its own. */
export async function withService<T>(dist: string, action: (service: Service) => Promise<T>): Promise<T> {
  const load = (path: string) => import(pathToFileURL(join(dist, path)).href);
  const [{ openContext, closeContext }, { capabilitiesOf }, { httpSettings }, { startHttpServer }, { log }] =
    await Promise.all(
      ['app/context.js', 'app/capabilities.js', 'app/settings/http.js', 'api/server.js', 'telemetry/log.js'].map(load),
    );
  log.level = 'error';

  const [issuer, database] = await Promise.all([createIssuer(), createDatabase()]);
  const environment = { ...NO_SERVERS, ...issuer.environment, DATABASE_URL: database.url, REWARDS_PORT: '0' };
  const opened = openContext(environment);
  // As in an outage, events and signals stay rows.
  const context = {
    ...opened,
    kafka: null,
    openTailReader: openEmptyTopics,
    publisher: null,
    temporal: { ...opened.temporal, client: null },
  };
  const routes = capabilitiesOf(context, environment).flatMap(({ routes = [] }) => routes);
  const server = await startHttpServer({ context, settings: httpSettings(environment), routes, readiness: () => ({}) });
  const pool = new pg.Pool({ connectionString: database.url });
  try {
    return await action({
      apiFor: async (id) => apiClient(server.url, await issuer.token({ id }, NEVER)),
      sql: (text, values) => pool.query(text, values),
      cancelDeal: (dealId, developerId) => commitCancel({ context } as Installation, dealId, developerId),
      onCalendar,
    });
  } finally {
    await server.stop();
    await Promise.all([closeContext(opened), pool.end(), issuer.remove()]);
    await database.drop();
  }
}
