import { hash, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../domain/refusal.js';
import type { VerifyToken } from '../gateways/access-tokens.js';
import {
  LONGEST_REFRESH_MS,
  refreshTokens,
  type ProviderSettings,
  type Tokens,
} from '../gateways/identity-provider.js';
import { invalidToken } from '../gateways/token-claims.js';
import { accessText } from '../messages/access.js';
import { databaseTime, type Queries } from '../store/database.js';
import {
  changeSession,
  deleteSessionsExpiredBefore,
  endSession,
  findSession,
  hasEndedSession,
  insertSession,
  type ConsoleSession,
} from '../store/sessions.js';
import { log } from '../telemetry/log.js';
import { canReplace, expiryOf, hashOfToken, tokenColumns, unseal } from './session-tokens.js';

// The console's sessions. A browser holds only a random secret, which finds its session and decrypts its tokens.

const SECRET_BYTES = 32;
/** Longer than a token is accepted past its end. */
const KEPT_PAST_EXPIRY_MS = 3_600_000;
/** After this, the process that began a refresh is taken for dead. */
const REFRESH_LEASE_MS = LONGEST_REFRESH_MS + 10_000;
const FAILURE_PAUSE_MS = 5000;
const POLL_MS = 200;

/** The caller has verified the access token. Returns the secret. */
export async function startSession(db: Queries, tokens: Tokens, provider?: ProviderSettings): Promise<string> {
  const secret = randomBytes(SECRET_BYTES).toString('base64url');
  const isRefreshed = tokens.refreshToken !== undefined && provider !== undefined && provider.sessionMs > 0;
  const refreshUntil = isRefreshed ? new Date(Date.now() + provider.sessionMs) : null;
  const columns = await tokenColumns(tokens, secret, refreshUntil);
  await insertSession(db, { secretHash: hash('sha256', secret), refreshUntil, ...columns });
  return secret;
}

/**
 * Refreshes the token first, if that is due. A provider that rotates refresh tokens takes a second use of one for theft,
 * so the row decides which request, of all processes, may use it. No connection is held while the provider answers.
 */
export async function tokenOfSession(
  db: Queries,
  secret: string,
  provider?: ProviderSettings,
): Promise<string | undefined> {
  for (;;) {
    const session = await findSession(db, hash('sha256', secret));
    if (!session?.sealedToken) return undefined;
    const accessToken = await unseal(session.sealedToken, secret);
    const { sealedRefreshToken, refreshUntil, nextRefreshAt } = session;
    if (!provider || !sealedRefreshToken || !refreshUntil || !nextRefreshAt) return accessToken;
    const hasExpired = expiryOf(accessToken) <= Date.now();
    if (refreshUntil <= new Date() || (!hasExpired && nextRefreshAt > new Date())) return accessToken;

    // By the database's clock, so that no process takes another's lease for lapsed.
    const now = await databaseTime(db);
    if (nextRefreshAt <= now) {
      const lease = { isRefreshing: true, nextRefreshAt: new Date(now.getTime() + REFRESH_LEASE_MS) };
      if (!(await changeSession(db, session, lease))) continue;
      const tokens = { accessToken, refreshToken: await unseal(sealedRefreshToken, secret) };
      const refreshed = await refreshSession(db, { ...session, ...lease }, { provider, secret, tokens });
      if (refreshed) return refreshed;
    } else if (!hasExpired) return accessToken;
    else if (session.isRefreshing) await sleep(POLL_MS);
    else throw providerUnavailable();
  }
}

interface Refresh {
  provider: ProviderSettings;
  secret: string;
  tokens: Required<Tokens>;
}

/** The caller holds the lease. Returns the new access token, if the session now has one. */
async function refreshSession(
  db: Queries,
  session: ConsoleSession,
  { provider, secret, tokens }: Refresh,
): Promise<string | undefined> {
  const answer = await refreshTokens(provider, tokens.refreshToken);
  if (answer === 'unavailable') {
    const nextRefreshAt = new Date((await databaseTime(db)).getTime() + FAILURE_PAUSE_MS);
    await changeSession(db, session, { isRefreshing: false, nextRefreshAt });
    return undefined;
  }
  if (answer === 'refused' || !canReplace(answer.accessToken, tokens.accessToken)) {
    if (answer !== 'refused') log.warn('session-refresh-unusable');
    await endSession(db, session.secretHash);
    throw invalidToken(accessText.endedByProvider());
  }
  // Stored before it is verified, which each request does anyway: the old refresh token may be spent.
  const columns = await tokenColumns(answer, secret, session.refreshUntil);
  return (await changeSession(db, session, { ...columns, isRefreshing: false })) ? answer.accessToken : undefined;
}

export function signOut(db: Queries, secret: string): Promise<void> {
  return endSession(db, hash('sha256', secret));
}

/** A sign-in link holds its token, so signing out must end the token itself. */
export function unlessSignedOut(db: Queries, verify: VerifyToken): VerifyToken {
  return async (token = '') => {
    const principal = await verify(token);
    if (!(await hasEndedSession(db, hashOfToken(token)))) return principal;
    throw invalidToken(accessText.signedOut());
  };
}

export function forgetOldSessions(db: Queries, now: Date): Promise<void> {
  return deleteSessionsExpiredBefore(db, new Date(now.getTime() - KEPT_PAST_EXPIRY_MS));
}

function providerUnavailable(): Refusal {
  const cause = accessText.cannotRenew();
  return new Refusal('forbidden', 'REWARDS_SIGN_IN_UNAVAILABLE', cause);
}
