import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Answered, Loaded } from '../parts/loaded.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { grouped } from '../words/amounts.js';
import { LineageTable, nameOf } from './lineage-table.js';
import { LastRun, reconcileNow } from './reconciliation.js';
import { RestoreCard } from './restore.js';

export function HealthPage(): JSX.Element {
  const lineage = useResource(call('GET /v1/lineage'));
  const behind = lineage.data?.items.filter(({ fedBy, freshness }) => fedBy && freshness.status !== 'Fresh') ?? [];
  return (
    <Page title="Data health" subtitle="Where derived data comes from, how fresh it is, and whether it still agrees.">
      {behind.map(({ lineageId }) => (
        <Notice key={lineageId} tone="warning">
          {nameOf(lineageId)}: not fresh, so{' '}
          {lineageId === 'rewards.approval-events'
            ? 'corrections may wait for decisions that have been made'
            : 'payouts that rely on this data may be refused'}
          .
        </Notice>
      ))}
      <RestoreCard />
      <Card title="Unknown companies" subtitle="Payouts to them are refused, however fresh the replica is">
        <UnknownCompanies />
      </Card>
      <Card title="Lineage and freshness">
        <Loaded resource={lineage}>{({ items }) => <LineageTable lineages={items} />}</Loaded>
      </Card>
      <Card title="Last reconciliation" actions={<ActionButton action={reconcileNow} />}>
        <Answered to={call('GET /v1/reconciliation')}>{(view) => <LastRun {...view} />}</Answered>
      </Card>
    </Page>
  );
}

function UnknownCompanies(): JSX.Element {
  return (
    <Paged list={call('GET /v1/unknown-companies', { query: { limit: 10 } })} empty="No company is unknown.">
      {(companies, { count }) => (
        <>
          <Notice tone="warning">{count === 1 ? '1 company' : `${grouped(count)} companies`} cannot be paid.</Notice>
          <Table
            label="Unknown companies"
            rows={companies}
            keyOf={({ companyId }) => companyId}
            columns={[
              {
                heading: 'Company',
                cell: ({ companyId, name }) => (
                  <>
                    <bdi>{name}</bdi>
                    <div class="id">{companyId}</div>
                  </>
                ),
              },
              { heading: 'Why', cell: ({ problem }) => problem },
              {
                heading: 'Next step',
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
