import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import type { PayoutOrderView } from '../../src/contracts/accrual/views.js';
import { addDays, lastDayOf, monthOf } from '../../src/domain/ledger/days.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { documentOf, inWindows1251, statementOf } from '../bank/statements.js';
import { APPROVER, cancelledDeal, propose } from '../compensation/cases.js';
import { booksOf } from '../ledger/books.js';
import { activeAgency } from '../support/companies.js';
import { referral } from '../support/deals.js';
import { button, confirm, confirmAndRead, expectAccessible, pickCompany, preview, see, textOf } from './browser.js';
import { useConsole } from './use-console.js';

const { system, signIn, apiFor } = await useConsole();
const books = booksOf(system);

const company = (Name: string, Inn?: string) => activeAgency(system, randomUUID(), { Name, Requisites: { Inn } });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function download(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name, exact: true }).click(),
  ]);
  return readFile(await file.path(), 'utf8');
}

/** Each page that reads, with what it says of an empty installation. */
const PAGES = {
  '/debtors': 'The ledger is empty',
  [`/debtors/${randomUUID()}`]: 'The ledger has no entry for this company.',
  '/bank': 'No line waits to be matched.',
  '/orders': 'No payout order matches',
  '/cancellations': 'No cancellation matches',
  '/months/2026-01': 'Nothing is left open.',
  '/approvals': 'No proposal is waiting',
};

test('each page says that it is loading, why it failed, and that it is empty', async () => {
  const page = await signIn('/import');
  await expectAccessible(page);
  for (const [place, empty] of Object.entries(PAGES)) {
    let fail = () => {};
    const failing = new Promise<void>((resolve) => (fail = resolve));
    await page.route('**/v1/**', (route) => failing.then(() => route.fulfill({ status: 502, body: '' })));
    await page.goto(`${system.service.url}/#${place}`);
    await see(page, 'Loading…');
    fail();
    await see(page.getByRole('alert'), 'The service answered 502.');
    await page.unrouteAll({ behavior: 'wait' });
    await button(page, 'Try again').first().click();
    await see(page, empty);
    await expectAccessible(page);
  }
});

test('a month is closed after a look at what is open, its trial balance and its exports', async () => {
  const month = monthOf(addDays(`${monthOf(todayIn(system.context))}-01`, -1));
  books.clock.now = new Date(`${month}-10T09:00:00Z`);
  const party = randomUUID();
  await books.owes(party, '700.00');
  await books.proposeReversal(
    'payment',
    await books.pay(party, '200.00', { paidOn: `${month}-10`, reference: 'PO-old' }),
  );
  books.clock.now = null;

  const page = await signIn('/months');
  await see(page, 'Over, and not closed yet.');
  expect(await textOf(page.getByRole('table', { name: 'Still open' }))).toContain('Proposals to decide 1');
  expect(await textOf(page.getByRole('table', { name: 'Trial balance' }))).toMatch(
    /Receivable 700.00 RUB 200.00 RUB.* Total 1 800.00 RUB 1 800.00 RUB/,
  );
  expect(await download(page, 'Journal as CSV')).toContain('PO-old');
  await expectAccessible(page);

  await preview(page, 'Close the month');
  await books.pay(party, '1.00', { paidOn: lastDayOf(month) });
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Something has changed since the preview');
  await button(page, 'Preview').click();
  await see(region(page, 'Effect'), /Entries in \w+ \d+: 6/);
  await confirm(page);
  await see(page, 'Closed by ops-17');
  expect(await button(page, 'Close the month').count()).toBe(0);
});

test("finance goes from the debtors to one party's page, and does all that the ledger can there", async () => {
  const party = await company('Ёлочка Недвижимость', '7701000011');
  await books.owes(party, '90000.00');
  const page = await signIn('/debtors');
  expect(await textOf(page.getByRole('table', { name: 'Debtors' }).getByRole('row').nth(1))).toBe(
    'Ёлочка Недвижимость 90 000.00 RUB 90 000.00 – – – –',
  );
  await page.getByText('Show the sums').click();
  expect(await textOf(page.getByRole('table', { name: 'By month' }))).toMatch(
    /700.00 RUB 201.00 RUB 0.00 RUB \w+ \d+ 90 000.00 RUB 0.00 RUB 0.00 RUB$/,
  );
  await expectAccessible(page);
  await pickCompany(page, 'Open a company', 'елочка  нед', 'Ёлочка');

  const debts = page.getByRole('table', { name: 'Debts' });
  expect(await preview(debts, 'Agree instalments')).toMatch(/(30 000.00 RUB.*){3}/);
  expect(await textOf(page.locator('#action-subject'))).toMatch(/BKM-\d+: 90 000.00 RUB · Ёлочка Недвижимость · deal /);
  await confirm(page);
  await see(debts, '3 instalments');
  await preview(debts, 'Dispute', { 'What is wrong': 'Never received' });
  await confirm(page);
  await preview(debts, 'Uphold', { 'Why it stands': 'Order 12 shows it' });
  await confirm(page);
  await button(debts, 'Dispute').waitFor();
  await expectAccessible(page);

  expect(await preview(page, 'Book a payment', { Amount: '100 000', 'Bank reference': 'PO-77' })).toContain(
    'Left as credit: 10 000.00 RUB',
  );
  await confirm(page);
  await preview(page, 'Record a refund', { Amount: '10 000', 'Bank reference': 'RF-1' });
  await confirm(page);
  await see(page.getByRole('table', { name: 'Payments' }), /Refunded: 10\s000.00/);
  await preview(page.getByRole('table', { name: 'Refunds' }), 'Reverse', { 'What was wrong': 'It bounced' });
  await confirm(page);

  const approver = await signIn('/approvals', { id: 'fin-4', permissions: ['tasks:read', 'corrections:approve'] });
  const proposal = approver.getByRole('row', { name: 'Reversal of the refund' });
  await see(proposal, 'Ёлочка Недвижимость');
  await preview(proposal, 'Approve');
  await confirm(approver);
  await page.reload();
  await see(page.getByRole('table', { name: 'Refunds' }), 'Reversed');
  expect(await textOf(region(page, 'Statement'))).toContain('Closing balance -10 000.00 RUB');
  expect(await download(page, 'Reconciliation act')).toContain('PO-77');
  await page.setViewportSize({ width: 400, height: 800 });
  await expectAccessible(page);
  expect(await books.differences()).toEqual([]);
});

