import type { OpeningFilter } from '../../contracts/ledger/opening.js';
import { dayOf } from '../../domain/ledger/days.js';
import type { OpeningRow } from '../../domain/ledger/opening-rows.js';
import type { Queries } from '../database.js';
import { Prisma } from '../generated/client.js';

export interface StoredOpening extends OpeningRow {
  id: string;
  proposalId: string;
  status: 'Proposed' | 'Posted' | 'Reversed' | 'Rejected' | 'Withdrawn';
  /** The reversal that is approved, or waits. */
  reversalId: string | null;
}

const STATUSES = {
  Planned: 'Proposed',
  InApproval: 'Proposed',
  Approved: 'Posted',
  Rejected: 'Rejected',
  Cancelled: 'Withdrawn',
} as const;

const NOT_DROPPED = { status: { in: ['Planned', 'Approved'] } } satisfies Prisma.ProposalWhereInput;

/** Files are judged one at a time, so that no two of them propose the same balance. */
export async function lockOpenings(tx: Queries): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('openings', 0))`;
}

export async function insertOpenings(
  tx: Queries,
  proposalId: string,
  rows: readonly (OpeningRow & { id: string })[],
): Promise<void> {
  const data = rows.map((row) => ({ ...row, proposalId, documentDate: new Date(row.documentDate) }));
  await tx.openingBalance.createMany({ data });
}

/** File by file, and in the order of their rows. `after` is the ID of the last one seen. */
export async function findOpenings(
  db: Queries,
  { id, proposalId, partyId, type }: OpeningFilter & { id?: string },
  { after, take }: { after?: string | undefined; take?: number } = {},
): Promise<StoredOpening[]> {
  const { skip } = Prisma;
  const rows = await db.openingBalance.findMany({
    where: {
      ...{ id: id ?? skip, proposalId: proposalId ?? skip, partyId: partyId ?? skip, type: type ?? skip },
      proposal: (id ?? proposalId) ? skip : NOT_DROPPED,
    },
    include: { proposal: { select: { status: true } } },
    orderBy: [{ proposal: { submittedAt: 'asc' } }, { proposalId: 'asc' }, { row: 'asc' }],
    ...(after && { cursor: { id: after }, skip: 1 }),
    take: take ?? skip,
  });
  const found = await db.proposal.findMany({
    where: { targetType: 'Opening', targetId: id ?? skip, ...NOT_DROPPED },
    select: { id: true, status: true, targetId: true },
  });
  const reversals = new Map(found.map((reversal) => [reversal.targetId, reversal]));
  return rows.map(({ proposal, documentDate, ...row }) => {
    const reversal = reversals.get(row.id);
    const status = reversal?.status === 'Approved' ? 'Reversed' : STATUSES[proposal.status];
    return { ...row, documentDate: dayOf(documentDate), status, reversalId: reversal?.id ?? null };
  });
}
