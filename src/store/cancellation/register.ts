import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import type { CancellationFilter, CancellationRow, RegisterOutcome } from '../../contracts/cancellation/register.js';
import { OUTCOMES } from '../../domain/cancellation/outcomes.js';
import { allOf, commissionsPaying, within } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

const { sql } = Prisma;

/** A deal counts once, under the cancellation that governs it. */
const GOVERNS = sql`NOT EXISTS (
  SELECT FROM cancellation_marker other WHERE other.deal_id = marker.deal_id AND other.tenant_id <> marker.tenant_id
    AND (other.tenant_id IS DISTINCT FROM commission.developer_company_id, other.created_at, other.tenant_id)
      < (marker.tenant_id IS DISTINCT FROM commission.developer_company_id, marker.created_at, marker.tenant_id))`;

/** A repeat is skipped, so an accrual's outcome is the last that is not a skip, if it has one. The highest of these wins. */
const rankOf = (row: Prisma.Sql, outcome: Prisma.Sql): Prisma.Sql =>
  sql`(${outcome} NOT LIKE 'skipped-%', ${row}.handled_at, ${row}.key)`;

/** The entries of the cancellations that were accepted. */
type Accepted = (cancelledAt: (accrual: Prisma.Sql) => Prisma.Sql, ofMarkers: Prisma.Sql) => Prisma.Sql[];

/** Deal by deal, so that a page costs only its own. */
const acceptedInTurn: Accepted = (cancelledAt, ofMarkers) => [
  sql`(
  SELECT marker.deal_id || coalesce(' ' || accrual.branch, '') AS key, marker.deal_id, ${cancelledAt(sql`accrual`)} AS cancelled_at,
    marker.tenant_id AS cancelled_by, commission.developer_company_id AS developer_id,
    accrual.branch, accrual.accrual_id, accrual.earner_id, accrual.amount_minor, accrual.currency,
    coalesce((
      SELECT outcome FROM inbox,
        LATERAL (SELECT CASE accrual.branch WHEN 'commission' THEN commission_outcome ELSE referral_outcome END AS outcome) own
      WHERE accrual.branch IS NOT NULL AND inbox.deal_id = marker.deal_id AND outcome IS NOT NULL
      ORDER BY ${rankOf(sql`inbox`, sql`outcome`)} DESC LIMIT 1), 'skipped-no-accrual') AS outcome,
    task.resolution::text, NULL::int AS dead_letter_id, NULL AS code
  FROM cancellation_marker marker
    LEFT JOIN commission_accrual commission ON commission.deal_id = marker.deal_id AND NOT commission.voided
    LEFT JOIN LATERAL (
      SELECT 'commission' AS branch, commission.id AS accrual_id, commission.tenant_id AS earner_id, commission.amount_minor,
        commission.currency, commission.cancelled_at WHERE commission.id IS NOT NULL
      UNION ALL
      SELECT 'referral', id, partner_id, amount_minor, currency, cancelled_at FROM referral_accrual
      WHERE deal_id = marker.deal_id AND NOT voided
    ) accrual ON true
    LEFT JOIN compensation_task task ON task.deal_id = marker.deal_id AND task.branch = accrual.branch::branch
  WHERE ${ofMarkers} AND ${GOVERNS})`,
];

