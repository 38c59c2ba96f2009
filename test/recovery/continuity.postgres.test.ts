import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import pg from 'pg';
import { accountOf } from '../../src/devstack/data-folder.js';
import { choosePorts } from '../../src/devstack/ports.js';
import { findProgram } from '../../src/devstack/programs/find.js';
import { databaseUrl, preparePostgres } from '../../src/devstack/servers/postgres.js';
import type { Server, Site } from '../../src/devstack/servers/server.js';
import { closeDatabase, openDatabase } from '../../src/store/database.js';
import { applyMigrations } from '../../src/store/migrate.js';
import { findOpenRestore } from '../../src/store/restore/restores.js';
import { eventually } from '../support/eventually.js';

// On servers of its own, since it promotes and kills them. The service's role owns nothing, as on a managed server.

const home = await mkdtemp(join(tmpdir(), 'rewards-continuity-'));
const account = await accountOf(home);
const servers: Server[] = [];
let primary: Site;

async function siteOf(name: string): Promise<Site> {
  await mkdir(join(home, name, 'logs'), { recursive: true });
  return { folder: join(home, name), account, ports: await choosePorts() };
}

async function serverOf(site: Site) {
  servers.push(await preparePostgres(site));
  return servers.at(-1)!;
}

async function sql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

const asService = (site: Site) => databaseUrl({ ...site, account: { ...account, username: 'service' } });

async function stageAt(site: Site) {
  const db = openDatabase({ url: asService(site), poolSize: 1 });
  return (await findOpenRestore(db).finally(() => closeDatabase(db)))?.stage ?? 'None';
}

async function copyOfPrimary(name: string, ...options: string[]) {
  const site = await siteOf(name);
  const target = ['--pgdata', join(site.folder, 'postgres'), '--checkpoint=fast', '--no-sync'];
  await execa(await findProgram('pg_basebackup'), ['--dbname', databaseUrl(primary), ...target, ...options]);
  return site;
}

beforeAll(async () => {
  primary = await siteOf('primary');
  await (await serverOf(primary)).start();
  await applyMigrations(databaseUrl(primary));
  await sql(
    databaseUrl(primary),
    `CREATE ROLE service LOGIN PASSWORD '${account.password}';
     GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO service`,
  );
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await rm(home, { recursive: true });
});

test('a restart and a vacuum raise no suspicion', async () => {
  await sql(databaseUrl(primary), 'VACUUM (FULL, FREEZE) continuity');
  await servers[0]!.stop();
  await servers[0]!.start();

  expect(await stageAt(primary)).toBe('None');
});

test('a standby can be read, and is suspected from the moment that it is promoted', async () => {
  const standby = await copyOfPrimary('standby', '--write-recovery-conf');
  const promoted = (await serverOf(standby)).start();
  expect(await eventually(() => stageAt(standby))).toBe('None');

  await sql(databaseUrl(standby), 'SELECT pg_promote()');
  await promoted;

  expect(await stageAt(standby)).toBe('Suspected');
  await sql(asService(standby), 'SELECT begin_continuity()');
  expect(await stageAt(standby)).toBe('None');
});

test('so is a server that recovers on the same timeline, as one does from a snapshot of its disk', async () => {
  await servers[0]!.kill();
  await servers[0]!.start();

  expect(await stageAt(primary)).toBe('Suspected');
});
