import { setTimeout as sleep } from 'node:timers/promises';
import { uncommittedMessages } from './checker/backlog.js';
import { untilReplicasInSync } from './cluster/faults.js';
import { FAULTS, type FaultKind, type Target } from './faults.js';
import type { FedDeal } from './feed/plan.js';
import type { Recovery } from './money/plan.js';
import type { MoneyWorkload } from './money/workload.js';
import type { PlannedDeal } from './plan.js';

const ROUND_MS = 4000;
const CATCH_UP_MS = 30_000;
/** Each reading of the lag connects to the brokers anew, on the cores that the service needs. */
const LAG_EVERY_MS = 1000;

/**
 * Each fault strikes during its own share of the work. The first share has none, so that there is state to lose.
 * Gives the faults that hit something.
 */
export async function playRounds(
  target: Target,
  {
    deals,
    fed,
    recoveries,
    debtors,
    workload,
  }: { deals: PlannedDeal[]; fed: FedDeal[]; recoveries: Recovery[]; debtors: Recovery[]; workload: MoneyWorkload },
  planned: FaultKind[],
  onProgress: (step: string) => void,
): Promise<FaultKind[]> {
  const rounds = [undefined, ...planned];
  const shareOf = <T>(all: T[], round: number) =>
    all.slice(...[round, round + 1].map((boundary) => Math.floor((all.length * boundary) / rounds.length)));
  const struck: FaultKind[] = [];

  async function strike(kind: FaultKind, round: number): Promise<void> {
    const hit = await FAULTS[kind](target);
    onProgress(`${round}/${planned.length} ${kind}${hit ? '' : ' found nothing to hit'}`);
    await target.services.revive();
    if (hit) struck.push(kind);
    else if (kind !== 'kill-service') await strike('kill-service', round);
  }

  for (const [round, kind] of rounds.entries()) {
    // The fault would otherwise wait for that while its share of the work goes by.
    if (kind === 'kill-leading-broker') await untilReplicasInSync(target);
    workload.feed(shareOf(fed, round));
    await Promise.all([
      target.traffic.play(shareOf(deals, round), ROUND_MS),
      workload.begin([...shareOf(debtors, round), ...shareOf(recoveries, round)]),
      sleep(target.random.below(ROUND_MS / 3)).then(async () => {
        // Their share is small, so it starts with the fault.
        target.clerks?.work();
        if (kind) await strike(kind, round);
      }),
    ]);
    await Promise.all([target.services.revive(), target.clerks?.services.revive()]);
    await untilCaughtUp(target, deals.length / rounds.length / 2);
  }
  return struck;
}

/** The next fault should meet a service that is at work, not one that is still waiting out this one. */
async function untilCaughtUp({ installation }: Target, toleratedMessages: number): Promise<void> {
  const deadline = Date.now() + CATCH_UP_MS;
  const lag = () => uncommittedMessages(installation).catch(() => Infinity);
  while ((await lag()) > toleratedMessages && Date.now() < deadline) await sleep(LAG_EVERY_MS);
}
