import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import type { PayoutOrderView } from '../../src/contracts/accrual/views.js';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import { addDays, lastDayOf, monthOf } from '../../src/domain/ledger/days.js';
import { confirmTransfer } from '../../src/operations/ledger/confirm.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { detailsOf, documentOf, inWindows1251, OUR_ACCOUNT, statementOf, type Fields } from '../bank/statements.js';
import { APPROVER, cancelledDeal, propose } from '../compensation/cases.js';
import { booksOf } from '../ledger/books.js';
import { activeAgency } from '../support/companies.js';
import { commission, deal, referral } from '../support/deals.js';
import { button, confirm, confirmAndRead, expectAccessible, pickCompany, preview, see, textOf } from './browser.js';
import { useConsole } from './use-console.js';

const { system, signIn, apiFor } = await useConsole();
const books = booksOf(system);

const company = (Name: string, Inn?: string) => activeAgency(system, randomUUID(), { Name, Requisites: { Inn } });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** A calendar's button changes nothing. */
const ACTION = 'button:not(.day-input *)';

const vouchFor = (paymentId: string) => books.run((work) => confirmTransfer(work, 'In', paymentId), APPROVER);
const codeOf = async (debtId: string) => (await (await apiFor()).get<DebtView>(`/v1/debts/${debtId}`)).code;

/** Previews a statement of documents that were executed today, or so many days ago. */
async function previewStatement(page: Page, documents: [fields: Fields, daysAgo?: number][]) {
  const lines = statementOf(
    documents.map(([fields, daysAgo = 0]) => {
      const day = addDays(todayIn(system.context), -daysAgo).split('-').reverse().join('.');
      const moved = fields.ПлательщикСчет === OUR_ACCOUNT ? 'ДатаСписано' : 'ДатаПоступило';
      return documentOf({ Дата: day, ДатаПоступило: undefined, [moved]: day, ...fields });
    }),
  );
  await button(page, 'Upload a statement').click();
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'kl_to_1c.txt', mimeType: 'text/plain', buffer: inWindows1251(lines.join('\r\n')) });
  return previewAgain(page);
}

