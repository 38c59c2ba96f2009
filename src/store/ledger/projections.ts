import { dayOf } from '../../domain/ledger/days.js';
import { namedDebtOf, type Credit, type LedgerDebt } from '../../domain/ledger/party-ledger.js';
import type { Queries } from '../database.js';
import { rowsOf, upsertRows } from '../rows.js';
import { entryOf } from './journal.js';

// The debts and credits that postings keep in step with the journal. The caller holds the parties' locks.

export interface PartyInCurrency {
  partyId: string;
  currency: string;
}

/** Those that are outstanding, those of these deals, and the opening ones. Oldest first. */
export function debtsOfParties(
  db: Queries,
  partyIds: readonly string[],
  dealIds: readonly string[],
): Promise<(LedgerDebt & PartyInCurrency)[]> {
  return db.$queryRaw`
    SELECT id, recipient_id AS "partyId", currency, deal_id AS "dealId", branch::text, accrual_id AS "accrualId",
      owed_minor AS "owedMinor", repaid_minor AS "repaidMinor", written_off_minor AS "writtenOffMinor",
      reserved_minor AS "reservedMinor", available_on::text AS "availableOn", changed_on::text AS "changedOn",
      reference, raised_on::text AS "raisedOn", first_posted_on::text AS "firstPostedOn", disputed_at IS NOT NULL AS "isDisputed"
    FROM debt WHERE recipient_id = ANY(${partyIds}::uuid[])
      AND (owed_minor > repaid_minor + written_off_minor OR deal_id = ANY(${dealIds}::uuid[]) OR deal_id IS NULL)
    ORDER BY raised_on, raised_at, number`;
}

/** Those of which something remains, and those with these IDs. Oldest first. */
export async function creditsOfParties(
  db: Queries,
  partyIds: readonly string[],
  ids: readonly string[],
): Promise<(Credit & PartyInCurrency)[]> {
  // Prisma would send the zero as a parameter, which keeps a prepared statement from the partial index.
  const wanted = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ledger_credit WHERE (party_id = ANY(${partyIds}::uuid[]) AND remaining_minor > 0) OR id = ANY(${ids}::uuid[])`;
  if (wanted.length === 0) return [];
  const rows = await db.ledgerCredit.findMany({
    where: { id: { in: wanted.map(({ id }) => id) } },
    include: { origin: true },
  });
  return rows
    .toSorted((one, other) => Number(one.origin.number - other.origin.number))
    .map(({ origin, availableOn, ...credit }) => {
      const { documentType, documentId, documentDate, reference } = entryOf(origin);
      const document = { documentType, documentId, documentDate, reference };
      return { ...credit, availableOn: dayOf(availableOn), document, namedDebtId: namedDebtOf(origin) };
    });
}

export async function remainingOfCredits(db: Queries, ids: string[]): Promise<Map<string, bigint>> {
  const credits = ids.length === 0 ? [] : await db.ledgerCredit.findMany({ where: { id: { in: ids } } });
  return new Map(credits.map(({ id, remainingMinor }) => [id, remainingMinor]));
}

/** A debt that is raised again, after all of it was reversed, needs a notice of its own. */
const NEVER_DUE = { noticedMinor: 0n, dueOn: null, firstDueOn: null };

const MOVING = [
  ...['owed_minor', 'repaid_minor', 'written_off_minor', 'reserved_minor'],
  ...['raised_on', 'first_posted_on', 'available_on', 'changed_on'],
];

/** New ones get their codes in this order. */
export async function saveDebts(
  tx: Queries,
  debts: readonly (LedgerDebt & PartyInCurrency)[],
  { now: raisedAt, limitationYears }: { now: Date; limitationYears: number },
): Promise<void> {
  const rows = debts.map((debt) => {
    const { id, dealId, branch, accrualId, reference, partyId: recipientId, currency } = debt;
    const { owedMinor, repaidMinor, writtenOffMinor, reservedMinor } = debt;
    const { raisedOn, firstPostedOn, availableOn, changedOn } = debt;
    return {
      ...{ id, dealId, branch, accrualId, reference, recipientId, currency, raisedAt, limitationYears },
      ...{ owedMinor, repaidMinor, writtenOffMinor, reservedMinor, raisedOn, firstPostedOn, availableOn, changedOn },
    };
  });
  const reversedIds = debts.flatMap(({ id, owedMinor }) => (owedMinor === 0n ? id : []));
  if (reversedIds.length > 0) await tx.debt.updateMany({ where: { id: { in: reversedIds } }, data: NEVER_DUE });
  await upsertRows(tx, 'debt', rowsOf(rows), MOVING);
}

export async function saveCredits(tx: Queries, credits: readonly (Credit & PartyInCurrency)[]): Promise<void> {
  const rows = credits.map(({ id, partyId, currency, remainingMinor, availableOn }) => {
    return { id, partyId, currency, remainingMinor, availableOn };
  });
  await upsertRows(tx, 'ledger_credit', rowsOf(rows), ['remaining_minor', 'available_on']);
}
