import type { Position } from '../../contracts/envelope.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { CANCEL_REASON } from '../../domain/cancellation/outcomes.js';
import { decideDeal } from '../../domain/cancellation/rules.js';
import { withReader } from '../../gateways/kafka/reader.js';
import type { Deal } from '../../store/accrual/deals.js';
import type { Queries } from '../../store/database.js';
import { isInShadow } from '../../store/shadow/mode.js';
import {
  insertForeseenOutcomes,
  insertOldCancellation,
  insertShadowMessage,
  markPassedByOld,
  type ForeseenOutcome,
  type OldCancellation,
} from '../../store/shadow/observations.js';
import type { Context } from '../context.js';

// What the report is made of. A process may outlive the cut-over by a moment, so each step asks the database for the mode.

export async function noteMessage(db: Queries, dealId: string, { partition, offset }: Position): Promise<void> {
  if (await isInShadow(db)) await insertShadowMessage(db, { dealId, partition, offset: BigInt(offset) });
}

/** False if it was known, or is this service's own event. */
export async function noteOldCancellation(db: Queries, cancellation: OldCancellation): Promise<boolean> {
  return (await isInShadow(db)) && insertOldCancellation(db, cancellation);
}

/** The old consumer publishes nothing when it leaves an accrual alone, so only its offsets say that it has answered. */
export async function noteOldProgress({ db, kafka, topics }: Context, oldGroup: string): Promise<void> {
  const offsets = await withReader(kafka, (reader) => reader.committed(oldGroup, topics.dealCancelled));
  if (await isInShadow(db)) await markPassedByOld(db, offsets, new Date());
}

export interface Replacement {
  /** As it is stored, under its lock. */
  deal: Deal;
  branch: Branch;
  record: { status: string; cancelReason?: string | null };
}

/**
 * Before a file or the feed replaces accruals. One that arrives as `Cancelled` may be ahead of the deal's own message,
 * which would then find nothing left to decide.
 */
export async function foreseeCancellations(tx: Queries, replacements: readonly Replacement[]): Promise<void> {
  const foreseen = replacements.flatMap(({ deal, branch, record }): ForeseenOutcome | [] => {
    const stored = deal[branch];
    const isOfDeal = (record.cancelReason ?? CANCEL_REASON).toLowerCase() === CANCEL_REASON.toLowerCase();
    if (!stored || stored.status === 'Cancelled' || record.status !== 'Cancelled' || !isOfDeal) return [];
    const { id: accrualId, status: fromStatus, amountMinor, currency, version } = stored;
    // Another company's message is rejected whatever the status, so only the developer's can come to rely on this.
    const outcome = decideDeal(deal, deal.commission?.developerCompanyId ?? '')[branch];
    return { accrualId, outcome, fromStatus, amountMinor, currency, version: version + 1 };
  });
  if (foreseen.length > 0 && (await isInShadow(tx))) await insertForeseenOutcomes(tx, foreseen);
}
