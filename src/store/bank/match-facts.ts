import { daysAround } from '../../domain/bank/duplicates.js';
import type { CompanyFacts, DebtFacts } from '../../domain/bank/matching.js';
import type { Refundable } from '../../domain/bank/refund-lines.js';
import { takenAround, type AppliedCredit } from '../../domain/bank/taken-credit.js';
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

/**
 * What was withheld for a debt dates from that payout. What is due back dates from the first cancellation among the deals that
 * have been corrected since nothing was due.
 */
export async function refundableTo(db: Queries, partyIds: readonly string[]): Promise<Refundable['refundable']> {
  const rows = await db.$queryRaw<{ partyId: string; currency: string; amount: string; documentDate: Day }[]>`
    WITH due AS (
      SELECT party_id, currency, number, deal_id, document_date, credited,
        sum(credited) OVER (PARTITION BY party_id, currency ORDER BY number) AS balance
      FROM ledger_entry entry, LATERAL (SELECT CASE credit WHEN 'DueBack' THEN amount_minor ELSE -amount_minor END AS credited) side
      WHERE party_id = ANY(${partyIds}::uuid[]) AND 'DueBack' IN (debit, credit) AND kind <> 'Reversal'
        AND NOT EXISTS (SELECT FROM ledger_entry WHERE reverses_id = entry.id))
    SELECT entry.party_id AS "partyId", entry.currency, remaining_minor::text AS amount,
      least(entry.document_date, withheld.document_date)::text AS "documentDate"
    FROM ledger_credit JOIN ledger_entry entry USING (id) LEFT JOIN ledger_entry withheld ON withheld.id = entry.reverses_id
    WHERE ledger_credit.party_id = ANY(${partyIds}::uuid[]) AND remaining_minor > 0
    UNION ALL
    SELECT party_id, currency, sum(credited)::text,
      min(least(document_date, (SELECT min(cancelled_at)::date FROM cancellation_marker WHERE deal_id = due.deal_id)))
        FILTER (WHERE credited > 0)::text
    FROM (SELECT *, max(number) FILTER (WHERE balance = 0) OVER (PARTITION BY party_id, currency) AS settled FROM due) due
    WHERE number > coalesce(settled, 0) GROUP BY 1, 2 HAVING sum(credited) > 0`;
  return rows.map(({ amount, ...whose }) => ({ ...whose, amountMinor: BigInt(amount) }));
}

export function refundLinesTo(db: Queries, partyIds: readonly string[], since: Day): Promise<Refundable['refunded']> {
  return db.$queryRaw`
    SELECT party_id AS "partyId", line.currency, line.amount_minor AS "amountMinor", moved_on::text AS "movedOn"
    FROM transfer JOIN bank_line line USING (link_id)
    WHERE party_id = ANY(${partyIds}::uuid[]) AND transfer.direction = 'Out' AND moved_on >= ${since}::date`;
}

/** The standing entries by which the parties' credit has met debts since this day, newest first. */
async function creditAppliedSince(
  db: Queries,
  partyIds: readonly string[],
  since: Day,
): Promise<(StoredEntry & AppliedCredit)[]> {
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

/** Those of them that this refund may have returned. */
export async function creditTakenAround(
  db: Queries,
  refund: { partyId: string; currency: string; movedOn: Day },
): Promise<StoredEntry[]> {
  return takenAround(await creditAppliedSince(db, [refund.partyId], daysAround(refund.movedOn).from), refund);
}

export async function readRefundable(db: Queries, partyIds: readonly string[], since: Day): Promise<Refundable> {
  if (partyIds.length === 0) return { refundable: [], appliedCredit: [], refunded: [] };
  return {
    refundable: await refundableTo(db, partyIds),
    appliedCredit: await creditAppliedSince(db, partyIds, since),
    refunded: await refundLinesTo(db, partyIds, since),
  };
}
