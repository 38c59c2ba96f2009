import { z } from 'zod';
import { principalView } from './access.js';
import { worded } from './wording.js';

/** What the console needs to know before it shows anything. */
export const sessionView = z.object({
  signIn: z.enum(['provider', 'link']).describe('Through OpenID Connect, or with a link that holds a token'),
  user: principalView.nullable(),
  refusal: worded.nullable().describe('Why the cookie is no longer accepted'),
  hasDeposits: z.boolean(),
  hasMail: z.boolean(),
  timeZone: z.string().describe('That of the books'),
  isInShadow: z.boolean(),
  workflowsUrl: z.string().nullable().describe('The list of workflows in the Temporal Web UI; for platform users'),
});
export type SessionView = z.output<typeof sessionView>;

/** The token stands in the fragment, which a browser sends to no server, neither in a request nor as a referrer. */
export function signInLink(consoleUrl: string, token: string): string {
  return `${consoleUrl}/#/sign-in?token=${token}`;
}
