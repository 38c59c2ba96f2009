import type { JSX } from 'preact';
import { call } from '../../../console/api/call.js';
import { useResource } from '../../../console/api/use-resource.js';
import { Card, Page } from '../../../console/parts/page.js';
import { Paged, PagedTable } from '../../../console/parts/paged.js';
import { timeColumn } from '../../../console/parts/values.js';
import { may, useSession } from '../../../console/shell/session.js';
import { describeField, describeValue, nameOfAction } from '../../../console/words/changes.js';
import { shortId } from '../../../console/words/names.js';
import { terms } from '../../../console/words/terms.words.js';
import { words } from './limits.words.js';
import { nameOfRule } from './rule-words.js';
import { SubMidCard } from './sub-mid-card.js';

/** Each one reads its own rules and their usage. */
const SUB_MIDS_A_PAGE = 10;

export function LimitsPage(): JSX.Element {
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Paged list={call('GET /v1/sub-mids', { query: { limit: SUB_MIDS_A_PAGE } })} empty={words.empty}>
        {(subMids) => subMids.map((subMid) => <SubMidCard key={subMid.id} subMid={subMid} />)}
      </Paged>
      {may(useSession(), 'GET /v1/velocity-audit') && <ChangeLog />}
    </Page>
  );
}

function ChangeLog(): JSX.Element {
  // Past the API's largest page, an ID stands in for the name.
  const subMids = useResource(call('GET /v1/sub-mids', { query: { limit: 200 } })).data?.items;
  const rules = useResource(call('GET /v1/velocity-rules', { query: { limit: 200 } })).data?.items;
  const groups = useResource(call('GET /v1/master-mid-groups', { query: { limit: 200 } })).data?.items ?? [];
  const masterMids = groups.flatMap((group) => group.masterMids);
  const names = Object.fromEntries([
    ...[...groups, ...masterMids, ...(subMids ?? [])].map(({ id, name }) => [id, name] as const),
    ...(rules ?? []).map((rule) => [rule.id, nameOfRule(rule)] as const),
  ]);
  const nameOf = (id: string): string => names[id] ?? shortId(id);
  return (
    <Card title={words.audit} subtitle={words.auditHint}>
      <PagedTable
        label={words.audit}
        list={call('GET /v1/velocity-audit', { query: { limit: 15 } })}
        empty={words.noChanges}
        columns={[
          timeColumn(terms.when, 'at'),
          {
            heading: words.who,
            kind: 'tight',
            cell: ({ actorId, context }) => words.actor({ name: actorId, context }),
          },
          {
            heading: terms.what,
            cell: ({ action, entityType, entityId }) => (
              <>
                {nameOfAction(action)}
                <small title={entityId}>{entityType === 'eur-rate' ? entityId : nameOf(entityId)}</small>
              </>
            ),
          },
          { heading: 'SUB MID', cell: ({ subMidId }) => subMidId && nameOf(subMidId) },
          { heading: terms.field, cell: (line) => line.field && describeField(line) },
          { heading: words.oldValue, cell: (line) => line.before && describeValue(line, line.before, names) },
          { heading: words.newValue, cell: (line) => line.after && describeValue(line, line.after, names) },
        ]}
      />
    </Card>
  );
}
