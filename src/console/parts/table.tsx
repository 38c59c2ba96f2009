import type { ComponentChildren, JSX } from 'preact';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ComponentChildren;
  /** Numbers and buttons stand to the right, and neither they nor `tight` cells wrap. */
  kind?: 'number' | 'buttons' | 'tight';
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** A column that is `false` is left out. */
  columns: (Column<Row> | false)[];
  keyOf: (row: Row) => string | number;
}

export function Table<Row>({ label, rows, columns, keyOf }: Props<Row>): JSX.Element {
  const shown = columns.filter((column) => column !== false);
  return (
    <div class="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(({ heading, kind }) => (
              <th key={heading} scope="col" class={kind}>
                <span class={kind === 'buttons' ? 'unseen' : undefined}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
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
