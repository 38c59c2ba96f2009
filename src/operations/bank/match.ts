// A person says what a line is: money that is booked already, money to book now, or some of each.
import type { NewMatch } from '../../contracts/bank.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import { requireDistinct, unlinkedLike } from '../../domain/bank/duplicates.js';
import { partiesOfLine } from '../../domain/bank/matching.js';
import { acceptable } from '../../domain/bank/suggestions.js';
import { TRANSFER_NAMES } from '../../domain/bank/transfer.js';
import { sumMinor } from '../../domain/money.js';
import { found, invalidField, invalidRequest, Refusal } from '../../domain/refusal.js';
import { lockBankLines, type BankLine } from '../../store/bank/lines.js';
import { existingDebt } from '../../store/compensation/debts.js';
import type { StoredTransfer } from '../../store/ledger/transfers.js';
import { existingTransfer, idsOf, lockTransfers, requireStanding } from '../ledger/confirm.js';
import { recordDistinct } from '../ledger/payments.js';
import { todayOf } from '../ledger/post.js';
import type { Work } from '../work.js';
import { readMatchFacts } from './facts.js';
import { makeLink, type Link, type Part } from './links.js';
import { adviceOn } from './views.js';

/** In the order of `ids`. A line that was dismissed by mistake counts as unmatched. */
export async function lockUnmatched({ tx }: Work, ...ids: [string, ...string[]]): Promise<Link['lines']> {
  const lines = await lockBankLines(tx, ids);
  return [...new Set(ids)].map((id) => {
    const line = found(
      lines.find((one) => one.id === id),
      `Bank line ${id}`,
    );
    if (line.linkId === null) return line;
    const message = `Bank line ${id} is matched already. To free it, reverse its ${TRANSFER_NAMES[line.direction]}, or unlink it.`;
    throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', message);
  }) as Link['lines'];
}

const ONLY_FOR = {
  In: ['payerId', 'debtId', 'debtIds', 'parts', 'paymentIds'],
  Out: ['payeeId', 'of', 'refundIds'],
} as const;

function requireCoherent({ direction }: BankLine, match: NewMatch): void {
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

/** What is to be booked. A part without a party is no repayment. */
async function partsOf(
  { tx }: Work,
  { direction, amountMinor, currency }: BankLine,
  match: NewMatch,
): Promise<{ parts: Part[]; otherMinor: bigint; dealIds: string[] }> {
  const { payerId, debtId, debtIds = [], payeeId, of } = match;
  const result = { parts: [] as Part[], otherMinor: 0n, dealIds: [] as string[] };
  if (!match.parts && (match.paymentIds ?? match.refundIds)) return result;
  if (direction === 'Out') {
    if (!payeeId || !of) throw invalidRequest('Name the refunds that it is, or its payee and what it refunds.');
    return { ...result, parts: [{ partyId: payeeId, amountMinor, debtIds: [], of }] };
  }

  const given = match.parts?.map((part) => ({
    ...{ payerId: part.payerId, ...requireAmount(part.amount, currency) },
    debtIds: part.debtId ? [part.debtId] : [],
  })) ?? [{ payerId, amountMinor, debtIds: [...new Set(debtId ? [debtId, ...debtIds] : debtIds)] }];
  for (const part of given) {
    const debts = [];
    for (const id of part.debtIds) debts.push(await existingDebt(tx, id));
    const partyId = part.payerId ?? debts[0]?.recipientId;
    if (partyId) result.parts.push({ partyId, amountMinor: part.amountMinor, debtIds: part.debtIds });
    else result.otherMinor += part.amountMinor;
    result.dealIds.push(...debts.map(({ dealId }) => dealId));
  }
  if (result.parts.length > 0 || match.paymentIds) return result;
  throw invalidRequest('Name the payer, the debt or both, or the payments that it is.');
}

function requireLinkable(lines: Link['lines'], transfers: StoredTransfer[], restMinor: bigint): void {
  const [{ direction, currency }] = lines;
  const name = TRANSFER_NAMES[direction];
  for (const transfer of transfers) {
    requireStanding(transfer);
    const message = `The ${name} ${transfer.id} is linked already, to bank line ${transfer.linkId}.`;
    if (transfer.linkId !== null) throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', message);
  }
  const isAlike = [...lines, ...transfers].every((one) => one.direction === direction && one.currency === currency);
  if (isAlike && sumMinor(lines) === sumMinor(transfers) + restMinor) return;
  const message = `The lines must have the same sum, in one currency, as the ${name}s and the parts. If the amount of a ${name} was mistyped, reverse it.`;
  throw new Refusal('conflict', 'REWARDS_SUMS_DIFFER', message);
}

export async function matchBankLine(work: Work, id: string, match: NewMatch): Promise<void> {
  const lines = await lockUnmatched(work, id, ...(match.lineIds ?? []));
  const [line] = lines;
  requireCoherent(line, match);
  const { parts, otherMinor, dealIds } = await partsOf(work, line, match);
  const named = [];
  for (const one of new Set(match.paymentIds ?? match.refundIds))
    named.push(await existingTransfer(work.tx, line.direction, one));
  const partyIds = parts.map(({ partyId }) => partyId);
  const transfers = await lockTransfers(work, named, { partyIds, dealIds });
  requireLinkable(lines, transfers, sumMinor(parts) + otherMinor);

  const { distinctFrom = [] } = match;
  const facts = await readMatchFacts(work.tx, lines, todayOf(work), partyIds);
  const pointedTo = lines.flatMap((one) => partiesOfLine(one, facts));
  const unlinked = facts.unlinked.filter((one) => !idsOf(transfers).includes(one.id));
  const similar = {
    transfers: parts.length > 0 ? unlinkedLike(line, [...pointedTo, ...partyIds], unlinked) : [],
    lineIds: lines.flatMap(({ similarLineId }) => similarLineId ?? []),
  };
  const advice = `If it is, ${similar.transfers.length > 0 ? 'link' : 'dismiss'} the line instead.`;
  recordDistinct(work, 'bank-line', line, requireDistinct(similar, distinctFrom, advice));
  if (parts.length === 0) requireSameParty(line, transfers, pointedTo, match.payerId ?? match.payeeId);
  await makeLink(work, { lines, transfers, parts, otherMinor, distinctFrom });
}

/** Linking would confirm a transfer whose party was mistyped. Naming that party says that it was not. */
function requireSameParty(line: BankLine, transfers: StoredTransfer[], pointedTo: string[], named?: string): void {
  const expected = named ? [named] : pointedTo;
  if (expected.length === 0 || transfers.some(({ partyId }) => expected.includes(partyId))) return;
  const [name, role] = [TRANSFER_NAMES[line.direction], line.direction === 'In' ? 'payer' : 'payee'];
  const message = `The line is of ${expected.join(' or ')}, but the ${name} is of ${transfers[0]?.partyId}. If its ${role} was mistyped, reverse the ${name}. If the money was paid for that party, name it as the ${role}.`;
  throw new Refusal('conflict', 'REWARDS_OTHER_PAYER', message);
}

/** Books a waiting line as its only suggestion says. */
export async function acceptSuggestion(work: Work, id: string): Promise<void> {
  const [line] = await lockUnmatched(work, id);
  const advice = (await adviceOn(work.tx, [line], todayOf(work))).get(id);
  if (!advice) throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', `Bank line ${id} has been dismissed.`);
  const suggestion = acceptable(line, advice, advice.suggestions);
  if (suggestion instanceof Refusal) throw suggestion;
  await matchBankLine(work, id, { payerId: suggestion.partyId, debtIds: idsOf(suggestion.debts) });
}
