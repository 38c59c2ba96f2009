import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { historyToJSON } from '@temporalio/common/proto-utils';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { writeFile } from 'node:fs/promises';
import { WORKFLOWS } from '../../src/app/workers.js';
import { collectionWorkflowId, type Review } from '../../src/collection/contracts/workflow.js';
import { lostCollectionCheck, sweepSignals } from '../../src/collection/operations/workflows.js';
import { queueSignal, signalsOwedTo } from '../../src/collection/store/signals.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { disputeDebt, upholdDebt } from '../../src/operations/ledger/debts.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { reviveWorkflows } from '../../src/operations/reconciliation/check.js';
import { servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';
import { debtorOf, introduceUs, type TestDebtor } from './debtors.js';

Runtime.install({ logger: new DefaultLogger('ERROR'), telemetryOptions: { logging: { filter: 'OFF' } } });

const system = useSystem({ serve: false });

interface Story {
  debtor: TestDebtor;
  /** What happens on a day, after its letters have gone. */
  days: Record<string, () => Promise<unknown>>;
  /** On this day time stops, and the workflow really sleeps. */
  until: string;
  sent: string[];
  stop: () => void;
}

const stories = new Map<string, Story>();

/**
 * The real operation, with skipped time: a sleep moves the books' clock in full. Temporal's shortest timer takes a second, so
 * the workflow sleeps on one only after a day with a letter, and the reviews of other days follow each other here.
 */
async function reviewLetters(partyId: string): Promise<Review> {
  const { debtor, days, until, sent, stop } = stories.get(partyId)!;
  const [today, { clock }] = [debtor.today(), debtor.books];
  const review = await debtor.review();
  sent.push(...(await debtor.post()));
  const happen = days[today];
  Reflect.deleteProperty(days, today);
  await happen?.();
  if ((await signalsOwedTo(system.context.db, partyId)).length > 0)
    return sweepSignals(system.context).then(() => review);
  if (review.nextInMs === null || today >= until) return (stop(), review);
  clock.now = new Date(clock.now!.getTime() + review.nextInMs);
  return today === sent.at(-1)?.slice(0, 10) ? { ...review, nextInMs: 1 } : reviewLetters(partyId);
}

let stopWorker: () => Promise<void>;
beforeAll(async () => {
  await introduceUs(system);
  const connection = await NativeConnection.connect({ address: servers.temporalAddress });
  const others = {
    checkPlan: () => Promise.resolve({ missed: 0, next: null }),
    loadTasks: () => Promise.resolve({ tasks: [], signals: [] }),
  };
  const taskQueue = system.context.temporal.taskQueues.worker;
  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowBundle: WORKFLOWS,
    activities: { reviewLetters, ...others },
  });
  const running = worker.run();
  stopWorker = () => (worker.shutdown(), running.then(() => connection.close()));
});
afterAll(() => stopWorker());

/** Resolves with the letters that went, once the debtor owes nothing or the day has come. */
function live(debtor: TestDebtor, until: string, days: Story['days'] = {}, start = () => sweepSignals(system.context)) {
  const sent: string[] = [];
  return new Promise<string[]>((resolve, reject) => {
    stories.set(debtor.id, { debtor, days, until, sent, stop: () => resolve(sent) });
    start().catch(reject);
  });
}

const workflowOf = ({ id }: TestDebtor, runId?: string) =>
  system.context.temporal.client.workflow.getHandle(collectionWorkflowId(id), runId);

/** With REWARDS_TEST_RECORD_HISTORIES set, it also stores the history for the replay test. */
async function historyOf(workflow: ReturnType<typeof workflowOf>, name: string) {
  const history = await workflow.fetchHistory();
  if (process.env.REWARDS_TEST_RECORD_HISTORIES) {
    const blanked = JSON.stringify(JSON.parse(historyToJSON(history)), (key, value) =>
      ['identity', 'stackTrace'].includes(key)
        ? ''
        : value?.kind === 'TASK_QUEUE_KIND_STICKY'
          ? { ...value, name: 'sticky' }
          : value,
    );
    await writeFile(new URL(`../workflows/histories/collection-${name}.json`, import.meta.url), blanked);
  }
  return history.events!;
}

