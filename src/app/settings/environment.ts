// Where a command's settings come from. It loads no schema library, so that client commands start fast.
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';
import { runningLocalStacks } from './local-stack.js';
import type { Environment } from './read.js';

const ADDRESSES = ['REWARDS_URL', 'DATABASE_URL', 'KAFKA_BROKERS', 'TEMPORAL_ADDRESS'];

export const LOOPBACK = ['127.0.0.1', '[::1]', 'localhost'];

export function givenEnvironment(): Environment {
  return Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
}

/** A local stack is meant unless the environment names another server: never half of each. */
function meantStack(given: Environment): Environment | undefined {
  const spelling = (address?: string): string | undefined =>
    address?.replace('localhost', '127.0.0.1').replace(/\/$/, '');
  return runningLocalStacks().find((stack) =>
    ADDRESSES.every((name) => given[name] === undefined || spelling(given[name]) === stack[name]),
  );
}

/** The process's variables, with the gaps filled by the local stack. */
export function ambientEnvironment(): Environment {
  const given = givenEnvironment();
  return { ...meantStack(given), ...given };
}

/** For commands that must never reach a real deployment, whatever the environment says. */
export function localEnvironment(): Environment {
  const local = meantStack(givenEnvironment()) ?? runningLocalStacks()[0];
  if (local) return local;
  const message = 'This command works only on the local stack, and none is running. Start one with `rewards dev`.';
  throw new Refusal('conflict', 'REWARDS_NO_LOCAL_STACK', forOperator(message));
}

/** An empty `--token "$approver"` is refused, where falling back would act as somebody else. */
export function tokenOf(environment: Environment, given = environment.REWARDS_TOKEN): string {
  const token = given?.trim().replace(/^Bearer +/i, '');
  if (!token)
    throw new Refusal(
      'forbidden',
      'REWARDS_TOKEN_MISSING',
      forOperator('This command needs a token, in REWARDS_TOKEN or --token.'),
    );
  if (/^[\w.-]+$/.test(token)) return token;
  throw new Refusal('forbidden', 'REWARDS_TOKEN_INVALID', forOperator('The token is not accepted: it is not a JWT.'));
}

/** All that a client command needs. */
export function clientSettings(token?: string): { url: URL; token: string } {
  const environment = ambientEnvironment();
  const fault = (cause: string): Refusal =>
    new Refusal('invalid', 'REWARDS_SETTINGS_INVALID', forOperator(`REWARDS_URL ${cause}.`));
  if (!environment.REWARDS_URL) throw fault('is not set. Set it, or start the local stack with `rewards dev`');
  const url = URL.parse(environment.REWARDS_URL);
  if (!url || !/^https?:$/.test(url.protocol)) throw fault('must be a URL, such as https://rewards.example.com');
  if (url.protocol === 'http:' && !LOOPBACK.includes(url.hostname))
    throw fault('must use https, except on loopback: the token would travel in clear');
  return { url, token: tokenOf(environment, token) };
}
