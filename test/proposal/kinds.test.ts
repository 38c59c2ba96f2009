import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { SearchResult } from '../../src/contracts/cancellation/deal-story.js';
import type { BulkReport } from '../../src/contracts/compensation/bulk.js';
import type { Page } from '../../src/contracts/http.js';
import { recoveryEvent } from '../../src/contracts/index.js';
import type { AgreedPlan, RepaidDebt } from '../../src/contracts/ledger/views.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import type { DeadLetterWithWarning } from '../../src/contracts/recovery.js';
import { addDays, dayAt } from '../../src/domain/ledger/days.js';
import { applyOperatorSignal } from '../../src/operations/compensation/operator-signal.js';
import { withdrawNeedlessDismissals } from '../../src/operations/proposal/kinds/dismissal.js';
import { refused, useFinanceOffice } from '../accrual/office.js';
import { cancelledDeal, owedDeal } from '../compensation/cases.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, inPayout, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';

const { system, office, post, loaded, ordered, agree, taskPath } = await useFinanceOffice();

type Proposed<Answer = object> = Answer & { proposal: ProposalView };

const at = (id: string, verb = '') => `/v1/adjustments/${id}${verb && `/${verb}`}`;
const read = (id: string) => office.api.get<ProposalView>(at(id));
const approve = (id: string) => office.approver.send('POST', at(id, 'approve'));
const search = (id: string) => office.api.get<SearchResult>(`/v1/search?id=${id.slice(0, 4)}...${id.slice(-6)}`);
const paidDeal = () => cancelledDeal(system, { commission: commission('Paid') });
const signal = (dealId: string, fields: object) =>
  applyOperatorSignal(system.context, {
    ...{ id: randomUUID(), dealId },
    payload: { branch: 'commission', operator: 'somebody', ...fields },
  });
const announced = (id: string) =>
  eventually(async () => {
    const events = (await system.read('recoveries')).map((record) => recoveryEvent.parse(record.json()));
    const own = events.filter((event) => 'AdjustmentId' in event && event.AdjustmentId === id);
    expect(own).not.toEqual([]);
    return own[0];
  });

describe('a settlement', () => {
  const settle = async (dealId: string) =>
    office.api.write<Proposed<{ status: string }>>(`${await taskPath(dealId)}/settle`, { reference: 'Act 114' });

  test('leaves its task open until a second person approves it', async () => {
    const { dealId, commission } = await paidDeal();
    const { status, proposal } = await settle(dealId);
    expect(status).toBe('Open');
    expect(proposal).toMatchObject({ kind: 'Settlement', status: 'Planned', reference: 'Act 114' });
    expect(proposal.summary).toBe(
      `Closes the commission task of deal ${dealId} as compensated elsewhere, and gives up 150000.00 RUB (${commission.tenantId}).`,
    );
    expect((await system.story(dealId)).tasks).toMatchObject([{ nextStep: proposal.waitsFor }]);
    expect(await announced(proposal.id)).toMatchObject({ Kind: 'Settlement', DealId: dealId, Amount: '150000.00' });
    expect((await search(proposal.id)).matches).toEqual([{ kind: 'settlement', dealId }]);
    const task = await taskPath(dealId);
    expect(await post(`${task}/settle`, { reference: 'Act 115' })).toMatchObject(refused('REWARDS_UNDECIDED'));
    expect(await post(at(proposal.id, 'approve'))).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));

    expect((await approve(proposal.id)).status).toBe(200);
    expect(await office.api.get(task)).toMatchObject({ resolution: 'Settled', reference: 'Act 114' });
    expect(await post(at(proposal.id, 'reversals'), { note: 'No' })).toMatchObject({ status: 400 });
  });

  test('by signal takes two signed-in people, whatever name the signal gave', async () => {
    const { dealId } = await paidDeal();
    await signal(dealId, { action: 'settled', reference: 'Act 114' });
    const { id, ...proposal } = (await system.story(dealId)).proposals[0]!;
    expect(proposal).toMatchObject({ submittedBy: 'somebody', proposedBy: null });
    expect(await approve(id)).toMatchObject(refused('REWARDS_NOT_ADOPTED'));
    await office.api.write(at(id, 'adopt'));
    expect(await post(at(id, 'approve'))).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));
    expect((await system.story(dealId)).tasks).toMatchObject([{ status: 'Open' }]);
    await approve(id);
    expect((await system.story(dealId)).tasks).toMatchObject([{ resolution: 'Settled' }]);
  });

  test('is refused while a debt is outstanding or its payment unconfirmed, also one that arose as it waited', async () => {
    const owed = await owedDeal(system);
    expect(await post(`${await taskPath(owed.dealId)}/settle`, { reference: 'Act 114' })).toMatchObject(
      refused('REWARDS_DEBT_OUTSTANDING'),
    );

    const { dealId } = await paidDeal();
    const { proposal } = await settle(dealId);
    await agree(`${await taskPath(dealId)}/corrections`, { amount: '100' });
    expect(await approve(proposal.id)).toMatchObject(refused('REWARDS_DEBT_OUTSTANDING'));
    const [debt] = (await system.story(dealId)).debts;
    const repayment = { amount: '100', reference: 'PP-1' };
    const { paymentId } = await office.api.write<RepaidDebt>(`/v1/debts/${debt!.id}/repayments`, repayment);
    expect(await approve(proposal.id)).toMatchObject(refused('REWARDS_PAYMENT_UNCONFIRMED'));
    await office.approver.write(`/v1/payments/${paymentId}/confirm`);
    expect((await approve(proposal.id)).status).toBe(200);
  });

  test('is withdrawn when its task ends in another way', async () => {
    const { dealId } = await paidDeal();
    const { proposal } = await settle(dealId);
    await agree(`${await taskPath(dealId)}/waivers`, { note: 'It stands' });
    expect(await read(proposal.id)).toMatchObject({ status: 'Cancelled', decidedBy: 'system:rewards' });
  });
});

