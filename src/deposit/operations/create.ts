import { v7 as newId } from 'uuid';
import { moneyOf } from '../../domain/audit.js';
import { Refusal } from '../../domain/refusal.js';
import { named } from '../../messages/names.js';
import type { RequestIdentity } from '../../operations/idempotency.js';
import { reserveDebt } from '../../operations/ledger/reservations.js';
import { requireLive } from '../../operations/shadow/mode.js';
import type { Work } from '../../operations/work.js';
import type { NewDeposit } from '../contracts/deposit.js';
import { merchantOf } from '../domain/ownership.js';
import { startRouting } from '../gateways/routing-workflow.js';
import { depositText } from '../messages/deposits.js';
import { insertDeposit, lockEarlierDeposit, type DepositTerms } from '../store/deposits.js';
import { appendEvents } from '../store/timeline.js';
import { customerKeys } from './customer-keys.js';
import { price } from './pricing.js';
import type { DepositSettings } from './settings.js';
import { reportIfWithoutRate } from './stale-rates.js';

/** The pending row is what must be routed: if its workflow cannot be started now, the sweep starts it. */
export async function createDeposit(
  work: Work,
  settings: DepositSettings,
  input: NewDeposit,
  { key }: RequestIdentity,
): Promise<string> {
  const { tx, actor, now } = work;
  await requireLive(tx);
  const id = newId();
  const companyId = merchantOf(actor, input.companyId);
  const priced = await price(tx, input, { now, maxAgeMs: settings.rateMaxAgeMs }).catch((error: unknown) => {
    if (!work.dryRun) reportIfWithoutRate(error, companyId, input.currency);
    throw error;
  });
  if (key === undefined) await requireNoRepeat(work, { ...priced, companyId, reference: input.reference });
  if (input.debtId) await reserveDebt(work, { debtId: input.debtId, reservationId: id, money: priced });
  await insertDeposit(tx, {
    id,
    companyId,
    debtId: input.debtId ?? null,
    reference: input.reference,
    ...priced,
    ...customerKeys(settings.customerSecret, companyId, input.customer),
    status: 'PENDING',
    createdAt: now,
  });
  await appendEvents(tx, id, now, [{ type: 'DepositCreated' }]);
  work.record({
    action: 'deposit-created',
    entityType: 'deposit',
    entityId: id,
    field: 'status',
    after: 'PENDING',
    ...moneyOf(priced, companyId),
  });
  work.afterCommit(async ({ temporal }) => {
    await startRouting(temporal, { depositId: id, firstPollMs: settings.firstPollMs });
  });
  return id;
}

/** Only a key tells a second payment from a repeated request, so without one the caller is asked. */
async function requireNoRepeat({ tx }: Work, terms: DepositTerms): Promise<void> {
  const earlier = await lockEarlierDeposit(tx, terms);
  if (!earlier) return;
  const message = depositText.repeated({ deposit: earlier.id, status: named(earlier.status) });
  throw new Refusal('conflict', 'REWARDS_DEPOSIT_REPEATED', message);
}
