import { moneyOf, type Actor } from '../../domain/audit.js';
import { found, Refusal } from '../../domain/refusal.js';
import type { Unworded } from '../../language/worded.js';
import { named } from '../../messages/names.js';
import type { Context } from '../../operations/context.js';
import { actOnce, type RequestIdentity } from '../../operations/idempotency.js';
import { previewIdOf, requireAsPreviewed } from '../../operations/preview.js';
import { perform, type Performed, type Work } from '../../operations/work.js';
import { databaseTime } from '../../store/database.js';
import type { AttemptEnding, DepositView, EndedDeposit } from '../contracts/deposit.js';
import { endingAtProvider, requireEndableByHand } from '../domain/deposit.js';
import { wakeRouting } from '../gateways/routing-workflow.js';
import { depositText } from '../messages/deposits.js';
import { endAttempt, findAttempt, lockAttempt } from '../store/attempts.js';
import { lockDeposit } from '../store/deposits.js';
import { appendEvents } from '../store/timeline.js';
import { lookUp } from './ask-provider.js';
import { showDeposit } from './deposit-views.js';
import { finishDeposit } from './finish.js';
import type { DepositSettings } from './settings.js';

interface Request {
  actor: Actor;
  dryRun: boolean;
  previewId: string | undefined;
  identity: RequestIdentity;
}

type Outcome = Performed<{ deposit: Unworded<DepositView>; repeated: boolean }>;

/** Ends a deposit whose provider gives no answer, on a person's word. It never goes on to another provider. */
export async function endByHand(
  context: Context,
  settings: DepositSettings,
  { actor, dryRun, previewId, identity }: Request,
  { id, status, reason }: AttemptEnding & { id: string },
): Promise<Unworded<EndedDeposit>> {
  const attempt = found(await findAttempt(context.db, id), depositText.attempt({ attempt: id }));
  const { depositId, subMidId } = attempt;
  // Asked before the transaction, which must not wait for a silent provider.
  const answer = attempt.status === 'PENDING' ? await lookUp(settings, attempt) : null;
  if (answer !== null && answer !== 'UNKNOWN')
    throw new Refusal('conflict', 'REWARDS_PROVIDER_ANSWERS', depositText.providerDecides({ status: named(answer) }));

  const end = async (work: Work): Promise<string> => {
    const { tx } = work;
    const deposit = await lockDeposit(tx, depositId);
    const locked = await lockAttempt(tx, id);
    const now = await databaseTime(tx);
    requireEndableByHand(locked, now);

    await endAttempt(tx, id, status, now);
    await appendEvents(tx, depositId, now, [{ type: 'EndedByHand', subMidId, status }]);
    work.record({
      action: 'deposit-ended-by-hand',
      entityType: 'deposit',
      entityId: depositId,
      after: status,
      reason,
      ...moneyOf(deposit, deposit.companyId),
    });
    await finishDeposit(work, deposit, endingAtProvider(status), now);
    work.afterCommit(({ temporal }) => wakeRouting(temporal, depositId));
    return depositId;
  };
  const idOf = ({ changes }: Outcome): string => previewIdOf(changes, id);
  const beforeCommit = (outcome: Outcome): void => {
    if (!outcome.result.repeated) requireAsPreviewed(previewId, idOf(outcome));
  };
  const outcome = await perform<Outcome['result']>(context, { actor, dryRun, beforeCommit }, async (work) => {
    const { repeated } = await actOnce(work, identity, () => end(work));
    return { deposit: await showDeposit(work.tx, {}, depositId), repeated };
  });
  return { ...outcome.result.deposit, ...(dryRun && { previewId: idOf(outcome) }) };
}
