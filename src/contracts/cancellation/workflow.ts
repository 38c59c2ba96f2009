import type { AccrualStatus, Branch } from '../../domain/accrual/accrual.js';
import type { CommissionOutcome, Outcome, ReferralOutcome } from '../../domain/cancellation/outcomes.js';

/** The type of an activity's failure when PostgreSQL can never store what it was given. */
export const UNSTORABLE_INPUT = 'REWARDS_UNSTORABLE_INPUT';

// Everything here is shown in clear in the Temporal Web UI: IDs, statuses and codes only.

/** Its workflow ID is the DealId. */
export const DEAL_CANCELLATION = 'DealCancellation';

export interface MessageTrigger {
  kind: 'message';
  /** The MessageId. */
  id: string;
  tenantId: string;
  cancelledAt: string;
  correlationId?: string;
}

export interface RequestTrigger {
  kind: 'late-accrual' | 'retry';
  id: string;
  /** The only branch to act on; both when absent. */
  branch?: Branch;
}

export type Trigger = MessageTrigger | RequestTrigger;

/** What a redrive's dry run showed. An accrual's version stands for its amount. */
export interface Previewed {
  outcomes: string[];
  accruals: { id: string; version: number }[];
}

export interface Cancellation {
  dealId: string;
  trigger: Trigger;
  /** Branches in which the starter saw no accrual. They are not assessed; the commit checks that they are still empty. */
  emptyBranches?: Branch[];
  /** The deal's next messages, which wait already. The commit goes on to as many of them as it can, in order. */
  repeats?: MessageTrigger[];
  /** Of a confirmed redrive. The commit rejects the run if it finds anything else. */
  previewed?: Previewed | undefined;
  traceparent?: string;
}

/** How a run tells its own process that it has no step left. A rejected run has no outcomes. */
export type RunSinks = Record<'run', { ended: (outcomes?: Outcomes) => void }>;

export interface Assessment {
  outcome: Outcome;
  accrual: { id: string; status: AccrualStatus; version: number } | null;
}

/** Null stands for the branch that a retry left alone. */
export interface Outcomes {
  commission: CommissionOutcome | null;
  referral: ReferralOutcome | null;
}

const KEY_PREFIXES = { message: 'crm-deal-cancelled', 'late-accrual': 'late-accrual', retry: 'operator-retry' };

export function idempotencyKey({ kind, id }: Pick<Trigger, 'kind' | 'id'>): string {
  return `rewards:${KEY_PREFIXES[kind]}:${id}`;
}

export function actsOn(trigger: Trigger, branch: Branch): boolean {
  return trigger.kind === 'message' || trigger.branch === undefined || trigger.branch === branch;
}
