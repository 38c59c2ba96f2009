import { SpanKind, trace } from '@opentelemetry/api';
import { PrismaPg } from '@prisma/adapter-pg';
import { hash } from 'node:crypto';
import type { ClientBase, PoolConfig } from 'pg';
import { Refusal } from '../domain/refusal.js';
import { forOperator } from '../messages/operator.js';
import { requestText } from '../messages/requests.js';
import { errorCodes } from '../telemetry/error-code.js';
import { log } from '../telemetry/log.js';
import { inSpan } from '../telemetry/tracing.js';
import { Connection } from './connection.js';
import { PrismaClient, type Prisma } from './generated/client.js';

export type Database = PrismaClient;

/** What store functions take: a transaction, or the database itself for a single statement. */
export type Queries = Prisma.TransactionClient;

export interface DatabaseSettings {
  url: string;
  poolSize: number;
  /** Opens a span for each query. */
  traced?: boolean;
  /** False leaves the session's settings to the database role, for a proxy that refuses them. */
  sendsStartupParameters?: boolean;
}

const MAX_PREPARED_VALUES = 48;
const CONNECTION_LIFETIME_SECONDS = 60;
const CONNECT_TIMEOUT_MS = 5000;
const LOCK_TIMEOUT_MS = 10_000;
const STATEMENT_TIMEOUT_MS = 30_000;
const TRANSACTION_TIMEOUT_MS = 60_000;

/** Of an error in connecting, Prisma passes on the code alone. */
const NOT_UTC = 'TIME_ZONE_NOT_UTC';

