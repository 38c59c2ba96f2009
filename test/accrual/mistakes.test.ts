import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { AccrualView, ReissueView } from '../../src/contracts/accrual/views.js';
import type { Written } from '../../src/contracts/http.js';
import { commissionStatusChanged } from '../../src/contracts/index.js';
import { commission, deal, DEVELOPER, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { refused, useFinanceOffice } from './office.js';

const { system, office, post, rewards, loaded, ordered, agree, taskPath, eventsOf } = await useFinanceOffice();
const reason = 'One zero too many';
const TEN_DAYS_LATER = { CancelledAt: '2026-03-11T10:00:00+03:00' };

describe('an amendment', () => {
  test('mends the amount and the lines, audits each, and publishes the new amount', async () => {
    const { id, dealId, lines } = await loaded('Confirmed', ['900000.00', '100000.00'], { amount: '1000000.00' });
    const [kept, dropped, added] = [lines[0]!, lines[1]!, randomUUID()];
    const wanted = [
      { recipientId: kept.recipientId, amount: '90000' },
      { recipientId: added, amount: '10000' },
    ];
    const path = `/v1/accruals/${id}/amend`;
    expect(await post(path, { amount: '100000', reason })).toMatchObject(refused('REWARDS_EXCEEDS_ACCRUAL', 400));
    const body = { amount: '100000', lines: wanted, reason };
    const dryRun = await office.api.send<Written<AccrualView>>('POST', `${path}?dryRun=true`, body);
    expect(dryRun.body.changes).toHaveLength(4);
    expect(await office.api.get(`/v1/accruals/${id}`)).toMatchObject({ amount: '1000000.00', version: 3 });

    const amended = await office.api.write<AccrualView>(path, body);

    expect(amended).toMatchObject({ amount: '100000.00', status: 'Confirmed', version: 4 });
    expect(amended.lines).toHaveLength(2);
    expect(amended.lines).toContainEqual(expect.objectContaining({ id: kept.id, amount: '90000.00' }));
    const audit = (await system.story(dealId)).audit.filter(({ action }) => action === 'accrual-amended');
    expect(audit.map(({ companyId, before, after }) => [companyId, before, after]).sort()).toEqual(
      [
        [office.agency, '1000000.00 RUB', '100000.00 RUB'],
        [kept.recipientId, '900000.00 RUB', '90000.00 RUB'],
        [dropped.recipientId, '100000.00 RUB', null],
        [added, null, '10000.00 RUB'],
      ].sort(),
    );
    await office.api.write(path, body);
    expect((await eventsOf(id)).map((event) => commissionStatusChanged.parse(event))).toMatchObject([
      {
        FromStatus: 'Confirmed',
        ToStatus: 'Confirmed',
        CommissionAmount: '100000.00',
        PreviousAmount: '1000000.00',
        Version: 4,
      },
    ]);
  });

  test('of a referral works by command, and takes no lines', async () => {
    const given = deal({ referral: referral() });
    const { id } = given.referral;
    await system.load(given);
    const lines = [{ recipientId: randomUUID(), amount: '1' }];
    for (const body of [{ reason }, { lines, reason }, { amount: '1' }, { amount: '1.001', reason }])
      expect((await post(`/v1/accruals/${id}/amend`, body)).status).toBe(400);

    expect(await rewards('accrual', 'amend', id, '--amount', '500.05', '--reason', reason)).toContain('500.05 RUB');
    expect(await eventsOf(id, 'referralStatus')).toMatchObject([{ Amount: '500.05', PreviousAmount: '5000.50' }]);
  });
});

test.each([
  ['past the money gate', commission('MoneyReceived'), 'REWARDS_WRONG_STATUS'],
  ['that is cancelled', commission('Cancelled'), 'REWARDS_WRONG_STATUS'],
  ['in an order', commission('Confirmed', { lines: [line(inPayout())] }), 'REWARDS_ALREADY_IN_PAYOUT'],
  ['in a receipt', commission('Confirmed', inReceipt()), 'REWARDS_ALREADY_IN_RECEIPT'],
])('an accrual %s is neither amended nor voided', async (_, accrual, code) => {
  await system.load(deal({ commission: accrual }));
  expect(await post(`/v1/accruals/${accrual.id}/amend`, { amount: '200000', reason })).toMatchObject(refused(code));
  expect(await post(`/v1/accruals/${accrual.id}/void`, { reason })).toMatchObject(refused(code));
});

test('an accrual on hold is neither amended nor voided, even once it is free', async () => {
  const { id, dealId } = await loaded('Confirmed', ['100000.00'], inReceipt());
  await system.cancel(dealId);
  await office.api.write(`/v1/commissions/${id}/release`);
  expect(await post(`/v1/accruals/${id}/amend`, { amount: '200000', reason })).toMatchObject(
    refused('REWARDS_DEAL_ON_HOLD'),
  );
  expect(await post(`/v1/accruals/${id}/void`, { reason })).toMatchObject(refused('REWARDS_DEAL_ON_HOLD'));
});

test('a voided accrual stays readable and final, and its deal takes the right one', async () => {
  const wrong = deal({ commission: commission('Confirmed', { developerCompanyId: randomUUID() }) });
  const { dealId } = wrong;
  const { id, lines } = wrong.commission;
  await system.load(wrong);

  await rewards('accrual', 'void', id, '--reason', 'Another developer');

  const voided = { id, status: 'Cancelled', cancelReason: 'Voided' };
  expect(await system.story(dealId)).toMatchObject({ commission: voided, cancellations: [] });
  expect(await eventsOf(id)).toMatchObject([
    { FromStatus: 'Confirmed', ToStatus: 'Cancelled', CancelReason: 'Voided' },
  ]);
  const terms = { dealId, tenantId: office.agency, developerCompanyId: DEVELOPER, amount: '100000', currency: 'RUB' };
  const right = await office.api.write<AccrualView>('/v1/commissions', terms);
  expect(await post('/v1/commissions', terms)).toMatchObject(refused('REWARDS_ALREADY_RECORDED'));
  expect(await system.load({ dealId, commission: { ...wrong.commission, version: 9 } })).toMatchObject({
    created: 0,
    replaced: 0,
  });
  expect(await post(`/v1/payout-orders/${randomUUID()}/items`, { id: lines[0]!.id })).toMatchObject(
    refused('REWARDS_WRONG_STATUS'),
  );

  await system.cancel(dealId);
  expect((await system.story(dealId)).commission).toMatchObject({ id: right.id, cancelReason: 'DealCancelled' });
  expect(await office.api.get(`/v1/accruals/${id}`)).toMatchObject(voided);
});

describe('a calculation error past the money gate', () => {
  test('is corrected by two people on a live deal, and raises a debt for what was paid', async () => {
    const { id, dealId, lines } = await loaded('Paid');
    const path = `/v1/accruals/${id}/corrections`;
    expect(await post(path, { amount: '1', reason: 'DealCancelled' })).toMatchObject(
      refused('REWARDS_DEAL_NOT_CANCELLED'),
    );
    const proposal = await office.api.write<{ id: string }>(path, { amount: '40000' });
    expect(await post(`/v1/adjustments/${proposal.id}/approve`)).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));

    await office.approver.write(`/v1/adjustments/${proposal.id}/approve`);

    expect(await system.story(dealId)).toMatchObject({
      cancellations: [],
      tasks: [],
      ledgers: [{ onHold: false, corrected: '40000.00', outstanding: '40000.00' }],
      corrections: [{ reason: 'CalculationError' }],
      debts: [{ recipientId: lines[0]!.recipientId, owed: '40000.00' }],
    });
  });

  test('lowers what is paid, which the Paid event says beside the old amount', async () => {
    const { id, lines } = await loaded('MoneyReceived');
    const order = await ordered(lines[0]!.id);
    const proposed = JSON.parse(await rewards('accrual', 'correct', id, '--amount', '40000', '--json'));
    await office.approver.write(`/v1/adjustments/${proposed.entityId}/approve`);

    await office.api.write(`${order.path}/pay`);

    expect(await eventsOf(id)).toMatchObject([
      { ToStatus: 'Paid', CommissionAmount: '100000.00', PaidAmount: '60000.00' },
    ]);
  });

  test('that was corrected in full leaves a later cancellation no open task', async () => {
    const { id, dealId } = await loaded('MoneyReceived');
    await agree(`/v1/accruals/${id}/corrections`, { amount: '100000' });
    await system.cancel(dealId);
    expect((await system.story(dealId)).tasks).toMatchObject([{ status: 'Resolved', resolution: 'Corrected' }]);
  });

  test('is amended, not corrected, before the gate', async () => {
    const { id } = await loaded('Confirmed');
    expect(await post(`/v1/accruals/${id}/corrections`, { amount: '100000' })).toMatchObject(
      refused('REWARDS_NO_MONEY_MOVED'),
    );
  });
});

