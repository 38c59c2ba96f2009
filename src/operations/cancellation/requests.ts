import { randomUUID } from 'node:crypto';
import type { Cancellation } from '../../contracts/cancellation/workflow.js';
import { isLasting } from '../../domain/cancellation/rejections.js';
import { startOrJoinRun } from '../../gateways/temporal/cancellation.js';
import {
  insertRequest,
  markRequestFailed,
  requestsMadeBefore,
  type CancellationRequest,
} from '../../store/cancellation/requests.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { pagesOf } from '../pages.js';
import { sweepPages } from '../sweep.js';
import type { Work } from '../work.js';
import { cancellationRunner } from './run.js';

const WAIT_MS = 15_000;

/** Asks for a run of the cancellation, and waits a while for it after the commit. Returns the ID of the request. */
export async function requestRun(work: Work, request: Omit<CancellationRequest, 'id'>): Promise<string> {
  const written = await writeRequest(work, request);
  work.afterCommit((context) => deliverRequest(context, written));
  return written.id;
}

/** For a caller that delivers many requests by itself. The sweep delivers whatever it does not. */
export async function writeRequest(work: Work, request: Omit<CancellationRequest, 'id'>): Promise<CancellationRequest> {
  const written = { ...request, id: randomUUID() };
  await insertRequest(work.tx, written);
  return written;
}

/** Starts the run and does not wait for it. If the deal has another open, the request is left to the sweep. */
export async function startRequest({ temporal }: Context, request: CancellationRequest): Promise<void> {
  await startOrJoinRun(temporal, cancellationOf(request));
}

function cancellationOf({ id, dealId, trigger, branch }: CancellationRequest): Cancellation {
  return { dealId, trigger: { kind: trigger, id, ...(branch && { branch }) } };
}

/** Only its commit removes a request, so it is run again, unless it has failed for good. It then waits for a person. */
async function deliverRequest(context: Context, request: CancellationRequest): Promise<void> {
  const end = await cancellationRunner(context)(cancellationOf(request), AbortSignal.timeout(WAIT_MS));
  if (end.kind !== 'rejected') return;
  if (!isLasting(end)) throw Object.assign(new Error(end.reason), { code: end.code });
  await markRequestFailed(context.db, request.id, `${end.code}: ${end.reason}`);
  log.error({ DealId: request.dealId, ErrorCode: end.code }, 'cancellation-request-failed');
}

export function sweepRequests(context: Context, madeBefore: Date, signal: AbortSignal): Promise<void> {
  return sweepPages(
    pagesOf<CancellationRequest>((after, take) => requestsMadeBefore(context.db, madeBefore, after?.id, take)),
    (request) => deliverRequest(context, request),
    signal,
  );
}
