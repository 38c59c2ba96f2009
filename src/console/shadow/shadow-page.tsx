import type { JSX } from 'preact';
import type { ComparisonView, ShadowReport } from '../../contracts/shadow/report.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { withCode } from '../health/with-code.js';
import { Badge, type Tone } from '../parts/badge.js';
import { Facts, type Fact } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Notice, Page } from '../parts/page.js';
import { PagedTable } from '../parts/paged.js';
import { Table, type Column } from '../parts/table.js';
import { Amount, DealLink } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { grouped } from '../words/amounts.js';
import { plain, plainOutcome } from '../words/names.js';
import { explainCause, explainDifference, withdrawExplanation } from './explain.js';

type Verdict = ComparisonView['verdict'];

const VERDICTS: Record<Verdict, string> = {
  Agreed: 'Agreed',
  Differing: 'Differing',
  OnlyOld: 'Only old',
  OnlyNew: 'Only new',
  Awaited: 'Still awaited',
  NotCompared: 'Not compared',
};

const TONES: Record<Verdict, Tone> = {
  Agreed: 'good',
  Differing: 'bad',
  OnlyOld: 'bad',
  OnlyNew: 'bad',
  Awaited: 'warning',
  NotCompared: 'neutral',
};

const VERDICT_COLUMN: Column<{ verdict: Verdict }> = {
  heading: 'Verdict',
  kind: 'tight',
  cell: ({ verdict }) => <Badge tone={TONES[verdict]}>{VERDICTS[verdict]}</Badge>,
};

const CAUSE_COLUMNS: Column<ShadowReport['causes'][number]>[] = [
  VERDICT_COLUMN,
  { heading: 'Cause', cell: ({ cause, meaning }) => <a href={linkTo('/shadow', { cause })}>{meaning}</a> },
  { heading: 'Deals', kind: 'number', cell: ({ deals }) => grouped(deals) },
  { heading: 'Accruals', kind: 'number', cell: ({ accruals }) => grouped(accruals) },
  { heading: 'Unexplained', kind: 'number', cell: ({ unexplained }) => unexplained > 0 && grouped(unexplained) },
  {
    heading: 'Sum',
    kind: 'number',
    cell: ({ sums }) =>
      sums.map(({ amount, currency }) => (
        <div key={currency}>
          <Amount of={amount} currency={currency ?? ''} />
        </div>
      )),
  },
];

const ACCRUAL_COLUMNS: Column<ComparisonView>[] = [
  {
    heading: 'Deal',
    kind: 'tight',
    cell: ({ dealId, accrualId, branch }) => (
      <>
        {dealId ? <DealLink id={dealId} /> : <span class="id">{accrualId}</span>}
        <small>{plain(branch)}</small>
      </>
    ),
  },
  {
    heading: 'Amount',
    kind: 'number',
    cell: ({ amount, currency }) => amount && <Amount of={amount} currency={currency ?? ''} />,
  },
  { heading: 'Old consumer', cell: ({ old }) => (old ? 'Cancelled' : 'No event') },
  { heading: 'This service', cell: (row) => (row.new ? plainOutcome(row.new.outcome) : 'No decision') },
  VERDICT_COLUMN,
  {
    heading: 'Cause',
    cell: ({ meaning, explanation }) => (
      <>
        {meaning}
        {explanation && (
          <small>
            Explained by {explanation.by}: <bdi>{explanation.note}</bdi>
          </small>
        )}
      </>
    ),
  },
];

export function ShadowPage({ query }: { query: Query }): JSX.Element {
  const { choice, typed, clear } = filtersOf('/shadow', query);
  const report = useResource(call('GET /v1/shadow/report', { query: { differences: 0 } }));
  const causes = Object.fromEntries(report.data?.causes.map(({ cause }) => [cause, plain(cause)]) ?? []);
  return (
    <Page title="Shadow run" subtitle="What the old consumer and this service did with the same cancellations.">
      <Loaded resource={report}>{(view) => <Summary {...view} />}</Loaded>
      <Card title="Deal by deal">
        <div class="filters">
          {typed('Deal or accrual ID', 'id', 'text')}
          {choice('Verdict', 'verdict', { '': 'Any', ...VERDICTS })}
          {choice('Cause', 'cause', { '': 'Any', ...causes })}
          {choice('Show', 'explained', {
            '': 'Everything',
            false: 'Unexplained differences',
            true: 'Explained differences',
          })}
          {clear}
        </div>
        <PagedTable
          label="Comparisons"
          list={call('GET /v1/shadow/comparisons', { typedIn: query })}
          empty="No accrual matches these filters."
          keyOf={({ accrualId }) => accrualId}
          columns={ACCRUAL_COLUMNS}
          actions={(row) =>
            TONES[row.verdict] === 'bad' && (
              <ActionButton action={row.explanation ? withdrawExplanation(row) : explainDifference(row)} />
            )
          }
        />
      </Card>
    </Page>
  );
}

function Summary({ isSafe, obstacles, verdicts, causes }: ShadowReport): JSX.Element {
  return (
    <>
      <Notice tone={isSafe ? 'good' : 'warning'}>
        {isSafe ? (
          <span>{withCode('It is safe to cut over: stop the old consumer, and run `rewards shadow cut-over`.')}</span>
        ) : (
          <div>
            <strong>It is not safe to cut over.</strong>
            {obstacles.map((obstacle) => (
              <div key={obstacle}>{obstacle}</div>
            ))}
          </div>
        )}
      </Notice>
      <Card title="Deals by verdict">
        <Facts figures of={verdicts.map(({ verdict, deals }): Fact => [VERDICTS[verdict], grouped(deals)])} />
        <Table
          label="Causes"
          rows={causes}
          empty="No cancelled deal has had an accrual yet."
          keyOf={({ cause }) => cause}
          columns={CAUSE_COLUMNS}
          actions={(row) => row.unexplained > 0 && <ActionButton action={explainCause(row)} />}
        />
      </Card>
    </>
  );
}
