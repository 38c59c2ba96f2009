import { idempotencyKey, type Cancellation, type Outcomes } from '../../contracts/cancellation/workflow.js';
import { isCancelled } from '../../domain/cancellation/outcomes.js';
import { inboxEntriesByKey } from '../../store/cancellation/inbox.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { assessDeal } from './assess.js';
import { commitCancellation, type Commit } from './commit.js';
import { outcomesIn } from './look-up.js';

/** Well within the time of a local activity. What is left over goes with the deal's next run. */
const REPEATS_MS = 1500;

/**
 * Follows a run's own commit with those of its repeats: in order, and each in the transaction that a run of its own
 * would make. It stops at one that would cancel an accrual or be rejected, which then does get a run of its own.
 */
export async function commitRepeats(
  context: Context,
  { dealId, repeats = [] }: Cancellation,
  own: Commit,
): Promise<Commit> {
  const [first] = repeats;
  if (own.kind !== 'committed' || !first) return own;
  const until = performance.now() + REPEATS_MS;
  let { tasksChanged } = own;
  try {
    // One assessment serves them all: a commit that finds the deal otherwise answers with a conflict.
    const { commission, referral } = await assessDeal(context, { dealId, trigger: first });
    if (isCancelled(commission.outcome) || isCancelled(referral.outcome)) return own;
    for (const trigger of repeats) {
      const commit = await commitCancellation(context, { dealId, trigger }, { commission, referral });
      if (commit.kind === 'committed') tasksChanged ||= commit.tasksChanged;
      if (commit.kind !== 'committed' || performance.now() > until) break;
    }
  } catch (err) {
    // A repeat's failure must not become that of the message which is already committed.
    log.warn({ DealId: dealId, err }, 'repeats-postponed');
  }
  return { ...own, tasksChanged };
}

/** Those of a run's repeats, up to the first that is not committed. */
export async function outcomesOfRepeats({ db }: Context, { dealId, repeats = [] }: Cancellation): Promise<Outcomes[]> {
  const keys = repeats.map(idempotencyKey);
  const entries = await inboxEntriesByKey(db, dealId, keys);
  const outcomes: Outcomes[] = [];
  for (const entry of keys.map((key) => entries.get(key))) {
    if (!entry) break;
    outcomes.push(outcomesIn(entry));
  }
  return outcomes;
}
