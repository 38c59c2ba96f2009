import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import type { Page } from '../../src/contracts/http.js';
import { depositSettings } from '../../src/deposit/app/settings.js';
import type { DepositView, EndedDeposit, PlatformTimeline } from '../../src/deposit/contracts/deposit.js';
import { seedDepositDemo } from '../../src/deposit/devstack/demo.js';
import { signatureHeaders } from '../../src/deposit/gateways/signature.js';
import { askProvider } from '../../src/deposit/operations/ask-provider.js';
import { finishAttempt } from '../../src/deposit/operations/finish.js';
import { unfinishedDeposits } from '../../src/deposit/operations/unfinished.js';
import { claimSend } from '../../src/deposit/store/attempts.js';
import { owedDeal } from '../compensation/cases.js';
import { apiClient } from '../support/api.js';
import { DEPOSIT_ROLES, rule, startDeposits, type Deposits } from '../support/deposits.js';
import { eventually } from '../support/eventually.js';
import { RETRIED_WITHOUT_END, retryPoliciesIn } from '../support/retry-policies.js';
import { OPERATOR } from '../support/system.js';

let world: Deposits;

// Polls come only every ten minutes, so a deposit that finishes here was woken by its callback.
beforeAll(async () => {
  world = await startDeposits({ REWARDS_PROVIDER_POLL_MS: '600000', REWARDS_DEPOSIT_SWEEP_MS: '3600000' });
});
afterAll(() => world.stop());

const paymentAt = (subMidId: string) =>
  eventually(() => {
    expect(world.sentTo(subMidId)).toHaveLength(1);
    return world.sentTo(subMidId)[0]!;
  });

/** A deposit that the provider has taken and not yet decided. */
async function held(...rules: object[]) {
  const merchant = await world.merchantWith(...rules);
  const { id } = await merchant.start({ reference: 'sandbox:hold' });
  return { merchant, id, payment: await paymentAt(merchant.subMidId) };
}

const typesIn = async (depositId: string) => (await world.timeline(depositId)).map(({ type }) => type);

const answersTo = async (depositId: string) =>
  (await world.workflowOf(depositId).fetchHistory()).events!.flatMap(
    (event) =>
      event.activityTaskCompletedEventAttributes?.result?.payloads?.map(({ data }) => Buffer.from(data!).toString()) ??
      [],
  );

/** As if the attempt had been reserved and sent two hours ago, which is longer than the rules' windows. */
function age(id: string) {
  const then = new Date(Date.now() - 7_200_000);
  return world.db.depositAttempt.update({ where: { id }, data: { startedAt: then, lastSentAt: then } });
}

const ask = (id: string) => askProvider(world.db, depositSettings(world.system.environment)!, id);

test('the demo data has a deposit that is rejected by velocity, and loads once', async () => {
  const companyId = randomUUID();
  await seedDepositDemo(world.service.url, world.system.environment, companyId);
  await seedDepositDemo(world.service.url, world.system.environment, companyId);
  await eventually(async () => {
    const { items } = await world.platform.get<Page<DepositView>>(`/v1/deposits?companyId=${companyId}`);
    expect(items.map(({ status, errorCode }) => errorCode ?? status)).toEqual([
      'VELOCITY_LIMIT_EXCEEDED',
      'PENDING',
      'PAYMENT_REJECTED',
      'COMPLETED',
      'COMPLETED',
      'COMPLETED',
    ]);
  });
});

test('a deposit in flight holds its place under a success limit, however long, until it fails', async () => {
  const { merchant, id, payment } = await held(rule('CountSuccessful', 1));
  await age(payment.id);
  expect((await merchant.deposit()).errorCode).toBe('VELOCITY_LIMIT_EXCEEDED');

  payment.status = 'CANCELED';
  await world.sandbox.callBack(payment);
  expect((await world.finished(id)).status).toBe('CANCELED');
  expect((await merchant.deposit()).status).toBe('COMPLETED');
});