describe('a reissue', () => {
  const note = 'The CRM cancelled the wrong deal';

  test('copies the cancelled accruals once a second person approves, links both stories, and happens once', async () => {
    const given = deal({ commission: commission('Confirmed', { tenantId: office.agency }), referral: referral() });
    const [{ dealId }, newDealId] = [given, randomUUID()];
    const path = `/v1/deals/${dealId}/reissues`;
    await system.load(given);
    expect(await post(path, { newDealId, note })).toMatchObject(refused('REWARDS_NOTHING_TO_REISSUE'));
    await system.cancel(dealId);

    const { id, accruals } = await office.api.write<ReissueView>(path, { newDealId, note });
    expect(accruals).toMatchObject([{ amount: '150000.00', earnerId: office.agency }, { amount: '5000.50' }]);
    expect(await post(`/v1/reissues/${id}/approve`)).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));
    expect(await post(path, { newDealId: randomUUID(), note })).toMatchObject(refused('REWARDS_ALREADY_REISSUED'));
    expect((await system.story(newDealId)).commission).toBeNull();
    const answers = await Promise.all([1, 2].map(() => office.approver.send('POST', `/v1/reissues/${id}/approve`)));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const reissues = [{ id, status: 'Approved', dealId, newDealId }];
    expect(await system.story(dealId)).toMatchObject({ reissues, commission: { status: 'Cancelled' } });
    const revived = await system.story(newDealId);
    const { recipientId, amount } = given.commission.lines[0]!;
    expect(revived).toMatchObject({
      reissues,
      commission: { status: 'Confirmed', amount: '150000.00', lines: [{ recipientId, amount }] },
      referral: { status: 'Approved', partnerId: given.referral.partnerId },
    });
    expect(await eventsOf(revived.commission!.id)).toMatchObject([
      { DealId: newDealId, FromStatus: null, ToStatus: 'Confirmed' },
    ]);
    expect(await rewards('deal', 'show', newDealId)).toContain(`from deal ${dealId}`);
    expect(await post(path, { newDealId: randomUUID(), note })).toMatchObject(refused('REWARDS_ALREADY_REISSUED'));

    const receipt = `/v1/receipts/${randomUUID()}`;
    await office.api.write(`${receipt}/accruals`, { id: revived.commission!.id });
    await office.api.write(`${receipt}/register`);
    const order = await ordered(revived.commission!.lines[0]!.id);
    expect((await post(`${order.path}/pay`)).status).toBe(200);
  });

  test('leaves out what was paid, and may be proposed again after it is withdrawn', async () => {
    const given = deal({ commission: commission(), referral: referral('Paid') });
    const newDealId = randomUUID();
    await system.load(given);
    await system.cancel(given.dealId);
    const [first] = (
      await rewards('reissue', 'propose', given.dealId, '--new-deal', newDealId, '--note', note, '--json')
    ).split('\n');
    const { entityId } = JSON.parse(first!);
    expect(await rewards('reissue', 'list')).toContain(entityId);
    await rewards('reissue', 'withdraw', entityId);

    await agree(`/v1/deals/${given.dealId}/reissues`, { newDealId, note }, 'reissues');

    expect(await system.story(newDealId)).toMatchObject({ commission: { status: 'Confirmed' }, referral: null });
  });

  test('waits for a task that may yet cancel the other accrual, and needs a free, live deal', async () => {
    const given = deal({ commission: commission(), referral: referral('Approved', inPayout()) });
    const [path, taken, newDealId] = [`/v1/deals/${given.dealId}/reissues`, await loaded('Confirmed'), randomUUID()];
    await system.load(given);
    await system.cancel(given.dealId);
    expect(await post(path, { newDealId, note })).toMatchObject(refused('REWARDS_UNDECIDED'));
    await agree(`${await taskPath(given.dealId)}/waivers`, { note });
    expect((await post(path, { newDealId: given.dealId, note })).status).toBe(400);
    expect(await post(path, { newDealId: taken.dealId, note })).toMatchObject(refused('REWARDS_ALREADY_RECORDED'));

    const { id } = await office.api.write<ReissueView>(path, { newDealId, note });
    await system.cancel(newDealId);
    expect(await office.approver.send('POST', `/v1/reissues/${id}/approve`)).toMatchObject(
      refused('REWARDS_DEAL_ON_HOLD'),
    );
    const selfApproval = `UPDATE proposal SET status = 'Approved', decided_by = proposed_by, decided_at = now() WHERE id = $1`;
    await expect(system.sql(selfApproval, [id])).rejects.toMatchObject({ constraint: 'proposal_takes_two_people' });
  });
});