describe('a dead letter that names a deal', () => {
  async function letterOf(dealId: string) {
    await system.sendCancellation(dealId, { CancelledAt: 'yesterday' });
    const query = 'SELECT id FROM dead_letter WHERE aggregate_id = $1';
    return `/v1/dead-letters/${await eventually(async () => (await system.sql(query, [dealId]))[0].id)}`;
  }
  const dismiss = (letter: string) =>
    office.api.write<Proposed<DeadLetterWithWarning>>(`${letter}/dismiss`, { reason: 'A test message' });

  test('holds its payout until a second person approves its dismissal', async () => {
    const { dealId, id, lines } = await loaded('MoneyReceived');
    const order = await ordered(lines[0]!.id);
    const letter = await letterOf(dealId);
    const { status, proposal } = await dismiss(letter);
    expect(status).toBe('Open');
    expect(proposal).toMatchObject({ kind: 'Dismissal', dealId, partyId: office.agency, accruals: [{ id }] });
    expect(await office.api.get(letter)).toMatchObject({ proposal: { id: proposal.id } });
    expect(await post(`${letter}/dismiss`, { reason: 'Again' })).toMatchObject(refused('REWARDS_UNDECIDED'));
    expect(await post(at(proposal.id, 'approve'))).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));
    expect(await post(`${order.path}/pay`)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT'));

    await approve(proposal.id);
    expect(await office.api.get(letter)).toMatchObject({ status: 'Dismissed', closedBy: 'fin-4', proposal: null });
    expect((await post(`${order.path}/pay`)).status).toBe(200);
  });

  test('takes two people before the deal has an accrual, and shows the approver what has come since', async () => {
    const given = deal({ referral: referral() });
    const { proposal } = await dismiss(await letterOf(given.dealId));
    expect(proposal).toMatchObject({ status: 'Planned', amount: null, accruals: [] });
    expect(await announced(proposal.id)).toMatchObject({ Kind: 'Dismissal', DealId: given.dealId, PartyId: null });
    const approveAs = (query: string) =>
      office.approver.send<{ previewId: string }>('POST', `${at(proposal.id, 'approve')}?${query}`);
    const { previewId } = (await approveAs('dryRun=true')).body;
    await system.load(given);
    expect((await read(proposal.id)).summary).toContain(`a referral of ${given.referral.amount} RUB`);

    expect(await approveAs(`previewId=${previewId}`)).toMatchObject(refused('REWARDS_CHANGED_SINCE_PREVIEW'));
    const items = [{ id: proposal.id, amount: null }];
    expect((await office.approver.send('POST', '/v1/bulk/adjustments/approve', { items })).body).toMatchObject({
      items: [{ refusal: { code: 'REWARDS_CHANGED_SINCE_PREVIEW' } }],
    });
    expect((await approveAs(`previewId=${(await approveAs('dryRun=true')).body.previewId}`)).status).toBe(200);
  });

  test('needs no dismissal once its deal has been cancelled', async () => {
    const { dealId } = await loaded('Confirmed');
    const { proposal } = await dismiss(await letterOf(dealId));
    await system.cancel(dealId);
    await withdrawNeedlessDismissals(system.context);
    expect(await read(proposal.id)).toMatchObject({ status: 'Cancelled', decidedBy: 'system:rewards' });
  });

  test('is not closed by one person who redrives it for another deal', async () => {
    const { dealId, lines } = await loaded('MoneyReceived');
    const order = await ordered(lines[0]!.id);
    const [letter, aggregateId] = [await letterOf(dealId), randomUUID()];
    const payload = JSON.stringify({ DealId: aggregateId, TenantId: DEVELOPER, CancelledAt: CANCELLED_AT });
    expect(await post(`${letter}/redrive`, { payload, aggregateId })).toMatchObject({ body: { result: 'redriven' } });
    expect(await post(`${order.path}/pay`)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT'));
    await approve((await office.api.get<Proposed>(letter)).proposal.id);
    expect((await post(`${order.path}/pay`)).status).toBe(200);
  });

  test('is not closed by one person who changes it into a repeat that a waiver has answered', async () => {
    const { dealId } = await loaded('MoneyReceived');
    await system.cancel(dealId);
    await agree(`${await taskPath(dealId)}/waivers`, { note: 'It stands' });
    const letter = await letterOf(dealId);
    const edits = { CancelledAt: CANCELLED_AT };
    const { messageId } = (await system.story(dealId)).messages[0]!;
    for (const body of [{ edits }, { edits: { CancelledAt: '2026-03-11T07:00:00Z' }, messageId }])
      expect(await post(`${letter}/redrive`, body)).toMatchObject(refused('REWARDS_TWO_PEOPLE_NEEDED', 403));
    expect(await office.api.get(letter)).toMatchObject({ status: 'Open' });
  });

  const cancelling = (DealId: string, fields: object = {}) =>
    JSON.stringify({ DealId, TenantId: DEVELOPER, CancelledAt: CANCELLED_AT, ...fields });

  test('is not closed through another letter, which is given its deal or its MessageId', async () => {
    const { dealId } = await loaded('MoneyReceived');
    await system.cancel(dealId);
    await agree(`${await taskPath(dealId)}/waivers`, { note: 'It stands' });
    const [letter, spare] = [await letterOf(dealId), await letterOf(randomUUID())];
    await approve((await dismiss(spare)).proposal.id);
    const { messageId } = await office.api.get<DeadLetterWithWarning>(letter);
    const repeat = { payload: cancelling(dealId), aggregateId: dealId };

    expect(await post(`${spare}/redrive`, { ...repeat, messageId })).toMatchObject(
      refused('REWARDS_REDRIVE_NAMES_ANOTHER'),
    );
    expect(await post(`${spare}/redrive`, repeat)).toMatchObject(refused('REWARDS_TWO_PEOPLE_NEEDED', 403));
    expect(await office.api.get(letter)).toMatchObject({ status: 'Open' });
  });

  test("is not closed by another company's cancellation that leaves the waiver standing", async () => {
    const { dealId } = await cancelledDeal(system, { referral: referral('Approved', inPayout()) });
    await agree(`${await taskPath(dealId)}/waivers`, { note: 'It stands' });
    const letter = await letterOf(dealId);
    const payload = cancelling(dealId, { TenantId: randomUUID() });

    expect(await post(`${letter}/redrive`, { payload })).toMatchObject(refused('REWARDS_TWO_PEOPLE_NEEDED', 403));
    await system.send('dealCancelled', dealId, payload);
    await system.acknowledged();
    expect(await office.api.get(letter)).toMatchObject({ status: 'Open' });

    const edits = { CancelledAt: '2026-03-11T07:00:00Z' };
    expect(await post(`${letter}/redrive`, { edits })).toMatchObject({ body: { result: 'redriven' } });
    expect(await system.story(dealId)).toMatchObject({ ledgers: [{ onHold: true }] });
  });

  test('holds the deal of its key until a dismissal that names both deals is approved', async () => {
    const [named, keyed] = [await loaded('Paid', ['100000.00'], { lines: [] }), await loaded('MoneyReceived')];
    const order = await ordered(keyed.lines[0]!.id);
    await system.send('dealCancelled', keyed.dealId, cancelling(named.dealId, { CancelledAt: 'yesterday' }));
    await system.acknowledged();
    const [{ id }] = await system.sql('SELECT id FROM dead_letter WHERE key_id = $1', [keyed.dealId]);
    const letter = `/v1/dead-letters/${id}`;

    await system.cancel(named.dealId);
    expect(await post(`${letter}/redrive`, { payload: cancelling(named.dealId) })).toMatchObject({ status: 200 });
    const { status, proposal, dismissalWarning } = await office.api.get<Proposed<DeadLetterWithWarning>>(letter);
    expect(status).toBe('Open');
    expect(await post(`${order.path}/pay`)).toMatchObject(refused('REWARDS_DEAL_IN_DOUBT'));
    expect(proposal.accruals).toMatchObject([{ id: named.id }, { id: keyed.id }]);
    for (const text of [proposal.summary, dismissalWarning])
      expect(text).toContain(`deal ${named.dealId} or ${keyed.dealId}`);
    for (const { dealId } of [named, keyed]) {
      expect(await office.api.get(`/v1/adjustments?dealId=${dealId}`)).toMatchObject({ items: [{ id: proposal.id }] });
      expect((await system.story(dealId)).proposals).toMatchObject([{ id: proposal.id }]);
      expect((await search(proposal.id)).matches).toContainEqual({ kind: 'dismissal', dealId });
    }

    await approve(proposal.id);
    expect((await post(`${order.path}/pay`)).status).toBe(200);
  });
});

