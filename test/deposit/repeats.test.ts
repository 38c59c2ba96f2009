import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Problem, Written } from '../../src/contracts/http.js';
import type { DepositView } from '../../src/deposit/contracts/deposit.js';
import { startDeposits, type Deposits, type Merchant } from '../support/deposits.js';

let world: Deposits;

beforeAll(async () => {
  world = await startDeposits();
});
afterAll(() => world.stop());

const REPEATED = 'REWARDS_DEPOSIT_REPEATED';

async function withoutKey({ api }: Merchant, fields: object = {}) {
  const deposit = { amount: '10.00', currency: 'EUR', reference: 'order-1', ...fields };
  return (await api.send<Written<DepositView> & Problem>('POST', '/v1/deposits', deposit)).body;
}

test('a deposit that is sent again without a key, at once or after it has completed, is paid once', async () => {
  const merchant = await world.merchantWith();

  const answers = await Promise.all(Array.from({ length: 5 }, () => withoutKey(merchant)));
  expect(answers.map(({ code }) => code).sort()).toEqual([REPEATED, REPEATED, REPEATED, REPEATED, undefined]);
  const { id, status } = await world.finished(answers.find(({ result }) => result)!.result.id);
  expect(status).toBe('COMPLETED');

  expect(await withoutKey(merchant, { amount: '10', customer: { ip: '192.0.2.7' } })).toMatchObject({
    status: 409,
    code: REPEATED,
    detail: expect.stringContaining(`Deposit ${id} has the same reference and amount, and is COMPLETED`),
  });
  expect(world.sentTo(merchant.subMidId)).toHaveLength(1);
});

test('a reference in another letter case is the same reference', async () => {
  const merchant = await world.merchantWith();

  const answers = await Promise.all(['заказ o-1', 'ЗАКАЗ O-1'].map((reference) => withoutKey(merchant, { reference })));

  expect(answers.map(({ code }) => code).sort()).toEqual([REPEATED, undefined]);
});

test('a key, or another reference, amount or merchant, makes a separate deposit', async () => {
  const [merchant, other] = [await world.merchantWith(), await world.merchantWith()];

  const made = [
    (await withoutKey(merchant)).result,
    await merchant.start(),
    (await withoutKey(merchant, { reference: 'order-2' })).result,
    (await withoutKey(merchant, { amount: '10.01' })).result,
    (await withoutKey(other)).result,
  ];

  for (const { id } of made) expect((await world.finished(id)).status).toBe('COMPLETED');
  expect([merchant, other].map(({ subMidId }) => world.sentTo(subMidId).length)).toEqual([4, 1]);
});

test('a failed deposit can be tried again without a key, until its provider says that it was paid', async () => {
  const merchant = await world.merchantWith();
  const attempt = () => withoutKey(merchant, { reference: 'sandbox:fail' });

  expect((await world.finished((await attempt()).result.id)).status).toBe('FAILED');
  expect((await world.finished((await attempt()).result.id)).status).toBe('FAILED');

  await world.sandbox.callBack({ id: world.sentTo(merchant.subMidId)[0]!.id, status: 'COMPLETED' });
  expect(await attempt()).toMatchObject({ code: REPEATED });
});
