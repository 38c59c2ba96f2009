import { Refusal } from '../../domain/refusal.js';
import { runningLocalStack } from './local-stack.js';
import type { Environment } from './read.js';

const ADDRESSES = ['DATABASE_URL', 'KAFKA_BROKERS', 'TEMPORAL_ADDRESS'];

/** The process's variables. The running local stack fills the gaps, unless they name other servers: never half of each. */
export function ambientEnvironment(): Environment {
  const local = runningLocalStack();
  const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const pointsElsewhere = ADDRESSES.some((name) => given[name] !== undefined && given[name] !== local?.[name]);
  return pointsElsewhere ? given : { ...local, ...given };
}

/** For commands that must never reach a real deployment, whatever the environment says. */
export function localEnvironment(): Environment {
  const local = runningLocalStack();
  if (local) return local;
  const message = 'This command works only on the local stack, and none is running. Start one with `rewards dev`.';
  throw new Refusal('conflict', 'REWARDS_NO_LOCAL_STACK', message);
}
