import { afterAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { randomBytes, randomUUID } from 'node:crypto';
import { compensationWorkflowId } from '../../src/contracts/index.js';
import { assess } from '../../src/operations/cancellation/assess.js';
import { commitCancellation } from '../../src/operations/cancellation/commit.js';
import { writeRequest } from '../../src/operations/cancellation/requests.js';
import { cancellationOf, CANCELLED_AT, commission, deal, DEVELOPER, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { RETRIED_WITHOUT_END, retryPoliciesIn } from '../support/retry-policies.js';
import { programs, servers } from '../support/servers.js';
import { startSpanCollector } from '../support/span-collector.js';
import { useSystem } from '../support/system.js';

const collector = await startSpanCollector();
afterAll(collector.close);

const system = useSystem({
  variables: {
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_BSP_SCHEDULE_DELAY: '100',
    REWARDS_LOG_LEVEL: 'debug',
    REWARDS_SWEEP_MS: '1000',
    REWARDS_BACKOFF_MIN_MS: '100',
    REWARDS_BACKOFF_MAX_MS: '500',
  },
});

const workflow = (id: string) => system.context.temporal.client.workflow.getHandle(id);
const deadLettersOf = async (messageId: string) =>
  (await system.read('dealsDlq')).filter(({ headers }) => headers.MessageId === messageId);

/** Until it is mended, PostgreSQL refuses to cancel the accrual, with an error that quotes the whole row. */
async function breakCommitOf({ id }: { id: string }) {
  await system.sql(
    `ALTER TABLE commission_accrual ADD CONSTRAINT broken CHECK (id <> '${id}' OR status <> 'Cancelled')`,
  );
  return { mend: () => system.sql('ALTER TABLE commission_accrual DROP CONSTRAINT broken') };
}

/** The step has fallen back to a regular activity, whose attempts the Web UI shows. */
const visibleFailureOf = (dealId: string) =>
  eventually(async () => {
    const [pending] = (await workflow(dealId).describe()).raw.pendingActivities ?? [];
    expect(pending?.lastFailure?.message).toContain('23514');
    return JSON.stringify(pending);
  });

/** What each local activity of the deal's run answered, in order. */
async function resultsOfSteps(dealId: string) {
  await workflow(dealId).result();
  const { events } = await workflow(dealId).fetchHistory();
  return (events ?? []).flatMap(({ markerRecordedEventAttributes: marker }) =>
    (marker?.details?.result?.payloads ?? []).map(({ data }) => JSON.parse(Buffer.from(data!).toString())),
  );
}

describe('an outage', () => {
  test('of PostgreSQL is waited out, with the partition paused and nothing dead-lettered', async () => {
    const given = deal({ commission: commission() });
    await system.load(given);
    let messageId = '';
    await system.database.refuseConnections(async () => {
      messageId = await system.sendCancellation(given.dealId);
      await eventually(async () =>
        expect(await system.service.metric('rewards_consumer_stalled_seconds{consumer="deals"}')).toBeGreaterThan(1),
      );
      expect((await fetch(`${system.service.url}/readyz`)).status).toBe(503);
      expect((await fetch(`${system.service.url}/healthz`)).status).toBe(200);
    });
    await system.acknowledged();

    expect((await system.story(given.dealId)).commission?.status).toBe('Cancelled');
    expect(await deadLettersOf(messageId)).toEqual([]);
    await eventually(async () => expect((await fetch(`${system.service.url}/readyz`)).status).toBe(200));
  });

  test('in publishing leaves the commit in the history, and shows as a step of its own', async () => {
    const given = deal({ commission: commission() });
    await system.load(given);
    await system.sql(
      `ALTER TABLE outbox ADD CONSTRAINT broken CHECK (deal_id <> '${given.dealId}' OR published_at IS NULL)`,
    );
    await system.sendCancellation(given.dealId);
    expect(await visibleFailureOf(given.dealId)).toContain('publishEvents');
    await system.sql('ALTER TABLE outbox DROP CONSTRAINT broken');
    await system.acknowledged();

    expect(await resultsOfSteps(given.dealId)).toEqual([
      {
        kind: 'committed',
        assessed: {
          commission: {
            outcome: 'accrual-cancelled',
            accrual: { id: given.commission.id, status: 'Confirmed', version: 3 },
          },
          referral: { outcome: 'skipped-no-referral', accrual: null },
        },
        outcomes: { commission: 'accrual-cancelled', referral: 'skipped-no-referral' },
        tasksChanged: false,
      },
    ]);
  });

  test('in a step is retried after 1 s, doubling to 60 s, without end, and counts towards the consume duration', async () => {
    const given = deal({ commission: commission() });
    const consumedMs = () => system.service.metric('rewards_deal_cancelled_consume_duration_ms_sum');
    await system.load(given);
    const fault = await breakCommitOf(given.commission);
    const [msBefore, sentAt] = [await consumedMs(), performance.now()];
    await system.sendCancellation(given.dealId);
    await visibleFailureOf(given.dealId);
    const failingAt = performance.now();
    const policies = await retryPoliciesIn(workflow(given.dealId));
    const mendingAt = performance.now();
    await fault.mend();
    await system.acknowledged();

    expect(policies).toEqual([RETRIED_WITHOUT_END]);
    // Both bounds follow from the order of events, however slow the machine is.
    const observedMs = (await consumedMs()) - msBefore;
    expect(observedMs).toBeGreaterThan(mendingAt - failingAt);
    expect(observedMs).toBeLessThan(performance.now() - sentAt);
  });
});

describe('a run that stops half way', () => {
  test('is dead-lettered when an operator terminates it before its commit', async () => {
    const given = deal({ commission: commission() });
    await system.load(given);
    const fault = await breakCommitOf(given.commission);
    const messageId = await system.sendCancellation(given.dealId);
    await visibleFailureOf(given.dealId);

    await workflow(given.dealId).terminate();
    await system.acknowledged();
    await fault.mend();

    expect(await deadLettersOf(messageId)).toMatchObject([
      { headers: { 'x-dlq-error-code': 'REWARDS_WORKFLOW_TERMINATED' } },
    ]);
    expect(await system.story(given.dealId)).toMatchObject({ commission: { status: 'Confirmed' }, messages: [] });
  });

  test('after its commit has its event and its signal delivered by the sweep', async () => {
    const given = deal({ commission: commission(), referral: referral('Paid') });
    await system.load(given);
    const run = {
      dealId: given.dealId,
      trigger: { kind: 'message', id: randomUUID(), tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const,
    };
    const assessed = {
      commission: await assess(system.context, run, 'commission'),
      referral: await assess(system.context, run, 'referral'),
    };

    await commitCancellation(system.context, run, assessed);

    await eventually(async () => {
      expect((await system.read('commissionStatus')).map(({ key }) => key)).toContain(given.commission.id);
      expect(await workflow(compensationWorkflowId(given.dealId)).query('tasks')).toMatchObject([
        { branch: 'referral', status: 'Open' },
      ]);
      expect(
        await system.sql('SELECT FROM pending_signal UNION ALL SELECT FROM outbox WHERE published_at IS NULL'),
      ).toEqual([]);
    });
    expect(await retryPoliciesIn(workflow(compensationWorkflowId(given.dealId)))).toEqual([RETRIED_WITHOUT_END]);
  });

  test('before it was even started is started by the sweep', async () => {
    const { dealId } = deal();
    await system.cancel(dealId);
    await system.perform((work) => writeRequest(work, { dealId, trigger: 'late-accrual', branch: null }));
    await eventually(async () => expect((await system.story(dealId)).reruns).toHaveLength(1));
    expect(await system.sql('SELECT FROM cancellation_request')).toEqual([]);
  });
});

test('one trace leads from the receipt, through workflow and database, to the outgoing event', async () => {
  const given = deal({ commission: commission() });
  const [traceId, producerSpanId] = [randomBytes(16).toString('hex'), randomBytes(8).toString('hex')];
  await system.load(given);
  await system.cancel(given.dealId, {}, { traceparent: `00-${traceId}-${producerSpanId}-01` });
  const event = (await system.read('commissionStatus')).find(({ key }) => key === given.commission.id);

  await eventually(() => {
    const spans = collector.spans().filter((span) => span.traceId === traceId);
    const pathTo = (id?: string): string[] => {
      const span = spans.find(({ spanId }) => spanId === id);
      return span ? [...pathTo(span.parentSpanId), span.name] : [String(id)];
    };
    const run = [producerSpanId, `receive ${system.context.topics.dealCancelled}`, 'DealCancellation'];
    expect(spans.map(({ spanId }) => pathTo(spanId))).toContainEqual([
      ...run,
      'cancelAccruals',
      'db update CommissionAccrual',
    ]);
    expect(pathTo(event?.headers.traceparent?.split('-')[2])).toEqual([...run, 'create CommissionStatusChanged']);
  });
});

test('a name, a phone number, a user ID and an amount reach no log, span or history, not even through a failure', async () => {
  const [name, phone, userId] = ['Planted-Surname', '79995550142', randomUUID()];
  const planted = { CancelReason: `${name} called from +${phone}`, CancelledByUserId: userId };
  const money = { amount: '8675309.42' };
  const accruals = (status: string) => ({
    commission: commission(status, { ...money, lines: [line(money)] }),
    referral: referral('Approved', money),
  });
  const [failing, paid, mismatched] = [
    deal(accruals('Confirmed')),
    deal(accruals('Paid')),
    deal(accruals('Confirmed')),
  ];
  await system.load(failing, paid, mismatched);

  const fault = await breakCommitOf(failing.commission);
  await expect(
    system.sql(`UPDATE commission_accrual SET status = 'Cancelled' WHERE id = $1`, [failing.commission.id]),
  ).rejects.toMatchObject({
    detail: expect.stringContaining('867530942'),
  });
  await system.sendCancellation(failing.dealId, planted);
  const pendingFailure = await visibleFailureOf(failing.dealId);
  await fault.mend();
  await system.sendCancellation(paid.dealId, planted);
  await system.sendCancellation(mismatched.dealId, { ...planted, TenantId: randomUUID() });
  await system.sendCancellation(randomUUID(), { ...planted, CancelledAt: planted.CancelReason });
  await system.send('dealCancelled', null, JSON.stringify(cancellationOf(randomUUID(), planted)).slice(0, -1));
  await system.acknowledged();
  await eventually(async () =>
    expect(await workflow(compensationWorkflowId(paid.dealId)).query('tasks')).toHaveLength(1),
  );

  const histories = await Promise.all(
    [failing.dealId, paid.dealId, mismatched.dealId, compensationWorkflowId(paid.dealId)].map(async (id) => {
      const show = ['workflow', 'show', '--address', servers.temporalAddress, '--workflow-id', id, '--output', 'json'];
      const { stdout } = await execa(programs.temporal, show);
      return stdout.replace(/"data": ?"([^"]*)"/g, (_, payload) => Buffer.from(payload, 'base64').toString());
    }),
  );
  // Stopping flushes the spans.
  expect(await system.service.stop()).toBe(0);

  const written = {
    logs: system.service.output(),
    spans: collector.text(),
    histories: [pendingFailure, ...histories].join('\n'),
  };
  for (const [place, text] of Object.entries(written)) {
    const found = ['23514', failing.dealId, name, phone, userId, '8675309'].filter((needle) => text.includes(needle));
    expect({ place, found }).toEqual({ place, found: ['23514', failing.dealId] });
  }
  expect(written.histories).toContain(`"tenantId":"${DEVELOPER}"`);
});
