import { randomBytes } from 'node:crypto';
import pg from 'pg';
import type { Addresses } from '../../src/devstack/stack.js';

interface Stack extends Omit<Addresses, 'ports'> {
  programs: Record<'temporal' | 'kcat', string>;
}

/** What a global setup has left for the test files. */
function started<Description>(variable: string, what: string): Description {
  const described = process.env[variable];
  if (!described) throw new Error(`This test needs ${what}, which its file's name does not ask for.`);
  return JSON.parse(described) as Description;
}

const postgres = () => started<{ url: string; template: string }>('REWARDS_TEST_POSTGRES', 'PostgreSQL');
const stack = () => started<Stack>('REWARDS_TEST_SERVERS', 'Kafka or Temporal');

/** Shared by all test files, so each file takes its own database, topics and task queues. */
export const servers = {
  get kafkaBrokers() {
    return stack().settings.KAFKA_BROKERS;
  },
  get temporalAddress() {
    return stack().settings.TEMPORAL_ADDRESS;
  },
  get temporalUiUrl() {
    return stack().temporalUiUrl;
  },
};

/** Commands for Temporal's own CLI, and for a Kafka client that shares no code with ours. */
export const programs = {
  get temporal() {
    return stack().programs.temporal;
  },
  get kcat() {
    return stack().programs.kcat;
  },
};

/** Kafka's listener with TLS and SASL. PostgreSQL offers TLS, with the same certificate, on its usual port. */
export function secureServers(): NonNullable<Addresses['secure']> {
  const { secure } = stack();
  if (!secure) throw new Error('The stack in REWARDS_TEST_STACK has no TLS; run this test without that variable.');
  return secure;
}

export interface TestDatabase {
  name: string;
  url: string;
  /** An outage of this one database, for as long as `during` takes. */
  refuseConnections: (during: () => Promise<void>) => Promise<void>;
  drop: () => Promise<void>;
}

/** A new database with every migration applied, or with none. */
export async function createDatabase({ migrated = true } = {}): Promise<TestDatabase> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await administer(`CREATE DATABASE ${name} TEMPLATE ${migrated ? postgres().template : 'template0'}`);
  return {
    name,
    url: new URL(name, postgres().url).href,
    async refuseConnections(during) {
      await administer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
      await administer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
      await during().finally(() => administer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`));
    },
    drop: () => administer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`),
  };
}

async function administer(statement: string): Promise<void> {
  const admin = new pg.Client(postgres().url);
  await admin.connect();
  try {
    await admin.query(statement);
  } finally {
    await admin.end();
  }
}
