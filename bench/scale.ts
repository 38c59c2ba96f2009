import { checkResults } from './check.js';
import { install, type Installation } from './installation.js';
import { LOOKS, median } from './interval.js';
import { rateOf, withPeakMemory } from './measure.js';
import { say, type Servers } from './servers.js';
import { loadAccruals, makeDeals, type BenchDeal } from './workload.js';

const SIZES = {
  small: { storedAccruals: 100_000, backlog: 1000 },
  large: { storedAccruals: 1_000_000, backlog: 10_000 },
};
const DEALS_PER_FILE = 50_000;
const WARM_UP_DEALS = 1000;

export interface ScaleStep {
  storedAccruals: number;
  backlog: number;
  dealsPerSecond: number;
  /** In each round. */
  rates: number[];
  peakMemoryMb: number;
  importedAccrualsPerSecond: number;
}

interface Side extends Awaited<ReturnType<Installation['start']>> {
  installation: Installation;
  sent: BenchDeal[];
  step: ScaleStep;
}

async function drain({ installation, sent }: Side, count: number): Promise<number> {
  const deals = makeDeals('usual', count);
  sent.push(...deals);
  await loadAccruals(installation.context, deals);
  return rateOf(installation, deals);
}

async function fill({ installation: { context }, step }: Side): Promise<void> {
  const rates: number[] = [];
  for (let stored = 0; stored < step.storedAccruals; stored += 2 * DEALS_PER_FILE) {
    say(`Importing accruals: ${stored} of ${step.storedAccruals}`);
    rates.push(await loadAccruals(context, makeDeals('heavy', DEALS_PER_FILE)));
  }
  step.importedAccrualsPerSecond = median(rates);
  // Otherwise PostgreSQL would be doing this, for the import, during the measurement.
  await context.db.$executeRaw`VACUUM ANALYZE`;
  await context.db.$executeRaw`CHECKPOINT`;
}

/** Two services take turns on the usual mix. One has ten times the store and the backlog of the other. */
export async function measureScale(servers: Servers): Promise<Record<keyof typeof SIZES, ScaleStep>> {
  const sides: Side[] = [];
  async function prepare(size: keyof typeof SIZES): Promise<ScaleStep> {
    const installation = await install(servers, 'service', `scale_${size}`);
    const step = { ...SIZES[size], dealsPerSecond: 0, rates: [], peakMemoryMb: 0, importedAccrualsPerSecond: 0 };
    const side: Side = { installation, ...(await installation.start()), sent: [], step };
    sides.push(side);
    await fill(side);
    await drain(side, WARM_UP_DEALS);
    return step;
  }

  try {
    const steps = { small: await prepare('small'), large: await prepare('large') };
    for (let round = 1; round <= LOOKS[0]; round++)
      for (const side of round % 2 === 0 ? sides : sides.toReversed()) {
        const { step } = side;
        say(`Round ${round}: draining a backlog of ${step.backlog}`);
        const { result, peakMb } = await withPeakMemory(side.url, drain(side, step.backlog));
        step.rates.push(result);
        step.dealsPerSecond = median(step.rates);
        step.peakMemoryMb = Math.max(step.peakMemoryMb, peakMb);
      }
    for (const { installation, sent } of sides) await checkResults(installation, sent);
    return steps;
  } finally {
    await Promise.all(sides.flatMap(({ installation, stop }) => [stop(), installation.close()]));
  }
}
