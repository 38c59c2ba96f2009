import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose';
import { Refusal } from '../domain/refusal.js';
import { accessText } from '../messages/access.js';
import { providerFailures } from '../telemetry/identity.js';
import { log } from '../telemetry/log.js';

const FRESH_MS = 600_000;
/** Tokens with made-up key IDs must not flood the issuer. */
const UNKNOWN_KEY_PAUSE_MS = 30_000;
const FAILURE_PAUSE_MS = 5000;

/**
 * The keys at `url`. While they cannot be fetched, the last good ones serve for `graceMs` longer than they otherwise
 * would. An issuer that cannot be reached is our fault, and must not look like a bad token.
 */
export function issuerKeys(url: URL, graceMs: number): JWTVerifyGetKey {
  // The library would drop its keys when they are due, so it fetches only when told to.
  const keys = createRemoteJWKSet(url, { cacheMaxAge: Infinity, cooldownDuration: Infinity });
  let fetchedAt = -Infinity;
  let failedAt: number | undefined;
  let fetching: Promise<void> | undefined;
  const isOlderThan = (ageMs: number): boolean => Date.now() - fetchedAt >= ageMs;

  async function fetchKeys(): Promise<void> {
    try {
      await keys.reload();
      fetchedAt = Date.now();
      failedAt = undefined;
    } catch (err) {
      failedAt = Date.now();
      providerFailures.inc({ request: 'keys' });
      log.error({ err, UsesLastKeys: !isOlderThan(FRESH_MS + graceMs) }, 'jwks-unavailable');
    }
  }

  async function renew(): Promise<void> {
    if (failedAt !== undefined && Date.now() - failedAt < FAILURE_PAUSE_MS) return;
    await (fetching ??= fetchKeys().finally(() => (fetching = undefined)));
  }

  return async (header, token) => {
    if (isOlderThan(FRESH_MS)) {
      const renewed = renew();
      // Once the issuer is known to be down, nobody waits for it who can do without.
      if (failedAt === undefined || isOlderThan(FRESH_MS + graceMs)) await renewed;
      if (isOlderThan(FRESH_MS + graceMs)) throw unavailable();
    }
    return keys(header, token)
      .catch(async (error: unknown) => {
        if (!(error instanceof errors.JWKSNoMatchingKey) || !isOlderThan(UNKNOWN_KEY_PAUSE_MS)) throw error;
        await renew();
        if (failedAt !== undefined) throw unavailable();
        return keys(header, token);
      })
      .catch((err: unknown) => {
        const isAnswer = [Refusal, errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys];
        if (isAnswer.some((kind) => err instanceof kind)) throw err;
        // The issuer has published a key that cannot be read.
        log.error({ err, UsesLastKeys: false }, 'jwks-unavailable');
        throw unavailable();
      });
  };
}

function unavailable(): Refusal {
  return new Refusal('forbidden', 'REWARDS_SIGN_IN_UNAVAILABLE', accessText.keysUnavailable());
}
