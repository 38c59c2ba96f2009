import { formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import type { Queries } from '../../store/database.js';
import { log } from '../../telemetry/log.js';
import type { ProviderAnswer } from '../contracts/workflow.js';
import type { DepositStatus } from '../domain/deposit.js';
import { fetchPayment, sendPayment, type Provider } from '../gateways/provider.js';
import { depositText } from '../messages/deposits.js';
import { claimSend, findAttempt, type AttemptInFull } from '../store/attempts.js';
import { unknownProviderOutcomes } from '../telemetry/metrics.js';
import type { DepositSettings } from './settings.js';

/**
 * Sends an attempt to its provider. One that may have been sent already is looked up, and sent again, under the same
 * idempotency key, only if the provider has never heard of it.
 */
export async function askProvider(db: Queries, settings: DepositSettings, id: string): Promise<ProviderAnswer> {
  const attempt = found(await findAttempt(db, id), depositText.attempt({ attempt: id }));
  if (attempt.status !== 'PENDING') return attempt.status;
  const repeat = attempt.lastSentAt !== null;
  const known = repeat ? await lookUp(settings, attempt) : null;
  if (known) return known;
  if (!(await claimSend(db, attempt))) return 'UNKNOWN';

  const { deposit, subMid } = attempt;
  const { reference, currency } = deposit;
  const payment = { id, account: subMid.account, reference, amount: formatAmount(deposit), currency };
  return orUnknown(settings, attempt, (provider) => sendPayment(provider, payment, { repeat }));
}

/** Null when the provider has never heard of the attempt. */
export function lookUp(settings: DepositSettings, attempt: AttemptInFull): Promise<ProviderAnswer | null> {
  return orUnknown(settings, attempt, (provider) => fetchPayment(provider, attempt.id));
}

async function orUnknown<Answer extends DepositStatus | null>(
  { providers }: DepositSettings,
  { id, depositId, subMid: { provider } }: AttemptInFull,
  call: (provider: Provider) => Promise<Answer>,
): Promise<Answer | 'UNKNOWN'> {
  try {
    return await call(found(providers.get(provider), depositText.provider({ provider })));
  } catch (err) {
    unknownProviderOutcomes.inc({ provider });
    log.warn({ err, DepositId: depositId, AttemptId: id, Provider: provider }, 'provider-outcome-unknown');
    return 'UNKNOWN';
  }
}
