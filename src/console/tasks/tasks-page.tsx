import type { JSX } from 'preact';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { actionsOnTasks } from '../bulk/bulk-actions.js';
import { useBulk } from '../bulk/use-selection.js';
import { sheetDownloads, Downloads } from '../parts/downloads.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { useSession } from '../shell/session.js';
import { AgeChart, inAll } from './age-chart.js';
import { TaskFilters } from './task-filters.js';
import { TaskTable } from './task-table.js';
import { words } from './tasks.words.js';

export function TasksPage({ query }: { query: Query }): JSX.Element {
  // The chart keeps every age in view, and marks the chosen one.
  const totals = useResource(call('GET /v1/tasks/totals', { typedIn: query, query: { age: undefined } }));
  const { user } = useSession();
  const list = call('GET /v1/tasks', { typedIn: query });
  const { selection, bar } = useBulk(list, (chosen) => actionsOnTasks(chosen, query, user.id));
  const isFiltered = Object.keys(query).length > 0;
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <Downloads
          of={sheetDownloads(
            call('GET /v1/exports/tasks.xlsx', { typedIn: query }),
            call('GET /v1/exports/tasks.csv', { typedIn: query }),
          )}
        />
      }
    >
      <Card
        title={words.totalsByAge}
        subtitle={totals.data && inAll(totals.data.totals.filter(({ age }) => age === (query.age ?? age)))}
        actions={<small>{words.barsCountTasks}</small>}
      >
        <Loaded resource={totals}>{(data) => <AgeChart totals={data.totals} query={query} />}</Loaded>
      </Card>
      <Card title={words.queue} subtitle={words.queueHint}>
        <TaskFilters query={query} currencies={totals.data?.totals.map(({ currency }) => currency) ?? []} />
        <Paged list={list} empty={isFiltered ? words.noMatch : words.noTasks}>
          {(tasks) => (
            <>
              {bar?.()}
              <TaskTable tasks={tasks} query={query} selection={selection} />
            </>
          )}
        </Paged>
      </Card>
    </Page>
  );
}
