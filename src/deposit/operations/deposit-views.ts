import { formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import type { Unworded } from '../../language/worded.js';
import { auditOfEntity } from '../../store/audit.js';
import type { Queries } from '../../store/database.js';
import type { DepositView, MerchantTimeline, PlatformTimeline } from '../contracts/deposit.js';
import type { EvaluationView } from '../contracts/velocity.js';
import { DEPOSIT_ERRORS } from '../domain/deposit.js';
import { EUR } from '../domain/eur.js';
import { EVENT_DESCRIPTIONS } from '../domain/timeline.js';
import { evaluate } from '../domain/velocity.js';
import { depositText } from '../messages/deposits.js';
import { attemptsOf } from '../store/attempts.js';
import { findDeposit, type Deposit } from '../store/deposits.js';
import type { Viewer } from '../store/sub-mids.js';
import { contradictedAmong, timelineOf, type TimelineEvent } from '../store/timeline.js';
import { viewEvaluation } from './velocity-check.js';

export async function visibleDeposit(db: Queries, viewer: Viewer, id: string): Promise<Deposit> {
  return found(await findDeposit(db, viewer, id), depositText.deposit({ deposit: id }));
}

export function viewDeposit(deposit: Deposit): Unworded<DepositView> {
  const { id, companyId, debtId, reference, currency, status, errorCode } = deposit;
  return {
    id,
    companyId,
    debtId,
    reference,
    amount: formatAmount(deposit),
    currency,
    eurRate: deposit.eurRate.toFixed(),
    eurAmount: formatAmount({ amountMinor: deposit.eurCents, currency: EUR }),
    status,
    errorCode,
    description: errorCode && DEPOSIT_ERRORS[errorCode],
    createdAt: deposit.createdAt.toISOString(),
    finishedAt: deposit.finishedAt?.toISOString() ?? null,
  };
}

/** A contradiction tells of the route, so a merchant is not shown it. */
export async function viewDeposits(db: Queries, viewer: Viewer, deposits: Deposit[]): Promise<Unworded<DepositView>[]> {
  if (viewer.companyId) return deposits.map(viewDeposit);
  const contradicted = await contradictedAmong(
    db,
    deposits.map(({ id }) => id),
  );
  return deposits.map((deposit) => ({ ...viewDeposit(deposit), contradicted: contradicted.has(deposit.id) }));
}

export async function showDeposit(db: Queries, viewer: Viewer, id: string): Promise<Unworded<DepositView>> {
  const [deposit] = await viewDeposits(db, viewer, [await visibleDeposit(db, viewer, id)]);
  return found(deposit, depositText.deposit({ deposit: id }));
}

export async function showPlatformTimeline(db: Queries, deposit: Deposit): Promise<Unworded<PlatformTimeline>> {
  const events = await timelineOf(db, deposit.id);
  const byHand = (await auditOfEntity(db, 'deposit', deposit.id)).find(
    ({ action }) => action === 'deposit-ended-by-hand',
  );
  return {
    attempts: await attemptsOf(db, deposit.id),
    events: events.map((event) => ({
      at: event.at.toISOString(),
      type: event.type,
      description: EVENT_DESCRIPTIONS[event.type],
      masterMid: event.masterMid,
      subMid: event.subMid,
      evaluation: evaluationIn(event, deposit),
      next: event.nextMasterMid && event.nextSubMid && { masterMid: event.nextMasterMid, subMid: event.nextSubMid },
      status: event.status,
      ...(event.type === 'EndedByHand' && byHand
        ? { by: byHand.actorId, reason: byHand.reason }
        : { by: null, reason: null }),
    })),
  };
}

/**
 * Built from the deposit itself, plus rejections at SUB MIDs that the merchant can see. Blanking the other events
 * would still tell how many hidden paths there are.
 */
export function viewMerchantTimeline(deposit: Deposit, events: TimelineEvent[]): Unworded<MerchantTimeline> {
  const { createdAt, finishedAt, description, errorCode } = viewDeposit(deposit);
  const told: Unworded<MerchantTimeline>['events'] = [
    { at: createdAt, type: 'DepositCreated', description: EVENT_DESCRIPTIONS.DepositCreated },
  ];
  for (const { at, type, subMid } of events) {
    if (type === 'VelocityRejected' && subMid?.hidden === false)
      told.push({ at: at.toISOString(), type, description: depositText.checkFailedAt({ subMid: subMid.name }) });
  }
  if (finishedAt) {
    const type = errorCode === 'VELOCITY_LIMIT_EXCEEDED' ? 'VelocityRejected' : 'DepositFinished';
    told.push({ at: finishedAt, type, description: description ?? depositText.completed() });
  }
  return { events: told };
}

function evaluationIn(
  { rule, threshold, windowSeconds, used }: TimelineEvent,
  deposit: Deposit,
): EvaluationView | null {
  if (rule === null || threshold === null || windowSeconds === null) return null;
  return viewEvaluation(evaluate({ ...rule, threshold, windowSeconds }, used, deposit.eurCents), deposit);
}
