/** Collection decides when these are due. */
export const LETTER_KINDS = ['Notice', 'Reminder', 'Claim'] as const;
export type LetterKind = (typeof LETTER_KINDS)[number];

export const PAPER_KINDS = [...LETTER_KINDS, 'SetOff', 'Act'] as const;
export type PaperKind = (typeof PAPER_KINDS)[number];

export function isLetter(kind: PaperKind): kind is LetterKind {
  return kind !== 'SetOff' && kind !== 'Act';
}

/** A paper is `Outdated` if what it says changed while it waited, and `Withdrawn` if a person found it mistaken. */
export const PAPER_STATUSES = ['Waiting', 'Sent', 'Outdated', 'Withdrawn'] as const;
export type PaperStatus = (typeof PAPER_STATUSES)[number];

export const SENDING_WAYS = ['Mail', 'Post', 'Hand'] as const;
export type SendingWay = (typeof SENDING_WAYS)[number];

/** The most rows of one table. A longer one would hold its process, and its party's lock, for many seconds. */
export const MAX_ROWS = 2000;
