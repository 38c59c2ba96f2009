import type { ApprovalOutcome } from '../../domain/compensation/approval.js';
import type { Queries } from '../database.js';
import type { ApprovalEvent } from '../generated/client.js';

export type { ApprovalEvent };
export type ReceivedApproval = Omit<ApprovalEvent, 'id' | 'receivedAt' | 'outcome' | 'reportedAt'>;

const KEPT: ApprovalOutcome = 'kept-until-submitted';
const UNADOPTED: ApprovalOutcome = 'kept-until-adopted';

/** Taken before the deal's lock, by an event, a submission and an adoption, so that none can miss another. */
export async function lockApproval(tx: Queries, approvalId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`approval:${approvalId}`}, 0))`;
}

/** False when the MessageId is known. */
export async function insertApprovalEvent(
  tx: Queries,
  event: Omit<ApprovalEvent, 'id' | 'reportedAt'>,
): Promise<boolean> {
  return (await tx.approvalEvent.createMany({ data: event, skipDuplicates: true })).count === 1;
}

/** The approval that each known MessageId was about. */
export async function approvalsOfMessages(db: Queries, messageIds: string[]): Promise<Map<string, string>> {
  const select = { messageId: true, approvalId: true };
  const rows = await db.approvalEvent.findMany({ where: { messageId: { in: messageIds } }, select });
  return new Map(rows.map(({ messageId, approvalId }) => [messageId, approvalId]));
}

/** In the order in which they came. */
export function keptApprovalEvents(db: Queries, approvalId: string): Promise<ApprovalEvent[]> {
  return db.approvalEvent.findMany({
    where: { approvalId, outcome: { in: [KEPT, UNADOPTED] } },
    orderBy: { id: 'asc' },
  });
}

export async function setApprovalOutcome(tx: Queries, { id }: ApprovalEvent, outcome: ApprovalOutcome): Promise<void> {
  await tx.approvalEvent.updateMany({ where: { id }, data: { outcome } });
}

/** Marks kept events as reported, and returns them. No two callers get the same one. */
export async function markKeptApprovalsReported(
  tx: Queries,
  receivedBefore: Date,
  take: number,
): Promise<ApprovalEvent[]> {
  const where = { outcome: KEPT, receivedAt: { lt: receivedBefore }, reportedAt: null };
  const due = await tx.approvalEvent.findMany({ where, orderBy: { id: 'asc' }, take, select: { id: true } });
  const id = { in: due.map((event) => event.id) };
  return tx.approvalEvent.updateManyAndReturn({ where: { ...where, id }, data: { reportedAt: new Date() } });
}

/** Deletes kept events, and returns them. One that has just found its correction stays. */
export async function deleteKeptApprovals(tx: Queries, receivedBefore: Date, take: number): Promise<ApprovalEvent[]> {
  const where = { outcome: KEPT, receivedAt: { lt: receivedBefore } };
  const deleted: ApprovalEvent[] = [];
  for (const event of await tx.approvalEvent.findMany({ where, orderBy: { id: 'asc' }, take }))
    if ((await tx.approvalEvent.deleteMany({ where: { ...where, id: event.id } })).count === 1) deleted.push(event);
  return deleted;
}
