export const VERDICTS = ['Agreed', 'Differing', 'OnlyOld', 'OnlyNew', 'Awaited', 'NotCompared'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How the old consumer and this service can compare on one accrual. */
export const CAUSES = {
  'both-cancelled': { verdict: 'Agreed', meaning: 'Both cancelled it' },
  'neither-cancelled': { verdict: 'Agreed', meaning: 'Neither cancelled it' },
  'blocked-here': { verdict: 'Differing', meaning: 'The old consumer cancelled what this service blocks' },
  'other-reason': { verdict: 'Differing', meaning: 'The old system cancelled it for another reason' },
  'other-amount': { verdict: 'Differing', meaning: 'Both cancelled it, with different amounts' },
  'other-status': { verdict: 'Differing', meaning: 'Both cancelled it, from different statuses' },
  'other-version': { verdict: 'Differing', meaning: 'Both cancelled it, under different versions' },
  'unknown-here': { verdict: 'OnlyOld', meaning: 'This service did not have the accrual' },
  'rejected-here': { verdict: 'OnlyOld', meaning: "The deal's cancellation is a dead letter here" },
  'waived-here': { verdict: 'OnlyOld', meaning: 'A waiver lets it stand here' },
  'no-message': { verdict: 'OnlyOld', meaning: 'No cancellation of the deal has reached this service' },
  'old-silent': { verdict: 'OnlyNew', meaning: 'The old consumer read the cancellation, and published nothing' },
  'awaiting-old': { verdict: 'Awaited', meaning: "The old consumer's event may still come" },
  'awaiting-new': { verdict: 'Awaited', meaning: 'This service may still cancel it' },
  'unread-by-old': { verdict: 'Awaited', meaning: 'The old consumer has not read the cancellation' },
  'cancelled-before': { verdict: 'NotCompared', meaning: 'It was cancelled before the shadow run could judge it' },
} as const satisfies Record<string, { verdict: Verdict; meaning: string }>;

export type Cause = keyof typeof CAUSES;

export const CAUSE_NAMES = Object.keys(CAUSES) as Cause[];

/** Each must be explained before the cut-over. */
export const DIFFERENCES = CAUSE_NAMES.filter((cause) =>
  ['Differing', 'OnlyOld', 'OnlyNew'].includes(CAUSES[cause].verdict),
);
