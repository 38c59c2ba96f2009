import type { Command } from 'commander';
import { withContext } from '../app/context.js';
import { ambientEnvironment } from '../app/settings/environment.js';
import { oneOf } from '../contracts/field-names.js';
import { guid } from '../contracts/primitives.js';
import { BRANCHES, type Branch } from '../domain/accrual/accrual.js';
import { isBlocked, OUTCOMES } from '../domain/cancellation/outcomes.js';
import { Refusal } from '../domain/refusal.js';
import { outcomesOf } from '../operations/cancellation/look-up.js';
import { retryTask } from '../operations/compensation/resolve.js';
import { loadCompensation, taskPages } from '../operations/compensation/summaries.js';
import { perform } from '../operations/work.js';
import { commandActor, tokenOption, type TokenOptions } from './actor.js';
import { jsonOption, parsedWith, print, printJson, printList } from './output.js';

export function addTaskCommands(program: Command): void {
  const tasks = program.command('tasks').description('work on accruals that could not be cancelled');
  tasks
    .command('list')
    .description('list open tasks, oldest first')
    .option('--all', 'resolved ones too')
    .addOption(jsonOption())
    .action(list);
  tasks
    .command('retry')
    .description('run the guards again, and cancel the accrual if it is free now')
    .argument('<deal>', 'the DealId', parsedWith(guid))
    .option(
      '--branch <branch>',
      'commission or referral (default: each with an open task)',
      parsedWith(oneOf(BRANCHES)),
    )
    .addOption(jsonOption())
    .addOption(tokenOption())
    .action(retry);
}

async function list({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  await withContext(ambientEnvironment(), async (context) => {
    let whenEmpty = all ? 'No tasks.' : 'No open tasks.';
    for await (const page of taskPages(context, all ? undefined : 'Open')) {
      printList(
        page,
        { json, whenEmpty },
        {
          Deal: ({ dealId }) => dealId,
          Branch: ({ branch }) => branch,
          Reason: ({ reason }) => reason,
          Opened: ({ openedAt }) => openedAt,
          'Next step': ({ nextStep, resolution }) => nextStep ?? `Resolved: ${resolution ?? ''}`,
        },
      );
      whenEmpty = '';
    }
  });
}

async function retry(dealId: string, options: TokenOptions & { branch?: Branch; json?: boolean }): Promise<void> {
  const environment = ambientEnvironment();
  const actor = await commandActor(environment, options, 'tasks:write');
  await withContext(environment, async (context) => {
    const open = (await loadCompensation(context, dealId)).tasks.filter(({ status }) => status === 'Open');
    const branches = options.branch ? [options.branch] : open.map(({ branch }) => branch);
    if (branches.length === 0) throw new Refusal('not-found', 'REWARDS_NOT_FOUND', `Deal ${dealId} has no open task.`);
    for (const branch of branches) {
      const { result: id } = await perform(context, { actor }, (work) => retryTask(work, { dealId, branch }));
      const outcome = (await outcomesOf(context, { kind: 'retry', id }))?.[branch] ?? null;
      if (options.json) printJson({ dealId, branch, outcome });
      else if (outcome === null) print(`${branch}: the retry is stored, and will run when the service is up.`);
      else
        print(
          `${branch}: ${outcome}. ${OUTCOMES[outcome].meaning}${isBlocked(outcome) ? ', so the task stays open' : ''}.`,
        );
    }
  });
}
