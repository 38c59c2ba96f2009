// Whose money a waiting line may be, for a person to decide.
import type { Phrase } from '../../language/phrase.js';
import { bankText } from '../../messages/bank-lines.js';
import { Refusal } from '../refusal.js';
import { DOUBTS, type Candidate, type DebtFacts, type Doubt, type Examination } from './matching.js';

export const GROUNDS = ['code', 'amount-of-debt', 'sum-of-debts', 'inn'] as const;

export interface Suggestion {
  partyId: string;
  /** The debts that the payment would name. */
  debts: DebtFacts[];
  ground: (typeof GROUNDS)[number];
  /** Some of it would meet no debt. */
  leavesCredit: boolean;
}

/** `outstanding` has the outstanding debts of the parties that the line points to, oldest first. */
export function suggestionsFor(
  { direction, amountMinor, currency }: Candidate,
  { debts, partyIds }: Examination,
  outstanding: readonly DebtFacts[],
): Suggestion[] {
  return partyIds.map((partyId) => {
    const quoted = debts.filter((debt) => debt.partyId === partyId);
    const others = outstanding.filter(
      (debt) =>
        direction === 'In' &&
        debt.partyId === partyId &&
        debt.currency === currency &&
        !debt.isDisputed &&
        !quoted.some(({ id }) => id === debt.id),
    );
    const owedMinor =
      quoted.reduce((sum, debt) => sum + debt.outstandingMinor + debt.writtenOffMinor, 0n) +
      others.reduce((sum, debt) => sum + debt.outstandingMinor, 0n);
    const whose = { partyId, leavesCredit: amountMinor > owedMinor };

    if (quoted.length > 0) return { ...whose, debts: quoted, ground: 'code' };
    const equal = others.find(({ outstandingMinor }) => outstandingMinor === amountMinor);
    if (equal) return { ...whose, debts: [equal], ground: 'amount-of-debt' };
    return { ...whose, debts: [], ground: owedMinor === amountMinor ? 'sum-of-debts' : 'inn' };
  });
}

/** A glance at a list can settle these. Any other doubt needs a look at the line itself. */
const ANSWERED_BY_ACCEPTING: readonly Doubt[] = ['no-code', 'exceeds-debts', 'booking-failed'];

/** The suggestion that may be accepted without naming it, or why there is none. */
export function acceptable(line: Candidate, { doubts }: Examination, suggestions: Suggestion[]): Suggestion | Refusal {
  const refusal = (cause: Phrase): Refusal =>
    new Refusal('conflict', 'REWARDS_NO_SUGGESTION', bankText.lookAtLine({ cause, bankLine: line.id }));
  const doubt = doubts.find((one) => !ANSWERED_BY_ACCEPTING.includes(one));
  const [only, second] = line.direction === 'In' ? suggestions : [];
  if (doubt) return refusal(DOUBTS[doubt]);
  if (!only || second)
    return refusal(bankText.pointsTo({ payers: only ? bankText.severalPayers() : bankText.noPayer() }));
  return only.leavesCredit ? refusal(bankText.exceedsOwed()) : only;
}
