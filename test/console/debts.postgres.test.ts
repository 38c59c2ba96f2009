import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import { signInLink } from '../../src/contracts/console.js';
import type { MonthView } from '../../src/contracts/ledger/views.js';
import { addDays, monthOf } from '../../src/domain/ledger/days.js';
import { closeMonth } from '../../src/operations/ledger/periods.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { documentOf, inWindows1251, statementOf } from '../bank/statements.js';
import { cancelledDeal, commitCancel } from '../compensation/cases.js';
import { booksOf } from '../ledger/books.js';
import { deal, DEVELOPER, referral } from '../support/deals.js';
import { useApi } from '../support/use-api.js';
import { button, confirm, confirmAndRead, expectAccessible, preview, see, textOf, useBrowser } from './browser.js';

const open = useBrowser();
const { system, issuer, url, apiFor } = await useApi();
const books = booksOf(system);

const day = (fromToday: number) => addDays(todayIn(system.context), fromToday);
const table = (page: Page, name: string) => page.getByRole('table', { name, exact: true });

async function signIn(place: string) {
  const page = await open(signInLink(url(), await issuer.token()));
  await page.getByRole('banner').waitFor();
  await page.goto(`${url()}/#${place}`);
  return page;
}

async function company(name: string) {
  const id = randomUUID();
  await (await apiFor()).write(`/v1/parties/${id}/record`, { name }, 'PATCH');
  return id;
}

async function download(page: Page, name: string) {
  const link = page.getByRole('link', { name, exact: true });
  return (await Promise.all([page.waitForEvent('download'), link.click()]))[0];
}

