import type { Outcomes } from '../../contracts/cancellation/workflow.js';
import type { RetriedTask } from '../../contracts/compensation/views.js';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { isBlocked, type Outcome } from '../../domain/cancellation/outcomes.js';
import { MEANINGS } from '../../messages/cancellation.js';
import { REJECTION_CODES } from '../../domain/cancellation/rejections.js';
import type { Render } from '../client/commands.js';
import { table } from '../client/output.js';

export const renderOutcomes: Render<Outcomes> = (outcomes) => {
  const isMismatch = outcomes.commission === 'tenant-mismatch';
  return `If a cancellation came now:\n${describeResult(isMismatch ? { deadLettered: REJECTION_CODES.tenantMismatch } : outcomes)}`;
};

/** The outcomes of both branches, or the code of the dead letter. */
export type MessageResult = Outcomes | { deadLettered: string };

export function describeResult(result: MessageResult): string {
  if ('deadLettered' in result) return `It is dead-lettered with ${result.deadLettered}, and changes nothing.`;
  return table(
    [],
    BRANCHES.map((branch) => [branch, result[branch], result[branch] && MEANINGS[result[branch]].en]),
  );
}

export const renderRetry: Render<RetriedTask> = ({ branch, failure, ...retry }) => {
  const outcome = retry.outcome as Outcome | null;
  if (failure !== undefined) return `${branch}: the retry failed, and is not tried again (${failure}).`;
  if (outcome === null) return `${branch}: the retry is stored, and will run when the service is up.`;
  return `${branch}: ${outcome}. ${MEANINGS[outcome].en}${isBlocked(outcome) ? ', so the task stays open' : ''}.`;
};
