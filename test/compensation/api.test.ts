import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import type { AccrualView, PayoutOrderView } from '../../src/contracts/accrual/views.js';
import type { AuditView, DealStory, SearchResult } from '../../src/contracts/cancellation/deal-story.js';
import type { TaskView } from '../../src/contracts/compensation/views.js';
import type { Page, Written } from '../../src/contracts/http.js';
import { accrualCorrected } from '../../src/contracts/index.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import type { Principal } from '../../src/domain/access.js';
import { apiClient, createIssuer, type ApiClient } from '../support/api.js';
import { activeAgency } from '../support/companies.js';
import { commission, DEVELOPER, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';
import { approve, cancelledDeal, commitCancel, owedDeal, propose, settle } from './cases.js';

// Who may call each route is tested for all routes at once, in test/api/every-route.postgres.test.ts.

const issuer = await createIssuer();
const system = useSystem({ variables: { ...issuer.environment, REWARDS_SWEEP_MS: '60000' } });
const as = async (who: Partial<Principal> = {}) => apiClient(system.service.url, await issuer.token(who));
let api: ApiClient;
beforeAll(async () => {
  api = await as();
});
afterAll(issuer.remove);

const taskIdOf = async ({ dealId }: { dealId: string }) => (await system.story(dealId)).tasks[0]!.id;

async function allOf<Item>(path: string, client = api) {
  const items: Item[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const page: Page<Item> = await client.get(
      `${path}${path.includes('?') ? '&' : '?'}limit=1${cursor && `&cursor=${cursor}`}`,
    );
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

test('accruals are recorded, confirmed, received and paid, with an event for each status', async () => {
  const [dealId, receiptId, orderId] = [randomUUID(), randomUUID(), randomUUID()];
  const money = { dealId, amount: '1000.50', currency: 'rub' };
  const parties = { tenantId: randomUUID(), developerCompanyId: DEVELOPER };
  const { id } = await api.write<AccrualView>('/v1/commissions', { ...money, ...parties });
  const { id: referralId } = await api.write<AccrualView>('/v1/referrals', { ...money, partnerId: randomUUID() });
  const shares = ['1000', '0.50'].map((amount) => ({ recipientId: randomUUID(), amount }));
  const { lines } = await api.write<AccrualView>(`/v1/commissions/${id}/confirm`, { lines: shares });
  await api.write(`/v1/referrals/${referralId}/approve`);

  const items = `/v1/payout-orders/${orderId}/items`;
  const [first, second] = lines!.map((share) => ({ id: share.id }));
  const clerk = await as({ permissions: ['payouts:write'] });
  expect((await api.send('POST', items, first)).body.code).toMatch(/^REWARDS_COMPANY_/);
  expect((await clerk.send('POST', items, { ...first, overrideReason: 'Known to us' })).status).toBe(403);
  await api.write(items, { ...first, overrideReason: 'Known to us' });
  await activeAgency(system, parties.tenantId);
  for (const item of [second, { id: referralId }]) await clerk.write(items, item);
  expect((await api.send('POST', `/v1/payout-orders/${orderId}/pay`)).body.code).toBe('REWARDS_WRONG_STATUS');

  await api.write(`/v1/receipts/${receiptId}/accruals`, { id });
  await api.write(`/v1/receipts/${receiptId}/register`);
  const order = await api.write<PayoutOrderView>(`/v1/payout-orders/${orderId}/pay`);

  expect(order.items.map(({ amount }) => amount).sort()).toEqual(['0.50', '1000.00', '1000.50']);
  expect(await api.get(`/v1/payout-orders/${orderId}`)).toEqual({ ...order, status: 'Paid' });
  expect(await api.get(`/v1/receipts/${receiptId}`)).toMatchObject({ status: 'Registered', accruals: [{ id }] });
  const moves = async (topic: 'commissionStatus' | 'referralStatus', accrualId: string) =>
    (await system.read(topic))
      .filter(({ key }) => key === accrualId)
      .map(({ json }) => `${json().FromStatus} ${json().ToStatus}`);
  expect(await moves('commissionStatus', id)).toEqual([
    'null PendingConfirmation',
    'PendingConfirmation Confirmed',
    'Confirmed MoneyReceived',
    'MoneyReceived Paid',
  ]);
  expect(await moves('referralStatus', referralId)).toEqual(['null Pending', 'Pending Approved', 'Approved Paid']);
});

test('an accrual that is recorded after its deal was cancelled is cancelled in turn', async () => {
  const dealId = randomUUID();
  await commitCancel(system, dealId);
  const { id } = await api.write<AccrualView>('/v1/referrals', {
    dealId,
    partnerId: randomUUID(),
    amount: '5',
    currency: 'RUB',
  });
  await eventually(async () => expect(await api.get(`/v1/accruals/${id}`)).toMatchObject({ status: 'Cancelled' }));
});

test("a company reads only its own accruals, and nothing that is another party's", async () => {
  const developerCompanyId = randomUUID();
  const accruals = {
    commission: commission('Paid', { developerCompanyId, ...inReceipt('Registered') }),
    referral: referral(),
  };
  await system.load({ dealId: randomUUID(), ...accruals });
  const seenBy = async (companyId: string) => allOf<AccrualView>('/v1/accruals', await as({ companyId }));

  const [agency, developer] = [await seenBy(accruals.commission.tenantId), await seenBy(developerCompanyId)];
  expect(agency).toMatchObject([{ id: accruals.commission.id, lines: [{ paid: true }] }]);
  expect(agency[0]).not.toHaveProperty('receipt');
  expect(developer).toMatchObject([{ id: accruals.commission.id, receipt: { status: 'Registered' } }]);
  expect(JSON.stringify(developer)).not.toMatch(/lines|outstanding|ops-17/);
  expect(await seenBy(accruals.referral.partnerId)).toMatchObject([{ id: accruals.referral.id }]);
  expect(await seenBy(randomUUID())).toEqual([]);
  const partner = await as({ companyId: accruals.referral.partnerId });
  expect((await partner.send('GET', `/v1/accruals/${accruals.commission.id}`)).status).toBe(404);
  expect((await partner.send('GET', `/v1/accruals/${accruals.referral.id}`)).status).toBe(200);
});

test('the queue is oldest first, names companies, filters, totals by age and currency, and exports', async () => {
  const tenantId = await activeAgency(system, randomUUID(), { Name: '=Север' });
  const deals = [];
  for (const [days, currency] of [
    [40, 'RUB'],
    [35, 'RUB'],
    [2, 'USD'],
    [0, 'RUB'],
  ] as const) {
    const given = await cancelledDeal(system, { commission: commission('Paid', { tenantId, currency }) });
    await system.sql("UPDATE compensation_task SET opened_at = opened_at - $2 * interval '1 day' WHERE deal_id = $1", [
      given.dealId,
      days,
    ]);
    deals.push(given.dealId);
  }
  const queue = (filter = '') => allOf<TaskView>(`/v1/tasks?companyId=${tenantId}${filter}`);
  const dealsIn = async (filter: string) => (await queue(filter)).map(({ dealId }) => dealId);
  const tasks = await queue();
  await api.write(`/v1/tasks/${tasks[1]!.id}/assign`, { owner: 'ops-9' });
  await settle(system, tasks[3]!, 'Offset 7');

  expect(tasks.map(({ dealId }) => dealId)).toEqual(deals);
  expect(tasks[0]).toMatchObject({
    company: { name: '=Север' },
    amount: '150000.00',
    nextStep: expect.stringContaining('correction'),
  });
  expect(await dealsIn('&owner=ops-9')).toEqual([deals[1]]);
  expect(
    await dealsIn('&unowned=true&currency=rub&branch=commission&reason=cancel-forbidden-paid&ready=false'),
  ).toEqual([deals[0]]);
  expect(await dealsIn('&age=1-3d&overdue=false')).toEqual([deals[2]]);
  expect(await dealsIn('&status=Resolved')).toEqual([deals[3]]);
  expect(await api.get(`/v1/tasks/totals?companyId=${tenantId}&status=All`)).toMatchObject({
    totals: [
      { age: 'under-1d', currency: 'RUB', tasks: 1, amount: '150000.00' },
      { age: '1-3d', currency: 'USD', tasks: 1, amount: '150000.00' },
      { age: 'over-30d', currency: 'RUB', tasks: 2, amount: '300000.00' },
    ],
  });
  const { text } = await api.send('GET', `/v1/exports/tasks.csv?companyId=${tenantId}&locale=ru`);
  expect(text).toMatch(/^\uFEFF"Task";.*\r\n(.*"'=Север";.*;"?150000,00"?;.*\r\n){3}$/);
});

test('a dry run says what an action would change, and changes nothing', async () => {
  const ordered = line(inPayout());
  const given = await cancelledDeal(system, { commission: commission('Confirmed', { lines: [ordered] }) });
  const paid = await cancelledDeal(system, { commission: commission('Paid') });
  const dryRun = async (path: string) => (await api.send<Written<object>>('POST', `${path}?dryRun=true`)).body;
  const stories = () =>
    Promise.all([system.story(given.dealId), system.story(paid.dealId)]).then((all) =>
      all.map((story) => ({ ...story, companies: null })),
    );
  const before = await stories();

  expect(await dryRun(`/v1/tasks/${await taskIdOf(given)}/retry`)).toMatchObject({
    result: { expectedOutcome: 'cancel-forbidden-in-payout' },
  });
  expect(await dryRun(`/v1/payables/${ordered.id}/release`)).toMatchObject({
    changes: [{ action: 'released-from-payout-order' }, { action: 'task-ready-changed', after: 'true' }],
  });
  expect(await dryRun(`/v1/tasks/${await taskIdOf(paid)}/corrections`)).toMatchObject({
    result: { shares: [{ amount: '150000.00' }] },
  });
  expect(await stories()).toEqual(before);
});

test('two people correct, write off and waive, and the balances and the audit log follow', async () => {
  const [share, developerCompanyId] = [line(), randomUUID()];
  const given = { dealId: randomUUID(), commission: commission('Paid', { developerCompanyId, lines: [share] }) };
  await system.load(given);
  await commitCancel(system, given.dealId, developerCompanyId);
  await owedDeal(system);
  const [task, approver] = [`/v1/tasks/${await taskIdOf(given)}`, await as({ id: 'fin-4' })];
  const proposeAnd = async (verb: string, path: string, body: object) => {
    const { id } = await api.write<ProposalView>(path, body);
    expect(await allOf('/v1/adjustments?status=Planned')).toMatchObject([{ id }]);
    expect((await api.send('POST', `/v1/adjustments/${id}/approve`)).body.code).toBe('REWARDS_OWN_APPROVAL');
    await approver.write(`/v1/adjustments/${id}/${verb}`, { note: '@Проверено' });
  };

  await proposeAnd('reject', `${task}/corrections`, {});
  await proposeAnd('withdraw', `${task}/waivers`, { note: 'By mistake' });
  await proposeAnd('approve', `${task}/corrections`, { amount: '1000', reason: 'calculationerror' });
  const [debt] = await allOf<{ id: string }>(`/v1/debts?recipientId=${share.recipientId}`);
  const repay = () =>
    api.send(
      'POST',
      `/v1/debts/${debt!.id}/repayments`,
      { amount: '600', reference: 'PP-1' },
      { 'idempotency-key': 'k' },
    );
  expect([(await repay()).status, (await repay()).status]).toEqual([201, 201]);
  await proposeAnd('approve', `/v1/debts/${debt!.id}/write-offs`, { amount: '100', note: 'Bank fee' });
  await proposeAnd('approve', `${task}/waivers`, { note: 'Earned' });

  const balance = { owed: '1000.00', repaid: '600.00', writtenOff: '100.00', outstanding: '300.00' };
  expect(await api.get(task)).toMatchObject({
    status: 'Open',
    correctable: '0.00',
    nextStep: expect.stringContaining('repayments'),
  });
  expect(await api.get(`/v1/debts/${debt!.id}`)).toMatchObject(balance);
  expect(await allOf('/v1/adjustments?kind=Waiver')).toMatchObject([{ status: 'Cancelled' }, { status: 'Approved' }]);
  expect(await allOf('/v1/balances/recipients')).toContainEqual(
    expect.objectContaining({ ...balance, recipient: expect.objectContaining({ id: share.recipientId }) }),
  );
  expect(await allOf('/v1/balances/developers')).toContainEqual(
    expect.objectContaining({ dueBack: '1000.00', developer: expect.objectContaining({ id: developerCompanyId }) }),
  );
  const audit = await allOf<AuditView>(`/v1/audit?dealId=${given.dealId}&actor=fin-4`);
  expect(audit.map(({ action }) => action).slice(0, 3)).toEqual([
    'waiver-approved',
    'debt-written-off',
    'write-off-approved',
  ]);

  const csv = async (name: string) => (await api.send('GET', `/v1/exports/${name}`)).text.replaceAll('"', '');
  expect(await csv('recipient-balances.csv')).toContain('RUB,1000.00,600.00,100.00,300.00');
  expect(await csv('developer-balances.csv')).toMatch(new RegExp(`${developerCompanyId},.*,RUB,1000.00,1`));
  expect(await csv(`audit.csv?dealId=${given.dealId}`)).toContain("'@Проверено");
  expect((await (await as({ permissions: ['exports:read'] })).send('GET', '/v1/exports/audit.csv')).status).toBe(403);
});

test('any ID finds its deal', async () => {
  const [share, { receipt }, approvalId] = [line(inPayout()), inReceipt('Registered'), 'DOC 7/2026'];
  const given = await cancelledDeal(system, {
    commission: commission('Paid', { lines: [share], receipt }),
    referral: referral(),
  });
  await propose(system, given, { amount: '1', approvalId });
  const correctionId = await propose(system, given);
  await approve(system, correctionId);
  const story = await api.get<DealStory>(`/v1/deals/${given.dealId}`);
  const ids = {
    deal: ` {${given.dealId.toUpperCase()}} `,
    commission: given.commission.id,
    referral: given.referral.id,
    line: share.id,
    task: story.tasks[0]!.id,
    correction: correctionId,
    message: story.messages[0]!.messageId,
    approval: approvalId,
    order: story.payoutOrders[0]!.orderId,
    receipt: receipt.id,
    debt: story.debts[0]!.id,
  };
  const search = async (id: string) => (await api.get<SearchResult>(`/v1/search?id=${encodeURIComponent(id)}`)).matches;
  for (const [kind, id] of Object.entries(ids)) expect(await search(id)).toEqual([{ kind, dealId: given.dealId }]);
  const rejected = await system.cancel(given.dealId, { CancelledAt: 'yesterday' });
  expect(await search(rejected)).toEqual([{ kind: 'message', dealId: given.dealId }]);
  const namedByKey = await system.cancel(given.dealId, { DealId: 'not a deal' });
  expect(await search(namedByKey)).toEqual([{ kind: 'message', dealId: given.dealId }]);
  expect(await search(await system.cancel('not a deal'))).toEqual([]);
  expect(await search("'; --")).toEqual([]);
});

describe('on the command line', () => {
  const run = async (args: string[], token?: string) => {
    const { stderr, json } = await system.rewards([...args, '--json'], token ? { REWARDS_TOKEN: token } : {});
    expect(stderr).toBe('');
    return json();
  };

  test('an accrual is released, listed as ready, and cancelled by a retry', async () => {
    const ordered = line(inPayout());
    const given = await cancelledDeal(system, {
      commission: commission('Confirmed', { lines: [ordered], ...inReceipt() }),
    });
    await run(['payout', 'release', ordered.id]);
    expect((await system.story(given.dealId)).tasks).toMatchObject([
      { reason: 'cancel-forbidden-in-receipt', ready: false },
    ]);
    await run(['receipt', 'release', given.commission.id]);
    expect(await run(['tasks', 'list', '--ready'])).toMatchObject([{ dealId: given.dealId, branch: 'commission' }]);
    expect(await run(['tasks', 'retry', given.dealId])).toMatchObject([{ outcome: 'accrual-cancelled' }]);
  });

  test('a correction needs tokens, and its people come from them', async () => {
    const { dealId } = await cancelledDeal(system, { commission: commission('Paid') });
    const correct = ['tasks', 'correct', dealId, '--amount', '10'];
    expect(await system.rewards(correct, { REWARDS_TOKEN: undefined })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('needs a token'),
    });
    const [{ entityId }] = await run(correct, await issuer.token());
    await run(['tasks', 'approve', entityId], await issuer.token({ id: 'fin-4' }));
    expect((await system.story(dealId)).corrections).toMatchObject([
      { amount: '10.00', proposedBy: 'ops-17', decidedBy: 'fin-4' },
    ]);
  });
});

test('a correction makes a recipient owe only what was really paid, and tells the wallet each share', async () => {
  const lines = [line({ amount: '600.00', paid: true }), line({ amount: '300.00' })];
  const given = await cancelledDeal(system, {
    commission: commission('MoneyReceived', { amount: '1000.00', lines }),
  });
  const id = await propose(system, given, { amount: '100.01', reason: 'NegotiatedSettlement' });
  await approve(system, id);

  const story = await system.story(given.dealId);
  expect(story).toMatchObject({
    commission: { status: 'MoneyReceived', version: 4 },
    corrections: [{ branch: 'commission', status: 'Approved', amount: '100.01', decidedBy: 'fin-4' }],
    debts: [{ recipientId: lines[0]!.recipientId, owed: '60.01', outstanding: '60.01' }],
    ledgers: [{ corrected: '100.01', correctable: '899.99', onHold: true }],
    tasks: [{ status: 'Open', nextStep: expect.stringContaining('Correct the rest') }],
  });
  const [event, ...others] = (await system.read('corrections')).filter(({ key }) => key === given.commission.id);
  const value = accrualCorrected.parse(event!.json());
  expect(others).toEqual([]);
  expect(value).toMatchObject({ CorrectionId: id, Amount: '100.01', UndistributedAmount: '10.00', Version: 4 });
  expect(value.ApprovedAt).toBe(story.corrections[0]!.decidedAt);
  expect(value.Shares.toSorted((a, b) => b.Amount.localeCompare(a.Amount))).toEqual([
    { RecipientId: lines[0]!.recipientId, LineId: lines[0]!.id, Amount: '60.01', WasPaid: true },
    { RecipientId: lines[1]!.recipientId, LineId: lines[1]!.id, Amount: '30.00', WasPaid: false },
  ]);
});
