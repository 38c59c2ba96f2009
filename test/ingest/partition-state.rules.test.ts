import { expect, test } from '@jest/globals';
import pLimit from 'p-limit';
import { createPartitionStateMachine } from '../../src/ingest/consumer/partition-state.js';
import { log } from '../../src/telemetry/log.js';

log.level = 'silent';

function partition() {
  const [states, runs, limit] = [[] as string[], [] as string[], pLimit(1)];
  const machine = createPartitionStateMachine({ minMs: 1, maxMs: 1 }, () => states.push(machine.state().name));
  const step = (name: string, failures = 0, onRun = (): void => undefined) =>
    machine.runToSuccess({
      logFields: () => ({}),
      limit,
      async run() {
        runs.push(name);
        onRun();
        if (failures-- > 0) throw new Error('The database is down');
        return name;
      },
    });
  return { machine, states, runs, step };
}

test('a step that fails stalls the partition and alone tries again, and then the others go on', async () => {
  const { states, runs, step } = partition();

  expect(await Promise.all([step('a', 2), step('b'), step('c')])).toEqual(['a', 'b', 'c']);

  expect(runs).toEqual(['a', 'a', 'a', 'b', 'c']);
  expect(states).toEqual(['stalled', 'running']);
});

test('closing a stalled partition fails every step that waits, and it never runs again', async () => {
  const { machine, runs, step } = partition();
  const closeAtRetry = () => void (runs.length === 2 && machine.close());

  const results = await Promise.allSettled([step('a', Infinity, closeAtRetry), step('b')]);

  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(step('c')).rejects.toThrow();
  expect([runs, machine.state()]).toEqual([['a', 'a'], { name: 'closed' }]);
});
