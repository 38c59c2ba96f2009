import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import { EMPTY_GUID } from '../../contracts/primitives.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { CANCEL_REASON, isBlocked, isCancelled, OUTCOMES, type Outcome } from '../../domain/cancellation/outcomes.js';
import { currenciesWithDigits } from '../../domain/money.js';
import { CAUSE_NAMES, CAUSES, type Cause, type Verdict } from '../../domain/shadow/causes.js';
import { allOf } from '../conditions.js';
import type { Queries } from '../database.js';
import { Prisma, type ShadowExplanation } from '../generated/client.js';

const { sql } = Prisma;

export interface Moment {
  /** Whatever was due before this time has arrived, or never will. */
  settledAt: Date;
  /** Later decisions are not compared. */
  until: Date;
}

export interface Selection {
  /** Of a deal or an accrual. */
  id?: string | undefined;
  causes: readonly Cause[];
  explained?: boolean | undefined;
}

/** `place` is the deal's ID or, if that is not known, the accrual's. */
export type ComparisonPosition = [place: string, accrualId: string];

export interface Comparison {
  place: string;
  dealId: string | null;
  accrualId: string;
  branch: Branch;
  cause: Cause;
  amount: string | null;
  currency: string | null;
  outcome: Outcome | null;
  fromStatus: string | null;
  version: number | null;
  hasOld: boolean;
  oldFromStatus: string | null;
  oldReason: string | null;
  oldAmount: string | null;
  oldCurrency: string | null;
  oldVersion: number | null;
  note: string | null;
  explainedBy: string | null;
  explainedAt: Date | null;
}

const LAST_GUID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';
const GROWTH = 4;

const ALL_OUTCOMES = Object.keys(OUTCOMES) as Outcome[];
const CANCELLING = ALL_OUTCOMES.filter(isCancelled);
const BLOCKING = ALL_OUTCOMES.filter(isBlocked);

/** Every accrual that either side knows. */
const ACCRUALS = sql`
  SELECT deal_id AS place, id, 'commission' AS branch, deal_id, status = 'Cancelled' AS is_gone, amount_minor, currency
  FROM commission_accrual WHERE NOT voided
  UNION ALL
  SELECT deal_id, id, 'referral', deal_id, status = 'Cancelled', amount_minor, currency
  FROM referral_accrual WHERE NOT voided
  UNION ALL
  SELECT coalesce(deal_id, accrual_id), accrual_id, branch::text, deal_id, true, NULL, NULL
  FROM old_cancellation
  WHERE NOT EXISTS (SELECT FROM commission_accrual WHERE id = accrual_id AND NOT voided)
    AND NOT EXISTS (SELECT FROM referral_accrual WHERE id = accrual_id AND NOT voided)`;

/**
 * What each side did with each accrual of a cancelled deal. This service's decision is the cancellation that it held back;
 * or else what it foresaw before the old one arrived; or else the last outcome that left the accrual standing.
 * The old system also cancels for reasons of its own. Such an event counts only against a cancellation that was made here.
 */
