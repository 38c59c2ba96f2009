import { z } from 'zod';
import { coreSettings } from './core.js';
import { readSettings, type Environment } from './read.js';

const schema = z.object({ KAFKA_COMPANIES_GROUP: z.string().optional() });

export function companiesGroup(environment: Environment): string {
  const given = readSettings(schema, environment);
  return given.KAFKA_COMPANIES_GROUP ?? `${coreSettings(environment).prefix}pin-rewards-identity-companies`;
}
