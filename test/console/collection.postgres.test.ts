import { expect, test } from '@jest/globals';
import { signInLink } from '../../src/contracts/console.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { debtorOf, introduceUs } from '../collection/debtors.js';
import { useApi } from '../support/use-api.js';
import { confirm, expectAccessible, preview, see, useBrowser } from './browser.js';

const open = useBrowser();
const { system, issuer, url } = await useApi();

test('an old debt is found near its last day, acknowledged, started, noticed and paused', async () => {
  await introduceUs(system);
  const today = todayIn(system.context);
  const debtor = await debtorOf(system, today);
  await debtor.books.opens('Debt', debtor.id, '1500', addDays(today, 30 - 3 * 365));
  const page = await open(signInLink(url(), await issuer.token()));
  await page.getByRole('banner').waitFor();
  await page.goto(`${url()}/#/collection`);
  await see(page, '1 debt gets no letters');
  await see(page, /3[01] days left/);
  await expectAccessible(page);

  const paper = { 'Signed on': today, Paper: 'Signed act 12' };
  expect(await preview(page, 'Record acknowledgement', paper)).toMatch(/Debt acknowledged.*Last day to sue/);
  await confirm(page);
  await see(page, 'No such debts.');

  await page.goto(`${url()}/#/debtors/${debtor.id}`);
  const card = page.getByRole('region', { name: 'Collection', exact: true });
  await preview(card, 'Start collection');
  await confirm(page);
  await see(card, /^Notice: /);
  await debtor.lettersOn(today);
  await preview(card, 'Pause letters', { Until: addDays(today, 20), Why: 'In <b>talks</b>' });
  await confirm(page);
  await see(card, 'ops-17: In <b>talks</b>');
  await see(card, 'Notice: sent on');
  await see(card, /^Overdue reminder: /);
  await expectAccessible(page);
});
