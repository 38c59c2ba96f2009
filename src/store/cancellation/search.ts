import { MAX_MATCHES, type SearchResult } from '../../contracts/cancellation/deal-story.js';
import { idempotencyKey } from '../../contracts/cancellation/workflow.js';
import type { PartOfId } from '../../domain/part-of-id.js';
import { hasPartOfId } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

const { sql } = Prisma;

const MAX_FULL_IDS = 10;

/** Where the IDs that the console shortens are kept, each with an index. */
const ID_COLUMNS = [
  ...['deal', 'commission_accrual', 'referral_accrual', 'distribution_line', 'payout_order', 'receipt'],
  ...['compensation_task', 'proposal', 'debt', 'debt_reservation', 'repayment_plan'],
  ...['ledger_entry', 'bank_line', 'company_replica', 'party'],
]
  .map((table) => [table, 'id'])
  .concat([
    ['ledger_entry', 'party_id'],
    ['distribution_line', 'recipient_id'],
    ['referral_accrual', 'partner_id'],
    ['commission_accrual', 'tenant_id'],
  ]);

export async function completeId(db: Queries, part: PartOfId): Promise<string[]> {
  const selects = ID_COLUMNS.map(([table = '', column = '']) => {
    const id = Prisma.raw(column);
    return sql`SELECT ${id} AS id FROM ${Prisma.raw(table)} WHERE ${hasPartOfId(id, part)}`;
  });
  const rows = await db.$queryRaw<
    { id: string }[]
  >`${Prisma.join(selects, ' UNION ')} ORDER BY 1 LIMIT ${MAX_FULL_IDS}`;
  return rows.map(({ id }) => id);
}

export interface Sought {
  text: string;
  /** The same, if it is a GUID. */
  uuid: string | null;
  /** Of the debts whose codes it quotes. */
  debtNumbers: bigint[];
}

/** With or without a number sign before it, and a space after any such sign. */
function isReference(text: string): Prisma.Sql {
  const bare = text.replace(/^№\s*/, '');
  const spellings = [bare, `№${bare}`].flatMap((one) => [
    one,
    ...['№', '№ '].map((sign) => one.replace(/№\s*/g, sign)),
  ]);
  return sql`lower(reference) IN (${Prisma.join([...new Set([text, ...spellings])].map((one) => sql`lower(${one})`))})`;
}

const transfersWith = (text: string): Prisma.Sql => sql`
  SELECT id, kind, party_id, document_id FROM ledger_entry
  WHERE kind IN ('PaymentReceived', 'Refunded') AND ${isReference(text)}`;

export function findDocumentsOf(db: Queries, { text, uuid, debtNumbers }: Sought): Promise<SearchResult['documents']> {
  return db.$queryRaw`
    SELECT 'order' AS kind, id, NULL::uuid AS "partyId" FROM payout_order WHERE id = ${uuid}::uuid
    UNION SELECT 'receipt', id, NULL FROM receipt WHERE id = ${uuid}::uuid
    UNION SELECT CASE kind WHEN 'Refunded' THEN 'refund' ELSE 'payment' END,
      CASE kind WHEN 'Refunded' THEN document_id ELSE id END, party_id
    FROM (${transfersWith(text)} UNION ALL
      SELECT id, kind, party_id, document_id FROM ledger_entry WHERE id = ${uuid}::uuid AND kind IN ('PaymentReceived', 'Refunded')) transfer
    UNION SELECT lower(target_type::text), target_id, party_id FROM proposal
      WHERE id = ${uuid}::uuid AND target_type IN ('Payment', 'Refund')
    UNION SELECT 'opening-balance', id, party_id FROM opening_balance WHERE ${isReference(text)} OR id = ${uuid}::uuid
      OR id IN (SELECT id FROM debt WHERE number = ANY(${debtNumbers}::bigint[]))
    UNION SELECT 'bank-line', id, NULL FROM bank_line
      WHERE link_id IS NULL AND (id = ${uuid}::uuid OR number = ${text.replace(/^№\s*/, '')})
    UNION SELECT 'party', id, id FROM (SELECT ${uuid}::uuid AS id) sought
      WHERE EXISTS (SELECT FROM known_party WHERE id = ${uuid}::uuid) OR EXISTS (SELECT FROM ledger_entry WHERE party_id = sought.id)
        OR EXISTS (SELECT FROM commission_accrual WHERE tenant_id = sought.id) OR EXISTS (SELECT FROM referral_accrual WHERE partner_id = sought.id)
        OR EXISTS (SELECT FROM distribution_line WHERE recipient_id = sought.id)
    ORDER BY 1, 2 LIMIT ${MAX_MATCHES}`;
}

