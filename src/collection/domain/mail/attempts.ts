export const MAIL_STATUSES = ['Queued', 'Sent', 'Withdrawn'] as const;

export const MAIL_PROBLEMS = ['NoAddress', 'AddressRefused', 'MessageRefused', 'Deferred', 'ServerFailed'] as const;
export type MailProblem = (typeof MAIL_PROBLEMS)[number];

/** Only a person can mend these. */
export const LASTING_PROBLEMS: MailProblem[] = ['NoAddress', 'AddressRefused', 'MessageRefused'];

export interface Failure {
  problem: MailProblem;
  replyCode: number | null;
  /** The connection ended without an answer, so the server may have taken the mail. */
  isInDoubt: boolean;
}

/** Of a next attempt. */
export const AT_ONCE = new Date(0);

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A mail is never given up. Where each attempt may deliver it again, attempts become as rare as after a refusal. */
export function pauseAfter({ problem, isInDoubt }: Failure, attempts: number, firstMs: number): number {
  if (LASTING_PROBLEMS.includes(problem)) return DAY_MS;
  return Math.min(firstMs * (isInDoubt ? 4 : 2) ** attempts, isInDoubt ? DAY_MS : HOUR_MS);
}
