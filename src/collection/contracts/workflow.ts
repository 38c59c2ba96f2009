import type { LetterKind } from '../domain/paper/paper.js';

// It loads no library, so that the workflow can import it.

export const COLLECTION = 'Collection';
export const BOOKS_CHANGED_SIGNAL = 'booksChanged';

export function collectionWorkflowId(partyId: string): string {
  return `collection-${partyId}`;
}

/** Safe for Temporal: it has papers' IDs, and no amount or address. */
export interface Review {
  issued: { id: string; kind: LetterKind }[];
  withdrawn: string[];
  /** Null when the debtor has nothing left to collect. */
  nextInMs: number | null;
}
