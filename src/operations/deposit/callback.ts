import type { PaymentReport } from '../../contracts/deposit/provider.js';
import { found } from '../../domain/refusal.js';
import { wakeRouting } from '../../gateways/deposit/routing-workflow.js';
import { findAttempt } from '../../store/deposit/attempts.js';
import { lockDeposit } from '../../store/deposit/deposits.js';
import { appendEvents, findEvents } from '../../store/deposit/timeline.js';
import { providerContradictions } from '../../telemetry/deposit.js';
import { log } from '../../telemetry/log.js';
import type { Work } from '../work.js';

/**
 * A callback decides nothing: it makes the workflow ask the provider now. So it may come twice, late or out of order.
 * One that disagrees with an ended attempt may mean that money moved unseen, and is put before people.
 */
export async function receiveCallback(work: Work, provider: string, { id, status }: PaymentReport): Promise<void> {
  const { tx } = work;
  const named = await findAttempt(tx, id);
  const attempt = found(named?.subMid.provider === provider ? named : null, `Payment ${id}`);
  const { depositId, subMidId } = attempt;
  if (status === 'PENDING' || status === attempt.status) return;
  if (attempt.status === 'PENDING') {
    work.afterCommit(({ temporal }) => wakeRouting(temporal, depositId));
    return;
  }

  const contradiction = { type: 'ProviderContradicted', subMidId, status } as const;
  await lockDeposit(tx, depositId);
  if ((await findEvents(tx, depositId, contradiction)).length > 0) return;
  await appendEvents(tx, depositId, work.now, [contradiction]);
  work.afterCommit(() => {
    providerContradictions.inc({ provider });
    log.error({ DepositId: depositId, AttemptId: id, Provider: provider, Status: status }, 'provider-contradicted');
  });
}
