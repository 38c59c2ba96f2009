import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { signInLink } from '../../src/contracts/console.js';
import { usePayoutDesk } from '../accrual/payout-desk.js';
import {
  button,
  confirm,
  confirmAndRead,
  expectAccessible,
  pickCompany,
  preview,
  see,
  textOf,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const { system, issuer, url, apiFor, books, agency, earned, cancel } = await usePayoutDesk();

async function signIn(place: string, id = 'ops-17') {
  const page = await open(signInLink(url(), await issuer.token({ id })));
  await page.getByRole('banner').waitFor();
  await page.goto(`${url()}/#${place}`);
  return page;
}

const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).click();
const tableText = (page: Page, name: string) => textOf(page.getByRole('table', { name, exact: true }));
const linksOf = (page: Page, name: string) => page.getByRole('navigation', { name }).getByRole('link').allInnerTexts();

test('the first page says what needs the user, and the other pages are grouped by job', async () => {
  await earned(await agency(), 'MoneyReceived', '1', '2');
  const page = await signIn('/');

  expect(await textOf(page.getByRole('region', { name: 'What needs you' }))).toBe(
    'What needs you 2 Items to put into an order',
  );
  // Deposits, mail and the shadow run are switched off.
  expect(await linksOf(page, 'Jobs')).toEqual([
    'My work',
    'Deals and accruals',
    'Paying',
    'Recovering',
    'Books',
    'Service',
  ]);
  expect(await linksOf(page, 'Sections')).toEqual(['Today', 'Tasks', 'Approvals']);
  await expectAccessible(page);

  await follow(page, /Items to put into an order/);
  await see(page, 'Can be paid');
  expect(await linksOf(page, 'Sections')).toEqual(['To pay', 'Payouts', 'Receipts', 'Parties']);
});

test('a commission is recorded, divided, amended and received', async () => {
  const [dealId, earner] = [randomUUID(), await agency('Жёлтый дом')];
  await Promise.all([agency('Высокий берег'), agency('Тихая гавань')]);
  const page = await signIn(`/accruals?companyId=${earner}`);
  const dialog = page.getByRole('dialog');
  const previewed = async () => {
    await button(dialog, 'Preview').click();
    await dialog.getByRole('region', { name: 'Effect' }).waitFor();
  };

  await button(page, 'Record a commission').click();
  await dialog.getByLabel("The deal's ID in the CRM").fill(dealId);
  await pickCompany(dialog, 'Agency', 'Жёлтый', 'Жёлтый дом');
  await pickCompany(dialog, 'Developer', 'Высокий', 'Высокий берег');
  await dialog.getByLabel('Amount').fill('1 000,50');
  await previewed();
  await confirmAndRead(page);
  await expectAccessible(page);

  await preview(page, 'Confirm the commission', { 'Share 1': '700' });
  await button(dialog, 'Add a recipient').click();
  await dialog.getByLabel('Share 2').fill('300,50');
  await button(dialog, 'Preview').click();
  await see(dialog, 'Recipient 2: choose one of the companies that are found.');
  await pickCompany(dialog, 'Recipient 2', 'Тихая', 'Тихая гавань');
  await previewed();
  await confirm(page);
  const { lines } = (await system.story(dealId)).commission!;
  expect(lines.map(({ amount }) => amount).sort()).toEqual(['300.50', '700.00']);

  await follow(page, /^Deal \w+/);
  expect(await preview(page, 'Amend', { Amount: '1200', 'What was wrong': 'Опечатка' })).toContain(
    '199.50 RUB is in no share',
  );
  await confirm(page);
  expect((await system.story(dealId)).commission).toMatchObject({ amount: '1200.00', lines });

  await page.goto(`${url()}/#/receipts?companyId=${earner}`);
  await follow(page, 'Make a receipt');
  await button(page, 'Select those that can enter a receipt').click();
  expect(await preview(page, 'Put into the receipt')).toContain('The receipt comes to 1 200.00 RUB');
  await confirm(page);
  await preview(page, 'Register');
  await confirm(page);
  await button(page, 'Register').waitFor({ state: 'detached' });
  await expectAccessible(page);
  expect((await system.story(dealId)).commission!.status).toBe('MoneyReceived');

  await follow(page, 'Receipts');
  expect(await tableText(page, 'Receipts')).toContain('Высокий берег Registered 1 1 200.00 RUB');
  await expectAccessible(page);
});

