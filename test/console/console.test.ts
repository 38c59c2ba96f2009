import { beforeAll, expect, test } from '@jest/globals';
import { fastify } from 'fastify';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Cookie, Route } from 'playwright-core';
import type { TaskView } from '../../src/contracts/compensation/views.js';
import { signInLink } from '../../src/contracts/console.js';
import type { Page } from '../../src/contracts/http.js';
import type { DepositView } from '../../src/deposit/contracts/deposit.js';
import { seedDepositDemo } from '../../src/deposit/devstack/demo.js';
import { forgetOldSessions } from '../../src/operations/sessions.js';
import { approve, cancelledDeal, owedDeal, propose } from '../compensation/cases.js';
import { apiClient } from '../support/api.js';
import { activeAgency, snapshotOf } from '../support/companies.js';
import { commission, deal, DEVELOPER, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { button, confirm, expectAccessible, loseNextAnswer, preview, see, textOf } from './browser.js';
import { useConsole } from './use-console.js';

const MERCHANT = { id: 'merchant-1', companyId: randomUUID() };

const { issuer, sandbox, open, system, signIn, apiFor } = await useConsole();

beforeAll(() => seedDepositDemo(system.service.url, issuer.environment, MERCHANT.companyId));

/** Waits for the demo's deposit that every SUB MID turns away. */
async function rejectedDepositId() {
  const api = apiClient(system.service.url, await issuer.token());
  return eventually(async () => {
    const { items } = await api.get<Page<DepositView>>('/v1/deposits');
    const deposit = items.find(({ reference }) => reference === 'order-1006')!;
    expect(deposit.errorCode).toBe('VELOCITY_LIMIT_EXCEEDED');
    return deposit.id;
  });
}

test('a deal whose cancellation was rejected is shown as in doubt, also to who may not read dead letters', async () => {
  const given = deal({ commission: commission() });
  await system.load(given);
  await system.cancel(given.dealId, { CancelledAt: '2026-03-01T10:00:00' });
  const page = await signIn(`/deals/${given.dealId}`, { permissions: ['deals:read'] });
  await see(page, 'In doubt, and paid only by an override');
  await expectAccessible(page);
  await system.cancel(given.dealId);
  await see(page, 'Cancelled on');
});

test('two operators take a paid deal to settled, and see each effect before it happens', async () => {
  const agency = await activeAgency(system, randomUUID(), { Name: 'Harbour Lane' });
  const paid = deal({ commission: commission('Paid', { tenantId: agency, lines: [line({ recipientId: agency })] }) });
  await system.load(paid);
  await system.cancel(paid.dealId);

  const proposer = await signIn('/tasks');
  const row = proposer.getByRole('row', { name: 'Harbour Lane' });
  expect(await textOf(row)).toContain('150 000.00 RUB Commission paid out');
  await expectAccessible(proposer);
  await row.getByRole('link', { name: 'Deal' }).click();
  expect(await preview(proposer, 'Propose a correction')).toContain('Harbour Lane 150 000.00 RUB Owed back');
  expect((await system.story(paid.dealId)).corrections).toEqual([]);
  await expectAccessible(proposer);
  await confirm(proposer);
  await see(proposer, 'Have someone other than its proposer approve');
  expect(await button(proposer, 'Approve').count()).toBe(0);

  const approver = await signIn('/approvals', { id: 'fin-4' });
  await see(approver.getByRole('row', { name: 'Correction of the commission' }), 'Harbour Lane');
  await expectAccessible(approver);
  expect(await preview(approver, 'Approve')).toContain('Awaiting approval → Approved');
  await confirm(approver);

  const repayment = { 'Amount in RUB': '100 000,50', 'Bank reference': 'PO-1' };
  expect(await preview(proposer, 'Record a repayment', repayment)).toMatch(
    /Outstanding afterwards BKM-\d+ 100 000.50 RUB 49 999.50 RUB/,
  );
  await confirm(proposer);
  expect(await preview(proposer, 'Write off', { 'Why it will not': 'Insolvent' })).toContain('49 999.50 RUB');
  await confirm(proposer);
  await approver.reload();
  expect(await preview(approver, 'Approve')).not.toContain('Task resolved');
  await confirm(approver);
  expect(await preview(approver.getByRole('row', { name: 'Harbour Lane' }), 'Confirm payment')).toContain(
    'Task resolved',
  );
  await confirm(approver);

  await see(proposer, 'The accrual is corrected, and nothing is owed.');
  await proposer.setViewportSize({ width: 400, height: 800 });
  await expectAccessible(proposer);
  expect(await system.story(paid.dealId)).toMatchObject({
    tasks: [{ status: 'Resolved' }],
    corrections: [{ proposedBy: 'ops-17', decidedBy: 'fin-4' }],
    debts: [{ repaid: '100000.50', writtenOff: '49999.50', outstanding: '0.00' }],
  });
  const history = await proposer.getByRole('link', { name: 'Cancellation in Temporal' }).getAttribute('href');
  expect(new URL(history!).searchParams.get('query')).toBe(`WorkflowId="${paid.dealId}"`);
});

test('a rejected write-off leaves the debt as it was, and the timeline says who rejected it and why', async () => {
  const { dealId } = await owedDeal(system);
  const [debt] = (await system.story(dealId)).debts;
  const colleague = apiClient(system.service.url, await issuer.token({ id: 'fin-4' }));
  await colleague.write(`/v1/debts/${debt!.id}/write-offs`, { note: 'Insolvent' });

  const page = await signIn(`/deals/${dealId}`);
  await button(page, 'Reject').click();
  await button(page, 'Preview').click();
  expect(await page.locator('input:invalid').count()).toBe(1);
  expect(await button(page, 'Confirm').isEnabled()).toBe(false);
  await page.getByLabel('Why it is rejected').fill('Still <b>trading</b>');
  await button(page, 'Preview').click();
  await confirm(page);

  const moment = page.getByRole('listitem').filter({ hasText: 'Write-off rejected' });
  expect(await textOf(moment)).toMatch(/Still <b>trading<\/b>.* ops-17$/);
  expect((await system.story(dealId)).debts).toEqual([debt]);
});

test('by keyboard alone, an operator finds a deal by its accrual, frees it and retries', async () => {
  const held = await cancelledDeal(system, { referral: referral('Approved', { payoutOrderItemId: randomUUID() }) });
  const page = await signIn('/deals');
  const press = async (name: string) => {
    const target = button(page, name).and(page.locator(':enabled'));
    await target.waitFor();
    for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
      expect(stops).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };

  await page.locator('input:focus').waitFor();
  await page.keyboard.insertText(` {${held.referral.id.toUpperCase()}} `);
  await page.keyboard.press('Enter');
  await press('Retry');
  await see(page.getByRole('dialog'), 'It would stay blocked');
  await page.keyboard.press('Escape');
  for (const name of ['Release', 'Confirm']) await press(name);
  await see(page, 'Free to cancel');
  for (const name of ['Retry', 'Confirm']) await press(name);

  await see(page, 'The accrual was freed, and then cancelled.');
  expect((await system.story(held.dealId)).referral).toMatchObject({ status: 'Cancelled' });
});

test('an edit takes the preview back, none is possible during the write, and confirming again after a lost answer repays once', async () => {
  const { dealId } = await owedDeal(system);
  const page = await signIn(`/deals/${dealId}`);
  await preview(page, 'Record a repayment', { Amount: '5', 'Bank reference': 'PO-2' });
  await page.getByLabel('Amount').fill('10.000');
  expect(await button(page, 'Confirm').isDisabled()).toBe(true);
  await button(page, 'Preview').click();
  await see(page.getByRole('alert'), 'could be thousands or decimals');
  await page.getByLabel('Amount').fill('10');
  await button(page, 'Preview').click();

  await page.evaluate(() => {
    const original = window.fetch;
    window.fetch = async (path, options) => {
      if (!String(path).includes('dryRun=false')) return original(path, options);
      window.fetch = original;
      await Promise.all([new Promise((resolve) => addEventListener('lose-answer', resolve)), original(path, options)]);
      throw new TypeError('The answer was lost');
    };
  });
  await button(page, 'Confirm').click();
  expect(await page.getByLabel('Amount').isDisabled()).toBe(true);
  await page.keyboard.press('Escape');
  await page.evaluate(() => dispatchEvent(new Event('lose-answer')));
  await see(page.getByRole('dialog'), 'The service cannot be reached. It may have gone through.');
  await confirm(page);

  expect((await system.story(dealId)).debts).toMatchObject([{ repaid: '10.00' }]);
});

test('a correction that came by signal is adopted, and "all that remains" is confirmed as it was previewed', async () => {
  const task = await cancelledDeal(system, { commission: commission('Paid') });
  const first = await propose(system, task, { amount: '50000' }, { id: 'ops-3', via: 'signal', verified: false });
  const page = await signIn(`/deals/${task.dealId}`);
  expect(await preview(page, 'Adopt')).toMatch(/Proposed by: ops-17.* 50 000.00 RUB Owed back/);
  await confirm(page);
  await see(page, 'Have someone other than its proposer approve');

  expect(await preview(page, 'Propose a correction')).toContain('100 000.00 RUB');
  await apiClient(system.service.url, await issuer.token()).write(`/v1/adjustments/${first}/withdraw`, {});
  await confirm(page);

  const { corrections } = await system.story(task.dealId);
  expect(corrections.filter(({ id }) => id !== first)).toMatchObject([{ amount: '100000.00' }]);
});

test('a dead letter shows its cause, is refused as it is, and goes through once corrected', async () => {
  const { dealId, ...accruals } = deal({ commission: commission() });
  await system.load({ dealId, ...accruals });
  await system.cancel(dealId, { CancelledAt: '0001-01-01T00:00:00+00:00' });

  const page = await signIn('/dead-letters');
  await expectAccessible(page);
  await page
    .getByRole('row', { name: 'Invalid message' })
    .getByRole('link', { name: /^Deal / })
    .click();
  await see(page.getByRole('region', { name: 'Timeline' }), 'Cancellation rejected');
  await page.getByRole('link', { name: /^Dead letter \d/ }).click();
  await see(page.getByRole('region', { name: 'Cause' }), 'CancelledAt is in year 0001');
  expect(await textOf(page.getByRole('main'))).not.toContain('The buyer withdrew');
  await button(page, 'Redrive').click();
  await see(page.getByRole('dialog'), 'It would be rejected again');
  expect(await button(page, 'Confirm').isDisabled()).toBe(true);
  await button(page, 'Cancel').click();

  expect(await preview(page, 'Redrive', { CancelledAt: '2026-03-01T10:00:00Z' })).toMatch(
    /Becomes CancelledAt 0001-01-01T00:00:00\+00:00 2026-03-01T10:00:00Z Commission: .* Commission cancelled/,
  );
  expect((await system.story(dealId)).commission).toMatchObject({ status: 'Confirmed' });
  await system.load({ dealId, referral: referral() });
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Something has changed since the preview');
  await button(page, 'Preview').click();
  await confirm(page);

  expect(await textOf(page.getByRole('region', { name: 'Outcome' }))).toContain(
    'Commission cancelled · Referral cancelled Redriven by ops-17',
  );
  expect((await system.story(dealId)).commission).toMatchObject({ status: 'Cancelled' });
  await expectAccessible(page);
});

test("a letter's page says how it was corrected and for which deal, and a second tab's correction is refused", async () => {
  const [named, meant, retyped] = [1, 2, 3].map(() => deal({ commission: commission() }));
  await system.load(named!, meant!, retyped!);
  const letterOf = async ({ dealId }: { dealId: string }) => {
    await system.cancel(dealId, {}, { EventType: 'DealTerminated' });
    return `/dead-letters/${(await system.sql('SELECT id FROM dead_letter WHERE aggregate_id = $1', [dealId]))[0].id}`;
  };
  const page = await signIn(await letterOf(named!));
  await page.setViewportSize({ width: 1280, height: 800 });
  await see(page.getByRole('region', { name: 'Message', exact: true }), 'DealTerminated');

  await preview(page, 'Redrive', { EventType: 'DealCancelled', DealId: meant!.dealId, 'Another deal': meant!.dealId });
  const box = (await button(page, 'Confirm').boundingBox())!;
  expect(box.y + box.height).toBeLessThan(800);
  await confirm(page);

  const corrected = await textOf(page.getByRole('region', { name: 'It was corrected' }));
  expect(corrected).toContain(`DealId ${named!.dealId} ${meant!.dealId}`);
  expect(corrected).toMatch(/Nothing was done to .* EventType DealTerminated DealCancelled/);
  expect((await system.story(named!.dealId)).commission).toMatchObject({ status: 'Confirmed' });
  expect((await system.story(meant!.dealId)).commission).toMatchObject({ status: 'Cancelled' });
  await expectAccessible(page);

  const place = await letterOf(retyped!);
  await page.goto(`${system.service.url}/#${place}`);
  await preview(page, 'Redrive', { EventType: 'DealCancelled', CancelledAt: '2026-03-01T10:00:00Z' });
  const redrive = async () =>
    (await apiFor()).send('POST', `/v1${place}/redrive`, { edits: { EventType: 'DealCancelled' } });
  expect([(await redrive()).body.result, (await redrive()).body.result]).toEqual(['redriven', 'already-closed']);
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'without this correction');
});

