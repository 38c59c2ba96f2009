import { DEALS_CONSUMER } from '../src/contracts/cancellation/deal-cancelled.js';
import type { Database } from '../src/store/database.js';
import { partyId } from './ledger-history.js';

export const ROWS = 100_000;
export const AGENCIES = 2000;
export const DEVELOPER = partyId(AGENCIES);
const DEALS_PER_INSERT = 10_000;

/** Deals whose commission has two lines and a task. Half were opened 31 to 60 days ago, and half in the last 29. */
export async function addTasks(db: Database): Promise<void> {
  await db.$executeRaw`
    INSERT INTO company_replica (id, status, name, version, snapshot_version, type, slug, sync_source)
    SELECT ('c0000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid, 'Active', 'Агентство ' || n, 1, 1, 'Agency', 'agency-' || n, 'Pin'
    FROM generate_series(0, ${AGENCIES}::int) n`;
  for (let first = 0; first < ROWS; first += DEALS_PER_INSERT) {
    await db.$executeRaw`
      WITH made AS (
        SELECT n, gen_random_uuid() AS deal, gen_random_uuid() AS accrual, n % 2 = 0 AS paid,
          ('c0000000-0000-4000-8000-' || lpad((n % ${AGENCIES}::int)::text, 12, '0'))::uuid AS agency,
          now() - interval '1 day' * (60 - 58.0 * n / ${ROWS}::int - 2 * (2 * n / ${ROWS}::int)) AS at
        FROM generate_series(${first}::int, ${first + DEALS_PER_INSERT - 1}::int) n
      ), deals AS (
        INSERT INTO deal (id) SELECT deal FROM made
      ), markers AS (
        INSERT INTO cancellation_marker (deal_id, tenant_id, cancelled_at, created_at)
        SELECT deal, ${DEVELOPER}::uuid, at, at FROM made
      ), handled AS (
        INSERT INTO inbox (key, deal_id, trigger, trigger_id, commission_outcome, referral_outcome, tasks_changed, handled_at)
        SELECT deal, deal, 'message', deal, CASE WHEN paid THEN 'cancel-forbidden-paid' ELSE 'cancel-forbidden-money-received' END,
          'skipped-no-referral', true, at FROM made
      ), commissions AS (
        INSERT INTO commission_accrual (id, deal_id, tenant_id, developer_company_id, status, amount_minor, currency, version, updated_by, updated_at)
        SELECT accrual, deal, agency, ${DEVELOPER}::uuid, (CASE WHEN paid THEN 'Paid' ELSE 'MoneyReceived' END)::commission_status,
          15000000 + n, CASE n % 1000 WHEN 999 THEN 'USD' ELSE 'RUB' END, 1, 'bench', at
        FROM made
      ), lines AS (
        INSERT INTO distribution_line (id, accrual_id, recipient_id, amount_minor, paid)
        SELECT gen_random_uuid(), accrual, agency, 7500000, paid FROM made, generate_series(1, 2)
      )
      INSERT INTO compensation_task (id, deal_id, branch, accrual_id, reason, status, opened_at, owner)
      SELECT gen_random_uuid(), deal, 'commission', accrual,
        CASE WHEN paid THEN 'cancel-forbidden-paid' ELSE 'cancel-forbidden-money-received' END, 'Open', at, 'ops-' || n % 20
      FROM made`;
  }
}

/** Gives each task's deal a proposal and a payout order. The triggers are off. */
export async function addDecisionsAndOrders(db: Database): Promise<void> {
  await db.$transaction([
    db.$executeRaw`SET LOCAL session_replication_role = replica`,
    db.$executeRaw`
      INSERT INTO proposal (id, kind, status, deal_id, branch, accrual_id, party_id, amount_minor, currency, reason, submitted_by, submitted_at, proposed_by)
      SELECT gen_random_uuid(), 'Correction', 'Planned', deal_id, 'commission', id, tenant_id, amount_minor, currency, 'DealCancelled', 'ops-17', updated_at, 'ops-17'
      FROM commission_accrual`,
    db.$executeRaw`
      WITH orders AS (
        INSERT INTO payout_order (id, status, created_at, paid_at) SELECT id, 'Paid', updated_at, updated_at FROM commission_accrual
      ), items AS (
        INSERT INTO payout_order_item (id, order_id) SELECT id, id FROM commission_accrual
      )
      UPDATE distribution_line SET payout_order_item_id = accrual_id`,
  ]);
}

/** Unmatched bank lines, dead letters and deposits, of the parties that the ledger's history has made. */
export async function addArrivals(db: Database): Promise<void> {
  await db.$executeRaw`
    WITH made AS (
      SELECT n, now() - interval '1 minute' * n AS at, ('c0000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid AS party
      FROM generate_series(0, ${ROWS - 1}::int) n
    ), lines AS (
      INSERT INTO bank_line (id, direction, executed, account, counterparty_account, number, document_date, amount_minor, currency, moved_on,
        counterparty_inn, counterparty_name, purpose, imported_by, imported_at, examined)
      SELECT gen_random_uuid(), 'In', true, '40702810000000000001', '40702810000000000002', n, at, 100000 + n, 'RUB', at,
        (7700000000 + n)::text, 'Агентство ' || n, 'Возврат комиссии', 'fin-4', at, true
      FROM made
    ), letters AS (
      INSERT INTO dead_letter (consumer, source_topic, source_partition, source_offset, sha256, dlq_partition, dlq_offset, aggregate_id, code, reason, at)
      SELECT ${DEALS_CONSUMER}, 'deals', 0, n, md5(n::text), 0, n, gen_random_uuid(), 'REWARDS_EVENT_INVALID', 'CancelledAt is missing.', at FROM made
    )
    INSERT INTO deposit (id, company_id, reference, amount_minor, currency, eur_rate, eur_cents, status, created_at, finished_at)
    SELECT gen_random_uuid(), party, 'order-' || n, 1000, 'EUR', 1, 1000, 'COMPLETED', at, at FROM made`;
  await db.$executeRaw`UPDATE company_replica SET inn = (7700000000 + right(id::text, 12)::bigint)::text`;
}
