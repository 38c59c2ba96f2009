import type { ConflictFilter } from '../../contracts/accrual/conflicts.js';
import { earnerOf, type AccrualStatus, type Branch } from '../../domain/accrual/accrual.js';
import { linesOf, receiptOf, type AccrualRecord } from '../../domain/accrual/import-changes.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import type { Queries } from '../database.js';
import { Prisma, type Conflict as ConflictRow, type ConflictSide } from '../generated/client.js';

const WHOLE = { versions: { include: { lines: { orderBy: { position: 'asc' } } } } } satisfies Prisma.ConflictInclude;
const SIDES: ConflictSide[] = ['stored', 'record'];

type WholeRow = Prisma.ConflictGetPayload<{ include: typeof WHOLE }>;
type Closing = 'closedBy' | 'closedAt' | 'closingNote';

/** `stored` is the accrual as it was when the conflict arose. */
export type Conflict = ConflictRow & Record<ConflictSide, AccrualRecord>;
export type NewConflict = Omit<Conflict, 'status' | Closing>;

function sideOf({ id, accrualId, versions }: WholeRow, side: ConflictSide): AccrualRecord {
  const row = found(
    versions.find((version) => version.side === side),
    thingText.versionOfConflict({ conflict: id }),
  );
  const { version, amountMinor, currency, cancelReason, cancelledAt, earnerId, developerCompanyId } = row;
  const status = row.status as AccrualStatus;
  const shared = { id: accrualId, version, status, amountMinor, currency, cancelReason, cancelledAt };
  if (developerCompanyId === null) return { ...shared, partnerId: earnerId, payoutOrderItemId: row.payoutOrderItemId };
  const receipt = row.receiptId && row.receiptStatus ? { id: row.receiptId, status: row.receiptStatus } : null;
  return { ...shared, tenantId: earnerId, developerCompanyId, receipt, lines: row.lines };
}

/** Oldest first. */
export async function findConflicts(db: Queries, where: Prisma.ConflictWhereInput, take?: number): Promise<Conflict[]> {
  const orderBy = [{ openedAt: 'asc' }, { id: 'asc' }] satisfies Prisma.ConflictOrderByWithRelationInput[];
  const rows = await db.conflict.findMany({ where, include: WHOLE, orderBy, take: take ?? Prisma.skip });
  return rows.map((row) => ({ ...row, stored: sideOf(row, 'stored'), record: sideOf(row, 'record') }));
}

export async function existingConflict(db: Queries, id: string): Promise<Conflict> {
  return found((await findConflicts(db, { id }))[0], thingText.conflict({ conflict: id }));
}

export async function conflictsAfter(
  db: Queries,
  { status, dealId }: ConflictFilter,
  afterId: string | undefined,
  take: number,
): Promise<Conflict[]> {
  const after = afterId === undefined ? undefined : await db.conflict.findUnique({ where: { id: afterId } });
  if (after === null) return [];
  const later = after && {
    openedAt: { gte: after.openedAt },
    NOT: { openedAt: after.openedAt, id: { lte: after.id } },
  };
  return findConflicts(db, { status: status ?? Prisma.skip, dealId: dealId ?? Prisma.skip, ...later }, take);
}

/** An open conflict holds its branch of its own deal, and of each deal to which that has been reissued since. */
export interface ConflictHold {
  id: string;
  dealId: string;
  branch: Branch;
  heldDealId: string;
}

export function conflictsHolding(db: Queries, dealIds: string[]): Promise<ConflictHold[]> {
  return db.$queryRaw`
    WITH RECURSIVE held AS (
      SELECT id, id AS deal_id FROM unnest(${dealIds}::uuid[]) id
      UNION
      SELECT held.id, proposal.deal_id FROM held JOIN proposal ON new_deal_id = held.deal_id AND status = 'Approved')
    SELECT conflict.id, conflict.deal_id AS "dealId", conflict.branch::text, held.id AS "heldDealId"
    FROM held JOIN conflict USING (deal_id)
    WHERE conflict.status = 'Open' ORDER BY conflict.opened_at, conflict.id`;
}

export function countOpenConflicts(db: Queries): Promise<number> {
  return db.conflict.count({ where: { status: 'Open' } });
}

export async function insertConflicts(tx: Queries, conflicts: readonly NewConflict[]): Promise<void> {
  if (conflicts.length === 0) return;
  const sides = conflicts.flatMap((conflict) => SIDES.map((side) => ({ conflictId: conflict.id, side, conflict })));
  await tx.conflict.createMany({ data: conflicts.map(({ stored, record, ...row }) => ({ ...row, status: 'Open' })) });
  await tx.conflictVersion.createMany({
    data: sides.map(({ conflict, ...key }) => ({ ...key, ...columnsOf(conflict[key.side]) })),
  });
  await tx.conflictLine.createMany({
    data: sides.flatMap(({ conflict, ...key }) =>
      linesOf(conflict[key.side]).map(({ id, recipientId, amountMinor, payoutOrderItemId, paid }, position) => ({
        ...key,
        ...{ position, id, recipientId, amountMinor, payoutOrderItemId, paid },
      })),
    ),
  });
}

function columnsOf(accrual: AccrualRecord): Omit<Prisma.ConflictVersionCreateManyInput, 'conflictId' | 'side'> {
  const { version, status, amountMinor, currency, cancelReason, cancelledAt } = accrual;
  return {
    ...{ version, status, amountMinor, currency, cancelReason, cancelledAt },
    earnerId: earnerOf(accrual),
    developerCompanyId: 'partnerId' in accrual ? null : accrual.developerCompanyId,
    payoutOrderItemId: 'partnerId' in accrual ? accrual.payoutOrderItemId : null,
    receiptId: receiptOf(accrual)?.id ?? null,
    receiptStatus: receiptOf(accrual)?.status ?? null,
  };
}

export async function updateConflict(
  tx: Queries,
  id: string,
  closing: Pick<Conflict, 'status' | Closing>,
): Promise<void> {
  await tx.conflict.updateMany({ where: { id }, data: closing });
}
