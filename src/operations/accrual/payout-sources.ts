import type { Lineage } from '../../contracts/lineage.js';
import { completeAsOf, freshnessOf, type Freshness } from '../../domain/lineage.js';
import type { SourceFacts, Tail } from '../../domain/accrual/objections.js';
import { lettersNamingNoDeal } from '../../store/cancellation/doubts.js';
import type { Queries } from '../../store/database.js';
import { unacknowledgedGapIds } from '../../store/gaps.js';
import { watermarksOf, type Watermark } from '../../store/lineage.js';
import { DEAL_CANCELLATIONS } from '../cancellation/lineage.js';
import { ACCRUAL_FEED } from './lineage.js';

interface PayoutSource {
  lineage: Lineage & { fedBy: string };
  /** An installation may never use it. It holds nothing until its topic has had a record. */
  isOptional: boolean;
}

/** The consumers whose records can change a payout. Each record is about the deal in its field `DealId`. */
const PAYOUT_SOURCES: readonly PayoutSource[] = [
  { lineage: DEAL_CANCELLATIONS, isOptional: false },
  { lineage: ACCRUAL_FEED, isOptional: true },
];

export function isPayoutSource(consumer: string): boolean {
  return PAYOUT_SOURCES.some(({ lineage }) => lineage.fedBy === consumer);
}

/** Of the sources in use. Money that is about to leave passes `tails`, and a source that they lack counts as unread. */
export async function readSources(db: Queries, now: Date, tails?: readonly Tail[]): Promise<SourceFacts[]> {
  const sources: SourceFacts[] = [];
  for (const { lineage, isOptional } of PAYOUT_SOURCES) {
    const consumer = lineage.fedBy;
    const watermarks = await watermarksOf(db, lineage.lineageId);
    const tail = tails?.find((each) => each.consumer === consumer);
    const gapIds = await unacknowledgedGapIds(db, consumer);
    const letterIds = await lettersNamingNoDeal(db, consumer);
    const isUsed =
      tail?.hasHadRecords === true || watermarks.some(({ end }) => end) || gapIds.length + letterIds.length > 0;
    if (isOptional && !isUsed) continue;
    sources.push({
      consumer,
      lastSeen: lastSeen(watermarks, lineage, now),
      gapIds,
      lettersNamingNoDeal: letterIds,
      isUnread: tails !== undefined && !tail?.isRead,
      waiting: tail?.waiting ?? [],
    });
  }
  return sources;
}

function lastSeen(watermarks: readonly Watermark[], { freshnessSlaSeconds }: Lineage, now: Date): Freshness {
  const earliest = completeAsOf(watermarks.map(({ reportedAt }) => ({ completeAsOf: reportedAt })));
  return freshnessOf(earliest, freshnessSlaSeconds, now);
}
