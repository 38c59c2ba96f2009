import type { FinalStatus } from '../../domain/deposit/deposit.js';
import type { AttemptInFull } from '../../store/deposit/attempts.js';
import { lockDeposit } from '../../store/deposit/deposits.js';
import { appendEvents, findEvents } from '../../store/deposit/timeline.js';
import { providerContradictions } from '../../telemetry/deposit.js';
import { log } from '../../telemetry/log.js';
import type { Work } from '../work.js';

/** A provider that disagrees with an ended attempt may have moved money unseen. That is put before people, once. */
export async function raiseContradiction(work: Work, attempt: AttemptInFull, status: FinalStatus): Promise<void> {
  const { id, depositId, subMidId } = attempt;
  const { provider } = attempt.subMid;
  const contradiction = { type: 'ProviderContradicted', subMidId, status } as const;
  await lockDeposit(work.tx, depositId);
  if ((await findEvents(work.tx, depositId, contradiction)).length > 0) return;
  await appendEvents(work.tx, depositId, work.now, [contradiction]);
  work.afterCommit(() => {
    providerContradictions.inc({ provider });
    log.error({ DepositId: depositId, AttemptId: id, Provider: provider, Status: status }, 'provider-contradicted');
  });
}
