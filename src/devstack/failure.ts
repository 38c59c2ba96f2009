import { Refusal } from '../domain/refusal.js';
import { forOperator } from '../messages/operator.js';

const PORT_TAKEN = 'REWARDS_PORT_TAKEN';

/** Something about this machine that its user can put right; the message says what. */
export function stackFailure(message: string): Refusal {
  return new Refusal('conflict', 'REWARDS_LOCAL_STACK_FAILED', forOperator(message));
}

export function portTaken(message: string): Refusal {
  return new Refusal('conflict', PORT_TAKEN, forOperator(message));
}

export function isPortTaken(error: unknown): boolean {
  return error instanceof Refusal && error.code === PORT_TAKEN;
}