test('a payment on the eve of a reminder ends the workflow, and its reversal starts another', async () => {
  const debtor = await debtorOf(system);
  await debtor.owes('7654');
  let paymentId = '';
  expect(
    await live(debtor, '2026-04-01', { '2026-03-07': async () => (paymentId = await debtor.pays('7654')) }),
  ).toEqual(['2026-03-01 Notice 7654']);
  await workflowOf(debtor).result();

  const events = await historyOf(workflowOf(debtor), 'paid');
  const results = events.flatMap((event) => event.activityTaskCompletedEventAttributes?.result?.payloads ?? []);
  const said = results.map(({ data }) => JSON.parse(Buffer.from(data!).toString()));
  expect(said[0]).toEqual({
    issued: [{ id: expect.any(String), kind: 'Notice' }],
    withdrawn: [],
    nextInMs: 23 * 3_600_000,
  });
  expect(said.at(-1)).toEqual({ issued: [], withdrawn: [], nextInMs: null });

  debtor.goTo('2026-03-17');
  await debtor.books.approve(await debtor.books.proposeReversal('payment', paymentId));
  expect(await live(debtor, '2026-03-18')).toEqual(['2026-03-18 OverdueReminder 7654']);
});

test('a dispute silences one debt until it is rejected, and a second debt keeps its own days', async () => {
  const debtor = await debtorOf(system);
  const { debtId } = await debtor.owes('100');
  const sent = await live(debtor, '2026-04-25', {
    '2026-03-04': () => debtor.owes('50'),
    '2026-03-12': () => debtor.books.run((work) => disputeDebt(work, debtId, 'By letter')),
    '2026-03-15': () => debtor.pays('20'),
    '2026-04-01': () => debtor.books.run((work) => upholdDebt(work, debtId, 'By letter')),
  });
  expect(sent).toEqual([
    '2026-03-01 Notice 100',
    '2026-03-04 Notice (100) 50',
    '2026-03-08 Reminder (50) 100',
    '2026-03-11 Reminder (100) 50',
    '2026-03-21 OverdueReminder 30',
    '2026-04-01 OverdueReminder (30) 100',
    '2026-04-13 Claim (100) 30',
    '2026-04-24 Claim (30) 100',
  ]);
});

test('a workflow that is signalled day after day goes on as a new run, and its history stays short', async () => {
  const debtor = await debtorOf(system);
  const { debtId } = await debtor.owes('100');
  await debtor.books.run((work) => disputeDebt(work, debtId, 'By letter'));
  const signal = () => queueSignal(system.context.db, debtor.id);
  const days = Object.fromEntries(Array.from({ length: 51 }, (_, index) => [addDays('2026-03-01', index), signal]));
  expect(await live(debtor, '2026-04-21', days)).toEqual([]);

  const [started] = (await workflowOf(debtor).fetchHistory()).events!;
  const first = workflowOf(debtor, started!.workflowExecutionStartedEventAttributes!.continuedExecutionRunId!);
  const events = await historyOf(first, 'continued');
  expect(events.at(-1)!.workflowExecutionContinuedAsNewEventAttributes).toBeTruthy();
  expect(events.length).toBeLessThan(1000);
});

test('a plan that is kept gets no letter, and one that is missed gets those of its late instalment', async () => {
  const debtor = await debtorOf(system);
  const { debtId } = await debtor.owes('300');
  const instalments = ['2026-03-10', '2026-03-20', '2026-06-01'].map((dueOn) => ({ dueOn, amount: '100' }));
  const sent = await live(debtor, '2026-04-19', {
    '2026-03-02': () => debtor.books.run((work) => agreePlan(work, debtId, { instalments })),
    '2026-03-10': () => debtor.pays('100'),
  });
  expect(sent).toEqual(['2026-03-01 Notice 300', '2026-03-27 OverdueReminder 100', '2026-04-19 Claim 100']);
});

test('a workflow that was terminated for weeks is revived, repeats no letter, and sends one for the steps that it missed', async () => {
  const debtor = await debtorOf(system);
  await debtor.owes('100');
  expect(await live(debtor, '2026-03-02')).toEqual(['2026-03-01 Notice 100']);
  await workflowOf(debtor).terminate();

  const revived: string[] = [];
  const reviving = () =>
    reviveWorkflows(lostCollectionCheck(system.context), (id) => revived.push(id), new AbortController().signal);
  let revival = Promise.resolve();
  debtor.goTo('2026-05-01');
  expect(await live(debtor, '2026-05-03', {}, () => (revival = reviving()))).toEqual([
    '2026-05-01 OverdueReminder 100',
  ]);
  await revival;
  expect(revived).toEqual([debtor.id]);
});