test('a dialog writes nothing once someone else has signed in in another tab', async () => {
  const { dealId } = deal({ commission: commission() });
  await system.cancel(dealId, { CancelledAt: 'yesterday' });
  const [{ id }] = await system.sql('SELECT id FROM dead_letter WHERE aggregate_id = $1', [dealId]);
  const page = await signIn(`/dead-letters/${id}`);
  await preview(page, 'Dismiss', { 'Why it needs no handling': 'A test message' });

  const token = await issuer.token({ id: 'ops-42' });
  const headers = { 'content-type': 'application/json' };
  await page.evaluate((init) => fetch('/session', init), { method: 'POST', headers, body: JSON.stringify({ token }) });
  await button(page, 'Confirm').click();

  await see(page, 'ops-42 has signed in in another tab');
  expect(await system.sql('SELECT FROM proposal WHERE dead_letter_id = $1', [id])).toEqual([]);
  await expectAccessible(page);
  await button(page, 'Go on as ops-42').click();
  await see(page.getByRole('banner'), 'ops-42');
});

test("a deal links to the history of a stranger's rejected cancellation, and an invalid one has none", async () => {
  const [foreign, invalid] = [deal({ commission: commission() }), deal({ commission: commission() })];
  await system.load(foreign, invalid);
  await system.cancel(foreign.dealId, { TenantId: randomUUID() });
  await system.cancel(invalid.dealId, { CancelledAt: 'yesterday' });

  const page = await signIn(`/deals/${foreign.dealId}`);
  const link = page.getByRole('link', { name: 'Cancellation in Temporal' });
  const query = new URL((await link.getAttribute('href'))!).searchParams.get('query');
  expect(query).toBe(`WorkflowId="${foreign.dealId}"`);
  const run = await system.context.temporal.client.workflow.getHandle(foreign.dealId).describe();
  expect(run.type).toBe('DealCancellation');
  await page.goto(`${system.service.url}/#/deals/${invalid.dealId}`);
  await see(page.getByRole('region', { name: 'Timeline' }), /rejected.*invalid message/is);
  expect(await link.count()).toBe(0);
});

