// The slips that a person's match may have.
import type { NewMatch } from '../../contracts/bank.js';
import { debtsQuotedBy, DOUBTS, examine, showsParty, type MatchFacts } from '../../domain/bank/matching.js';
import { TRANSFER_NAMES } from '../../domain/bank/transfer.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { sumMinor } from '../../domain/money.js';
import { faultyField, Refusal } from '../../domain/refusal.js';
import { joined } from '../../language/phrase.js';
import { bankDoubtText } from '../../messages/bank-doubts.js';
import { bankText } from '../../messages/bank-lines.js';
import { anyOf } from '../../messages/lists.js';
import { paymentFileText } from '../../messages/payment-file.js';
import type { BankLine } from '../../store/bank/lines.js';
import { ownAccounts } from '../../store/bank/statements.js';
import { standingDrawings } from '../../store/ledger/journal.js';
import type { StoredTransfer } from '../../store/ledger/transfers.js';
import { idsOf, requireStanding } from '../ledger/confirm.js';
import { recordDistinct } from '../ledger/payments.js';
import type { Work } from '../work.js';
import { readPartyFacts } from './facts.js';
import type { Link } from './links.js';

const ONLY_FOR = {
  In: ['payerId', 'debtId', 'debtIds', 'parts', 'paymentIds'],
  Out: ['payeeId', 'of', 'amount', 'refundIds'],
} as const;

export function requireCoherent({ direction }: BankLine, match: NewMatch): void {
  if (match.orderId && Object.values({ ...match, orderId: undefined, distinctFrom: undefined }).some(Boolean))
    throw faultyField('orderId', paymentFileText.onlyOrder());
  const stray = ONLY_FOR[direction === 'In' ? 'Out' : 'In'].find((field) => match[field] !== undefined);
  if (stray)
    throw faultyField(stray, bankText.notForDirection({ direction: direction === 'In' ? 'incoming' : 'outgoing' }));
  const isLinking = (match.paymentIds ?? match.refundIds) !== undefined;
  const beside = (...fields: (keyof NewMatch)[]): string | undefined =>
    fields.find((field) => match[field] !== undefined);
  const withParts = match.parts && beside('payerId', 'debtId', 'debtIds', 'lineIds');
  if (withParts) throw faultyField(withParts, bankText.notWithParts());
  const withLink = isLinking && beside('debtId', 'debtIds', 'of');
  if (withLink) throw faultyField(withLink, bankText.notForLinking());
  if (match.amount !== undefined && match.lineIds) throw faultyField('amount', bankText.onlyForOneLine());
  if (!isLinking && match.lineIds) throw faultyField('lineIds', bankText.onlyForLinking());
}

export function requireLinkable(lines: Link['lines'], transfers: StoredTransfer[], restMinor: bigint): void {
  const [{ direction, currency }] = lines;
  const name = TRANSFER_NAMES[direction];
  for (const transfer of transfers) {
    requireStanding(transfer);
    const message = bankText.linkedAlready({ kind: name, id: transfer.id, bankLine: transfer.linkId ?? '' });
    if (transfer.linkId !== null) throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', message);
  }
  const isAlike = [...lines, ...transfers].every((one) => one.direction === direction && one.currency === currency);
  if (isAlike && sumMinor(lines) === sumMinor(transfers) + restMinor) return;
  const message = bankText.sumsDiffer({ kind: name });
  throw new Refusal('conflict', 'REWARDS_SUMS_DIFFER', message);
}

export function requireMatchable(line: BankLine, facts: MatchFacts): void {
  const doubt = examine(line, facts).doubts.find((one) => one === 'own-account' || one === 'in-future');
  // Earlier formats took an account whose currency is unknown for one in roubles.
  const cause = facts.ownAccounts.includes(line.account) ? doubt && DOUBTS[doubt] : bankText.accountsCurrencyUnknown();
  if (cause)
    throw new Refusal('conflict', 'REWARDS_NOT_MATCHABLE', bankText.notMatchable({ bankLine: line.id, cause }));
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
  const message = bankText.otherParty({
    parties: anyOf(expected),
    kind: name,
    party: transfers[0]?.partyId ?? '',
    role,
  });
  throw new Refusal('conflict', 'REWARDS_OTHER_PAYER', message);
}

/** Those whose money the lines do not show themselves to be. A second person must agree that it is. */
export async function contestedParties(
  { tx }: Work,
  { lines, transfers, parts }: Link,
  facts: MatchFacts,
): Promise<string[]> {
  const drawings = transfers.length > 0 ? await standingDrawings(tx, { debtIds: [], creditIds: idsOf(transfers) }) : [];
  return [...transfers, ...parts].flatMap(({ partyId: id }) => {
    const isContested = lines.some((line) => {
      const quoted = idsOf(debtsQuotedBy(line, facts));
      const metMinor = sumMinor(drawings.filter(({ debtId }) => debtId !== null && quoted.includes(debtId)));
      return !showsParty(line, id, facts, metMinor);
    });
    return isContested ? id : [];
  });
}

/**
 * Before some of a line is set aside as no repayment. `partyIds` get a part of it. A line that repeats another, or is from our
 * own account, is no new money.
 */
export async function requireNoDebtQuoted(
  work: Work,
  line: BankLine,
  partyIds: readonly string[],
  distinctFrom: readonly string[],
): Promise<void> {
  const quoted = debtsQuotedBy(line, await readPartyFacts(work.tx, [line]));
  const debts = quoted.filter(({ partyId }) => !partyIds.includes(partyId));
  if (debts.length === 0 || (await ownAccounts(work.tx)).includes(line.counterpartyAccount)) return;
  if (line.similarLineId !== null && partyIds.length === 0) return;
  const open = debts.filter((debt) => !distinctFrom.includes(debt.id));
  if (open.length > 0) {
    const named = open.map(({ id, number }) => bankDoubtText.quotedDebt({ debt: id, code: debtCode(number) }));
    const message = bankDoubtText.quotesDebt({ debts: joined(named, ', ') });
    throw new Refusal('conflict', 'REWARDS_QUOTES_DEBT', message).about(idsOf(debts));
  }
  recordDistinct(work, 'bank-line', line, idsOf(debts));
}
