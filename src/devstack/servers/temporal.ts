import { join } from 'node:path';
import { inheritedEnvironment } from '../../app/settings/dev.js';
import { runToEnd } from '../child.js';
import { HOST } from '../ports.js';
import { findProgram } from '../programs/find.js';
import { serverFrom, type Server, type Site } from './server.js';

/** The development server creates its namespace with a retention of one day, and has no option for it. */
const KEEP_HISTORY = ['operator', 'namespace', 'update', '--namespace', 'default', '--retention', '90d'];

/** Together with a lazier garbage collector, these double the development server's throughput. */
const TUNING = [
  ['--sqlite-pragma', 'journal_mode=WAL'],
  ['--sqlite-pragma', 'synchronous=NORMAL'],
  ['--sqlite-pragma', 'cache_size=-65536'],
  ['--sqlite-pragma', 'temp_store=MEMORY'],
  ['--dynamic-config-value', 'matching.numTaskqueueReadPartitions=1'],
  ['--dynamic-config-value', 'matching.numTaskqueueWritePartitions=1'],
].flat();

export async function prepareTemporal(site: Site): Promise<Server> {
  const { folder, ports } = site;
  const temporal = await findProgram('temporal', site);
  const listeners = ['--ip', HOST, '--port', String(ports.temporal), '--ui-port', String(ports.temporalUi)];
  const onlyThisServer = ['--address', `${HOST}:${ports.temporal}`, '--disable-config-file'];
  const surroundings = {
    environment: { ...inheritedEnvironment(), GOGC: '400' },
    log: join(folder, 'logs', 'temporal.log'),
  };
  return serverFrom(
    {
      title: 'Temporal',
      command: [temporal, 'server', 'start-dev', '--db-filename', join(folder, 'temporal.db'), ...listeners, ...TUNING],
      ...surroundings,
      readyLine: /UI: +http/,
      whenReady: () =>
        runToEnd('set the retention', { ...surroundings, command: [temporal, ...KEEP_HISTORY, ...onlyThisServer] }),
    },
    site,
  );
}
