import { guid } from '../../contracts/primitives.js';
import { partOfId } from '../../domain/part-of-id.js';
import type { Queries } from '../../store/database.js';
import { Prisma, type Deposit } from '../../store/generated/client.js';
import type { DepositStatus, Ending } from '../domain/deposit.js';
import type { Viewer } from './sub-mids.js';

export type { Deposit };

export interface DepositFilter {
  companyId?: string;
  debtId?: string;
  status?: DepositStatus;
  createdBefore?: Date;
  search?: string;
}

export function findDeposit(db: Queries, { companyId }: Viewer, id: string): Promise<Deposit | null> {
  return db.deposit.findFirst({ where: { id, companyId: companyId ?? Prisma.skip } });
}

function foundBy(search: string): Prisma.DepositWhereInput {
  const id = guid.safeParse(search).data;
  // Prisma passes the text into a LIKE pattern as it is.
  const byReference = { reference: { contains: search.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } } as const;
  if (id) return { OR: [byReference, { id }, { attempts: { some: { id } } }] };
  const part = partOfId(search);
  return part?.end === '' ? { OR: [byReference, { id: { gte: part.first, lte: part.last } }] } : byReference;
}

/** Newest first: IDs are UUIDv7, which sort by time. */
export function listDeposits(
  db: Queries,
  { companyId, debtId, status, createdBefore, search }: DepositFilter,
  after: string | undefined,
  take: number,
): Promise<Deposit[]> {
  return db.deposit.findMany({
    where: {
      id: { lt: after ?? Prisma.skip },
      companyId: companyId ?? Prisma.skip,
      debtId: debtId ?? Prisma.skip,
      status: status ?? Prisma.skip,
      createdAt: { lt: createdBefore ?? Prisma.skip },
      ...(search && foundBy(search)),
    },
    orderBy: { id: 'desc' },
    take,
  });
}

export async function lockDeposit(tx: Queries, id: string): Promise<Deposit> {
  await tx.$executeRaw`SELECT FROM deposit WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  return tx.deposit.findUniqueOrThrow({ where: { id } });
}

export type DepositTerms = Pick<Deposit, 'companyId' | 'reference' | 'amountMinor' | 'currency'>;

/** One with these terms that has taken the money, or may have. The lock makes a concurrent repeat wait, and see it. */
export async function lockEarlierDeposit(tx: Queries, terms: DepositTerms): Promise<Deposit | null> {
  const { companyId, reference, amountMinor, currency } = terms;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(lower(${`deposit:${companyId}:${reference}`}), 0))`;
  const alike = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM deposit WHERE company_id = ${companyId}::uuid AND lower(reference) = lower(${reference})`;
  return tx.deposit.findFirst({
    where: {
      ...{ id: { in: alike.map(({ id }) => id) }, amountMinor, currency },
      OR: [{ status: { in: ['PENDING', 'COMPLETED'] } }, { events: { some: { type: 'ProviderContradicted' } } }],
    },
    orderBy: { id: 'desc' },
  });
}

export async function insertDeposit(tx: Queries, data: Prisma.DepositCreateManyInput): Promise<void> {
  await tx.deposit.createMany({ data });
}

export async function saveEnding(tx: Queries, id: string, ending: Ending, finishedAt: Date): Promise<void> {
  await tx.deposit.updateMany({ where: { id }, data: { ...ending, finishedAt } });
}
