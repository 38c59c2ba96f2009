import { parseAmount, type Money } from '../../domain/money.js';
import { faultyField } from '../../domain/refusal.js';
import { fieldText } from '../../messages/fields.js';
import type { Queries } from '../../store/database.js';
import type { Payment } from '../contracts/deposit.js';
import { toEurCents, usableRate } from '../domain/eur.js';
import { findRate } from '../store/rates.js';

export interface Priced extends Money {
  eurRate: string;
  eurCents: bigint;
}

/** Reads a payment's amount, and works out what it counts for in EUR. */
export async function price(
  db: Queries,
  { amount, currency }: Payment,
  freshness: { now: Date; maxAgeMs: number },
): Promise<Priced> {
  const parsed = parseAmount(amount, currency);
  if ('problem' in parsed) throw faultyField('amount', parsed.problem);
  if (parsed.amountMinor === 0n) throw faultyField('amount', fieldText.aboveZero());
  const money = { amountMinor: parsed.amountMinor, currency };
  const eurRate = usableRate(currency, await findRate(db, currency), freshness);
  return { ...money, eurRate, eurCents: toEurCents(money, eurRate) };
}
