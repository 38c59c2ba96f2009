// Most money that goes out is a payout or a bill. These lines may be refunds, and so wait for a person.
import type { Day } from '../ledger/days.js';
import { sumMinor, type Money } from '../money.js';
import { daysAround } from './duplicates.js';
import { takenAround, type AppliedCredit } from './taken-credit.js';
import type { Transfer } from './transfer.js';

export interface Refundable {
  /** The credit of some parties, and what is due back to them, where that is above zero. */
  refundable: readonly (Money & { partyId: string; isDueBack: boolean })[];
  appliedCredit: readonly AppliedCredit[];
}

type OutgoingLine = Money & { movedOn: Day; purpose: string | null };

const SAYS_REFUND = /возврат|refund/i;

/** The bank may have paid more than was due. But a payout is often more than a credit, so there the purpose must say so. */
export function mayBeRefund(line: OutgoingLine, partyId: string, facts: Refundable): boolean {
  const { to } = daysAround(line.movedOn);
  const standing = facts.refundable.filter((one) => one.partyId === partyId && one.currency === line.currency);
  const taken = takenAround(facts.appliedCredit, { ...line, partyId }).filter(({ documentDate }) => documentDate <= to);
  const dueMinor = sumMinor([...standing, ...taken]);
  if (dueMinor >= line.amountMinor || standing.some(({ isDueBack }) => isDueBack)) return true;
  return dueMinor > 0n && SAYS_REFUND.test(line.purpose ?? '');
}

export function repeatsRefund(line: OutgoingLine, partyId: string, refunds: readonly Transfer[]): boolean {
  const { from, to } = daysAround(line.movedOn);
  return refunds
    .filter((one) => one.partyId === partyId && one.paidOn >= from && one.paidOn <= to)
    .some(({ amountMinor, currency }) => amountMinor === line.amountMinor && currency === line.currency);
}