/** What the open dialog shows after one of its buttons, once each ID in it has been put in words. */
async function previewAgain(page: Page, name = 'Preview') {
  const dialog = page.getByRole('dialog');
  await button(dialog, name).click();
  await region(page, 'Effect').or(dialog.getByRole('alert')).waitFor();
  await dialog.locator('[aria-busy]').first().waitFor({ state: 'detached' });
  return textOf(dialog);
}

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
  '/openings': 'There are no such opening balances.',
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
  const paymentId = await books.pay(party, '200.00', { paidOn: `${month}-10`, reference: 'PO-old' });
  books.clock.now = null;

  const page = await signIn('/months');
  await see(page, 'Over, and not closed yet.');
  await page.getByRole('link', { name: 'Link, confirm or reverse 1 unconfirmed payment or refund' }).waitFor();
  expect(await button(page, 'Close the month').count()).toBe(0);
  expect(await textOf(region(page, 'The bank and the books'))).toMatch(
    /No statement covers 1 \w+ \d+ to .* In the statements 0.00 RUB .* Unconfirmed 200.00 RUB .* In the Bank account 200.00 RUB/,
  );
  await expectAccessible(page);
  await vouchFor(paymentId);
  books.clock.now = new Date(`${month}-10T09:00:00Z`);
  await books.proposeReversal('payment', paymentId);
  books.clock.now = null;
  await page.reload();
  expect(await textOf(page.getByRole('table', { name: 'Still open' }))).toContain('Proposals to decide 1');
  expect(await textOf(page.getByRole('table', { name: 'Trial balance' }))).toMatch(
    /Receivable 0.00 RUB 700.00 RUB 200.00 RUB 500.00 RUB.* Total 1 800.00 RUB 1 800.00 RUB/,
  );
  expect(await download(page, 'Journal as CSV')).toContain('PO-old');
  await page.getByRole('link', { name: 'By party' }).click();
  await see(page.getByRole('table', { name: 'Turnover by party' }), /Receivable\s*0.00 RUB\s*700.00 RUB/);
  await see(page.getByRole('table', { name: 'Turnover by account number' }), '91.02');
  await expectAccessible(page);
  await page.goBack();

  expect(await preview(page, 'Close the month')).toContain('No statement covers');
  await vouchFor(await books.pay(party, '1.00', { paidOn: lastDayOf(month) }));
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Something has changed since the preview');
  await button(page, 'Preview').click();
  await see(region(page, 'Effect'), /Entries in \w+ \d+: 6/);
  await confirm(page);
  await see(page, 'Closed by ops-17');
  expect(await button(page, 'Close the month').count()).toBe(0);

  await page.goto(`${system.service.url}/#/debtors/${party}`);
  const late = { Amount: '2', 'Bank reference': 'PO-9', 'Paid on': `${month}-11` };
  expect(await preview(page, 'Record a repayment', late)).toMatch(
    /BKM-\d+ 2.00 RUB 497.00 RUB Its day is in .*, which is closed/,
  );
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

  expect(await preview(page, 'Book a payment', { Amount: '100 000', 'Bank reference': 'PO-77' })).toMatch(
    /BKM-\d+ 90 000.00 RUB 0.00 RUB Left as credit: 10 000.00 RUB/,
  );
  await confirm(page);
  await see(page.getByRole('table', { name: 'Payments' }), 'Unconfirmed');
  expect(await button(page, 'Confirm payment').count()).toBe(0);
  const approver = await signIn(`/approvals?companyId=${party}`, {
    id: 'fin-4',
    permissions: ['tasks:read', 'ledger:read', 'corrections:approve'],
  });
  await button(approver, "Select others' entries without a bank line").click();
  expect(await preview(approver, 'Confirm selected')).toMatch(/PO-77 of \d+ \w+ \d+, entered by ops-17 Ёлочка/);
  await expectAccessible(approver);
  expect(await confirmAndRead(approver)).toContain('1 done, for 100 000.00 RUB');
  await preview(page, 'Record a refund', { Amount: '10 000', 'Bank reference': 'RF-1' });
  await confirm(page);
  await see(page.getByRole('table', { name: 'Payments' }), /Refunded: 10\s000.00/);
  await preview(page.getByRole('table', { name: 'Refunds' }), 'Reverse', { 'What was wrong': 'It bounced' });
  await confirm(page);

  await approver.reload();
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
  expect(await page.locator(`main ${ACTION}`).allInnerTexts()).toEqual(['Dispute']);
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

  await see(region(page, 'Owed and not netted'), /^50.00/);
  const paymentId = await books.pay(partner, '10.00', { reference: 'PO-31' });
  await page.reload();
  await see(page, /payment PO-31 of .*10.00\sRUB from Northgate.* was entered by hand/);
  await expectAccessible(page);
  await vouchFor(paymentId);

  expect(await preview(page, 'Send to the bank')).toMatch(
    /Goes to the bank: 750.00 RUB.* not netted Northgate 40.00 RUB/,
  );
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
  const code = await codeOf((await books.owes(sure, '100.00')).debtId);
  await books.owes(unsure, '900.00');

  const page = await signIn('/bank');
  const previewed = await previewStatement(page, [
    [{ Номер: '1', ПлательщикИНН: '7702000022', НазначениеПлатежа: `Возврат ${code}` }],
    [{ Номер: '2', Сумма: '5.00', Плательщик1: 'Банк', НазначениеПлатежа: 'Проценты' }, 2],
    [{ Номер: '3', Сумма: '70.00', ПлательщикИНН: '7703000033' }, 1],
    [{ Номер: '4', Сумма: '30.00', Плательщик1: 'Иванов' }],
  ]);
  expect(previewed).toMatch(new RegExp(`4 lines, 205.00.* № 1 of .* Sure Homes 100.00 RUB Repays ${code}`));
  expect(await system.context.db.bankLine.count()).toBe(0);
  await expectAccessible(page);
  const confirming = page.waitForRequest(/dryRun=false/);
  expect(await confirmAndRead(page)).toContain('New 4 Booked 1 Left to match 3');
  expect((await confirming).url()).toMatch(/^(?!.*encoding).*previewId=/);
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
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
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