test('a task that was settled elsewhere still takes the waiver that lifts its hold', async () => {
  const { dealId } = await cancelledDeal(system, { commission: commission('MoneyReceived') });
  const page = await signIn(`/deals/${dealId}`);
  expect(await preview(page, 'Propose a settlement', { Reference: 'Offset 7' })).toContain('This makes a proposal');
  await confirm(page);
  await see(page.getByRole('row', { name: 'Settlement of the commission' }), 'Offset 7');
  await approve(system, (await system.story(dealId)).proposals[0]!.id);
  await see(page, 'It was compensated elsewhere.');
  expect(await preview(page, 'Propose a waiver', { 'Why it may stand': 'Offset' })).toContain('150 000.00 RUB');
  await confirm(page);

  await approve(system, (await system.story(dealId)).waivers[0]!.id);
  await page.getByText('On hold', { exact: true }).waitFor({ state: 'detached' });
  expect(await button(page, 'Propose a waiver').count()).toBe(0);
});

test('a company named like markup stays text, filters the queue and its export, and is marked once it may be stale', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const agency = await activeAgency(system, randomUUID(), { Name: name });
  await cancelledDeal(system, { referral: referral('Paid') });
  const { dealId } = await cancelledDeal(system, { commission: commission('Paid', { tenantId: agency }) });

  const page = await signIn('/tasks');
  await page.getByRole('link', { name }).click();
  await see(page, /^1 task in all · 150\s000.00\sRUB$/);
  await see(page.getByRole('link', { name: 'Under 1 day' }), /^1 task$/);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export CSV').click()]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n').slice(1)).toEqual([
    expect.stringContaining(name),
  ]);
  await page.getByRole('link', { name: /^Deal / }).click();
  await see(page.getByRole('region', { name: 'Commission' }), name);
  expect(await page.locator('main img').count()).toBe(0);

  await page.route(`**/v1/deals/${dealId}?*`, async (route) => {
    const story = await system.story(dealId);
    story.companies.freshness.status = 'Stale';
    await route.fulfill({ json: story });
  });
  await see(page.getByRole('region', { name: 'Commission' }), /^Stale$/);
});

