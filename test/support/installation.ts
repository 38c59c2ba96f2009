import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import pg from 'pg';
import { closeContext, openContext } from '../../src/app/context.js';
import type { Actor } from '../../src/domain/audit.js';
import { importFile } from '../../src/operations/accrual/import/import-file.js';
import { storyOf } from '../../src/operations/cancellation/show-deal.js';
import type { Context } from '../../src/operations/context.js';
import { perform, type Work } from '../../src/operations/work.js';
import { log } from '../../src/telemetry/log.js';
import { openEmptyTopics } from './empty-topics.js';
import type { Variables } from './process.js';
import { createDatabase } from './servers.js';
import { inEnglish } from './english.js';

// Operations that a test runs in its own process would log into the test report.
log.level = 'silent';

export const OPERATOR: Actor = { id: 'ops-17', via: 'cli', verified: true };

export type Installation = Awaited<ReturnType<typeof createInstallation>>;

/** A database of its own, and the real operations on it, in this process. `adapt` may change what they see. */
export async function createInstallation(variables: Variables, adapt = (context: Context) => context) {
  const [database, folder] = await Promise.all([createDatabase(), mkdtemp(join(tmpdir(), 'rewards-'))]);
  const environment: Variables = { DATABASE_URL: database.url, REWARDS_PORT: '0', ...variables };
  const opened = openContext(environment);
  const context = adapt(opened);
  const pool = new pg.Pool({ connectionString: database.url, max: 4 }).on('error', () => undefined);

  async function file(contents: string | Buffer) {
    const path = join(folder, randomUUID());
    await writeFile(path, contents);
    return path;
  }

  return {
    environment,
    context,
    database,
    file,
    story: (dealId: string) => storyOf(context, dealId).then(inEnglish),
    /** Imports these lines. */
    load: async (...lines: object[]) =>
      importFile(
        context,
        { ...OPERATOR, via: 'import' },
        await file(lines.map((line) => JSON.stringify(line)).join('\n')),
      ).then(inEnglish),
    /** Runs a real operation in this process. */
    perform: async <T>(operation: (work: Work) => Promise<T>, actor = OPERATOR) =>
      (await perform(context, { actor }, operation)).result,
    sql: async (text: string, values: unknown[] = []) => (await pool.query(text, values)).rows,
    async close() {
      await Promise.all([closeContext(opened), pool.end(), rm(folder, { recursive: true })]);
      await database.drop();
    },
  };
}

/** The settings require them. Nothing connects to them. */
const NO_SERVERS = { KAFKA_BROKERS: 'unused.invalid:9092', TEMPORAL_ADDRESS: 'unused.invalid:7233' };

function absent<Client extends object>(server: string) {
  return new Proxy({} as Client, {
    get() {
      throw new Error(`A test that is named *.postgres.test.ts has no ${server}.`);
    },
  });
}

/** An installation for the whole file, with PostgreSQL alone. As in an outage, its events and signals stay rows. */
export function usePostgres(variables: Variables = {}) {
  const installation = {} as Installation;
  beforeAll(async () => {
    const alone = (context: Context): Context => ({
      ...context,
      kafka: absent('Kafka'),
      openTailReader: openEmptyTopics,
      publisher: absent('Kafka'),
      temporal: { ...context.temporal, client: absent('Temporal') },
    });
    Object.assign(installation, await createInstallation({ ...NO_SERVERS, ...variables }, alone));
  });
  afterAll(() => installation.close());
  return installation;
}
