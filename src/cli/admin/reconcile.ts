import { capabilitiesOf } from '../../app/capabilities.js';
import { reconciliationOf } from '../../app/data-health.js';
import type { FindingView, RunReport, UnjudgedView } from '../../contracts/reconciliation.js';
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';
import { reconcile } from '../../operations/reconciliation/run.js';
import { tableOf } from '../client/columns.js';
import { withNames } from '../client/names.js';
import { DRY_RUN_NOTE, print, printable, printJson } from '../client/output.js';
import { whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import { namesIn } from './names.js';
import { addWriteOptions, type WriteOptions } from './options.js';
import { asSignedIn } from './signed-in.js';

const UNJUDGED_SHOWN_PER_CHECK = 10;

const VERDICTS = {
  Succeeded: 'Succeeded: everything was judged, and nothing is left out of step.',
  PartlyChecked: 'Partly checked: nothing is known to be out of step, but not everything could be judged.',
  NeedsAttention: 'Needs attention: some findings are left.',
};

const COLUMNS = {
  Check: '{check}',
  Found: '{found}',
  Repaired: '{repaired}',
  Failed: '{failed}',
  'Need a person': '{reported}',
  'Not judged': '{unjudged}',
  'Stopped by': '{errorCode}',
};

export const define: AdminCommand = (command) => {
  addWriteOptions(command);
  return (options: WriteOptions) => whileWorking(run(options));
};

async function run(options: WriteOptions): Promise<void> {
  const { json, dryRun = false } = options;
  const report = await asSignedIn(options, 'reconciliation:run', async (context, actor, environment) => {
    const { checks } = reconciliationOf(context, environment, capabilitiesOf(context, environment));
    const say = async (lines: string[]): Promise<void> => {
      for (const line of lines) print(await withNames(namesIn(context.db), printable(line)));
    };
    const onFinding = async (finding: FindingView): Promise<void> =>
      json ? printJson(finding) : say(linesOfFinding(finding));
    const done = await reconcile(context, checks, { actor, dryRun, onFinding });
    for (const { check, unjudged } of json ? [] : done.results)
      await say(
        linesOfUnjudged(
          done.unjudged.filter((item) => item.check === check),
          unjudged,
        ),
      );
    return done;
  });
  const results = report.results.map((result) => ({
    ...result,
    unjudgedItems: report.unjudged.filter(({ check }) => check === result.check),
  }));
  if (json) results.forEach(printJson);
  else print(tableOf(COLUMNS, results));
  if (!json && report.status !== 'Failed') print(VERDICTS[report.status]);
  if (dryRun && !json) print(DRY_RUN_NOTE);
  if (report.status === 'Failed') throw incomplete(report);
}

function linesOfFinding({ outcome, entityType, entityId, problem, errorCode, cause, nextStep }: FindingView): string[] {
  const advice = cause ?? nextStep;
  return [
    `${outcome}: ${entityType} ${entityId}: ${problem}${errorCode === null ? '' : ` (${errorCode})`}`,
    ...(advice === null ? [] : [`  ${advice}`]),
  ];
}

function linesOfUnjudged(items: UnjudgedView[], count: number): string[] {
  const shown = items.slice(0, UNJUDGED_SHOWN_PER_CHECK);
  return [
    ...shown.map(({ entityType, entityId, reason }) => `Not judged: ${entityType} ${entityId}: ${reason}`),
    ...(count > shown.length ? [`  And ${count - shown.length} more.`] : []),
  ];
}

function incomplete({ results, findings }: RunReport): Refusal {
  const causes = [...results, ...findings].flatMap(({ check, cause }) => (cause === null ? [] : `${check}: ${cause}`));
  const message = ['Some checks or repairs failed.', ...new Set(causes)].join(' ');
  return new Refusal('conflict', 'REWARDS_RECONCILIATION_INCOMPLETE', forOperator(message));
}
