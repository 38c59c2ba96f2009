import type { LevelWithSilent } from 'pino';
import { z } from 'zod';
import { oneOf } from '../../contracts/field-names.js';
import { topicsWithPrefix, type Topics } from '../../contracts/topics.js';
import { DEFAULT_TIME_ZONE } from '../../domain/ledger/days.js';
import type { DatabaseSettings } from '../../store/database.js';
import { flag, readSettings, required, wholeNumber, type Environment } from './read.js';

export interface CoreSettings {
  database: DatabaseSettings;
  topics: Topics;
  /** Goes before the name of each topic, and before the default name of each consumer group. */
  prefix: string;
  timeZone: string;
  /** False if it is only the default. */
  isTimeZoneSet: boolean;
  limitationYears: number;
  logLevel: LevelWithSilent;
  exportsSpans: boolean;
}

/** PostgreSQL would read an offset such as +03:00 with the opposite sign, so only names count. */
function isTimeZone(name: string): boolean {
  try {
    return name === 'UTC' || (name.includes('/') && Boolean(new Intl.DateTimeFormat('en', { timeZone: name })));
  } catch {
    return false;
  }
}

const schema = z.object({
  DATABASE_URL: required
    .refine(
      (url) => /^postgres(ql)?:\/\//.test(url) && URL.canParse(url),
      'must be a postgresql:// URL, with special characters in the password percent-encoded',
    )
    .refine(
      (url) => (URL.parse(url)?.searchParams.get('schema') ?? 'public') === 'public',
      'must name no schema: give the service a database of its own',
    ),
  DATABASE_POOL_SIZE: wholeNumber(2, 500).default(16),
  DATABASE_STARTUP_PARAMETERS: flag.default(true),
  KAFKA_TOPIC_PREFIX: z
    .string()
    .regex(/^[\w.-]+$/, 'may hold only letters, digits, dots, dashes and underscores')
    .default(''),
  REWARDS_TIME_ZONE: z.string().refine(isTimeZone, 'must name a time zone, such as Europe/Moscow').optional(),
  REWARDS_YEARS_TO_SUE: wholeNumber(1, 30).default(3),
  REWARDS_LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  OTEL_EXPORTER_OTLP_ENDPOINT: z.url('must be a URL').optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: z.url('must be a URL').optional(),
});

export function coreSettings(environment: Environment): CoreSettings {
  const given = readSettings(schema, environment);
  const exportsSpans = Boolean(given.OTEL_EXPORTER_OTLP_ENDPOINT ?? given.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT);
  return {
    database: {
      url: given.DATABASE_URL,
      poolSize: given.DATABASE_POOL_SIZE,
      traced: exportsSpans,
      sendsStartupParameters: given.DATABASE_STARTUP_PARAMETERS,
    },
    topics: topicsWithPrefix(given.KAFKA_TOPIC_PREFIX),
    prefix: given.KAFKA_TOPIC_PREFIX,
    timeZone: given.REWARDS_TIME_ZONE ?? DEFAULT_TIME_ZONE,
    isTimeZoneSet: given.REWARDS_TIME_ZONE !== undefined,
    limitationYears: given.REWARDS_YEARS_TO_SUE,
    logLevel: given.REWARDS_LOG_LEVEL,
    exportsSpans,
  };
}