/** The same by joins of whole tables, for totals. A deal without accruals comes with the commissions. */
const acceptedAtOnce: Accepted = (cancelledAt, ofMarkers) =>
  (['commission', 'referral'] as const).map((branch) => {
    const accrual = Prisma.raw(branch);
    const outcome = (row: string): Prisma.Sql => Prisma.raw(`${row}.${branch}_outcome`);
    const [earnerId, isEntry] =
      branch === 'commission'
        ? [sql`commission.tenant_id`, sql`(commission.deal_id IS NOT NULL OR referral.deal_id IS NULL)`]
        : [sql`referral.partner_id`, sql`referral.deal_id IS NOT NULL`];
    return sql`(
      SELECT ${cancelledAt(accrual)} AS cancelled_at, marker.tenant_id AS cancelled_by, commission.developer_company_id AS developer_id,
        CASE WHEN ${accrual}.id IS NOT NULL THEN ${branch}::text END AS branch, ${accrual}.id AS accrual_id, ${earnerId} AS earner_id,
        ${accrual}.amount_minor, ${accrual}.currency, coalesce(${outcome('inbox')}, 'skipped-no-accrual') AS outcome
      FROM cancellation_marker marker
        LEFT JOIN commission_accrual commission ON commission.deal_id = marker.deal_id AND NOT commission.voided
        LEFT JOIN referral_accrual referral ON referral.deal_id = marker.deal_id AND NOT referral.voided
        LEFT JOIN inbox ON inbox.deal_id = ${accrual}.deal_id AND ${outcome('inbox')} IS NOT NULL AND NOT EXISTS (
          SELECT FROM inbox other WHERE other.deal_id = inbox.deal_id AND other.key <> inbox.key AND ${outcome('other')} IS NOT NULL
            AND ${rankOf(sql`other`, outcome('other'))} > ${rankOf(sql`inbox`, outcome('inbox'))})
      WHERE ${isEntry} AND ${ofMarkers} AND ${GOVERNS})`;
  });

/** A dead letter that has since gone through is among the accepted. */
const REJECTED = sql`(
  SELECT 'dead letter ' || letter.id AS key, letter.aggregate_id::uuid AS deal_id, coalesce(letter.occurred_at, letter.at) AS cancelled_at,
    letter.sender_id AS cancelled_by, commission.developer_company_id AS developer_id, NULL AS branch, NULL::uuid AS accrual_id,
    commission.tenant_id AS earner_id, NULL::bigint AS amount_minor, NULL::char(3) AS currency, 'rejected' AS outcome,
    NULL AS resolution, letter.id AS dead_letter_id, letter.code
  FROM (SELECT * FROM dead_letter WHERE consumer = ${DEALS_CONSUMER} AND status IN ('Open', 'Dismissed') OFFSET 0) letter
    LEFT JOIN commission_accrual commission ON commission.deal_id = letter.aggregate_id::uuid AND NOT commission.voided)`;

/** An accrual that only a later cancellation cancelled has that one's date. All others are found by an index. */
async function sourcesFor(db: Queries, filter: RegisterFilter, accepted: Accepted): Promise<Prisma.Sql[]> {
  const deals = await candidates(db, filter);
  return [
    ...accepted(() => sql`marker.cancelled_at`, sql`marker.cancelled_again_at IS NULL AND ${deals}`),
    ...accepted(
      (accrual) => sql`greatest(marker.cancelled_at, ${accrual}.cancelled_at)`,
      sql`marker.cancelled_again_at IS NOT NULL AND ${deals}`,
    ),
    REJECTED,
  ];
}

export type RegisterFilter = CancellationFilter & { timeZone: string };

export interface RegisterPosition {
  cancelledAt: string;
  key: string;
}

export interface RegisterEntry extends Omit<
  CancellationRow,
  'cancelledAt' | 'cancelledOn' | 'cancelledBy' | 'company' | 'amount'
> {
  cancelledAt: Date;
  cancelledBy: string | null;
  earnerId: string | null;
  amountMinor: bigint | null;
}

/** The outcome itself, and those that have it as their effect. */
function outcomesOf(outcome: string): string[] {
  return [outcome, ...Object.entries(OUTCOMES).flatMap(([name, { effect }]) => (effect === outcome ? name : []))];
}

/** Among more, a page is found soon enough by going through the register. */
const FEW_DEALS = 2000;

