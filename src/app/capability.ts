import type { Route } from '../api/route.js';
import type { Lineage } from '../contracts/lineage.js';
import type { TopicHandler } from '../ingest/topic-handler.js';
import type { Queue } from '../operations/agenda.js';
import type { Context } from '../operations/context.js';
import type { Check } from '../operations/reconciliation/check.js';
import type { Environment } from './settings/read.js';

export const ROLES = ['ingest', 'worker', 'api'] as const;
export type Role = (typeof ROLES)[number];

/** Runs at start, and then again `everyMs` after each run ends. A failure is logged and does not stop it. */
export interface Job {
  name: string;
  role: Role;
  everyMs: number;
  run: (signal: AbortSignal) => Promise<unknown>;
}

/** What one part of the product adds to the roles. */
export interface Capability {
  /** Consumed by the `ingest` role. */
  handlers?: TopicHandler[];
  /** The topics that it writes, besides its handlers' dead letters. */
  writes?: string[];
  /** Run by the `worker` role, beside the workflows. */
  activities?: object;
  /** Activities that need a task queue of their own, by queue. Run by the `worker` role. */
  activityQueues?: Record<string, object>;
  /** Served by the `api` role. */
  routes?: Route[];
  jobs?: Job[];
  /** One for each of its replicas, projections and exports. */
  lineage?: Lineage[];
  /** What reconciliation compares and repairs for it. */
  checks?: Check[];
  /** What a module adds to a person's agenda. */
  queues?: Queue[];
}

/** Reads its own settings and throws if they are wrong. It opens and starts nothing. */
export type CapabilityFactory = (context: Context, environment: Environment) => Capability;
