import type { ProviderAnswer } from '../../contracts/deposit/workflow.js';
import { formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { fetchPayment, sendPayment } from '../../gateways/deposit/provider.js';
import type { Queries } from '../../store/database.js';
import { findAttempt } from '../../store/deposit/attempts.js';
import { unknownProviderOutcomes } from '../../telemetry/deposit.js';
import { log } from '../../telemetry/log.js';
import type { DepositSettings } from './settings.js';

/**
 * Sends an attempt to its provider. One that `mayBeSent` already is looked up first, and sent again, under the same
 * idempotency key, only if the provider has never heard of it.
 */
export async function askProvider(
  db: Queries,
  { providers }: DepositSettings,
  { attemptId: id, mayBeSent }: { attemptId: string; mayBeSent: boolean },
): Promise<ProviderAnswer> {
  const { deposit, subMid, status } = found(await findAttempt(db, id), `Attempt ${id}`);
  if (status !== 'PENDING') return status;
  const { reference, currency } = deposit;
  const payment = { id, account: subMid.account, reference, amount: formatAmount(deposit), currency };
  try {
    const provider = found(providers.get(subMid.provider), `Provider ${subMid.provider}`);
    const known = mayBeSent ? await fetchPayment(provider, id) : null;
    return known ?? (await sendPayment(provider, payment));
  } catch (err) {
    unknownProviderOutcomes.inc({ provider: subMid.provider });
    log.warn({ err, DepositId: deposit.id, AttemptId: id, Provider: subMid.provider }, 'provider-outcome-unknown');
    return 'UNKNOWN';
  }
}
