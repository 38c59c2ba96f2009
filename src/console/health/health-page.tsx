import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { terms } from '../words/terms.words.js';
import { words } from './health.words.js';
import { LineageTable, nameOf } from './lineage-table.js';
import { LastRun, reconcileNow, Troubles } from './reconciliation.js';
import { RestoreCard } from './restore.js';

export function HealthPage(): JSX.Element {
  const lineage = useResource(call('GET /v1/lineage'));
  const reconciliation = useResource(call('GET /v1/reconciliation'));
  const behind = lineage.data?.items.filter(({ fedBy, freshness }) => fedBy && freshness.status !== 'Fresh') ?? [];
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      {behind.map(({ lineageId }) => (
        <Notice key={lineageId} tone="warning">
          {(lineageId === 'rewards.approval-events' ? words.correctionsMayWait : words.payoutsMayBeRefused)({
            data: nameOf(lineageId),
          })}
        </Notice>
      ))}
      {reconciliation.data && <Troubles {...reconciliation.data} />}
      <RestoreCard />
      <Card title={words.unknownCompanies} subtitle={words.unknownHint}>
        <UnknownCompanies />
      </Card>
      <Card title={words.lastReconciliation} actions={<ActionButton action={reconcileNow} />}>
        <Loaded resource={reconciliation}>{(view) => <LastRun {...view} />}</Loaded>
      </Card>
      <Card title={words.lineageAndFreshness}>
        <Loaded resource={lineage}>{({ items }) => <LineageTable lineages={items} />}</Loaded>
      </Card>
    </Page>
  );
}

function UnknownCompanies(): JSX.Element {
  return (
    <Paged list={call('GET /v1/unknown-companies', { query: { limit: 10 } })} empty={words.noneUnknown}>
      {(companies, { count }) => (
        <>
          <Notice tone="warning">{words.cannotBePaid({ count })}</Notice>
          <Table
            label={words.unknownCompanies}
            rows={companies}
            keyOf={({ companyId }) => companyId}
            columns={[
              {
                heading: terms.company,
                cell: ({ companyId, name }) => (
                  <>
                    <bdi>{name}</bdi>
                    <div class="id">{companyId}</div>
                  </>
                ),
              },
              { heading: words.why, cell: ({ problem }) => problem },
              {
                heading: terms.nextStep,
                cell: ({ nextStep, deadLetterId }) =>
                  deadLetterId === null ? nextStep : <a href={linkTo(`/dead-letters/${deadLetterId}`)}>{nextStep}</a>,
              },
            ]}
          />
        </>
      )}
    </Paged>
  );
}
