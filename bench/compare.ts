import { setTimeout as sleep } from 'node:timers/promises';
import type { Stack } from '../src/devstack/stack.js';
import { checkResults } from './check.js';
import { install, type ContenderName, type Installation } from './installation.js';
import {
  historyEventsOf,
  idleCpuPercentOf,
  latencyMsOf,
  median,
  rateOf,
  throughputOf,
  type HistoryEvents,
} from './measure.js';
import { loadAccruals, makeDeals, type BenchDeal, type Mix } from './workload.js';

export interface Plan {
  rounds: number;
  deals: Record<Mix, number>;
  latencySamples: number;
  idleSeconds: number;
}

export interface Figures {
  /** Deals a second, in each round. */
  usual: number[];
  heavy: number[];
  latencyMs: number[];
  historyEvents: HistoryEvents | null;
}

export interface Comparison {
  contenders: Record<ContenderName, Figures>;
  rereadPerSecond: number;
  idleCpuPercent: number;
}

const NAMES: ContenderName[] = ['service', 'empty', 'textbook', 'plain', 'dbos'];
const REREADS = 3;
const SETTLE_MS = 10_000;

interface Entrant extends Omit<Figures, 'historyEvents'> {
  installation: Installation;
  url: string;
  stop: () => Promise<void>;
}

/** All contenders get the same deals, taking turns, in an order that reverses with each round. */
export async function compare(stack: Stack, plan: Plan, say: (text: string) => void): Promise<Comparison> {
  const entrants: Entrant[] = [];
  const everything: BenchDeal[] = [];
  const fresh = (mix: Mix, count: number): BenchDeal[] => {
    const deals = makeDeals(mix, count);
    everything.push(...deals);
    return deals;
  };
  try {
    const warmUp = [...fresh('usual', plan.deals.usual), ...fresh('heavy', plan.deals.heavy / 3)];
    for (const name of NAMES) {
      say(`Starting and warming up ${name}`);
      const installation = await install(stack, name);
      entrants.push({ installation, ...(await installation.start()), usual: [], heavy: [], latencyMs: [] });
      await throughputOf(installation, warmUp);
    }

    for (let round = 0; round < plan.rounds; round++) {
      for (const mix of ['usual', 'heavy'] as const) {
        say(`Round ${round + 1} of ${plan.rounds}, ${mix} mix`);
        const deals = fresh(mix, plan.deals[mix]);
        for (const entrant of round % 2 === 0 ? entrants : entrants.toReversed()) {
          entrant[mix].push(await throughputOf(entrant.installation, deals));
        }
      }
    }

    say('Idle latency');
    const singles = fresh('heavy', plan.latencySamples);
    for (const { installation } of entrants) await loadAccruals(installation.context, singles);
    for (const deal of singles) {
      for (const entrant of entrants) entrant.latencyMs.push(await latencyMsOf(entrant.installation, deal));
    }

    const [service] = entrants as [Entrant];
    say('Re-reading, and idle CPU');
    const rereads: number[] = [];
    for (let pass = 0; pass < REREADS; pass++) rereads.push(await rateOf(service.installation, everything));
    await sleep(SETTLE_MS);
    const idleCpuPercent = await idleCpuPercentOf(service.url, plan.idleSeconds);

    say('Checking the results');
    const contenders = {} as Comparison['contenders'];
    for (const { installation, usual, heavy, latencyMs } of entrants) {
      await checkResults(installation, everything);
      const historyEvents = installation.usesTemporal ? await historyEventsOf(installation, everything) : null;
      contenders[installation.name] = { usual, heavy, latencyMs, historyEvents };
    }
    return { contenders, rereadPerSecond: median(rereads), idleCpuPercent };
  } finally {
    await Promise.all(entrants.flatMap(({ installation, stop }) => [stop(), installation.close()]));
  }
}
