import * as openid from 'openid-client';
import { Refusal } from '../domain/refusal.js';
import { log } from '../telemetry/log.js';

export interface ProviderSettings {
  issuer: URL;
  clientId: string;
  /** Without one, the console is a public client. */
  clientSecret: string | undefined;
  scope: string;
}

/** What the browser keeps while it is away at the provider. */
export interface SignInAttempt {
  state: string;
  nonce: string;
  verifier: string;
}

const TIMEOUT_SECONDS = 10;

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
    state: attempt.state,
    nonce: attempt.nonce,
    code_challenge: await openid.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: 'S256',
  });
  return { attempt, url };
}

/** Exchanges the code in `answer`, the URL that the provider sent the browser to, for an access token. */
export async function finishSignIn(settings: ProviderSettings, attempt: SignInAttempt, answer: URL): Promise<string> {
  const checks = { expectedState: attempt.state, expectedNonce: attempt.nonce, pkceCodeVerifier: attempt.verifier };
  const provider = await discover(settings);
  try {
    return (await openid.authorizationCodeGrant(provider, answer, checks)).access_token;
  } catch (err) {
    log.warn({ err }, 'sign-in-refused');
    throw new Refusal('forbidden', 'REWARDS_SIGN_IN_REFUSED', 'The provider did not confirm the sign-in.');
  }
}

/** Asked at each sign-in, so the service starts while the provider is down, and follows its changes. */
async function discover({ issuer, clientId, clientSecret }: ProviderSettings): Promise<openid.Configuration> {
  const authentication = clientSecret ? openid.ClientSecretBasic(clientSecret) : openid.None();
  try {
    return await openid.discovery(issuer, clientId, undefined, authentication, { timeout: TIMEOUT_SECONDS });
  } catch (err) {
    log.error({ err }, 'provider-unavailable');
    throw new Refusal('forbidden', 'REWARDS_SIGN_IN_UNAVAILABLE', 'The provider cannot be reached.');
  }
}
