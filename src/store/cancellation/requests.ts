import type { RequestTrigger } from '../../contracts/cancellation/workflow.js';
import type { Queries } from '../database.js';
import type { CancellationRequest as RequestRow } from '../generated/client.js';

export interface CancellationRequest extends Omit<RequestRow, 'createdAt'> {
  trigger: RequestTrigger['kind'];
}

export async function insertRequest(tx: Queries, request: CancellationRequest): Promise<void> {
  await tx.cancellationRequest.createMany({ data: request });
}

export async function deleteRequest(tx: Queries, id: string): Promise<void> {
  await tx.cancellationRequest.deleteMany({ where: { id } });
}

export async function requestsMadeBefore(db: Queries, time: Date, take: number): Promise<CancellationRequest[]> {
  const where = { createdAt: { lt: time } };
  return (await db.cancellationRequest.findMany({
    where,
    orderBy: { createdAt: 'asc' },
    take,
  })) as CancellationRequest[];
}
