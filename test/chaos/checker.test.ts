import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { programs, servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';
import { awaitDrained, uncommittedMessages, type Backlog } from './checker/backlog.js';
import { gatherEvidence, type Installation } from './checker/evidence.js';
import type { FeedViolationKind } from './checker/feed.js';
import { findViolations, type Observations, type ViolationKind } from './checker/guarantees.js';
import type { MoneyViolationKind } from './checker/money/guarantees.js';
import { emptyRecord } from './checker/money/record.js';
import { observe } from './checker/observe.js';
import { mustStayUntouched } from './checker/outcomes.js';
import { tasksDeafToSignals, type OpenTask } from './checker/signals.js';
import { planDeals } from './plan.js';
import { seededRandom } from './random.js';
import { CRASH_POINTS } from './services.js';
import { createTraffic } from './traffic.js';
import { OPERATIONS } from './writers.js';

const PATIENCE_MS = 60_000;

// Workflow IDs are shared with other runs on the same servers, so IDs alone are not seeded.
const deals = planDeals({ ...seededRandom('checker'), id: () => randomUUID() }, 60);
const system = useSystem({ serve: false, variables: { REWARDS_INGEST_CONCURRENCY: '4' } });

let installation: Installation;
let backlogWithNoService: Backlog;
let deafWithNoWorker: OpenTask[];
let sampleWithNoWorker: Awaited<ReturnType<typeof signalSampleOfTwo>>;
let clean: Observations;
let logged: Set<string>;

/** The last deal's workflow is terminated first. */
async function signalSampleOfTwo() {
  const { workflow } = system.context.temporal.client;
  const dealIds = [...new Set(deafWithNoWorker.map(({ dealId }) => dealId))].sort();
  await workflow.getHandle(`compensation-${dealIds.at(-1)}`).terminate();
  const workflowIds = dealIds.map((id) => `"compensation-${id}"`).join();
  const query = `WorkflowId IN (${workflowIds}) AND ExecutionStatus = "Running"`;
  await eventually(async () => {
    const running = [];
    for await (const { workflowId } of workflow.list({ query })) running.push(workflowId);
    expect(running.sort()).toEqual(dealIds.slice(0, -1).map((id) => `compensation-${id}`));
  });
  const expected = deafWithNoWorker.filter(({ dealId }) => [...dealIds.slice(0, 2), dealIds.at(-1)].includes(dealId));
  return { expected, deaf: await tasksDeafToSignals(installation, 0, 2) };
}

/** A real run without faults, whose evidence each test then spoils in one way. */
beforeAll(async () => {
  const topicPrefix = system.environment.KAFKA_TOPIC_PREFIX!;
  const group = `${topicPrefix}pin-rewards-crm-deals`;
  installation = { ...servers, databaseUrl: system.database.url, topicPrefix, group, kcat: programs.kcat };
  const traffic = createTraffic(system.context, dirname(await system.file('')), 0);
  await traffic.prepare(deals);
  await traffic.play(deals, 0);
  backlogWithNoService = await awaitDrained(installation, 0);

  const ingest = await system.serve({ REWARDS_LOG_LEVEL: 'debug' }, ['--role', 'ingest']);
  await eventually(async () => expect(await uncommittedMessages(installation)).toBe(0), 2 * PATIENCE_MS);
  deafWithNoWorker = await tasksDeafToSignals(installation, 0);
  sampleWithNoWorker = await signalSampleOfTwo();
  const evidence = await gatherEvidence(installation);

  await system.serve({}, ['--role', 'worker']);
  const { backlog, deafTasks, books } = await observe(installation, PATIENCE_MS);
  const requests = { deals, writes: traffic.writes, terminated: [], money: emptyRecord() };
  clean = { ...evidence, backlog, deafTasks, books, ...requests, crashes: [] };
  logged = new Set(ingest.logs().map(({ msg }) => msg));
});

test.each(CRASH_POINTS)('the service logs %s, which a kill waits for', (point) => {
  expect(logged).toContain(point);
});

test('each kind of write is accepted, though the deals consumer has never caught up', () => {
  const accepted = Object.values(clean.writes)
    .flat()
    .filter(({ answer }) => answer === 'accepted');
  expect(new Set(accepted.map(({ write }) => write))).toEqual(new Set(Object.keys(OPERATIONS)));
});

test('a sample of signals also reaches a workflow that was terminated, and no other', () => {
  expect(sampleWithNoWorker.expected.length).toBeLessThan(deafWithNoWorker.length);
  expect(sampleWithNoWorker.deaf).toEqual(expect.arrayContaining(sampleWithNoWorker.expected));
  expect(sampleWithNoWorker.deaf).toHaveLength(sampleWithNoWorker.expected.length);
});

function kindsAfter(spoil: (seen: Observations) => unknown): ViolationKind[] {
  const seen: Observations = JSON.parse(JSON.stringify(clean));
  spoil(seen);
  return [...new Set(findViolations(seen).map(({ kind }) => kind))];
}

const messageOf = (kind: string) => deals.flatMap(({ messages }) => messages).find((each) => each.kind === kind)!;
const positionOf = (kind: string) =>
  clean.inputs.find(({ messageId }) => messageId === messageOf(kind).messageId)!.position;
const accrualIn = (seen: Observations, status: string) => seen.accruals.find((each) => each.status === status)!;
const isCancellation = ({ to }: { to: string }) => to === 'Cancelled';
const firstCancelled = ({ accruals, events }: Observations) =>
  accruals.find(({ id }) => id === events.find(isCancellation)!.accrualId)!;
const deadLetterValid = (code: string) => (seen: Observations) =>
  seen.deadLetters.push({ position: positionOf('valid'), code });

/** Nothing but a message from the wrong developer asks to cancel it. */
const strangersDeal = deals.find(
  (deal) =>
    mustStayUntouched(deal) &&
    deal.messages.some(({ kind }) => kind === 'wrong-tenant') &&
    deal.commission?.status !== 'Cancelled',
)!;
const strangersTarget = ({ accruals }: Observations) => accruals.find(({ id }) => id === strangersDeal.commission!.id)!;

/** Leaves the tables as a service would that had found every accrual blocked, so that they agree with each other. */
function openTasksInsteadOfCancelling(seen: Observations) {
  for (const { accrualId, from } of seen.transitions.filter(isCancellation)) {
    const accrual = seen.accruals.find(({ id }) => id === accrualId)!;
    const { dealId, branch } = accrual;
    const reason = `${branch === 'referral' ? 'referral-' : ''}cancel-forbidden-in-payout`;
    accrual.status = from;
    seen.tasks.push({ dealId, branch, status: 'Open', reason });
    for (const entry of seen.inbox) if (entry.dealId === dealId) entry[branch] = reason;
  }
  dropWhere(seen.transitions, isCancellation);
  dropWhere(seen.events, isCancellation);
}

test('only the oracle notices a service that cancels nothing, and opens a task for everything', () => {
  expect(kindsAfter(openTasksInsteadOfCancelling)).toEqual(['wrong-outcome']);
});

function dropWhere<T>(items: T[], isDropped: (item: T) => boolean) {
  items.splice(0, items.length, ...items.filter((item) => !isDropped(item)));
}

describe('the checker accepts', () => {
  test('a run without faults', () => {
    expect(findViolations(clean)).toEqual([]);
  });

  test('an event that is published again, after a later one, under the same MessageId', () => {
    expect(kindsAfter((seen) => seen.events.push(...seen.events))).toEqual([]);
  });

  test('a dead letter for a run that an operator terminated', () => {
    const terminate = (seen: Observations) => seen.terminated.push(messageOf('valid').dealId);
    expect(kindsAfter((seen) => [terminate(seen), deadLetterValid('REWARDS_WORKFLOW_TERMINATED')(seen)])).toEqual([]);
  });
});

type Spoils = Record<string, (seen: Observations) => unknown>;

const SPOILS: Record<Exclude<ViolationKind, MoneyViolationKind | FeedViolationKind>, Spoils> = {
  'wrong-outcome': {
    'a task has the wrong reason': ({ tasks }) => (tasks[0]!.reason = 'tenant-mismatch'),
    'a cancelled deal is not on hold': ({ holds }) => holds.pop(),
    'a refused write took effect': ({ writes }) => {
      for (const result of Object.values(writes).flat()) result.answer = 'refused';
    },
    'a write was accepted that had to be refused': (seen) =>
      (seen.writes[firstCancelled(seen).dealId] = [{ write: 'pay-order', answer: 'accepted', beforeMessages: true }]),
  },
  'untouched-deal-changed': {
    'the wrong developer cancels a commission': (seen) => (strangersTarget(seen).status = 'Cancelled'),
    'the wrong developer puts a deal on hold': ({ holds }) => holds.push({ dealId: strangersDeal.dealId }),
    'an accrual has a new version': (seen) => strangersTarget(seen).version++,
  },
  'lost-input': {
    'a valid message is not in the inbox': ({ inbox }) =>
      dropWhere(inbox, ({ triggerId }) => triggerId === messageOf('valid').messageId),
    'a malformed one is not in the DLQ': ({ deadLetters }) =>
      dropWhere(deadLetters, ({ position }) => position === positionOf('malformed')),
    'the broker has lost one': ({ inputs }) =>
      dropWhere(inputs, ({ messageId }) => messageId === messageOf('valid').messageId),
  },
  'wrong-dead-letter': {
    'a valid message is called invalid': deadLetterValid('REWARDS_DEAL_EVENT_INVALID'),
    'a run that nobody terminated is called terminated': deadLetterValid('REWARDS_WORKFLOW_TERMINATED'),
  },
  'bad-input-accepted': {
    'a malformed message is in the inbox': ({ inbox }) =>
      inbox.push({ ...inbox[0]!, triggerId: messageOf('malformed').messageId }),
  },
  'cancelled-twice': {
    'a transition is made again': ({ transitions }) => transitions.push(transitions.find(isCancellation)!),
  },
  'cancelled-past-money-gate': {
    'a paid accrual is cancelled': (seen) => (accrualIn(seen, 'Paid').status = 'Cancelled'),
    'a received one is': (seen) => (accrualIn(seen, 'MoneyReceived').status = 'Cancelled'),
  },
  'cancelled-in-order-or-receipt': { 'a cancelled accrual is taken': (seen) => (firstCancelled(seen).taken = true) },
  'cancellation-missed': {
    'a free accrual stays confirmed': (seen) => (firstCancelled(seen).status = 'Confirmed'),
    'an accrual has vanished': ({ accruals }) => accruals.pop(),
  },
  'transition-without-event': {
    'an event is never published': (seen) => (seen.events = []),
    "an event is on the other branch's topic": ({ events: [event] }) =>
      (event!.topicOf = event!.topicOf === 'commission' ? 'referral' : 'commission'),
    'a status changes unrecorded': (seen) => (accrualIn(seen, 'MoneyReceived').status = 'Paid'),
  },
  'event-without-transition': {
    'a transition was rolled back': ({ transitions }) => transitions.pop(),
    'an event has a version that was never stored': ({ events }) => events.find(isCancellation)!.version++,
  },
  'repeat-with-another-id': {
    'a repeat has a new MessageId': ({ events }) => events.push({ ...events[0]!, messageId: randomUUID() }),
    'two events share one': ({ events }) => (events[0]!.messageId = events.at(-1)!.messageId),
  },
  'versions-out-of-order': {
    'a later version comes first': ({ events }) => events.reverse(),
    'an event is not keyed by its accrual': ({ events }) => (events[0]!.key = randomUUID()),
  },
  'wrong-task-count': {
    'a forbidden case has no task': ({ tasks }) => tasks.pop(),
    'one has two': ({ tasks }) => tasks.push(tasks[0]!),
    'a task has no forbidden case': ({ tasks }) => tasks.push({ ...tasks[0]!, dealId: randomUUID() }),
  },
  'task-deaf-to-signals': { 'no worker runs the workflows': (seen) => (seen.deafTasks = deafWithNoWorker) },
  'backlog-not-drained': { 'no service reads the topic': (seen) => (seen.backlog = backlogWithNoService) },
  'service-crashed': { 'a process exits by itself': ({ crashes }) => crashes.push('exit code 1') },
};

describe.each(Object.entries(SPOILS))('the checker reports %s', (kind, spoils) => {
  test.each(Object.entries(spoils))('when %s', (_, spoil) => {
    expect(kindsAfter(spoil)).toContain(kind);
  });
});

test('its own SQL sees a line put into an order behind the service, and an event left in the outbox', async () => {
  await system.sql(`
    SET session_replication_role = replica;
    UPDATE distribution_line SET payout_order_item_id = gen_random_uuid();
    UPDATE outbox SET published_at = NULL, created_at = now() + interval '1 day';
    RESET session_replication_role`);
  const { accruals } = await gatherEvidence(installation);
  const backlog = await awaitDrained(installation, 0);

  expect(kindsAfter((seen) => Object.assign(seen, { accruals, backlog }))).toEqual([
    'wrong-outcome',
    'untouched-deal-changed',
    'cancelled-in-order-or-receipt',
    'backlog-not-drained',
  ]);
});
