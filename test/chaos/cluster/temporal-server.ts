import { join } from 'node:path';
import { stringify } from 'yaml';
import { inheritedEnvironment } from '../../../src/app/settings/dev.js';
import { runToEnd } from '../../../src/devstack/child.js';
import { writePrivateFile } from '../../../src/devstack/data-folder.js';
import { choosePorts, HOST } from '../../../src/devstack/ports.js';
import { installOnce, type Attendance } from '../../../src/devstack/programs/cache.js';
import { findProgram } from '../../../src/devstack/programs/find.js';
import { serverFrom, type Server, type Site } from '../../../src/devstack/servers/server.js';

/** The version inside the local stack's development server. */
const VERSION = 'v1.31.0';
const SERVICES = ['frontend', 'history', 'matching', 'worker'];
const STORES = ['temporal', 'visibility'];

/** Search attributes stay cached, as in production. Otherwise a long run's list of workflows exceeds the persistence rate limit. */
const DYNAMIC_CONFIG = {
  'matching.numTaskqueueReadPartitions': [{ value: 1 }],
  'matching.numTaskqueueWritePartitions': [{ value: 1 }],
};

/** Gives the folder with Temporal's `server`, and with `sql`, which makes its schemas. */
export function buildTemporal(attendance: Attendance): Promise<string> {
  return installOnce(`temporal-server-${VERSION}`, attendance, async (folder, log) => {
    const go = await findProgram('go', attendance);
    attendance.onProgress?.(`Building Temporal's server ${VERSION} (once)`);
    const packages = ['server', 'tools/sql'].map((name) => `go.temporal.io/server/cmd/${name}@${VERSION}`);
    const environment = { ...inheritedEnvironment(), GOBIN: folder, CGO_ENABLED: '0' };
    await runToEnd("build Temporal's server", { command: [go, 'install', ...packages], environment, log });
  });
}

/** Its state is in the PostgreSQL of this site, which must be running and has nothing of Temporal's yet. */
export async function prepareTemporalServer(site: Site, programs: string): Promise<Server> {
  const log = join(site.folder, 'logs', 'temporal.log');
  const { username, password } = site.account;
  for (const store of STORES) {
    const environment = {
      ...{ SQL_PLUGIN: 'postgres12', SQL_HOST: HOST, SQL_PORT: String(site.ports.postgres) },
      ...{ SQL_USER: username, SQL_PASSWORD: password, SQL_DATABASE: store },
    };
    const update = ['update-schema', '--schema-name', `postgresql/v12/${store}`];
    for (const step of [['create-database'], ['setup-schema', '--version', '0.0'], update])
      await runToEnd("create Temporal's schema", { command: [join(programs, 'sql'), ...step], environment, log });
  }

  const [config, dynamicConfig] = [join(site.folder, 'temporal.yaml'), join(site.folder, 'dynamic-config.yaml')];
  await writePrivateFile(dynamicConfig, stringify(DYNAMIC_CONFIG));
  await writePrivateFile(config, stringify(await configOf(site, dynamicConfig)));
  const command = [join(programs, 'server'), '--config-file', config, '--allow-no-auth', 'start'] as const;
  const environment = { GOGC: '400' };
  return serverFrom({ title: 'Temporal', command, environment, log, readyLine: /Frontend is now healthy/ }, site);
}

async function configOf({ account, ports }: Site, dynamicConfig: string) {
  const spare = [...Object.values(await choosePorts()), ...Object.values(await choosePorts())];
  const rpcOf = (service: string) => ({
    grpcPort: service === 'frontend' ? ports.temporal : spare.pop(),
    membershipPort: spare.pop(),
    bindOnLocalHost: true,
  });
  const sqlOf = (databaseName: string) => ({
    ...{ pluginName: 'postgres12', databaseName, connectAddr: `${HOST}:${ports.postgres}`, connectProtocol: 'tcp' },
    ...{ user: account.username, password: account.password, maxConns: 10, maxIdleConns: 10 },
  });
  const active = {
    enabled: true,
    initialFailoverVersion: 1,
    rpcName: 'frontend',
    rpcAddress: `${HOST}:${ports.temporal}`,
  };
  return {
    log: { stdout: true, level: 'info' },
    persistence: {
      ...{ defaultStore: 'temporal', visibilityStore: 'visibility', numHistoryShards: 4 },
      datastores: Object.fromEntries(STORES.map((store) => [store, { sql: sqlOf(store) }])),
    },
    global: { membership: { broadcastAddress: HOST } },
    services: Object.fromEntries(SERVICES.map((service) => [service, { rpc: rpcOf(service) }])),
    clusterMetadata: {
      ...{ failoverVersionIncrement: 10, masterClusterName: 'active', currentClusterName: 'active' },
      clusterInformation: { active },
    },
    dynamicConfigClient: { filepath: dynamicConfig, pollInterval: '60s' },
  };
}