test('the reversal of a payment, which is of no deal, is found as its payment', async () => {
  const terms = { payerId: randomUUID(), amount: '1.00', currency: 'RUB', reference: '41', paidOn: '2026-03-01' };
  const payment = await office.api.write<{ id: string }>('/v1/payments', terms);
  const { id } = await office.api.write<ProposalView>(`/v1/payments/${payment.id}/reversals`, { note: 'Not ours' });

  expect((await search(id)).documents).toEqual([{ kind: 'payment', id: payment.id, partyId: terms.payerId }]);
});

describe('an instalment plan', () => {
  const ending = (days: number) => ({
    instalments: [{ dueOn: addDays(dayAt(new Date(), system.context.timeZone), days), amount: '150000' }],
  });
  const plansOf = async (debtId: string) => (await office.api.get<Page<object>>(`/v1/debts/${debtId}/plans`)).items;

  test('of over 12 months begins when a second person approves it, and a shorter one at once', async () => {
    const { debtId } = await owedDeal(system);
    const path = `/v1/debts/${debtId}/plans`;
    expect(await office.api.write(path, ending(360))).toMatchObject({ status: 'Kept', proposal: null });
    const { id, status, proposal } = await office.api.write<AgreedPlan>(path, ending(370));
    expect({ status, proposal }).toMatchObject({ status: 'Proposed', proposal: { id, kind: 'Plan', debtId } });
    expect(await post(path, ending(380))).toMatchObject(refused('REWARDS_UNDECIDED'));
    expect(await post(at(id, 'approve'))).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));
    expect(await plansOf(debtId)).toHaveLength(1);

    await approve(id);
    expect(await plansOf(debtId)).toMatchObject([{ id, status: 'Kept', agreedBy: 'ops-17' }, { status: 'Ended' }]);
  });
});

