import { beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { AccrualView } from '../../src/contracts/accrual/views.js';
import type { AuditView } from '../../src/contracts/cancellation/deal-story.js';
import type { CancellationRow, CancellationTotals } from '../../src/contracts/cancellation/register.js';
import type { Page } from '../../src/contracts/http.js';
import { useFinanceOffice } from '../accrual/office.js';
import { apiClient } from '../support/api.js';
import { commission, deal, DEVELOPER, inReceipt, referral } from '../support/deals.js';

const { system, issuer, office, rewards, ordered, agree, taskPath } = await useFinanceOffice();

const MARCH = 'from=2026-03-01&to=2026-03-31';
const [agency, stranger] = [randomUUID(), randomUUID()];
const deals = {
  lastOfFebruary: deal({ commission: commission() }),
  both: deal({ commission: commission('Confirmed', { tenantId: agency }), referral: referral() }),
  retried: deal({ commission: commission('Confirmed', { currency: 'EUR', amount: '200000.00', ...inReceipt() }) }),
  paid: deal({ commission: commission('Paid', { tenantId: agency }) }),
  unknown: deal(),
  byStranger: deal({ commission: commission() }),
  redriven: deal({ referral: referral() }),
  firstOfApril: deal({ commission: commission() }),
};

const list = (query: string) =>
  office.api.get<Page<CancellationRow> & CancellationTotals>(`/v1/cancellations?${query}`);
const nameOf = ({ dealId }: { dealId: string | null }) =>
  Object.entries(deals).find(([, given]) => given.dealId === dealId)?.[0];

beforeAll(async () => {
  await system.load(...Object.values(deals).filter((given) => given !== deals.unknown));
  const cancel = ({ dealId }: { dealId: string }, CancelledAt: string, fields = {}) =>
    system.cancel(dealId, { CancelledAt, ...fields });
  await cancel(deals.lastOfFebruary, '2026-02-28T23:59:59+03:00');
  await cancel(deals.both, '2026-03-01T00:00:00+03:00');
  await cancel(deals.both, '2026-03-01T00:00:00+03:00');
  await cancel(deals.retried, '2026-03-02T10:00:00Z');
  await office.api.write(`/v1/commissions/${deals.retried.commission.id}/release`);
  await office.api.write(`${await taskPath(deals.retried.dealId)}/retry`);
  await cancel(deals.paid, '2026-03-03T10:00:00Z');
  await agree(`${await taskPath(deals.paid.dealId)}/waivers`, { note: 'Agreed' });
  await cancel(deals.unknown, '2026-03-04T10:00:00Z');
  await cancel(deals.unknown, '2026-03-04T11:00:00Z', { TenantId: stranger });
  await cancel(deals.byStranger, '2026-03-05T10:00:00Z', { TenantId: stranger });
  await cancel(deals.redriven, '2026-03-31T23:59:59+03:00', { TenantId: 'nobody' });
  await cancel(deals.redriven, '2026-03-31T23:59:59+03:00');
  await cancel(deals.firstOfApril, '2026-04-01T00:00:00+03:00');
  await system.send('dealCancelled', null, 'not JSON');
  await system.acknowledged();
});

test("everything cancelled in March, by the books' time zone, is there once, with its sum", async () => {
  const { items, totals, outcomes } = await list(MARCH);

  expect(items.map((row) => [nameOf(row), row.branch, row.outcome, row.amount, row.resolution ?? row.code])).toEqual([
    ['both', 'commission', 'accrual-cancelled', '150000.00', null],
    ['both', 'referral', 'referral-accrual-cancelled', '5000.50', null],
    ['retried', 'commission', 'accrual-cancelled', '200000.00', 'AccrualCancelled'],
    ['paid', 'commission', 'cancel-forbidden-paid', '150000.00', 'Waived'],
    ['unknown', null, 'skipped-no-accrual', null, null],
    ['byStranger', null, 'rejected', null, 'REWARDS_TENANT_MISMATCH'],
    ['redriven', 'referral', 'referral-accrual-cancelled', '5000.50', null],
  ]);
  expect(totals).toEqual([
    { currency: 'EUR', amount: '200000.00', count: 1 },
    { currency: 'RUB', amount: '310001.00', count: 4 },
  ]);
  expect(outcomes).toContainEqual({ outcome: 'rejected', count: 1, amount: null, currency: null });
  expect(outcomes).toContainEqual({
    outcome: 'referral-accrual-cancelled',
    count: 2,
    amount: '10001.00',
    currency: 'RUB',
  });
  expect(
    await rewards('cancellations', '--from', '2026-03-01', '--to', '2026-03-31', '--outcome', 'cancelled'),
  ).toContain('Total: 200000.00 EUR, 160001.00 RUB');
});

test.each([
  [`${MARCH}&outcome=blocked`, ['paid']],
  [`${MARCH}&outcome=skipped-no-accrual`, ['unknown']],
  ['outcome=rejected', ['byStranger', undefined]],
  [`companyId=${agency}`, ['both', 'paid']],
  [`companyId=${stranger}`, ['byStranger']],
  [`companyId=${deals.both.referral.partnerId}`, ['both']],
  ['currency=eur', ['retried']],
  ['branch=referral', ['both', 'redriven']],
  ['from=2026-03-02T10:00:00Z&to=2026-03-03T10:00:00Z', ['retried', 'paid']],
])('%s filters it', async (query, names) => {
  expect((await list(query)).items.map(nameOf)).toEqual(names);
});

test('its pages and its export hold the same rows, and a period that is no date is refused', async () => {
  const paged: CancellationRow[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const page = await list(`limit=1${cursor && `&cursor=${cursor}`}`);
    paged.push(...page.items);
    cursor = page.nextCursor;
  }
  expect(paged).toEqual((await list('')).items);
  expect(paged).toHaveLength(10);

  const rows = (await office.api.send('GET', `/v1/exports/cancellations.csv?${MARCH}`)).text.trim().split('\r\n');
  expect(rows).toHaveLength(8);
  expect(rows[1]).toMatch(
    new RegExp(`${deals.both.dealId}.*${DEVELOPER}.*accrual-cancelled.*${agency}.*150000.00,"RUB"`),
  );
  for (const day of ['March', '2026-02-30', '01.03.2026', '2026-03-01T10:00:00'])
    expect((await office.api.send('GET', `/v1/cancellations?from=${day}`)).body.detail).toContain('must be a day');
});

test("accruals are filtered, and a company's filter never widens what it sees", async () => {
  const names = async (query: string, api = office.api) =>
    (await api.get<Page<AccrualView>>(`/v1/accruals?${query}`)).items.map(nameOf).sort();
  expect(await names(`companyId=${agency}`)).toEqual(['both', 'paid']);
  expect(await names('status=paid')).toEqual(['paid']);
  expect(await names('branch=referral&status=Cancelled')).toEqual(['both', 'redriven']);
  expect(await names(`dealId=${deals.both.dealId}`)).toEqual(['both', 'both']);
  expect(await names('currency=EUR')).toEqual(['retried']);
  expect(
    await names(`companyId=${DEVELOPER}`, apiClient(system.service.url, await issuer.token({ companyId: agency }))),
  ).toEqual(['both', 'paid']);
  expect(await rewards('accrual', 'list', '--status', 'Paid')).toContain(deals.paid.dealId);
});

test('every audit line about money carries the amount and the company', async () => {
  // It holds every payout.
  const [unreadable] = await system.sql('SELECT id FROM dead_letter WHERE aggregate_id IS NULL');
  const dismissal = await office.api.write<{ proposal: { id: string } }>(`/v1/dead-letters/${unreadable.id}/dismiss`, {
    reason: 'Noise',
  });
  await office.approver.write(`/v1/adjustments/${dismissal.proposal.id}/approve`);

  const [dealId, recipientId, receipt] = [randomUUID(), randomUUID(), `/v1/receipts/${randomUUID()}`];
  const terms = { dealId, tenantId: office.agency, developerCompanyId: DEVELOPER, amount: '1000', currency: 'RUB' };
  const { id } = await office.api.write<AccrualView>('/v1/commissions', terms);
  const { lines } = await office.api.write<AccrualView>(`/v1/commissions/${id}/confirm`, {
    lines: [{ recipientId, amount: '900' }],
  });
  await office.api.write(`${receipt}/accruals`, { id });
  await office.api.write(`${receipt}/register`);
  await office.api.write(`${(await ordered(lines![0]!.id)).path}/pay`);
  await system.cancel(dealId, { CancelledAt: '2026-05-01T10:00:00Z' });
  await agree(`${await taskPath(dealId)}/corrections`, {});
  const debt = `/v1/debts/${(await system.story(dealId)).debts[0]!.id}`;
  const repayment = { amount: '800', reference: 'Transfer 1' };
  const { paymentId } = await office.api.write<{ paymentId: string }>(`${debt}/repayments`, repayment);
  await office.approver.write(`/v1/payments/${paymentId}/confirm`);
  await agree(`${debt}/write-offs`, { note: 'The rest' });

  const who = { [office.agency]: 'agency', [recipientId]: 'recipient' };
  const { audit } = await system.story(dealId);
  expect(
    audit.map(({ action, amount, companyId }) => [action, amount, companyId && who[companyId]].join(' ').trim()),
  ).toEqual([
    'accrual-recorded 1000.00 agency',
    'accrual-confirmed 1000.00 agency',
    'put-into-receipt 1000.00 agency',
    'money-received 1000.00 agency',
    'put-into-payout-order 900.00 recipient',
    'paid-out 900.00 recipient',
    'accrual-paid 1000.00 agency',
    'deal-put-on-hold',
    'task-opened 1000.00 agency',
    'correction-proposed 1000.00 agency',
    'correction-approved 1000.00 agency',
    'debt-raised 900.00 recipient',
    'payment-received 800.00 recipient',
    'repayment-recorded 800.00 recipient',
    'write-off-proposed 100.00 recipient',
    'write-off-approved 100.00 recipient',
    'debt-written-off 100.00 recipient',
    'task-resolved 1000.00 agency',
  ]);
  expect((await office.api.get<Page<AuditView>>(`/v1/audit?companyId=${recipientId}`)).items).toHaveLength(9);
  expect((await office.api.send('GET', `/v1/exports/audit.csv?dealId=${dealId}`)).text).toContain(
    `800.00,"RUB","${recipientId}"`,
  );
});