test('a failure that took longer than the window still counts', async () => {
  const { merchant, id, payment } = await held(rule('CountFailed', 1));
  await age(payment.id);
  payment.status = 'REJECTED';
  await world.sandbox.callBack(payment);
  await world.finished(id);
  expect((await merchant.deposit()).errorCode).toBe('VELOCITY_LIMIT_EXCEEDED');
});

test('a refused repeat does not prove that the first request paid nothing', async () => {
  const { id, payment } = await held();
  world.sandbox.payments.delete(payment.id);
  await world.db.deposit.update({ where: { id }, data: { reference: 'sandbox:refuse' } });
  expect(await ask(payment.id)).toBe('UNKNOWN');
});

test('of two workers that hold one attempt, only one may send it, and none once it has ended', async () => {
  const { id, payment } = await held();
  const read = () => world.db.depositAttempt.findUniqueOrThrow({ where: { id: payment.id } });
  const attempt = await age(payment.id);
  expect([await claimSend(world.db, attempt), await claimSend(world.db, attempt)]).toEqual([true, false]);
  await world.workflowOf(id).terminate();
  await world.system.perform((work) => finishAttempt(work, payment.id, 'CANCELED'));
  expect(await claimSend(world.db, await read())).toBe(false);
});

test.each([
  ['a failure at the provider falls back', 'sandbox:fail', 'COMPLETED', 1],
  ['so does a first request that is refused', 'sandbox:refuse', 'COMPLETED', 1],
  ['a decline does not', 'sandbox:reject', 'REJECTED', 0],
])('%s', async (_name, account, status, sentToSecond) => {
  const merchant = await world.merchant();
  const [first, second] = [await merchant.subMid({ account }), await merchant.subMid()];
  await merchant.route([[first, second]]);
  expect((await merchant.deposit()).status).toBe(status);
  expect(world.sentTo(second)).toHaveLength(sentToSecond);
});

test('settling an attempt again changes nothing, and another outcome is raised', async () => {
  const merchant = await world.merchantWith();
  const { id } = await merchant.deposit();
  const before = await typesIn(id);
  const payment = await paymentAt(merchant.subMidId);
  for (const status of ['COMPLETED', 'FAILED'] as const)
    expect(await world.system.perform((work) => finishAttempt(work, payment.id, status))).toBe('COMPLETED');
  expect(await typesIn(id)).toEqual([...before, 'ProviderContradicted']);
});

test('each step of a deposit is retried after 1 s, doubling to 60 s, without end', async () => {
  const merchant = await world.merchantWith(rule('SumSuccessful', '99999'));
  const { id } = await merchant.deposit();
  expect(await retryPoliciesIn(world.workflowOf(id))).toEqual([RETRIED_WITHOUT_END]);
});

test("neither the payer nor the amount reaches Temporal or the log, and the payer's details are not stored", async () => {
  const merchant = await world.merchantWith(rule('SumSuccessful', '99999', { scope: 'email' }));
  const customer = { userId: 'payer-77', email: 'payer@example.com', ip: '192.0.2.77' };
  const { id } = await merchant.deposit({ amount: '73519.46', customer });

  const history = JSON.stringify(await world.workflowOf(id).fetchHistory());
  const payloads = [...history.matchAll(/"data":"([^"]+)"/g)].map(([, data]) => atob(data!)).join();
  const stored = JSON.stringify(
    await world.system.sql('SELECT * FROM deposit, deposit_attempt WHERE deposit_id = $1', [id]),
  );
  expect(payloads).toContain(id);
  expect(payloads + world.service.output()).not.toMatch(/73519\.46|\b7351946\b/);
  for (const detail of Object.values(customer))
    expect(payloads + world.service.output() + stored).not.toContain(detail);
});

test('reconciliation finds the deposit that lost its workflow, and sends again what the provider never got', async () => {
  const [healthy, { merchant, id, payment }] = [await held(), await held()];
  await world.workflowOf(id).terminate();
  world.sandbox.payments.delete(payment.id);

  const check = unfinishedDeposits(world.system.context, { ...depositSettings(world.system.environment)!, sweepMs: 0 });
  const findings = [];
  for await (const page of check.find()) findings.push(...page);
  expect(findings.filter(({ entityId }) => entityId === healthy.id)).toEqual([]);
  const { repair } = findings.find(({ entityId }) => entityId === id)!;
  expect([await repair(OPERATOR), await repair(OPERATOR)]).toEqual([true, false]);
  expect((await paymentAt(merchant.subMidId)).id).toBe(payment.id);
});

