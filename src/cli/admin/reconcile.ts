import { capabilitiesOf } from '../../app/capabilities.js';
import { reconciliationOf } from '../../app/data-health.js';
import type { FindingView, RunReport, UnjudgedView } from '../../contracts/reconciliation.js';
import { Refusal } from '../../domain/refusal.js';
import { reconcile } from '../../operations/reconciliation/run.js';
import { tableOf } from '../client/columns.js';
import { DRY_RUN_NOTE, print, printable, printJson } from '../client/output.js';
import { whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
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
  const report = await asSignedIn(options, 'reconciliation:run', (context, actor, environment) => {
    const { checks } = reconciliationOf(context, environment, capabilitiesOf(context, environment));
    return reconcile(context, checks, { actor, dryRun, onFinding: json ? printJson : printFinding });
  });
  const results = report.results.map((result) => ({
    ...result,
    unjudgedItems: report.unjudged.filter(({ check }) => check === result.check),
  }));
  if (!json) for (const result of results) printUnjudged(result.unjudgedItems, result.unjudged);
  if (json) results.forEach(printJson);
  else print(tableOf(COLUMNS, results));
  if (!json && report.status !== 'Failed') print(VERDICTS[report.status]);
  if (dryRun && !json) print(DRY_RUN_NOTE);
  if (report.status === 'Failed') throw incomplete(report);
}

function printFinding({ outcome, entityType, entityId, problem, errorCode, cause, nextStep }: FindingView): void {
  print(printable(`${outcome}: ${entityType} ${entityId}: ${problem}${errorCode === null ? '' : ` (${errorCode})`}`));
  const advice = cause ?? nextStep;
  if (advice !== null) print(`  ${printable(advice)}`);
}

function printUnjudged(items: UnjudgedView[], count: number): void {
  const shown = items.slice(0, UNJUDGED_SHOWN_PER_CHECK);
  for (const { entityType, entityId, reason } of shown)
    print(printable(`Not judged: ${entityType} ${entityId}: ${reason}`));
  if (count > shown.length) print(`  And ${count - shown.length} more.`);
}

function incomplete({ results, findings }: RunReport): Refusal {
  const causes = [...results, ...findings].flatMap(({ check, cause }) => (cause === null ? [] : `${check}: ${cause}`));
  const message = ['Some checks or repairs failed.', ...new Set(causes)].join(' ');
  return new Refusal('conflict', 'REWARDS_RECONCILIATION_INCOMPLETE', message);
}
