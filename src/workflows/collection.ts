import {
  condition,
  continueAsNew,
  defineSignal,
  proxyActivities,
  setCurrentDetails,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';
import type { CollectionActivities } from '../activities/collection.js';
import { BOOKS_CHANGED_SIGNAL } from '../collection/contracts/workflow.js';
import { RETRY_FOR_EVER } from './retry.js';

const { reviewLetters } = proxyActivities<CollectionActivities>({
  startToCloseTimeout: '2m',
  retry: RETRY_FOR_EVER,
  summary: 'Read the books, and issue the letters that are due',
});

const REVIEWS_PER_RUN = 50;

/**
 * Has one debtor's letters reviewed each day, and whenever its books change, until it owes nothing. What has been sent is
 * in PostgreSQL, so a new run goes on where a terminated one stopped.
 */
export async function Collection({ partyId }: { partyId: string }): Promise<void> {
  let changes = 0;
  const noteChange = (): void => {
    changes++;
  };
  setHandler(defineSignal(BOOKS_CHANGED_SIGNAL), noteChange, { description: 'Reviews the letters now' });

  for (let reviews = 0; reviews < REVIEWS_PER_RUN && !workflowInfo().continueAsNewSuggested; reviews++) {
    const seen = changes;
    const { nextInMs } = await reviewLetters(partyId);
    if (changes > seen) continue;
    if (nextInMs === null) return;
    setCurrentDetails(`\`rewards collection show ${partyId}\` says which letter comes next, and what holds it.`);
    await condition(() => changes > seen, nextInMs, { summary: 'Until the next review' });
  }
  // The new run begins with a review, so it needs no signal of this one's.
  await continueAsNew<typeof Collection>({ partyId });
}
