import type { RequestTrigger } from '../../contracts/cancellation/workflow.js';
import type { Queries } from '../database.js';
import type { CancellationRequest as RequestRow } from '../generated/client.js';

export interface CancellationRequest extends Omit<RequestRow, 'createdAt' | 'failure'> {
  trigger: RequestTrigger['kind'];
}

export async function insertRequest(tx: Queries, request: CancellationRequest): Promise<void> {
  await tx.cancellationRequest.createMany({ data: request });
}

export async function deleteRequest(tx: Queries, id: string): Promise<void> {
  await tx.cancellationRequest.deleteMany({ where: { id } });
}

/** Leaves out those that have failed. */
export async function requestsMadeBefore(
  db: Queries,
  time: Date,
  after: string | undefined,
  take: number,
): Promise<CancellationRequest[]> {
  const where = { createdAt: { lt: time }, failure: null, ...(after && { id: { gt: after } }) };
  return (await db.cancellationRequest.findMany({ where, orderBy: { id: 'asc' }, take })) as CancellationRequest[];
}

export interface FailedRequest extends CancellationRequest {
  failure: string;
}

export async function markRequestFailed(db: Queries, id: string, failure: string): Promise<void> {
  await db.cancellationRequest.updateMany({ where: { id }, data: { failure } });
}

export async function failureOfRequest(db: Queries, id: string): Promise<string | null> {
  return (await db.cancellationRequest.findUnique({ where: { id } }))?.failure ?? null;
}

/** Gives failed requests back to the sweep. False if there were none. */
export async function clearFailures(tx: Queries, which: { id: string } | { dealId: string }): Promise<boolean> {
  const where = { ...which, failure: { not: null } };
  return (await tx.cancellationRequest.updateMany({ where, data: { failure: null } })).count > 0;
}

export async function failedRequests(db: Queries, after: string | undefined, take: number): Promise<FailedRequest[]> {
  const where = { failure: { not: null }, ...(after && { id: { gt: after } }) };
  return (await db.cancellationRequest.findMany({ where, orderBy: { id: 'asc' }, take })) as FailedRequest[];
}
