import type { Review } from '../collection/contracts/workflow.js';
import { reviewLetters, type CollectionSettings } from '../collection/operations/letters.js';
import { systemActor } from '../domain/audit.js';
import type { Context } from '../operations/context.js';
import { perform } from '../operations/work.js';

export interface CollectionActivities {
  reviewLetters: (partyId: string) => Promise<Review>;
}

export function collectionActivities(context: Context, settings: CollectionSettings): CollectionActivities {
  const actor = systemActor('workflow');
  return {
    reviewLetters: async (partyId) =>
      (await perform(context, { actor }, (work) => reviewLetters(work, partyId, settings))).result,
  };
}
