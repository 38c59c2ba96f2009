// Jest's global setup: one PostgreSQL, Temporal and Kafka for all test files. See servers.ts for what the tests get.
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { ownerOf } from '../../dist/app/settings/local-stack.js';
import { findProgram } from '../../dist/devstack/programs/find.js';
import { recordedAddresses, startStack } from '../../dist/devstack/stack.js';
import { applyMigrations } from '../../dist/store/migrate.js';
import { fingerprint } from '../../scripts/fingerprint.js';

const onProgress = (step) => console.error(step);

export default async function startServers() {
  const given = process.env.REWARDS_TEST_STACK;
  const { settings, temporalUiUrl, secure } = given ? await runningStack(resolve(given)) : await startOwnStack();
  const [template, temporal, kcat] = await Promise.all([
    migratedTemplate(settings.DATABASE_URL),
    findProgram('temporal', { onProgress }),
    findProgram('kcat', { onProgress }),
  ]);
  const programs = { temporal, kcat };
  process.env.REWARDS_TEST_SERVERS = JSON.stringify({ settings, temporalUiUrl, secure, template, programs });
}

async function runningStack(folder) {
  if (!ownerOf(folder)) throw new Error(`REWARDS_TEST_STACK names ${folder}, where no local stack is running.`);
  return recordedAddresses(folder);
}

async function startOwnStack() {
  const folder = await mkdtemp(join(tmpdir(), 'rewards-test-'));
  globalThis.ownStack = await startStack({ folder, secure: true, onProgress });
  return globalThis.ownStack;
}

/** Migrating takes seconds and cloning does not, so each set of migrations is applied once to a stack. */
async function migratedTemplate(databaseUrl) {
  const template = `template_${fingerprint(['prisma/migrations']).slice(0, 16)}`;
  const draft = `${template}_draft`;
  const admin = new pg.Client(databaseUrl);
  await admin.connect();
  try {
    await admin.query('SELECT pg_advisory_lock(hashtext($1))', [template]);
    const existing = await admin.query('SELECT FROM pg_database WHERE datname = $1', [template]);
    if (existing.rowCount > 0) return template;
    await admin.query(`DROP DATABASE IF EXISTS ${draft} WITH (FORCE)`);
    await admin.query(`CREATE DATABASE ${draft}`);
    await applyMigrations(new URL(draft, databaseUrl).href);
    await admin.query(`ALTER DATABASE ${draft} RENAME TO ${template}`);
    return template;
  } finally {
    await admin.end();
  }
}
