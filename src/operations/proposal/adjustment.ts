import { requireNotObsolete } from '../../domain/compensation/obsolete.js';
import { readBooks, type DealBooks } from '../../store/compensation/books.js';
import type { Adjustment } from '../../store/proposals.js';
import { reviewTask } from '../compensation/review.js';
import { lockPartiesOfDeal } from '../ledger/adjustments.js';
import type { Kind } from './kind.js';

/** What corrections, waivers and write-offs share: they rest on their deal's books, and may resolve its task. */
export const ADJUSTMENT: Pick<Kind<Adjustment, DealBooks>, 'lock' | 'check' | 'follow'> = {
  lock: (work, { dealId }) => lockPartiesOfDeal(work, dealId),
  async check({ tx }, adjustment) {
    const books = await readBooks(tx, adjustment.dealId);
    requireNotObsolete(books, adjustment);
    return books;
  },
  follow: reviewTask,
};
