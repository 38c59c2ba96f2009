import pRetry, { type Options } from 'p-retry';
import { Refusal } from '../domain/refusal.js';
import { missingTopics, shortfallsOfTopics } from '../gateways/kafka/topics.js';
import {
  addSearchAttributes,
  createNamespace,
  missingSearchAttributes,
  retentionDays,
} from '../gateways/temporal/namespace.js';
import { sleep } from '../ingest/consumer/waiting.js';
import { forOperator } from '../messages/operator.js';
import type { Context } from '../operations/context.js';
import { openBooks, requireNoZoneNeeded } from '../operations/ledger/time-zone.js';
import { enterMode, requireMode } from '../operations/shadow/mode.js';
import { refusalIn } from '../store/database.js';
import { applyMigrations, pendingMigrations } from '../store/migrate.js';
import { log } from '../telemetry/log.js';
import { capabilitiesOf, topicsOf } from './capabilities.js';
import { causeOf } from './readiness.js';
import { coreSettings } from './settings/core.js';
import type { Environment } from './settings/read.js';
import { shadowSettings } from './settings/shadow.js';
import { createTopicsOf, keepingOf } from './topics.js';

/** A deal's history should outlast the quarter in which finance looks at it. */
const HISTORY_DAYS = 90;

const STORES_TIME_ZONE = '20261231110000_books_time_zone';
const STORES_MODE = '20261231170000_shadow';

interface Prerequisite {
  server: string;
  settings: string;
  /** Each in words, such as `topic pin.crm.deal-cancelled.v1`. */
  missing: () => Promise<string[]>;
  create: () => Promise<unknown>;
}

function prerequisitesOf(context: Context, environment: Environment): Prerequisite[] {
  const { db, kafka, temporal } = context;
  const { database, isTimeZoneSet } = coreSettings(environment);
  const { mode } = shadowSettings(environment);
  const topics = topicsOf(capabilitiesOf(context, environment));
  return [
    {
      server: 'PostgreSQL',
      settings: 'DATABASE_URL',
      missing: async () => {
        const pending = await pendingMigrations(db);
        // Before any later migration is applied, since one may date entries by the zone.
        if (!pending.includes(STORES_TIME_ZONE)) await openBooks(context, isTimeZoneSet);
        // Only a start makes an installation live, so one that was migrated without the setting may still run in shadow.
        if (!pending.includes(STORES_MODE)) await (mode === 'shadow' ? enterMode : requireMode)(db, mode);
        return pending.map((name) => `migration ${name}`);
      },
      create: async () => {
        if (!isTimeZoneSet) await requireNoZoneNeeded(db);
        await applyMigrations(database.url, context.timeZone);
      },
    },
    {
      server: 'Kafka',
      settings: 'KAFKA_BROKERS and the other KAFKA_ settings',
      missing: async () => (await missingTopics(kafka, topics)).map((name) => `topic ${name}`),
      create: async () => {
        // A database that is down, or not migrated, is reported by itself.
        await requireMode(db, mode).catch((error: unknown) => {
          if (error instanceof Refusal) throw error;
        });
        await createTopicsOf(context, environment);
      },
    },
    {
      server: 'Temporal',
      settings: 'TEMPORAL_ADDRESS and the other TEMPORAL_ settings',
      missing: async () =>
        (await retentionDays(temporal)) === null
          ? [`namespace ${temporal.client.options.namespace}, with its search attributes`]
          : (await missingSearchAttributes(temporal)).map((name) => `search attribute ${name} (Keyword)`),
      create: async () => {
        if ((await retentionDays(temporal)) === null) await createNamespace(temporal, HISTORY_DAYS);
        // A new namespace takes a moment to reach every part of the server.
        await pRetry(
          async () => addSearchAttributes(temporal, await missingSearchAttributes(temporal)),
          UNTIL_PROPAGATED,
        );
      },
    },
  ];
}

const UNTIL_PROPAGATED: Options = {
  retries: 30,
  factor: 1,
  minTimeout: 500,
  maxRetryTime: 15_000,
  shouldRetry: ({ error }) => !(error instanceof Refusal),
};

const WAIT_MS = 2000;

