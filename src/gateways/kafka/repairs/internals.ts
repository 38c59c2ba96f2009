import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The repairs replace parts of this version's source. Each has a test. */
const REPAIRED_VERSION = '2.2.4';

export function requireRepairedVersion(version: string): void {
  if (version === REPAIRED_VERSION) return;
  throw new Error(
    `kafkajs ${version} is installed, but its repairs were written for ${REPAIRED_VERSION}. Install that.`,
  );
}

requireRepairedVersion((require('kafkajs/package.json') as { version: string }).version);

/** One of kafkajs's own modules. */
export function kafkajsModule(path: string): unknown {
  return require(`kafkajs/src/${path}`);
}
