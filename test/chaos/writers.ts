import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { Actor } from '../../src/domain/audit.js';
import { Refusal } from '../../src/domain/refusal.js';
import { approveReferral, confirmCommission } from '../../src/operations/accrual/confirm.js';
import { addToPayoutOrder, releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { addToReceipt, registerReceipt } from '../../src/operations/accrual/receipt.js';
import type { Work } from '../../src/operations/work.js';
import type { WriteResult } from './checker/oracle.js';
import type { PlannedDeal, Write } from './plan.js';

export const WRITER: Actor = { id: 'chaos', via: 'cli', verified: false };

// Passes the checks of companies, of a deal in doubt and of a consumer that is behind, which would refuse most payouts
// before any race began. No reason passes a cancelled deal's hold.
const overrideReason = 'Racing the cancellation';

// Each deal has an order and a receipt of its own, under the deal's ID.
export const OPERATIONS: Record<Write, (work: Work, deal: PlannedDeal) => Promise<unknown>> = {
  confirm: (work, { commission }) =>
    confirmCommission(work, commission!.id, {
      lines: [{ recipientId: commission!.tenantId, amount: commission!.amount }],
    }),
  approve: (work, deal) => approveReferral(work, deal.referral!.id),
  'line-into-order': (work, deal) =>
    addToPayoutOrder(work, {
      id: deal.commission!.lines[0]!.id,
      orderId: deal.dealId,
      overrideReason,
    }),
  'pay-order': (work, deal) => payOrder(work, deal.dealId, overrideReason),
  'register-receipt': (work, deal) => registerReceipt(work, deal.dealId),
  'referral-into-order': (work, deal) =>
    addToPayoutOrder(work, { id: deal.referral!.id, orderId: deal.dealId, overrideReason }),
  'commission-into-receipt': (work, deal) => addToReceipt(work, { id: deal.commission!.id, receiptId: deal.dealId }),
  release: (work, deal) => releaseFromPayoutOrder(work, deal.commission!.lines[0]!.id),
};

/** These say that nothing was done, and nothing of the write itself. */
const BUSY = ['REWARDS_BUSY', 'REWARDS_DEAL_BUSY', 'REWARDS_LOST_RACE', 'REWARDS_RESTORE_UNFINISHED'];

const isBusy = (error: unknown) => error instanceof Refusal && BUSY.includes(error.code);

/** A client's answer to an outage is to try again; a send that had landed after all becomes one more duplicate. */
export function persistently<T>(action: () => Promise<T>): Promise<T> {
  return pRetry(action, {
    retries: Infinity,
    minTimeout: 250,
    maxTimeout: 2000,
    maxRetryTime: 300_000,
    shouldRetry: ({ error }) => !(error instanceof Refusal) || isBusy(error),
  });
}

/** Tries until it has an answer. A refusal of a repeat does not tell whether an earlier attempt had landed. */
export async function answerTo(request: () => Promise<unknown>): Promise<WriteResult['answer']> {
  let mayHaveLanded = false;
  try {
    await persistently(() =>
      request().catch((error: unknown) => {
        mayHaveLanded ||= !(error instanceof Refusal);
        throw error;
      }),
    );
    return 'accepted';
  } catch (error) {
    if (!(error instanceof Refusal) || isBusy(error)) throw error;
    return mayHaveLanded ? 'unanswered' : 'refused';
  }
}

/** Reading `pg_locks` is costly, and many writers wait at once. */
const LOCKS_EVERY_MS = 400;

/** Keeps the transaction open until another waits for one of its locks, or for `patienceMs` if none does. */
export async function untilItBlocksAnother({ tx }: Work, patienceMs: number): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    const blocked = await tx.$queryRaw<unknown[]>`
      SELECT pid FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`;
    if (blocked.length > 0) return;
    await sleep(LOCKS_EVERY_MS);
  }
}
