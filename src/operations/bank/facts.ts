// All that the rules of matching ask about some lines or transfers, in a few queries for all of them.
import type { BankDoubts } from '../../domain/accrual/objections.js';
import { daysAround, looksLike, numbersOf, type Entered } from '../../domain/bank/duplicates.js';
import {
  innsOfCompany,
  partiesOfLine,
  type Candidate,
  type MatchFacts,
  type PartyFacts,
} from '../../domain/bank/matching.js';
import { isDocumentNumber } from '../../domain/bank/payment-file.js';
import { resembles, type PaymentDocument, type PayoutLine } from '../../domain/bank/payout-lines.js';
import type { Day } from '../../domain/ledger/days.js';
import { debtNumbersIn } from '../../domain/ledger/debt-code.js';
import { ignoredAmong } from '../../store/bank/ignored-payers.js';
import {
  linesWithAny,
  waitingIncomingLines,
  waitingLinesFrom,
  waitingOutgoingLines,
  type BankLine,
} from '../../store/bank/lines.js';
import { companiesToMatch, debtsToMatch, readRefundable } from '../../store/bank/match-facts.js';
import { documentsAround } from '../../store/bank/payment-documents.js';
import { ownAccounts } from '../../store/bank/statements.js';
import type { Queries } from '../../store/database.js';
import { standingTransfers, transfersOfLinks, unconfirmedPayments } from '../../store/ledger/transfers.js';
import { COMPANY_REPLICA } from '../company/lineage.js';
import { freshnessOfLineage } from '../lineage.js';

type Pointing = Pick<Candidate, 'purpose' | 'counterpartyInn'>;

const innsOf = (lines: readonly Pointing[]): string[] => [
  ...new Set(lines.flatMap((line) => line.counterpartyInn ?? [])),
];

function daysAroundAll(days: Day[]): ReturnType<typeof daysAround> {
  const sorted = days.sort();
  return daysAround(sorted[0] ?? '', sorted.at(-1));
}

export async function readPartyFacts(
  db: Queries,
  lines: readonly Pointing[],
  named: readonly string[] = [],
): Promise<PartyFacts> {
  if (lines.length === 0) return { quoted: new Map(), companies: [] };
  const debts = await debtsToMatch(db, { numbers: lines.flatMap(({ purpose }) => debtNumbersIn(purpose ?? '')) });
  const companies = await companiesToMatch(db, {
    inns: innsOf(lines),
    ids: [...debts.map(({ partyId }) => partyId), ...named],
  });
  return { quoted: new Map(debts.map((debt) => [debt.number, debt])), companies };
}

/** The documents of payment files that these lines may be. */
export async function readDocumentsAround(db: Queries, lines: readonly PayoutLine[]): Promise<PaymentDocument[]> {
  if (lines.length === 0) return [];
  const outgoing = lines.filter(({ direction }) => direction === 'Out');
  return documentsAround(db, daysAroundAll(lines.map(({ movedOn }) => movedOn)), {
    amounts: lines.map(({ amountMinor }) => amountMinor),
    numbers: lines.map(({ number }) => number),
    inns: innsOf(outgoing),
    accounts: outgoing.map(({ counterpartyAccount }) => counterpartyAccount),
  });
}

/** There is at least one line. `payerIds` are those whom a person names, besides those that the lines point to. */
export async function readMatchFacts(
  db: Queries,
  lines: readonly Candidate[],
  today: Day,
  payerIds: readonly string[] = [],
): Promise<MatchFacts> {
  const parties = await readPartyFacts(db, lines, payerIds);
  const partiesOf = (some: readonly Candidate[]): string[] => [
    ...new Set(some.flatMap((line) => partiesOfLine(line, parties))),
  ];
  const days = daysAroundAll(lines.map(({ movedOn }) => movedOn));
  return {
    ...parties,
    today,
    isReplicaFresh: (await freshnessOfLineage(db, COMPANY_REPLICA)).status === 'Fresh',
    documents: await readDocumentsAround(db, lines),
    ownAccounts: await ownAccounts(db),
    ignoredInns: await ignoredAmong(db, innsOf(lines)),
    unlinked: await standingTransfers(db, days, {
      partyIds: [...partiesOf(lines), ...payerIds],
      amounts: lines.map(({ amountMinor }) => amountMinor),
      isUnlinked: true,
    }),
    ...(await readRefundable(db, partiesOf(lines.filter(({ direction }) => direction === 'Out')), days.from)),
  };
}

/** Returns a function that gives the lines that look like each of these transfers, which have one direction. */
export async function similarLinesOf(db: Queries, all: readonly Entered[]): Promise<(one: Entered) => BankLine[]> {
  if (!all[0]) return () => [];
  const lines = await linesWithAny(db, all[0].direction, daysAroundAll(all.map(({ paidOn }) => paidOn)), {
    amounts: all.map(({ amountMinor }) => amountMinor),
    numbers: all.flatMap(({ reference }) => numbersOf(reference)),
  });
  const facts = await readPartyFacts(db, lines);
  const booked = await transfersOfLinks(
    db,
    lines.flatMap(({ linkId }) => linkId ?? []),
  );
  const bookedFor = new Map<string | null, string[]>();
  for (const { linkId, partyId } of booked) bookedFor.set(linkId, [...(bookedFor.get(linkId) ?? []), partyId]);
  const candidates = lines.map((line) => ({
    line,
    partyIds: [...partiesOfLine(line, facts), ...(bookedFor.get(line.linkId) ?? [])],
  }));
  return (entered) => candidates.flatMap(({ line, partyIds }) => (looksLike(entered, line, partyIds) ? line : []));
}

/** Returns a function that gives what makes the balance of each of these parties doubtful. */
export async function readBankDoubts(db: Queries, partyIds: string[]): Promise<(partyId: string) => BankDoubts> {
  const companies = await companiesToMatch(db, { inns: [], ids: partyIds });
  const lines = await waitingLinesFrom(db, companies.flatMap(innsOfCompany));
  const payments = await unconfirmedPayments(db, partyIds);
  const facts = await readPartyFacts(db, lines);
  const waiting = lines.map((line) => ({ id: line.id, partyIds: partiesOfLine(line, facts) }));
  // Each may show that the bank has paid twice, or has paid what is about to be sent again.
  const debits = await waitingOutgoingLines(db);
  const documents = await readDocumentsAround(db, debits);
  for (const line of debits) {
    const payeeIds = isDocumentNumber(line.number) ? partiesOfLine(line, { quoted: new Map(), companies }) : [];
    for (const document of documents) if (resembles(line, document)) payeeIds.push(document.partyId);
    waiting.push({ id: line.id, partyIds: payeeIds });
  }
  return (partyId) => ({
    unconfirmedPaymentIds: payments.flatMap((payment) => (payment.partyId === partyId ? payment.id : [])),
    waitingLineIds: waiting.flatMap(({ id, partyIds }) => (partyIds.includes(partyId) ? id : [])),
  });
}

/** The waiting lines that point to no party. Each may be any debtor's payment. */
export async function linesOfUnknownPayers(db: Queries): Promise<{ id: string; currency: string }[]> {
  const lines = await waitingIncomingLines(db);
  const facts = await readPartyFacts(db, lines);
  return lines.filter((line) => partiesOfLine(line, facts).length === 0);
}