test('a company whose latest event was rejected is marked in the queue, the export, its deal and the terminal', async () => {
  const agency = await activeAgency(system, randomUUID(), { Name: 'Old Quay' });
  const partner = await activeAgency(system, randomUUID(), { Name: 'Northgate' });
  const { dealId } = await cancelledDeal(system, {
    commission: commission('Paid', { tenantId: agency }),
    referral: referral('Paid', { partnerId: partner }),
  });
  await system.send('companies', agency, snapshotOf(agency, { Name: 'New Quay', Slug: 'Bad Slug', Version: 2 }));
  await system.acknowledged('companies', 'pin-rewards-identity-companies');

  const page = await signIn('/tasks');
  expect(await textOf(page.getByRole('row', { name: 'Old Quay' }))).toContain('Old Quay May be stale');
  expect(await textOf(page.getByRole('row', { name: 'Northgate' }))).not.toMatch(/stale/i);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/"Old Quay".*"Unknown"/);
  await page.goto(`${system.service.url}/#/deals/${dealId}`);
  expect(await textOf(page.getByRole('region', { name: 'Commission' }))).toContain('Old Quay May be stale');
  const { stdout } = await system.rewards(['deal', 'show', dealId]);
  expect(stdout).toContain('(Old Quay; name may be stale)');
});

