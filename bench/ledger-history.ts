import type { Database } from '../src/store/database.js';

export const PARTIES = 10_000;
const DEVELOPERS = 200;
const DEBTS_PER_INSERT = 10_000;

export const partyId = (number: number): string => `c0000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

/**
 * A year of recoveries, written with the triggers off; `ledger verify` then checks them. Each deal is cancelled and
 * corrected in full, and its debt is paid 20 days later, by a confirmed payment. Of the last `open` debts, only a half is paid.
 */
export async function addHistory(
  db: Database,
  year: number,
  entries: number,
  parties = PARTIES,
  open = parties,
): Promise<void> {
  const debts = entries / 4;
  await db.$executeRaw`
    INSERT INTO company_replica (id, status, name, version, snapshot_version, type, slug, sync_source)
    SELECT ('c0000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid, 'Active', 'Агентство ' || n, 1, 1, 'Agency', 'agency-' || n, 'Pin'
    FROM generate_series(0, ${parties + DEVELOPERS}::int) n`;
  for (let first = 0; first < debts; first += DEBTS_PER_INSERT) {
    await db.$transaction([
      db.$executeRaw`SET LOCAL session_replication_role = replica`,
      db.$executeRaw`
        WITH made AS MATERIALIZED (
          SELECT n, gen_random_uuid() AS deal, gen_random_uuid() AS accrual, gen_random_uuid() AS correction,
            gen_random_uuid() AS debt, gen_random_uuid() AS payment, day, day + time '09:00' AS at, 15000000 AS owed,
            CASE WHEN n < ${debts - open}::int THEN 15000000 ELSE 7500000 END AS paid,
            ('c0000000-0000-4000-8000-' || lpad((n % ${parties}::int)::text, 12, '0'))::uuid AS party,
            ('c0000000-0000-4000-8000-' || lpad((${parties}::int + n % ${DEVELOPERS}::int)::text, 12, '0'))::uuid AS developer
          FROM generate_series(${first}::int, ${Math.min(first + DEBTS_PER_INSERT, debts) - 1}::int) n,
            LATERAL (SELECT make_date(${year}::int, 1, 1) + (n * 344 / ${debts}::int) AS day) dated
        ), deals AS (
          INSERT INTO deal (id) SELECT deal FROM made
        ), markers AS (
          INSERT INTO cancellation_marker (deal_id, tenant_id, cancelled_at, created_at) SELECT deal, developer, at, at FROM made
        ), commissions AS (
          INSERT INTO commission_accrual (id, deal_id, tenant_id, developer_company_id, status, amount_minor, currency, version, updated_by, updated_at)
          SELECT accrual, deal, party, developer, 'Paid', owed, 'RUB', 2, 'bench', at FROM made
        ), tasks AS (
          INSERT INTO compensation_task (id, deal_id, branch, accrual_id, reason, status, opened_at)
          SELECT gen_random_uuid(), deal, 'commission', accrual, 'cancel-forbidden-paid', 'Open', at FROM made WHERE paid < owed
        ), corrections AS (
          INSERT INTO proposal (id, kind, status, deal_id, branch, accrual_id, party_id, amount_minor, currency, reason, submitted_by, submitted_at, proposed_by, decided_by, decided_at)
          SELECT correction, 'Correction', 'Approved', deal, 'commission', accrual, party, owed, 'RUB', 'DealCancelled', 'ops-17', at, 'ops-17', 'fin-4', at FROM made
        ), shares AS (
          INSERT INTO correction_share (correction_id, recipient_id, amount_minor, was_paid) SELECT correction, party, owed, true FROM made
        ), debts AS (
          INSERT INTO debt (id, deal_id, branch, accrual_id, recipient_id, currency, owed_minor, repaid_minor, raised_at, raised_on, first_posted_on, available_on, changed_on)
          SELECT debt, deal, 'commission', accrual, party, 'RUB', owed, paid, at, day, day, day, day + 20 FROM made
        ), credits AS (
          INSERT INTO ledger_credit SELECT payment, party, 'RUB', 0 FROM made
        ), transfers AS (
          INSERT INTO transfer (id, direction, party_id, amount_minor, currency, paid_on, reference, recorded_by, confirmed_by)
          SELECT payment, 'In', party, paid, 'RUB', day + 20, 'Платёжное поручение ' || n, 'fin-4', 'fin-9' FROM made
        )
        INSERT INTO ledger_entry (id, kind, debit, credit, amount_minor, party_id, document_type, document_id, posted_on, debt_id,
          credit_id, document_date, currency, reference, deal_id, recorded_by, recorded_at)
        SELECT id, kind::entry_kind, debit::account, credit::account, amount, party_id, type::document_type, document, posted_on,
          debt_id, credit_id, posted_on, 'RUB', 'Платёжное поручение ' || n, deal, 'fin-4', posted_on + time '09:00'
        FROM made, LATERAL (VALUES
          (gen_random_uuid(), 'DebtRaised', 'Receivable', 'Corrections', owed, party, 'Correction', correction, day, debt, NULL::uuid),
          (gen_random_uuid(), 'RefundDue', 'Corrections', 'DueBack', owed, developer, 'Correction', correction, day, NULL, NULL),
          (payment, 'PaymentReceived', 'Bank', 'Credit', paid, party, 'Payment', payment, day + 20, NULL, payment),
          (gen_random_uuid(), 'CreditApplied', 'Credit', 'Receivable', paid, party, 'Payment', payment, day + 20, debt, payment)
        ) entry (id, kind, debit, credit, amount, party_id, type, document, posted_on, debt_id, credit_id)`,
    ]);
  }
  for (const table of [
    'ledger_entry',
    'ledger_credit',
    'transfer',
    'debt',
    'proposal',
    'correction_share',
    'deal',
    'commission_accrual',
    'cancellation_marker',
    'compensation_task',
    'company_replica',
  ])
    await db.$executeRawUnsafe(`VACUUM ANALYZE ${table}`);
}
