import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { CANCELLATION_WORKFLOW, WORKFLOWS } from '../../src/app/workers.js';
import { RUN_SINKS } from '../../src/gateways/temporal/eager-runs.js';

// If one of these stops replaying, so will a workflow that is running when the service is upgraded.

const folder = new URL('histories/', import.meta.url);
const stored = readdirSync(folder).map((name) => ({ name, text: readFileSync(new URL(name, folder), 'utf8') }));

const typeOf = ({ text }: { text: string }) =>
  JSON.parse(text).events[0].workflowExecutionStartedEventAttributes.workflowType.name;

Runtime.install({ logger: new DefaultLogger('ERROR'), telemetryOptions: { logging: { filter: 'OFF' } } });

async function failuresOf(histories: typeof stored, workflowBundle = WORKFLOWS) {
  const replays = histories.map(({ name, text }) => ({ workflowId: name, history: JSON.parse(text) }));
  const failures: Record<string, string | undefined> = {};
  for await (const { workflowId, error } of Worker.runReplayHistories({ workflowBundle, sinks: RUN_SINKS }, replays)) {
    failures[workflowId] = error?.name;
  }
  return failures;
}

test('every stored history replays, and one that took another step does not', async () => {
  const tampered = stored
    .filter(({ text }) => text.includes('"loadTasks"'))
    .map(({ name, text }) => ({ name: `tampered ${name}`, text: text.replace('"loadTasks"', '"another"') }));

  expect(tampered).not.toEqual([]);
  expect(await failuresOf([...stored, ...tampered])).toStrictEqual({
    ...Object.fromEntries(stored.map(({ name }) => [name, undefined])),
    ...Object.fromEntries(tampered.map(({ name }) => [name, 'DeterminismViolationError'])),
  });
});

test("a cancellation's history also replays in the bundle that the ingest role runs", async () => {
  const cancellations = stored.filter((history) => typeOf(history) === 'DealCancellation');

  expect(cancellations).not.toEqual([]);
  expect(await failuresOf(cancellations, CANCELLATION_WORKFLOW)).toStrictEqual(
    Object.fromEntries(cancellations.map(({ name }) => [name, undefined])),
  );
});

test('every workflow has a stored history', async () => {
  expect(new Set(stored.map(typeOf))).toEqual(new Set(Object.keys(await import('../../src/workflows/index.js'))));
});
