import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** One of kafkajs's own modules. Its version is pinned, and every repair has a test against a real broker. */
export function kafkajsModule(path: string): unknown {
  return require(`kafkajs/src/${path}`);
}
