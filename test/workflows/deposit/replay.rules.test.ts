import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';

// The history came from `temporal workflow show --output json`. If it stops replaying, so will deposits in flight.

const stored = readFileSync(new URL('fallback-and-callback.json', import.meta.url), 'utf8');
const workflowBundle = { codePath: fileURLToPath(new URL('../../../dist/workflows.bundle.js', import.meta.url)) };
const replay = (history: string) => Worker.runReplayHistory({ workflowBundle }, JSON.parse(history));

Runtime.install({ logger: new DefaultLogger('ERROR'), telemetryOptions: { logging: { filter: 'OFF' } } });

test('a deposit that failed over to a second provider, and was woken by its callback, still replays', async () => {
  await expect(replay(stored)).resolves.toBeUndefined();
  await expect(replay(stored.replace('pollProvider', 'another'))).rejects.toThrow(/determinism/i);
});
