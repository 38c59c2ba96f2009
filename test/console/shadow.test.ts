import { expect, test } from '@jest/globals';
import { capabilitiesOf } from '../../src/app/capabilities.js';
import { shadowRunOf } from '../../src/app/shadow.js';
import { signInLink } from '../../src/contracts/console.js';
import { enterMode } from '../../src/operations/shadow/mode.js';
import { noteOldCancellation } from '../../src/operations/shadow/observe.js';
import { saveWatermarks } from '../../src/store/lineage.js';
import { commission, deal } from '../support/deals.js';
import { useApi } from '../support/use-api.js';
import { button, confirm, expectAccessible, preview, see, textOf, useBrowser } from './browser.js';

const open = useBrowser();
const { system, issuer, url } = await useApi({ REWARDS_MODE: 'shadow', REWARDS_SHADOW_GRACE_MS: '0' });

test('a shadow run is named on each page, and its differences are explained on its own', async () => {
  const { context, environment } = system;
  await enterMode(context.db, 'shadow');
  const deals = [deal({ commission: commission() }), deal({ commission: commission() })];
  await system.load(...deals);
  for (const {
    commission: { id },
  } of deals)
    await noteOldCancellation(context.db, { accrualId: id, branch: 'commission', publishedAt: new Date() });
  const caughtUp = { partition: 0, position: 0n, end: 0n, completeAsOf: new Date(Date.now() + 1) };
  for (const { lineageId } of shadowRunOf(environment, capabilitiesOf(context, environment)).lineages)
    await saveWatermarks(context.db, lineageId, [caughtUp], 1);

  const page = await open(signInLink(url(), await issuer.token()));
  await see(page, 'This is a shadow run');
  await page.getByRole('link', { name: 'Service', exact: true }).click();
  await page.getByRole('link', { name: 'Shadow run' }).click();
  await see(page, 'Nobody has explained 2 differences.');
  await see(page, 'This is a shadow run');
  expect(await textOf(page.getByRole('table', { name: 'Causes' }))).toMatch(
    /Only old No cancellation .* 2 2 2 300\s000.00 RUB/,
  );
  await expectAccessible(page);

  await preview(page.getByRole('table', { name: 'Comparisons' }).getByRole('row').last(), 'Explain', {
    Explanation: '<b>Known</b>',
  });
  await confirm(page);
  await see(page, 'Explained by ops-17: <b>Known</b>');
  await see(page, 'Nobody has explained 1 difference.');

  await preview(page, 'Explain all', { Explanation: 'The topic had dropped them' });
  await confirm(page);
  await button(page, 'Explain all').waitFor({ state: 'detached' });
  await preview(page.getByRole('table', { name: 'Comparisons' }).getByRole('row').last(), 'Withdraw');
  await confirm(page);
  await see(page, 'Nobody has explained 1 difference.');
});
