// Most money at the bank is no repayment, so the service acts on a line by itself only when nothing about it is in doubt.
import { bankText } from '../../messages/bank-lines.js';
import { paymentFileText } from '../../messages/payment-file.js';
import type { Day } from '../ledger/days.js';
import { debtNumbersIn } from '../ledger/debt-code.js';
import { minMinor } from '../money.js';
import { isSameDocument, numberOf, unlinkedLike, type LineFacts } from './duplicates.js';
import { isDocumentNumber } from './payment-file.js';
import { awaitsDebit, isDebitOf, resembles, type PaymentDocument } from './payout-lines.js';
import { mayBeRefund, repeatsRefund, type Refundable } from './refund-lines.js';
import type { Transfer } from './transfer.js';

export const BANK_LINE_STATUSES = ['Waiting', 'Matched', 'Dismissed'] as const;

/** Why a line waits for a person. */
export const DOUBTS = {
  'booking-failed': bankText.bookingFailed(),
  undone: bankText.undone(),
  'not-executed': bankText.notExecuted(),
  'in-future': bankText.inFuture(),
  'own-account': bankText.ownAccount(),
  'similar-line': bankText.similarLine(),
  'may-be-booked': bankText.mayBeBooked(),
  'may-be-refund': bankText.mayBeRefund(),
  'refund-repeated': bankText.refundRepeated(),
  'may-be-payout': paymentFileText.mayBePayout(),
  'payout-repeated': paymentFileText.payoutRepeated(),
  'may-be-returned': paymentFileText.mayBeReturned(),
  'no-code': bankText.noCode(),
  'several-debtors': bankText.severalDebtors(),
  'other-currency': bankText.otherCurrency(),
  'exceeds-debts': bankText.exceedsDebts(),
  'other-inn': bankText.otherInn(),
  'replica-stale': bankText.replicaStale(),
} as const;
export type Doubt = keyof typeof DOUBTS;

export interface Candidate extends LineFacts {
  executed: boolean | null;
  counterpartyAccount: string;
  counterpartyInn: string | null;
  purpose: string | null;
  similarLineId: string | null;
  failure: string | null;
  undone: boolean;
}

export interface DebtFacts {
  id: string;
  number: bigint;
  partyId: string;
  currency: string;
  outstandingMinor: bigint;
  writtenOffMinor: bigint;
  isDisputed: boolean;
}

/** Enough to tell whom some lines point to. */
export interface PartyFacts {
  /** The debts that the lines quote, by their numbers. */
  quoted: ReadonlyMap<bigint, DebtFacts>;
  /** The companies that have the lines' INNs, the debtors of those debts, and any that a person names. */
  companies: readonly CompanyFacts[];
}

export interface CompanyFacts {
  id: string;
  /** As the identity service publishes it. No other INN vouches for a line. */
  inn: string | null;
  /** All that our own record has had, which count if none is published. One person typed them, so they only suggest and hold. */
  typedInns?: string[];
  isKnown: boolean;
}

export function innsOfCompany({ inn, typedInns = [] }: CompanyFacts): readonly string[] {
  return inn === null ? typedInns : [inn];
}

export interface MatchFacts extends PartyFacts, Refundable {
  today: Day;
  isReplicaFresh: boolean;
  ownAccounts: readonly string[];
  ignoredInns: readonly string[];
  /** Those that stand, have no line, and have one of those parties or one of the lines' amounts. */
  unlinked: readonly Transfer[];
  /** Those of payment files that the lines may be. */
  documents: readonly PaymentDocument[];
}

type Pointing = Pick<Candidate, 'purpose' | 'counterpartyInn'>;

export function debtsQuotedBy({ purpose }: Pointing, { quoted }: PartyFacts): DebtFacts[] {
  return debtNumbersIn(purpose ?? '').flatMap((number) => quoted.get(number) ?? []);
}

function companiesWithInnOf({ counterpartyInn: inn }: Pointing, { companies }: PartyFacts): string[] {
  return companies.flatMap((company) => (inn !== null && innsOfCompany(company).includes(inn) ? company.id : []));
}

export function companiesVouchedFor({ counterpartyInn }: Pointing, { companies }: PartyFacts): string[] {
  return companies.flatMap(({ id, inn }) => (inn !== null && inn === counterpartyInn ? id : []));
}

/** Those whom it points to: first by its codes, then by its INN. */
export function partiesOfLine(line: Pointing, facts: PartyFacts): string[] {
  const debtorIds = debtsQuotedBy(line, facts).map(({ partyId }) => partyId);
  return [...new Set([...debtorIds, ...companiesWithInnOf(line, facts)])];
}