describe('a waiver of a mistaken cancellation', () => {
  const note = 'The deal stands';

  test('lets a commission in a draft receipt and an order go on to be paid', async () => {
    const receipt = inReceipt();
    const { dealId, lines } = await loaded('Confirmed', ['100000.00'], receipt);
    const order = await ordered(lines[0]!.id);
    await system.cancel(dealId);

    await agree(`${await taskPath(dealId)}/waivers`, { note });

    await office.api.write(`/v1/receipts/${receipt.receipt.id}/register`);
    await office.api.write(`${order.path}/pay`);
    expect(await system.story(dealId)).toMatchObject({
      commission: { status: 'Paid' },
      tasks: [{ resolution: 'Waived' }],
    });
  });

  test('keeps a freed accrual from a repeat and from a late accrual, but not from a later cancellation', async () => {
    const { id, dealId } = await loaded('Confirmed', ['50000.00'], inReceipt());
    await system.cancel(dealId);
    await agree(`${await taskPath(dealId)}/waivers`, { note });
    await office.api.write(`/v1/commissions/${id}/release`);

    await system.cancel(dealId);
    await office.api.write('/v1/referrals', { dealId, partnerId: randomUUID(), amount: '1', currency: 'RUB' });
    await office.api.write(`/v1/accruals/${id}/amend`, { amount: '80000', reason });
    expect(await system.story(dealId)).toMatchObject({
      commission: { status: 'Confirmed' },
      messages: [{}, { commission: 'skipped-waived' }],
      reruns: [{ commission: 'skipped-waived' }],
      ledgers: [{ onHold: false, waived: '80000.00', correctable: '0.00' }, {}],
    });

    await system.cancel(dealId, TEN_DAYS_LATER);
    expect((await system.story(dealId)).commission?.status).toBe('Cancelled');
  });

  test.each([
    ['raises the amount', { amount: '90000.01' }],
    ['changes a recipient', { lines: [{ recipientId: randomUUID(), amount: '50000' }] }],
  ])('outlasts an amendment that lowers the amount, and lapses with one that %s', async (_, change) => {
    const { id, dealId } = await loaded('Confirmed', ['50000.00'], inReceipt());
    await system.cancel(dealId);
    const waive = async () => agree(`${await taskPath(dealId)}/waivers`, { note: 'It stands' });
    await waive();
    await office.api.write(`/v1/commissions/${id}/release`);
    const amend = (terms: object) => post(`/v1/accruals/${id}/amend`, { ...terms, reason });
    const standing = { ledgers: [{ onHold: false }], tasks: [{ resolution: 'Waived' }] };
    expect((await amend({ amount: '90000' })).status).toBe(200);
    expect(await system.story(dealId)).toMatchObject(standing);

    expect((await amend(change)).status).toBe(200);
    const story = await system.story(dealId);
    expect(story).toMatchObject({ ledgers: [{ onHold: true }], tasks: [{ status: 'Open', ready: true }] });
    expect(story.audit).toContainEqual(expect.objectContaining({ action: 'waiver-lapsed', actor: 'ops-17' }));
    await waive();
    expect(await system.story(dealId)).toMatchObject(standing);
  });

  test.each(['waits', 'stands'])('that %s keeps amendments and imports from changing a payee unseen', async (state) => {
    const given = deal({ commission: commission('Confirmed', inReceipt()) });
    await system.load(given);
    await system.cancel(given.dealId);
    const { id } = await office.api.write<{ id: string }>(`${await taskPath(given.dealId)}/waivers`, {
      note: 'Stands',
    });
    await office.api.write(`/v1/commissions/${given.commission.id}/release`);
    const recipientId = randomUUID();
    const amendment = { lines: [{ recipientId, amount: '1' }], reason };
    if (state === 'stands') await office.approver.write(`/v1/adjustments/${id}/approve`);
    else
      expect(await post(`/v1/accruals/${given.commission.id}/amend`, amendment)).toMatchObject(
        refused('REWARDS_DEAL_ON_HOLD'),
      );
    const lines = given.commission.lines.map((line) => ({ ...line, recipientId }));
    const swapped = { ...given, commission: { ...given.commission, receipt: null, version: 99, lines } };
    const answer = await office.api.send('POST', '/v1/imports?fileName=a.jsonl', Buffer.from(JSON.stringify(swapped)), {
      'content-type': 'application/octet-stream',
    });
    expect(answer.text).toContain('recipientId cannot change, because the deal is cancelled');
  });

  test('leaves the accrual to be listed under the later cancellation that cancels it', async () => {
    const { id, dealId } = await loaded('Confirmed', ['100000.00'], inReceipt());
    await system.cancel(dealId, { CancelledAt: '2025-01-10T10:00:00Z' });
    await agree(`${await taskPath(dealId)}/waivers`, { note: 'It stands' });
    await office.api.write(`/v1/commissions/${id}/release`);
    await system.cancel(dealId, { CancelledAt: '2025-03-10T10:00:00Z' });
    const listed = (day: string) => office.api.get(`/v1/cancellations?from=${day}&to=${day}&outcome=cancelled`);
    expect(await listed('2025-01-10')).toMatchObject({ items: [] });
    expect(await listed('2025-03-10')).toMatchObject({ items: [{ accrualId: id }] });
  });

  test('is withdrawn if a retry cancels the accrual first', async () => {
    const { id, dealId } = await loaded('Confirmed', ['100000.00'], inReceipt());
    await system.cancel(dealId);
    await office.api.write(`${await taskPath(dealId)}/waivers`, { note });
    await office.api.write(`/v1/commissions/${id}/release`);
    await office.api.write(`${await taskPath(dealId)}/retry`);
    expect(await system.story(dealId)).toMatchObject({
      commission: { status: 'Cancelled' },
      waivers: [{ status: 'Cancelled' }],
    });
  });
});

