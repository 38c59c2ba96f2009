import { Refusal } from '../domain/refusal.js';

/** Something about this machine that its user can put right; the message says what. */
export function stackFailure(message: string): Refusal {
  return new Refusal('conflict', 'REWARDS_LOCAL_STACK_FAILED', message);
}