describe('a deposit that names a debt', () => {
  beforeAll(() => world.platform.write('/v1/eur-rates/RUB', { rate: '0.0102' }, 'PUT'));

  async function owing(...rules: object[]) {
    const [{ dealId, debtId }, merchant] = [await owedDeal(world.system), await world.merchantWith(...rules)];
    const terms = { companyId: merchant.companyId, debtId, currency: 'RUB' };
    return {
      merchant,
      terms,
      pay: (amount: string, reference = 'order-1') => merchant.start({ ...terms, amount, reference }, world.platform),
      story: () => world.system.story(dealId),
    };
  }

  test('repays it once, and the last part resolves the task', async () => {
    const { merchant, pay, story } = await owing();
    await world.finished((await pay('50000.00')).id);
    const payment = await paymentAt(merchant.subMidId);
    await world.system.perform((work) => finishAttempt(work, payment.id, 'COMPLETED'));
    expect(await story()).toMatchObject({
      debts: [{ repaid: '50000.00', reserved: '0.00' }],
      tasks: [{ status: 'Open' }],
    });

    await world.finished((await pay('100000.00')).id);
    expect(await story()).toMatchObject({ debts: [{ outstanding: '0.00' }], tasks: [{ status: 'Resolved' }] });
  });

  test('reserves its part while it is in flight, and frees it when it fails', async () => {
    const { merchant, pay, story } = await owing();
    const { id } = await pay('100000.00', 'sandbox:hold');
    await expect(pay('50000.01')).rejects.toThrow('REWARDS_EXCEEDS_DEBT');

    const payment = await paymentAt(merchant.subMidId);
    payment.status = 'FAILED';
    await world.sandbox.callBack(payment);
    await world.finished(id);
    expect((await story()).debts).toMatchObject([{ reserved: '0.00', outstanding: '150000.00' }]);
  });

  test('frees it when velocity rejects it', async () => {
    const { pay, story } = await owing(rule('SumSuccessful', '1.00'));
    expect((await world.finished((await pay('150000.00')).id)).status).toBe('REJECTED');
    expect((await story()).debts).toMatchObject([{ reserved: '0.00', outstanding: '150000.00' }]);
  });

  test.each([
    ['COMPLETED', 'cannot be understood', '100000.00'],
    ['CANCELED', 'does not know it', '0.00'],
  ])('is ended by hand as %s, once, when its provider %s', async (status, trouble, repaid) => {
    const { merchant, pay, story } = await owing();
    const { id } = await pay('100000.00', 'sandbox:hold');
    const payment = await paymentAt(merchant.subMidId);
    const { attempts } = await world.platform.get<PlatformTimeline>(`/v1/deposits/${id}/platform-timeline`);
    expect(attempts).toEqual([{ id: payment.id, subMidId: merchant.subMidId, status: 'PENDING' }]);
    const reason = 'Statement 12 of the provider';
    const end = async (query = '') => {
      const { body } = await world.platform.send('POST', `/v1/deposit-attempts/${payment.id}/end${query}`, {
        status,
        reason,
      });
      return body.code ?? body.status;
    };

    await age(payment.id);
    expect(await end()).toBe('REWARDS_PROVIDER_ANSWERS');
    world.sandbox.payments.delete(payment.id);
    expect(await ask(payment.id)).toBe('PENDING');
    if (trouble === 'does not know it') world.sandbox.payments.delete(payment.id);
    else Object.assign(await paymentAt(merchant.subMidId), { status: 'UNDER REVIEW' });
    expect(await end()).toBe('REWARDS_ATTEMPT_JUST_SENT');
    await age(payment.id);
    expect([await end('?dryRun=true'), await end(), await end()]).toEqual([status, status, 'REWARDS_ATTEMPT_ENDED']);

    expect((await world.finished(id)).status).toBe(status);
    expect(world.sentTo(merchant.subMidId)).toHaveLength(trouble === 'does not know it' ? 0 : 1);
    expect((await story()).debts).toMatchObject([{ reserved: '0.00', repaid }]);
    expect((await typesIn(id)).slice(-2)).toEqual(['EndedByHand', 'DepositFinished']);
    expect(
      await world.db.auditEntry.findMany({ where: { entityId: id, action: 'deposit-ended-by-hand' } }),
    ).toMatchObject([{ actorId: 'ops-17', after: status, reason }]);
  });

  test('is ended by hand only as its preview showed', async () => {
    const { merchant, terms, pay, story } = await owing();
    await pay('100000.00', 'sandbox:hold');
    const payment = await paymentAt(merchant.subMidId);
    Object.assign(payment, { status: 'UNDER REVIEW' });
    await age(payment.id);
    const end = async (status: string, query: string, headers = {}) => {
      const path = `/v1/deposit-attempts/${payment.id}/end?${query}`;
      return (await world.platform.send<EndedDeposit>('POST', path, { status, reason: 'Statement 12' }, headers)).body;
    };
    const previewed = async (status: string) => `previewId=${(await end(status, 'dryRun=true')).previewId}`;
    const changed = { code: 'REWARDS_CHANGED_SINCE_PREVIEW' };

    expect(await end('COMPLETED', await previewed('CANCELED'))).toMatchObject(changed);
    const leavingTheTaskOpen = await previewed('COMPLETED');
    const [path, repayment] = [`/v1/debts/${terms.debtId}/repayments`, { amount: '50000.00', reference: 'PP-1' }];
    const { paymentId } = await world.platform.write<{ paymentId: string }>(path, repayment);
    await (await world.signIn({ id: 'fin-4' })).write(`/v1/payments/${paymentId}/confirm`);
    expect(await end('COMPLETED', leavingTheTaskOpen)).toMatchObject(changed);
    expect((await story()).debts).toMatchObject([{ repaid: '50000.00', reserved: '100000.00' }]);

    const confirmation = ['COMPLETED', await previewed('COMPLETED'), { 'idempotency-key': randomUUID() }] as const;
    expect(await end(...confirmation)).toMatchObject({ status: 'COMPLETED' });
    expect(await end(...confirmation)).toMatchObject({ status: 'COMPLETED' });
    expect(await story()).toMatchObject({ debts: [{ repaid: '150000.00' }], tasks: [{ status: 'Resolved' }] });
  });

  test('needs a platform user who may record repayments', async () => {
    const { merchant, terms } = await owing();
    await expect(merchant.start(terms)).rejects.toThrow('REWARDS_PLATFORM_ONLY');
    const clerk = await world.signIn({ permissions: ['deposits:create'] });
    await expect(merchant.start(terms, clerk)).rejects.toThrow('repayments:write');
  });
});

