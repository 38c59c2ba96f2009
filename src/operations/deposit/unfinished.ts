import { startRouting } from '../../gateways/deposit/routing-workflow.js';
import { listDeposits } from '../../store/deposit/deposits.js';
import type { Context } from '../context.js';
import type { DepositSettings } from './settings.js';

const BATCH_SIZE = 200;

/** Gives every unfinished deposit a running workflow, whether its own never started or was terminated. */
export async function resumeUnfinished(
  { db, temporal }: Context,
  { sweepMs, firstPollMs }: DepositSettings,
  signal: AbortSignal,
): Promise<void> {
  const unfinished = { status: 'PENDING', createdBefore: new Date(Date.now() - sweepMs) } as const;
  let after: string | undefined;
  do {
    const batch = await listDeposits(db, unfinished, after, BATCH_SIZE);
    for (const { id } of batch) await startRouting(temporal, { depositId: id, firstPollMs });
    after = batch[BATCH_SIZE - 1]?.id;
  } while (after && !signal.aborted);
}
