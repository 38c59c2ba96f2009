import type { Day } from '../../../domain/ledger/days.js';
import { allOf } from '../../../store/conditions.js';
import type { Queries } from '../../../store/database.js';
import { Prisma, type Debt } from '../../../store/generated/client.js';

// What papers read of the books.

const { sql } = Prisma;

/** Oldest first. */
export function findDebts(db: Queries, ids: readonly string[]): Promise<Debt[]> {
  return db.debt.findMany({ where: { id: { in: [...ids] } }, orderBy: [{ raisedOn: 'asc' }, { number: 'asc' }] });
}

/** What was outstanding of each debt just before the order withheld from it. For an order that is unpaid, that is now. */
export async function outstandingBefore(db: Queries, orderId: string, debtIds: string[]): Promise<Map<string, bigint>> {
  const rows = await db.$queryRaw<{ id: string; amountMinor: bigint }[]>`
    SELECT debt_id AS id, sum(amount_minor * ((debit = 'Receivable')::int - (credit = 'Receivable')::int))::bigint AS "amountMinor"
    FROM ledger_entry entry WHERE debt_id = ANY(${debtIds}::uuid[]) AND NOT EXISTS (
      SELECT FROM ledger_entry withheld
      WHERE withheld.debt_id = entry.debt_id AND withheld.document_id = ${orderId}::uuid AND withheld.number <= entry.number)
    GROUP BY debt_id`;
  return new Map(rows.map(({ id, amountMinor }) => [id, amountMinor]));
}

interface Among {
  partyId?: string | undefined;
  currency?: string | undefined;
}

type PartyInCurrency = Record<'partyId' | 'currency', string>;

const among = ({ partyId, currency }: Among): Prisma.Sql =>
  allOf(partyId && sql`party_id = ${partyId}::uuid`, currency && sql`currency = ${currency}`);

const NOT_ERASED = sql`party_id NOT IN (SELECT id FROM party WHERE erased_at IS NOT NULL)`;

/** Those with a balance or a turnover in the days. A party that is named needs neither. */
export function dueAnAct(db: Queries, filter: Among & Record<'from' | 'to', Day>): Promise<PartyInCurrency[]> {
  const own = sql`('Receivable', 'Credit', 'DueBack')`;
  const effect = sql`amount_minor * ((debit IN ${own})::int - (credit IN ${own})::int)`;
  const isActive = sql`${NOT_ERASED} AND (sum(${effect}) <> 0 OR bool_or(posted_on >= ${filter.from}::date AND ${effect} <> 0))`;
  return db.$queryRaw`
    SELECT party_id AS "partyId", currency FROM ledger_entry WHERE posted_on <= ${filter.to}::date AND ${among(filter)}
    GROUP BY party_id, currency HAVING ${allOf(!filter.partyId && isActive)} ORDER BY party_id, currency`;
}

const NETTED = sql`
  SELECT order_id, recipient_id AS party_id, currency, sum(amount_minor) AS amount_minor
  FROM withholding JOIN debt ON debt.id = debt_id JOIN payout_order_item item ON item.id = item_id
    JOIN payout_order ON payout_order.id = order_id AND status IN ('Sent', 'Paid')
  GROUP BY order_id, recipient_id, currency`;

/**
 * The recipients from whom an order that has left withholds. Unless the order is named, those are left out who have been
 * sent its notice, for the same sum.
 */
export function dueASetOff(
  db: Queries,
  filter: Among & { orderId?: string | undefined },
): Promise<(PartyInCurrency & { orderId: string })[]> {
  const isUntold = sql`${NOT_ERASED} AND NOT EXISTS (
    SELECT FROM paper WHERE status = 'Sent' AND (paper.order_id, paper.party_id, paper.currency, paper.amount_minor)
      = (netted.order_id, netted.party_id, netted.currency, netted.amount_minor))`;
  return db.$queryRaw`
    SELECT order_id AS "orderId", party_id AS "partyId", currency FROM (${NETTED}) netted
    WHERE ${among(filter)} AND ${filter.orderId ? sql`order_id = ${filter.orderId}::uuid` : isUntold}
    ORDER BY party_id, order_id, currency`;
}

/** By party, the set-offs that have no notice, and the notices that the bank's return of an item has made untrue. */
export function untoldSetOffs(db: Queries): Promise<{ partyId: string; count: number }[]> {
  return db.$queryRaw`
    SELECT party_id AS "partyId", count(*)::int AS count FROM (${NETTED}) netted FULL JOIN (
      SELECT DISTINCT ON (order_id, party_id, currency) order_id, party_id, currency,
        CASE WHEN status <> 'Withdrawn' THEN amount_minor END AS amount_minor
      FROM paper WHERE order_id IS NOT NULL AND status <> 'Outdated'
      ORDER BY order_id, party_id, currency, number DESC
    ) told USING (order_id, party_id, currency)
    WHERE netted.amount_minor IS DISTINCT FROM told.amount_minor AND ${NOT_ERASED} GROUP BY party_id ORDER BY party_id`;
}