test('a debtor who is behind is found, and catches up with a payment that names its debt and its day', async () => {
  const party = await company('Larch Homes');
  await books.opens('Debt', party, '900', '2024-02-12');
  await books.owes(await company('Punctual Homes'), '5.00');
  books.clock.now = new Date(day(-40));
  const { debtId } = await books.owes(party, '60000');
  const instalments = Object.entries({ [day(-5)]: '30000', [day(0)]: '20000', [day(30)]: '10000' });
  await books.run((work) =>
    agreePlan(work, debtId, { instalments: instalments.map(([dueOn, amount]) => ({ dueOn, amount })) }),
  );
  books.clock.now = null;

  const page = await signIn('/debtors');
  await see(table(page, 'Debtors'), 'Punctual Homes');
  await page.getByLabel('Show').selectOption('Behind');
  await page.getByText('Punctual Homes').waitFor({ state: 'detached' });
  await see(table(page, 'Debtors'), /Behind by 30\s000.00/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Larch Homes' }).click();
  await page.getByText('3 instalments').click();
  expect(await textOf(table(page, 'Debts'))).toMatch(
    /30 000.00 RUB overdue 20 000.00 RUB due today .* missed .* due today/,
  );
  await expectAccessible(page);

  await preview(page, 'Book a payment', { Amount: '30 000', 'Bank reference': 'PO-1', 'Paid on': day(-5) });
  await page.getByLabel('Debt that').selectOption(debtId);
  await button(page, 'Preview').click();
  await confirm(page);
  await see(table(page, 'Debts'), /^paid$/);
  expect(await textOf(table(page, 'Debts'))).not.toContain('overdue');

  await preview(table(page, 'Payments'), 'Reverse', { 'What was wrong': 'It bounced' });
  await confirm(page);
  await see(table(page, 'Payments'), 'Reversal proposed');
  expect((await download(page, 'Reconciliation act')).suggestedFilename()).toMatch(
    /^reconciliation-act_Larch-Homes_.*\.html$/,
  );
});

test('a company with no entry yet can be booked a payment', async () => {
  const party = await company('New Homes');
  const page = await signIn(`/debtors/${party}`);
  const payment = { Amount: '1 500,50', Currency: 'rub', 'Bank reference': 'PO-2' };
  expect(await preview(page, 'Book a payment', payment)).toContain('Left as credit: 1 500.50 RUB');
  await confirm(page);
  expect(await books.balanceOf(party)).toBe('-1500.50');
});

test("a line is matched to a debt that is found by its code, whoever the line's payer is", async () => {
  const [party, api] = [await company('Coded Homes'), await apiFor()];
  await books.owes(party, '500.00');
  const { debtId } = await books.owes(party, '70.00');
  const { code } = await api.get<DebtView>(`/v1/debts/${debtId}`);
  const today = day(0).split('-').reverse().join('.');
  const lines = statementOf([documentOf({ Дата: today, ДатаПоступило: today, Сумма: '70.00', Плательщик1: 'Иванов' })]);
  await api.send('POST', '/v1/bank-statements', inWindows1251(lines.join('\r\n')));

  const page = await signIn('/bank');
  await button(page, 'Match').click();
  await page.getByLabel('by its code').fill(code.replace('-0', '-1'));
  await see(page.getByRole('dialog'), 'check its digits');
  await page.getByLabel('by its code').fill(code);
  await see(page.getByRole('dialog'), 'Coded Homes');
  await button(page, 'Preview').click();
  await confirm(page);

  expect(await api.get(`/v1/debts/${debtId}`)).toMatchObject({ outstanding: '0.00' });
});

test("a month's disputed debts open in their own currency, and each shows its decision and what is proposed", async () => {
  const [party, api] = [await company('Doubting Homes'), await apiFor()];
  const { debtId } = await booksOf(system, 'USD').owes(party, '40.00');
  await api.write(`/v1/debts/${debtId}/dispute`, { note: 'We earned it' });

  const page = await signIn(`/months/${monthOf(day(0))}`);
  await page.getByRole('link', { name: 'Disputed debts' }).click();
  await page.getByRole('link', { name: 'Doubting Homes' }).click();
  await preview(page, 'Uphold', { 'Why it stands': 'Order 12 shows it' });
  await confirm(page);
  await preview(page, 'Write off', { 'Why it will not': 'Insolvent' });
  await confirm(page);

  await see(table(page, 'Debts'), /Write-off of 40.00\sUSD proposed/);
  await see(table(page, 'Debts'), 'Upheld Order 12 shows it');
  await expectAccessible(page);
});

test("a closed month's digest is selected whole by a click", async () => {
  await books.run((work) => closeMonth(work, '2024-02'));
  const { closing } = await (await apiFor()).get<MonthView>('/v1/periods/2024-02');
  const page = await signIn('/months/2024-02');
  await page.getByText(closing!.digest, { exact: true }).click();
  expect(await page.evaluate(() => String(getSelection()))).toBe(closing!.digest);
});

test('the register has the day of the books on the screen and in the file, and takes no 31 November', async () => {
  const given = deal({ referral: referral() });
  await system.load(given);
  await commitCancel(system, given.dealId, DEVELOPER, 'message', '2026-10-31T21:00:00.000Z');

  const page = await signIn('/cancellations?from=2026-11-01&to=2026-11-30');
  await see(table(page, 'Cancellations'), '1 Nov 2026, 00:00:00');
  await see(page, 'Europe/Moscow, GMT+3');
  await page.getByLabel('To', { exact: true }).fill('31.11.2026');
  await page.keyboard.press('Enter');
  await see(page.getByRole('alert'), 'The calendar has no day');
  expect(page.url()).toContain('to=2026-11-30');
  expect(await readFile(await (await download(page, 'Export CSV')).path(), 'utf8')).toMatch(
    /"2026-11-01",.*"Europe\/Moscow"\r\n$/,
  );
});

test('unticking one of all that match keeps those on other pages', async () => {
  const partnerId = randomUUID();
  for (let count = 0; count < 52; count++)
    await cancelledDeal(system, { referral: referral('Paid', { partnerId, amount: '1' }) });

  const page = await signIn(`/tasks?companyId=${partnerId}`);
  await button(page, 'Select all that match').click();
  await table(page, 'Tasks').getByRole('checkbox').nth(1).uncheck();
  await see(page, 'selected, except 1');

  expect(await preview(page, 'Assign')).toContain('51 would be done, for 51.00 RUB');
});

test("a CSV file's encoding is asked for before it is sent, and remembered, and its upload shows progress", async () => {
  const page = await signIn('/parties');
  await button(page, 'Upload parties').click();
  const buffer = inWindows1251(`Контрагент;Наименование\r\n${randomUUID()};Ромашка`);
  await page.getByLabel('File').setInputFiles({ name: 'parties.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Preview').click();
  await see(page.getByRole('alert'), "Choose the file's encoding.");
  await page.getByLabel('Encoding').selectOption('windows-1251');
  const shown = page.getByRole('progressbar').waitFor();
  await page.route('**/party-imports*', (route) => shown.then(() => route.continue()), { times: 1 });
  await button(page, 'Preview').click();
  expect(await confirmAndRead(page)).toContain('New records 1');
  await see(page, 'Ромашка');

  await page.goto(`${url()}/#/import`);
  await page.reload();
  await button(page, 'Upload accruals').click();
  expect(await page.getByLabel('Encoding').inputValue()).toBe('windows-1251');
});