/** The server is up and objects to our settings: a password, a database, a certificate or a permission. */
const TURNED_AWAY =
  /\b(28000|28P01|3D000|42501|P1011|TlsConnectionError|UNAUTHENTICATED|PERMISSION_DENIED)\b|SASL|AUTHORIZATION_FAILED|CERT|VERIFY|KafkaTokenRefused|KafkaTokenNotIssued\/(invalid_|unauthorized_client|access_denied)/;

function unusable({ server, settings }: Prerequisite, error: unknown): string {
  return refusalIn(error)?.message ?? `${server} cannot be used (${causeOf(error)}). Check ${settings}.`;
}

/** What keeps the service from starting, if anything does, and whether time may mend it. */
async function obstacleOf(prerequisite: Prerequisite): Promise<{ problem: string; mayPass: boolean }[]> {
  try {
    const missing = await prerequisite.missing();
    const problem = `${prerequisite.server} lacks these; run \`rewards migrate\`:\n  ${missing.join('\n  ')}`;
    return missing.length === 0 ? [] : [{ problem, mayPass: false }];
  } catch (error) {
    const mayPass = !refusalIn(error) && !TURNED_AWAY.test(causeOf(error));
    return [{ problem: unusable(prerequisite, error), mayPass }];
  }
}

/**
 * Waits for servers that are down, unless the signal fires. If one lacks something or turns us away, it throws, and
 * names every problem.
 */
export async function awaitPrerequisites(
  context: Context,
  environment: Environment,
  signal: AbortSignal,
): Promise<void> {
  const prerequisites = prerequisitesOf(context, environment);
  let logged: string[] = [];
  while (!signal.aborted) {
    const obstacles = (await Promise.all(prerequisites.map(obstacleOf))).flat();
    if (obstacles.length === 0) {
      await Promise.all([warnOfShortRetention(context), warnOfTopics(context, environment)]);
      return;
    }
    const problems = obstacles.map(({ problem }) => problem);
    if (!obstacles.every(({ mayPass }) => mayPass))
      throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(problems.join('\n')));
    for (const Reason of problems) if (!logged.includes(Reason)) log.warn({ Reason }, 'waiting-for-server');
    logged = problems;
    await sleep(WAIT_MS, signal);
  }
}

async function warnOfShortRetention(context: Context): Promise<void> {
  const days = await retentionDays(context.temporal);
  if (days !== null && days < HISTORY_DAYS) {
    log.warn({ RetentionDays: days, AdvisedDays: HISTORY_DAYS }, 'namespace-retention-short');
  }
}

/** Some topics have other owners, so none is changed, and the service starts whatever is found. */
async function warnOfTopics(context: Context, environment: Environment): Promise<void> {
  const topics = topicsOf(capabilitiesOf(context, environment));
  const unchecked = (err: unknown, Topic?: string): void => log.warn({ Topic, err }, 'topics-unchecked');
  const shortfalls = await shortfallsOfTopics(context.kafka, topics, keepingOf(context, environment), unchecked).catch(
    unchecked,
  );
  for (const { topic, problem } of shortfalls ?? []) log.warn({ Topic: topic, Reason: problem }, 'topic-falls-short');
}

export interface Preparation {
  server: string;
  created: string[];
  /** What an administrator has to do instead. */
  problem: string | null;
}

/** Creates whatever is missing and it is allowed to create. One server's refusal does not stop the others. */
export function createPrerequisites(context: Context, environment: Environment): Promise<Preparation[]> {
  return Promise.all(
    prerequisitesOf(context, environment).map(async (prerequisite) => {
      const { server } = prerequisite;
      let missing: string[] = [];
      try {
        missing = await prerequisite.missing();
        if (missing.length > 0) {
          await prerequisite.create();
          await pRetry(async () => {
            if ((await prerequisite.missing()).length > 0) throw new RangeError('Still missing');
          }, UNTIL_PROPAGATED);
        }
        return { server, created: missing, problem: null };
      } catch (error) {
        if (error instanceof Refusal) return { server, created: [], problem: error.message };
        const refused = `${server} did not let these be created (${causeOf(error)}); ask its administrator:\n  ${missing.join('\n  ')}`;
        return { server, created: [], problem: missing.length > 0 ? refused : unusable(prerequisite, error) };
      }
    }),
  );
}
