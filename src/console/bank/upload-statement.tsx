import type { JSX } from 'preact';
import type { Booking, StatementSummary } from '../../contracts/bank.js';
import { upload, type Action } from '../actions/action.js';
import { encodingField } from '../actions/fields.js';
import { Company } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { counted, grouped, moneys } from '../words/amounts.js';
import { paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';

function summary(statement: StatementSummary): JSX.Element {
  const { incoming, incomingTotals, added, known, matched, linked, dismissed, waiting, outgoing, bookings } = statement;
  return (
    <>
      <Facts
        of={[
          ['Incoming', [counted(incoming, 'line'), moneys(incomingTotals)].filter(Boolean).join(', ')],
          ['Other documents', outgoing > 0 && grouped(outgoing)],
          ['New', grouped(added)],
          ['Known already', known > 0 && grouped(known)],
          ['Booked', grouped(matched)],
          ['Linked', linked > 0 && grouped(linked)],
          ['From ignored payers', dismissed > 0 && grouped(dismissed)],
          ['Left to match', grouped(waiting)],
        ]}
      />
      {bookings.length > 0 && (
        <div class="scrolling" role="group" aria-label="Each line" tabIndex={0}>
          <Table
            label="Booked and linked"
            rows={bookings}
            keyOf={({ lineId }) => lineId}
            columns={[
              { heading: 'Line', cell: paperOfLine },
              { heading: 'Company', cell: ({ party }) => <Company of={party} /> },
              amountColumn('Amount', 'amount'),
              { heading: 'Outcome', cell: outcomeOf },
            ]}
          />
        </div>
      )}
    </>
  );
}

function outcomeOf({ action, direction, codes }: Booking): string {
  if (action === 'Booked') return `Repays ${codes.join(', ')}`;
  return `Linked to the ${TRANSFER_NAMES[direction]} that was entered by hand`;
}

export const uploadStatement: Action = upload('POST /v1/bank-statements', {
  label: 'Upload a statement',
  subject: 'A 1CClientBankExchange file',
  explanation:
    'Adds its lines, and books or links those that are certain. A line that is known already is not added again.',
  fields: { file: { label: 'File', kind: 'file' }, encoding: encodingField() },
  query: ({ encoding }, file) => ({ encoding, fileName: file.name }),
  effect: summary,
  done: summary,
});