describe("a receipt is one developer's payment", () => {
  test('so an import cannot give one of its commissions to another', async () => {
    const shared = inReceipt();
    const [first, second] = [1, 2].map(() => deal({ commission: commission('Confirmed', shared) }));
    await system.load(first!, second!);
    const moved = { ...first!.commission, version: 9, developerCompanyId: randomUUID() };
    await expect(system.load({ ...first, commission: moved })).rejects.toThrow("names another developer's receipt");
  });

  const ofAnother = (fields = {}) => commission('Confirmed', { developerCompanyId: randomUUID(), ...fields });

  test("so it refuses another's commission, through the API, an import and SQL", async () => {
    const [receipt, other] = [inReceipt(), deal({ commission: ofAnother() })];
    await loaded('Confirmed', ['1.00'], receipt);
    await system.load(other);
    const { id } = other.commission;

    expect(await post(`/v1/receipts/${receipt.receipt.id}/accruals`, { id })).toMatchObject(
      refused('REWARDS_OTHER_DEVELOPER'),
    );
    await expect(system.load(deal({ commission: ofAnother(receipt) }))).rejects.toThrow("another developer's receipt");
    const fresh = inReceipt();
    await expect(
      system.load(deal({ commission: ofAnother(fresh) }), deal({ commission: ofAnother(fresh) })),
    ).rejects.toThrow("another developer's receipt");
    await expect(
      system.sql('UPDATE commission_accrual SET receipt_id = $1 WHERE id = $2', [receipt.receipt.id, id]),
    ).rejects.toMatchObject({ constraint: 'receipt_has_one_developer' });
  });

  test('so a stored draft with two is not registered', async () => {
    const receipt = inReceipt();
    await loaded('Confirmed', ['1.00'], receipt);
    const { id } = await loaded('Confirmed', ['1.00'], receipt);
    await system.sql('UPDATE commission_accrual SET developer_company_id = $1 WHERE id = $2', [randomUUID(), id]);
    expect(await post(`/v1/receipts/${receipt.receipt.id}/register`)).toMatchObject(refused('REWARDS_OTHER_DEVELOPER'));
  });
});