/** Its INN is another known company's, or is not the one that this party is known to have. */
export function hasOtherInn(line: Pointing, partyId: string, facts: PartyFacts): boolean {
  const { counterpartyInn: inn } = line;
  const own = facts.companies.filter(({ id }) => id === partyId).flatMap(innsOfCompany);
  const vouchedFor = companiesVouchedFor(line, facts);
  const holders = vouchedFor.includes(partyId) ? vouchedFor : companiesWithInnOf(line, facts);
  return inn !== null && (own.some((one) => one !== inn) || holders.some((id) => id !== partyId));
}

export interface Examination {
  debts: DebtFacts[];
  partyIds: string[];
  mayBe: Transfer[];
  payouts: PaymentDocument[];
  doubts: Doubt[];
}

export function examine(line: Candidate, facts: MatchFacts): Examination {
  const debts = debtsQuotedBy(line, facts);
  const partyIds = partiesOfLine(line, facts);
  const mayBe = unlinkedLike(line, partyIds, facts.unlinked);
  const like = facts.documents.filter((document) => resembles(line, document));
  const same = like.filter((document) => isDebitOf(line, document));
  const payouts = same.length > 0 ? same : like;
  const holds: Partial<Record<Doubt, boolean>> = {
    'booking-failed': line.failure !== null,
    undone: line.undone,
    'not-executed': !line.executed,
    'in-future': line.movedOn > facts.today,
    'own-account': facts.ownAccounts.includes(line.counterpartyAccount),
    'similar-line': line.similarLineId !== null,
    'may-be-booked': mayBe.length > 0,
    ...(line.direction === 'In' ? ofRepayment(line, debts, facts) : ofRefund(line, partyIds, facts)),
    ...ofPayout(line, partyIds, payouts),
  };
  return { debts, partyIds, mayBe, payouts, doubts: (Object.keys(holds) as Doubt[]).filter((doubt) => holds[doubt]) };
}

function ofRepayment(line: Candidate, debts: DebtFacts[], facts: MatchFacts): Partial<Record<Doubt, boolean>> {
  const debtorIds = [...new Set(debts.map(({ partyId }) => partyId))];
  if (debtorIds.length !== 1) return { 'no-code': debtorIds.length === 0, 'several-debtors': debtorIds.length > 1 };

  const { counterpartyInn: inn } = line;
  const debtor = facts.companies.find(({ id }) => id === debtorIds[0]);
  const isOther = debtorIds.some((id) => hasOtherInn(line, id, facts));
  const isUpToDate = facts.isReplicaFresh && debtor?.isKnown !== false;
  return {
    'other-currency': debts.some(({ currency }) => currency !== line.currency),
    'exceeds-debts': line.amountMinor > debts.reduce((sum, debt) => sum + debt.outstandingMinor, 0n),
    'other-inn': isOther,
    'replica-stale': !isOther && !isUpToDate && inn !== null && inn !== debtor?.inn,
  };
}

function ofPayout(line: Candidate, partyIds: string[], payouts: PaymentDocument[]): Partial<Record<Doubt, boolean>> {
  if (line.direction === 'In') return { 'may-be-returned': payouts.length > 0 };
  // A restore may have lost its document.
  if (payouts.length === 0) return { 'may-be-payout': partyIds.length > 0 && isDocumentNumber(line.number) };
  const isAwaited = payouts.some(awaitsDebit);
  return { 'may-be-payout': isAwaited, 'payout-repeated': !isAwaited };
}

export function ofRefund(line: Candidate, partyIds: string[], facts: Refundable): Partial<Record<Doubt, boolean>> {
  const covers = (partyId: string): boolean => mayBeRefund(line, partyId, facts);
  const repeats = (partyId: string): boolean => repeatsRefund(line, partyId, facts);
  return { 'may-be-refund': partyIds.some(covers), 'refund-repeated': partyIds.some(repeats) };
}

/**
 * Whether the line itself says that it is this party's money: by a published INN, or as one that is booked by itself does.
 * `metMinor` is what the payments that are linked to it have met of the debts that it quotes.
 */
export function showsParty(line: Candidate, partyId: string, facts: MatchFacts, metMinor: bigint): boolean {
  if (line.executed === false) return false;
  if (companiesVouchedFor(line, facts).includes(partyId)) return true;
  const debts = line.direction === 'In' ? debtsQuotedBy(line, facts) : [];
  const owedMinor = debts.reduce((sum, debt) => sum + debt.outstandingMinor + debt.writtenOffMinor, metMinor);
  const doubts = { ...ofRepayment(line, debts, facts), 'exceeds-debts': line.amountMinor > owedMinor };
  return debts[0]?.partyId === partyId && !Object.values(doubts).includes(true);
}

