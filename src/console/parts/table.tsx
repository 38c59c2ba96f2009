import type { ComponentChildren, JSX } from 'preact';
import { terms } from '../words/terms.words.js';
import { Empty } from './page.js';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ComponentChildren;
  /** Numbers and buttons stand to the right, and neither they nor `tight` cells wrap. */
  kind?: 'number' | 'buttons' | 'tight' | 'select';
  /** Stands in the head in place of the heading's text. */
  control?: ComponentChildren;
}

export interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  /** A column that is `false` is left out. */
  columns: (Column<NoInfer<Row>> | false)[];
  /** A row's buttons, which make the last column. */
  actions?: ((row: NoInfer<Row>) => ComponentChildren) | false;
  /** The row's `id` unless given, or else its place. */
  keyOf?: (row: Row) => string;
  /** Stands in place of a table that has no rows. */
  empty?: string;
}

export function Table<Row>({ label, rows, columns, actions, keyOf, empty }: TableProps<Row>): JSX.Element {
  if (empty && rows.length === 0) return <Empty>{empty}</Empty>;
  const shown: Column<Row>[] = columns.filter((column) => column !== false);
  if (actions)
    shown.push({ heading: terms.actions, kind: 'buttons', cell: (row) => <div class="actions">{actions(row)}</div> });
  return (
    <div class="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(({ heading, kind, control }) => (
              <th key={heading} scope="col" class={kind}>
                <span class={kind === 'buttons' || control ? 'unseen' : undefined}>{heading}</span>
                {control}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? (row as { id?: string | number }).id ?? index}>
              {shown.map(({ heading, kind, cell }) => (
                <td key={heading} class={kind} data-heading={heading}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
