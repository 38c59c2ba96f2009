import type { JSX } from 'preact';
import type { CheckResult, FindingView, ReconciliationView, UnjudgedView } from '../../contracts/reconciliation.js';
import { action, type Action } from '../actions/action.js';
import { Badge, Status } from '../parts/badge.js';
import { Facts } from '../parts/facts.js';
import { Empty, Notice } from '../parts/page.js';
import { Table, type Column } from '../parts/table.js';
import { Time } from '../parts/values.js';
import { grouped } from '../words/amounts.js';
import { plain, plainActor } from '../words/names.js';
import { withCode } from './with-code.js';

export const reconcileNow: Action = action('POST /v1/reconciliation/runs', {
  label: 'Reconcile now',
  subject: 'All stored data',
  explanation: 'Runs every check, and repairs what it finds.',
  effect: ({ results }) => {
    const notable = results.filter((result) => inWords(result) !== '');
    if (notable.length === 0) return <p>No check finds anything to repair.</p>;
    return (
      <ul>
        {notable.map((result) => (
          <li key={result.check}>
            <strong>{plain(result.check)}:</strong> {inWords(result)}
          </li>
        ))}
      </ul>
    );
  },
  done: 'Reconciliation has run.',
});

function inWords({ found, reported, unjudged, errorCode }: CheckResult): string {
  return [
    found > reported && `${grouped(found - reported)} to repair`,
    reported > 0 && `${grouped(reported)} for a person`,
    unjudged > 0 && `${grouped(unjudged)} not judged`,
    errorCode !== null && 'the check could not finish',
  ]
    .filter(Boolean)
    .join(', ');
}

const ENTITY: Column<FindingView | UnjudgedView>[] = [
  { heading: 'In', cell: ({ entityType }) => plain(entityType) },
  { heading: 'ID', cell: ({ entityId }) => <span class="id">{entityId}</span> },
];

const FINDINGS: Column<FindingView>[] = [
  {
    heading: 'Finding',
    cell: ({ problem, cause, errorCode, nextStep }) => (
      <>
        {problem}
        {errorCode && (
          <small>
            The repair failed. {withCode(cause ?? '')} <span class="id">{errorCode}</span>
          </small>
        )}
        {nextStep && <small>{withCode(nextStep)}</small>}
      </>
    ),
  },
  ...ENTITY,
  {
    heading: 'Outcome',
    kind: 'tight',
    cell: ({ outcome, nextStep }) =>
      nextStep ? <Badge tone="warning">Needs a person</Badge> : <Status of={outcome} />,
  },
];

export function LastRun({ checks, lastRun, isOverdue }: ReconciliationView): JSX.Element {
  if (!lastRun) return <Empty>Reconciliation has not run yet.</Empty>;
  const { status, finishedAt, startedBy, results, findings, unjudged } = lastRun;
  const comparisonOf = (name: string): string | undefined => {
    const check = checks.find((candidate) => candidate.name === name);
    return check && `${check.sourceOfTruth} → ${check.comparedTarget}`;
  };
  return (
    <>
      {isOverdue && (
        <Notice tone="warning">Reconciliation has missed three runs or more, so this result is out of date.</Notice>
      )}
      <Facts
        of={[
          ['Result', <Status of={status} />],
          ['Finished', <Time at={finishedAt} />],
          ['Started by', plainActor(startedBy)],
        ]}
      />
      <Table
        label="Checks"
        rows={results}
        keyOf={({ check }) => check}
        columns={[
          {
            heading: 'Check',
            cell: ({ check, errorCode, cause }) => (
              <>
                <strong>{plain(check)}</strong> {errorCode && <span class="late">could not finish: {errorCode}</span>}
                {cause && <small>{withCode(cause)}</small>}
                <small>{comparisonOf(check)}</small>
              </>
            ),
          },
          { heading: 'Found', kind: 'number', cell: ({ found }) => grouped(found) },
          { heading: 'Repaired', kind: 'number', cell: ({ repaired }) => grouped(repaired) },
          { heading: 'Failed', kind: 'number', cell: ({ failed }) => grouped(failed) },
          { heading: 'Need a person', kind: 'number', cell: ({ reported }) => grouped(reported) },
          { heading: 'Not judged', kind: 'number', cell: (result) => grouped(result.unjudged) },
        ]}
      />
      {findings.length > 0 && <Table label="Findings" rows={findings} columns={FINDINGS} />}
      {unjudged.length > 0 && (
        <Table
          label="Not judged"
          rows={unjudged}
          keyOf={({ check, entityId }) => check + entityId}
          columns={[{ heading: 'Not judged, because', cell: ({ reason }) => reason }, ...ENTITY]}
        />
      )}
    </>
  );
}
