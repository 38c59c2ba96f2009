import type { TLSConfig } from '@temporalio/client';
import { z } from 'zod';
import { fileContents, flag, readSettings, required, type Environment } from './read.js';

export interface TemporalSettings {
  connection: { address: string; tls: TLSConfig | false; apiKey?: string };
  namespace: string;
  taskQueuePrefix: string;
}

const schema = z
  .object({
    TEMPORAL_ADDRESS: required.regex(/^([\w.-]+|\[[\da-f:]+\]):\d{1,5}$/i, 'must be host:port, with no scheme'),
    TEMPORAL_NAMESPACE: z.string().default('default'),
    TEMPORAL_TASK_QUEUE_PREFIX: z.string().default('rewards'),
    TEMPORAL_API_KEY: z
      .string()
      .regex(/^[!-~]+$/, 'must be printable ASCII with no spaces')
      .optional(),
    TEMPORAL_TLS: flag.optional(),
    TEMPORAL_TLS_CA_FILE: fileContents.optional(),
    TEMPORAL_TLS_CERT_FILE: fileContents.optional(),
    TEMPORAL_TLS_KEY_FILE: fileContents.optional(),
    TEMPORAL_TLS_SERVER_NAME: z.string().optional(),
  })
  .refine((given) => Boolean(given.TEMPORAL_TLS_CERT_FILE) === Boolean(given.TEMPORAL_TLS_KEY_FILE), {
    path: ['TEMPORAL_TLS_CERT_FILE'],
    error: 'and TEMPORAL_TLS_KEY_FILE must be set together',
  });

export function temporalSettings(environment: Environment): TemporalSettings {
  const given = readSettings(schema, environment);
  const { TEMPORAL_TLS_CA_FILE: ca, TEMPORAL_TLS_CERT_FILE: crt, TEMPORAL_TLS_KEY_FILE: key } = given;
  const { TEMPORAL_API_KEY: apiKey, TEMPORAL_TLS_SERVER_NAME: serverName } = given;
  const usesTls = given.TEMPORAL_TLS ?? Boolean(ca ?? crt ?? apiKey ?? serverName);
  return {
    connection: {
      address: given.TEMPORAL_ADDRESS,
      tls: usesTls && {
        serverRootCACertificate: ca,
        serverNameOverride: serverName,
        clientCertPair: crt && key && { crt, key },
      },
      apiKey,
    },
    namespace: given.TEMPORAL_NAMESPACE,
    taskQueuePrefix: given.TEMPORAL_TASK_QUEUE_PREFIX,
  };
}
