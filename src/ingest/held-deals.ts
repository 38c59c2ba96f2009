import { readGuidField, readKeyGuid } from '../contracts/envelope.js';
import { storedDealIds } from '../store/cancellation/doubts.js';
import type { Queries } from '../store/database.js';
import type { Arrival } from './consumer/arrival.js';
import { guidsIn, idsMentioned } from './mentions.js';

/** A record with more is no message about a few deals. */
const MAX_GUIDS = 1000;

/** The deals that a record may be about, the likeliest first. With none it may be about any, and holds every payout. */
export async function dealsHeldBy(db: Queries, arrival: Arrival): Promise<string[]> {
  const { record } = arrival;
  const dealId = 'message' in arrival ? arrival.message.aggregateId : readGuidField(record, 'DealId');
  if (dealId) return [...new Set([dealId, readKeyGuid(record) ?? dealId])];
  // The part that was not read may name any.
  if (record.unreadable) return [];
  const guids = guidsIn(record);
  return guids.length > MAX_GUIDS ? [] : idsMentioned('deal', record, await storedDealIds(db, guids));
}
