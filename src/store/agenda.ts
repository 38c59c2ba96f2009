import { UNDECIDED_STATUSES } from '../domain/compensation/adjustment.js';
import type { Day } from '../domain/ledger/days.js';
import type { Queries } from './database.js';
import { arrearsOn } from './ledger/parties.js';
import { UNCONFIRMED } from './ledger/transfers.js';

/** How many there are of those that name these people. */
export interface Tally {
  people: (string | null)[];
  count: number;
}

/** By who may not approve them. */
export async function tallyProposals(db: Queries): Promise<Tally[]> {
  const groups = await db.proposal.groupBy({
    by: ['kind', 'proposedBy', 'submittedBy'],
    where: { status: 'Planned', proposedBy: { not: null } },
    _count: true,
  });
  return groups.map(({ kind, proposedBy, submittedBy, _count }) => ({
    people: kind === 'Confirmation' ? [proposedBy, submittedBy] : [proposedBy],
    count: _count,
  }));
}

export function countUnadopted(db: Queries): Promise<number> {
  return db.proposal.count({ where: { status: { in: [...UNDECIDED_STATUSES] }, proposedBy: null } });
}

/** By who entered them. */
export async function tallyUnconfirmed(db: Queries): Promise<Tally[]> {
  const where = { reversed: false, ...UNCONFIRMED };
  const groups = await db.transfer.groupBy({ by: ['recordedBy'], where, _count: true });
  return groups.map(({ recordedBy, _count }) => ({ people: [recordedBy], count: _count }));
}

/** By owner. */
export async function tallyOpenTasks(db: Queries): Promise<Tally[]> {
  const groups = await db.compensationTask.groupBy({ by: ['owner'], where: { status: 'Open' }, _count: true });
  return groups.map(({ owner, _count }) => ({ people: [owner], count: _count }));
}

export function countOverdueTasks(db: Queries): Promise<number> {
  return db.compensationTask.count({ where: { status: 'Open', overdueAt: { not: null } } });
}

export function countOpenOrders(db: Queries): Promise<number> {
  return db.payoutOrder.count({ where: { status: 'Open' } });
}

export function countWaitingLines(db: Queries): Promise<number> {
  return db.bankLine.count({ where: { status: 'Waiting' } });
}

/** One whose decision has been proposed waits among the proposals. */
export function countUndecidedConflicts(db: Queries): Promise<number> {
  return db.conflict.count({ where: { status: 'Open', proposals: { none: { status: 'Planned' } } } });
}

/** The plans that `statusOfPlan` calls `Behind`, by debtor. */
export function plansBehind(db: Queries, today: Day): Promise<{ partyId: string; count: number }[]> {
  return db.$queryRaw`
    SELECT recipient_id AS "partyId", count(*)::int AS count
    FROM ${arrearsOn(today)} late
    GROUP BY recipient_id ORDER BY min(agreed_at), recipient_id`;
}