test('lines are linked, divided, called other money, accepted and dismissed, and each refusal is in words', async () => {
  const [oak, elm] = [await company('Oak Estates', '7704000044'), await company('Elm Estates', '7705000055')];
  const refunded = await company('Ash Estates', '7706000066');
  await books.owes(oak, '1000.00');
  await books.owes(elm, '500.00');
  const lost = await books.owes(elm, '80.00');
  const writeOff = await (
    await apiFor()
  ).write<{ id: string }>(`/v1/debts/${lost.debtId}/write-offs`, { note: 'Gone' });
  await books.approve(writeOff.id);
  await books.pay(oak, '60.00', { reference: 'PO-501' });
  await books.pay(oak, '25.00', { reference: 'PO-502' });
  await books.pay(oak, '33.00', { reference: 'PO-504' });
  await vouchFor(await books.pay(refunded, '50.00'));
  await books.refund(refunded, 'Credit', '12.00', { reference: 'RF-503' });

  const page = await signIn('/bank');
  const dialog = page.getByRole('dialog');
  const line = (number: number, table = 'To match') =>
    page
      .getByRole('table', { name: table })
      .getByRole('row')
      .filter({ has: page.getByText(`№ ${number}`, { exact: true }) });
  const [ofOak, ofElm] = [{ ПлательщикИНН: '7704000044' }, { ПлательщикИНН: '7705000055' }];
  const toAsh = { ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: '40702810200000000999', ПолучательИНН: '7706000066' };
  await previewStatement(page, [
    [{ Номер: '11', Сумма: '40.00', ...ofOak }],
    [{ Номер: '12', Сумма: '20.00', ...ofOak }],
    [{ Номер: '13', Сумма: '25.00', ...ofOak }],
    [{ Номер: '14', Сумма: '7.00', ...ofOak }],
    [{ Номер: '15', Сумма: '200.00', Плательщик1: 'Холдинг' }],
    [{ Номер: '16', Сумма: '9.00', ...ofElm }],
    [{ Номер: '17', Сумма: '3.00', Плательщик1: 'Реклама', ПлательщикИНН: '7707000077' }],
    [{ Номер: '18', Сумма: '12.00', ...toAsh }],
    [{ Номер: '19', Сумма: '8.00', ...toAsh }],
    [{ Номер: '20', Сумма: '33.00', ...ofElm }],
  ]);
  await confirmAndRead(page);
  expect(await textOf(line(11))).toMatch(/It may have been entered by hand.* May be the unconfirmed payment PO-501 of/);
  await expectAccessible(page);

  await button(line(14), 'Match').click();
  await see(dialog.getByRole('alert'), /same money as .*PO-50\d of .*PO-50\d of .* choose “This is other money”/);
  await expectAccessible(page);
  expect(await previewAgain(page, 'This is other money')).toMatch(
    /other money than: payment PO-50.* Meets the debt BKM-\d+ with 7.00 RUB/,
  );
  await expectAccessible(page);
  await confirm(page);

  await button(line(11), 'Link').click();
  await dialog.getByLabel('PO-501').check();
  await dialog.getByText('in several lines').click();
  await dialog.getByLabel(/№\s12 of/).check();
  expect(await previewAgain(page)).toMatch(/At the bank: 60.00 RUB. In the books: 60.00 RUB.* Unconfirmed → Confirmed/);
  await expectAccessible(page);
  await confirm(page);

  await button(line(20), 'Link').click();
  await pickCompany(dialog, 'Find the payments', 'Oak', 'Oak Estates');
  await dialog.getByLabel('PO-504').check();
  expect(await previewAgain(page)).toContain('The line is of Elm Estates, but the payment is of Oak Estates.');
  await dialog.getByLabel('was paid for').check();
  await previewAgain(page);
  await confirm(page);

  await button(line(15), 'Divide').click();
  await button(dialog, 'Add a part').click();
  const part = (number: number): Locator => dialog.getByRole('group', { name: `Part ${number}` });
  await pickCompany(part(1), 'Payer', 'Elm', 'Elm Estates');
  const code = await codeOf(lost.debtId);
  await part(1).getByLabel('Debt that').selectOption(lost.debtId);
  await pickCompany(part(3), 'Payer', 'Elm', 'Elm Estates');
  for (const [index, amount] of ['80', '20,00', '100'].entries())
    await part(index + 1)
      .getByLabel('Amount')
      .fill(amount);
  expect(await previewAgain(page)).toMatch(
    new RegExp(`Write-off recovered.* debt ${code} with 80.00 RUB.* No repayment: 20.00 RUB`),
  );
  await expectAccessible(page);
  await confirm(page);

  await button(line(16), 'Divide').click();
  await button(part(2), 'Remove').click();
  await part(1).getByLabel('Amount').fill('10');
  expect(await previewAgain(page)).toContain('The parts add up to 1.00 RUB more than the line.');
  await button(dialog, 'Cancel').click();
  await button(line(17), 'Match').click();
  await pickCompany(dialog, 'Payer', 'Ash', 'Ash Estates');
  await previewAgain(page);
  expect(await previewAgain(page, 'This is other money')).toContain('Left as credit: 3.00 RUB');
  await button(dialog, 'Cancel').click();

  expect(await preview(line(18), 'Link')).toContain('Refund linked to a bank line');
  await confirm(page);
  expect(await preview(line(19), 'Record as a refund')).toContain('Refund recorded');
  await confirm(page);

  await button(page, 'Select those that can be accepted').click();
  expect(await preview(page, 'Accept suggestions')).toMatch(/1 would be done.* № 16 of .* Elm Estates 9.00 RUB/);
  await expectAccessible(page);
  await confirmAndRead(page);
  await line(17).getByRole('checkbox').check();
  await preview(page, 'Dismiss selected');
  await dialog.getByLabel('Never a repayment').check();
  await previewAgain(page);
  await confirmAndRead(page);
  await preview(page.getByRole('table', { name: 'Ignored payers' }).getByRole('row', { name: 'Реклама' }), 'Remove');
  await expectAccessible(page);
  await confirm(page);
  await see(page, 'No payer is ignored.');

  await page.goto(`${system.service.url}/#/approvals?companyId=${oak}`);
  await see(page.getByRole('row', { name: 'PO-502' }), /№\s13 of/);
  await expectAccessible(page);
  await preview(page.getByRole('row', { name: 'PO-502' }), 'Link');
  await confirm(page);
  await page.getByRole('row', { name: 'PO-502' }).waitFor({ state: 'detached' });
  // Its line had another company's INN, so it still takes a second person.
  expect(await page.getByRole('table', { name: 'Unconfirmed payments' }).locator('tbody tr').allInnerTexts()).toEqual([
    expect.stringContaining('PO-504'),
  ]);
  await page.goto(`${system.service.url}/#/bank`);
  await preview(line(13, 'Decided'), 'Unlink', { 'What was wrong': 'Another transfer' });
  await confirm(page);
  await line(13).waitFor();
  await page.setViewportSize({ width: 400, height: 800 });
  await expectAccessible(page);
  expect(await Promise.all([oak, elm, refunded].map(books.balanceOf))).toEqual(['875.00', '391.00', '-30.00']);
});

