// Jest's global setup for *.postgres.test.ts. See ../servers.ts for what the tests get.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { accountOf } from '../../../dist/devstack/data-folder.js';
import { choosePorts } from '../../../dist/devstack/ports.js';
import { databaseUrl, preparePostgres } from '../../../dist/devstack/servers/postgres.js';
import { applyMigrations } from '../../../dist/store/migrate.js';
import { fingerprint } from '../../../scripts/fingerprint.js';
import { givenStack, onProgress, startOwn } from './stack.js';

export default async function startPostgres() {
  // The tier with all three servers is set up first, if it runs at all.
  if (process.env.REWARDS_TEST_POSTGRES) return;
  const { settings } = (await givenStack()) ?? (await startOwn(startAlone));
  await offerPostgres(settings.DATABASE_URL);
}

async function startAlone(folder) {
  await mkdir(join(folder, 'logs'));
  const site = { folder, account: await accountOf(folder), ports: await choosePorts(), onProgress };
  const server = await preparePostgres(site);
  onProgress('Starting PostgreSQL');
  await server.start();
  return { settings: { DATABASE_URL: databaseUrl(site) }, stop: server.stop };
}

export async function offerPostgres(url) {
  process.env.REWARDS_TEST_POSTGRES = JSON.stringify({ url, template: await migratedTemplate(url) });
}

/** Migrating takes seconds and cloning does not, so each set of migrations is applied once to a stack. */
async function migratedTemplate(url) {
  const template = `template_${fingerprint(['prisma/migrations']).slice(0, 16)}`;
  const draft = `${template}_draft`;
  const admin = new pg.Client(url);
  await admin.connect();
  try {
    await admin.query('SELECT pg_advisory_lock(hashtext($1))', [template]);
    const existing = await admin.query('SELECT FROM pg_database WHERE datname = $1', [template]);
    if (existing.rowCount > 0) return await vouchedFor(template, url);
    await admin.query(`DROP DATABASE IF EXISTS ${draft} WITH (FORCE)`);
    await admin.query(`CREATE DATABASE ${draft}`);
    await applyMigrations(new URL(draft, url).href);
    await admin.query(`ALTER DATABASE ${draft} RENAME TO ${template}`);
    return template;
  } finally {
    await admin.end();
  }
}

/** After a crash of the stack, each copy of the template would hold its payouts. */
async function vouchedFor(template, url) {
  const client = new pg.Client(new URL(template, url).href);
  await client.connect();
  await client.query('SELECT begin_continuity() WHERE NOT is_continuous()').finally(() => client.end());
  return template;
}
