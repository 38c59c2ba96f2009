// Credit meets a new debt by itself. If the bank had refunded it by then, and nobody had recorded that, it must come back.
import type { Day } from '../ledger/days.js';
import { sumMinor, type Money } from '../money.js';
import { daysAround } from './duplicates.js';

/** Money that stood as a party's credit before it met a debt. */
export interface TakenCredit extends Money {
  partyId: string;
  /** When it was paid. */
  documentDate: Day;
  /** When it met the debt, or when that was recorded, if later. */
  takenOn: Day;
}

/** What a transfer of this day may have refunded. */
export function takenAround<Taken extends TakenCredit>(
  all: readonly Taken[],
  { partyId, currency, movedOn }: { partyId: string; currency: string; movedOn: Day },
): Taken[] {
  const { from } = daysAround(movedOn);
  return all.filter(
    (one) => one.partyId === partyId && one.currency === currency && one.documentDate <= movedOn && one.takenOn >= from,
  );
}

export interface Refundable {
  /** The credit of some parties, with what is due back to them. */
  refundable: readonly (Money & { partyId: string })[];
  takenCredit: readonly TakenCredit[];
}

export function mayBeRefund(line: Money & { movedOn: Day }, partyId: string, facts: Refundable): boolean {
  const standing = facts.refundable.filter((one) => one.partyId === partyId && one.currency === line.currency);
  return sumMinor([...standing, ...takenAround(facts.takenCredit, { ...line, partyId })]) >= line.amountMinor;
}