test("a company's tasks are those of its own accruals, and for a developer all of its deals'", async () => {
  const [agency, partner, both] = [randomUUID(), randomUUID(), randomUUID()];
  const paid = (tenantId: string, partnerId: string) =>
    cancelledDeal(system, { commission: commission('Paid', { tenantId }), referral: referral('Paid', { partnerId }) });
  const deals: string[] = [await paid(agency, both), await paid(both, partner)].map(({ dealId }) => dealId);
  const api = apiClient(system.service.url, await issuer.token());
  const tasksOf = async (companyId: string) =>
    (await api.get<Page<TaskView>>(`/v1/tasks?companyId=${companyId}`)).items
      .filter(({ dealId }) => deals.includes(dealId))
      .map(({ dealId, branch }) => `${deals.indexOf(dealId)} ${branch}`)
      .sort();

  expect(await tasksOf(agency)).toEqual(['0 commission']);
  expect(await tasksOf(partner)).toEqual(['1 referral']);
  expect(await tasksOf(both)).toEqual(['0 referral', '1 commission']);
  expect(await tasksOf(DEVELOPER)).toHaveLength(4);
  expect(await tasksOf(randomUUID())).toEqual([]);
});

test('a merchant changes their own rule and sees nothing hidden, while the platform sees it all', async () => {
  const depositId = await rejectedDepositId();
  const hidden = /Reserve cards|Shared pool|Overflow|fell back|ops-17/;
  const merchant = await signIn('/limits', MERCHANT);
  const answers: Promise<string>[] = [];
  merchant.on('requestfinished', (request) => answers.push(request.response().then((response) => response!.text())));

  expect(await merchant.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual([
    'Statement',
    'Limits',
    'Deposits',
  ]);
  const attempts = merchant.getByRole('row', { name: 'Attempts' });
  await attempts.getByRole('textbox').fill('payer-3');
  await button(attempts, 'Look up').click();
  await see(attempts, '1 left');
  expect(await preview(attempts, 'Edit', { Threshold: '7' })).toContain('Threshold: 2 → 7');
  await confirm(merchant);
  await see(attempts, '6 left');
  expect(await textOf(merchant.getByRole('main'))).not.toMatch(hidden);
  await merchant.getByRole('link', { name: 'Deposits' }).click();
  await merchant.getByRole('link', { name: 'order-1006' }).click();
  await see(merchant.getByRole('region', { name: 'Timeline' }), /velocity/);
  expect(await textOf(merchant.getByRole('main'))).not.toMatch(/Platform view/);
  await merchant.goto(`${system.service.url}/#/tasks`);
  await see(merchant, 'your permissions do not open it');
  // The page keeps polling, and an answer that is still being read when it closes would fail another test.
  await merchant.removeAllListeners('requestfinished', { behavior: 'wait' });
  expect((await Promise.all(answers)).join()).toContain('VELOCITY_LIMIT_EXCEEDED');
  expect((await Promise.all(answers)).join()).not.toMatch(hidden);

  const platform = await signIn('/limits');
  await see(platform, 'Hidden from merchants');
  await see(platform.getByRole('table', { name: 'Audit' }), 'Attempts · Each user ID');
  expect(await textOf(platform.getByRole('table', { name: 'Audit' }).getByRole('row').nth(1))).toMatch(
    /merchant-1 \(merchant\) .* Threshold 2 7/,
  );
  await see(platform.getByRole('cell', { name: 'MASTER MID created' }), 'Overflow');
  await expectAccessible(platform);
  await button(platform, 'Next').click();
  await see(platform, 'Page 2');
  await see(platform.getByRole('row', { name: 'What it limits' }), /^Successful amount$/);
  await see(platform.getByRole('row', { name: 'Counted for' }), /^Each user ID$/);
  expect(await textOf(platform.getByRole('table', { name: 'Audit' }))).not.toContain('Velocity rule changed');
  await platform.goto(`${system.service.url}/#/deposits/${depositId}`);
  await see(platform, 'Next: Overflow › Shared pool');
  await see(platform, /9\s000.00\sEUR for this deposit, against 5\s000.00\sEUR in 30 days/);
  await expectAccessible(platform);
});

test('a deposit whose provider gives no answer is ended by hand, after a dry run', async () => {
  const payment = await eventually(async () => {
    const held = [...sandbox.payments.values()].find(({ reference }) => reference === 'sandbox:hold');
    expect(held).toBeDefined();
    return held!;
  });
  Object.assign(payment, { status: 'UNDER REVIEW' });
  const { db } = system.context;
  const attempt = { where: { id: payment.id } };
  const { depositId } = await db.depositAttempt.update({ ...attempt, data: { lastSentAt: new Date(0) } });
  const page = await signIn(`/deposits/${depositId}`);

  await button(page, 'End by hand').click();
  await page.getByLabel('Did the money arrive?').selectOption('CANCELED');
  await page.getByLabel('How that is known').fill('Statement 12');
  await button(page, 'Preview').click();
  await see(page.getByRole('region', { name: 'Effect' }), /600.00\sEUR is canceled/);
  expect(await db.depositAttempt.findUnique(attempt)).toMatchObject({ status: 'PENDING' });
  await loseNextAnswer(page);
  await Promise.all([page.waitForRequest(/\/end\?previewId=\w/), button(page, 'Confirm').click()]);
  await see(page.getByRole('dialog'), 'Confirming again is safe');
  await confirm(page);

  expect(await textOf(page.locator('[data-tone=warning]'))).toContain(
    'Ended by hand, by ops-17 Canceled · Statement 12',
  );
  await button(page, 'End by hand').waitFor({ state: 'detached' });
  expect(await db.depositAttempt.findUnique(attempt)).toMatchObject({ status: 'CANCELED' });

  await db.depositEvent.create({
    data: { depositId, at: new Date(), type: 'ProviderContradicted', status: 'COMPLETED' },
  });
  await page.reload();
  await see(page, 'Its provider later reported another outcome.');
  await page.getByRole('link', { name: 'Deposits' }).click();
  await page.getByLabel('Reference or ID').fill(payment.id);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'order-1001' }).waitFor({ state: 'detached' });
  await see(page.getByRole('row', { name: 'sandbox:hold' }), 'Contradicted');
  expect(await page.getByRole('row').count()).toBe(2);
  expect(await (await apiFor(MERCHANT)).get(`/v1/deposits/${depositId}`)).not.toHaveProperty('contradicted');
  const found = async (search: string) =>
    (await (await apiFor()).get<Page<DepositView>>(`/v1/deposits?search=${search}`)).items.length;
  expect([await found('ER-1006'), await found('%25'), await found('order_1006')]).toEqual([1, 0, 0]);
});

