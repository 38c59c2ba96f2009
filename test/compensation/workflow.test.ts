import { afterAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import {
  compensationWorkflowId,
  RESOLVE_COMPENSATION_SIGNAL,
  RESOLVE_COMPENSATION_UPDATE,
  TASKS_QUERY,
} from '../../src/contracts/index.js';
import { releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { applyOperatorSignal } from '../../src/operations/compensation/operator-signal.js';
import { apiClient, createIssuer } from '../support/api.js';
import { commission, deal, inPayout, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { programs, servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';
import { agreeToSignal, propose } from './cases.js';

const OVERDUE_MS = 3_600_000;
const issuer = await createIssuer();
const system = useSystem({
  variables: {
    ...issuer.environment,
    REWARDS_SWEEP_MS: '500',
    REWARDS_TASK_OVERDUE_MS: String(OVERDUE_MS),
    KAFKA_SESSION_TIMEOUT_MS: '6000',
  },
});
afterAll(issuer.remove);

const workflowOf = (dealId: string) =>
  system.context.temporal.client.workflow.getHandle(compensationWorkflowId(dealId));

/** Temporal's own command, as an operator runs it. */
async function temporal(verb: string, dealId: string, ...more: string[]) {
  const args = ['workflow', verb, '--address', servers.temporalAddress, '-w', compensationWorkflowId(dealId), ...more];
  return (await execa(programs.temporal, args)).stdout;
}

const signalRaw = (dealId: string, ...input: string[]) =>
  temporal('signal', dealId, '--name', RESOLVE_COMPENSATION_SIGNAL, ...input);
const signal = (dealId: string, fields: object) =>
  signalRaw(dealId, '--input', JSON.stringify({ branch: 'commission', operator: 'ops-17', ...fields }));
/** Lists within lists, deeper than a client's own converter can write. */
function signalNested(dealId: string, depth: number) {
  const { workflowService, options } = system.context.temporal.client;
  const data = Buffer.from('['.repeat(depth) + ']'.repeat(depth));
  return workflowService.signalWorkflowExecution({
    namespace: options.namespace,
    workflowExecution: { workflowId: compensationWorkflowId(dealId) },
    signalName: RESOLVE_COMPENSATION_SIGNAL,
    input: { payloads: [{ metadata: { encoding: Buffer.from('json/plain') }, data }] },
  });
}
/** As the Web UI reads them. */
const detailsOf = async (dealId: string) =>
  (await workflowOf(dealId).query<{ currentDetails: string }>('__temporal_workflow_metadata')).currentDetails;
const storyBecomes = (dealId: string, expected: Record<string, unknown>) =>
  eventually(async () => {
    const story = await system.story(dealId);
    expect(story).toMatchObject(expected);
    return story;
  });

async function blocked<Accruals extends object>(accruals: Accruals) {
  const given = deal(accruals);
  await system.load(given);
  await system.cancel(given.dealId);
  return { ...given, branch: 'commission' as const };
}
const paidDeal = () => blocked({ commission: commission('Paid') });

describe("an operator's signal", () => {
  test('retry cancels the accrual once it is released, and the workflow ends', async () => {
    const ordered = line(inPayout());
    const { dealId } = await blocked({ commission: commission('Confirmed', { lines: [ordered] }) });
    await signal(dealId, { action: 'retry' });
    await storyBecomes(dealId, { reruns: [{ commission: 'cancel-forbidden-in-payout' }], tasks: [{ status: 'Open' }] });

    await system.perform((work) => releaseFromPayoutOrder(work, ordered.id));
    await eventually(async () => expect(await workflowOf(dealId).query(TASKS_QUERY)).toMatchObject([{ ready: true }]));
    await signal(dealId, { action: 'retry' });

    expect(await workflowOf(dealId).result()).toMatchObject([{ status: 'Resolved', resolution: 'AccrualCancelled' }]);
    expect((await system.story(dealId)).commission).toMatchObject({
      status: 'Cancelled',
      cancelReason: 'DealCancelled',
    });
  });

  test('settled closes one task of two, and a repeated event neither adds a task nor reopens one', async () => {
    const { dealId } = await blocked({ commission: commission('Paid'), referral: referral('Paid') });
    await signal(dealId, { action: 'settled', reference: 'Акт 12' });
    await agreeToSignal(system, dealId);
    await storyBecomes(dealId, { signals: [{ refusal: null }] });
    await system.sendCancellation(dealId);
    await system.cancel(dealId);

    const tasks = [
      { branch: 'commission', status: 'Resolved', resolution: 'Settled' },
      { branch: 'referral', status: 'Open', code: 'REWARDS_REFERRAL_ACCRUAL_CANCEL_FORBIDDEN' },
    ];
    const { audit } = await storyBecomes(dealId, { tasks, messages: [{}, {}, {}], ledgers: [{ onHold: true }, {}] });
    expect(audit.find(({ action }) => action === 'settlement-proposed')).toMatchObject({
      actor: 'ops-17',
      actorVerified: false,
    });
    expect(await workflowOf(dealId).query(TASKS_QUERY)).toMatchObject(tasks);
  });

  test('that is malformed or refused is recorded with its cause, shown as text, and breaks nothing', async () => {
    const { dealId } = await paidDeal();
    const hostile = '[me](http://x) **<b>';
    await signalRaw(dealId);
    await signalRaw(dealId, '--input', '"retry"');
    await signalRaw(dealId, '--input', '////', '--input-base64', '--input-meta', 'encoding=binary/unknown');
    await signal(dealId, { action: 'undo' });
    await signal(dealId, { action: 'retry', reference: 'x'.repeat(5000) });
    await signalNested(dealId, 100_000);
    await signal(dealId, { action: 'settled', reference: 'a\0b' });
    await signal(dealId, { action: 'retry', 'a\0\ud800': 1 });
    await signal(dealId, { action: 'settled' });
    await signal(dealId, { action: 'retry', branch: 'referral', operator: hostile });

    const causes = [
      ...Array(2).fill('must be a JSON object'),
      'cannot be decoded as JSON',
      'action must be one of retry, settled, correct',
      ...Array(2).fill('longer than 4096 characters'),
      'malformed: reference',
      'has the unknown field',
      'settled needs a reference',
      `A referral task for deal ${dealId} does not exist`,
    ];
    await storyBecomes(dealId, { signals: causes.map((cause) => ({ refusal: expect.stringContaining(cause) })) });
    const { stdout } = await system.rewards(['deal', 'show', dealId]);
    for (const cause of causes) expect(stdout).toContain(cause);
    await eventually(async () => {
      const details = await detailsOf(dealId);
      expect(details).toContain(String.raw`\[me\]\(http\:\/\/x\) \*\*\<b\>: **refused.**`);
      expect(details).toContain('settled needs a reference');
      expect(details).toContain('{"branch":"commission","action":"correct","operator":"your-id"}');
      expect(details).not.toContain('"action":"retry"');
    });

    await signal(dealId, { action: 'correct' });
    await storyBecomes(dealId, { corrections: [{ status: 'Planned', amount: '150000.00', proposedBy: null }] });
  });

  test('is never lost, repeated or put out of order, though more wait than one run or one payload can hold', async () => {
    const { dealId } = await paidDeal();
    const { runId } = await workflowOf(dealId).describe();
    const operators = Array.from({ length: 600 }, (_, index) => `ops-${index}`);
    await system.service.stop();
    // Each is refused, for want of such a task. The padding, three bytes a character, makes 2.7 MB in all.
    for (const operator of operators) {
      const padded = { branch: 'referral', action: 'retry', operator: operator + '\u3000'.repeat(1500) };
      await workflowOf(dealId).signal(RESOLVE_COMPENSATION_SIGNAL, padded);
    }
    await signal(dealId, { action: 'settled', reference: 'Offset 3' });
    system.service = await system.serve();

    await storyBecomes(dealId, { proposals: [{ kind: 'Settlement' }] });
    await agreeToSignal(system, dealId);
    expect(await workflowOf(dealId).result()).toMatchObject([{ resolution: 'Settled' }]);
    expect((await system.story(dealId)).signals.map(({ operator }) => operator)).toEqual([...operators, 'ops-17']);
    const { events } = await system.context.temporal.client.workflow
      .getHandle(compensationWorkflowId(dealId), runId)
      .fetchHistory();
    const [carried] = events!.at(-1)!.workflowExecutionContinuedAsNewEventAttributes!.input!.payloads!;
    expect(JSON.parse(Buffer.from(carried!.data!).toString()).signals).not.toEqual([]);
    expect(events!.length).toBeLessThan(operators.length + 500);
  });

  test('keeps its first answer when its activity runs again', async () => {
    const { dealId } = await paidDeal();
    const twice = async (fields: object) => {
      const received = { id: randomUUID(), dealId, payload: { branch: 'commission', operator: 'ops-17', ...fields } };
      const answers = [
        await applyOperatorSignal(system.context, received),
        await applyOperatorSignal(system.context, received),
      ];
      return answers.map(({ refusal }) => refusal?.message);
    };
    expect(await twice({ action: 'settled' })).toEqual(Array(2).fill(expect.stringContaining('needs a reference')));
    expect(await twice({ action: 'settled', reference: 'Offset 4' })).toEqual([undefined, undefined]);
  });
});

describe("an operator's Update", () => {
  const update = (dealId: string, fields: object) =>
    workflowOf(dealId).executeUpdate(RESOLVE_COMPENSATION_UPDATE, {
      args: [{ branch: 'commission', operator: 'ops-17', ...fields }],
    });
  const refusal = (type: string, cause: string) => ({ cause: { type, message: expect.stringContaining(cause) } });

  test('is answered with a refusal or with the tasks, and is recorded and audited as a signal is', async () => {
    const { dealId } = await paidDeal();

    await expect(update(dealId, { action: 'retry', branch: 'referral' })).rejects.toMatchObject(
      refusal('REWARDS_NOT_FOUND', 'A referral task'),
    );
    const input = JSON.stringify({ Branch: 'Commission', action: ' SETTLED', operator: 'ops-17', reference: 'Акт 7' });
    const { stdout } = await execa(programs.temporal, [
      ...['workflow', 'update', 'execute', '--address', servers.temporalAddress, '-w', compensationWorkflowId(dealId)],
      ...['--name', RESOLVE_COMPENSATION_UPDATE, '--input', input, '--output', 'json'],
    ]);

    expect(JSON.parse(stdout).result).toMatchObject([
      { status: 'Open', nextStep: expect.stringContaining('adopt the settlement') },
    ]);
    await agreeToSignal(system, dealId);
    await workflowOf(dealId).result();
    const { signals, audit } = await system.story(dealId);
    expect(signals).toMatchObject([{ refusal: expect.stringContaining('A referral task') }, { refusal: null }]);
    expect(audit.find(({ action }) => action === 'settlement-proposed')).toMatchObject({
      actor: 'ops-17',
      actorVerified: false,
      via: 'signal',
    });
  });

  test('that is malformed is refused by the validator, and never accepted', async () => {
    const { dealId } = await paidDeal();
    const cases: [object, string][] = [
      [{ action: 'undo' }, 'action must be one of retry, settled, correct'],
      [{ action: 'retry', branch: 7 }, 'branch must be one of commission, referral'],
      [{ action: 'retry', operator: ' ' }, 'operator is missing'],
      [{ action: 'retry', reference: 'x'.repeat(5000) }, 'longer than 4096 characters'],
    ];
    for (const [fields, cause] of cases) {
      await expect(update(dealId, fields)).rejects.toMatchObject(refusal('REWARDS_SIGNAL_INVALID', cause));
    }
    const { events } = await workflowOf(dealId).fetchHistory();
    expect(events!.filter((event) => event.workflowExecutionUpdateAcceptedEventAttributes)).toEqual([]);
  });

  test("is told to try again while nine others wait, before Temporal's own limit is met", async () => {
    const { dealId } = await paidDeal();
    const fields = { action: 'retry', branch: 'referral', operator: 'ops-17' };
    const start = () =>
      workflowOf(dealId).startUpdate(RESOLVE_COMPENSATION_UPDATE, { args: [fields], waitForStage: 'ACCEPTED' });
    const blocker = new pg.Client(system.database.url);
    await blocker.connect();
    await blocker.query('BEGIN; LOCK TABLE operator_signal IN SHARE MODE');
    const sent = await Promise.all(Array.from({ length: 12 }, start)).finally(() => blocker.end());

    const codes = await Promise.all(sent.map((handle) => handle.result().catch((error) => error.cause.type)));
    expect(codes.sort()).toEqual([...Array(9).fill('REWARDS_NOT_FOUND'), ...Array(3).fill('REWARDS_WORKFLOW_BUSY')]);
    await expect(update(dealId, fields)).rejects.toMatchObject(refusal('REWARDS_NOT_FOUND', 'A referral task'));
    expect((await system.story(dealId)).signals).toHaveLength(10);
  });

  test('is answered once or told to try again, while several people keep the workflow busy into its next run', async () => {
    const { dealId } = await paidDeal();
    const { runId } = await workflowOf(dealId).describe();
    const codes: string[] = [];
    const firstRun = system.context.temporal.client.workflow.getHandle(compensationWorkflowId(dealId), runId);
    // A run is long at 500 events, and may then finish the Updates that it has accepted.
    const isInTime = async () => {
      const { status, historyLength } = await firstRun.describe();
      return status.name === 'RUNNING' && historyLength < 600;
    };
    const keepBusy = async () => {
      while (await isInTime()) {
        await update(dealId, { action: 'retry', branch: 'referral' }).catch((error) => codes.push(error.cause.type));
      }
    };
    await Promise.all([keepBusy(), keepBusy(), keepBusy()]);

    expect((await firstRun.describe()).historyLength).toBeLessThan(600);
    const answered = codes.filter((code) => code !== 'REWARDS_WORKFLOW_BUSY');
    expect(new Set(answered)).toEqual(new Set(['REWARDS_NOT_FOUND']));
    expect((await system.story(dealId)).signals).toHaveLength(answered.length);
  });
});

test('a task becomes overdue once, by a timer that outlives a terminated workflow', async () => {
  const { dealId } = await paidDeal();
  await eventually(async () => expect(await workflowOf(dealId).query(TASKS_QUERY)).toMatchObject([{ overdue: false }]));
  await workflowOf(dealId).terminate();
  await system.sql('UPDATE compensation_task SET opened_at = $2 WHERE deal_id = $1', [
    dealId,
    new Date(Date.now() - OVERDUE_MS + 2000),
  ]);
  await eventually(async () => expect((await workflowOf(dealId).describe()).status.name).toBe('RUNNING'));
  await system.cancel(dealId);

  await storyBecomes(dealId, { tasks: [{ status: 'Open', overdue: true }] });
  await eventually(async () => expect(await system.service.metric('rewards_tasks_overdue_now')).toBe(1));
  expect(await system.service.metric('rewards_tasks_overdue_total')).toBe(1);
});

describe('an approval event', () => {
  const send = (DocumentId: string, fields: object, headers = {}) =>
    system.send(
      'approvals',
      DocumentId,
      { DocumentId, Status: 'Approved', Amount: '10.00', ApproverId: 'fin-4', ...fields },
      headers,
    );
  const handled = () => system.acknowledged('approvals', 'pin-rewards-approvals');

  test('decides its correction once, and only if deal, amount and approver are right', async () => {
    const given = await paidDeal();
    const DealId = given.dealId;
    const cases: [object[], string][] = [
      [[{}, {}, { Status: 'Rejected' }], 'Approved'],
      [[{ Status: 'approved', Amount: 10, DealId: `{${DealId.toUpperCase()}}` }], 'Approved'],
      [[{ Status: 'Rejected', RejectReason: 'Нет\u0000акта' }, {}], 'Rejected'],
      [[{ Status: 'Cancel', Amount: null }, {}], 'Cancelled'],
      [
        [{ Status: 'InProgress' }, { Amount: '10.01' }, { DealId: randomUUID() }, { ApproverId: 'OPS-17' }],
        'InApproval',
      ],
      [[{ Amount: '9.00' }, {}], 'Approved'],
    ];
    // Each case twice: with its events after the submission, and before it.
    const documents = [false, true].flatMap((isEarly) =>
      cases.map(([events, status]) => ({ isEarly, events, status, approvalId: randomUUID() })),
    );
    const submit = async (isEarly: boolean) => {
      for (const { approvalId } of documents.filter((document) => document.isEarly === isEarly))
        await propose(system, given, { amount: '10', approvalId });
    };
    await submit(false);
    for (const { approvalId, events } of documents)
      for (const event of events) await send(approvalId.toUpperCase(), { DealId, ...event });
    await handled();
    await submit(true);

    const { corrections, debts, audit } = await system.story(DealId);
    expect(corrections).toMatchObject(documents.map(({ approvalId, status }) => ({ approvalId, status })));
    expect(corrections[1]).toMatchObject({ decidedBy: 'fin-4' });
    expect(corrections[2]).toMatchObject({ decidedBy: 'fin-4', decisionNote: 'Нет акта' });
    expect(debts).toMatchObject([{ owed: '60.00' }]);
    const ofProposer = audit.filter(({ actor }) => actor === 'ops-17').map(({ action }) => action);
    expect(new Set(ofProposer)).toEqual(new Set(['accrual-imported', 'correction-proposed']));
    expect(
      (await system.read('corrections'))
        .filter(({ key }) => key === given.commission.id)
        .map(({ json }) => json().Version),
    ).toEqual(expect.arrayContaining([4, 5, 6, 7, 8, 9]));
    expect(await system.service.metric('rewards_approvals_refused_total{outcome="refused-own-approval"}')).toBe(1);
    const skipped = system.service.logs({ msg: 'skipped-undecided-status', Status: 'InProgress' });
    expect(skipped.map(({ DocumentId }) => DocumentId).sort()).toEqual(
      [documents[4]!.approvalId, documents[10]!.approvalId].sort(),
    );
    expect(system.service.output()).not.toContain('акта');
    expect(await system.read('approvalsDlq')).toEqual([]);
  });

  test('in a status that is not known to be undecided is counted for an alert', async () => {
    for (const Status of ['pending', 'Cancelled', 'Согласовано']) await send('DOC-4', { Status });
    await handled();
    expect(await system.service.metric('rewards_approvals_unknown_status_total')).toBe(2);
    expect(system.service.logs({ msg: 'approval-status-unknown', Status: 'Cancelled' })).toMatchObject([
      { DocumentId: 'DOC-4' },
    ]);
  });

  test('that is malformed, or reuses a MessageId, is dead-lettered with its cause', async () => {
    const [MessageId, DealId] = [randomUUID(), randomUUID()];
    for (let repeat = 0; repeat < 2; repeat++) await send('DOC-1', { DealId }, { MessageId });
    await handled();
    await send('DOC-2', { DealId }, { MessageId });
    await send('DOC-2', { DealId, Amount: '1 000,00' });
    await send('DOC-2', {});
    await send('', { Status: 'Cancel' });
    for (const Status of [2, '2']) await send('DOC-3', { DealId, Status });
    await handled();

    const letters = (await system.read('approvalsDlq')).map(
      ({ headers }) => `${headers['x-dlq-error-code']} ${headers['x-dlq-reason']}`,
    );
    expect(letters.sort()).toEqual(
      [
        'Amount must be a decimal',
        'DealId is missing',
        'DocumentId is empty',
        'MessageId was already handled',
        'Status must be a word',
        'Status must be a word',
      ].map((cause) => expect.stringContaining(`REWARDS_APPROVAL_EVENT_INVALID ${cause}`)),
    );
  });
});

test('a paid deal goes from cancellation through signal, approval and repayment to zero, though its worker is killed', async () => {
  const lines = [line({ amount: '100000.00' }), line({ amount: '50000.00' })];
  const given = await blocked({ commission: commission('Paid', { lines }) });
  const { dealId } = given;
  const approvalId = randomUUID();

  await eventually(async () => expect(await workflowOf(dealId).query(TASKS_QUERY)).toHaveLength(1));
  await system.service.kill();
  await signal(dealId, { action: 'correct', approvalId });
  const approval = {
    DocumentId: approvalId,
    Status: 'Approved',
    DealId: dealId,
    Amount: '150000.00',
    ApproverId: 'fin-4',
  };
  await system.send('approvals', approvalId, approval);
  system.service = await system.serve();

  const { corrections } = await storyBecomes(dealId, {
    corrections: [{ status: 'InApproval', waitsFor: expect.stringContaining('Its approval has come') }],
  });
  const api = apiClient(system.service.url, await issuer.token());
  await api.write(`/v1/adjustments/${corrections[0]!.id}/adopt`);
  const { debts } = await storyBecomes(dealId, {
    corrections: [{ status: 'Approved', decidedBy: 'fin-4' }],
    debts: [{}, {}],
  });
  const [first, second] = lines.map(({ recipientId }) => debts.find((debt) => debt.recipientId === recipientId)!.id);
  const approver = apiClient(system.service.url, await issuer.token({ id: 'fin-4' }));
  const repay = (debtId: string | undefined, amount: string, reference: string) =>
    api.write<{ paymentId: string }>(`/v1/debts/${debtId}/repayments`, { amount, reference });
  const confirm = ({ paymentId }: { paymentId: string }) => approver.write(`/v1/payments/${paymentId}/confirm`);
  await confirm(await repay(first, '40000.00', 'PP-1'));
  await confirm(await repay(second, '50000.00', 'PP-2'));
  await storyBecomes(dealId, { tasks: [{ status: 'Open' }], ledgers: [{ outstanding: '60000.00' }] });
  const last = await repay(first, '60000.00', 'PP-3');
  await storyBecomes(dealId, { tasks: [{ status: 'Open' }], ledgers: [{ outstanding: '0.00' }] });
  await confirm(last);

  expect(await workflowOf(dealId).result()).toMatchObject([{ status: 'Resolved', resolution: 'Corrected' }]);
  expect((await system.rewards(['deal', 'show', dealId, '--json'])).json()).toMatchObject([
    {
      commission: { status: 'Paid' },
      corrections: [{ branch: 'commission', status: 'Approved', amount: '150000.00' }],
      ledgers: [{ outstanding: '0.00' }],
    },
  ]);
  const events = (await system.read('corrections')).filter(({ key }) => key === given.commission.id);
  expect(new Set(events.map(({ headers }) => headers.MessageId)).size).toBe(1);
  const history = [...(await temporal('show', dealId, '-o', 'json')).matchAll(/"data": "(.*)"/g)]
    .map(([, data]) => atob(data!))
    .join();
  expect(history).toContain('"Corrected"');
  expect(history + system.service.output()).not.toMatch(/0000\.00/);
});
