import type { PaymentReport } from '../../contracts/deposit/provider.js';
import { contradicts } from '../../domain/deposit/deposit.js';
import { found } from '../../domain/refusal.js';
import { wakeRouting } from '../../gateways/deposit/routing-workflow.js';
import { findAttempt } from '../../store/deposit/attempts.js';
import type { Work } from '../work.js';
import { raiseContradiction } from './contradiction.js';

/** A callback decides nothing: it makes the workflow ask the provider now. So it may come twice, late or out of order. */
export async function receiveCallback(work: Work, provider: string, { id, status }: PaymentReport): Promise<void> {
  const named = await findAttempt(work.tx, id);
  const attempt = found(named?.subMid.provider === provider ? named : null, `Payment ${id}`);
  if (status === 'PENDING') return;
  if (attempt.status === 'PENDING') work.afterCommit(({ temporal }) => wakeRouting(temporal, attempt.depositId));
  else if (contradicts(attempt.status, status)) await raiseContradiction(work, attempt, status);
}
