import { ledgerText } from '../../messages/ledger.js';
import type { Money } from '../money.js';
import { Refusal } from '../refusal.js';

/** Owed = repaid + written off + outstanding. What is reserved is still outstanding. */
export interface DebtBalance {
  owedMinor: bigint;
  repaidMinor: bigint;
  writtenOffMinor: bigint;
  reservedMinor: bigint;
}

export function outstandingOf({ owedMinor, repaidMinor, writtenOffMinor }: DebtBalance): bigint {
  return owedMinor - repaidMinor - writtenOffMinor;
}

/** A dispute is about what is outstanding. It is over once nothing is, and goes on if a reversal brings the debt back. */
export function isDisputed(debt: DebtBalance & { disputedAt: Date | null }): boolean {
  return debt.disputedAt !== null && outstandingOf(debt) > 0n;
}

/** An opening debt has no deal, and neither has whatever is about one. */
export function dealIdsOf(...rows: readonly { dealId: string | null }[]): string[] {
  return rows.flatMap(({ dealId }) => dealId ?? []);
}

export const DEBT_RESOLUTIONS = ['Repaid', 'WrittenOff', 'Reversed'] as const;

/** How a debt has ended, or null while something is outstanding. It is `Repaid` only if none of it is written off. */
export function resolutionOf(debt: DebtBalance): (typeof DEBT_RESOLUTIONS)[number] | null {
  if (outstandingOf(debt) > 0n) return null;
  if (debt.owedMinor === 0n) return 'Reversed';
  return debt.writtenOffMinor > 0n ? 'WrittenOff' : 'Repaid';
}

/** What may still be repaid, reserved or written off. */
export function availableOf(balance: DebtBalance): bigint {
  return outstandingOf(balance) - balance.reservedMinor;
}

export function requireCurrency(debt: { id: string; currency: string }, { currency }: { currency: string }): void {
  if (currency !== debt.currency)
    throw new Refusal(
      'invalid',
      'REWARDS_WRONG_CURRENCY',
      ledgerText.otherCurrency({ debt: debt.id, currency: debt.currency }),
    );
}

export function requireAvailable(debt: DebtBalance & { id: string; currency: string }, money: Money): void {
  requireCurrency(debt, money);
  if (money.amountMinor > 0n && money.amountMinor <= availableOf(debt)) return;
  const besides = debt.reservedMinor > 0n ? ledgerText.lessReserved() : '';
  const message = ledgerText.exceedsOutstanding({ debt: debt.id, besides });
  throw new Refusal('conflict', 'REWARDS_EXCEEDS_DEBT', message);
}

/** What is written off can still be repaid. */
export function requireUnpaid({ id, owedMinor, repaidMinor }: DebtBalance & { id: string }, money: Money): void {
  if (money.amountMinor <= owedMinor - repaidMinor) return;
  const message = ledgerText.exceedsUnpaid({ debt: id });
  throw new Refusal('conflict', 'REWARDS_EXCEEDS_DEBT', message);
}

/** Write-offs that wait for a decision never add up to more than there is to write off. */
export function requireWritableOff(
  debt: DebtBalance & { id: string; currency: string },
  undecidedMinor: bigint,
  money: Money,
): void {
  if (undecidedMinor > 0n && (money.amountMinor <= 0n || money.amountMinor + undecidedMinor > availableOf(debt))) {
    const message = ledgerText.writeOffWaits({ debt: debt.id });
    throw new Refusal('conflict', 'REWARDS_EXCEEDS_DEBT', message);
  }
  requireAvailable(debt, money);
}