export function openDatabase({ url, poolSize, traced, sendsStartupParameters = true }: DatabaseSettings): Database {
  const adapter = new PrismaPg(
    {
      ...(sendsStartupParameters ? startupParameters(url) : { connectionString: url }),
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, whatever its type says.
      onConnect: prepareConnection,
      Client: Connection,
      max: poolSize,
      application_name: 'pin-rewards',
      keepAlive: true,
      // Prepared statements live as long as their connection. They pile up, keep plans that their tables have outgrown,
      // and fail for good once a migration changes the type of a column that they return.
      maxLifetimeSeconds: CONNECTION_LIFETIME_SECONDS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      // The server's timeout never arrives from a server that has vanished.
      query_timeout: STATEMENT_TIMEOUT_MS + CONNECT_TIMEOUT_MS,
    },
    { onPoolError: (err) => log.warn({ err }, 'database-connection-lost'), statementNameGenerator: statementName },
  );
  const client = new PrismaClient({
    adapter,
    // Any other captures a stack for each query.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: LOCK_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });
  return traced ? withSpans(client) : client;
}

function startupParameters(url: string): PoolConfig {
  return {
    connectionString: withSetting(url, 'timezone', 'UTC'),
    lock_timeout: LOCK_TIMEOUT_MS,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // A frozen process must not keep its deals locked.
    idle_in_transaction_session_timeout: LOCK_TIMEOUT_MS * 2,
  };
}

function prepareConnection(connection: ClientBase): Promise<void> {
  // Nobody listens between the pool's handing it over and Prisma's taking it, so an error would end the process.
  // The next statement on it fails anyway.
  connection.on('error', () => undefined);
  return requireUtc(connection);
}

/** Prisma shifts `timestamptz` in any other time zone, and a proxy may drop the parameter without a word. */
async function requireUtc(connection: ClientBase): Promise<void> {
  const { rows } = await connection.query<{ TimeZone: string }>('SHOW timezone');
  if (!/^(Etc\/)?(UTC|GMT)$/i.test(rows[0]?.TimeZone ?? '')) throw Object.assign(new Error(), { code: NOT_UTC });
}

/**
 * A named statement is prepared once for each connection; planning would otherwise be half of PostgreSQL's work. One with
 * a long list of values stays unnamed, because each length is another statement.
 */
function statementName({ sql, args }: { sql: string; args: unknown[] }): string {
  return args.length > MAX_PREPARED_VALUES ? '' : hash('sha1', sql);
}

/** Options in the URL win over the pool's, so a session's setting goes there. */
export function withSetting(url: string, name: string, value: string): string {
  const parsed = new URL(url);
  parsed.searchParams.set('options', `${parsed.searchParams.get('options') ?? ''} -c ${name}=${value}`.trim());
  return parsed.href;
}

function withSpans(client: PrismaClient): Database {
  const extended: unknown = client.$extends({
    query: {
      $allOperations: ({ model, operation, args, query }): Promise<unknown> =>
        trace.getActiveSpan()
          ? inSpan(
              `db ${operation} ${model ?? ''}`.trim(),
              { kind: SpanKind.CLIENT, attributes: { 'db.system.name': 'postgresql' } },
              () => query(args),
            )
          : query(args),
    },
  });
  return extended as Database;
}

export function inTransaction<T>(
  db: Database,
  action: (tx: Queries) => Promise<T>,
  timeout = TRANSACTION_TIMEOUT_MS,
): Promise<T> {
  return db.$transaction(action, { timeout });
}

/** For reads that span several queries and must describe one moment. */
export function inSnapshot<T>(
  db: Database,
  read: (tx: Queries) => Promise<T>,
  timeout = TRANSACTION_TIMEOUT_MS,
): Promise<T> {
  return db.$transaction(read, { isolationLevel: 'RepeatableRead', timeout });
}

/** Throws unless the database answers, and would take a write. */
export async function pingDatabase(db: Database): Promise<void> {
  const [{ readOnly }] = await db.$queryRaw<[{ readOnly: boolean }]>`
    SELECT current_setting('transaction_read_only')::boolean AS "readOnly"`;
  if (readOnly) throw readOnlyRefusal();
}

function readOnlyRefusal(): Refusal {
  const message = requestText.readOnly();
  return new Refusal('conflict', 'REWARDS_DATABASE_READ_ONLY', message);
}

/** The error as a refusal, if it is one or has a cause that a person can be told. */
export function refusalIn(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const codes = errorCodes(error);
  if (codes.includes('25006')) return readOnlyRefusal();
  const notUtc = "PostgreSQL's sessions are not in UTC. For the service's role, run ALTER ROLE … SET timezone = 'UTC'.";
  return codes.includes(NOT_UTC) ? new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(notUtc)) : undefined;
}

export function closeDatabase(db: Database): Promise<void> {
  return db.$disconnect();
}

/** The one clock on which all processes agree. Velocity windows and the replica's inbox go by it. */
export async function databaseTime(db: Queries): Promise<Date> {
  const [{ now }] = await db.$queryRaw<[{ now: Date }]>`SELECT date_trunc('milliseconds', clock_timestamp()) AS now`;
  return now;
}

/**
 * Another transaction got there first: a serialization failure, a deadlock, or a key that it has just taken. Prisma
 * reports these under several codes of its own, so the SQLSTATE decides.
 */
export function isWriteConflict(error: unknown): boolean {
  return errorCodes(error).some((code) => ['40001', '40P01', '23505', 'P2034', 'P2002'].includes(code));
}

/** For the rest of the transaction. The moment that it allows is for locks that every writer holds briefly. */
export async function waitForNoLock(tx: Queries): Promise<void> {
  await tx.$executeRaw`SET LOCAL lock_timeout = '10ms'`;
}

export function isLockTimeout(error: unknown): boolean {
  return errorCodes(error).includes('55P03');
}

/** PostgreSQL cannot store the value (classes 22 and 54): trying again will never help. */
export function isUnstorableInput(error: unknown): boolean {
  return errorCodes(error).some((code) => /^(22|54)[0-9A-Z]{3}$/.test(code));
}

/** A check or a foreign key has refused the write. A taken key is a race, and not one of these. */
export function isRefusedByConstraint(error: unknown): boolean {
  return errorCodes(error).some((code) => ['23503', '23514', 'P2003'].includes(code));
}
