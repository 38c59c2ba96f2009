import type { JSX } from 'preact';
import type { CheckResult, FindingView, ReconciliationView, UnjudgedView } from '../../contracts/reconciliation.js';
import { action, type Action } from '../actions/action.js';
import { CONSUMERS } from '../dead-letters/dead-letters.words.js';
import { Badge, Status } from '../parts/badge.js';
import { Facts } from '../parts/facts.js';
import { Empty, Notice } from '../parts/page.js';
import { Table, type Column } from '../parts/table.js';
import { Time } from '../parts/values.js';
import { grouped } from '../words/amounts.js';
import { named, plainActor } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { CHECKS, TABLES, words } from './health.words.js';
import { withCode } from './with-code.js';

export const reconcileNow: Action = action('POST /v1/reconciliation/runs', {
  label: words.reconcile,
  subject: words.allData,
  explanation: words.reconcileHint,
  effect: ({ results }) => {
    const notable = results.filter((result) => inWords(result) !== '');
    if (notable.length === 0) return <p>{words.nothingToRepair}</p>;
    return (
      <ul>
        {notable.map((result) => (
          <li key={result.check}>
            <strong>{named(result.check, CHECKS)}:</strong> {inWords(result)}
          </li>
        ))}
      </ul>
    );
  },
  done: words.reconciled,
});

function inWords({ found, reported, unjudged, errorCode }: CheckResult): string {
  return [
    found > reported && words.toRepair({ count: found - reported }),
    reported > 0 && words.forPerson({ count: reported }),
    unjudged > 0 && words.unjudgedCount({ count: unjudged }),
    errorCode !== null && words.unfinished,
  ]
    .filter(Boolean)
    .join(', ');
}

const ENTITY: Column<FindingView | UnjudgedView>[] = [
  { heading: words.foundIn, cell: ({ entityType }) => named(entityType, CHECKS) },
  {
    heading: words.id,
    cell: ({ entityType, entityId }) =>
      entityType === 'consumer' ? named(entityId, CONSUMERS) : <span class="id">{entityId}</span>,
  },
];

const FINDINGS: Column<FindingView>[] = [
  {
    heading: words.finding,
    cell: ({ problem, cause, errorCode, nextStep }) => (
      <>
        {problem}
        {errorCode && (
          <small>
            {words.repairFailed} {withCode(cause ?? '')}
          </small>
        )}
        {nextStep && <small>{withCode(nextStep)}</small>}
      </>
    ),
  },
  ...ENTITY,
  {
    heading: terms.outcome,
    kind: 'tight',
    cell: ({ outcome, nextStep }) =>
      nextStep ? <Badge tone="warning">{words.needsPerson}</Badge> : <Status of={outcome} />,
  },
];

/** What must not wait to be scrolled to. */
export function Troubles({ lastRun, isOverdue }: ReconciliationView): JSX.Element {
  const results = lastRun?.results ?? [];
  const unresolved = results.reduce((sum, { failed, reported }) => sum + failed + reported, 0);
  return (
    <>
      {isOverdue && <Notice tone="warning">{words.outOfDate}</Notice>}
      {[...new Set(results.flatMap(({ cause }) => cause ?? []))].map((cause) => {
        const checks = results.filter((result) => result.cause === cause).map(({ check }) => named(check, CHECKS));
        return (
          <Notice key={cause} tone="bad">
            <span>
              {words.checksStopped({ checks: checks.join(', ') })} {withCode(cause)}
            </span>
          </Notice>
        );
      })}
      {unresolved > 0 && <Notice tone="warning">{words.unresolved({ count: unresolved })}</Notice>}
    </>
  );
}

const isTroubled = ({ errorCode, failed, reported }: CheckResult): boolean =>
  errorCode !== null || failed + reported > 0;

export function LastRun({ checks, lastRun }: ReconciliationView): JSX.Element {
  if (!lastRun) return <Empty>{words.notRun}</Empty>;
  const { status, finishedAt, startedBy, results, findings, unjudged } = lastRun;
  const comparisonOf = (name: string): string | undefined => {
    const check = checks.find((candidate) => candidate.name === name);
    const tables = new Map(Object.entries(TABLES));
    return check && [check.sourceOfTruth, check.comparedTarget].map((side) => tables.get(side) ?? side).join(' → ');
  };
  return (
    <>
      <Facts
        of={[
          [terms.result, <Status of={status} />],
          [words.finished, <Time at={finishedAt} />],
          [words.startedBy, plainActor(startedBy)],
        ]}
      />
      <Table
        label={words.checks}
        rows={results.toSorted((one, other) => Number(isTroubled(other)) - Number(isTroubled(one)))}
        keyOf={({ check }) => check}
        columns={[
          {
            heading: words.check,
            cell: ({ check, errorCode, cause }) => (
              <>
                <strong>{named(check, CHECKS)}</strong> {errorCode && <span class="late">{words.couldNotFinish}</span>}
                {cause && <small>{withCode(cause)}</small>}
                <small>{comparisonOf(check)}</small>
              </>
            ),
          },
          { heading: NAMES.Found, kind: 'number', cell: ({ found }) => grouped(found) },
          { heading: NAMES.Repaired, kind: 'number', cell: ({ repaired }) => grouped(repaired) },
          { heading: words.failed, kind: 'number', cell: ({ failed }) => grouped(failed) },
          { heading: words.needPerson, kind: 'number', cell: ({ reported }) => grouped(reported) },
          { heading: words.notJudged, kind: 'number', cell: (result) => grouped(result.unjudged) },
        ]}
      />
      {findings.length > 0 && <Table label={words.findings} rows={findings} columns={FINDINGS} />}
      {unjudged.length > 0 && (
        <Table
          label={words.notJudged}
          rows={unjudged}
          keyOf={({ check, entityId }) => check + entityId}
          columns={[{ heading: words.notJudgedBecause, cell: ({ reason }) => reason }, ...ENTITY]}
        />
      )}
    </>
  );
}
