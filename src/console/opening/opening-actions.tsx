import type { JSX } from 'preact';
import type { LoadedOpenings, OpeningView } from '../../contracts/ledger/opening.js';
import { action, actionWithBody, upload, type Action } from '../actions/action.js';
import { NOTE, SHEET_FIELDS, sheetQuery } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import type { Query } from '../api/call.js';
import { chosen, offer } from '../bulk/bulk-actions.js';
import type { Selection } from '../bulk/use-selection.js';
import { Facts } from '../parts/facts.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { grouped } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './opening.words.js';

function summary({ rows, proposed, waiting, posted, reversed, sums }: LoadedOpenings): JSX.Element {
  return (
    <>
      <Facts
        of={[
          [terms.rows, grouped(rows)],
          [words.proposed, grouped(proposed)],
          [words.waiting, waiting > 0 && grouped(waiting)],
          [words.posted, posted > 0 && grouped(posted)],
          [words.reversed, reversed > 0 && grouped(reversed)],
        ]}
      />
      {sums.length > 0 && (
        <Table
          label={terms.sums}
          rows={sums}
          columns={[
            { heading: terms.type, cell: ({ type }) => plain(type) },
            { heading: words.newRows, kind: 'number', cell: ({ count }) => grouped(count) },
            amountColumn(terms.sum, 'amount'),
          ]}
        />
      )}
    </>
  );
}

export const uploadOpenings: Action = upload('POST /v1/opening-balances', {
  label: words.upload,
  subject: words.file,
  explanation: words.uploadHint,
  fields: { ...SHEET_FIELDS, note: NOTE },
  query: (values, file) => ({ ...sheetQuery(values, file), note: values.note }),
  effect: summary,
  isConfirmable: ({ proposed }) => proposed > 0,
  done: summary,
});

const REVERSAL = {
  explanation: words.reverseHint,
  fields: { note: { label: terms.whatWasWrong } },
};

export const reverseOpening = (balance: OpeningView): Action =>
  action('POST /v1/opening-balances/{id}/reversals', {
    ...REVERSAL,
    label: terms.reverse,
    subject: (
      <MoneySubject what={`${plain(balance.type)}, ${balance.reference}`} sum={balance} companyId={balance.party.id} />
    ),
    params: { id: balance.id },
    done: terms.reversalProposed,
  });

export const reverseOpenings = (selection: Selection, filter: Query): Action =>
  actionWithBody('POST /v1/bulk/opening-balances/reversals', {
    ...offer(selection, { every: words.everyBalance, some: words.someBalances }),
    ...REVERSAL,
    label: words.reverseSelected,
    body: ({ note = '' }) => ({ ...chosen(selection, filter), note }),
  });
