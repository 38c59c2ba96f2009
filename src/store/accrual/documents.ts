import type { PayoutOrderFilter, ReceiptFilter } from '../../contracts/accrual/requests.js';
import { allOf, within } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

// Payout orders and receipts are listed and totalled alike: each is a dated document, with members.

const { sql } = Prisma;

/** What standing corrections took from lines before they were paid. */
const UNPAID_SHARES = sql`(
  SELECT share.line_id, share.amount_minor FROM correction_share share JOIN proposal adjustment ON adjustment.id = share.correction_id
  WHERE NOT share.was_paid AND adjustment.status = 'Approved'
    AND NOT EXISTS (SELECT FROM proposal WHERE adjustment_id = adjustment.id AND status = 'Approved'))`;

/** As `payableOf` has it, for a row that is called `line`. */
export const PAYABLE_OF_LINE = sql`(line.amount_minor - coalesce((
  SELECT sum(share.amount_minor) FROM ${UNPAID_SHARES} share WHERE share.line_id = line.id), 0))`;

const LINES_IN_ORDERS = sql`(
  SELECT line.id, line.payout_order_item_id AS item_id, accrual.deal_id, line.recipient_id AS party_id,
    accrual.tenant_id AS agency_id, accrual.currency, line.amount_minor
  FROM distribution_line line JOIN commission_accrual accrual ON accrual.id = line.accrual_id
  WHERE line.payout_order_item_id IS NOT NULL)`;

const REFERRALS_IN_ORDERS = sql`(
  SELECT id, payout_order_item_id AS item_id, deal_id, partner_id AS party_id, NULL::uuid AS agency_id, currency, amount_minor
  FROM referral_accrual WHERE payout_order_item_id IS NOT NULL)`;

/** Finds the audit lines, called `log`, by which something left a document. Their `before` is its ID. */
export const DEPARTURE = {
  payoutOrder: sql`log.field = 'payoutOrder'`,
  receipt: sql`log.field = 'receipt' AND log.after IS NULL`,
};

const DOCUMENTS = {
  payoutOrder: {
    table: sql`payout_order`,
    date: sql`coalesce(document.paid_at, document.created_at)`,
    withheld: sql`(SELECT coalesce(sum(amount_minor), 0) FROM withholding WHERE item_id = member.item_id AND payable_id = member.id)`,
    formerParty: sql`log.company_id`,
    members: sql`(
      SELECT item.order_id AS document_id, deal_id, party_id, agency_id, currency, ${PAYABLE_OF_LINE} AS amount_minor, item_id, line.id
      FROM payout_order_item item JOIN ${LINES_IN_ORDERS} line ON line.item_id = item.id
      UNION ALL
      SELECT item.order_id, deal_id, party_id, agency_id, currency, amount_minor, item_id, referral.id
      FROM payout_order_item item JOIN ${REFERRALS_IN_ORDERS} referral ON referral.item_id = item.id)`,
  },
  receipt: {
    table: sql`receipt`,
    date: sql`coalesce(document.registered_at, document.created_at)`,
    withheld: sql`0`,
    formerParty: sql`accrual.developer_company_id`,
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

export interface DocumentTotal extends CurrencyTotal {
  /** The amount, less what is withheld. */
  payableMinor: string;
}

export const TOTAL = sql`member.currency, count(*)::int AS count, sum(member.amount_minor)::text AS "amountMinor"`;

const totalOf = (kind: DocumentKind): Prisma.Sql =>
  sql`${TOTAL}, sum(member.amount_minor - ${DOCUMENTS[kind].withheld})::text AS "payableMinor"`;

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

/** It has a matching member, or had one that the bank returned or its own cancellation freed. */
function hasMatch(kind: DocumentKind, filter: DocumentFilter): Prisma.Sql {
  const { members, formerParty, table } = DOCUMENTS[kind];
  return sql`document.id IN (
    SELECT document_id FROM ${members} member WHERE ${ofMember(filter)}
    UNION ALL
    SELECT id FROM (
      SELECT former.id, log.deal_id, log.currency, ${formerParty} AS party_id, accrual.tenant_id AS agency_id
      FROM audit_log log JOIN ${table} former ON former.id::text = log.before
        LEFT JOIN commission_accrual accrual
          ON accrual.deal_id = log.deal_id AND accrual.id::text = coalesce(log.parent_id, log.entity_id)
      WHERE ${DEPARTURE[kind]} AND log.before IS NOT NULL AND (log.action = 'returned-by-bank' OR former.status = 'Cancelled')
    ) member WHERE ${ofMember(filter)})`;
}

/** The IDs of those with a matching member, newest first. `after` is the last one seen. */
export async function listDocuments(
  db: Queries,
  kind: DocumentKind,
  filter: DocumentFilter,
  after: string | undefined,
  take: number,
): Promise<string[]> {
  const { table } = DOCUMENTS[kind];
  const matching = allOf(
    ofDocument(kind, filter),
    (filter.companyId ?? filter.dealId ?? filter.currency) && hasMatch(kind, filter),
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
): Promise<(DocumentTotal & { id: string })[]> {
  return db.$queryRaw`
    SELECT member.document_id AS id, ${totalOf(kind)} FROM ${DOCUMENTS[kind].members} member
    WHERE member.document_id = ANY(${ids}::uuid[]) GROUP BY 1, 2 ORDER BY 2`;
}

/** Amounts, corrections and withholdings are each summed by a join, since a look-up for each member takes far longer. */
function totalOrders(db: Queries, filter: DocumentFilter): Promise<DocumentTotal[]> {
  const matching = allOf(
    ofMember(filter),
    (filter.status ?? filter.from ?? filter.to) &&
      sql`member.item_id IN (
        SELECT item.id FROM payout_order_item item JOIN payout_order document ON document.id = item.order_id
        WHERE ${ofDocument('payoutOrder', filter)})`,
  );
  const parts = [
    ...[LINES_IN_ORDERS, REFERRALS_IN_ORDERS].flatMap((members) => [
      sql`SELECT currency, count(*), sum(amount_minor), 0 FROM ${members} member WHERE ${matching} GROUP BY 1`,
      sql`SELECT currency, 0, 0, sum(withholding.amount_minor)
        FROM ${members} member JOIN withholding ON withholding.item_id = member.item_id AND payable_id = member.id
        WHERE ${matching} GROUP BY 1`,
    ]),
    sql`SELECT currency, 0, -sum(share.amount_minor), 0
      FROM ${LINES_IN_ORDERS} member JOIN ${UNPAID_SHARES} share ON share.line_id = member.id WHERE ${matching} GROUP BY 1`,
  ];
  return db.$queryRaw`
    SELECT currency, sum(members)::int AS count, sum(amount)::text AS "amountMinor", sum(amount - withheld)::text AS "payableMinor"
    FROM (${Prisma.join(parts, ' UNION ALL ')}) part (currency, members, amount, withheld) GROUP BY 1 ORDER BY 1`;
}

/** Of the matching members alone. */
export function totalDocuments(db: Queries, kind: DocumentKind, filter: DocumentFilter): Promise<DocumentTotal[]> {
  if (kind === 'payoutOrder') return totalOrders(db, filter);
  const { table, members } = DOCUMENTS[kind];
  return db.$queryRaw`
    SELECT ${totalOf(kind)} FROM ${table} document JOIN ${members} member ON member.document_id = document.id
    WHERE ${ofDocument(kind, filter)} AND ${ofMember(filter)} GROUP BY 1 ORDER BY 1`;
}