describe('a callback', () => {
  test('finishes a deposit that the provider decides later', async () => {
    const merchant = await world.merchantWith();
    expect((await merchant.deposit({ reference: 'sandbox:later' })).status).toBe('COMPLETED');
  });

  test('is not believed over the provider, and may be repeated or out of order', async () => {
    const { id, payment } = await held();
    await world.sandbox.callBack({ id: payment.id, status: 'FAILED' });
    await eventually(async () => expect((await answersTo(id)).slice(1)).toEqual(['"PENDING"', '"PENDING"']));

    payment.status = 'COMPLETED';
    for (const status of ['COMPLETED', 'PENDING', 'COMPLETED'] as const)
      expect(await world.sandbox.callBack({ id: payment.id, status })).toBe(200);
    expect((await world.finished(id)).status).toBe('COMPLETED');
    expect((await typesIn(id)).slice(-3)).toEqual(['VelocityPassed', 'ProviderAnswered', 'DepositFinished']);
  });

  test('that disagrees on whether the money arrived changes nothing, and is raised once', async () => {
    const merchant = await world.merchantWith();
    const { id } = await merchant.deposit({ reference: 'sandbox:fail' });
    const late = { id: (await paymentAt(merchant.subMidId)).id, status: 'COMPLETED' } as const;
    await world.sandbox.callBack({ ...late, status: 'CANCELED' });
    expect(await typesIn(id)).not.toContain('ProviderContradicted');
    await Promise.all([world.sandbox.callBack(late), world.sandbox.callBack(late)]);

    expect((await world.finished(id)).status).toBe('FAILED');
    expect((await typesIn(id)).slice(-2)).toEqual(['DepositFinished', 'ProviderContradicted']);
    expect(await world.service.metric('rewards_provider_contradictions_total{provider="sandbox"}')).toBe(1);
  });

  test('needs a recent signature of its exact body', async () => {
    const secret = world.sandbox.environment.REWARDS_PROVIDER_SANDBOX_CALLBACK_SECRET!;
    const body = JSON.stringify({ id: randomUUID(), status: 'COMPLETED' });
    const statusWith = async (headers: Record<string, string>, provider = 'sandbox') =>
      (await apiClient(world.service.url).send('POST', `/v1/providers/${provider}/callbacks`, body, headers)).status;

    expect(await statusWith(signatureHeaders(secret, body, new Date()))).toBe(404);
    expect(await statusWith(signatureHeaders(secret, body, new Date()), 'other')).toBe(401);
    expect(await statusWith(signatureHeaders('another secret', body, new Date()))).toBe(401);
    expect(await statusWith(signatureHeaders(secret, `${body} `, new Date()))).toBe(401);
    expect(await statusWith(signatureHeaders(secret, body, new Date(Date.now() - 600_000)))).toBe(401);
  });
});

