import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { print, table } from '../src/cli/client/output.js';
import { checkResults } from './check.js';
import { install, type ContenderName } from './installation.js';
import { processOf, rateOf } from './measure.js';
import { say, withServers, type Servers } from './servers.js';
import { loadAccruals, makeDeals, type Mix } from './workload.js';

// Says which program spends the CPU time of a deal. Linux only. See docs/contributor/performance.md.

interface Plan {
  contenders: ContenderName[];
  /** In each round. */
  deals: number;
}

const PLANS: Record<Mix, Plan> = {
  usual: { contenders: ['empty', 'bare', 'skeleton', 'service', 'plain'], deals: 200 },
  heavy: { contenders: ['empty', 'service', 'plain'], deals: 80 },
};
const WARM_UP_ROUNDS = 4;
const ROUNDS = 10;
/** Temporal is still recording runs when their offsets are committed. That work belongs to the same turn. */
const SETTLE_MS = 1000;
const SERVERS = { temporal: 'Temporal', postgres: 'PostgreSQL', java: 'Kafka' };

/** The CPU time so far of this process's descendants that run `program`. */
function cpuMsOf(program: string, pid: number = process.pid): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.reduce((sum, child) => {
    const { name, cpuMs } = processOf(Number(child));
    const own = name === program ? cpuMs : 0;
    return sum + own + cpuMsOf(program, Number(child));
  }, 0);
}

/** Reads again if one of PostgreSQL's processes ends meanwhile. */
const cpuMsNow = (pid: number): Promise<number[]> =>
  pRetry(() => [...Object.keys(SERVERS).map((name) => cpuMsOf(name)), processOf(pid).cpuMs], { minTimeout: 10 });

/** The contenders take short turns, because the machine's speed drifts. */
async function profile(servers: Servers, mix: Mix, { contenders, deals }: Plan): Promise<string> {
  say(`Profiling the ${mix} mix`);
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => makeDeals(mix, deals));
  const entrants = [];
  try {
    for (const name of contenders) {
      const installation = await install(servers, name, `${name}_${mix}`);
      entrants.push({ installation, ...(await installation.start()), seconds: 0, cpuMs: [0, 0, 0, 0] });
      await loadAccruals(installation.context, rounds.flat());
    }
    for (const [round, sent] of rounds.entries()) {
      for (const entrant of round % 2 === 0 ? entrants : entrants.toReversed()) {
        const before = await cpuMsNow(entrant.pid);
        const rate = await rateOf(entrant.installation, sent);
        await sleep(SETTLE_MS);
        if (round < WARM_UP_ROUNDS) continue;
        entrant.seconds += deals / rate;
        entrant.cpuMs = (await cpuMsNow(entrant.pid)).map(
          (ms, at) => ms - (before[at] ?? 0) + (entrant.cpuMs[at] ?? 0),
        );
      }
    }
    for (const { installation } of entrants) await checkResults(installation, rounds.flat());
    const rows = entrants.map(({ installation, seconds, cpuMs }) => [
      installation.name,
      ...[...cpuMs, cpuMs.reduce((a, b) => a + b)].map((ms) => (ms / (deals * ROUNDS)).toFixed(1)),
      ((deals * ROUNDS) / seconds).toFixed(1),
    ]);
    return table([`CPU ms a deal, ${mix} mix`, ...Object.values(SERVERS), 'Node', 'All', 'Deals/s'], rows);
  } finally {
    await Promise.all(entrants.flatMap(({ installation, stop }) => [stop(), installation.close()]));
  }
}

await withServers(async (servers) => {
  for (const mix of ['usual', 'heavy'] as const) print(await profile(servers, mix, PLANS[mix]));
});
