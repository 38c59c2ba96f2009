import { join } from 'node:path';
import { Connection } from '@temporalio/client';
import { msToTs } from '@temporalio/common';
import { inheritedEnvironment } from '../../app/settings/dev.js';
import { HOST } from '../ports.js';
import { findProgram } from '../programs/find.js';
import { serverFrom, type Server, type Site } from './server.js';

const HISTORY_RETENTION = '90 days';

/** Together with a lazier garbage collector, these double the development server's throughput. */
const TUNING = [
  ['--sqlite-pragma', 'journal_mode=WAL'],
  ['--sqlite-pragma', 'synchronous=NORMAL'],
  ['--dynamic-config-value', 'matching.numTaskqueueReadPartitions=1'],
  ['--dynamic-config-value', 'matching.numTaskqueueWritePartitions=1'],
].flat();

export async function prepareTemporal(site: Site): Promise<Server> {
  const { folder, ports } = site;
  const temporal = await findProgram('temporal', site);
  const listeners = ['--ip', HOST, '--port', String(ports.temporal), '--ui-port', String(ports.temporalUi)];
  return serverFrom(
    {
      title: 'Temporal',
      command: [temporal, 'server', 'start-dev', '--db-filename', join(folder, 'temporal.db'), ...listeners, ...TUNING],
      environment: { ...inheritedEnvironment(), GOGC: '400' },
      log: join(folder, 'logs', 'temporal.log'),
      readyLine: /UI: +http/,
      whenReady: () => keepHistory(`${HOST}:${ports.temporal}`),
    },
    site,
  );
}

/** The development server creates its namespace with a retention of one day, and has no option for it. */
async function keepHistory(address: string): Promise<void> {
  const connection = await Connection.connect({ address });
  try {
    const config = { workflowExecutionRetentionTtl: msToTs(HISTORY_RETENTION) };
    await connection.workflowService.updateNamespace({ namespace: 'default', config });
  } finally {
    await connection.close();
  }
}