test('a reader is offered no action, and is told when what they see could not be refreshed', async () => {
  const { dealId } = await owedDeal(system);
  const page = await signIn(`/deals/${dealId}`, { permissions: ['deals:read'] });
  await see(page, 'Blocked: commission paid out');
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0);

  await page.clock.install();
  const hanging: Route[] = [];
  await page.route('**/v1/deals/*', (route) => hanging.push(route), { times: 1 });
  await eventually(async () => expect(hanging).toHaveLength(1));
  await page.context().route('**/v1/deals/*', (route) => route.abort());
  await page.clock.fastForward(15_000);
  await see(page.getByRole('alert'), /cannot be reached. What you see is from/);
  await page.context().unrouteAll();
  // The timeline has an alert too, if it was being read when the clock jumped.
  await eventually(async () => expect(await page.getByRole('alert').count()).toBe(0));

  await page.context().clearCookies();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
});

test('the queue says that it is loading, why it failed, and that nothing matches', async () => {
  const page = await signIn('/deals');
  const queue = page.getByRole('region', { name: 'Queue' });
  const held: Route[] = [];
  await page.route('**/v1/tasks?*', (route) => held.push(route), { times: 1 });
  await page.goto(`${system.service.url}/#/tasks?currency=JPY`);

  await see(queue, 'Loading…');
  await eventually(async () => expect(held).toHaveLength(1));
  await held[0]!.fulfill({ status: 502, body: 'Bad gateway' });
  await see(queue.getByRole('alert'), 'The service answered 502.');
  await expectAccessible(page);
  await button(queue, 'Try again').click();
  await see(queue, 'No task matches these filters.');
});

