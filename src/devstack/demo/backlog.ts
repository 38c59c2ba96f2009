import type { Cancellation } from '../../contracts/cancellation/workflow.js';
import { systemActor, type Actor, type Change } from '../../domain/audit.js';
import { decideDeal } from '../../domain/cancellation/rules.js';
import { found } from '../../domain/refusal.js';
import { endOf, startOrJoinRun } from '../../gateways/temporal/cancellation.js';
import { thingText } from '../../messages/things.js';
import { assessmentOf } from '../../operations/cancellation/assess.js';
import { commitUnderLock } from '../../operations/cancellation/commit.js';
import { assignTask } from '../../operations/compensation/resolve.js';
import { recordRepayment } from '../../operations/ledger/by-hand.js';
import { confirmTransfer } from '../../operations/ledger/confirm.js';
import { decide } from '../../operations/proposal/decide.js';
import { proposeCorrection } from '../../operations/proposal/kinds/correction.js';
import { perform, type Work } from '../../operations/work.js';
import { readDeal } from '../../store/accrual/deals.js';
import { appendAudit } from '../../store/audit.js';
import { readBooks } from '../../store/compensation/books.js';
import { BACKLOG, loadAccruals, type BacklogDeal } from './backlog-deals.js';
import { DEMO_AGENCY, DEMO_DEVELOPER, demoId, type Demo } from './demo.js';

const HOUR_MS = 3_600_000;

/** Runs an operation as if it were so many hours after the deal's cancellation. */
type After = <T>(hours: number, actor: Actor, operation: (then: Work) => Promise<T>) => Promise<T>;

const operator = (id: string): Actor => ({ id, via: 'api', verified: true });

/** Gives the queue a past: the service's own operations, run with an earlier clock. Its timers then find them overdue. */
export const backlogDemo: Demo = async ({ context, signal }) => {
  for (const deal of BACKLOG) {
    const dealId = demoId('d', deal.number);
    if ((await readDeal(context.db, dealId)).commission) continue;
    const { result } = await perform(context, { actor: systemActor('import') }, (work) => relive(work, dealId, deal));
    // The run meets its own commit, as after a crash, and goes on from there. So the deal has a history in Temporal.
    await endOf(context.temporal, await startOrJoinRun(context.temporal, result), signal);
  }
  return {
    suggestions: [
      { purpose: 'Get a console link for a second operator', args: 'token --link --user fin-4' },
      { purpose: 'Get one for a merchant', args: `token --link --user merchant-1 --company ${DEMO_AGENCY}` },
    ],
  };
};

async function relive(work: Work, dealId: string, deal: BacklogDeal): Promise<Cancellation> {
  const { number, daysAgo } = deal;
  const after: After = async (hours, actor, operation) => {
    const now = new Date(work.now.getTime() + (hours - daysAgo * 24) * HOUR_MS);
    const changes: Change[] = [];
    // Follow-ups would log into the user's terminal. The service's sweep delivers what they would have.
    const afterCommit = (): void => undefined;
    const result = await operation({ ...work, actor, now, record: (...more) => changes.push(...more), afterCommit });
    await appendAudit(work.tx, actor, now, changes);
    return result;
  };

  await after(-200, systemActor('import'), (then) => loadAccruals(then, deal));
  const run = await after(0, systemActor('message'), (then) => cancel(then, dealId, demoId('e', number)));
  await workOn(after, dealId, deal);
  return run;
}

async function workOn(
  after: After,
  dealId: string,
  { number, owner, progress, approvalId }: BacklogDeal,
): Promise<void> {
  const task = { dealId, branch: 'commission' } as const;
  if (!owner) return;
  await after(2, operator(owner), (then) => assignTask(then, task, owner));
  if (!progress) return;
  const id = await after(5, operator(owner), (then) =>
    proposeCorrection(then, task, { reason: 'DealCancelled', approvalId }),
  );
  if (progress === 'proposed') return;
  await after(27, operator('fin-9'), (then) => decide(then, id, 'Approved'));
  if (progress === 'approved') return;
  const repayment = { amount: progress.repaid, reference: `Payment order 10${number}` };
  await after(150, operator(owner), async (then) => {
    const debt = found((await readBooks(then.tx, dealId)).debts[0], thingText.deal({ deal: dealId }));
    const paymentId = await recordRepayment(then, debt.id, repayment);
    await confirmTransfer(then.onBehalfOf(operator('fin-9')), 'In', paymentId);
  });
}

async function cancel(work: Work, dealId: string, messageId: string): Promise<Cancellation> {
  const cancelledAt = work.now.toISOString();
  const run: Cancellation = {
    dealId,
    trigger: { kind: 'message', id: messageId, tenantId: DEMO_DEVELOPER, cancelledAt },
  };
  const deal = await readDeal(work.tx, dealId);
  const decided = decideDeal(deal, DEMO_DEVELOPER);
  await commitUnderLock(work, run, {
    commission: assessmentOf(deal, 'commission', decided),
    referral: assessmentOf(deal, 'referral', decided),
  });
  return run;
}
