import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kafkaSettings } from '../src/app/settings/kafka.js';
import { startStack, type Stack } from '../src/devstack/stack.js';
import { openKafka } from '../src/gateways/kafka/client.js';
import { followCommits, type Commits } from './commits.js';

export interface Servers {
  stack: Stack;
  commits: Commits;
}

export const say = (text: string): void => void process.stderr.write(`${text}\n`);

/** Runs `action` on a local stack of its own, in a temporary folder. */
export async function withServers(action: (servers: Servers) => Promise<void>): Promise<void> {
  // Exiting, unlike dying of the signal, ends the contenders' processes too.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  // Each of them listens for that.
  process.setMaxListeners(0);

  const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
  const stack = await startStack({ folder, onProgress: say });
  const commits = await followCommits(openKafka(kafkaSettings(stack.settings)));
  try {
    await action({ stack, commits });
  } finally {
    await commits.close();
    await stack.stop();
    await rm(folder, { recursive: true });
  }
}