test('a referral is recorded and approved, and voided when it proves a mistake', async () => {
  const [dealId, partnerId] = [randomUUID(), await agency('Берёзовая роща')];
  const page = await signIn(`/accruals?companyId=${partnerId}`);
  const dialog = page.getByRole('dialog');

  await button(page, 'Record a referral').click();
  await dialog.getByLabel("The deal's ID in the CRM").fill(dealId);
  await pickCompany(dialog, 'Partner', 'Берёзовая', 'Берёзовая роща');
  await dialog.getByLabel('Amount').fill('5 000 ₽');
  await button(dialog, 'Preview').click();
  await confirmAndRead(page);
  await preview(page, 'Approve the referral');
  await confirm(page);
  expect((await system.story(dealId)).referral).toMatchObject({ status: 'Approved', amount: '5000.00', partnerId });

  await follow(page, /^Deal \w+/);
  await preview(page, 'Void', { 'What was wrong': 'Не тот партнёр' });
  await confirm(page);
  expect((await system.story(dealId)).referral).toMatchObject({ status: 'Cancelled', cancelReason: 'Voided' });
  await button(page, 'Void').waitFor({ state: 'detached' });
  expect(await button(page, 'Propose a reissue').count()).toBe(0);
});

test('all that is payable is ordered at once, what is held is named, and more is added later', async () => {
  const companyId = await agency();
  await earned(companyId, 'MoneyReceived', '600', '400');
  await earned(companyId, 'Confirmed', '50');
  await cancel(await earned(companyId, 'MoneyReceived', '7'));
  const page = await signIn(`/payables?companyId=${companyId}`);
  await expectAccessible(page);

  const effect = await preview(page, 'Order all that is payable');
  expect(effect).toContain('The order will have 2 items, for 1 000.00 RUB 2 items are left out.');
  expect(effect).toMatch(/7.00 RUB .*on hold.* 50.00 RUB The developer's money has not come/);
  await confirm(page);

  await earned(companyId, 'MoneyReceived', '33');
  await follow(page, 'Add items');
  await page.getByRole('row', { name: '33.00' }).getByRole('checkbox').check();
  expect(await preview(page, 'Order the selected')).toContain('The order will have 3 items, for 1 033.00 RUB');
  await confirm(page);
  await see(page.getByRole('region', { name: 'Totals' }), /1\s033.00\sRUB/);
});

test('an order shows what went to the bank, a cancellation there and a return, and the item is put back', async () => {
  const [api, companyId, path] = [await apiFor(), await agency(), `/v1/payout-orders/${randomUUID()}`];
  const [lost, returned] = [
    await earned(companyId, 'MoneyReceived', '100000.10'),
    await earned(companyId, 'MoneyReceived', '80000'),
  ];
  await books.owes(companyId, '45000.02');
  await api.write(`${path}/fill`, { companyId });
  await api.write(`${path}/net`, { maxPercent: 25 });
  await api.write(`${path}/send`);
  await cancel(lost);
  await api.write(`/v1/payables/${returned.ids[0]}/return`, { reason: 'Счёт закрыт' });

  const page = await signIn(`/orders?companyId=${companyId}`);
  expect(await tableText(page, 'Payout orders')).toContain(
    '75 000.08 RUB 100 000.10 RUB before netting 60 000.00 RUB returned',
  );
  await expectAccessible(page);

  await follow(page, /^Order \w+/);
  await see(page, 'The deal of 1 item was cancelled while the order was at the bank.');
  expect(await tableText(page, 'Items')).toContain('Deal cancelled');
  expect(await tableText(page, 'No longer in it')).toMatch(/60 000.00 RUB Returned by the bank .* Счёт закрыт/);
  await expectAccessible(page);

  await follow(page, 'Put back');
  await preview(page.getByRole('row', { name: 'Счёт закрыт' }), 'Put back');
  await confirm(page);
  await button(page, 'Cancel the order').waitFor();
  expect(await tableText(page, 'Items')).toContain('80 000.00 RUB');
});

test('a deal that stands is corrected, and one that was cancelled by mistake is reissued', async () => {
  const [companyId, newDealId] = [await agency(), randomUUID()];
  const [paid, mistaken] = [await earned(companyId, 'Paid', '900'), await earned(companyId, 'Confirmed', '500')];
  await cancel(mistaken);

  const page = await signIn(`/deals/${paid.dealId}`);
  await preview(page, 'Propose a correction', { 'Amount in': '100' });
  await confirm(page);
  await expectAccessible(page);
  await page.goto(`${url()}/#/deals/${mistaken.dealId}`);
  await preview(page, 'Propose a reissue', {
    "The new deal's ID": newDealId,
    'Why the cancellation': 'Ошибка менеджера',
  });
  await confirm(page);
  await button(page, 'Propose a reissue').waitFor({ state: 'detached' });

  const approver = await signIn('/approvals', 'fin-4');
  for (const name of ['Correction', 'Reissue']) {
    await preview(approver.getByRole('row', { name }), 'Approve');
    await confirm(approver);
    await approver.getByRole('row', { name }).waitFor({ state: 'detached' });
  }
  expect((await system.story(paid.dealId)).debts).toMatchObject([{ outstanding: '100.00' }]);
  expect((await system.story(newDealId)).commission).toMatchObject({ amount: '500.00' });
});
