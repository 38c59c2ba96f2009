import { z } from 'zod';
import type { HttpSettings } from '../../api/server.js';
import { accessSettings } from './access.js';
import { readSettings, wholeNumber, type Environment } from './read.js';

const variables = z.object({
  REWARDS_HOST: z.string().default('127.0.0.1'),
  REWARDS_PORT: wholeNumber(0, 65_535).default(8080),
  REWARDS_REQUESTS_PER_MINUTE: wholeNumber(1, 1_000_000).default(6000),
  REWARDS_RECEIVE_TIMEOUT_MS: wholeNumber(100, 3_600_000).default(30_000),
  REWARDS_SEND_TIMEOUT_MS: wholeNumber(100, 3_600_000).default(60_000),
});

export function httpSettings(environment: Environment): HttpSettings {
  const given = readSettings(variables, environment);
  return {
    host: given.REWARDS_HOST,
    port: given.REWARDS_PORT,
    requestsPerMinute: given.REWARDS_REQUESTS_PER_MINUTE,
    receiveTimeoutMs: given.REWARDS_RECEIVE_TIMEOUT_MS,
    sendTimeoutMs: given.REWARDS_SEND_TIMEOUT_MS,
    access: accessSettings(environment),
  };
}