test('the remaining pages are accessible, and reconciliation runs from data health', async () => {
  const page = await signIn('/health');
  await preview(page, 'Reconcile now');
  await confirm(page);
  await see(page.getByRole('region', { name: 'Last reconciliation' }), 'ops-17');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Merchants' }).click();
  await page.getByRole('link', { name: 'Deposits' }).click();
  await see(page, 'order-1001');
  await expectAccessible(page);
  await page.goto(`${system.service.url}/#/deals?id=unheard-of`);
  await see(page, 'Nothing has this ID');
  await expectAccessible(page);
});

test('data health begins with a check that could not finish, and names its cause in words', async () => {
  await (await apiFor()).send('POST', '/v1/reconciliation/runs', {});
  const page = await signIn('/tasks');
  const failure = { errorCode: 'KafkaJSNumberOfRetriesExceeded', cause: 'Kafka did not answer.' };
  await page.route('**/v1/reconciliation', async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.lastRun.results.at(-1), failure);
    await route.fulfill({ json });
  });
  await page.goto(`${system.service.url}/#/health`);

  const notice = page.getByText('The last reconciliation could not finish');
  expect(await textOf(notice)).toContain(failure.cause);
  expect((await notice.boundingBox())!.y).toBeLessThan(400);
  expect(await textOf(page.getByRole('main'))).not.toContain('KafkaJS');
});

