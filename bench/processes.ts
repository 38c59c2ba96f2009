import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { withAdmin } from '../src/gateways/kafka/client.js';
import { checkResults } from './check.js';
import { report } from './command.js';
import { install, type Installation } from './installation.js';
import { isDecided, median, reportRatio } from './interval.js';
import { metricOf, processOf, rateOf } from './measure.js';
import { ratiosOf } from './races.js';
import { say, withServers, type Servers } from './servers.js';
import { loadAccruals, makeDeals, type BenchDeal } from './workload.js';

// Do several `ingest` processes share a backlog evenly, at the same CPU a deal? Run: npm run build && node --import tsx bench/processes.ts

/** The last one shares only the machine, so what it costs beyond one process is no cost of sharing a backlog. */
const LAYOUTS = [
  { name: 'One process', groups: 1, members: 1 },
  { name: 'Two in a group', groups: 1, members: 2 },
  { name: 'Four in a group', groups: 1, members: 4 },
  { name: 'Four, each with a backlog of its own', groups: 4, members: 1 },
];
const PARTITIONS = 12;
/** In all of a layout's processes together. They share one machine, where more would only wait in Temporal. */
const IN_FLIGHT = 32;
/** These are for each process, so that the compiler has always done as much in each. */
const [WARM_UP_DEALS, DEALS] = [1200, 300];
const MOST_ROUNDS = 12;
const TARGET = { atMost: 1.2 };
/** Temporal is still recording runs when their offsets are committed. */
const SETTLE_MS = 1000;
const HANDLED = 'rewards_deal_cancelled_consume_duration_ms_count';

/** A consumer group, with a database and topics of its own. */
interface Group {
  installation: Installation;
  processes: Awaited<ReturnType<Installation['start']>>[];
  sent: BenchDeal[];
}

interface Round {
  cpuMs: number;
  busiestOverEven: number;
}

interface Layout {
  name: string;
  groups: Group[];
  rounds: Round[];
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

async function drain({ groups }: Layout, dealsEach: number): Promise<Round> {
  const processes = groups.flatMap((group) => group.processes);
  const count = dealsEach * processes.length;
  const backlogs = groups.map((group) => ({ ...group, deals: makeDeals('usual', count / groups.length) }));
  for (const { installation, sent, deals } of backlogs) {
    sent.push(...deals);
    await loadAccruals(installation.context, deals);
  }
  const handled = (): Promise<number[]> => Promise.all(processes.map(({ url }) => metricOf(url, HANDLED)));
  const cpuMs = (): number => processes.reduce((sum, { pid }) => sum + processOf(pid).cpuMs, 0);
  const [handledBefore, cpuMsBefore] = [await handled(), cpuMs()];
  await Promise.all(backlogs.map(({ installation, deals }) => rateOf(installation, deals)));
  await sleep(SETTLE_MS);
  const spentMs = cpuMs() - cpuMsBefore;
  const shares = (await handled()).map((total, index) => total - (handledBefore[index] ?? NaN));
  if (shares.reduce((a, b) => a + b) !== count)
    throw new Error(`${count} deals were handled as ${shares.join(' + ')}.`);
  return { cpuMs: spentMs / count, busiestOverEven: Math.max(...shares) / dealsEach };
}

function figuresOf(layout: Layout | undefined, key: keyof Round): number[] {
  return layout?.rounds.map((round) => round[key]) ?? [];
}

function ratiosIn([one, two, four, apart]: Layout[]): Record<string, number[]> {
  const cpuOver = (ours?: Layout, theirs?: Layout): number[] =>
    ratiosOf(figuresOf(ours, 'cpuMs'), figuresOf(theirs, 'cpuMs'));
  return {
    'The largest share of two ÷ an even one': figuresOf(two, 'busiestOverEven'),
    'The largest share of four ÷ an even one': figuresOf(four, 'busiestOverEven'),
    "The CPU of two ÷ one's": cpuOver(two, one),
    "The CPU of four ÷ one's": cpuOver(four, one),
    'The CPU of four in a group ÷ that of four apart': cpuOver(four, apart),
  };
}

async function measure(servers: Servers, layouts: Layout[]): Promise<void> {
  for (const { name, groups, members } of LAYOUTS) {
    say(`${name}: starting and warming`);
    const layout: Layout = { name, groups: [], rounds: [] };
    layouts.push(layout);
    const settings = { REWARDS_INGEST_CONCURRENCY: String(IN_FLIGHT / groups / members) };
    while (layout.groups.length < groups) {
      const label = `ingest_${layouts.length}_${layout.groups.length}`;
      const installation = await install(servers, 'service', label, PARTITIONS);
      const group: Group = { installation, processes: [], sent: [] };
      layout.groups.push(group);
      while (group.processes.length < members) group.processes.push(await installation.start('ingest', settings));
      await untilBalanced(group);
    }
    await drain(layout, WARM_UP_DEALS);
  }
  const areDecided = (): boolean => Object.values(ratiosIn(layouts)).every((ratios) => isDecided(TARGET, ratios));
  for (let round = 1; round <= MOST_ROUNDS && !areDecided(); round++) {
    say(`Round ${round}`);
    for (const layout of round % 2 === 0 ? layouts : layouts.toReversed())
      layout.rounds.push(await drain(layout, DEALS));
  }
  for (const { installation, sent } of layouts.flatMap(({ groups }) => groups)) await checkResults(installation, sent);
}

await withServers(async (servers) => {
  const layouts: Layout[] = [];
  try {
    await measure(servers, layouts);
  } finally {
    const groups = layouts.flatMap((layout) => layout.groups);
    await Promise.all(groups.flatMap(({ processes }) => processes.map(({ stop }) => stop())));
    await Promise.all(groups.map(({ installation }) => installation.close()));
  }
  for (const layout of layouts) report(layout.name, median(figuresOf(layout, 'cpuMs')), 'ms of CPU a deal');
  for (const [what, ratios] of Object.entries(ratiosIn(layouts))) reportRatio(what, ratios, TARGET);
});
