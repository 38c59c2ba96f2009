import type { CompanyFacts, DebtFacts } from '../../domain/bank/matching.js';
import type { Refundable } from '../../domain/bank/refund-lines.js';
import type { AppliedCredit } from '../../domain/bank/taken-credit.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Queries } from '../database.js';
import { entryOf, findEntries, type StoredEntry } from '../ledger/journal.js';
import { findPartiesByInn } from '../party/known.js';
import { formerHoldersOf } from '../party/records.js';

export async function companiesToMatch(
  db: Queries,
  { inns, ids }: Record<'inns' | 'ids', readonly string[]>,
): Promise<CompanyFacts[]> {
  const sought = [...(await findPartiesByInn(db, inns)).values(), await formerHoldersOf(db, inns), ids].flat();
  return db.$queryRaw`
    SELECT id, replica.inn, array_remove(array_append(own.former_inns, own.inn), NULL) AS "typedInns",
      replica.awaited_version IS NULL AS "isKnown"
    FROM (SELECT id, inn, awaited_version FROM company_replica WHERE id = ANY(${sought}::uuid[])) replica
      FULL JOIN (SELECT id, inn, former_inns FROM party WHERE id = ANY(${sought}::uuid[])) own USING (id)
    ORDER BY id`;
}

/** Those with these numbers, and the outstanding ones of these parties. Oldest first. */
export async function debtsToMatch(
  db: Queries,
  { numbers = [], partyIds = [] }: { numbers?: readonly bigint[]; partyIds?: readonly string[] },
): Promise<DebtFacts[]> {
  if (numbers.length + partyIds.length === 0) return [];
  return db.$queryRaw`
    SELECT id, number, recipient_id AS "partyId", currency, owed_minor - repaid_minor - written_off_minor AS "outstandingMinor",
      written_off_minor AS "writtenOffMinor", disputed_at IS NOT NULL AS "isDisputed"
    FROM debt WHERE number = ANY(${numbers.map(String)}::bigint[])
      OR (recipient_id = ANY(${partyIds}::uuid[]) AND owed_minor > repaid_minor + written_off_minor)
    ORDER BY raised_on, raised_at, number`;
}

export async function refundableTo(db: Queries, partyIds: readonly string[]): Promise<Refundable['refundable']> {
  if (partyIds.length === 0) return [];
  const rows = await db.$queryRaw<{ partyId: string; currency: string; isDueBack: boolean; amount: string }[]>`
    SELECT party_id AS "partyId", currency, account = 'DueBack' AS "isDueBack", sum(credited)::text AS amount
    FROM ledger_entry, LATERAL (VALUES (credit, amount_minor), (debit, -amount_minor)) side (account, credited)
    WHERE party_id = ANY(${partyIds}::uuid[]) AND account IN ('Credit', 'DueBack') GROUP BY 1, 2, 3 HAVING sum(credited) > 0`;
  return rows.map(({ amount, ...whose }) => ({ ...whose, amountMinor: BigInt(amount) }));
}

/** The standing entries by which the parties' credit has met debts since this day, newest first. */
export async function creditAppliedSince(
  db: Queries,
  partyIds: readonly string[],
  since: Day,
): Promise<(StoredEntry & AppliedCredit)[]> {
  if (partyIds.length === 0) return [];
  const OR = [{ postedOn: { gte: new Date(since) } }, { recordedAt: { gte: new Date(since) } }];
  const rows = await db.ledgerEntry.findMany({
    where: { partyId: { in: [...partyIds] }, kind: 'CreditApplied', reversedBy: null, OR },
    include: { debt: { select: { raisedOn: true } } },
    orderBy: { number: 'desc' },
  });
  const origins = await findEntries(db, [...new Set(rows.flatMap(({ creditId }) => creditId ?? []))]);
  const originOf = new Map<string | null, StoredEntry>(origins.map((origin) => [origin.id, origin]));
  return rows.map(entryOf).map(({ debt, ...entry }) => ({
    ...entry,
    raisedOn: debt ? dayOf(debt.raisedOn) : entry.postedOn,
    origin: originOf.get(entry.creditId) ?? entry,
  }));
}

export async function readRefundable(db: Queries, partyIds: readonly string[], since: Day): Promise<Refundable> {
  return { refundable: await refundableTo(db, partyIds), appliedCredit: await creditAppliedSince(db, partyIds, since) };
}
