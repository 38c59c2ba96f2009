import { inheritedEnvironment } from '../../src/app/settings/dev.js';
import type { Environment } from '../../src/app/settings/read.js';
import { migrate } from '../../src/devstack/local-service.js';
import { query, type Installation } from './checker/evidence.js';
import type { ChaosStack } from './cluster/cluster.js';
import { SESSION_TIMEOUT_MS } from './faults.js';

/** Shorter waits than in production, so that a run spends its time on faults. */
const TIMERS = {
  KAFKA_SESSION_TIMEOUT_MS: String(SESSION_TIMEOUT_MS),
  REWARDS_BACKOFF_MIN_MS: '250',
  REWARDS_BACKOFF_MAX_MS: '4000',
  REWARDS_SWEEP_MS: '2000',
  REWARDS_MAIL_EVERY_MS: '500',
  REWARDS_SMTP_TIMEOUT_MS: '4000',
};

/** Migrates the stack for a run. With a name, the run gets a database, topics and task queues of its own. */
export async function install(
  { settings, cluster }: ChaosStack,
  kcat: string,
  name?: string,
): Promise<{ installation: Installation; environment: Environment }> {
  const topicPrefix = name ? `${name}.` : '';
  const ownDatabase = (url: string) => (name ? new URL(name, url).href : url);
  const installation: Installation = {
    databaseUrl: ownDatabase(settings.DATABASE_URL),
    kafkaBrokers: settings.KAFKA_BROKERS,
    temporalAddress: settings.TEMPORAL_ADDRESS,
    topicPrefix,
    group: `${topicPrefix}pin-rewards-crm-deals`,
    kcat,
  };
  // The checker meets no network fault. The service and its users do.
  const reached = cluster?.settings ?? settings;
  const environment = {
    ...inheritedEnvironment(),
    ...reached,
    ...TIMERS,
    DATABASE_URL: ownDatabase(reached.DATABASE_URL),
    ...(name && { KAFKA_TOPIC_PREFIX: topicPrefix, TEMPORAL_TASK_QUEUE_PREFIX: name }),
  };
  if (name) await query({ ...installation, databaseUrl: settings.DATABASE_URL }, `CREATE DATABASE "${name}"`);
  await migrate(environment);
  return { installation, environment };
}