async function fewDealsOf(db: Queries, companyId: string): Promise<string[] | undefined> {
  const deals = await db.$queryRaw<{ id: string }[]>`
    SELECT deal_id AS id FROM commission_accrual WHERE ${companyId}::uuid IN (tenant_id, developer_company_id)
    UNION ALL SELECT deal_id FROM referral_accrual WHERE partner_id = ${companyId}::uuid
    UNION ALL SELECT deal_id FROM commission_accrual WHERE id IN (${commissionsPaying(companyId)})
    UNION ALL SELECT deal_id FROM cancellation_marker WHERE tenant_id = ${companyId}::uuid LIMIT ${FEW_DEALS}`;
  return deals.length < FEW_DEALS ? deals.map(({ id }) => id) : undefined;
}

/** The deals that can match at all, so that a filter that few pass does not work out every deal's entries. */
async function candidates(db: Queries, { outcome, companyId }: RegisterFilter): Promise<Prisma.Sql> {
  const stored = outcome && !outcomesOf(outcome).includes('skipped-no-accrual') && outcomesOf(outcome);
  const deals = companyId && (await fewDealsOf(db, companyId));
  return allOf(
    stored &&
      sql`marker.deal_id IN (SELECT deal_id FROM inbox
        WHERE commission_outcome = ANY(${stored}::text[]) OR referral_outcome = ANY(${stored}::text[]))`,
    deals && sql`marker.deal_id = ANY(${deals}::uuid[])`,
  );
}

/** It may name only the columns that `acceptedAtOnce` has too. */
function matching(filter: RegisterFilter): Prisma.Sql {
  const { outcome, companyId, branch, currency, timeZone } = filter;
  return allOf(
    within(sql`cancelled_at`, filter, timeZone),
    outcome && sql`outcome = ANY(${outcomesOf(outcome)}::text[])`,
    companyId &&
      sql`(${companyId}::uuid IN (cancelled_by, developer_id, earner_id) OR accrual_id IN (${commissionsPaying(companyId)}))`,
    branch && sql`branch = ${branch}`,
    currency && sql`currency = ${currency}`,
  );
}

/** Oldest first. */
export async function listCancellations(
  db: Queries,
  filter: RegisterFilter,
  after: RegisterPosition | undefined,
  take: number,
): Promise<RegisterEntry[]> {
  const later = allOf(
    // The first of these is what an index can serve.
    after && sql`cancelled_at >= ${after.cancelledAt}::timestamptz`,
    after && sql`(cancelled_at, key) > (${after.cancelledAt}::timestamptz, ${after.key})`,
  );
  const page = (rows: Prisma.Sql): Prisma.Sql =>
    sql`(SELECT * FROM ${rows} entry WHERE ${matching(filter)} AND ${later} ORDER BY cancelled_at, key LIMIT ${take})`;
  return db.$queryRaw`
    SELECT key, deal_id AS "dealId", cancelled_at AS "cancelledAt", cancelled_by AS "cancelledBy", outcome, resolution, branch,
      accrual_id AS "accrualId", earner_id AS "earnerId", amount_minor AS "amountMinor", currency,
      dead_letter_id AS "deadLetterId", code
    FROM (${Prisma.join((await sourcesFor(db, filter, acceptedInTurn)).map(page), ' UNION ALL ')}) entry ORDER BY cancelled_at, key LIMIT ${take}`;
}

export interface OutcomeTotal {
  outcome: RegisterOutcome;
  currency: string | null;
  count: number;
  /** As text, because a sum can outgrow 64 bits. */
  amountMinor: string | null;
}

export async function totalCancellations(db: Queries, filter: RegisterFilter): Promise<OutcomeTotal[]> {
  const totals = (await sourcesFor(db, filter, acceptedAtOnce)).map(
    (rows) =>
      sql`SELECT outcome, currency, count(*), sum(amount_minor) FROM ${rows} entry WHERE ${matching(filter)} GROUP BY 1, 2`,
  );
  return db.$queryRaw`
    SELECT outcome, currency, sum(count)::int AS count, sum(sum)::text AS "amountMinor"
    FROM (${Prisma.join(totals, ' UNION ALL ')}) total GROUP BY 1, 2 ORDER BY 1, 2`;
}
