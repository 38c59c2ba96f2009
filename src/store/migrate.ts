import { execa } from 'execa';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { DEFAULT_TIME_ZONE } from '../domain/ledger/days.js';
import { Refusal } from '../domain/refusal.js';
import { forOperator } from '../messages/operator.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { withSetting, type Database } from './database.js';

export const MIGRATIONS_FOLDER = join(PACKAGE_ROOT, 'prisma', 'migrations');

const ENGINE_DOWNLOAD_FAILED = /Failed to fetch|request to \S+ failed|Can't write to|schema-engine\S*\.(gz|sha256)/;

/** The role may have these for the service's sake. A migration that one cuts off is marked as failed, and blocks the rest. */
const TIMEOUTS = ['statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout'];

/** Runs `prisma migrate deploy` on this package's migrations, wherever the package is installed. */
export async function applyMigrations(databaseUrl: string, timeZone = DEFAULT_TIME_ZONE): Promise<void> {
  // A migration that posts entries dates them by it.
  const zoned = timeZone === DEFAULT_TIME_ZONE ? databaseUrl : withSetting(databaseUrl, 'rewards.time_zone', timeZone);
  const url = TIMEOUTS.reduce((limited, name) => withSetting(limited, name, '0'), zoned);
  const authorities = new URL(url).searchParams.get('sslrootcert');
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  const { failed, stderr } = await execa(process.execPath, [prisma, 'migrate', 'deploy'], {
    cwd: PACKAGE_ROOT,
    env: {
      DATABASE_URL: schemaEngineUrl(url),
      // The engine reads only the first certificate of the file in its URL. OpenSSL, beneath it, reads all of this one.
      ...(authorities !== null && { SSL_CERT_FILE: resolve(authorities) }),
      CHECKPOINT_DISABLE: '1',
      NO_COLOR: '1',
    },
    reject: false,
  });
  if (!failed) return;
  const cause = ENGINE_DOWNLOAD_FAILED.test(stderr)
    ? 'Prisma could not download its schema engine. Let it reach the network and write to its own package once, ' +
      'or set PRISMA_ENGINES_MIRROR or PRISMA_SCHEMA_ENGINE_BINARY.'
    : withoutSecrets(stderr.slice(Math.max(0, stderr.indexOf('Error:'))).trim(), databaseUrl);
  throw new Refusal('conflict', 'REWARDS_MIGRATION_FAILED', forOperator(`The database was not migrated. ${cause}`));
}

/** The names of the migrations that the database lacks, oldest first. It needs no schema engine. */
export async function pendingMigrations(db: Database): Promise<string[]> {
  const entries = await readdir(MIGRATIONS_FOLDER, { withFileTypes: true });
  const applied = await appliedMigrations(db);
  return entries.flatMap((entry) => (entry.isDirectory() && !applied.includes(entry.name) ? [entry.name] : [])).sort();
}

async function appliedMigrations(db: Database): Promise<string[]> {
  const [history] = await db.$queryRaw<{ exists: boolean }[]>`
    SELECT to_regclass('_prisma_migrations') IS NOT NULL AS exists`;
  if (!history?.exists) return [];
  const rows = await db.$queryRaw<{ name: string }[]>`
    SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`;
  return rows.map(({ name }) => name);
}

function withoutSecrets(text: string, databaseUrl: string): string {
  const url = URL.parse(databaseUrl);
  const secrets = [databaseUrl, url?.password, url?.searchParams.get('password'), url?.searchParams.get('sslpassword')];
  return secrets.reduce<string>((masked, secret) => (secret ? masked.replaceAll(secret, '***') : masked), text);
}

/**
 * The URL for Prisma's schema engine, which has TLS parameters of its own. Given `sslmode=verify-full` as it is, the
 * engine would check no certificate and accept plain text.
 */
export function schemaEngineUrl(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const parameters = url.searchParams;
  const authority = parameters.get('sslrootcert');
  // The service's driver also takes `ssl=true`, or an authority alone, as a demand for verified TLS.
  const isImplied = authority !== null || ['true', '1'].includes(parameters.get('ssl') ?? '');
  const mode = parameters.get('sslmode') ?? (isImplied ? 'verify-full' : 'disable');
  if (mode === 'disable') return databaseUrl;
  for (const name of ['ssl', 'sslrootcert', 'sslcert', 'sslkey']) parameters.delete(name);
  parameters.set('sslmode', 'require');
  parameters.set('sslaccept', mode === 'no-verify' ? 'accept_invalid_certs' : 'strict');
  if (authority !== null) parameters.set('sslcert', resolve(authority));
  return url.href;
}
