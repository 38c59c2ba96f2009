import { setTimeout as sleep } from 'node:timers/promises';
import { WorkflowNotFoundError, type Client } from '@temporalio/client';
import pg from 'pg';
import type { ServerName } from '../../src/devstack/stack.js';
import { perform } from '../../src/operations/work.js';
import type { Recovery } from '../../src/recovery/recovery.js';
import { examineSuspicion } from '../../src/recovery/restore/notice.js';
import { finishRestore } from '../../src/recovery/restore/stages.js';
import type { Smtp } from '../support/smtp.js';
import { query, type Installation } from './checker/evidence.js';
import type { Clerks } from './clerks/clerks.js';
import type { ChaosStack } from './cluster/cluster.js';
import { CLUSTER_FAULTS } from './cluster/faults.js';
import { MAIL_FAULTS } from './mail/faults.js';
import type { Random } from './random.js';
import type { Services } from './services.js';
import type { Traffic } from './traffic.js';
import { persistently } from './writers.js';

export const SESSION_TIMEOUT_MS = 6000;

export interface Target {
  stack: ChaosStack;
  recovery: Recovery;
  installation: Installation;
  services: Services;
  /** Most sabotages need none. */
  clerks?: Clerks;
  traffic: Traffic;
  smtp: Smtp;
  temporal: Client;
  random: Random;
  /** Collects the deals whose `DealCancellation` run was terminated, or may have been. */
  terminated: string[];
}

/** Does its damage while messages flow, and undoes what an operator would. False if it found nothing to hit. */
export type Fault = (target: Target) => Promise<boolean>;

const HUNT_MS = 10_000;
/** Time for the service to fetch more records, and to commit any offset that it would. */
const LOCKED_MS = 1500;
/** About as long as a clerk's write takes. */
const WRITE_MS = 60;
const WAITING_FOR_INBOX = `SELECT FROM pg_locks WHERE relation = 'inbox'::regclass AND NOT granted`;

function restart(name: ServerName): Fault {
  return async ({ stack, random }) => {
    const server = stack.servers[name];
    await (random.chance(0.7) ? server.kill() : server.stop());
    await sleep(random.below(3000));
    await server.start();
    return true;
  };
}

async function sayNothingIsLost(recovery: Recovery): Promise<void> {
  const harmless = await examineSuspicion(recovery);
  if (harmless === undefined) return;
  await perform(recovery.context, { actor: { id: 'on-call', via: 'cli', verified: true } }, (work) =>
    finishRestore(work, recovery.handlers, { reason: 'It recovered from its own disk' }, harmless),
  );
}

/** Undefined if Temporal gave no answer, as it may while it recovers from an earlier fault. */
async function terminate(temporal: Client, workflowId: string): Promise<boolean | undefined> {
  try {
    await temporal.withDeadline(Date.now() + HUNT_MS, () => temporal.workflow.getHandle(workflowId).terminate('chaos'));
    return true;
  } catch (error) {
    return error instanceof WorkflowNotFoundError ? false : undefined;
  }
}

const PROCESS_FAULTS = {
  'kill-service': ({ services, random }) => services.end(random.pick(services.children), 'kill'),
  'kill-after-commit': ({ services }) => services.killAt('committed'),
  'kill-after-publish': ({ services }) => services.killAt('events-published'),
  'kill-before-offset-commit': ({ services }) => services.killAt('committing-offsets'),

  // All die with records that they have fetched and for which no workflow has started, so only Kafka has them.
  'kill-while-inbox-locked': async ({ services, installation }) => {
    const client = new pg.Client(installation.databaseUrl);
    await client.connect();
    try {
      await client.query('BEGIN; LOCK TABLE inbox');
      const deadline = Date.now() + HUNT_MS;
      while ((await client.query(WAITING_FOR_INBOX)).rowCount === 0) {
        if (Date.now() > deadline) return false;
        await sleep(50);
      }
      await sleep(LOCKED_MS);
      return (await Promise.all(services.children.map((child) => services.end(child, 'kill')))).includes(true);
    } finally {
      await client.end();
    }
  },

  'kill-under-clerk': async ({ clerks, random }) => {
    if (!(await clerks?.nextWrite(AbortSignal.timeout(HUNT_MS)).catch(() => false))) return false;
    await sleep(random.below(WRITE_MS));
    return clerks!.services.end(clerks!.services.children[0]!, 'kill');
  },

  // Longer than its session, so it wakes up still working on partitions that are no longer its own.
  'freeze-service': async ({ services, random }) => {
    const child = random.pick(services.children);
    child.send('SIGSTOP');
    await sleep(SESSION_TIMEOUT_MS + 1000 + random.below(6000));
    child.send('SIGCONT');
    return true;
  },

  // The group rebalances when the member leaves, and again when its replacement joins.
  rebalance: ({ services, random }) => services.end(random.pick(services.children), 'stop'),

  // After a crash, payouts are held until an operator says that no commit is missing.
  'restart-postgres': async (target) => {
    await restart('postgres')(target);
    for (const { recovery } of [target, target.clerks ?? []].flat())
      await persistently(() => sayNothingIsLost(recovery));
    return true;
  },
  'restart-temporal': restart('temporal'),
  'restart-kafka': restart('kafka'),

  // A run is open for a fraction of a second, so this keeps trying the deals that were sent last.
  'terminate-cancellations': async ({ temporal, traffic, terminated }) => {
    let hits = 0;
    let answered = true;
    const deadline = Date.now() + HUNT_MS;
    // The oracle must allow for each attempt that got no answer, so the first ends the hunt.
    while (hits < 3 && answered && Date.now() < deadline) {
      await Promise.all(
        traffic.sentDeals.slice(-6).map(async (dealId) => {
          const hit = await terminate(temporal, dealId);
          if (hit !== false) terminated.push(dealId);
          if (hit) hits++;
          if (hit === undefined) answered = false;
        }),
      );
      await sleep(20);
    }
    return hits > 0;
  },

  'terminate-compensations': async ({ temporal, installation, random }) => {
    const open = `SELECT DISTINCT deal_id AS id FROM compensation_task WHERE status = 'Open' ORDER BY id`;
    const deals = random.shuffled(await query<{ id: string }>(installation, open)).slice(0, 5);
    return (await Promise.all(deals.map(({ id }) => terminate(temporal, `compensation-${id}`)))).includes(true);
  },

  ...MAIL_FAULTS,
} satisfies Record<string, Fault>;

export const FAULTS = { ...PROCESS_FAULTS, ...CLUSTER_FAULTS };

export type FaultKind = keyof typeof FAULTS;

export function faultKinds(onCluster: boolean): FaultKind[] {
  return Object.keys(onCluster ? FAULTS : PROCESS_FAULTS) as FaultKind[];
}

/** Every kind comes once before any comes again. */
export function planFaults(random: Random, count: number, { cluster }: ChaosStack): FaultKind[] {
  const planned: FaultKind[] = [];
  while (planned.length < count) planned.push(...random.shuffled(faultKinds(cluster !== undefined)));
  return planned.slice(0, count);
}
