import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { signInLink } from '../../src/contracts/console.js';
import { booksOf } from '../ledger/books.js';
import { useApi } from '../support/use-api.js';
import { button, expectAccessible, see, textOf, useBrowser } from './browser.js';

// What a Russian twin cannot show, since it only follows and previews: the choice of a language, typing, and a write.

const open = useBrowser();
const { system, issuer, url } = await useApi();
const books = booksOf(system);

async function signIn(place: string, locale: string) {
  const page = await open(signInLink(url(), await issuer.token()), locale);
  await page.getByRole('banner').waitFor();
  await page.goto(`${url()}/#${place}`);
  return page;
}

test("the console follows the browser's language, and then the switch, on the same page and for the service too", async () => {
  const page = await signIn('/orders?status=Open', 'ru-RU');
  const languageOfNextCall = async () =>
    (await page.waitForRequest(/\/v1\/payout-orders/)).headerValue('accept-language');
  await see(page, 'Поручения на выплату');
  expect([await page.title(), await page.getAttribute('html', 'lang')]).toEqual([
    'Поручения на выплату · Rewards',
    'ru',
  ]);

  expect(await Promise.all([languageOfNextCall(), button(page, 'English').click()])).toContain('en');
  await see(page, 'Payout orders');
  expect(await page.getByLabel('Status').inputValue()).toBe('Open');

  await button(page, 'Sign out').click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await button(page, 'Русский').click();
  await page.getByRole('heading', { name: 'Вход' }).waitFor();
  await expectAccessible(page);
});

test('a browser in a third language gets English', async () => {
  await see(await signIn('/orders', 'de-DE'), 'Payout orders');
});

test('a repayment is typed in the Russian way, is refused by its labels, and is booked as it was typed', async () => {
  const party = randomUUID();
  const { dealId } = await books.owes(party, '5000.00');
  const page = await signIn(`/debtors/${party}`, 'ru-RU');
  const dialog = page.getByRole('dialog');
  const previewWithDay = async (day: string) => {
    await dialog.getByLabel('Дата оплаты').fill(day);
    await button(dialog, 'Проверить').click();
  };

  await button(page, 'Внести погашение').click();
  expect(await dialog.getByLabel('Сумма, ₽').inputValue()).toMatch(/^5\s000,00$/);
  expect(await dialog.getByLabel('Дата оплаты').inputValue()).toMatch(/^\d\d\.\d\d\.\d{4}$/);
  await dialog.getByLabel('Сумма, ₽').fill('1 234,56 ₽');
  await dialog.getByLabel('Номер платёжного документа').fill('17');
  await previewWithDay('31.11.2025');
  await see(dialog.getByRole('alert'), 'Даты «31.11.2025» в календаре нет.');
  await previewWithDay('01.01.2999');
  await see(dialog.getByRole('alert'), /^«Дата оплаты»: [^a-z]+$/);
  expect(await dialog.getByLabel('Дата оплаты').getAttribute('aria-invalid')).toBe('true');
  await expectAccessible(page);
  await previewWithDay('5.03.25');
  await see(dialog.getByRole('table'), /3\s765,44\s₽/);
  await button(dialog, 'Подтвердить').click();

  await see(page.getByRole('status'), 'Платёж проведён.');
  expect(await textOf(page.getByRole('table', { name: 'Платежи' }))).toMatch(/05\.03\.2025.* 1 234,56 ₽/);
  expect((await system.story(dealId)).debts).toMatchObject([{ repaid: '1234.56' }]);
});

test('a filter takes a day from the keyboard or the calendar, and never another than was typed', async () => {
  const page = await signIn('/cancellations?from=2026-11-01', 'ru-RU');
  const from = page.getByLabel('Начало периода');
  expect(await from.inputValue()).toBe('01.11.2026');

  await from.fill('31.11.2026');
  await page.keyboard.press('Enter');
  await see(page.getByRole('alert'), 'в календаре нет');
  expect(page.url()).toContain('from=2026-11-01');

  await from.fill('30.11.26');
  await page.keyboard.press('Enter');
  await page.waitForURL(/from=2026-11-30/);

  await button(page, 'Открыть календарь').first().click();
  await page.locator('[type=date]:open').waitFor({ state: 'attached' });
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL(/from=2026-11-29/);
  expect(await from.inputValue()).toBe('29.11.2026');
});

test("a download has the headings of the page's language, and not the browser's", async () => {
  const page = await signIn('/tasks', 'en-US');
  await button(page, 'Русский').click();
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Выгрузить CSV').click()]);
  expect(await readFile(await file.path(), 'utf8')).toContain('Сделка');
});

test('every report and export has a Russian name', async () => {
  const page = await signIn('/health', 'ru-RU');
  await see(page, 'Отчёт «К выплате»');
  const names = await page.locator('.lineage summary').allInnerTexts();
  expect(names.filter((name) => /[a-z]/i.test(name))).toEqual([]);
});

test('a period that ends before it begins is pointed out', async () => {
  const page = await signIn('/cancellations?from=2026-12-20&to=2026-12-01', 'ru-RU');
  expect(await textOf(page.locator('.filters').getByRole('status'))).toBe('Конец периода раньше его начала.');
});
