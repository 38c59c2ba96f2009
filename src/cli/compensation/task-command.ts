import type { Command } from 'commander';
import { oneOf } from '../../contracts/field-names.js';
import { guid } from '../../contracts/primitives.js';
import { BRANCHES, type Branch } from '../../domain/accrual/accrual.js';
import { Refusal } from '../../domain/refusal.js';
import { hasOpenTask, type TaskAddress } from '../../operations/compensation/tasks.js';
import { readDeal } from '../../store/accrual/deals.js';
import type { Queries } from '../../store/database.js';
import { parsedWith } from '../output.js';
import { writeCommand, type WriteOptions } from '../perform.js';

export type TaskOptions = WriteOptions & { branch?: Branch };

/** A write that names its task by deal and branch. */
export function taskCommand(tasks: Command, name: string, description: string): Command {
  return writeCommand(tasks, name, description)
    .argument('<deal>', 'the DealId', parsedWith(guid))
    .option(
      '--branch <branch>',
      'commission or referral (default: whichever has an open task)',
      parsedWith(oneOf(BRANCHES)),
    );
}

/** The task that `--branch` names, or else each of the deal's open tasks. */
export async function tasksMeant(
  db: Queries,
  dealId: string,
  options: TaskOptions,
): Promise<[TaskAddress, ...TaskAddress[]]> {
  if (options.branch) return [{ dealId, branch: options.branch }];
  const deal = await readDeal(db, dealId);
  const [first, ...others] = BRANCHES.filter((branch) => hasOpenTask(deal, branch)).map((branch) => ({
    dealId,
    branch,
  }));
  if (!first) throw new Refusal('not-found', 'REWARDS_NOT_FOUND', `Deal ${dealId} has no open task.`);
  return [first, ...others];
}

/** For what moves money or closes a task, which is never done to both branches by default. */
export async function taskMeant(db: Queries, dealId: string, options: TaskOptions): Promise<TaskAddress> {
  const [task, other] = await tasksMeant(db, dealId, options);
  if (other)
    throw new Refusal(
      'invalid',
      'REWARDS_BRANCH_MISSING',
      `Deal ${dealId} has two open tasks. Choose one with --branch.`,
    );
  return task;
}
