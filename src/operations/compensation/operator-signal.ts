import { resolveCompensationSignal, type ResolveCompensationSignal } from '../../contracts/compensation/requests.js';
import { UNREAD_CAUSES } from '../../contracts/compensation/workflow.js';
import { describeProblems } from '../../contracts/primitives.js';
import { Refusal } from '../../domain/refusal.js';
import { recognised } from '../../language/recognise.js';
import { taskText } from '../../messages/tasks.js';
import { insertOperatorSignal, recordedRefusalOf, type OperatorSignal } from '../../store/compensation/signals.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { proposeCorrection } from '../proposal/kinds/correction.js';
import { proposeSettlement } from '../proposal/kinds/settlement.js';
import { perform, type Work } from '../work.js';
import { retryTask } from './resolve.js';

export interface ReceivedSignal {
  id: string;
  dealId: string;
  /** As the operator sent it. */
  payload?: unknown;
  oversized?: true;
  undecodable?: true;
}

export interface SignalAnswer {
  id: string;
  refusal: { code: string; message: string } | null;
}

/** No signal is begun after this, which leaves the last one most of the activity's 30 s. */
const BATCH_MS = 5000;

/** Acts on the first of the signals, and on as many more as it has time for, in order. Answers for those. */
export async function applyOperatorSignals(context: Context, signals: ReceivedSignal[]): Promise<SignalAnswer[]> {
  const endsAt = performance.now() + BATCH_MS;
  const answers: SignalAnswer[] = [];
  for (const signal of signals) {
    answers.push(await applyOperatorSignal(context, signal));
    if (performance.now() > endsAt) break;
  }
  return answers;
}

/** Acts on a `resolveCompensation` signal or Update once. A signal cannot answer, so a refusal is also recorded. */
export async function applyOperatorSignal(context: Context, received: ReceivedSignal): Promise<SignalAnswer> {
  const { id, dealId } = received;
  let known: Pick<ResolveCompensationSignal, 'branch' | 'action' | 'operator'> | undefined;
  const row = (refusal: string | null): OperatorSignal => ({
    id,
    dealId,
    receivedAt: new Date(),
    branch: null,
    action: null,
    operator: null,
    ...known,
    refusal,
  });
  try {
    const signal = readSignal(received);
    known = { branch: signal.branch, action: signal.action, operator: signal.operator };
    const actor = { id: signal.operator, via: 'signal', verified: false } as const;
    const { result: isNew } = await perform(context, { actor }, async (work) => {
      if (!(await insertOperatorSignal(work.tx, row(null)))) return false;
      await act(work, dealId, signal);
      return true;
    });
    if (isNew) return { id, refusal: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message } = error;
    if (await insertOperatorSignal(context.db, row(message))) {
      log.warn({ DealId: dealId, ErrorCode: code }, 'signal-refused');
      return { id, refusal: { code, message } };
    }
  }
  // An earlier attempt of the activity dealt with it, and that answer stands.
  const message = await recordedRefusalOf(context.db, id);
  return { id, refusal: message === null ? null : { code: 'REWARDS_SIGNAL_REFUSED', message } };
}

function malformed(cause: string): Refusal {
  return new Refusal('invalid', 'REWARDS_SIGNAL_INVALID', taskText.malformedSignal({ cause: recognised(cause) }));
}

function readSignal({ payload, oversized, undecodable }: ReceivedSignal): ResolveCompensationSignal {
  if (oversized) throw malformed(UNREAD_CAUSES.oversized);
  if (undecodable) throw malformed(UNREAD_CAUSES.undecodable);
  const parsed = resolveCompensationSignal.safeParse(payload);
  if (!parsed.success) throw malformed(describeProblems(parsed.error));
  return parsed.data;
}

async function act(
  work: Work,
  dealId: string,
  { branch, action, reference, approvalId, documentDate }: ResolveCompensationSignal,
): Promise<void> {
  switch (action) {
    case 'retry':
      await retryTask(work, { dealId, branch });
      return;
    case 'settled':
      if (!reference) throw malformed(String(taskText.settledNeedsReference()));
      await proposeSettlement(work, { dealId, branch }, reference);
      return;
    case 'correct':
      await proposeCorrection(
        work,
        { dealId, branch },
        { reason: 'DealCancelled', approvalId, documentDate: documentDate ?? undefined },
      );
  }
}