test('a company sees its own statement and debts, disputes one, and is sent nothing of anyone else', async () => {
  const [own, other] = [await company('Own Agency'), await company('Other Agency')];
  const shared = await books.paidDeal({ [own]: '500.00', [other]: '300.00' });
  await books.correct(shared);
  await books.pay(own, '100.00');
  const { debtId } = await books.owes(own, '40.00');
  await (await apiFor()).write(`/v1/debts/${debtId}/dispute`, { note: 'They will never pay' });

  const user = { id: 'agent-1', companyId: own };
  const page = await signIn('/limits', user);
  const answers: Promise<string>[] = [];
  page.on('requestfinished', (request) => answers.push(request.response().then((response) => response!.text())));
  await page.getByRole('link', { name: 'Statement' }).click();
  await see(region(page, 'Statement'), '440.00');
  expect(await page.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Dispute']);
  await preview(page, 'Dispute', { 'What is wrong': 'We earned it' });
  await confirm(page);
  await see(page.getByRole('table', { name: 'Debts' }), 'We earned it');
  await expectAccessible(page);

  await page.removeAllListeners('requestfinished', { behavior: 'wait' });
  const seen = (await Promise.all(answers)).join();
  expect(seen).toContain('Own Agency');
  for (const hidden of [other, 'Other Agency', shared.commission.developerCompanyId, 'never pay', 'ops-17'])
    expect(seen).not.toContain(hidden);
  const api = await apiFor(user);
  for (const path of [`/v1/parties/${other}`, `/v1/parties/${other}/debts`])
    expect((await api.send('GET', path)).status).toBe(404);
});

test('an order shows what blocks it, and is netted, sent and paid only as it was previewed', async () => {
  const partner = await company('Northgate');
  await books.owes(partner, '300.00');
  const { orderId, ids } = await books.order([partner, '1000.00'], [partner, '50.00']);
  const held = (await (await apiFor()).get<PayoutOrderView>(`/v1/payout-orders/${orderId}`)).items.find(
    ({ id }) => id === ids[1],
  )!;
  await system.cancel(held.dealId);

  const page = await signIn('/orders?status=Open');
  await see(page, /Newest first · 1\s050.00\sRUB/);
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Order / }).click();
  await see(page, '1 item cannot be paid.');
  await expectAccessible(page);
  await preview(page.getByRole('row', { name: 'on hold' }), 'Release');
  await confirm(page);
  expect(await preview(page, 'Net against debts', { 'At most': '25' })).toContain('Northgate 250.00 RUB 750.00 RUB');
  await expectAccessible(page);
  await confirm(page);

  expect(await preview(page, 'Send to the bank')).toContain('Goes to the bank: 750.00 RUB');
  await books.net(orderId, 0);
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Something has changed since the preview');
  await button(page, 'Preview').click();
  await see(region(page, 'Effect'), /^1\s000.00\sRUB$/);
  await confirm(page);
  await button(page, 'Record as returned').waitFor();
  await preview(page, 'Record as paid');
  await confirm(page);
  await see(region(page, 'Totals').locator('.badge'), 'Paid');

  await page.goto(`${system.service.url}/#/cancellations?outcome=blocked&branch=referral`);
  expect(await textOf(page.getByRole('table', { name: 'Cancellations' }))).toContain(
    'Northgate 50.00 RUB Blocked: referral in a payout order',
  );
  await expectAccessible(page);
});

