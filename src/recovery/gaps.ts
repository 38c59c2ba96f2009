import type { GapView } from '../contracts/recovery.js';
import { found, Refusal } from '../domain/refusal.js';
import { deadLetterText } from '../messages/dead-letters.js';
import { thingText } from '../messages/things.js';
import type { Work } from '../operations/work.js';
import type { Queries } from '../store/database.js';
import { findGap, markGapAcknowledged, type ConsumerGap } from '../store/gaps.js';

export function viewGap({ firstOffset, nextOffset, detectedAt, acknowledgedAt, ...fields }: ConsumerGap): GapView {
  return {
    ...fields,
    firstOffset: String(firstOffset),
    lastOffset: String(nextOffset - 1n),
    records: Number(nextOffset - firstOffset),
    detectedAt: detectedAt.toISOString(),
    acknowledgedAt: acknowledgedAt?.toISOString() ?? null,
  };
}

export async function showGap(db: Queries, id: number): Promise<GapView> {
  return viewGap(found(await findGap(db, id), thingText.gap({ gap: id })));
}

/** A person says that the lost records are made good. That ends the alert and, for deals, lets payouts go on. */
export async function acknowledgeGap({ tx, actor, now, record }: Work, id: number, note: string): Promise<void> {
  const { topic, partition, firstOffset, lastOffset } = await showGap(tx, id);
  if (!(await markGapAcknowledged(tx, id, { acknowledgedAt: now, acknowledgedBy: actor.id, note })))
    throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', deadLetterText.gapAcknowledged({ gap: id }));
  const after = `${topic}, partition ${partition}, offsets ${firstOffset} to ${lastOffset}`;
  record({ action: 'gap-acknowledged', entityType: 'gap', entityId: String(id), after, reason: note });
}
