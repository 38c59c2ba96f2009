import { EMPTY_GUID } from '../../contracts/primitives.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

// Each statement reads one moment, so a posting that comes meanwhile shows as no difference.

export interface Difference {
  entityType: string;
  entityId: string;
  /** It names fields, and never an amount. */
  problem: string;
}

/** The IDs above `after`, up to and including `through`. */
interface IdRange {
  after: string;
  through: string;
}

const LAST_GUID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';
const ROWS_PER_RANGE = 20_000;

const within = (column: string, { after, through }: IdRange): Prisma.Sql =>
  Prisma.sql`${Prisma.raw(column)} > ${after}::uuid AND ${Prisma.raw(column)} <= ${through}::uuid`;

/** Ranges that cover every ID, each with a bounded number of the table's rows. */
export async function* rangesOf(
  db: Queries,
  [table, column]: ['ledger_entry', 'party_id'] | ['proposal' | 'ledger_credit' | 'bank_line', 'id'],
): AsyncGenerator<IdRange> {
  for (let after = EMPTY_GUID; after !== LAST_GUID;) {
    const [last] = await db.$queryRaw<{ id: string }[]>`
      SELECT ${Prisma.raw(column)} AS id FROM ${Prisma.raw(table)} WHERE ${Prisma.raw(column)} > ${after}::uuid
      ORDER BY 1 OFFSET ${ROWS_PER_RANGE} LIMIT 1`;
    const through = last?.id ?? LAST_GUID;
    yield { after, through };
    after = through;
  }
}

export function debtDifferences(db: Queries, parties: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    WITH agreement AS MATERIALIZED (SELECT * FROM debt_agreement WHERE ${within('party_id', parties)})
    SELECT 'debt' AS "entityType", id AS "entityId", problem FROM agreement, LATERAL (VALUES
      (owed, 'owed differs from the journal'), (repaid, 'repaid differs from the journal'),
      (written_off, 'writtenOff differs from the journal'), (dated, 'its dates differ from the journal'),
      (reserved, 'reserved differs from its deposits and netted orders')) field (agrees, problem)
    WHERE NOT agrees`;
}

export function creditDifferences(db: Queries, credits: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    SELECT 'credit' AS "entityType", id AS "entityId", 'what remains differs from the journal' AS problem
    FROM credit_agreement WHERE ${within('id', credits)} AND NOT remaining`;
}

/**
 * Balances that were below zero at the end of some day, and credits that are not stored at all. A refund may be made before
 * its balance is there, so refunds and their reversals count on the last day.
 */
export function balanceDifferences(db: Queries, parties: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    WITH entry AS MATERIALIZED (SELECT * FROM ledger_entry WHERE ${within('party_id', parties)}),
    move AS (
      SELECT account, CASE account WHEN 'Receivable' THEN debt_id ELSE party_id END AS id, currency,
        CASE WHEN kind = 'Refunded' OR (kind, debit) = ('Reversal', 'Bank') THEN (SELECT max(posted_on) FROM entry)
          ELSE posted_on END AS posted_on,
        CASE account WHEN 'Receivable' THEN debited ELSE -debited END AS amount_minor
      FROM entry, LATERAL (VALUES (debit, amount_minor), (credit, -amount_minor)) side (account, debited)
      WHERE account IN ('Receivable', 'Credit', 'DueBack'))
    SELECT CASE account WHEN 'Receivable' THEN 'debt' ELSE 'party' END AS "entityType", id AS "entityId",
      format('its %s in %s is below zero on %s', account, currency, min(posted_on)) AS problem
    FROM (SELECT *, sum(amount_minor) OVER (PARTITION BY id, account, currency ORDER BY posted_on) AS balance FROM move) day
    WHERE balance < 0 GROUP BY account, id, currency
    UNION ALL
    SELECT 'credit', id, 'it is in the journal, and is not stored' FROM entry
    WHERE id = credit_id AND NOT EXISTS (SELECT FROM ledger_credit WHERE id = entry.id)`;
}

/** Payments and refunds that are stored otherwise than they were posted. */
export function transferDifferences(db: Queries, parties: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    SELECT 'transfer' AS "entityType", id AS "entityId", 'it differs from the journal' AS problem
    FROM transfer_agreement WHERE ${within('party_id', parties)} AND NOT agrees`;
}

export function linkDifferences(db: Queries, lines: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    SELECT 'bank-line' AS "entityType", id AS "entityId", 'its link does not add up' AS problem
    FROM link_agreement WHERE ${within('id', lines)} AND NOT agrees`;
}

export function adjustmentDifferences(db: Queries, adjustments: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    SELECT CASE kind WHEN 'WriteOff' THEN 'write-off' ELSE 'correction' END AS "entityType", id AS "entityId",
      'its entries differ from what was approved' AS problem
    FROM proposal adjustment, LATERAL (
      SELECT coalesce(sum(amount_minor) FILTER (WHERE kind = 'DebtRaised'), 0) AS raised,
        coalesce(sum(amount_minor) FILTER (WHERE kind <> 'DebtRaised'), 0) AS other,
        -- A share that the platform pays later is owed from then on.
        bool_or(recorded_at = decided_at AND document_date <> adjustment.document_date) AS misdated
      FROM ledger_entry WHERE document_id = adjustment.id) posted
    WHERE ${within('id', adjustments)} AND status = 'Approved' AND kind IN ('Correction', 'WriteOff') AND (posted.misdated OR (posted.raised, posted.other) <> (
      (SELECT coalesce(sum(amount_minor), 0) FROM correction_share WHERE correction_id = adjustment.id AND was_paid),
      CASE WHEN kind = 'WriteOff' OR branch = 'commission' THEN amount_minor ELSE 0 END))`;
}

/** Opening balances that are not posted as they were approved, and entries of one that nobody approved. */
export function openingDifferences(db: Queries, parties: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    SELECT 'opening-balance' AS "entityType", id AS "entityId", 'its entry differs from what was approved' AS problem
    FROM approved_opening WHERE ${within('party_id', parties)} AND NOT is_posted
    UNION ALL
    SELECT 'opening-balance', id, 'it is in the journal, and was not approved' FROM ledger_entry entry
    WHERE ${within('party_id', parties)} AND kind IN ('OpeningDebt', 'OpeningCredit', 'OpeningDueBack')
      AND NOT EXISTS (SELECT FROM approved_opening WHERE id = entry.id)`;
}

/** Deals on which more has been refunded by name than their corrections made due. */
export function refundDifferences(db: Queries, parties: IdRange): Promise<Difference[]> {
  return db.$queryRaw`
    SELECT 'deal' AS "entityType", deal_id AS "entityId", 'more is refunded on it than was due back' AS problem
    FROM ledger_entry WHERE ${within('party_id', parties)} AND deal_id IS NOT NULL AND 'DueBack' IN (debit, credit)
    GROUP BY party_id, currency, deal_id HAVING sum(CASE credit WHEN 'DueBack' THEN amount_minor ELSE -amount_minor END) < 0`;
}
