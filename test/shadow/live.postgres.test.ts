import { expect, test } from '@jest/globals';
import { cutOver } from '../../src/app/cut-over.js';
import { enterMode } from '../../src/operations/shadow/mode.js';
import { commission, deal } from '../support/deals.js';
import { OPERATOR, usePostgres } from '../support/installation.js';

const system = usePostgres();

test('a live installation can neither go into shadow nor be cut over, and notes nothing for a report', async () => {
  const { context, environment } = system;
  const given = deal({ commission: commission() });
  await enterMode(context.db, 'live');
  await system.load(given);
  await system.load({ ...given, commission: { ...given.commission, status: 'Cancelled', version: 4 } });

  await expect(enterMode(context.db, 'shadow')).rejects.toMatchObject({ code: 'REWARDS_OTHER_MODE' });
  await expect(cutOver(context, environment, { actor: OPERATOR, dryRun: false })).rejects.toMatchObject({
    code: 'REWARDS_NOT_IN_SHADOW',
  });
  expect(await system.sql('SELECT FROM foreseen_outcome')).toEqual([]);
});
