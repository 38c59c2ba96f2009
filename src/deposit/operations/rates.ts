import { invalidRequest } from '../../domain/refusal.js';
import type { Work } from '../../operations/work.js';
import type { RateView } from '../contracts/routing.js';
import { configurationChanges } from '../domain/configuration-changes.js';
import { EUR, isStale } from '../domain/eur.js';
import { depositText } from '../messages/deposits.js';
import { findRate, lockRates, saveRate, type Rate } from '../store/rates.js';

/** Setting the same rate again makes it fresh. */
export async function setRate({ tx, now, record }: Work, currency: string, rate: string): Promise<string> {
  if (currency === EUR) throw invalidRequest(depositText.baseCurrency());
  await lockRates(tx);
  const before = await findRate(tx, currency);
  const after = await saveRate(tx, { currency, rate, setAt: now });
  const subject = { entityType: 'eur-rate', entityId: currency, parentId: EUR } as const;
  record(...configurationChanges(subject, before && audited(before), audited(after)));
  return currency;
}

export function viewRate(rate: Rate, maxAgeMs: number): RateView {
  return { ...audited(rate), currency: rate.currency, stale: isStale(rate, { now: new Date(), maxAgeMs }) };
}

function audited({ rate, setAt }: Rate): { rate: string; setAt: string } {
  return { rate, setAt: setAt.toISOString() };
}
