import { randomUUID } from 'node:crypto';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { findLostByCounting, findLostByDescribing } from '../../src/gateways/temporal/lost-workflows.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const system = useSystem({ serve: false });
const ids = Array.from({ length: 60 }, () => randomUUID());
const workflowIdOf = (id: string) => `waiting-${id}`;
const workflows = () => system.context.temporal.client.workflow;
const start = (id: string, taskQueue = system.context.temporal.taskQueues.worker) =>
  workflows().start('Waiting', { workflowId: workflowIdOf(id), taskQueue, workflowRunTimeout: '15m' });
const terminate = (id: string) => workflows().getHandle(workflowIdOf(id)).terminate();
const byCounting = (among: string[]) => findLostByCounting(system.context.temporal, among, workflowIdOf);

beforeAll(() => Promise.all(ids.map((id) => start(id))));
afterEach(() => void jest.restoreAllMocks());

test('while all workflows are running, counting asks about none of them', async () => {
  const getHandle = jest.spyOn(workflows(), 'getHandle');

  await eventually(async () => {
    getHandle.mockClear();
    expect(await byCounting(ids)).toEqual([]);
    expect(getHandle).not.toHaveBeenCalled();
  });
});

test('when the count falls short, only the workflows that are not listed as running are asked about', async () => {
  const unknown = randomUUID();
  const getHandle = jest.spyOn(workflows(), 'getHandle');

  await eventually(async () => {
    getHandle.mockClear();
    expect(await byCounting([...ids, unknown])).toEqual([unknown]);
    expect(getHandle.mock.calls.map(([workflowId]) => workflowId)).toEqual([
      workflowIdOf(unknown),
      `${workflowIdOf(unknown)}@${system.context.temporal.taskQueues.worker}`,
    ]);
  });
});

test('both ways find a workflow that was terminated, and one that never existed', async () => {
  const [terminated, unknown] = [randomUUID(), randomUUID()];
  await start(terminated);
  await terminate(terminated);

  expect(await findLostByDescribing(system.context.temporal, [terminated, ...ids, unknown], workflowIdOf)).toEqual([
    terminated,
    unknown,
  ]);
  expect(await byCounting([...ids, unknown])).toEqual([unknown]);
  await eventually(async () => expect(await byCounting([terminated, ...ids])).toEqual([terminated]));
});

test("neither way takes another installation's workflow for ours", async () => {
  const theirs = randomUUID();
  await start(theirs, 'another-worker');
  const query = `WorkflowId = "${workflowIdOf(theirs)}"`;
  await eventually(async () => expect(await workflows().count(query)).toMatchObject({ count: 1 }));

  expect(await findLostByDescribing(system.context.temporal, [theirs], workflowIdOf)).toEqual([theirs]);
  expect(await byCounting([...ids, theirs])).toEqual([theirs]);
});

test.each(['count', 'list'] as const)('a %s that fails hides no lost workflow', async (call) => {
  const unknown = randomUUID();
  const failing = jest.spyOn(workflows().workflowService, `${call}WorkflowExecutions`);
  failing.mockRejectedValue(new Error('The visibility store is down') as never);

  expect(await byCounting([...ids, unknown])).toEqual([unknown]);
  expect(failing).toHaveBeenCalled();
});
