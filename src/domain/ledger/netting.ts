import { postingText } from '../../messages/postings.js';
import { availableOf } from '../compensation/debt.js';
import { minMinor } from '../money.js';
import { Refusal } from '../refusal.js';
import { debtIn, type LedgerDebt, type PartyLedger } from './party-ledger.js';
import { nettableUnder, type Plan } from './plan.js';

/** A part of a payout order's item that is kept back for a debt. It is reserved until the order is paid. */
export interface Withholding {
  itemId: string;
  debtId: string;
  amountMinor: bigint;
}

/** Paying an order posts them all in one transaction, and a sent order must always be recorded as paid. */
export const MAX_WITHHOLDINGS = 5000;

export function requireNettable(order: string, count: number): void {
  if (count <= MAX_WITHHOLDINGS) return;
  throw new Refusal(
    'conflict',
    'REWARDS_FULL',
    postingText.tooManyWithholdings({ order, count, limit: MAX_WITHHOLDINGS }),
  );
}

const HUNDREDTHS_OF_PERCENT = 10_000n;

/**
 * Reserves the party's debts, oldest first, against at most `maxPercent` of an item, rounded down. The law allows no
 * set-off of a debt that is past its last day to sue.
 */
export function netItem(
  ledger: PartyLedger,
  item: { itemId: string; amountMinor: bigint },
  maxPercent: number,
  planOf: (debtId: string) => Plan | undefined,
  pastLastDay: ReadonlySet<string> = new Set(),
): Withholding[] {
  let restMinor = (item.amountMinor * BigInt(Math.round(maxPercent * 100))) / HUNDREDTHS_OF_PERCENT;
  return ledger.debts.flatMap((debt) => {
    if (debt.isDisputed || pastLastDay.has(debt.id)) return [];
    const amountMinor = minMinor(restMinor, nettableUnder(planOf(debt.id), debt, ledger.today));
    if (amountMinor === 0n) return [];
    debt.reservedMinor += amountMinor;
    restMinor -= amountMinor;
    return { itemId: item.itemId, debtId: debt.id, amountMinor };
  });
}

/** The debts of which a payment needs the reserved part. If that stayed reserved, it would be collected twice. */
export function reservedAgainst(
  { debts }: PartyLedger,
  { amountMinor, debtIds }: { amountMinor: bigint; debtIds: readonly string[] },
): LedgerDebt[] {
  const fallShort = (some: LedgerDebt[]): boolean =>
    some.reduce((sum, debt) => sum + availableOf(debt), 0n) < amountMinor;
  const named = debts.filter(({ id }) => debtIds.includes(id));
  const reached = debts.filter((debt) => named.includes(debt) || !debt.isDisputed);
  return fallShort(reached) ? reached : fallShort(named) ? named : [];
}

export function freeReserved(ledger: PartyLedger, reserved: Pick<Withholding, 'debtId' | 'amountMinor'>): void {
  debtIn(ledger, reserved.debtId).reservedMinor -= reserved.amountMinor;
}
