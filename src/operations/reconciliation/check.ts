import type { CheckDeclaration } from '../../contracts/reconciliation.js';
import { systemActor, type Actor } from '../../domain/audit.js';
import { sweepPages } from '../sweep.js';

// The texts below are shown, stored and logged, so they name IDs and fields, and never an amount.

interface Entity {
  entityType: string;
  entityId: string;
}

/** What a command can put right. */
export interface Finding extends Entity {
  dealId?: string;
  problem: string;
  /** Runs an ordinary command, and is safe to repeat. False if the problem had gone by itself meanwhile. */
  repair: (actor: Actor) => Promise<boolean>;
}

/** What only a person can put right. */
export interface Report extends Entity {
  dealId?: string;
  problem: string;
  nextStep: string;
  /** A repair that helps only once the cause is mended. A run that a person starts makes it, and a scheduled one does not. */
  repairByHand?: Finding['repair'];
}

/** What a check has nothing to compare with. Silence would pass it off as sound. */
export interface Unjudged extends Entity {
  reason: string;
}

export type Observation = Finding | Report | Unjudged;

/** One comparison that reconciliation makes. The run audits and counts its repairs. */
export interface Check<Observed extends Observation = Observation> extends CheckDeclaration {
  /** Writes nothing. Yields for every page that it has looked at, also an empty one, so that a run can be stopped. */
  find: () => AsyncIterable<Observed[]>;
}

/** What the checks that repair declare alike. The run adds `auditRecord` to the audit log for every repair. */
export const REPAIRS = {
  owner: 'rewards',
  auditRecord: 'reconciliation-repaired',
  publishedEvents: [],
  alertThreshold: 0,
};

/** The part of its declaration that is the same for every check which only reports. */
export const REPAIRS_NOTHING = { ...REPAIRS, auditRecord: 'None' };

/** The one way to revive a workflow: its check, which a job runs between reconciliations because someone is waiting. */
export function reviveWorkflows(
  check: Check<Finding>,
  onRevived: (id: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const revive = async ({ entityId, repair }: Finding): Promise<void> => {
    if (await repair(systemActor('reconciliation'))) onRevived(entityId);
  };
  return sweepPages(check.find(), revive, signal);
}
