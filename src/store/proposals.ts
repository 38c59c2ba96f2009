import type { ProposalFilter } from '../contracts/proposal.js';
import type { Share } from '../domain/compensation/accrual-balance.js';
import { ADJUSTMENT_KINDS, UNDECIDED_STATUSES, type AdjustmentKind } from '../domain/compensation/adjustment.js';
import type { ApprovalOutcome } from '../domain/compensation/approval.js';
import type { Instalment } from '../domain/ledger/plan.js';
import type { Queries } from './database.js';
import { Prisma } from './generated/client.js';
import { BIGINT, many, one, readShapes, shapeOf, TIME } from './shapes.js';

const WHOLE = {
  shares: { orderBy: { id: 'asc' } },
  instalments: { orderBy: { dueOn: 'asc' } },
  reversals: { select: { id: true, status: true } },
  lapse: true,
} satisfies Prisma.ProposalInclude;

const OLDEST_FIRST = [{ submittedAt: 'asc' }, { id: 'asc' }] satisfies Prisma.ProposalOrderByWithRelationInput[];

export type Proposal = Prisma.ProposalGetPayload<{ include: typeof WHOLE }> & {
  /** Of a correction that is `InApproval`: what became of the latest event about its document. */
  approvalOutcome?: ApprovalOutcome | undefined;
};

type Part<Name extends 'shares' | 'instalments' | 'reversals'> = Proposal[Name][number];

const SHARE = shapeOf<Part<'shares'>>('correction_share', {
  ...Prisma.CorrectionShareScalarFieldEnum,
  ...{ id: BIGINT, amountMinor: BIGINT },
});

const INSTALMENT = shapeOf<Part<'instalments'>>('proposed_instalment', {
  ...Prisma.ProposedInstalmentScalarFieldEnum,
  ...{ dueOn: TIME, amountMinor: BIGINT },
});

const REVERSAL = shapeOf<Part<'reversals'>>('proposal reversal', { id: 'id', status: 'status' });

const LAPSE = shapeOf<NonNullable<Proposal['lapse']>>('waiver_lapse', { waiverId: 'waiverId', lapsedAt: TIME });

export const PROPOSAL = shapeOf<Omit<Proposal, 'approvalOutcome'>>('proposal', {
  ...Prisma.ProposalScalarFieldEnum,
  ...{ amountMinor: BIGINT, cancelledAt: TIME, documentDate: TIME, submittedAt: TIME, decidedAt: TIME },
  shares: many(SHARE, 'correction_id = proposal.id ORDER BY id'),
  instalments: many(INSTALMENT, 'proposal_id = proposal.id ORDER BY due_on'),
  reversals: many(REVERSAL, 'adjustment_id = proposal.id'),
  lapse: one(LAPSE, 'waiver_id = proposal.id'),
});

/** A proposal of a kind that has these columns. CHECK constraints hold it to that. */
export type ProposalWith<Column extends keyof Proposal> = Proposal & { [Name in Column]: NonNullable<Proposal[Name]> };

export type MoneyColumn = 'partyId' | 'amountMinor' | 'currency';
export type AccrualColumn = MoneyColumn | 'dealId' | 'branch' | 'accrualId';
export type Adjustment = ProposalWith<AccrualColumn> & { kind: AdjustmentKind };

/** Of a deal, so not the write-off of an opening debt. */
export function isAdjustment(proposal: Proposal): proposal is Adjustment {
  return proposal.dealId !== null && ADJUSTMENT_KINDS.some((kind) => kind === proposal.kind);
}

export type NewProposal = Prisma.ProposalCreateManyInput & { shares?: Share[]; instalments?: Instalment[] };

export function insertProposal(tx: Queries, { shares, instalments, ...columns }: NewProposal): Promise<Proposal> {
  const days = instalments?.map(({ dueOn, amountMinor }) => ({ dueOn: new Date(dueOn), amountMinor }));
  return tx.proposal.create({
    data: {
      ...columns,
      ...(shares && { shares: { createMany: { data: shares } } }),
      ...(days && { instalments: { createMany: { data: days } } }),
    },
    include: WHOLE,
  });
}

/** Returns it as it is then. */
export async function updateProposal<Stored extends Proposal>(
  tx: Queries,
  proposal: Stored,
  patch: Partial<Pick<Proposal, 'status' | 'proposedBy' | 'decidedBy' | 'decidedAt' | 'decisionNote'>>,
): Promise<Stored> {
  await tx.proposal.updateMany({ where: { id: proposal.id }, data: patch });
  return { ...proposal, ...patch };
}

export async function insertWaiverLapse(tx: Queries, waiverId: string, lapsedAt: Date): Promise<void> {
  await tx.waiverLapse.createMany({ data: { waiverId, lapsedAt } });
}

