import type { RetriedTask } from '../../contracts/compensation/views.js';
import { isBlocked, OUTCOMES, type Outcome } from '../../domain/cancellation/outcomes.js';
import type { Render } from '../client/commands.js';

export const renderRetry: Render<RetriedTask> = ({ branch, failure, ...retry }) => {
  const outcome = retry.outcome as Outcome | null;
  if (failure !== undefined) return `${branch}: the retry failed, and is not tried again (${failure}).`;
  if (outcome === null) return `${branch}: the retry is stored, and will run when the service is up.`;
  return `${branch}: ${outcome}. ${OUTCOMES[outcome].meaning}${isBlocked(outcome) ? ', so the task stays open' : ''}.`;
};
