import type { VerifyToken } from '../../gateways/access-tokens.js';
import type { ProviderSettings } from '../../gateways/identity-provider.js';

export interface ConsoleSettings {
  /** Where browsers reach the console. Always known when there is a provider. */
  publicUrl: URL | undefined;
  provider: ProviderSettings | undefined;
  workflowsUrl: string | undefined;
  hasDeposits: boolean;
  hasMail: boolean;
  verify: VerifyToken;
}
