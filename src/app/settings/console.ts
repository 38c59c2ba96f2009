import { z } from 'zod';
import type { ConsoleSettings } from '../../api/console/settings.js';
import { mailSettings } from '../../collection/app/mail-settings.js';
import { depositSettings } from '../../deposit/app/settings.js';
import { tokenVerifier } from '../../gateways/access-tokens.js';
import { accessSettings, secureUrl } from './access.js';
import { readSettings, wholeNumber, type Environment } from './read.js';
import { temporalSettings } from './temporal.js';

const publicUrl = secureUrl.refine((url) => url.pathname === '/', 'must have no path');
const needed = z.string({ error: 'must be set together with REWARDS_OIDC_CLIENT_ID' });

const variables = z.object({
  REWARDS_CONSOLE_URL: publicUrl.optional(),
  REWARDS_OIDC_CLIENT_ID: z.string().optional(),
  TEMPORAL_UI_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
});

const providerVariables = z.object({
  REWARDS_CONSOLE_URL: needed,
  REWARDS_JWKS: needed,
  REWARDS_TOKEN_ISSUER: needed
    .pipe(z.url({ protocol: /^https$/, error: 'must be an https URL' }))
    .transform((text) => new URL(text)),
  REWARDS_OIDC_CLIENT_SECRET: z.string().optional(),
  REWARDS_OIDC_CLIENT_AUTH: z
    .enum(['client_secret_basic', 'client_secret_post'], { error: 'must be client_secret_basic or client_secret_post' })
    .default('client_secret_basic'),
  REWARDS_OIDC_SCOPE: z
    .string()
    .refine((scope) => scope.split(' ').includes('openid'), 'must include openid')
    .default('openid'),
  REWARDS_OIDC_AUDIENCE: z.string().optional(),
  REWARDS_OIDC_SESSION_HOURS: wholeNumber(0, 720).default(12),
});

export function consoleSettings(environment: Environment): ConsoleSettings {
  const given = readSettings(variables, environment);
  const { REWARDS_OIDC_CLIENT_ID: clientId, TEMPORAL_UI_URL: temporalUi } = given;
  const namespace = encodeURIComponent(temporalSettings(environment).namespace);
  return {
    publicUrl: given.REWARDS_CONSOLE_URL,
    provider: clientId === undefined ? undefined : providerSettings(clientId, environment),
    workflowsUrl: temporalUi && `${temporalUi.replace(/\/+$/, '')}/namespaces/${namespace}/workflows`,
    hasDeposits: depositSettings(environment) !== undefined,
    hasMail: mailSettings(environment) !== undefined,
    verify: tokenVerifier(accessSettings(environment)),
  };
}

function providerSettings(clientId: string, environment: Environment): ConsoleSettings['provider'] {
  const given = readSettings(providerVariables, environment);
  return {
    issuer: given.REWARDS_TOKEN_ISSUER,
    clientId,
    clientSecret: given.REWARDS_OIDC_CLIENT_SECRET,
    clientAuth: given.REWARDS_OIDC_CLIENT_AUTH,
    scope: given.REWARDS_OIDC_SCOPE,
    audience: given.REWARDS_OIDC_AUDIENCE,
    sessionMs: given.REWARDS_OIDC_SESSION_HOURS * 3_600_000,
  };
}
