import { setTimeout as sleep } from 'node:timers/promises';
import { checkResults } from './check.js';
import { install, type ContenderName, type Installation } from './installation.js';
import { isDecided, LOOKS } from './interval.js';
import { historyEventsOf, idleCpuPercentOf, latencyMsOf, processOf, rateOf, type HistoryEvents } from './measure.js';
import { RACES } from './races.js';
import { say, type Servers } from './servers.js';
import { loadAccruals, makeDeals, type BenchDeal, type Mix } from './workload.js';

/** In the order of their turns. The service stands between the two that it has targets against. */
export const CONTENDERS: ContenderName[] = ['empty', 'service', 'textbook', 'plain', 'dbos'];

export interface Plan {
  warmUpRounds: number;
  /** After each look, only those contenders go on whose ratio is still undecided. */
  mostRounds: number;
  mixes: Record<Mix, { deals: number; contenders: ContenderName[] }>;
  latencySamples: number;
  idleSeconds: number;
}

export interface Figures {
  /** Deals a second, in each round. */
  usual: number[];
  heavy: number[];
  /** Its process's CPU time for a heavy deal, in each round. */
  heavyCpuMs: number[];
  latencyMs: number[];
  historyEvents: HistoryEvents | null;
}

export interface Comparison {
  contenders: Record<ContenderName, Figures>;
  /** Messages a second, once for each round of the usual mix. */
  rereads: number[];
  idleCpuPercent: number;
}

const REREAD_DEALS = 5000;
const SETTLE_MS = 5000;

interface Entrant extends Omit<Figures, 'historyEvents'> {
  installation: Installation;
  url: string;
  pid: number;
  stop: () => Promise<void>;
  sent: BenchDeal[];
}

export async function compare(servers: Servers, plan: Plan): Promise<Comparison> {
  const entrants: Entrant[] = [];
  try {
    for (const name of CONTENDERS) {
      say(`Starting ${name}`);
      const installation = await install(servers, name);
      entrants.push({
        installation,
        ...(await installation.start()),
        sent: [],
        usual: [],
        heavy: [],
        heavyCpuMs: [],
        latencyMs: [],
      });
    }
    await measureThroughput(entrants, plan);
    say('Idle latency');
    await measureLatency(entrants, plan);

    say('Re-reading, and idle CPU');
    const [, service] = entrants as [Entrant, Entrant];
    const rereads: number[] = [];
    const handled = service.sent.slice(0, REREAD_DEALS);
    while (rereads.length < service.usual.length) rereads.push(await rateOf(service.installation, handled));
    await sleep(SETTLE_MS);
    const idleCpuPercent = await idleCpuPercentOf(service.url, plan.idleSeconds);

    say('Checking the results');
    const contenders = {} as Comparison['contenders'];
    for (const { installation, sent, usual, heavy, heavyCpuMs, latencyMs } of entrants) {
      await checkResults(installation, sent);
      const historyEvents = installation.usesTemporal ? await historyEventsOf(installation, sent) : null;
      contenders[installation.name] = { usual, heavy, heavyCpuMs, latencyMs, historyEvents };
    }
    return { contenders, rereads, idleCpuPercent };
  } finally {
    await Promise.all(entrants.flatMap(({ installation, stop }) => [stop(), installation.close()]));
  }
}

function undecidedIn(mix: Mix, entrants: Entrant[]): ContenderName[] {
  const rounds = Object.fromEntries(entrants.map((entrant) => [entrant.installation.name, entrant]));
  return Object.values(RACES).flatMap(({ target, ratios, rivals, ...race }) =>
    race.mix === mix && target && !isDecided(target, ratios(rounds as Record<ContenderName, Entrant>))
      ? ['service', ...rivals]
      : [],
  );
}

/** The contenders get the same deals, taking turns, in an order that reverses with each round. */
async function measureThroughput(entrants: Entrant[], { warmUpRounds, mostRounds, mixes }: Plan): Promise<void> {
  const going = { usual: mixes.usual.contenders, heavy: mixes.heavy.contenders };
  for (let round = 1 - warmUpRounds; round <= mostRounds; round++) {
    for (const mix of ['usual', 'heavy'] as const) {
      if (LOOKS.some((look) => look === round - 1))
        going[mix] = undecidedIn(mix, entrants).filter((name) => going[mix].includes(name));
      const names = [...new Set(going[mix])];
      if (names.length > 0) say(`${round > 0 ? `Round ${round}` : 'Warming up'}, ${mix} mix: ${names.join(', ')}`);
      const deals = makeDeals(mix, mixes[mix].deals);
      const taking = entrants.filter(({ installation }) => names.includes(installation.name));
      for (const entrant of round % 2 === 0 ? taking : taking.toReversed()) {
        entrant.sent.push(...deals);
        await loadAccruals(entrant.installation.context, deals);
        const before = processOf(entrant.pid).cpuMs;
        const rate = await rateOf(entrant.installation, deals);
        if (round <= 0) continue;
        entrant[mix].push(rate);
        if (mix === 'heavy') entrant.heavyCpuMs.push((processOf(entrant.pid).cpuMs - before) / deals.length);
      }
    }
  }
}

async function measureLatency(entrants: Entrant[], { latencySamples }: Plan): Promise<void> {
  const singles = makeDeals('heavy', latencySamples);
  for (const { installation, sent } of entrants) {
    await loadAccruals(installation.context, singles);
    sent.push(...singles);
  }
  await sleep(SETTLE_MS);
  for (const deal of singles) {
    for (const entrant of entrants) entrant.latencyMs.push(await latencyMsOf(entrant.installation, deal));
  }
}
