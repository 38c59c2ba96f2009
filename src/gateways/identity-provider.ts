import * as openid from 'openid-client';
import { Refusal } from '../domain/refusal.js';
import { accessText } from '../messages/access.js';
import { providerFailures } from '../telemetry/identity.js';
import { log } from '../telemetry/log.js';

export interface ProviderSettings {
  issuer: URL;
  clientId: string;
  /** Without one, the console is a public client. */
  clientSecret: string | undefined;
  clientAuth: 'client_secret_basic' | 'client_secret_post';
  scope: string;
  /** The API to ask a token for. Without it, Auth0 issues one that is not a JWT. */
  audience: string | undefined;
  /** For how long after its sign-in a session is refreshed. */
  sessionMs: number;
}

export interface Tokens {
  accessToken: string;
  refreshToken?: string;
}

/** What the browser keeps while it is away at the provider. */
export interface SignInAttempt {
  state: string;
  nonce: string;
  verifier: string;
}

const TIMEOUT_SECONDS = 10;
/** A refresh is two requests: discovery, and the grant. */
export const LONGEST_REFRESH_MS = 2 * TIMEOUT_SECONDS * 1000;

/** These are about the provider or our client, and say nothing of the user. The second is Keycloak's for a wrong secret. */
const NOT_THE_USERS_FAULT = ['invalid_client', 'unauthorized_client', 'server_error', 'temporarily_unavailable'];

/** Starts the authorization code flow, with PKCE. The nonce binds the code to this browser even if the provider ignores PKCE. */
export async function beginSignIn(
  settings: ProviderSettings,
  callback: URL,
): Promise<{ attempt: SignInAttempt; url: URL }> {
  const attempt = {
    state: openid.randomState(),
    nonce: openid.randomNonce(),
    verifier: openid.randomPKCECodeVerifier(),
  };
  const url = openid.buildAuthorizationUrl(await discover(settings), {
    redirect_uri: callback.href,
    scope: settings.scope,
    ...(settings.audience && { audience: settings.audience }),
    state: attempt.state,
    nonce: attempt.nonce,
    code_challenge: await openid.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: 'S256',
  });
  return { attempt, url };
}

/** Exchanges the code in `answer`, the URL that the provider sent the browser to, for tokens. */
export async function finishSignIn(settings: ProviderSettings, attempt: SignInAttempt, answer: URL): Promise<Tokens> {
  const checks = { expectedState: attempt.state, expectedNonce: attempt.nonce, pkceCodeVerifier: attempt.verifier };
  const provider = await discover(settings);
  try {
    return tokensOf(await openid.authorizationCodeGrant(provider, answer, checks));
  } catch (err) {
    log.warn({ err, OAuthError: oauthErrorOf(err) }, 'sign-in-refused');
    throw new Refusal('forbidden', 'REWARDS_SIGN_IN_REFUSED', accessText.notConfirmed());
  }
}

/** After `refused`, the user must sign in again. After `unavailable`, the same refresh token is worth another try. */
export async function refreshTokens(
  settings: ProviderSettings,
  refreshToken: string,
): Promise<Tokens | 'refused' | 'unavailable'> {
  const provider = await discover(settings).catch(() => undefined);
  if (!provider) return 'unavailable';
  try {
    const answer = await openid.refreshTokenGrant(provider, refreshToken);
    return tokensOf({ ...answer, refresh_token: answer.refresh_token ?? refreshToken });
  } catch (err) {
    if (refusesUser(err)) {
      log.info({ OAuthError: oauthErrorOf(err) }, 'session-refresh-refused');
      return 'refused';
    }
    providerFailures.inc({ request: 'refresh' });
    log.error({ err, OAuthError: oauthErrorOf(err) }, 'provider-unavailable');
    return 'unavailable';
  }
}

/** Not only `invalid_grant`: providers have words of their own for a blocked user, or for a second factor that is due. */
function refusesUser(error: unknown): boolean {
  if (!(error instanceof openid.ResponseBodyError)) return false;
  return [400, 401, 403].includes(error.status) && !NOT_THE_USERS_FAULT.includes(error.error);
}

function oauthErrorOf(error: unknown): string | undefined {
  const hasOne = error instanceof openid.ResponseBodyError || error instanceof openid.AuthorizationResponseError;
  // A callback's comes from the address bar, so it may be any text.
  return hasOne && /^[a-z_]{1,40}$/.test(error.error) ? error.error : undefined;
}

function tokensOf(answer: { access_token: string; refresh_token?: string }): Tokens {
  return { accessToken: answer.access_token, refreshToken: answer.refresh_token };
}

/** Asked each time, so the service starts while the provider is down, and follows its changes. */
async function discover(settings: ProviderSettings): Promise<openid.Configuration> {
  const { issuer, clientId, clientSecret, clientAuth } = settings;
  const withSecret = clientAuth === 'client_secret_post' ? openid.ClientSecretPost : openid.ClientSecretBasic;
  const authentication = clientSecret ? withSecret(clientSecret) : openid.None();
  try {
    return await openid.discovery(issuer, clientId, undefined, authentication, { timeout: TIMEOUT_SECONDS });
  } catch (err) {
    providerFailures.inc({ request: 'discovery' });
    log.error({ err }, 'provider-unavailable');
    throw new Refusal('forbidden', 'REWARDS_SIGN_IN_UNAVAILABLE', accessText.providerDown());
  }
}
