import type { BankLineView } from '../../contracts/bank.js';
import { DOUBTS, examine, type Examination } from '../../domain/bank/matching.js';
import { acceptable, suggestionsFor, type Suggestion } from '../../domain/bank/suggestions.js';
import { isConfirmed } from '../../domain/bank/transfer.js';
import type { Day } from '../../domain/ledger/days.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { amountsIn, formatAmount } from '../../domain/money.js';
import { REFUSAL_CODES } from '../../domain/refusal-codes.js';
import { found, Refusal } from '../../domain/refusal.js';
import { joined, type Phrase } from '../../language/phrase.js';
import type { Unworded } from '../../language/worded.js';
import { bankText } from '../../messages/bank-lines.js';
import { thingText } from '../../messages/things.js';
import { findBankLines, type BankLine } from '../../store/bank/lines.js';
import { debtsToMatch } from '../../store/bank/match-facts.js';
import { findDocuments } from '../../store/bank/payment-documents.js';
import type { Queries } from '../../store/database.js';
import { remainingOfCredits } from '../../store/ledger/projections.js';
import { transfersOfLinks } from '../../store/ledger/transfers.js';
import { companyNamer } from '../company/show.js';
import { viewDocument } from './document-view.js';
import { readMatchFacts } from './facts.js';

export type Advice = Examination & { suggestions: Suggestion[] };

/** By the line's ID, for those that wait. */
export async function adviceOn(db: Queries, lines: readonly BankLine[], today: Day): Promise<Map<string, Advice>> {
  const waiting = lines.filter(({ status }) => status === 'Waiting');
  if (waiting.length === 0) return new Map();
  const facts = await readMatchFacts(db, waiting, today);
  const examined = waiting.map((line) => ({ line, examination: examine(line, facts) }));
  const outstanding = await debtsToMatch(db, { partyIds: examined.flatMap(({ examination }) => examination.partyIds) });
  return new Map(
    examined.map(({ line, examination }) => [
      line.id,
      { ...examination, suggestions: suggestionsFor(line, examination, outstanding) },
    ]),
  );
}

function causeOf({ failure }: BankLine, { doubts }: Advice): Phrase {
  const meaning = (REFUSAL_CODES.conflict as Partial<Record<string, string>>)[failure ?? ''];
  const whyFailed = meaning ? bankText.failedWith({ meaning }) : bankText.causeInLog();
  const sentences = doubts.flatMap((doubt) =>
    doubt === 'booking-failed' ? [DOUBTS[doubt], whyFailed] : DOUBTS[doubt],
  );
  return joined([sentences.length > 0 ? joined(sentences, '. ') : bankText.clearedUp(), '.'], '');
}

export async function viewBankLines(
  db: Queries,
  lines: readonly BankLine[],
  today: Day,
): Promise<Unworded<BankLineView>[]> {
  const advices = await adviceOn(db, lines, today);
  const nameCompany = await companyNamer(
    db,
    [...advices.values()].flatMap(({ partyIds }) => partyIds),
  );
  const transfers = await transfersOfLinks(
    db,
    lines.flatMap(({ linkId }) => linkId ?? []),
  );
  const credits = await remainingOfCredits(
    db,
    transfers.map(({ id }) => id),
  );
  const documents = await findDocuments(
    db,
    lines.flatMap(({ paymentDocumentId }) => paymentDocumentId ?? []),
  );
  return lines.map((line) => {
    const { id, status, direction, account, number, documentDate, currency, purpose, similarLineId } = line;
    const advice = advices.get(id);
    const { doubts = [], mayBe = [], suggestions = [] } = advice ?? {};
    const linked = transfers.filter(({ linkId }) => linkId === line.linkId);
    const [payment] = direction === 'In' ? linked : [];
    return {
      ...{
        id,
        status,
        direction,
        account,
        number,
        documentDate,
        executed: line.executed !== false,
        receivedOn: line.movedOn,
        purpose,
      },
      ...{ amount: formatAmount(line), currency, otherAmount: amountsIn(currency)(line.otherMinor) },
      ...(direction === 'In'
        ? { payerAccount: line.counterpartyAccount, payerInn: line.counterpartyInn, payerName: line.counterpartyName }
        : { payerAccount: account, payerInn: null, payerName: null }),
      ...{ paymentId: payment?.id ?? null, payerId: payment?.partyId ?? null },
      linked: linked.map((one) => ({
        id: one.id,
        partyId: one.partyId,
        amount: formatAmount(one),
        confirmed: isConfirmed(one),
        credit: amountsIn(currency)(credits.get(one.id) ?? 0n),
      })),
      ...{
        decidedBy: line.decidedBy,
        decidedAt: line.decidedAt?.toISOString() ?? null,
        decisionNote: line.decisionNote,
      },
      ...{ doubts, cause: advice ? causeOf(line, advice) : null, similarLineId },
      mayBe: mayBe.map((one) => ({
        ...{ id: one.id, partyId: one.partyId, amount: formatAmount(one), paidOn: one.paidOn },
        ...{ reference: one.reference, confirmed: isConfirmed(one) },
      })),
      payouts: (advice?.payouts ?? documents.filter((one) => one.id === line.paymentDocumentId)).map(viewDocument),
      acceptable: advice !== undefined && !(acceptable(line, advice, suggestions) instanceof Refusal),
      suggestions: suggestions.map(({ partyId, ground, debts }) => ({
        ...{ payer: nameCompany(partyId), ground },
        debts: debts.map(({ id, number, outstandingMinor, currency }) => ({
          ...{ id, code: debtCode(number), currency },
          outstanding: amountsIn(currency)(outstandingMinor),
        })),
        bookedAs: mayBe.flatMap((one) => (one.partyId === partyId ? one.id : [])),
      })),
    };
  });
}

export async function showBankLine(db: Queries, id: string, today: Day): Promise<Unworded<BankLineView>> {
  return found(
    (await viewBankLines(db, await findBankLines(db, [id]), today))[0],
    thingText.bankLine({ bankLine: id }),
  );
}