test('an order is exported for the bank, and is paid once its renumbered debit is linked', async () => {
  const [partner, api] = [await company('Birch Referrals', '0000000032'), await apiFor()];
  await api.write('/v1/parties/us/record', { name: 'ООО «Оператор»', inn: '0000000057' }, 'PATCH');
  await api.write(`/v1/parties/${partner}/record`, { vatRate: 'None' }, 'PATCH');
  const account = '40702810200000000003';
  for (const [id, number] of Object.entries({ us: OUR_ACCOUNT, [partner]: account }))
    await books.approve((await api.write<{ id: string }>(`/v1/parties/${id}/bank-details`, detailsOf(number))).id);
  const { orderId } = await books.order([partner, '321.00']);

  const page = await signIn(`/orders/${orderId}`);
  expect(await preview(page, 'Export for the bank')).toContain('Goes to the bank: 321.00 RUB');
  await confirmAndRead(page);
  await see(region(page, 'Payment file'), 'Not debited yet');
  expect(await download(page, 'Download the payment file')).toMatch(/^1CClientBankExchange\r\n[^]*=321.00\r\n/);
  await expectAccessible(page);

  await page.goto(`${system.service.url}/#/bank`);
  await previewStatement(page, [
    [{ Номер: '31', Сумма: '321.00', ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: account }],
  ]);
  await confirmAndRead(page);
  const debit = page.getByRole('row').filter({ has: page.getByRole('button', { name: /^Link to payout/ }) });
  await button(debit, 'Dismiss').click();
  expect(await previewAgain(page)).toMatch(/may be the same money as payout order .*This is other money/);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Link to payout/ }).click();
  await see(region(page, 'Effect'), 'Order paid');
  await confirm(page);
  await page.goto(`${system.service.url}/#/orders/${orderId}`);
  await see(region(page, 'Payment file'), 'Debited');
  expect(await download(page, 'Download a copy, not for the bank')).toContain('=321.00');
  await see(region(page, 'Totals').locator('.badge'), 'Paid');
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
  await page.getByLabel('Encoding').selectOption('utf-8');
  await page.getByLabel('Columns to leave out').fill('Заметки\n');
  await choose(`${dealId};Реферал;Approved;${partnerId};много;RUB;a`, `12;Реферал;Approved;${partnerId};5;RUB;b`);
  expect(await page.getByRole('alert').innerText()).toMatch(/\nrow 2, column Сумма: .*\nrow 3, column Сделка: /);
  await expectAccessible(page);

  await choose(`${dealId};Реферал;Approved;${partnerId};1 500,50;RUB;a`);
  expect(await confirmAndRead(page)).toMatch(/New accruals 1 .*Approved New 1 1 500.50 RUB/);
  expect((await system.story(dealId)).referral).toMatchObject({ amount: '1500.50' });
});