export type Verdict =
  | { action: 'Booked'; partyId: string; debts: DebtFacts[] }
  | { action: 'Linked'; partyId: string; transferId: string }
  | { action: 'Debited'; partyId: string; document: PaymentDocument }
  | { action: 'Dismissed' | 'Waiting' };

/** A person has named the payer and the document, which answers these. */
const ANSWERED_BY_LINK: readonly Doubt[] = [
  'may-be-booked',
  'may-be-refund',
  'refund-repeated',
  'no-code',
  'exceeds-debts',
  'may-be-returned',
];

/** What an outgoing line may be. Without these it is other money, and a document of our own payment file answers them. */
const OF_OUTGOING: readonly Doubt[] = ['may-be-payout', 'may-be-booked', 'may-be-refund', 'refund-repeated'];

export function verdictOn(line: Candidate, facts: MatchFacts): Verdict {
  const { debts, mayBe, payouts, doubts } = examine(line, facts);
  const document = payouts.find((one) => isDebitOf(line, one) && awaitsDebit(one));
  if (document && doubts.every((doubt) => OF_OUTGOING.includes(doubt)))
    return { action: 'Debited', partyId: document.partyId, document };
  const partyIds = [...debts.map(({ partyId }) => partyId), ...companiesVouchedFor(line, facts)];
  const [same, second] = mayBe.filter((one) => partyIds.includes(one.partyId) && isSameDocument(line, one));
  if (same && !second && numberOf(line.number) !== '' && doubts.every((doubt) => ANSWERED_BY_LINK.includes(doubt)))
    return { action: 'Linked', partyId: same.partyId, transferId: same.id };
  if (debts[0] && doubts.length === 0) return { action: 'Booked', partyId: debts[0].partyId, debts };

  const isOtherMoney =
    line.direction === 'Out'
      ? !doubts.some((doubt) => OF_OUTGOING.includes(doubt))
      : facts.ignoredInns.includes(line.counterpartyInn ?? '') &&
        debts.length === 0 &&
        mayBe.every(({ amountMinor }) => amountMinor !== line.amountMinor);
  return { action: isOtherMoney && !line.undone && payouts.length === 0 ? 'Dismissed' : 'Waiting' };
}

/** What the verdicts so far have taken, and the stored facts do not show yet. */
export interface Taken {
  ofDebts: Map<string, bigint>;
  transferIds: Set<string>;
  /** By the ID of the document. */
  debits: Map<bigint, Candidate>;
}

/** Each line meets things as those before it have left them. Links come first, as each removes a doubt about other lines. */
export function verdictsInTurn<Line extends Candidate>(
  lines: readonly Line[],
  stored: MatchFacts,
  taken: Taken,
): Map<Line, Verdict> {
  const lessTaken = (debt: DebtFacts): bigint => debt.outstandingMinor - (taken.ofDebts.get(debt.id) ?? 0n);
  const withDebit = (one: PaymentDocument): PaymentDocument => ({
    ...one,
    debit: taken.debits.get(one.id) ?? one.debit,
  });
  const facts = {
    ...stored,
    documents: stored.documents.map(withDebit),
    quoted: new Map(
      [...stored.quoted].map(([number, debt]) => [number, { ...debt, outstandingMinor: lessTaken(debt) }]),
    ),
    unlinked: stored.unlinked.filter(({ id }) => !taken.transferIds.has(id)),
  };
  const verdicts = new Map<Line, Verdict>();
  for (const line of facts.unlinked.length > 0 ? lines : []) {
    const verdict = verdictOn(line, facts);
    if (verdict.action !== 'Linked') continue;
    verdicts.set(line, verdict);
    taken.transferIds.add(verdict.transferId);
    facts.unlinked = facts.unlinked.filter(({ id }) => id !== verdict.transferId);
  }
  for (const line of lines.filter((one) => !verdicts.has(one))) {
    const verdict = verdictOn(line, facts);
    verdicts.set(line, verdict);
    if (verdict.action === 'Debited') {
      taken.debits.set(verdict.document.id, line);
      facts.documents = facts.documents.map(withDebit);
    }
    let restMinor = line.amountMinor;
    for (const debt of verdict.action === 'Booked' ? verdict.debts : []) {
      const partMinor = minMinor(restMinor, debt.outstandingMinor);
      taken.ofDebts.set(debt.id, (taken.ofDebts.get(debt.id) ?? 0n) + partMinor);
      debt.outstandingMinor -= partMinor;
      restMinor -= partMinor;
    }
  }
  return verdicts;
}
