// A person says what a line is: money that is booked already, money to book now, or some of each.
import type { NewMatch } from '../../contracts/bank.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import { requireDistinct, unlinkedLike } from '../../domain/bank/duplicates.js';
import { partiesOfLine } from '../../domain/bank/matching.js';
import { acceptable } from '../../domain/bank/suggestions.js';
import { TRANSFER_NAMES } from '../../domain/bank/transfer.js';
import { dealIdsOf } from '../../domain/compensation/debt.js';
import { sumMinor } from '../../domain/money.js';
import { faultyField, found, invalidRequest, Refusal } from '../../domain/refusal.js';
import { bankText } from '../../messages/bank-lines.js';
import { fieldText } from '../../messages/fields.js';
import { thingText } from '../../messages/things.js';
import { lockBankLines, type BankLine } from '../../store/bank/lines.js';
import { creditTakenAround } from '../../store/bank/match-facts.js';
import { existingDebt } from '../../store/compensation/debts.js';
import { existingTransfer, idsOf, lockTransfers } from '../ledger/confirm.js';
import { recordDistinct } from '../ledger/payments.js';
import { todayOf } from '../ledger/post.js';
import type { Work } from '../work.js';
import { readMatchFacts } from './facts.js';
import { makeLink, type Link, type Part } from './links.js';
import {
  contestedParties,
  requireCoherent,
  requireLinkable,
  requireMatchable,
  requireNoDebtQuoted,
  requireSameParty,
} from './match-checks.js';
import { matchWithOrder, payOrdersHeldBy, requireNoPayout } from './payout-lines.js';
import { adviceOn } from './views.js';

/** In the order of `ids`. A line that was dismissed by mistake counts as unmatched. */
export async function lockUnmatched({ tx }: Work, ...ids: [string, ...string[]]): Promise<Link['lines']> {
  const lines = await lockBankLines(tx, ids);
  return [...new Set(ids)].map((id) => {
    const line = found(
      lines.find((one) => one.id === id),
      thingText.bankLine({ bankLine: id }),
    );
    if (line.status !== 'Matched') return line;
    const message = bankText.matchedAlready({ bankLine: id, kind: TRANSFER_NAMES[line.direction] });
    throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', message);
  }) as Link['lines'];
}

/** What is to be booked. A part without a party is no repayment. */
async function partsOf(
  { tx }: Work,
  { direction, amountMinor, currency, movedOn }: BankLine,
  match: NewMatch,
): Promise<{ parts: Part[]; otherMinor: bigint; dealIds: string[] }> {
  const { payerId, debtId, debtIds = [], payeeId, of } = match;
  const result = { parts: [] as Part[], otherMinor: 0n, dealIds: [] as string[] };
  if (match.dealIds?.length && (direction === 'In' || match.refundIds))
    throw invalidRequest(bankText.dealsOnlyForRefund());
  if (match.amount !== undefined) result.otherMinor = amountMinor - requireAmount(match.amount, currency).amountMinor;
  if (result.otherMinor < 0n) throw faultyField('amount', bankText.moreThanLine(), 'REWARDS_AMOUNT_INVALID');
  if (!match.parts && (match.paymentIds ?? match.refundIds)) return result;
  if (direction === 'Out') {
    if (!payeeId || !of) throw invalidRequest(bankText.nameRefund());
    result.dealIds.push(...dealIdsOf(...(await creditTakenAround(tx, { partyId: payeeId, currency, movedOn }))));
    const part = { partyId: payeeId, amountMinor: amountMinor - result.otherMinor, debtIds: [] };
    return { ...result, parts: [{ ...part, of, dealIds: match.dealIds }] };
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
    result.dealIds.push(...dealIdsOf(...debts));
  }
  if (result.parts.length > 0 || match.paymentIds) return result;
  throw invalidRequest(bankText.namePayer());
}

export async function matchBankLine(work: Work, id: string, match: NewMatch): Promise<void> {
  const lines = await lockUnmatched(work, id, ...(match.lineIds ?? []));
  const [line] = lines;
  requireCoherent(line, match);
  const { orderId, distinctFrom = [] } = match;
  if (orderId) {
    requireMatchable(line, await readMatchFacts(work.tx, lines, todayOf(work)));
    return matchWithOrder(work, line, orderId, distinctFrom);
  }
  const { parts, otherMinor, dealIds } = await partsOf(work, line, match);
  if (parts.some(({ amountMinor }) => amountMinor === 0n))
    throw faultyField('amount', fieldText.aboveZero(), 'REWARDS_AMOUNT_INVALID');
  const named = [];
  for (const one of new Set(match.paymentIds ?? match.refundIds))
    named.push(await existingTransfer(work.tx, line.direction, one));
  const partyIds = parts.map(({ partyId }) => partyId);
  const transfers = await lockTransfers(work, named, { partyIds, dealIds });
  requireLinkable(lines, transfers, sumMinor(parts) + otherMinor);

  const facts = await readMatchFacts(work.tx, lines, todayOf(work), [
    ...partyIds,
    ...transfers.map(({ partyId }) => partyId),
  ]);
  for (const one of lines) requireMatchable(one, facts);
  const pointedTo = lines.flatMap((one) => partiesOfLine(one, facts));
  const unlinked = facts.unlinked.filter((one) => !idsOf(transfers).includes(one.id));
  const similar = {
    transfers: parts.length > 0 ? unlinkedLike(line, [...pointedTo, ...partyIds], unlinked) : [],
    lineIds: lines.flatMap(({ similarLineId }) => similarLineId ?? []),
  };
  const advice = bankText.insteadOfBooking({ verb: similar.transfers.length > 0 ? 'link' : 'dismiss' });
  recordDistinct(work, 'bank-line', line, requireDistinct(similar, distinctFrom, advice));
  if (parts.length === 0) requireSameParty(line, transfers, pointedTo, match.payerId ?? match.payeeId);
  const payerIds = [...parts, ...transfers].map(({ partyId }) => partyId);
  if (otherMinor > 0n) await requireNoDebtQuoted(work, line, payerIds, distinctFrom);
  for (const one of lines) await requireNoPayout(work, one, payerIds, distinctFrom);
  const link = { lines, transfers, parts, otherMinor, distinctFrom };
  await makeLink(work, { ...link, contestedIds: await contestedParties(work, link, facts) });
  for (const one of lines) await payOrdersHeldBy(work, one);
}

/** Books a waiting line as its only suggestion says. */
export async function acceptSuggestion(work: Work, id: string): Promise<void> {
  const [line] = await lockUnmatched(work, id);
  const advice = (await adviceOn(work.tx, [line], todayOf(work))).get(id);
  if (!advice) throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', bankText.dismissed({ bankLine: id }));
  const suggestion = acceptable(line, advice, advice.suggestions);
  if (suggestion instanceof Refusal) throw suggestion;
  await matchBankLine(work, id, { payerId: suggestion.partyId, debtIds: idsOf(suggestion.debts) });
}
