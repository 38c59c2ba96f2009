import { setTimeout as sleep } from 'node:timers/promises';
import { closeContext, openContext } from '../../src/app/context.js';
import { inheritedEnvironment } from '../../src/app/settings/dev.js';
import { migrate } from '../../src/devstack/local-service.js';
import { findProgram } from '../../src/devstack/programs/find.js';
import { startStack } from '../../src/devstack/stack.js';
import { uncommittedMessages } from './checker/backlog.js';
import type { Installation } from './checker/evidence.js';
import { findViolations, type Violation } from './checker/guarantees.js';
import { observe } from './checker/observe.js';
import { FAULTS, planFaults, SESSION_TIMEOUT_MS, type FaultKind, type Target } from './faults.js';
import { planDeals, type PlannedDeal } from './plan.js';
import { seededRandom } from './random.js';
import { startServices } from './services.js';
import { createTraffic } from './traffic.js';

export interface ChaosOptions {
  seed: number;
  deals: number;
  faults: number;
  folder: string;
  onProgress: (step: string) => void;
}

export interface ChaosResult {
  messages: number;
  /** The faults that hit something, in order. */
  faults: FaultKind[];
  writes: Record<'won' | 'refused', number>;
  transitions: number;
  events: number;
  deadLetters: number;
  tasks: number;
  violations: Violation[];
}

/** Shorter waits than in production, so that a run spends its time on faults. */
const TIMERS = {
  KAFKA_SESSION_TIMEOUT_MS: String(SESSION_TIMEOUT_MS),
  REWARDS_BACKOFF_MIN_MS: '250',
  REWARDS_BACKOFF_MAX_MS: '4000',
  REWARDS_SWEEP_MS: '2000',
};

const ROUND_MS = 4000;
const CATCH_UP_MS = 30_000;
/** Above the longest wait of a retrying activity. */
const PATIENCE_MS = 120_000;

export async function runChaos({ seed, folder, onProgress, ...size }: ChaosOptions): Promise<ChaosResult> {
  const deals = planDeals(seededRandom(`deals ${seed}`), size.deals);
  const random = seededRandom(`faults ${seed}`);
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const stack = await startStack({ folder, onProgress });
    stops.push(stack.stop);
    const environment = { ...inheritedEnvironment(), ...stack.settings, ...TIMERS };
    await migrate(environment);
    const context = openContext(environment);
    stops.push(() => closeContext(context));
    const traffic = createTraffic(context, folder);
    await traffic.prepare(deals);
    const services = await startServices(folder, environment);
    stops.push(services.stop);

    const installation: Installation = {
      databaseUrl: stack.settings.DATABASE_URL,
      kafkaBrokers: stack.settings.KAFKA_BROKERS,
      temporalAddress: stack.settings.TEMPORAL_ADDRESS,
      topicPrefix: '',
      group: 'pin-rewards-crm-deals',
      kcat: await findProgram('kcat', { onProgress }),
    };
    const terminated: string[] = [];
    const target = { stack, installation, services, traffic, temporal: context.temporal.client, random, terminated };
    const faults = await playRounds(target, deals, planFaults(random, size.faults), onProgress);

    onProgress('Waiting for the backlog to drain, and checking');
    const seen = await observe(installation, PATIENCE_MS);
    await services.revive();
    return {
      messages: seen.inputs.length,
      faults,
      writes: traffic.writes,
      transitions: seen.transitions.length,
      events: seen.events.length,
      deadLetters: seen.deadLetters.length,
      tasks: seen.tasks.length,
      violations: findViolations({ ...seen, deals, terminated, crashes: services.crashes }),
    };
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

/** Each fault strikes during its own share of the deals. The first share has none, so that there is state to lose. */
async function playRounds(
  target: Target,
  deals: PlannedDeal[],
  planned: FaultKind[],
  onProgress: ChaosOptions['onProgress'],
): Promise<FaultKind[]> {
  const rounds = [undefined, ...planned];
  const boundary = (round: number) => Math.floor((deals.length * round) / rounds.length);
  const struck: FaultKind[] = [];
  for (const [round, kind] of rounds.entries()) {
    const strike = async () => {
      if (!kind) return;
      await sleep(target.random.below(ROUND_MS / 3));
      const hit = await FAULTS[kind](target);
      if (hit) struck.push(kind);
      onProgress(`${round}/${planned.length} ${kind}${hit ? '' : ' (found nothing to hit; not counted)'}`);
    };
    await Promise.all([target.traffic.play(deals.slice(boundary(round), boundary(round + 1)), ROUND_MS), strike()]);
    await target.services.revive();

    // The next fault should meet a service that is at work, not one that is still waiting out this one.
    const deadline = Date.now() + CATCH_UP_MS;
    const tolerated = deals.length / rounds.length / 2;
    while ((await uncommittedMessages(target.installation)) > tolerated && Date.now() < deadline) await sleep(250);
  }
  return struck;
}
