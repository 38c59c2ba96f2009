import type { Queries } from '../database.js';
import type { Prisma } from '../generated/client.js';
import { uuidArray } from '../rows.js';

const WHOLE_DEAL = {
  commissions: { include: { lines: { orderBy: { id: 'asc' } }, receipt: true } },
  referrals: true,
  markers: { orderBy: { createdAt: 'asc' } },
  tasks: { orderBy: { branch: 'asc' } },
} satisfies Prisma.DealInclude;

export type DealRow = Prisma.DealGetPayload<{ include: typeof WHOLE_DEAL }>;
export type Commission = DealRow['commissions'][number];
export type Referral = DealRow['referrals'][number];
export type Line = Commission['lines'][number];

export interface Deal extends Omit<DealRow, 'commissions' | 'referrals'> {
  commission: Commission | null;
  referral: Referral | null;
  /** To every rule they are as if never recorded. Oldest first. */
  voided: (Commission | Referral)[];
}

export function dealOf({ id, markers, tasks, commissions, referrals }: DealRow): Deal {
  return {
    id,
    markers,
    tasks,
    commission: commissions.find(({ voided }) => !voided) ?? null,
    referral: referrals.find(({ voided }) => !voided) ?? null,
    voided: [...commissions, ...referrals]
      .filter(({ voided }) => voided)
      .sort((one, other) => one.updatedAt.getTime() - other.updatedAt.getTime()),
  };
}

export function emptyDeal(id: string): Deal {
  return { id, markers: [], tasks: [], commission: null, referral: null, voided: [] };
}

/** One of the deal's accruals, voided or not. */
export function accrualIn({ commission, referral, voided }: Deal, id: string): Commission | Referral | undefined {
  return [commission, referral, ...voided].find((accrual) => accrual?.id === id) ?? undefined;
}

/** One deal for each ID, in their order; one that was never heard of is empty. */
export async function readDeals(db: Queries, ids: readonly string[]): Promise<Deal[]> {
  const rows = await db.deal.findMany({ where: { id: { in: [...ids] } }, include: WHOLE_DEAL });
  const deals = new Map(rows.map((deal) => [deal.id, dealOf(deal)]));
  return ids.map((id) => deals.get(id) ?? emptyDeal(id));
}

/** The same, for many deals of which few are stored, as in a first import. */
export async function readStoredDeals(db: Queries, ids: readonly string[]): Promise<Deal[]> {
  const stored = await db.$queryRaw<{ id: string }[]>`SELECT id FROM deal WHERE id = ANY(${uuidArray(ids)}::uuid[])`;
  return stored.length === 0 ? ids.map(emptyDeal) : readDeals(db, ids);
}

export async function readDeal(db: Queries, id: string): Promise<Deal> {
  const [deal] = await readDeals(db, [id]);
  return deal ?? emptyDeal(id);
}

/**
 * Where every writer starts. Creates or locks the deals' rows, in sorted order so that writers cannot deadlock, and
 * then reads the deals. Locking accruals would not do: most deals have none, and one may be about to appear.
 */
export async function lockDeals(tx: Queries, ids: readonly string[]): Promise<Deal[]> {
  return (await lockDealRows(tx, ids)) === ids.length ? ids.map(emptyDeal) : readDeals(tx, ids);
}

/** Returns how many of them are new. */
export async function lockDealRows(tx: Queries, ids: readonly string[]): Promise<number> {
  // An update that matches nothing still locks the row; only rows that did not exist are counted.
  return tx.$executeRaw`
    INSERT INTO deal (id) SELECT DISTINCT unnest(${uuidArray(ids)}::uuid[]) ORDER BY 1
    ON CONFLICT (id) DO UPDATE SET id = excluded.id WHERE false`;
}

export async function lockDeal(tx: Queries, id: string): Promise<Deal> {
  const [deal] = await lockDeals(tx, [id]);
  return deal ?? emptyDeal(id);
}

export interface Owner {
  id: string;
  kind: 'commission' | 'referral' | 'line';
  dealId: string;
}

/** What each of these IDs is, and in which deal. Unknown IDs are left out. */
export function findOwners(db: Queries, ids: readonly string[]): Promise<Owner[]> {
  const given = uuidArray(ids);
  return db.$queryRaw<Owner[]>`
    SELECT id, 'commission' AS kind, deal_id AS "dealId" FROM commission_accrual WHERE id = ANY(${given}::uuid[])
    UNION ALL
    SELECT id, 'referral', deal_id FROM referral_accrual WHERE id = ANY(${given}::uuid[])
    UNION ALL
    SELECT line.id, 'line', accrual.deal_id
    FROM distribution_line line JOIN commission_accrual accrual ON accrual.id = line.accrual_id
    WHERE line.id = ANY(${given}::uuid[])`;
}
