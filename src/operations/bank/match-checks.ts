// The slips that a person's match may have.
import type { NewMatch } from '../../contracts/bank.js';
import { companiesVouchedFor, DOUBTS, examine, hasOtherInn, type MatchFacts } from '../../domain/bank/matching.js';
import { TRANSFER_NAMES } from '../../domain/bank/transfer.js';
import { sumMinor } from '../../domain/money.js';
import { invalidField, Refusal } from '../../domain/refusal.js';
import type { BankLine } from '../../store/bank/lines.js';
import { debtsToMatch } from '../../store/bank/match-facts.js';
import { creditsOfParties } from '../../store/ledger/projections.js';
import type { StoredTransfer } from '../../store/ledger/transfers.js';
import { requireStanding } from '../ledger/confirm.js';
import type { Work } from '../work.js';
import type { Link } from './links.js';

const ONLY_FOR = {
  In: ['payerId', 'debtId', 'debtIds', 'parts', 'paymentIds'],
  Out: ['payeeId', 'of', 'refundIds'],
} as const;

export function requireCoherent({ direction }: BankLine, match: NewMatch): void {
  const stray = ONLY_FOR[direction === 'In' ? 'Out' : 'In'].find((field) => match[field] !== undefined);
  if (stray) throw invalidField(`${stray} is not for an ${direction === 'In' ? 'incoming' : 'outgoing'} line`);
  const isLinking = (match.paymentIds ?? match.refundIds) !== undefined;
  const beside = (...fields: (keyof NewMatch)[]): string | undefined =>
    fields.find((field) => match[field] !== undefined);
  const withParts = match.parts && beside('payerId', 'debtId', 'debtIds', 'lineIds');
  if (withParts) throw invalidField(`${withParts} cannot be given with parts`);
  const withLink = isLinking && beside('debtId', 'debtIds', 'of');
  if (withLink) throw invalidField(`${withLink} is for booking a line, not for linking it`);
  if (!isLinking && match.lineIds) throw invalidField('lineIds are for linking; book each line by itself');
}

export function requireLinkable(lines: Link['lines'], transfers: StoredTransfer[], restMinor: bigint): void {
  const [{ direction, currency }] = lines;
  const name = TRANSFER_NAMES[direction];
  for (const transfer of transfers) {
    requireStanding(transfer);
    const message = `The ${name} ${transfer.id} is linked already, to bank line ${transfer.linkId}.`;
    if (transfer.linkId !== null) throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', message);
  }
  const isAlike = [...lines, ...transfers].every((one) => one.direction === direction && one.currency === currency);
  if (isAlike && sumMinor(lines) === sumMinor(transfers) + restMinor) return;
  const message = `The lines must have the same sum, in one currency, as the ${name}s and the parts. Check the parts, and whether another line or ${name} is of the same money. A ${name} whose amount was mistyped must be reversed.`;
  throw new Refusal('conflict', 'REWARDS_SUMS_DIFFER', message);
}

export function requireMatchable(line: BankLine, facts: MatchFacts): void {
  const doubt = examine(line, facts).doubts.find((one) => one === 'own-account' || one === 'in-future');
  // Earlier formats took an account whose currency is unknown for one in roubles.
  const cause = facts.ownAccounts.includes(line.account) ? doubt && DOUBTS[doubt] : "Its account's currency is unknown";
  if (cause)
    throw new Refusal('conflict', 'REWARDS_NOT_MATCHABLE', `Bank line ${line.id} cannot be matched. ${cause}.`);
}

/** Linking would confirm a transfer whose party was mistyped. Naming that party says that it was not. */
export function requireSameParty(
  line: BankLine,
  transfers: StoredTransfer[],
  pointedTo: string[],
  named?: string,
): void {
  const expected = named ? [named] : pointedTo;
  if (expected.length === 0 || transfers.some(({ partyId }) => expected.includes(partyId))) return;
  const [name, role] = [TRANSFER_NAMES[line.direction], line.direction === 'In' ? 'payer' : 'payee'];
  const message = `The line is of ${expected.join(' or ')}, but the ${name} is of ${transfers[0]?.partyId}. If its ${role} was mistyped, reverse the ${name}. If the money was paid for that party, name it as the ${role}.`;
  throw new Refusal('conflict', 'REWARDS_OTHER_PAYER', message);
}

/**
 * Where a second person must agree: the line may not have been executed, it would be the refund of another company than its
 * payee, or it would leave credit to a party that is not known to have its INN.
 */
export async function contestedParties(
  { tx }: Work,
  { lines, transfers, parts }: Link,
  facts: MatchFacts,
): Promise<string[]> {
  const [{ direction, currency }] = lines;
  const partyIds = [...transfers, ...parts].map(({ partyId }) => partyId);
  if (lines.some(({ executed }) => executed === false)) return partyIds;
  if (direction === 'Out') return partyIds.filter((id) => lines.some((line) => hasOtherInn(line, id, facts)));
  const strangers = partyIds.filter((id) =>
    lines.some((line) => line.counterpartyInn !== null && !companiesVouchedFor(line, facts).includes(id)),
  );
  if (strangers.length === 0) return [];

  const [debts, credits] = [await debtsToMatch(tx, { partyIds: strangers }), await creditsOfParties(tx, strangers, [])];
  return strangers.filter((id) => {
    const isOwn = (row: { partyId: string; currency: string }): boolean =>
      row.partyId === id && row.currency === currency;
    const own = parts.filter(({ partyId }) => partyId === id);
    const met = debts.filter(
      (debt) => isOwn(debt) && (!debt.isDisputed || own.some(({ debtIds }) => debtIds.includes(debt.id))),
    );
    return credits.some(isOwn) || sumMinor(own) > met.reduce((sum, debt) => sum + debt.outstandingMinor, 0n);
  });
}