/** Oldest first. */
export async function findProposals(db: Queries, where: Prisma.ProposalWhereInput, take?: number): Promise<Proposal[]> {
  const rows = await db.proposal.findMany({ where, include: WHOLE, orderBy: OLDEST_FIRST, take: take ?? Prisma.skip });
  return withApprovalOutcomes(db, rows);
}

export async function withApprovalOutcomes(db: Queries, rows: Proposal[]): Promise<Proposal[]> {
  const awaited = rows.flatMap(({ status, approvalId }) => (status === 'InApproval' ? (approvalId ?? []) : []));
  if (awaited.length === 0) return rows;
  const events = await db.approvalEvent.findMany({ where: { approvalId: { in: awaited } }, orderBy: { id: 'asc' } });
  const outcomes = new Map(events.map(({ approvalId, outcome }) => [approvalId, outcome as ApprovalOutcome]));
  return rows.map((row) => ({ ...row, approvalOutcome: outcomes.get(row.approvalId ?? '') }));
}

export async function proposalById(db: Queries, id: string): Promise<Proposal | null> {
  return (await withApprovalOutcomes(db, await readShapes(db, PROPOSAL, [id])))[0] ?? null;
}

export async function findProposal(db: Queries, where: Prisma.ProposalWhereInput): Promise<Proposal | null> {
  return (await findProposals(db, where))[0] ?? null;
}

export async function findAdjustments(db: Queries, where: Prisma.ProposalWhereInput): Promise<Adjustment[]> {
  return (await findProposals(db, where)).filter(isAdjustment);
}

export async function waitingSettlements(db: Queries, accrualIds: string[]): Promise<Proposal[]> {
  // Prisma would bind each of thousands of IDs by itself.
  const waiting = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM proposal WHERE kind = 'Settlement' AND status = 'Planned' AND accrual_id = ANY(${accrualIds}::uuid[])`;
  return waiting.length === 0 ? [] : findProposals(db, { id: { in: waiting.map(({ id }) => id) } });
}

/** Besides a deal's own: a reissue into it, and the dismissal of a letter that names it as one of several. */
export async function aboutDeal(db: Queries, dealId: string): Promise<Prisma.ProposalWhereInput> {
  const letters = await db.deadLetter.findMany({ where: { dealIds: { has: dealId } } });
  const deals = letters.flatMap(({ dealIds }) => dealIds);
  const dismissals = { dealId: { in: deals }, deadLetterId: { in: letters.map(({ id }) => id) } };
  return { OR: [{ dealId }, { newDealId: dealId }, dismissals] };
}

/** Oldest first. A company's roles are asked for one by one, because no index serves them together. */
export async function proposalsAfter(
  db: Queries,
  { status, kind, dealId, companyId: id }: ProposalFilter,
  afterId: string | undefined,
  take: number,
): Promise<Proposal[]> {
  const after = afterId === undefined ? undefined : await db.proposal.findUnique({ where: { id: afterId } });
  if (after === null) return [];
  const matching: Prisma.ProposalWhereInput = {
    status: status === 'Undecided' ? { in: [...UNDECIDED_STATUSES] } : (status ?? Prisma.skip),
    kind: kind ?? Prisma.skip,
    ...(dealId && (await aboutDeal(db, dealId))),
    ...(after && {
      submittedAt: { gte: after.submittedAt },
      NOT: { submittedAt: after.submittedAt, id: { lte: after.id } },
    }),
  };
  if (!id) return findProposals(db, matching, take);
  const roles: Prisma.ProposalWhereInput[] = [
    { deal: { commissions: { some: { OR: [{ developerCompanyId: id }, { tenantId: id }] } } } },
    { deal: { commissions: { some: { lines: { some: { recipientId: id } } } } } },
    { deal: { referrals: { some: { partnerId: id } } } },
    { partyId: id },
    { openings: { some: { partyId: id } } },
  ];
  const ids: string[] = [];
  for (const role of roles) {
    const where = { ...matching, ...role };
    const rows = await db.proposal.findMany({ where, select: { id: true }, orderBy: OLDEST_FIRST, take });
    ids.push(...rows.map((row) => row.id));
  }
  return findProposals(db, { id: { in: ids } }, take);
}

/** Those of these accruals that have a correction or a waiver, in any status. Their amounts and lines are history. */
export async function adjustedAccruals(db: Queries, accrualIds: string[]): Promise<Set<string | null>> {
  const where = { accrualId: { in: accrualIds }, kind: { in: [...ADJUSTMENT_KINDS] } };
  const rows = await db.proposal.findMany({ where, select: { accrualId: true } });
  return new Set(rows.map(({ accrualId }) => accrualId));
}

/** Those that wait for a person. */
export async function countPlanned(db: Queries): Promise<{ count: number; oldestAt: Date | null }> {
  const where = { status: 'Planned' } as const;
  const { _count, _min } = await db.proposal.aggregate({ where, _count: true, _min: { submittedAt: true } });
  return { count: _count, oldestAt: _min.submittedAt };
}
