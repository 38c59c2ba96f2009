import type { BankLineView } from '../../contracts/bank.js';
import { DAYS_TO_HAND_BOOKING, suggestionsFor, type Candidate, type MatchFacts } from '../../domain/bank/matching.js';
import { addDays, type Day } from '../../domain/ledger/days.js';
import { debtCode, debtNumbersIn } from '../../domain/ledger/debt-code.js';
import { amountsIn, formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { findBankLine, payersOf, type BankLine } from '../../store/bank/lines.js';
import { companiesWithInns, debtsToMatch, paymentsByHand } from '../../store/bank/match-facts.js';
import type { Queries } from '../../store/database.js';
import { COMPANY_REPLICA } from '../company/lineage.js';
import { companyNamer } from '../company/show.js';
import { freshnessOfLineage } from '../lineage.js';

export function partiesIn({ companies, debts }: Pick<MatchFacts, 'companies' | 'debts'>): string[] {
  return [...new Set([...companies.map(({ id }) => id), ...debts.map(({ partyId }) => partyId)])];
}

/** All that matching asks about these lines, in a few queries for all. */
export async function readMatchFacts(db: Queries, lines: readonly Candidate[], today: Day): Promise<MatchFacts> {
  const isReplicaFresh = (await freshnessOfLineage(db, COMPANY_REPLICA)).status === 'Fresh';
  const companies = await companiesWithInns(db, [...new Set(lines.flatMap(({ payerInn }) => payerInn ?? []))]);
  const numbers = lines.flatMap(({ purpose }) => debtNumbersIn(purpose ?? ''));
  const debts = await debtsToMatch(
    db,
    numbers,
    companies.map(({ id }) => id),
  );
  const firstDay = lines.reduce((first, { receivedOn }) => (receivedOn < first ? receivedOn : first), today);
  const payments = await paymentsByHand(db, partiesIn({ companies, debts }), addDays(firstDay, -DAYS_TO_HAND_BOOKING));
  return { today, isReplicaFresh, companies, debts, payments };
}

export async function viewBankLines(db: Queries, lines: readonly BankLine[], today: Day): Promise<BankLineView[]> {
  const facts = await readMatchFacts(
    db,
    lines.filter(({ status }) => status === 'Waiting'),
    today,
  );
  const nameCompany = await companyNamer(db, partiesIn(facts));
  const payers = await payersOf(db, lines);
  return lines.map((line) => {
    const { amountMinor, occurrence, examined, importedBy, importedAt, decidedAt, ...fields } = line;
    const suggestions = (line.status === 'Waiting' ? suggestionsFor(line, facts) : []).map(
      ({ payerId, debts, ...rest }) => ({
        payer: nameCompany(payerId),
        ...rest,
        debts: debts.map(({ id, number, outstandingMinor, currency }) => ({
          ...{ id, code: debtCode(number), currency },
          outstanding: amountsIn(currency)(outstandingMinor),
        })),
      }),
    );
    return {
      ...fields,
      amount: formatAmount(line),
      payerId: payers.get(line.paymentId) ?? null,
      decidedAt: decidedAt?.toISOString() ?? null,
      suggestions,
    };
  });
}

export async function showBankLine(db: Queries, id: string, today: Day): Promise<BankLineView> {
  const line = found(await findBankLine(db, { id }), `Bank line ${id}`);
  return found((await viewBankLines(db, [line], today))[0], `Bank line ${id}`);
}