/** The deals in which something has this ID or reference. */
export function findDealsOf(db: Queries, { text: id, uuid, debtNumbers }: Sought): Promise<SearchResult['matches']> {
  return db.$queryRaw`
    WITH item AS (SELECT id FROM payout_order_item WHERE ${uuid}::uuid IN (id, order_id))
    SELECT * FROM (SELECT 'deal' AS kind, id AS "dealId" FROM deal WHERE id = ${uuid}::uuid
    UNION SELECT 'commission', deal_id FROM commission_accrual WHERE id = ${uuid}::uuid
    UNION SELECT 'referral', deal_id FROM referral_accrual WHERE id = ${uuid}::uuid
    UNION SELECT 'line', deal_id FROM commission_accrual
      WHERE id = (SELECT accrual_id FROM distribution_line WHERE id = ${uuid}::uuid)
    UNION SELECT 'task', deal_id FROM compensation_task WHERE id = ${uuid}::uuid
    UNION SELECT CASE kind WHEN 'WriteOff' THEN 'write-off' ELSE lower(kind::text) END, deal_id FROM proposal
      WHERE id = ${uuid}::uuid AND deal_id IS NOT NULL
    UNION SELECT 'dismissal', held::uuid FROM dead_letter, unnest(deal_ids) held
      WHERE id = (SELECT dead_letter_id FROM proposal WHERE id = ${uuid}::uuid)
    UNION SELECT 'approval', deal_id FROM proposal WHERE approval_id = ${id}
    UNION SELECT 'debt', deal_id FROM debt WHERE id = ${uuid}::uuid OR number = ANY(${debtNumbers}::bigint[])
    UNION SELECT 'reference', deal_id FROM ledger_entry
      WHERE kind = 'CreditApplied' AND credit_id IN (SELECT id FROM (${transfersWith(id)}) transfer)
    UNION SELECT 'reference', deal_id FROM compensation_task WHERE status = 'Resolved' AND ${isReference(id)}
    UNION SELECT 'repayment', deal_id FROM ledger_entry
      WHERE ${uuid}::uuid IN (id, credit_id) AND kind IN ('CreditApplied', 'Withheld')
    UNION SELECT 'reservation', deal_id FROM debt
      WHERE id = (SELECT debt_id FROM debt_reservation WHERE id = ${uuid}::uuid)
    UNION SELECT 'plan', deal_id FROM debt WHERE id = (SELECT debt_id FROM repayment_plan WHERE id = ${uuid}::uuid)
    UNION SELECT 'message', deal_id FROM inbox WHERE key = ${idempotencyKey({ kind: 'message', id })}
    UNION SELECT 'message', held::uuid FROM dead_letter, unnest(deal_ids) held
      WHERE message_id = ${id}
    UNION SELECT 'message', deal_id FROM proposal
      WHERE approval_id = (SELECT approval_id FROM approval_event WHERE message_id = ${id})
    UNION SELECT 'receipt', deal_id FROM commission_accrual WHERE receipt_id = ${uuid}::uuid
    UNION SELECT 'order', deal_id FROM commission_accrual
      WHERE id IN (SELECT accrual_id FROM distribution_line WHERE payout_order_item_id IN (SELECT id FROM item))
    UNION SELECT 'order', deal_id FROM referral_accrual WHERE payout_order_item_id IN (SELECT id FROM item)
    UNION SELECT CASE field WHEN 'receipt' THEN 'receipt' ELSE 'order' END, deal_id FROM audit_log
      WHERE field IN ('payoutOrder', 'receipt') AND before = ${uuid}) match
    WHERE "dealId" IS NOT NULL ORDER BY 1, 2 LIMIT ${MAX_MATCHES}`;
}
