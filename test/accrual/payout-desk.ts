import { beforeEach } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { DEAL_CANCELLATIONS } from '../../src/operations/cancellation/lineage.js';
import { COMPANY_REPLICA } from '../../src/operations/company/lineage.js';
import { saveWatermarks } from '../../src/store/lineage.js';
import { commitCancel } from '../compensation/cases.js';
import { booksOf } from '../ledger/books.js';
import { commission, deal, line, referral } from '../support/deals.js';
import { useApi } from '../support/use-api.js';

/** The API on PostgreSQL alone, with consumers that have caught up, so that a payout needs no override. */
export async function usePayoutDesk() {
  const served = await useApi();
  const { system } = served;
  beforeEach(async () => {
    const caughtUp = { partition: 0, position: 0n, end: 0n, completeAsOf: new Date() };
    for (const { lineageId } of [DEAL_CANCELLATIONS, COMPANY_REPLICA])
      await saveWatermarks(system.context.db, lineageId, [caughtUp], 1);
  });

  return {
    ...served,
    books: booksOf(system),
    async agency(name = 'Северный квартал') {
      const data = {
        id: randomUUID(),
        name,
        type: 'Agency',
        status: 'Active',
        version: 1n,
        snapshotVersion: 1n,
        slug: 'agency',
        syncSource: 'Pin',
      };
      return (await system.context.db.companyReplica.create({ data })).id;
    },
    /** A commission with a line for each amount, all for the agency itself. */
    async earned(tenantId: string, status: string, ...amounts: string[]) {
      const lines = amounts.map((amount) => line({ recipientId: tenantId, amount }));
      const amount = amounts.reduce((sum, each) => sum + Number(each), 0).toFixed(2);
      const given = deal({ commission: commission(status, { tenantId, amount, lines }) });
      await system.load(given);
      return { dealId: given.dealId, id: given.commission.id, ids: lines.map(({ id }) => id) };
    },
    async referred(partnerId: string, amount: string) {
      const given = deal({ referral: referral('Approved', { partnerId, amount }) });
      await system.load(given);
      return { dealId: given.dealId, id: given.referral.id };
    },
    cancel: ({ dealId }: { dealId: string }) => commitCancel(system, dealId),
  };
}
