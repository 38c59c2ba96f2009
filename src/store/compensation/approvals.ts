import type { ApprovalOutcome } from '../../domain/compensation/approval.js';
import type { Queries } from '../database.js';
import type { ApprovalEvent } from '../generated/client.js';

export type { ApprovalEvent };
export type ReceivedApproval = Omit<ApprovalEvent, 'id' | 'receivedAt' | 'outcome'>;

const KEPT: ApprovalOutcome = 'kept-until-submitted';

/** Taken before the deal's lock, by an event and by a submission, so that neither can miss the other. */
export async function lockApproval(tx: Queries, approvalId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`approval:${approvalId}`}, 0))`;
}

/** False when the MessageId is known. */
export async function insertApprovalEvent(tx: Queries, event: Omit<ApprovalEvent, 'id'>): Promise<boolean> {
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
  return db.approvalEvent.findMany({ where: { approvalId, outcome: KEPT }, orderBy: { id: 'asc' } });
}

export async function setApprovalOutcome(tx: Queries, { id }: ApprovalEvent, outcome: ApprovalOutcome): Promise<void> {
  await tx.approvalEvent.updateMany({ where: { id }, data: { outcome } });
}

export async function deleteKeptApprovalEvents(db: Queries, receivedBefore: Date): Promise<void> {
  await db.approvalEvent.deleteMany({ where: { outcome: KEPT, receivedAt: { lt: receivedBefore } } });
}
