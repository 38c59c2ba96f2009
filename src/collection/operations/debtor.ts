// All that the rules of collection ask about one debtor.
import { debtsQuotedBy, innsOfCompany, partiesOfLine } from '../../domain/bank/matching.js';
import { dayAt, dayOf } from '../../domain/ledger/days.js';
import { found } from '../../domain/refusal.js';
import { todayOf } from '../../operations/ledger/post.js';
import type { Work } from '../../operations/work.js';
import { findBankLines, waitingLinesFrom } from '../../store/bank/lines.js';
import { companiesToMatch, debtsToMatch } from '../../store/bank/match-facts.js';
import { currentPlanOf, type DebtWithPlan } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import { balancesOfParty } from '../../store/ledger/parties.js';
import { findParties } from '../../store/party/known.js';
import { findLatestRestore } from '../../store/restore/restores.js';
import type { Debtor } from '../domain/letters.js';
import type { CollectedDebt } from '../domain/steps.js';
import { debtsMetBy } from '../domain/waiting-lines.js';
import { collectionText } from '../messages/collection.js';
import { outstandingDebtsOf } from '../store/debts.js';
import { currenciesNoticedOn, stepsSentFor, type TakenStep } from '../store/letters.js';
import { findPause } from '../store/pauses.js';

export type Reading = Pick<Work, 'tx' | 'now' | 'timeZone'>;

export interface StoredDebt extends CollectedDebt {
  sent: TakenStep[];
  row: DebtWithPlan;
}

export interface StoredDebtor extends Debtor {
  debts: StoredDebt[];
  restoredAt: Date | null;
}

export async function readDebtor(reading: Reading, partyId: string): Promise<StoredDebtor> {
  const { tx, timeZone } = reading;
  const today = todayOf(reading);
  const debts = await outstandingDebtsOf(tx, partyId);
  const ids = debts.map(({ id }) => id);
  const sent = await stepsSentFor(tx, ids);
  const met = await metByWaitingLines(tx, partyId);
  const pause = await findPause(tx, partyId, today);
  const restoredAt = (await findLatestRestore(tx))?.finishedAt ?? null;
  const collected = (debt: DebtWithPlan): StoredDebt => ({
    ...debt,
    row: debt,
    isDisputed: debt.disputedAt !== null,
    isMetByWaitingLine: met.has(debt.id),
    lastDayToSue: dayOf(debt.lastDayToSue),
    grewOn: dayOf(debt.availableOn),
    dueOn: debt.dueOn && dayOf(debt.dueOn),
    plan: currentPlanOf(debt),
    sent: sent.filter(({ debtId }) => debtId === debt.id),
  });
  return {
    today,
    pausedUntil: pause && dayOf(pause.until),
    debts: debts.map(collected),
    noticedToday: await currenciesNoticedOn(tx, partyId, today),
    restoredAt,
    restoredOn: restoredAt && dayAt(restoredAt, timeZone),
  };
}

/** A line may be the debtor's by its INN, or by the code of one of its outstanding debts. */
async function metByWaitingLines(db: Queries, partyId: string): Promise<Set<string>> {
  const debts = await debtsToMatch(db, { partyIds: [partyId] });
  const companies = await companiesToMatch(db, { inns: [], ids: [partyId] });
  const facts = { companies, quoted: new Map(debts.map((debt) => [debt.number, debt])) };
  const waiting = await waitingLinesFrom(db, companies.flatMap(innsOfCompany));
  const ownIds = waiting.flatMap((line) => (partiesOfLine(line, facts).includes(partyId) ? line.id : []));
  const lines = ownIds.length === 0 ? [] : await findBankLines(db, ownIds);
  return debtsMetBy(
    lines.map((line) => ({ ...line, quotedDebtIds: debtsQuotedBy(line, facts).map(({ id }) => id) })),
    debts,
  );
}

/** A party may be known by nothing but its entries. */
export async function requireParty(db: Queries, partyId: string): Promise<void> {
  const known = (await findParties(db, [partyId])).get(partyId) ?? (await balancesOfParty(db, partyId))[0];
  found(known, collectionText.party({ party: partyId }));
}
