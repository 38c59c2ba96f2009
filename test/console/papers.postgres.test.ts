import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { signInLink } from '../../src/contracts/console.js';
import type { Principal } from '../../src/domain/access.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { booksOf } from '../ledger/books.js';
import { useApi } from '../support/use-api.js';
import { button, confirm, expectAccessible, preview, see, textOf, useBrowser } from './browser.js';

const open = useBrowser();
const { system, apiFor, issuer, url } = await useApi();
const books = booksOf(system);

async function signIn(place: string, who: Partial<Principal> = {}) {
  const page = await open(signInLink(url(), await issuer.token(who)));
  await page.getByRole('banner').waitFor();
  await page.goto(`${url()}/#${place}`);
  return page;
}

test('acts are made, zipped and recorded as posted, an outdated one is replaced, and the company gets its own', async () => {
  const [api, party] = [await apiFor(), randomUUID()];
  await api.write('/v1/parties/us/record', { name: 'ООО «Оператор»', inn: '0200000022' }, 'PATCH');
  await api.write(`/v1/parties/${party}/record`, { name: 'ООО «Ромашка»', inn: '0200000015' }, 'PATCH');
  for (const id of [party, randomUUID()]) await books.owes(id, '1000.00');
  const page = await signIn('/papers');

  const effect = await preview(page, 'Make acts', { 'Last day': todayIn(system.context) });
  expect(effect).toMatch(/New papers 1 .*the party's name, the party's INN/);
  await button(page, 'Confirm').click();
  const zipLink = page.getByRole('dialog').getByRole('link', { name: 'Download as a zip' });
  const [zip] = await Promise.all([page.waitForEvent('download'), zipLink.click()]);
  expect(Object.keys(unzipSync(await readFile(await zip.path())))).toEqual([
    'Акт-сверки-взаимных-расчётов_1_ООО-Ромашка.pdf',
  ]);
  await expectAccessible(page);
  await button(page, 'Close').click();

  await books.pay(party, '400.00');
  await page.getByRole('link', { name: 'PDF: Reconciliation act No. 1' }).click();
  await see(page.getByRole('alert'), 'Paper 1 cannot go out');
  await see(page, 'Reconciliation act No. 2');
  await button(page, 'Select this page').click();
  await expectAccessible(page);
  expect(await preview(page, 'Send the selected')).toContain('Paper sent by post');
  await confirm(page);
  await see(page, 'Nothing waits to be sent.');

  await api.send('POST', '/v1/papers', { kind: 'Act', from: todayIn(system.context), to: todayIn(system.context) });
  await page.reload();
  await button(page, 'Select this page').click();
  await preview(page, 'Withdraw the selected', { 'What was wrong': 'The period' });
  await confirm(page);
  await see(page, 'Nothing waits to be sent.');

  const company = await signIn('/statement', { companyId: party, permissions: ['ledger:read', 'exports:read'] });
  const pdfLink = company.getByRole('link', { name: 'PDF: Reconciliation act No. 2' });
  const [pdf] = await Promise.all([company.waitForEvent('download'), pdfLink.click()]);
  expect(await readFile(await pdf.path(), 'latin1')).toMatch(/^%PDF/);
  const papers = await textOf(company.getByRole('region', { name: 'Papers' }));
  expect(papers).toMatch(/No\. 2 .* 600\.00 RUB .* Sent .* By post PDF$/);
  expect(papers).not.toContain('No. 1');
  await expectAccessible(company);
});
