import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { Actor } from '../../src/domain/audit.js';
import { Refusal } from '../../src/domain/refusal.js';
import { approveReferral, confirmCommission } from '../../src/operations/accrual/confirm.js';
import { importFile } from '../../src/operations/accrual/import/import-file.js';
import { addToPayoutOrder, payOrder, releaseFromPayoutOrder } from '../../src/operations/accrual/payout.js';
import { addToReceipt, registerReceipt } from '../../src/operations/accrual/receipt.js';
import type { Context } from '../../src/operations/context.js';
import { perform, type Work } from '../../src/operations/work.js';
import type { PlannedDeal, Write } from './plan.js';

export type Traffic = ReturnType<typeof createTraffic>;

const WRITER: Actor = { id: 'chaos', via: 'cli', verified: false };

// Each deal has an order and a receipt of its own, under the deal's ID.
const OPERATIONS: Record<Write, (work: Work, deal: PlannedDeal) => Promise<unknown>> = {
  confirm: (work, { commission }) =>
    confirmCommission(work, commission!.id, {
      lines: [{ recipientId: commission!.tenantId, amount: commission!.amount }],
    }),
  approve: (work, deal) => approveReferral(work, deal.referral!.id),
  'line-into-order': (work, deal) =>
    addToPayoutOrder(work, {
      id: deal.commission!.lines[0]!.id,
      orderId: deal.dealId,
      overrideReason: 'No company is known',
    }),
  'pay-order': (work, deal) => payOrder(work, deal.dealId),
  'register-receipt': (work, deal) => registerReceipt(work, deal.dealId),
  'referral-into-order': (work, deal) => addToPayoutOrder(work, { id: deal.referral!.id, orderId: deal.dealId }),
  'commission-into-receipt': (work, deal) => addToReceipt(work, { id: deal.commission!.id, receiptId: deal.dealId }),
  release: (work, deal) => releaseFromPayoutOrder(work, deal.commission!.lines[0]!.id),
};

/** A client's answer to an outage is to try again; a send that had landed after all becomes one more duplicate. */
function persistently<T>(action: () => Promise<T>): Promise<T> {
  return pRetry(action, {
    retries: Infinity,
    minTimeout: 250,
    maxTimeout: 2000,
    maxRetryTime: 300_000,
    shouldRetry: ({ error }) => !(error instanceof Refusal),
  });
}

/** Plays the CRM and the people who work on accruals, with the service's real operations. */
export function createTraffic(context: Context, folder: string) {
  const writes = { won: 0, refused: 0 };
  const sentDeals: string[] = [];

  async function load(deals: PlannedDeal[]): Promise<void> {
    const file = join(folder, `import-${deals[0]!.dealId}.jsonl`);
    const lines = deals.map(
      ({ dealId, commission, referral }) => `${JSON.stringify({ dealId, commission, referral })}\n`,
    );
    await writeFile(file, lines);
    await persistently(() => importFile(context, { ...WRITER, via: 'import' }, file));
  }

  async function send({ dealId, messages, delayMs }: PlannedDeal): Promise<void> {
    await sleep(delayMs.messages);
    for (const { messageId, value } of messages) {
      const record = { topic: context.topics.dealCancelled, key: dealId, value, headers: { MessageId: messageId } };
      await persistently(() => context.publisher.publish([record]));
    }
    sentDeals.push(dealId);
  }

  async function compete(deal: PlannedDeal): Promise<void> {
    await sleep(deal.delayMs.writes);
    if (deal.late) await load([deal]);
    for (const write of deal.writes) {
      try {
        await persistently(() => perform(context, { actor: WRITER }, (work) => OPERATIONS[write](work, deal)));
        writes.won++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        writes.refused++;
      }
    }
  }

  return {
    writes,
    /** In the order in which their messages reached the broker. */
    sentDeals,
    /** Imports the accruals that exist before their deal is cancelled. */
    prepare: (deals: PlannedDeal[]) => {
      const early = deals.filter(({ late }) => !late);
      return early.length > 0 ? load(early) : Promise.resolve();
    },
    /** Cancels the deals, spread evenly over the time. */
    async play(deals: PlannedDeal[], overMs: number): Promise<void> {
      await Promise.all(
        deals.map(async (deal, index) => {
          await sleep((overMs * index) / deals.length);
          await Promise.all([send(deal), compete(deal)]);
        }),
      );
    },
  };
}
