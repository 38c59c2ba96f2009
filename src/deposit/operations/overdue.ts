import pLimit from 'p-limit';
import type { Actor } from '../../domain/audit.js';
import { named } from '../../messages/names.js';
import type { Context } from '../../operations/context.js';
import { pagesOf } from '../../operations/pages.js';
import { REPAIRS, type Check, type Finding, type Report } from '../../operations/reconciliation/check.js';
import { perform } from '../../operations/work.js';
import type { FinalStatus } from '../domain/deposit.js';
import { wakeRouting } from '../gateways/routing-workflow.js';
import { depositText } from '../messages/deposits.js';
import { attemptsOf, findAttempt, type AttemptInFull } from '../store/attempts.js';
import { listDeposits, type Deposit } from '../store/deposits.js';
import { lookUp } from './ask-provider.js';
import { finishAttempt } from './finish.js';
import type { DepositSettings } from './settings.js';

const CHECK_WORKER = String(depositText.checkWorker());

const CONCURRENT_LOOKUPS = 8;

/** Each silent request takes a whole timeout, so a provider that is down is not asked about every deposit. */
const UNANSWERED_PER_PROVIDER = 8;

/** Asks the provider about every deposit that has been pending for too long. It sends no payment. */
export function overdueDeposits(context: Context, settings: DepositSettings): Check<Finding | Report> {
  return {
    ...REPAIRS,
    name: 'overdue-deposits',
    sourceOfTruth: String(depositText.providersStatuses()),
    comparedTarget: String(depositText.pendingDeposits()),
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
    problem: String(depositText.pendingSince({ at: createdAt, state })),
  });
  const latest = (await attemptsOf(context.db, id)).at(-1);
  const attempt = latest && (await findAttempt(context.db, latest.id));
  if (attempt && attempt.deposit.status !== 'PENDING') return [];
  if (attempt?.status !== 'PENDING')
    return [{ ...about(String(depositText.withNoProvider())), nextStep: CHECK_WORKER }];

  const provider = depositText.theProvider({ provider: attempt.subMid.provider });
  const payment = depositText.thePayment({ payment: attempt.id });
  const answer = await ask(attempt);
  if (answer === null)
    return [{ ...about(String(depositText.unknownToProvider({ provider, payment }))), nextStep: CHECK_WORKER }];
  if (answer === 'PENDING')
    return [
      { ...about(String(depositText.undecided({ provider }))), nextStep: String(depositText.askProvider({ payment })) },
    ];
  if (answer === 'UNKNOWN') {
    const nextStep = String(depositText.checkProvider({ payment }));
    return [{ ...about(String(depositText.silent({ provider }))), nextStep }];
  }
  return [
    {
      ...about(String(depositText.says({ provider, status: named(answer) }))),
      repair: (actor) => settle(context, actor, attempt, answer),
    },
  ];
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
