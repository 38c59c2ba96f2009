import type { Phrase } from '../../language/phrase.js';
import { shadowText } from '../../messages/shadow.js';

export const VERDICTS = ['Agreed', 'Differing', 'OnlyOld', 'OnlyNew', 'Awaited', 'NotCompared'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How the old consumer and this service can compare on one accrual. */
export const CAUSES = {
  'both-cancelled': { verdict: 'Agreed', meaning: shadowText.bothCancelled() },
  'neither-cancelled': { verdict: 'Agreed', meaning: shadowText.neitherCancelled() },
  'blocked-here': { verdict: 'Differing', meaning: shadowText.blockedHere() },
  'other-reason': { verdict: 'Differing', meaning: shadowText.otherReason() },
  'other-amount': { verdict: 'Differing', meaning: shadowText.otherAmount() },
  'other-status': { verdict: 'Differing', meaning: shadowText.otherStatus() },
  'other-version': { verdict: 'Differing', meaning: shadowText.otherVersion() },
  'unknown-here': { verdict: 'OnlyOld', meaning: shadowText.unknownHere() },
  'rejected-here': { verdict: 'OnlyOld', meaning: shadowText.rejectedHere() },
  'waived-here': { verdict: 'OnlyOld', meaning: shadowText.waivedHere() },
  'no-message': { verdict: 'OnlyOld', meaning: shadowText.noMessage() },
  'old-silent': { verdict: 'OnlyNew', meaning: shadowText.oldSilent() },
  'awaiting-old': { verdict: 'Awaited', meaning: shadowText.awaitingOld() },
  'awaiting-new': { verdict: 'Awaited', meaning: shadowText.awaitingNew() },
  'unread-by-old': { verdict: 'Awaited', meaning: shadowText.unreadByOld() },
  'cancelled-before': { verdict: 'NotCompared', meaning: shadowText.cancelledBefore() },
} as const satisfies Record<string, { verdict: Verdict; meaning: Phrase }>;

export type Cause = keyof typeof CAUSES;

export const CAUSE_NAMES = Object.keys(CAUSES) as Cause[];

/** Each must be explained before the cut-over. */
export const DIFFERENCES = CAUSE_NAMES.filter((cause) =>
  ['Differing', 'OnlyOld', 'OnlyNew'].includes(CAUSES[cause].verdict),
);
