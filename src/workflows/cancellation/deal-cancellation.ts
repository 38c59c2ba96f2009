import { ApplicationFailure, proxySinks } from '@temporalio/workflow';
import type { Assessments, Attempt, Commit } from '../../activities/cancellation.js';
import { actsOn, type Cancellation, type Outcomes, type RunSinks } from '../../contracts/cancellation/workflow.js';
import { BRANCHES, type Branch } from '../../domain/accrual/accrual.js';
import { isCancelled } from '../../domain/cancellation/outcomes.js';
import { REJECTION_CODES } from '../../domain/cancellation/rejections.js';
import { showOutcomes, showRejection } from './run-details.js';
import { inOneStep, step } from './step.js';

const CONFLICT_RETRIES = 3;

/** Cancels what can be cancelled of a deal's accruals, and hands the rest to people. */
export async function DealCancellation(run: Cancellation): Promise<Outcomes> {
  const hasAccruals = BRANCHES.some((branch) => !run.emptyBranches?.includes(branch));
  let commit: Attempt =
    (hasAccruals ? await inOneStep(run) : undefined) ?? (await assessAndCommit(run, run.emptyBranches));
  for (let retry = 1; commit.kind === 'conflict' && retry <= CONFLICT_RETRIES; retry++) {
    commit = await assessAndCommit(run);
  }
  if (commit.kind === 'conflict') {
    reject(REJECTION_CODES.conflict, `The accruals changed during each of ${CONFLICT_RETRIES + 1} attempts`);
  }
  if (commit.kind === 'rejected') reject(commit.code, commit.reason);

  const { outcomes, tasksChanged, published } = commit;
  showOutcomes(run, outcomes);
  if (published === undefined && (isCancelled(outcomes.commission) || isCancelled(outcomes.referral))) {
    await step('publishEvents', 'Tell other services', run);
  }
  if (tasksChanged) await step('signalCompensation', 'Update the tasks for people', run);
  proxySinks<RunSinks>().run.ended(outcomes);
  return outcomes;
}

async function assessAndCommit(run: Cancellation, emptyBranches: Branch[] = []): Promise<Commit> {
  const needs = (branch: Branch): boolean => actsOn(run.trigger, branch) && !emptyBranches.includes(branch);
  const assessed: Assessments = {};
  if (needs('commission')) assessed.commission = await step('assessCommission', 'Check the commission', run);
  if (needs('referral')) assessed.referral = await step('assessReferral', 'Check the referral', run);
  return step('commitCancellation', 'Record the cancellation', run, assessed);
}

function reject(code: string, reason: string): never {
  showRejection(code, reason);
  proxySinks<RunSinks>().run.ended();
  throw ApplicationFailure.nonRetryable(reason, code);
}
