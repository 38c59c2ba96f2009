import { basename, delimiter, dirname } from 'node:path';
import { z } from 'zod';
import { readSettings, wholeNumber, type Environment } from './read.js';

const SERVICE_SETTING = /^(DATABASE_|PG|KAFKA_|TEMPORAL_|REWARDS_)/;
const TIMER = /_MS$/;

/** Our environment, less every setting that could lead a program away from the local stack. Timers stay. */
export function inheritedEnvironment(): Environment {
  const isKept = (name: string): boolean => !SERVICE_SETTING.test(name) || TIMER.test(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}

const schema = z.object({
  REWARDS_PORT: wholeNumber(0, 65_535).default(8080),
  REWARDS_LOG_LEVEL: z.string().toLowerCase().optional(),
});

export function devSettings(): { preferredPort: number; logLevel: 'debug' | 'info' } {
  const given = readSettings(schema, process.env);
  // `dev` reads the service's log, so that is never quieter than `info`.
  return { preferredPort: given.REWARDS_PORT, logLevel: given.REWARDS_LOG_LEVEL === 'debug' ? 'debug' : 'info' };
}

/** What runs this program again from a shell like the one that started it. */
export function commandAsTyped(): string {
  const { npm_command, npm_package_name, PATH = '' } = process.env;
  const script = process.argv[1] ?? '';
  if (npm_package_name === 'pin-rewards') return 'npm run -s rewards --';
  if (npm_command) return 'npx --no rewards';
  if (basename(script) === 'rewards' && PATH.split(delimiter).includes(dirname(script))) return 'rewards';
  return `node ${/^[\w./-]+$/.test(script) ? script : `'${script.replaceAll("'", `'\\''`)}'`}`;
}