const sides = (until: Date): Prisma.Sql => sql`
  SELECT accrual.place, accrual.id, accrual.branch, accrual.deal_id, message.unread_since, own.held_back_at,
    greatest(message.passed_at, run.handled_at) AS last_heard_at,
    foreseen.accrual_id IS NOT NULL AS is_fed_as_cancelled,
    accrual.is_gone AND foreseen.accrual_id IS NULL AS came_cancelled,
    CASE
      WHEN own.id IS NOT NULL THEN CASE accrual.branch WHEN 'commission' THEN 'accrual-cancelled' ELSE 'referral-accrual-cancelled' END
      WHEN run.handled_at IS NOT NULL THEN coalesce(foreseen.outcome, run.outcome)
    END AS outcome,
    coalesce(own.from_status, foreseen.from_status) AS from_status,
    coalesce(own.version, foreseen.version) AS version,
    coalesce(foreseen.currency, accrual.currency) AS currency,
    coalesce(foreseen.amount_minor, accrual.amount_minor) * CASE
      WHEN coalesce(foreseen.currency, accrual.currency) = ANY(${currenciesWithDigits(0)}::text[]) THEN 1
      WHEN coalesce(foreseen.currency, accrual.currency) = ANY(${currenciesWithDigits(3)}::text[]) THEN 0.001
      WHEN coalesce(foreseen.currency, accrual.currency) = ANY(${currenciesWithDigits(4)}::text[]) THEN 0.0001
      ELSE 0.01
    END AS amount,
    old.accrual_id IS NOT NULL AND (own.id IS NOT NULL OR ${isOfDeal}) AS has_old,
    old.from_status AS old_from_status, old.cancel_reason AS old_reason, old.amount AS old_amount,
    old.currency AS old_currency, old.version AS old_version, old.published_at, old.received_at
  FROM (${ACCRUALS}) accrual
  LEFT JOIN old_cancellation old ON old.accrual_id = accrual.id
  LEFT JOIN foreseen_outcome foreseen ON foreseen.accrual_id = accrual.id AND ${isOfDeal}
  LEFT JOIN outbox own ON own.accrual_id = accrual.id AND own.held_back_at IS NOT NULL
    AND own.from_status <> 'Cancelled' AND own.to_status = 'Cancelled' AND own.cancel_reason = ${CANCEL_REASON}
  CROSS JOIN LATERAL (
    SELECT count(*) AS count, max(old_passed_at) AS passed_at, min(received_at) FILTER (WHERE old_passed_at IS NULL) AS unread_since
    FROM shadow_message WHERE deal_id = accrual.deal_id
  ) message
  CROSS JOIN LATERAL (
    SELECT max(handled_at) AS handled_at,
      (array_agg(outcome ORDER BY handled_at DESC) FILTER (WHERE outcome = ANY(${[...BLOCKING, 'skipped-waived']}::text[])))[1] AS outcome
    FROM (
      SELECT handled_at, CASE accrual.branch WHEN 'commission' THEN commission_outcome ELSE referral_outcome END AS outcome
      FROM inbox WHERE deal_id = accrual.deal_id AND handled_at <= ${until}::timestamptz
    ) entry
  ) run
  WHERE message.count > 0 OR (old.accrual_id IS NOT NULL AND ${isOfDeal})`;

const isOfDeal = sql`lower(coalesce(old.cancel_reason, ${CANCEL_REASON}::text)) = lower(${CANCEL_REASON}::text)`;

/** The first line that applies decides. A comparison with what the old event left out is never true. */
const cause = (settledAt: Date): Prisma.Sql => sql`
  CASE
    WHEN has_old AND outcome = ANY(${CANCELLING}::text[]) THEN CASE
      WHEN lower(old_reason) <> lower(${CANCEL_REASON}::text) THEN 'other-reason'
      WHEN old_amount <> amount OR old_currency <> currency THEN 'other-amount'
      WHEN lower(old_from_status) <> lower(from_status) THEN 'other-status'
      WHEN old_version <> version THEN 'other-version'
      ELSE 'both-cancelled'
    END
    WHEN (has_old OR is_fed_as_cancelled) AND outcome = ANY(${BLOCKING}::text[]) THEN 'blocked-here'
    WHEN outcome IS NULL AND came_cancelled AND (NOT has_old OR published_at < (SELECT started_at FROM operating_mode))
      THEN 'cancelled-before'
    WHEN has_old THEN CASE
      WHEN received_at > ${settledAt}::timestamptz THEN 'awaiting-new'
      WHEN outcome IS NOT NULL THEN 'waived-here'
      WHEN came_cancelled THEN 'unknown-here'
      WHEN EXISTS (SELECT FROM dead_letter WHERE consumer = ${DEALS_CONSUMER} AND aggregate_id = side.deal_id::text) THEN 'rejected-here'
      ELSE 'no-message'
    END
    WHEN unread_since <= coalesce(held_back_at, 'infinity') THEN 'unread-by-old'
    WHEN last_heard_at > ${settledAt}::timestamptz THEN 'awaiting-old'
    WHEN outcome = ANY(${CANCELLING}::text[]) THEN 'old-silent'
    ELSE 'neither-cancelled'
  END`;

function comparisons({ settledAt, until }: Moment, { id, causes, explained }: Selection): Prisma.Sql {
  return sql`
    SELECT compared.*, explanation.note, explanation.explained_by, explanation.explained_at
    FROM (SELECT side.*, ${cause(settledAt)} AS cause FROM (${sides(until)}) side) compared
    LEFT JOIN shadow_explanation explanation ON explanation.accrual_id = compared.id AND explanation.cause = compared.cause
    WHERE ${allOf(
      id && sql`(compared.place = ${id}::uuid OR compared.id = ${id}::uuid)`,
      causes.length < CAUSE_NAMES.length && sql`compared.cause = ANY(${causes}::text[])`,
      explained !== undefined && sql`(explanation.note IS NOT NULL) = ${explained}`,
    )}`;
}