test('a statement is uploaded, and what did not match is matched or dismissed from the keyboard', async () => {
  const [sure, unsure] = [await company('Sure Homes', '7702000022'), await company('Unsure Homes', '7703000033')];
  await books.owes(sure, '100.00');
  await books.owes(unsure, '900.00');
  const today = todayIn(system.context);
  const on = (days: number) => addDays(today, days).split('-').reverse().join('.');
  const lines = statementOf([
    documentOf({ Номер: '1', Дата: on(0), ПлательщикИНН: '7702000022' }),
    documentOf({ Номер: '2', Дата: on(-2), Сумма: '5.00', Плательщик1: 'Банк', НазначениеПлатежа: 'Проценты' }),
    documentOf({ Номер: '3', Дата: on(-1), Сумма: '70.00', ПлательщикИНН: '7703000033' }),
    documentOf({ Номер: '4', Дата: on(0), Сумма: '30.00', Плательщик1: 'Иванов' }),
  ]);

  const page = await signIn('/bank');
  await button(page, 'Upload a statement').click();
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'kl_to_1c.txt', mimeType: 'text/plain', buffer: inWindows1251(lines.join('\r\n')) });
  await button(page, 'Preview').click();
  await see(region(page, 'Effect'), /4 lines, 205.00/);
  expect(await system.context.db.bankLine.count()).toBe(0);
  expect(await confirmAndRead(page)).toContain('New 4 Matched 1');
  await see(page.getByRole('table', { name: 'Decided' }), 'Sure Homes');
  await expectAccessible(page);

  const waiting = page.getByRole('table', { name: 'To match' });
  const focusIsIn = (name: string) => waiting.getByRole('row', { name }).locator(':focus').waitFor();
  const confirmByKeys = async () => {
    await region(page, 'Effect').waitFor();
    await page.keyboard.press('Control+Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await button(waiting, 'Match').first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('m');
  await confirmByKeys();
  await focusIsIn('Иванов');
  await page.keyboard.press('m');
  await page.getByRole('dialog').locator('input:focus').waitFor();
  await page.keyboard.type('770300');
  await page.getByRole('button', { name: 'Unsure Homes' }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.chip :focus').waitFor();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await confirmByKeys();
  await focusIsIn('Проценты');
  await page.keyboard.press('d');
  await confirmByKeys();

  await see(page, 'No line waits to be matched.');
  expect([await books.balanceOf(sure), await books.balanceOf(unsure)]).toEqual(['0.00', '800.00']);
  await page.goto(`${system.service.url}/#/deals?id=№ 2`);
  await see(page.getByRole('table', { name: 'Bank line' }), 'Dismissed');
  await expectAccessible(page);
});

test('a file of accruals is refused with its faults by row and column, and loads once it is mended', async () => {
  const [dealId, partnerId] = [randomUUID(), randomUUID()];
  const page = await signIn('/import');
  const choose = async (...rows: string[]) => {
    const buffer = Buffer.from(['Сделка;Тип;Статус;Получатель;Сумма;Валюта;Заметки', ...rows].join('\r\n'));
    await page.getByRole('dialog').getByLabel('File').setInputFiles({ name: 'март.csv', mimeType: 'text/csv', buffer });
    await button(page, 'Preview').click();
  };
  await button(page, 'Upload accruals').click();
  await page.getByLabel('Columns to leave out').fill('Заметки\n');
  await choose(`${dealId};Реферал;Approved;${partnerId};много;RUB;a`, `12;Реферал;Approved;${partnerId};5;RUB;b`);
  expect(await page.getByRole('alert').innerText()).toMatch(/\nrow 2, column Сумма: .*\nrow 3, column Сделка: /);
  await expectAccessible(page);

  await choose(`${dealId};Реферал;Approved;${partnerId};1 500,50;RUB;a`);
  expect(await confirmAndRead(page)).toContain('New accruals 1');
  expect((await system.story(dealId)).referral).toMatchObject({ amount: '1500.50' });
});

test('a reader is offered no action on any page', async () => {
  const party = randomUUID();
  await books.owes(party, '10.00');
  await books.pay(party, '1.00');
  const { orderId } = await books.order([party, '5.00']);
  await propose(system, await cancelledDeal(system, { referral: referral('Paid') }), {}, APPROVER);
  const page = await signIn('/deals', { permissions: ['deals:read', 'tasks:read', 'ledger:read'] });
  for (const place of [
    '/tasks',
    '/approvals',
    `/debtors/${party}`,
    '/bank?status=Dismissed',
    `/orders/${orderId}`,
    '/months',
  ]) {
    await page.goto(`${system.service.url}/#${place}`);
    await page.getByRole('table').first().waitFor();
    await expectAccessible(page);
    expect([place, await page.locator('main :is(button, [type=checkbox], [download])').count()]).toEqual([place, 0]);
  }
});

test('a report says so while a consumer that feeds it is behind', async () => {
  await system.service.stop();
  system.service = await system.serve({}, ['--role', 'api']);
  await system.sql("UPDATE lineage_watermark SET complete_as_of = now() - interval '1 hour'");

  const page = await signIn('/cancellations');

  await see(page, /may lack what other systems have sent since/);
  await expectAccessible(page);
});
