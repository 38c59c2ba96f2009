import pLimit from 'p-limit';
import type { Actor } from '../../domain/audit.js';
import type { Context } from '../../operations/context.js';
import { pagesOf, REPAIRS, type Check, type Finding, type Report } from '../../operations/reconciliation/check.js';
import { perform } from '../../operations/work.js';
import type { FinalStatus } from '../domain/deposit.js';
import { wakeRouting } from '../gateways/routing-workflow.js';
import { attemptsOf, findAttempt, type AttemptInFull } from '../store/attempts.js';
import { listDeposits, type Deposit } from '../store/deposits.js';
import { lookUp } from './ask-provider.js';
import { finishAttempt } from './finish.js';
import type { DepositSettings } from './settings.js';

const CHECK_WORKER =
  'Check that a `worker` process runs, and look at its DepositRouting workflow in the Temporal Web UI.';

const CONCURRENT_LOOKUPS = 8;

/** Each silent request takes a whole timeout, so a provider that is down is not asked about every deposit. */
const UNANSWERED_PER_PROVIDER = 8;

/** Asks the provider about every deposit that has been pending for too long. It sends no payment. */
export function overdueDeposits(context: Context, settings: DepositSettings): Check<Finding | Report> {
  return {
    ...REPAIRS,
    name: 'overdue-deposits',
    sourceOfTruth: "The payment provider's status of each payment",
    comparedTarget: 'Deposits that are PENDING',
    matchingKey: "The attempt's ID",
    allowedDrift: `Deposits created in the last ${settings.overdueMs / 1000} s`,
    correctionCommand: "finishAttempt, with the provider's final status. Without one, a person asks the provider",
    publishedEvents: [context.topics.recoveries],
    async *find() {
      const overdue = { status: 'PENDING', createdBefore: new Date(Date.now() - settings.overdueMs) } as const;
      const ask = askerOf(settings);
      const limit = pLimit(CONCURRENT_LOOKUPS);
      for await (const page of pagesOf<Deposit>((after, take) => listDeposits(context.db, overdue, after?.id, take)))
        yield (await limit.map(page, (deposit) => compare(context, ask, deposit))).flat();
    },
  };
}

type Ask = (attempt: AttemptInFull) => ReturnType<typeof lookUp>;

function askerOf(settings: DepositSettings): Ask {
  const unanswered = new Map<string, number>();
  return async (attempt) => {
    const { provider } = attempt.subMid;
    if ((unanswered.get(provider) ?? 0) >= UNANSWERED_PER_PROVIDER) return 'UNKNOWN';
    const answer = await lookUp(settings, attempt);
    unanswered.set(provider, answer === 'UNKNOWN' ? (unanswered.get(provider) ?? 0) + 1 : 0);
    return answer;
  };
}

async function compare(context: Context, ask: Ask, { id, createdAt }: Deposit): Promise<(Finding | Report)[]> {
  const about = (state: string): Omit<Report, 'nextStep'> => ({
    entityType: 'deposit',
    entityId: id,
    problem: `it has been pending since ${createdAt.toISOString()}, and ${state}`,
  });
  const latest = (await attemptsOf(context.db, id)).at(-1);
  const attempt = latest && (await findAttempt(context.db, latest.id));
  if (attempt && attempt.deposit.status !== 'PENDING') return [];
  if (attempt?.status !== 'PENDING') return [{ ...about('no provider has it'), nextStep: CHECK_WORKER }];

  const provider = `the provider ${attempt.subMid.provider}`;
  const payment = `payment ${attempt.id}`;
  const answer = await ask(attempt);
  if (answer === null) return [{ ...about(`${provider} has never heard of ${payment}`), nextStep: CHECK_WORKER }];
  if (answer === 'PENDING')
    return [
      { ...about(`${provider} has not decided`), nextStep: `Ask the provider to complete or cancel ${payment}.` },
    ];
  if (answer === 'UNKNOWN') {
    const nextStep = `Check the provider's address and key. If it stays silent, ask its staff about ${payment}, and end that attempt by hand.`;
    return [{ ...about(`${provider} gives no answer`), nextStep }];
  }
  return [{ ...about(`${provider} says ${answer}`), repair: (actor) => settle(context, actor, attempt, answer) }];
}

/** The workflow's own step. Woken, the workflow finds the attempt ended, and finishes or tries the next path. */
async function settle(context: Context, actor: Actor, attempt: AttemptInFull, status: FinalStatus): Promise<boolean> {
  if ((await findAttempt(context.db, attempt.id))?.status === status) return false;
  await perform(context, { actor }, async (work) => {
    await finishAttempt(work, attempt.id, status);
    work.afterCommit(({ temporal }) => wakeRouting(temporal, attempt.depositId));
  });
  return true;
}
