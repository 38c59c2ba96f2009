import { requireNotObsolete } from '../../domain/compensation/obsolete.js';
import { readBooks } from '../../store/compensation/books.js';
import type { Adjustment } from '../../store/proposals.js';
import { reviewTask } from '../compensation/review.js';
import { lockPartiesOfDeal } from '../ledger/adjustments.js';
import type { Kind } from './kind.js';

/** What corrections, waivers and write-offs share: they rest on their deal's books, and may resolve its task. */
export const ADJUSTMENT: Pick<Kind<Adjustment>, 'lock' | 'check' | 'follow'> = {
  lock: (work, { dealId }) => lockPartiesOfDeal(work, dealId),
  check: async ({ tx }, adjustment) => requireNotObsolete(await readBooks(tx, adjustment.dealId), adjustment),
  follow: reviewTask,
};
