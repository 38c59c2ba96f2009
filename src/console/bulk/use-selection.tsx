import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ActionButton } from '../actions/action-button.js';
import type { Action } from '../actions/action.js';
import { urlOf, type Call } from '../api/call.js';
import type { Column } from '../parts/table.js';
import { may, useSession } from '../shell/session.js';
import { words } from './bulk.words.js';

export interface Selection {
  ids: string[];
  /** All that the filters match, on every page. */
  isAll: boolean;
  /** Of all that match, those that were unticked. */
  except: string[];
  selectAll: () => void;
  select: (ids: string[]) => void;
  clear: () => void;
  /** The checkboxes of one page's rows. */
  column: <Row extends { id: string }>(rows: readonly Row[], nameOf: (row: Row) => string) => Column<Row>;
}

/** Rows that one button selects, by its label. They are for an action that takes no filter. */
type Picks = Record<string, readonly { id: string }[]>;

const NOTHING = { ids: [], isAll: false, except: [] };

/** Nothing for a user who may do none of the actions. A selection lasts from page to page, until the filters change. */
export function useBulk(
  list: Call,
  actionsOn: (selection: Selection) => Action[],
): { selection?: Selection; bar?: (picks?: Picks) => JSX.Element } {
  const session = useSession();
  const selection = useSelection(urlOf(list));
  const actions = actionsOn(selection).filter(({ endpoint }) => may(session, endpoint));
  if (actions.length === 0) return {};
  return { selection, bar: (picks) => <BulkBar selection={selection} actions={actions} picks={picks} /> };
}

function useSelection(filters: string): Selection {
  const [state, setState] = useState<Pick<Selection, 'ids' | 'isAll' | 'except'>>(NOTHING);
  useLayoutEffect(() => setState(NOTHING), [filters]);
  const { ids, isAll, except } = state;
  return {
    ...state,
    selectAll: () => setState({ ...NOTHING, isAll: true }),
    select: (chosen) => setState({ ...NOTHING, ids: chosen }),
    clear: () => setState(NOTHING),
    column(rows, nameOf) {
      const page = rows.map(({ id }) => id);
      const box = (label: string, own: string[]): JSX.Element => (
        <input
          type="checkbox"
          aria-label={label}
          checked={own.every((id) => (isAll ? !except.includes(id) : ids.includes(id)))}
          onChange={({ currentTarget: { checked } }) => {
            const marked = (listed: string[], isListed: boolean): string[] =>
              listed.filter((id) => !own.includes(id)).concat(isListed ? own : []);
            setState(isAll ? { ...state, except: marked(except, !checked) } : { ...state, ids: marked(ids, checked) });
          }}
        />
      );
      return {
        heading: words.select,
        kind: 'select',
        control: box(words.selectPage, page),
        cell: (row) => box(words.selectRow({ row: nameOf(row) }), [row.id]),
      };
    },
  };
}

/** What is selected, and what can be done to it all. */
function BulkBar({
  selection,
  actions,
  picks,
}: {
  selection: Selection;
  actions: Action[];
  picks?: Picks;
}): JSX.Element {
  const { ids, isAll, except } = selection;
  const isChosen = isAll || ids.length > 0;
  return (
    <div class="bulk actions" role="group" aria-label={words.manyAtOnce}>
      {picks ? (
        Object.entries(picks).map(
          ([label, rows]) =>
            rows.length > 0 && (
              <button key={label} type="button" onClick={() => selection.select(rows.map(({ id }) => id))}>
                {label}
              </button>
            ),
        )
      ) : (
        <button type="button" onClick={isAll ? selection.clear : selection.selectAll}>
          {isAll ? words.selectNone : words.selectAll}
        </button>
      )}
      <span class="muted" aria-live="polite">
        {isAll ? words.allSelected({ except: except.length }) : words.selected({ count: ids.length })}
      </span>
      {isChosen && actions.map((action) => <ActionButton key={action.label} action={action} />)}
    </div>
  );
}
