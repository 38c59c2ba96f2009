import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { describeProblems } from '../../contracts/primitives.js';
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';

export const DAY_MS = 86_400_000;

export type Environment = Readonly<Record<string, string | undefined>>;

/** Checks one group of settings. The message names every faulty variable and never its value, which may be a secret. */
export function readSettings<Schema extends z.ZodType>(schema: Schema, environment: Environment): z.output<Schema> {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new Refusal(
    'invalid',
    'REWARDS_SETTINGS_INVALID',
    forOperator(`Check the settings: ${describeProblems(parsed.error)}.`),
  );
}

export const required = z.string({ error: 'is not set' });

export const flag = z.stringbool({ error: 'must be true or false' });

export function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

/** A path, read into the file's bytes. */
export const fileContents = z.string().transform((path, { issues }) => {
  try {
    return readFileSync(path);
  } catch {
    issues.push({ code: 'custom', input: path, message: 'names a file that cannot be read' });
    return z.NEVER;
  }
});