test('a conflict is found from its deal, shows both versions, and is accepted by two people', async () => {
  const given = deal({ commission: commission('Paid') });
  await system.load(given);
  await system.load({ ...given, commission: { ...given.commission, version: 4, amount: '1500000.00' } });

  const page = await signIn(`/deals/${given.dealId}`);
  await page.getByRole('link', { name: /^Conflict \w/ }).click();
  await see(page, 'Side by side');
  expect(await page.locator('mark').allInnerTexts()).toEqual([
    expect.stringMatching(/^150\s000\.00\sRUB$/),
    expect.stringMatching(/^1\s500\s000\.00\sRUB$/),
  ]);
  await expectAccessible(page);
  await preview(page, 'Accept the record', { 'How you know': 'The act has this amount' });
  await confirm(page);
  await see(page, 'Waiting for a decision');

  const approver = await signIn('/conflicts', { id: APPROVER.id });
  await expectAccessible(approver);
  await approver.getByRole('link', { name: 'Commission of deal' }).click();
  await preview(approver, 'Approve');
  await confirm(approver);
  expect((await system.story(given.dealId)).commission).toMatchObject({ amount: '1500000.00' });
});

test('opening balances are uploaded, approved, written off as of an earlier day, and reversed', async () => {
  const party = await company('Old Homes');
  const rows = [
    'party,type,amount,currency,date,reference',
    `${party},Debt,800,RUB,12.02.2024,Акт 7`,
    `${party},DueBack,5,RUB,13.02.2024,Акт 8`,
  ];
  const page = await signIn('/openings');
  await button(page, 'Upload opening balances').click();
  await page.getByLabel('Encoding').selectOption('utf-8');
  await page
    .getByRole('dialog')
    .getByLabel('File')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  expect(await previewAgain(page)).toMatch(/Debt 1 800.00 RUB Due back 1 5.00 RUB/);
  expect(await confirmAndRead(page)).toContain('for someone else to approve 2');

  const approver = await signIn(`/approvals?companyId=${party}`, { id: APPROVER.id });
  expect(await preview(approver, 'Approve')).toContain('Posts opening balances: 1 debt');
  await confirm(approver);

  await page.goto(`${system.service.url}/#/debtors/${party}`);
  await see(page, 'Opening: Акт 7');
  const writeOff = { 'Day on the document': '2024-03-01', 'Why it will not come back': 'Wound up' };
  expect(await preview(page, 'Write off', writeOff)).toContain('dated 1 Mar 2024');
  await confirm(page);

  await page.goto(`${system.service.url}/#/openings?companyId=${party}&type=DueBack`);
  await see(page, 'Акт 8');
  await expectAccessible(page);
  await button(page, 'Select all that match').click();
  expect(await preview(page, 'Reverse selected', { 'What was wrong': 'The wrong file' })).toContain('1 would be done');
  await confirmAndRead(page);
  await see(page, 'Its reversal waits');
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
    const offered = page.locator(`main :is(${ACTION}, [type=checkbox], [download])`);
    expect([place, await offered.count()]).toEqual([place, 0]);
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
