import type { JSX } from 'preact';
import type { LoadedOpenings, OpeningView } from '../../contracts/ledger/opening.js';
import { action, actionWithBody, upload, type Action } from '../actions/action.js';
import { encodingField, NOTE } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import type { Query } from '../api/call.js';
import { chosen, offer } from '../bulk/bulk-actions.js';
import type { Selection } from '../bulk/use-selection.js';
import { Facts } from '../parts/facts.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { grouped } from '../words/amounts.js';
import { plain } from '../words/names.js';

function summary({ rows, proposed, waiting, posted, reversed, sums }: LoadedOpenings): JSX.Element {
  return (
    <>
      <Facts
        of={[
          ['Rows', grouped(rows)],
          ['New, for someone else to approve', grouped(proposed)],
          ['Waiting for approval already', waiting > 0 && grouped(waiting)],
          ['Posted already', posted > 0 && grouped(posted)],
          ['Reversed, and left so', reversed > 0 && grouped(reversed)],
        ]}
      />
      {sums.length > 0 && (
        <Table
          label="Sums"
          rows={sums}
          columns={[
            { heading: 'Type', cell: ({ type }) => plain(type) },
            { heading: 'New rows', kind: 'number', cell: ({ count }) => grouped(count) },
            amountColumn('Sum', 'amount'),
          ]}
        />
      )}
    </>
  );
}

export const uploadOpenings: Action = upload('POST /v1/opening-balances', {
  label: 'Upload opening balances',
  subject: 'An .xlsx or .csv file of up to 1,000 rows',
  explanation:
    'The preview checks the whole file, and names each fault by its row and column. Its new rows become one proposal.',
  fields: {
    file: { label: 'File', kind: 'file' },
    note: NOTE,
    encoding: encodingField('utf-8'),
    ignoreColumn: { label: 'Columns to leave out', kind: 'long-text', hint: 'One heading on each line, if any' },
  },
  query: ({ note, encoding, ignoreColumn = '' }, file) => ({
    ...{ fileName: file.name, note, encoding },
    ignoreColumn: ignoreColumn.split('\n').filter((heading) => heading.trim()),
  }),
  effect: summary,
  isConfirmable: ({ proposed }) => proposed > 0,
  done: summary,
});

const REVERSAL = {
  explanation: 'Once someone else has approved that, it is undone on its own day. A mended row can then be loaded.',
  fields: { note: { label: 'What was wrong' } },
};

export const reverseOpening = (balance: OpeningView): Action =>
  action('POST /v1/opening-balances/{id}/reversals', {
    ...REVERSAL,
    label: 'Reverse',
    subject: (
      <MoneySubject what={`${plain(balance.type)}, ${balance.reference}`} sum={balance} companyId={balance.party.id} />
    ),
    params: { id: balance.id },
    done: 'The reversal is proposed.',
  });

export const reverseOpenings = (selection: Selection, filter: Query): Action =>
  actionWithBody('POST /v1/bulk/opening-balances/reversals', {
    ...offer(selection, 'opening balance'),
    ...REVERSAL,
    label: 'Reverse selected',
    body: ({ note = '' }) => ({ ...chosen(selection, filter), note }),
  });