test("a link's token stays out of the address bar and the log, and an expired one says so", async () => {
  const token = await issuer.token();
  const page = await open(signInLink(system.service.url, token));
  await page.getByRole('banner').waitFor();
  expect(page.url()).toBe(`${system.service.url}/#/`);
  expect(system.service.output()).not.toContain(token);

  await page.goto(signInLink(system.service.url, await issuer.token({}, new Date(Date.now() - 60_000))));
  await see(page.getByRole('alert'), 'it has expired');
});

test('signing out ends the cookie, the link and its token, in every browser that used the link', async () => {
  const token = await issuer.token();
  const link = signInLink(system.service.url, token);
  const [page, other] = [await open(link), await open(link)];
  await Promise.all([page, other].map((each) => each.getByRole('banner').waitFor()));
  const [{ name, value }] = (await page.context().cookies()) as [Cookie];
  const statusWith = async (headers: Record<string, string>) =>
    (await apiClient(system.service.url).send('GET', '/v1/tasks', undefined, headers)).status;
  const carriers: Record<string, string>[] = [{ cookie: `${name}=${value}` }, { authorization: `Bearer ${token}` }];
  expect(await Promise.all(carriers.map(statusWith))).toEqual([200, 200]);
  const stored = JSON.stringify(await system.sql('SELECT * FROM console_session'));
  for (const secret of [value, token.split('.')[1]]) expect(stored).not.toContain(secret);

  await button(page, 'Sign out').click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();

  expect(await Promise.all(carriers.map(statusWith))).toEqual([401, 401]);
  await other.reload();
  await other.getByRole('heading', { name: 'Sign in' }).waitFor();
  await page.goto(link);
  await see(page.getByRole('alert'), 'its user has signed out');
  await forgetOldSessions(system.context.db, new Date(Date.now() + 3_600_000 + 60_000));
  expect(await statusWith(carriers[1]!)).toBe(401);
});

test("a form on another of the host's ports carries the cookie, and still writes nothing", async () => {
  const { dealId } = await cancelledDeal(system, { commission: commission('Paid') });
  const [task] = (await system.story(dealId)).tasks;
  const target = `${system.service.url}/v1/tasks/${task!.id}/corrections`;
  const neighbour = fastify({ forceCloseConnections: true }).get('/', (_request, reply) =>
    reply.type('text/html').send(`<form method="post" action="${target}"><button>Send</button></form>`),
  );
  const page = await signIn('/tasks');
  await page.goto(await neighbour.listen({ host: '127.0.0.1', port: 0 })).finally(() => neighbour.close());

  const [answer] = await Promise.all([page.waitForResponse(target), button(page, 'Send').click()]);

  expect(await answer.request().headerValue('cookie')).toContain('rewards-session=');
  expect(answer.status()).toBe(403);
  expect((await system.story(dealId)).corrections).toEqual([]);
});

test('the browser lets the console load nothing from elsewhere, and turn no text into markup', async () => {
  const page = await signIn('/tasks');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(new Set(loaded.map((url) => new URL(url).origin))).toEqual(new Set([system.service.url]));

  page.removeAllListeners('console');
  await expect(page.evaluate(() => (document.body.innerHTML = '<b>bold</b>'))).rejects.toThrow('TrustedHTML');
  const refusedBy = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
          if (blockedURI === 'data') resolve(effectiveDirective);
        });
        new Image().src = 'data:image/svg+xml,<svg/>';
      }),
  );
  expect(refusedBy).toBe('img-src');
});

test("the cookie writes only from the console's own pages, which run only their own scripts", async () => {
  const api = apiClient(system.service.url);
  const signedIn = await api.send(
    'POST',
    '/session',
    { token: await issuer.token() },
    { 'sec-fetch-site': 'same-origin' },
  );
  const [cookie = ''] = signedIn.headers.get('set-cookie')!.split(';');
  const write = async (headers: object) => {
    const { status, body } = await api.send('PUT', '/v1/eur-rates/GBP', { rate: '1.2' }, { cookie, ...headers });
    return body.code ?? status;
  };

  for (const site of ['cross-site', 'same-site', 'none'])
    expect(await write({ 'sec-fetch-site': site })).toBe('REWARDS_CROSS_SITE');
  expect(await write({})).toBe('REWARDS_CROSS_SITE');
  expect(await write({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  const { headers } = await api.send('GET', '/');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'/);
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});
