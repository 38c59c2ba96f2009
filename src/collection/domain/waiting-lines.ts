import { minMinor, type Money } from '../../domain/money.js';

/** Money that may be the debtor's, and that nobody has booked or dismissed yet. */
export interface WaitingMoney extends Money {
  quotedDebtIds: readonly string[];
}

interface Owed {
  id: string;
  currency: string;
  outstandingMinor: bigint;
  isDisputed: boolean;
}

/** The debts that the lines would lower if they were booked: those that each quotes, and then the oldest. */
export function debtsMetBy(lines: readonly WaitingMoney[], oldestFirst: readonly Owed[]): Set<string> {
  const met = new Map<string, bigint>();
  for (const { amountMinor, currency, quotedDebtIds } of lines) {
    const quoted = oldestFirst.filter(({ id }) => quotedDebtIds.includes(id));
    // No rate says how much of it a line in another currency meets.
    for (const debt of quoted) met.set(debt.id, met.get(debt.id) ?? 0n);
    let restMinor = amountMinor;
    for (const debt of [...quoted, ...oldestFirst.filter(({ isDisputed }) => !isDisputed)]) {
      const metMinor = met.get(debt.id) ?? 0n;
      const partMinor = debt.currency === currency ? minMinor(restMinor, debt.outstandingMinor - metMinor) : 0n;
      if (partMinor > 0n) met.set(debt.id, metMinor + partMinor);
      restMinor -= partMinor;
    }
  }
  return new Set(met.keys());
}