describe('with a second process, which polls and sweeps often', () => {
  let second: Awaited<ReturnType<Deposits['signIn']>>;

  beforeAll(async () => {
    const eager = { REWARDS_PROVIDER_POLL_MS: '50', REWARDS_DEPOSIT_SWEEP_MS: '2000' };
    second = await world.signIn({}, (await world.system.serve(eager, DEPOSIT_ROLES)).url);
  });

  test('an unknown outcome is polled, and never goes to a second provider', async () => {
    const merchant = await world.merchant();
    const [first, other] = [await merchant.subMid(), await merchant.subMid()];
    await merchant.route([[first, other]]);
    const { id } = await merchant.start({ companyId: merchant.companyId, reference: 'sandbox:lose-answer' }, second);

    expect((await world.finished(id)).status).toBe('COMPLETED');
    expect(await answersTo(id)).toContain('"UNKNOWN"');
    expect([world.sentTo(first).length, world.sentTo(other).length]).toEqual([1, 0]);
  });

  test('a deposit whose workflow was terminated is picked up, and paid once', async () => {
    const { merchant, id, payment } = await held();
    await world.workflowOf(id).terminate();
    payment.status = 'COMPLETED';
    await eventually(async () => expect((await world.finished(id)).status).toBe('COMPLETED'));
    expect(world.sentTo(merchant.subMidId)).toHaveLength(1);
  });

  test('200 simultaneous deposits against a limit of 10 let exactly 10 reach the provider', async () => {
    const merchant = await world.merchantWith(rule('CountSuccessful', 10));
    const { companyId } = merchant;
    await Promise.all(
      Array.from({ length: 200 }, (_, n) => merchant.start({ companyId }, n % 2 ? second : world.platform)),
    );

    await eventually(
      async () => expect(await world.db.deposit.count({ where: { companyId, status: 'PENDING' } })).toBe(0),
      240_000,
    );
    expect(world.sentTo(merchant.subMidId)).toHaveLength(10);
    expect(await world.db.deposit.count({ where: { companyId, status: 'COMPLETED' } })).toBe(10);
    expect(await world.db.deposit.count({ where: { companyId, errorCode: 'VELOCITY_LIMIT_EXCEEDED' } })).toBe(190);

    const routedByFirst = await world.db.deposit.count({
      where: {
        companyId,
        id: { in: world.service.logs({ msg: 'deposit-finished' }).map(({ DepositId }) => String(DepositId)) },
      },
    });
    expect(routedByFirst).toBeGreaterThan(0);
    expect(routedByFirst).toBeLessThan(200);
  });
});
