import type { PayoutOrderFilter, ReceiptFilter } from '../../contracts/accrual/requests.js';
import { allOf, within } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

// Payout orders and receipts are listed and totalled alike: each is a dated document, with members.

const { sql } = Prisma;

const DOCUMENTS = {
  payoutOrder: {
    table: sql`payout_order`,
    date: sql`coalesce(document.paid_at, document.created_at)`,
    members: sql`(
      SELECT item.order_id AS document_id, accrual.deal_id, line.recipient_id AS party_id, accrual.tenant_id AS agency_id,
        accrual.currency, line.amount_minor - coalesce((
          SELECT sum(share.amount_minor) FROM correction_share share JOIN proposal adjustment ON adjustment.id = share.correction_id
          WHERE share.line_id = line.id AND NOT share.was_paid AND adjustment.status = 'Approved'
            AND NOT EXISTS (SELECT FROM proposal WHERE adjustment_id = adjustment.id AND status = 'Approved')), 0) AS amount_minor
      FROM payout_order_item item JOIN distribution_line line ON line.payout_order_item_id = item.id
        JOIN commission_accrual accrual ON accrual.id = line.accrual_id
      UNION ALL
      SELECT item.order_id, referral.deal_id, referral.partner_id, NULL, referral.currency, referral.amount_minor
      FROM payout_order_item item JOIN referral_accrual referral ON referral.payout_order_item_id = item.id)`,
  },
  receipt: {
    table: sql`receipt`,
    date: sql`coalesce(document.registered_at, document.created_at)`,
    members: sql`(
      SELECT receipt_id AS document_id, deal_id, developer_company_id AS party_id, tenant_id AS agency_id, currency, amount_minor
      FROM commission_accrual WHERE receipt_id IS NOT NULL)`,
  },
};

export type DocumentKind = keyof typeof DOCUMENTS;
export type DocumentFilter = (PayoutOrderFilter | ReceiptFilter) & { timeZone: string };

export interface CurrencyTotal {
  currency: string;
  count: number;
  /** As text, because a sum can outgrow 64 bits. */
  amountMinor: string;
}

const TOTAL = sql`member.currency, count(*)::int AS count, sum(member.amount_minor)::text AS "amountMinor"`;

function ofDocument(kind: DocumentKind, filter: DocumentFilter): Prisma.Sql {
  return allOf(
    filter.status && sql`document.status::text = ${filter.status}`,
    within(DOCUMENTS[kind].date, filter, filter.timeZone),
  );
}

function ofMember({ companyId, dealId, currency }: DocumentFilter): Prisma.Sql {
  return allOf(
    companyId && sql`${companyId}::uuid IN (member.party_id, member.agency_id)`,
    dealId && sql`member.deal_id = ${dealId}::uuid`,
    currency && sql`member.currency = ${currency}`,
  );
}

/** The IDs of those with a matching member, newest first. `after` is the last one seen. */
export async function listDocuments(
  db: Queries,
  kind: DocumentKind,
  filter: DocumentFilter,
  after: string | undefined,
  take: number,
): Promise<string[]> {
  const { table, members } = DOCUMENTS[kind];
  const matching = allOf(
    ofDocument(kind, filter),
    (filter.companyId ?? filter.dealId ?? filter.currency) &&
      sql`EXISTS (SELECT FROM ${members} member WHERE member.document_id = document.id AND ${ofMember(filter)})`,
    after && sql`(document.created_at, document.id) < (SELECT created_at, id FROM ${table} WHERE id = ${after}::uuid)`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM ${table} document WHERE ${matching} ORDER BY created_at DESC, id DESC LIMIT ${take}`;
  return rows.map(({ id }) => id);
}

export function totalsOfDocuments(
  db: Queries,
  kind: DocumentKind,
  ids: string[],
): Promise<(CurrencyTotal & { id: string })[]> {
  return db.$queryRaw`
    SELECT member.document_id AS id, ${TOTAL} FROM ${DOCUMENTS[kind].members} member
    WHERE member.document_id = ANY(${ids}::uuid[]) GROUP BY 1, 2 ORDER BY 2`;
}

/** Of the matching members alone. */
export function totalDocuments(db: Queries, kind: DocumentKind, filter: DocumentFilter): Promise<CurrencyTotal[]> {
  const { table, members } = DOCUMENTS[kind];
  return db.$queryRaw`
    SELECT ${TOTAL} FROM ${table} document JOIN ${members} member ON member.document_id = document.id
    WHERE ${ofDocument(kind, filter)} AND ${ofMember(filter)} GROUP BY 1 ORDER BY 1`;
}
