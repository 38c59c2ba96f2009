import { withContext } from '../../app/context.js';
import { accessSettings } from '../../app/settings/access.js';
import { ambientEnvironment, tokenOf } from '../../app/settings/environment.js';
import type { Environment } from '../../app/settings/read.js';
import { shadowSettings } from '../../app/settings/shadow.js';
import { actorOf, requireAccess, type Permission } from '../../domain/access.js';
import type { Actor } from '../../domain/audit.js';
import { tokenVerifier } from '../../gateways/access-tokens.js';
import type { Context } from '../../operations/context.js';
import { unlessSignedOut } from '../../operations/sessions.js';
import { enterMode } from '../../operations/shadow/mode.js';

/** For an admin command that changes the books. Like the service, it must have the installation's mode. */
export const asSignedIn: typeof asSignedInAnyMode = (options, permission, action) =>
  asSignedInAnyMode(options, permission, async (context, actor, environment) => {
    await enterMode(context.db, shadowSettings(environment).mode);
    return action(context, actor, environment);
  });

/** Its token is checked as the API would check it. */
export function asSignedInAnyMode<T>(
  { token: given }: { token?: string },
  permission: Permission,
  action: (context: Context, actor: Actor, environment: Environment) => Promise<T>,
): Promise<T> {
  const environment = ambientEnvironment();
  return withContext(environment, async (context) => {
    const verify = unlessSignedOut(context.db, tokenVerifier(accessSettings(environment)));
    const principal = await verify(tokenOf(environment, given));
    requireAccess(principal, { permission });
    return action(context, actorOf(principal, 'cli'), environment);
  });
}
