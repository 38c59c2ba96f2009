import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { withAdmin } from '../src/gateways/kafka/client.js';
import { checkResults } from './check.js';
import { report } from './command.js';
import { install, type Installation } from './installation.js';
import { median, reportRatio } from './interval.js';
import { metricOf, processOf, rateOf } from './measure.js';
import { ratiosOf } from './races.js';
import { say, withServers, type Servers } from './servers.js';
import { loadAccruals, makeDeals, type BenchDeal } from './workload.js';

// Do several `ingest` processes share a backlog evenly, at the same CPU a deal? Run: npm run build && node --import tsx bench/processes.ts

const COUNTS = [1, 2, 4];
const PARTITIONS = 12;
/** In all the processes together. They share one machine, where more would only wait in Temporal. */
const IN_FLIGHT = 32;
/** For each process, so that the compiler has done as much in each. */
const WARM_UP_DEALS = 1200;
const DEALS = 600;
const ROUNDS = 6;
/** Temporal is still recording runs when their offsets are committed. */
const SETTLE_MS = 1000;
const HANDLED = 'rewards_deal_cancelled_consume_duration_ms_count';

interface Group {
  installation: Installation;
  processes: Awaited<ReturnType<Installation['start']>>[];
  sent: BenchDeal[];
  /** In each round. */
  rounds: { rate: number; cpuMs: number; busiestOverEven: number }[];
}

async function untilBalanced({ installation: { context, group }, processes }: Group): Promise<void> {
  await pRetry(
    async () => {
      const { groups } = await withAdmin(context.kafka, (admin) => admin.describeGroups([group]));
      if (groups[0]?.state !== 'Stable' || groups[0].members.length !== processes.length)
        throw new RangeError(`The group ${group} has not settled.`);
    },
    { retries: 120, factor: 1, minTimeout: 500 },
  );
}

async function drain({ installation, processes, sent }: Group, count: number): Promise<Group['rounds'][number]> {
  const deals = makeDeals('usual', count);
  sent.push(...deals);
  await loadAccruals(installation.context, deals);
  const handled = (): Promise<number[]> => Promise.all(processes.map(({ url }) => metricOf(url, HANDLED)));
  const cpuMs = (): number => processes.reduce((sum, { pid }) => sum + processOf(pid).cpuMs, 0);
  const [handledBefore, cpuMsBefore] = [await handled(), cpuMs()];
  const rate = await rateOf(installation, deals);
  await sleep(SETTLE_MS);
  const spentMs = cpuMs() - cpuMsBefore;
  const shares = (await handled()).map((total, index) => total - (handledBefore[index] ?? NaN));
  if (shares.reduce((a, b) => a + b) !== count)
    throw new Error(`${count} deals were handled as ${shares.join(' + ')}.`);
  return { rate, cpuMs: spentMs / count, busiestOverEven: Math.max(...shares) / (count / processes.length) };
}

async function measure(servers: Servers, groups: Group[]): Promise<void> {
  for (const count of COUNTS) {
    say(`Starting and warming ${count}`);
    const installation = await install(servers, 'service', `ingest_${count}`, PARTITIONS);
    const group: Group = { installation, processes: [], sent: [], rounds: [] };
    groups.push(group);
    const settings = { REWARDS_INGEST_CONCURRENCY: String(IN_FLIGHT / count) };
    while (group.processes.length < count) group.processes.push(await installation.start('ingest', settings));
    await untilBalanced(group);
    await drain(group, WARM_UP_DEALS * count);
  }
  for (let round = 1; round <= ROUNDS; round++) {
    say(`Round ${round} of ${ROUNDS}`);
    for (const group of round % 2 === 0 ? groups : groups.toReversed()) group.rounds.push(await drain(group, DEALS));
  }
  for (const { installation, sent } of groups) await checkResults(installation, sent);
}

await withServers(async (servers) => {
  const groups: Group[] = [];
  try {
    await measure(servers, groups);
  } finally {
    await Promise.all(groups.flatMap(({ processes }) => processes.map(({ stop }) => stop())));
    await Promise.all(groups.map(({ installation }) => installation.close()));
  }
  const all = (group: Group | undefined, key: keyof Group['rounds'][number]): number[] =>
    group?.rounds.map((round) => round[key]) ?? [];
  for (const group of groups) {
    report(`${group.processes.length} of ingest`, median(all(group, 'rate')), 'deals a second');
    report('  their CPU', median(all(group, 'cpuMs')), 'ms a deal');
    if (group === groups[0]) continue;
    reportRatio("  over one process's", ratiosOf(all(group, 'cpuMs'), all(groups[0], 'cpuMs')), { atMost: 1.2 });
    reportRatio("  the busiest one's share over an even one", all(group, 'busiestOverEven'), { atMost: 1.2 });
  }
});
