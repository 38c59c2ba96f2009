import { z } from 'zod';
import type { KafkaSettings } from '../../gateways/kafka/client.js';
import type { ConsumerSettings } from '../../ingest/topic-handler.js';
import { secureUrl } from './access.js';
import { fileContents, flag, readSettings, required, wholeNumber, type Environment } from './read.js';

const isHostAndPort = (text: string): boolean => /^[\w.-]+:\d{1,5}$/.test(text) && URL.canParse(`tcp://${text}`);

/** The names and values that RFC 7628 allows. */
const saslExtensions = z
  .string()
  .transform((list) => list.split(/\s*,\s*/))
  .refine(
    (pairs) => pairs.every((pair) => /^(?!auth=)[A-Za-z]+=[!-~]+$/.test(pair)),
    'must be name=value pairs separated by commas',
  );

const PASSWORD = ['KAFKA_SASL_USERNAME', 'KAFKA_SASL_PASSWORD'] as const;
const CLIENT = ['KAFKA_OAUTH_TOKEN_URL', 'KAFKA_OAUTH_CLIENT_ID', 'KAFKA_OAUTH_CLIENT_SECRET'] as const;

const connection = z
  .object({
    KAFKA_BROKERS: required
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .refine(
        (brokers) => brokers.length > 0 && brokers.every(isHostAndPort),
        'must be host:port pairs separated by commas, with no scheme',
      ),
    KAFKA_TLS: flag.optional(),
    KAFKA_TLS_CA_FILE: fileContents.optional(),
    KAFKA_TLS_CERT_FILE: fileContents.optional(),
    KAFKA_TLS_KEY_FILE: fileContents.optional(),
    KAFKA_SASL_MECHANISM: z
      .string()
      .toLowerCase()
      .pipe(
        z.enum(
          ['plain', 'scram-sha-256', 'scram-sha-512', 'oauthbearer'],
          'must be PLAIN, SCRAM-SHA-256, SCRAM-SHA-512 or OAUTHBEARER',
        ),
      )
      .optional(),
    KAFKA_SASL_USERNAME: z.string().optional(),
    KAFKA_SASL_PASSWORD: z.string().optional(),
    KAFKA_OAUTH_TOKEN_URL: secureUrl.optional(),
    KAFKA_OAUTH_CLIENT_ID: z.string().optional(),
    KAFKA_OAUTH_CLIENT_SECRET: z.string().optional(),
    KAFKA_OAUTH_URLENCODE: flag.default(false),
    KAFKA_OAUTH_SCOPE: z.string().optional(),
    KAFKA_OAUTH_AUDIENCE: z.string().optional(),
    KAFKA_OAUTH_EXTENSIONS: saslExtensions.optional(),
  })
  .superRefine((given, context) => {
    const isOAuth = given.KAFKA_SASL_MECHANISM === 'oauthbearer';
    for (const name of (isOAuth ? PASSWORD : CLIENT).filter((unused) => given[unused] !== undefined)) {
      const message = `is ${isOAuth ? 'not' : 'only'} used with KAFKA_SASL_MECHANISM=OAUTHBEARER`;
      context.addIssue({ code: 'custom', path: [name], message });
    }
    for (const group of [
      ['KAFKA_TLS_CERT_FILE', 'KAFKA_TLS_KEY_FILE'],
      ['KAFKA_SASL_MECHANISM', ...(isOAuth ? CLIENT : PASSWORD)],
    ] as const) {
      const set = group.find((name) => given[name] !== undefined);
      for (const name of group.filter((other) => set && given[other] === undefined)) {
        context.addIssue({ code: 'custom', path: [name], message: `must be set together with ${String(set)}` });
      }
    }
  })
  .refine((given) => given.KAFKA_OAUTH_URLENCODE || !given.KAFKA_OAUTH_CLIENT_ID?.includes(':'), {
    path: ['KAFKA_OAUTH_CLIENT_ID'],
    error: 'may hold a colon only with KAFKA_OAUTH_URLENCODE=true',
  });

export function kafkaSettings(environment: Environment): KafkaSettings {
  const given = readSettings(connection, environment);
  const { KAFKA_TLS_CA_FILE: ca, KAFKA_TLS_CERT_FILE: cert, KAFKA_TLS_KEY_FILE: key } = given;
  const { KAFKA_SASL_MECHANISM: mechanism, KAFKA_SASL_USERNAME: username, KAFKA_SASL_PASSWORD: password } = given;
  const {
    KAFKA_OAUTH_TOKEN_URL: tokenUrl,
    KAFKA_OAUTH_CLIENT_ID: clientId,
    KAFKA_OAUTH_CLIENT_SECRET: clientSecret,
    KAFKA_OAUTH_URLENCODE: encodesCredentials,
  } = given;
  const { KAFKA_OAUTH_SCOPE: scope, KAFKA_OAUTH_AUDIENCE: audience, KAFKA_OAUTH_EXTENSIONS: extensions = [] } = given;
  return {
    brokers: given.KAFKA_BROKERS,
    tls: (given.KAFKA_TLS ?? Boolean(ca ?? cert)) ? { ca, cert, key } : undefined,
    sasl:
      mechanism && mechanism !== 'oauthbearer' && username && password ? { mechanism, username, password } : undefined,
    oauth:
      tokenUrl && clientId && clientSecret
        ? { tokenUrl, clientId, clientSecret, encodesCredentials, scope, audience, extensions }
        : undefined,
  };
}

const HOUR_MS = 3_600_000;

const consumer = z
  .object({
    REWARDS_INGEST_CONCURRENCY: wholeNumber(1, 1000).default(32),
    REWARDS_BACKOFF_MIN_MS: wholeNumber(10, HOUR_MS).default(1000),
    REWARDS_BACKOFF_MAX_MS: wholeNumber(10, HOUR_MS).default(60_000),
    REWARDS_INGEST_WAIT_MS: wholeNumber(100, HOUR_MS).default(30_000),
    REWARDS_INGEST_PROGRESS_MS: wholeNumber(50, 60_000).default(5000),
    KAFKA_SESSION_TIMEOUT_MS: wholeNumber(1000, 300_000).default(15_000),
  })
  .refine((given) => given.REWARDS_BACKOFF_MIN_MS <= given.REWARDS_BACKOFF_MAX_MS, {
    path: ['REWARDS_BACKOFF_MIN_MS'],
    error: 'must not exceed REWARDS_BACKOFF_MAX_MS',
  });

export function consumerSettings(environment: Environment): ConsumerSettings {
  const given = readSettings(consumer, environment);
  return {
    concurrency: given.REWARDS_INGEST_CONCURRENCY,
    backoff: { minMs: given.REWARDS_BACKOFF_MIN_MS, maxMs: given.REWARDS_BACKOFF_MAX_MS },
    waitMs: given.REWARDS_INGEST_WAIT_MS,
    progressEveryMs: given.REWARDS_INGEST_PROGRESS_MS,
    sessionTimeoutMs: given.KAFKA_SESSION_TIMEOUT_MS,
  };
}