test('one queue lists every kind, and one request decides them, with a reason for a rejection at each route', async () => {
  const companyId = randomUUID();
  const [blocked, cancelled] = [
    await loaded('Paid', ['100000.00'], { tenantId: companyId, lines: [] }),
    await loaded('Confirmed', ['100000.00'], { tenantId: companyId }),
  ];
  await system.cancel(blocked.dealId);
  await system.cancel(cancelled.dealId);
  const task = await taskPath(blocked.dealId);
  await office.api.write(`${task}/settle`, { reference: 'Act 114' });
  const correction = await office.api.write<ProposalView>(`${task}/corrections`, { approvalId: randomUUID() });
  const reissue = await office.api.write<{ id: string }>(`/v1/deals/${cancelled.dealId}/reissues`, {
    ...{ newDealId: randomUUID(), note: 'A mistake' },
  });
  const queue = async (status: string) =>
    (await office.api.get<Page<ProposalView>>(`/v1/adjustments?status=${status}&companyId=${companyId}`)).items;
  expect((await queue('Undecided')).map(({ kind }) => kind)).toEqual(['Settlement', 'Correction', 'Reissue']);
  expect(await post(`/v1/reissues/${correction.id}/withdraw`)).toMatchObject({ status: 404 });

  const items = (await queue('Planned')).map(({ id }) => ({ id }));
  for (const note of [undefined, '\u200b'])
    for (const [path, body] of [
      [at(reissue.id, 'reject'), { note }],
      [`/v1/reissues/${reissue.id}/reject`, { note }],
      ['/v1/bulk/adjustments/reject', { items, note }],
    ] as const)
      expect(await post(path, body)).toMatchObject({
        status: 400,
        body: { detail: expect.stringContaining('note is') },
      });

  const { body } = await office.approver.send<BulkReport>('POST', '/v1/bulk/adjustments/approve', { items });
  expect(body.items.map(({ outcome }) => outcome)).toEqual(['done', 'done']);
  expect(await queue('Undecided')).toEqual([]);
});
