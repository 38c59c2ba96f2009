import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { deletedCompany } from '../../src/domain/company/company.js';
import { unknownCompanies } from '../../src/operations/company/unknown.js';
import { replaceCompanies } from '../../src/store/company/replica.js';
import { commission, deal } from '../support/deals.js';
import { usePostgres } from '../support/installation.js';

const system = usePostgres();

test.each([
  [4n, 'a snapshot of version 5 or later'],
  [0n, 'no snapshot brings it back'],
])('the next step for an agency that was deleted at version %s says "%s"', async (version, advice) => {
  const [{ db }, id] = [system.context, randomUUID()];
  await system.load(deal({ commission: commission('MoneyReceived', { tenantId: id }) }));
  await replaceCompanies(db, [{ id, company: deletedCompany(id, version) }]);

  expect(await unknownCompanies(db, undefined, 10)).toContainEqual(
    expect.objectContaining({ companyId: id, nextStep: expect.stringContaining(advice) }),
  );
});
