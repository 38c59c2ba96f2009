import type { PayableFilter } from '../../contracts/accrual/payables.js';
import { allOf } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';
import { PAYABLE_OF_LINE, TOTAL, type CurrencyTotal } from './documents.js';

const { sql } = Prisma;

/** Unpaid, in no order, and not corrected away. */
const WAITING = sql`(
  SELECT line.id, accrual.deal_id, line.recipient_id AS party_id, accrual.tenant_id AS agency_id, accrual.currency,
    ${PAYABLE_OF_LINE} AS amount_minor, accrual.status = 'MoneyReceived' AS is_due
  FROM distribution_line line JOIN commission_accrual accrual ON accrual.id = line.accrual_id
  WHERE accrual.status IN ('Confirmed', 'MoneyReceived') AND NOT line.paid AND line.payout_order_item_id IS NULL
    AND (line.amount_minor = 0 OR ${PAYABLE_OF_LINE} > 0)
  UNION ALL
  SELECT id, deal_id, partner_id, NULL, currency, amount_minor, true
  FROM referral_accrual WHERE status = 'Approved' AND payout_order_item_id IS NULL)`;

const STAGES = {
  Due: sql`member.is_due`,
  AwaitingReceipt: sql`NOT member.is_due`,
  Returned: sql`'returned-by-bank' = (
    SELECT action FROM audit_log WHERE entity_id = member.id::text AND field = 'payoutOrder' ORDER BY id DESC LIMIT 1)`,
};

function matching({ companyId, dealId, currency, stage, ids }: PayableFilter): Prisma.Sql {
  return allOf(
    companyId && sql`${companyId}::uuid IN (member.party_id, member.agency_id)`,
    dealId && sql`member.deal_id = ${dealId}::uuid`,
    currency && sql`member.currency = ${currency}`,
    stage && STAGES[stage],
    ids && sql`member.id = ANY(${ids}::uuid[])`,
  );
}

/** In the order of their IDs. */
export function listPayables(
  db: Queries,
  filter: PayableFilter,
  after: string | undefined,
  take: number,
): Promise<{ id: string; dealId: string }[]> {
  return db.$queryRaw`
    SELECT id, deal_id AS "dealId" FROM ${WAITING} member
    WHERE ${allOf(matching(filter), after && sql`member.id > ${after}::uuid`)} ORDER BY id LIMIT ${take}`;
}

export function totalPayables(db: Queries, filter: PayableFilter): Promise<CurrencyTotal[]> {
  return db.$queryRaw`SELECT ${TOTAL} FROM ${WAITING} member WHERE ${matching(filter)} GROUP BY 1 ORDER BY 1`;
}

/** Those of a cancelled deal wait among the tasks, until a waiver resolves theirs. */
export async function countDuePayables(db: Queries): Promise<number> {
  const [row] = await db.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM ${WAITING} member
    WHERE is_due AND NOT EXISTS (
      SELECT FROM compensation_task WHERE deal_id = member.deal_id AND resolution IS DISTINCT FROM 'Waived'
        AND branch::text = CASE WHEN member.agency_id IS NULL THEN 'referral' ELSE 'commission' END)`;
  return row?.count ?? 0;
}
