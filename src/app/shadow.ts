import { shadowRoutes } from '../api/shadow.js';
import { BRANCHES } from '../domain/accrual/accrual.js';
import { refuseIf } from '../domain/refusal.js';
import { whyOtherMode } from '../domain/shadow/mode.js';
import { sleep } from '../ingest/consumer/waiting.js';
import { inShadow } from '../ingest/shadow/in-shadow.js';
import { oldStatusHandler } from '../ingest/shadow/old-status.js';
import type { Context } from '../operations/context.js';
import { oldEventsOf } from '../operations/shadow/lineage.js';
import { noteOldProgress } from '../operations/shadow/observe.js';
import type { ShadowRun } from '../operations/shadow/report.js';
import { storedMode } from '../store/shadow/mode.js';
import type { Capability } from './capability.js';
import { consumerSettings } from './settings/kafka.js';
import type { Environment } from './settings/read.js';
import { shadowSettings } from './settings/shadow.js';

const GROUP_SUFFIX = '-shadow';
const MODE_CHECK_MS = 1000;

export function shadowRunOf(environment: Environment, capabilities: readonly Capability[]): ShadowRun {
  const { oldGroup, graceMs } = shadowSettings(environment);
  const lineages = capabilities.flatMap(({ lineage = [] }) => lineage).filter(({ fedBy }) => fedBy !== undefined);
  return { lineages, oldGroup, graceMs };
}

/**
 * The parts as the mode needs them, and the report. In shadow each consumes in a group of its own and writes no topic of
 * the platform. No part knows of that: it is made with other settings, and its handlers are wrapped.
 */
export function inMode(
  context: Context,
  environment: Environment,
  partsWith: (environment: Environment) => Capability[],
): Capability[] {
  const live = partsWith(environment);
  const groups = live
    .flatMap(({ handlers = [] }) => handlers)
    .map((one) => [one.groupSetting, one.group + GROUP_SUFFIX] as const);
  const apart = ({ handlers = [], ...part }: Capability): Capability => ({
    ...part,
    handlers: handlers.map((handler) => inShadow(context, handler)),
    writes: [],
  });
  const parts =
    shadowSettings(environment).mode === 'live'
      ? live
      : [
          ...partsWith({ ...environment, ...Object.fromEntries(groups) }).map(apart),
          oldConsumerCapability(context, environment),
        ];
  return [...parts, { routes: shadowRoutes(shadowRunOf(environment, parts)) }];
}

/** Follows what the old consumer publishes, and how far it has read. */
function oldConsumerCapability(context: Context, environment: Environment): Capability {
  const { oldGroup, oldEventsGroup } = shadowSettings(environment);
  const everyMs = consumerSettings(environment).progressEveryMs;
  const consumers = BRANCHES.map((branch) => ({ branch, group: `${oldEventsGroup}-${branch}s${GROUP_SUFFIX}` }));
  return {
    handlers: consumers.map(({ branch, group }) => oldStatusHandler(context, branch, group)),
    lineage: consumers.map(({ branch, group }) => oldEventsOf(branch, group)),
    jobs: [{ name: 'follow-old-consumer', role: 'ingest', everyMs, run: () => noteOldProgress(context, oldGroup) }],
  };
}

/** For a process that runs in shadow. It throws once the installation is cut over, and outlasts an outage. */
export async function refuseOnceCutOver({ db }: Context, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    refuseIf(whyOtherMode(await storedMode(db).catch(() => null), 'shadow'));
    await sleep(MODE_CHECK_MS, signal);
  }
}
