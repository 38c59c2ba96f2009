import { expect, test } from '@jest/globals';
import { signInLink } from '../../src/contracts/console.js';
import { useApi } from '../support/use-api.js';
import { button, confirm, confirmAndRead, expectAccessible, preview, see, textOf, useBrowser } from './browser.js';

const open = useBrowser();
const { issuer, url } = await useApi();

async function signIn(id: string, place: string) {
  const page = await open(signInLink(url(), await issuer.token({ id })));
  await page.getByRole('banner').waitFor();
  await page.goto(`${url()}/#${place}`);
  return page;
}

test('a party is uploaded and edited, and another person approves its account', async () => {
  const page = await signIn('ops-17', '/parties');
  await button(page, 'Upload parties').click();
  const buffer = Buffer.from('Контрагент;Наименование;ИНН\nновый;ООО «Ромашка»;0000000064');
  await page.getByLabel('File').setInputFiles({ name: 'parties.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Encoding').selectOption('utf-8');
  await button(page, 'Preview').click();
  await page.getByRole('region', { name: 'Effect' }).waitFor();
  expect(await confirmAndRead(page)).toContain('New records 1');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'ООО «Ромашка»' }).click();
  await preview(page, 'Edit', { 'Contract number': 'А-6/26', 'VAT rate': 'без НДС' });
  await confirm(page);
  await see(page, 'А-6/26');
  const details = {
    BIK: '040000999',
    'Name of the bank': 'Учебный банк',
    'Correspondent account': '30101810500000000999',
  };
  await preview(page, 'Propose bank details', { 'Current account': '40702 810 1 0000 0000006', ...details });
  await confirm(page);
  await see(page, 'Proposed account');
  await expectAccessible(page);

  const approver = await signIn('fin-4', '/approvals');
  await preview(approver, 'Approve');
  // The whole account comes in a request of its own.
  await see(approver.getByRole('dialog'), '40702810100000000006');
  expect(await textOf(approver.getByRole('dialog'))).toMatch(
    /ООО «Ромашка» INN 0000000064 .* Proposed account 40702810100000000006 Учебный банк, BIK 040000999/,
  );
  await confirm(approver);
  await page.reload();
  expect(await textOf(page.getByRole('region', { name: 'Details', exact: true }))).toContain(
    'VAT None Account 40702810100000000006',
  );
});
