import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { runToEnd, type Launch } from '../child.js';
import { createWhole } from '../data-folder.js';
import { HOST } from '../ports.js';
import { findProgram } from '../programs/find.js';
import { serverFrom, type Server, type Site } from './server.js';

const DATABASE = 'rewards';
const NOBODY = 65534;

export function databaseUrl({ account, ports }: Site, database = DATABASE): string {
  return `postgresql://${account.username}:${account.password}@${HOST}:${ports.postgres}/${database}`;
}

export async function preparePostgres(site: Site): Promise<Server> {
  const data = join(site.folder, 'postgres');
  const log = join(site.folder, 'logs', 'postgres.log');
  const postgres = await findProgram('postgres', site);
  if (!existsSync(data)) await createWhole(data, (draft) => initialise(site, draft, log));

  const settings = {
    listen_addresses: HOST,
    port: site.ports.postgres,
    unix_socket_directories: '',
    max_connections: 400,
    ...(site.certificate && {
      ssl: 'on',
      ssl_cert_file: site.certificate.certificateFile,
      ssl_key_file: site.certificate.keyStoreFile,
    }),
  };
  const options = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  return serverFrom(
    {
      title: 'PostgreSQL',
      command: notAsRoot([postgres, '-D', data, ...options]),
      log,
      // On SIGTERM it would wait for every client to leave.
      stopSignal: 'SIGINT',
      readyLine: /ready to accept connections/,
      // The sessions of a killed server take a moment to notice.
      tryAgainOn: /pre-existing shared memory block/,
      whenReady: () => createDatabase(site),
    },
    site,
  );
}

async function initialise(site: Site, data: string, log: string): Promise<void> {
  const { username, passwordFile } = site.account;
  const initdb = await findProgram('initdb', site);
  const access = ['--username', username, '--pwfile', passwordFile, '--auth', 'scram-sha-256'];
  const text = ['--encoding', 'UTF8', '--locale', 'C', '--locale-provider', 'builtin', '--builtin-locale', 'C.UTF-8'];
  const command = notAsRoot([initdb, '--pgdata', data, '--no-sync', ...access, ...text]);
  await runToEnd('create the PostgreSQL data folder', { command, log }, site.signal);
}

/** PostgreSQL refuses root. In a user namespace it is nobody, and can still use root's folders. */
function notAsRoot(command: Launch['command']): Launch['command'] {
  if (process.getuid?.() !== 0) return command;
  return ['unshare', '--user', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`, ...command];
}

async function createDatabase(site: Site): Promise<void> {
  const client = new pg.Client({ connectionString: databaseUrl(site, 'postgres'), ssl: false });
  await client.connect();
  try {
    const existing = await client.query('SELECT FROM pg_database WHERE datname = $1', [DATABASE]);
    if (existing.rowCount === 0) await client.query(`CREATE DATABASE ${DATABASE}`);
  } finally {
    await client.end();
  }
}
