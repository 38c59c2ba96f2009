import type { JSX } from 'preact';
import type { ComparisonView, ShadowReport } from '../../contracts/shadow/report.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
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
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { explainCause, explainDifference, withdrawExplanation } from './explain.js';
import { CAUSES, words } from './shadow.words.js';

type Verdict = ComparisonView['verdict'];

const VERDICTS: Record<Verdict, string> = {
  Agreed: words.agreed,
  Differing: words.differing,
  OnlyOld: words.onlyOld,
  OnlyNew: words.onlyNew,
  Awaited: words.awaited,
  NotCompared: words.notCompared,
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
  heading: words.verdict,
  kind: 'tight',
  cell: ({ verdict }) => <Badge tone={TONES[verdict]}>{VERDICTS[verdict]}</Badge>,
};

const CAUSE_COLUMNS: Column<ShadowReport['causes'][number]>[] = [
  VERDICT_COLUMN,
  { heading: terms.cause, cell: ({ cause, meaning }) => <a href={linkTo('/shadow', { cause })}>{meaning}</a> },
  { heading: terms.deals, kind: 'number', cell: ({ deals }) => grouped(deals) },
  { heading: terms.accruals, kind: 'number', cell: ({ accruals }) => grouped(accruals) },
  { heading: words.unexplained, kind: 'number', cell: ({ unexplained }) => unexplained > 0 && grouped(unexplained) },
  {
    heading: terms.sum,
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
    heading: terms.deal,
    kind: 'tight',
    cell: ({ dealId, accrualId, branch }) => (
      <>
        {dealId ? <DealLink id={dealId} /> : <span class="id">{accrualId}</span>}
        <small>{plain(branch)}</small>
      </>
    ),
  },
  {
    heading: terms.amount,
    kind: 'number',
    cell: ({ amount, currency }) => amount && <Amount of={amount} currency={currency ?? ''} />,
  },
  { heading: words.oldConsumer, cell: ({ old }) => (old ? NAMES.Cancelled : words.noEvent) },
  { heading: words.thisService, cell: (row) => (row.new ? plainOutcome(row.new.outcome) : words.noDecision) },
  VERDICT_COLUMN,
  {
    heading: terms.cause,
    cell: ({ meaning, explanation }) => (
      <>
        {meaning}
        {explanation && (
          <small>{words.explainedBy({ name: explanation.by, note: <bdi>{explanation.note}</bdi> })}</small>
        )}
      </>
    ),
  },
];

export function ShadowPage({ query }: { query: Query }): JSX.Element {
  const { choice, typed, clear } = filtersOf('/shadow', query);
  const report = useResource(call('GET /v1/shadow/report', { query: { differences: 0 } }));
  const causes = Object.fromEntries(report.data?.causes.map(({ cause }) => [cause, CAUSES[cause]]) ?? []);
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Loaded resource={report}>{(view) => <Summary {...view} />}</Loaded>
      <Card title={words.dealByDeal}>
        <div class="filters">
          {typed(words.id, 'id', 'text')}
          {choice(words.verdict, 'verdict', { '': terms.any, ...VERDICTS })}
          {choice(terms.cause, 'cause', { '': terms.any, ...causes })}
          {choice(terms.show, 'explained', {
            '': words.everything,
            false: words.unexplainedOnly,
            true: words.explainedOnly,
          })}
          {clear}
        </div>
        <PagedTable
          label={words.comparisons}
          list={call('GET /v1/shadow/comparisons', { typedIn: query })}
          empty={words.noMatch}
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
          <span>{words.safe()}</span>
        ) : (
          <div>
            <strong>{words.notSafe}</strong>
            {obstacles.map((obstacle) => (
              <div key={obstacle}>{obstacle}</div>
            ))}
          </div>
        )}
      </Notice>
      <Card title={words.byVerdict}>
        <Facts figures of={verdicts.map(({ verdict, deals }): Fact => [VERDICTS[verdict], grouped(deals)])} />
        <Table
          label={words.causes}
          rows={causes}
          empty={words.noCauses}
          keyOf={({ cause }) => cause}
          columns={CAUSE_COLUMNS}
          actions={(row) => row.unexplained > 0 && <ActionButton action={explainCause(row)} />}
        />
      </Card>
    </>
  );
}
