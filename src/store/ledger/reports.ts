import { AGEING_BUCKETS, type AgeingBucket } from '../../domain/ledger/ageing.js';
import type { Day } from '../../domain/ledger/days.js';
import type { Account } from '../../domain/ledger/entry.js';
import type { Queries } from '../database.js';
import type { PartyInCurrency } from './projections.js';

/**
 * The party's balance when a day began, which is above zero if it owed us. A party's entries are committed in the order
 * of their numbers, so those up to `lastNumber` are the ones of this moment.
 */
export async function openingOf(
  db: Queries,
  { partyId, currency }: PartyInCurrency,
  day: Day,
): Promise<{ openingMinor: bigint; lastNumber: bigint }> {
  const [{ balance, lastNumber }] = await db.$queryRaw<[{ balance: string; lastNumber: bigint }]>`
    SELECT coalesce(max(number), 0) AS "lastNumber", coalesce(sum(amount_minor * (
      (debit IN ('Receivable', 'Credit', 'DueBack'))::int - (credit IN ('Receivable', 'Credit', 'DueBack'))::int
    )) FILTER (WHERE posted_on < ${day}::date), 0)::text AS balance
    FROM ledger_entry WHERE party_id = ${partyId}::uuid AND currency = ${currency}`;
  return { openingMinor: BigInt(balance), lastNumber };
}

export interface AgedSum {
  partyId: string;
  bucket: AgeingBucket;
  /** As text, because a sum can outgrow 64 bits. */
  amountMinor: string;
  /** The party's whole credit on that day, which is the same in each of its rows. */
  creditMinor: string;
}

/** What each party owed at the end of a day, in the order of their IDs. Only what has changed since costs a look at the journal. */
export function agedSums(db: Queries, currency: string, asOf: Day): Promise<AgedSum[]> {
  const [names, starts] = [Object.keys(AGEING_BUCKETS), Object.values(AGEING_BUCKETS)];
  return db.$queryRaw`
    WITH owed AS MATERIALIZED (
      SELECT recipient_id, raised_on, CASE WHEN changed_on <= ${asOf}::date THEN owed_minor - repaid_minor - written_off_minor ELSE (
          SELECT sum(amount_minor * ((debit = 'Receivable')::int - (credit = 'Receivable')::int))::bigint FROM ledger_entry
          WHERE debt_id = debt.id AND posted_on <= ${asOf}::date) END AS amount_minor
      FROM debt WHERE currency = ${currency} AND (owed_minor > repaid_minor + written_off_minor OR changed_on > ${asOf}::date)
        AND first_posted_on <= ${asOf}::date),
    aged AS (
      SELECT recipient_id AS party_id, sum(amount_minor) AS amount_minor,
        (${names}::text[])[width_bucket(greatest(${asOf}::date - raised_on, 0), ${starts}::int[])] AS bucket
      FROM owed WHERE amount_minor > 0 GROUP BY 1, 3),
    credit AS (
      SELECT party_id, sum(amount_minor) AS amount_minor FROM (
        SELECT party_id, remaining_minor AS amount_minor FROM ledger_credit WHERE currency = ${currency} AND remaining_minor > 0
        UNION ALL
        SELECT party_id, CASE debit WHEN 'Credit' THEN amount_minor ELSE -amount_minor END FROM ledger_entry
        WHERE currency = ${currency} AND posted_on > ${asOf}::date AND 'Credit' IN (debit, credit)) parts GROUP BY 1)
    SELECT party_id AS "partyId", bucket, aged.amount_minor::text AS "amountMinor", greatest(credit.amount_minor, 0)::text AS "creditMinor"
    FROM aged LEFT JOIN credit USING (party_id) ORDER BY 1`;
}

/** The busiest first. */
export async function currenciesInJournal(db: Queries): Promise<string[]> {
  const rows = await db.ledgerEntry.groupBy({
    by: ['currency'],
    orderBy: [{ _count: { currency: 'desc' } }, { currency: 'asc' }],
  });
  return rows.map(({ currency }) => currency);
}

/** By day and by the other account, how much the entries of these days added to what is receivable. */
export function movesOfReceivable(
  db: Queries,
  currency: string,
  from: Day,
): Promise<{ day: Day; account: Account; amountMinor: string }[]> {
  return db.$queryRaw`
    SELECT posted_on::text AS day, (CASE debit WHEN 'Receivable' THEN credit ELSE debit END)::text AS account,
      (CASE debit WHEN 'Receivable' THEN sum(amount_minor) ELSE -sum(amount_minor) END)::text AS "amountMinor"
    FROM ledger_entry WHERE currency = ${currency} AND posted_on >= ${from}::date AND 'Receivable' IN (debit, credit)
    GROUP BY posted_on, debit, credit`;
}
