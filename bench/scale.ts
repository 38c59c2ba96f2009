import { checkResults } from './check.js';
import { install } from './installation.js';
import { median } from './interval.js';
import { ratesOf, withPeakMemory } from './measure.js';
import { say, type Servers } from './servers.js';
import { loadAccruals, makeDeals, type BenchDeal } from './workload.js';

const SMALL = { storedAccruals: 100_000, backlog: 1000, runs: 5, parts: 1 };
const LARGE = { storedAccruals: 1_000_000, backlog: 10_000, runs: 1, parts: 5 };
const DEALS_PER_FILE = 50_000;
const WARM_UP_DEALS = 500;

export interface ScaleStep {
  storedAccruals: number;
  backlog: number;
  dealsPerSecond: number;
  /** Of each small backlog, or of each fifth of the large one. */
  rates: number[];
  peakMemoryMb: number;
  importedAccrualsPerSecond: number;
}

/** The service alone, on the usual mix, before and after its store and its backlog grow tenfold. */
export async function measureScale(servers: Servers): Promise<Record<'small' | 'large', ScaleStep>> {
  const installation = await install(servers, 'service', 'scale');
  const { url, stop } = await installation.start();
  const sent: BenchDeal[] = [];
  let stored = 0;

  async function drain(count: number, parts = 1): Promise<number[]> {
    const deals = makeDeals('usual', count);
    sent.push(...deals);
    await loadAccruals(installation.context, deals);
    return ratesOf(installation, deals, parts);
  }

  async function step({ storedAccruals, backlog, runs, parts }: typeof SMALL): Promise<ScaleStep> {
    const importRates: number[] = [];
    for (; stored < storedAccruals; stored += 2 * DEALS_PER_FILE) {
      say(`Importing accruals: ${stored} of ${storedAccruals}`);
      importRates.push(await loadAccruals(installation.context, makeDeals('heavy', DEALS_PER_FILE)));
    }
    // Otherwise PostgreSQL would be doing this, for the import, during the measurement.
    await installation.context.db.$executeRaw`VACUUM ANALYZE`;
    await installation.context.db.$executeRaw`CHECKPOINT`;
    say(`Draining a backlog of ${backlog}`);
    await drain(WARM_UP_DEALS);
    const drains = [];
    for (let run = 0; run < runs; run++) drains.push(await withPeakMemory(url, drain(backlog, parts)));
    const rates = drains.flatMap(({ result }) => result);
    return {
      storedAccruals,
      backlog,
      dealsPerSecond: median(rates),
      rates,
      peakMemoryMb: Math.max(...drains.map(({ peakMb }) => peakMb)),
      importedAccrualsPerSecond: median(importRates),
    };
  }

  try {
    const steps = { small: await step(SMALL), large: await step(LARGE) };
    await checkResults(installation, sent);
    return steps;
  } finally {
    await Promise.all([stop(), installation.close()]);
  }
}
