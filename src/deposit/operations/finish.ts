import { moneyOf } from '../../domain/audit.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { captureReservation, releaseReservation } from '../../operations/ledger/reservations.js';
import type { Work } from '../../operations/work.js';
import { databaseTime } from '../../store/database.js';
import { log } from '../../telemetry/log.js';
import type { PaymentReport } from '../contracts/provider.js';
import { contradicts, endingAtProvider, type DepositStatus, type Ending, type FinalStatus } from '../domain/deposit.js';
import { wakeRouting } from '../gateways/routing-workflow.js';
import { depositText } from '../messages/deposits.js';
import { endAttempt, findAttempt, lockAttempt, type AttemptInFull } from '../store/attempts.js';
import { lockDeposit, saveEnding, type Deposit } from '../store/deposits.js';
import { appendEvents, findEvents } from '../store/timeline.js';
import { depositsFinished, providerContradictions } from '../telemetry/metrics.js';

/** Ends an attempt, once, and returns the deposit's status. Only `FAILED` leaves the deposit to try another path. */
export async function finishAttempt(work: Work, attemptId: string, status: FinalStatus): Promise<DepositStatus> {
  const { tx } = work;
  const attempt = found(await findAttempt(tx, attemptId), depositText.attempt({ attempt: attemptId }));
  const { depositId, subMidId } = attempt;
  const deposit = await lockDeposit(tx, depositId);
  const { status: earlier } = await lockAttempt(tx, attemptId);
  if (earlier !== 'PENDING') {
    if (contradicts(earlier, status)) await raiseContradiction(work, attempt, status);
    return deposit.status;
  }

  const now = await databaseTime(tx);
  await endAttempt(tx, attemptId, status, now);
  await appendEvents(tx, depositId, now, [{ type: 'ProviderAnswered', subMidId, status }]);
  if (status === 'FAILED') return 'PENDING';
  await finishDeposit(work, deposit, endingAtProvider(status), now);
  return status;
}

/** The caller holds the lock on a deposit that is still pending, so this happens once. */
export async function finishDeposit(work: Work, deposit: Deposit, ending: Ending, at: Date): Promise<void> {
  const { id, debtId } = deposit;
  const { status, errorCode } = ending;
  await saveEnding(work.tx, id, ending, at);
  if (debtId) await (status === 'COMPLETED' ? captureReservation : releaseReservation)(work, id);
  await appendEvents(work.tx, id, at, [{ type: 'DepositFinished', status }]);
  work.record({
    action: 'deposit-finished',
    entityType: 'deposit',
    entityId: id,
    field: 'status',
    before: 'PENDING',
    after: status,
    reason: errorCode,
    ...moneyOf(deposit, deposit.companyId),
  });
  work.afterCommit(() => {
    depositsFinished.inc({ status, error_code: errorCode ?? '' });
    log.info({ DepositId: id, Status: status, ErrorCode: errorCode }, 'deposit-finished');
  });
}

/** A callback decides nothing: it makes the workflow ask the provider now. So it may come twice, late or out of order. */
export async function receiveCallback(work: Work, provider: string, { id, status }: PaymentReport): Promise<void> {
  const named = await findAttempt(work.tx, id);
  const attempt = found(named?.subMid.provider === provider ? named : null, thingText.payment({ payment: id }));
  if (status === 'PENDING') return;
  if (attempt.status === 'PENDING') work.afterCommit(({ temporal }) => wakeRouting(temporal, attempt.depositId));
  else if (contradicts(attempt.status, status)) await raiseContradiction(work, attempt, status);
}

/** A provider that disagrees with an ended attempt may have moved money unseen. That is put before people, once. */
async function raiseContradiction(work: Work, attempt: AttemptInFull, status: FinalStatus): Promise<void> {
  const { id, depositId, subMidId } = attempt;
  const { provider } = attempt.subMid;
  const contradiction = { type: 'ProviderContradicted', subMidId, status } as const;
  const deposit = await lockDeposit(work.tx, depositId);
  if ((await findEvents(work.tx, depositId, contradiction)).length > 0) return;
  await appendEvents(work.tx, depositId, work.now, [contradiction]);
  work.record({
    action: 'provider-contradicted',
    entityType: 'deposit',
    entityId: depositId,
    after: status,
    reason: `Reported by ${provider} of attempt ${id}. The deposit stays ${deposit.status}`,
    ...moneyOf(deposit, deposit.companyId),
  });
  work.afterCommit(() => {
    providerContradictions.inc({ provider });
    log.error({ DepositId: depositId, AttemptId: id, Provider: provider, Status: status }, 'provider-contradicted');
  });
}
