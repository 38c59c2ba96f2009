// Most money that goes out is a payout or a bill. These lines may be refunds, and so wait for a person.
import type { Day } from '../ledger/days.js';
import type { PartyLedger } from '../ledger/party-ledger.js';
import { sumMinor, type Money } from '../money.js';
import { daysAround } from './duplicates.js';
import { takenAround, type AppliedCredit } from './taken-credit.js';

/** The bank may have paid more than was due, by as much as a stray zero makes. */
const MAX_TIMES_DUE = 10n;

type OutgoingLine = Money & { movedOn: Day };

export interface Refundable {
  /** Each credit of some parties, and what is due back to each, with the day from which a refund of it was to be expected. */
  refundable: readonly (Money & { partyId: string; documentDate: Day })[];
  appliedCredit: readonly AppliedCredit[];
  /** The lines that are refunds to those parties. */
  refunded: readonly (OutgoingLine & { partyId: string })[];
}

export function mayBeRefund(line: OutgoingLine, partyId: string, facts: Refundable): boolean {
  const { to } = daysAround(line.movedOn);
  const standing = facts.refundable.filter((one) => one.partyId === partyId && one.currency === line.currency);
  const taken = takenAround(facts.appliedCredit, { ...line, partyId });
  const dueMinor = sumMinor([...standing, ...taken].filter(({ documentDate }) => documentDate <= to));
  return line.amountMinor <= dueMinor * MAX_TIMES_DUE;
}

export function repeatsRefund(line: OutgoingLine, partyId: string, { refunded }: Refundable): boolean {
  const { from, to } = daysAround(line.movedOn);
  return refunded
    .filter((one) => one.partyId === partyId && one.movedOn >= from && one.movedOn <= to)
    .some(({ amountMinor, currency }) => amountMinor === line.amountMinor && currency === line.currency);
}

/** Whether a posting can turn one of those answers to yes. Most payments meet their debts at once, and cannot. */
export function bearsOnRefunds({ entries, credits }: PartyLedger): boolean {
  const hadCredit = credits.some(({ remainingByDay }) => remainingByDay.some(({ amountMinor }) => amountMinor > 0n));
  return entries.some(
    ({ kind, credit, postedOn, documentDate }) =>
      kind === 'Refunded' || credit === 'DueBack' || (credit === 'Credit' && (hadCredit || postedOn > documentDate)),
  );
}
