import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Page } from '../../contracts/http.js';
import { urlOf, type Call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Loaded } from './loaded.js';
import { Empty } from './page.js';
import { words } from './parts.words.js';
import { Table, type TableProps } from './table.js';

type Cursors = Partial<Record<string, string[]>> | null;

interface Props<Answer extends Page<unknown>> {
  list: Call<Answer>;
  empty: string;
  /** How often the page is read again. */
  everyMs?: number;
  children: (items: Answer['items'], answer: Answer) => ComponentChildren;
}

/** One page of a list at a time, however long the list. Another query starts from the first page. */
export function Paged<Answer extends Page<unknown>>(props: Props<Answer>): JSX.Element {
  return <Pages key={urlOf(props.list)} {...props} />;
}

export function PagedTable<Row>({
  list,
  empty,
  ...table
}: Omit<Props<Page<Row>>, 'children'> & Omit<TableProps<Row>, 'rows'>): JSX.Element {
  return (
    <Paged list={list} empty={empty}>
      {(rows) => <Table rows={rows} {...table} />}
    </Paged>
  );
}

function Pages<Answer extends Page<unknown>>({ list, empty, everyMs, children }: Props<Answer>): JSX.Element {
  // The browser's history keeps the way to this page, so Back and a reload return to it.
  const [cursors, show] = useState(() => (history.state as Cursors)?.[urlOf(list)] ?? []);
  const setCursors = (turned: string[]): void => {
    history.replaceState({ ...(history.state as Cursors), [urlOf(list)]: turned }, '');
    show(turned);
  };
  const resource = useResource({ ...list, query: { ...list.query, cursor: cursors.at(-1) } }, everyMs);
  const next = resource.data?.nextCursor;
  // The buttons are never `disabled`, which would drop the keyboard's focus while a page loads.
  return (
    <>
      <Loaded resource={resource}>
        {(answer) =>
          answer.items.length > 0 ? (
            children(answer.items, answer)
          ) : (
            <Empty>{cursors.length > 0 ? words.pageIsEmpty : empty}</Empty>
          )
        }
      </Loaded>
      {(next ?? cursors.length > 0) && (
        <div class="pager">
          <span class="muted">{words.page({ number: cursors.length + 1 })}</span>
          <button type="button" aria-disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            {words.previous}
          </button>
          <button type="button" aria-disabled={!next} onClick={() => setCursors(next ? [...cursors, next] : cursors)}>
            {words.next}
          </button>
        </div>
      )}
    </>
  );
}
