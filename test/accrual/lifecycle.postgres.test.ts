import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { MAX_MEMBERS } from '../../src/domain/accrual/guards.js';
import { approveReferral, confirmCommission } from '../../src/operations/accrual/confirm.js';
import { addToPayoutOrder, releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { addToReceipt, registerReceipt, releaseFromReceipt } from '../../src/operations/accrual/receipt.js';
import { recordReferral } from '../../src/operations/accrual/record.js';
import type { Work } from '../../src/operations/work.js';
import { cancelledDeal, commitCancel, refusal } from '../compensation/cases.js';
import { commission, deal, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { EMPTY_TAILS } from '../support/empty-topics.js';
import { usePostgres } from '../support/installation.js';

// The whole way from recording to payment, with its events, is in test/compensation/api.test.ts.

const system = usePostgres();

const intoOrder =
  (id: string, orderId: string = randomUUID()) =>
  (work: Work) =>
    addToPayoutOrder(work, { id, orderId, overrideReason: 'No replica in this test' });
const intoReceipt =
  (id: string, receiptId: string = randomUUID()) =>
  (work: Work) =>
    addToReceipt(work, { id, receiptId });
const refuses = (code: string, operation: (work: Work) => Promise<unknown>) =>
  expect(system.perform(operation)).rejects.toMatchObject(refusal(code));

async function loaded<Accruals extends object>(accruals: Accruals) {
  const given = deal(accruals);
  await system.load(given);
  return given;
}

test('entering and leaving an order or a receipt each take a version, and happen once', async () => {
  const given = await loaded({ commission: commission() });
  const [id, lineId] = [given.commission.id, given.commission.lines[0]!.id];
  await system.perform(intoOrder(lineId));
  await refuses('REWARDS_ALREADY_IN_PAYOUT', intoOrder(lineId));
  await system.perform(intoReceipt(id));
  await refuses('REWARDS_ALREADY_IN_RECEIPT', intoReceipt(id));
  await system.perform((work) => releaseFromPayoutOrder(work, lineId));
  await refuses('REWARDS_NOT_IN_PAYOUT', (work) => releaseFromPayoutOrder(work, lineId));
  await system.perform((work) => releaseFromReceipt(work, id));
  await refuses('REWARDS_RECEIPT_NOT_DRAFT', (work) => releaseFromReceipt(work, id));

  expect((await system.story(given.dealId)).commission).toMatchObject({
    version: 7,
    receipt: null,
    lines: [{ payoutOrderItemId: null }],
  });
});

test('each step is refused out of turn', async () => {
  const early = await loaded({ commission: commission('PendingConfirmation'), referral: referral('Pending') });
  const late = await loaded({
    commission: commission('Paid', { lines: [line(inPayout())], ...inReceipt('Registered') }),
    referral: referral('Paid'),
  });
  const lines = [{ recipientId: randomUUID(), amount: '150000.01' }];
  const again = { dealId: early.dealId, partnerId: randomUUID(), amount: '1', currency: 'RUB' };

  await refuses('REWARDS_WRONG_STATUS', intoReceipt(early.commission.id));
  await refuses('REWARDS_WRONG_STATUS', intoOrder(early.referral.id));
  await refuses('REWARDS_WRONG_STATUS', (work) => confirmCommission(work, late.commission.id, { lines }));
  await refuses('REWARDS_WRONG_STATUS', (work) => approveReferral(work, late.referral.id));
  await refuses('REWARDS_EXCEEDS_ACCRUAL', (work) => confirmCommission(work, early.commission.id, { lines }));
  await refuses('REWARDS_ALREADY_RECORDED', (work) => recordReferral(work, again));
  await refuses('REWARDS_ALREADY_RECORDED', (work) =>
    recordReferral(work, { ...again, dealId: randomUUID(), id: late.commission.id }),
  );
  await refuses('REWARDS_AMOUNT_INVALID', (work) => recordReferral(work, { ...again, amount: '1.001' }));
  await refuses('REWARDS_ALREADY_PAID', (work) => releaseFromPayoutOrder(work, late.commission.lines[0]!.id));
  await refuses('REWARDS_RECEIPT_NOT_DRAFT', (work) => releaseFromReceipt(work, late.commission.id));
  await refuses('REWARDS_NOT_FOUND', (work) => payOrder(work, randomUUID()));
  await refuses('REWARDS_NOT_FOUND', intoOrder(late.commission.id));
});

test('a commission is paid when its last line is', async () => {
  const lines = [line({ amount: '1.00' }), line({ amount: '2.00' })];
  const { dealId } = await loaded({ commission: commission('MoneyReceived', { lines }) });
  const statuses = [];
  for (const { id } of lines) {
    const orderId = randomUUID();
    await system.perform(intoOrder(id, orderId));
    await system.perform((work) => payOrder(work, orderId, undefined, EMPTY_TAILS));
    await refuses('REWARDS_ALREADY_PAID', (work) => payOrder(work, orderId));
    statuses.push((await system.story(dealId)).commission?.status);
  }
  expect(statuses).toEqual(['MoneyReceived', 'Paid']);
});

test('a full order or receipt takes no more, until something leaves it', async () => {
  const [{ payoutOrderItemId: orderId }, { receipt }] = [inPayout(), inReceipt()];
  const members = Array.from({ length: MAX_MEMBERS }, () =>
    deal({ commission: commission('Confirmed', { receipt, lines: [line({ payoutOrderItemId: orderId })] }) }),
  );
  await system.load(...members);
  const { commission: extra } = await loaded({ commission: commission() });
  await refuses('REWARDS_FULL', intoOrder(extra.lines[0]!.id, orderId));
  await refuses('REWARDS_FULL', intoReceipt(extra.id, receipt.id));

  await system.perform((work) => releaseFromPayoutOrder(work, members[0]!.commission.lines[0]!.id));
  await system.perform((work) => releaseFromReceipt(work, members[0]!.commission.id));
  await system.perform(intoOrder(extra.lines[0]!.id, orderId));
  await system.perform(intoReceipt(extra.id, receipt.id));
});

test('one cancelled deal stops a whole order or receipt, until it is released', async () => {
  const accruals = () => loaded({ commission: commission(), referral: referral() });
  const [live, held, orderId, receiptId] = [await accruals(), await accruals(), randomUUID(), randomUUID()];
  for (const given of [live, held]) {
    await system.perform(intoOrder(given.referral.id, orderId));
    await system.perform(intoReceipt(given.commission.id, receiptId));
  }
  await commitCancel(system, held.dealId);
  await refuses('REWARDS_DEAL_ON_HOLD', (work) => payOrder(work, orderId));
  await refuses('REWARDS_DEAL_ON_HOLD', (work) => registerReceipt(work, receiptId));
  expect(await system.story(live.dealId)).toMatchObject({
    commission: { status: 'Confirmed' },
    referral: { status: 'Approved' },
  });

  await system.perform((work) => releaseFromPayoutOrder(work, held.referral.id));
  await system.perform((work) => releaseFromReceipt(work, held.commission.id));
  await system.perform((work) => payOrder(work, orderId, undefined, EMPTY_TAILS));
  await system.perform((work) => registerReceipt(work, receiptId));
  expect(await system.story(live.dealId)).toMatchObject({
    commission: { status: 'MoneyReceived' },
    referral: { status: 'Paid' },
  });
  expect(await system.story(held.dealId)).toMatchObject({
    commission: { status: 'Confirmed' },
    tasks: [{ ready: true }, { ready: true }],
  });
});

test('what was released from a cancelled deal goes back into no order or receipt', async () => {
  const given = await cancelledDeal(system, { commission: commission('Confirmed', inReceipt()) });
  await system.perform((work) => releaseFromReceipt(work, given.commission.id));
  await refuses('REWARDS_DEAL_ON_HOLD', intoReceipt(given.commission.id));
  await refuses('REWARDS_DEAL_ON_HOLD', intoOrder(given.commission.lines[0]!.id));
});