/** Deal by deal. A row's cause has to be worked out, so this looks at ever longer stretches of deals until it has enough. */
export async function listComparisons(
  db: Queries,
  moment: Moment,
  selection: Selection,
  after: ComparisonPosition | undefined,
  take: number,
): Promise<Comparison[]> {
  const rows: Comparison[] = [];
  let from = after ?? ([EMPTY_GUID, EMPTY_GUID] as const);
  for (let skip = take * GROWTH; rows.length < take && from[0] !== LAST_GUID; skip *= GROWTH) {
    const last = selection.id
      ? null
      : await db.deal.findFirst({ where: { id: { gt: from[0] } }, orderBy: { id: 'asc' }, skip });
    const through = last?.id ?? LAST_GUID;
    rows.push(...(await comparisonsBetween(db, comparisons(moment, selection), from, through, take - rows.length)));
    from = [through, LAST_GUID];
  }
  return rows;
}

function comparisonsBetween(
  db: Queries,
  selected: Prisma.Sql,
  [place, accrualId]: Readonly<ComparisonPosition>,
  through: string,
  take: number,
): Promise<Comparison[]> {
  return db.$queryRaw<Comparison[]>`
    SELECT place, deal_id AS "dealId", id AS "accrualId", branch, cause, trim_scale(amount)::text AS amount,
      currency::text, outcome, from_status AS "fromStatus", version, has_old AS "hasOld",
      old_from_status AS "oldFromStatus", old_reason AS "oldReason", trim_scale(old_amount)::text AS "oldAmount",
      old_currency::text AS "oldCurrency", old_version AS "oldVersion",
      note, explained_by AS "explainedBy", explained_at AS "explainedAt"
    FROM (${selected}) comparison
    WHERE place BETWEEN ${place}::uuid AND ${through}::uuid AND (place, id) > (${place}::uuid, ${accrualId}::uuid)
    ORDER BY place, id LIMIT ${take}`;
}

/** Of a verdict or of one of its causes, and then in one currency or in all. */
export interface ComparisonTotal {
  verdict: Verdict;
  cause: Cause | null;
  isOfCurrency: boolean;
  currency: string | null;
  deals: number;
  accruals: number;
  explained: number;
  amount: string | null;
}

export function totalComparisons(db: Queries, moment: Moment): Promise<ComparisonTotal[]> {
  const verdicts = CAUSE_NAMES.map((name) => CAUSES[name].verdict);
  return db.$queryRaw<ComparisonTotal[]>`
    WITH comparison AS MATERIALIZED (
      SELECT place, cause, note, coalesce(amount, old_amount) AS amount, coalesce(currency, old_currency)::text AS currency
      FROM (${comparisons(moment, { causes: CAUSE_NAMES })}) compared
    )
    SELECT verdict, cause, grouping(currency) = 0 AS "isOfCurrency", currency, count(DISTINCT place)::int AS deals,
      count(*)::int AS accruals, count(note)::int AS explained, trim_scale(sum(amount))::text AS amount
    FROM comparison JOIN unnest(${CAUSE_NAMES}::text[], ${verdicts}::text[]) AS known (cause, verdict) USING (cause)
    GROUP BY verdict, CUBE (cause, currency)
    ORDER BY currency`;
}

/** Of the selected differences that have none. Returns how many. */
export function insertExplanations(
  tx: Queries,
  moment: Moment,
  selection: Selection,
  { note, explainedBy, explainedAt }: Omit<ShadowExplanation, 'accrualId' | 'cause'>,
): Promise<number> {
  return tx.$executeRaw`
    INSERT INTO shadow_explanation (accrual_id, cause, note, explained_by, explained_at)
    SELECT id, cause, ${note}, ${explainedBy}, ${explainedAt}::timestamptz FROM (${comparisons(moment, selection)}) comparison
    ON CONFLICT DO NOTHING`;
}

/** Returns how many had another note. */
export function replaceExplanations(
  tx: Queries,
  moment: Moment,
  selection: Selection,
  { note, explainedBy, explainedAt }: Omit<ShadowExplanation, 'accrualId' | 'cause'>,
): Promise<number> {
  return tx.$executeRaw`
    UPDATE shadow_explanation SET note = ${note}, explained_by = ${explainedBy}, explained_at = ${explainedAt}::timestamptz
    WHERE note <> ${note} AND (accrual_id, cause) IN (SELECT id, cause FROM (${comparisons(moment, selection)}) comparison)`;
}

/** Returns how many. */
export function deleteExplanations(tx: Queries, moment: Moment, selection: Selection): Promise<number> {
  return tx.$executeRaw`
    DELETE FROM shadow_explanation
    WHERE (accrual_id, cause) IN (SELECT id, cause FROM (${comparisons(moment, selection)}) comparison)`;
}
