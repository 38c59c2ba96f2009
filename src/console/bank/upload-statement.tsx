import type { JSX } from 'preact';
import type { Booking, StatementSummary } from '../../contracts/bank.js';
import { upload, type Action } from '../actions/action.js';
import { FILE, OTHER_ENCODING } from '../actions/fields.js';
import { Company } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { words as fileWords } from '../payouts/payment-file.words.js';
import { grouped, moneys } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';
import { words } from './bank.words.js';

function summary(statement: StatementSummary): JSX.Element {
  const { incoming, incomingTotals, added, known, matched, linked, dismissed, waiting, outgoing, bookings } = statement;
  return (
    <>
      <Facts
        of={[
          [words.incoming, [words.lines({ count: incoming }), moneys(incomingTotals)].filter(Boolean).join(', ')],
          [words.otherDocuments, outgoing > 0 && grouped(outgoing)],
          [words.added, grouped(added)],
          [words.known, known > 0 && grouped(known)],
          [words.booked, grouped(matched)],
          [words.linked, linked > 0 && grouped(linked)],
          [fileWords.debits, statement.debited > 0 && grouped(statement.debited)],
          [fileWords.ordersPaid, statement.paidOrderIds.length > 0 && grouped(statement.paidOrderIds.length)],
          [words.fromIgnored, dismissed > 0 && grouped(dismissed)],
          [words.leftToMatch, grouped(waiting)],
        ]}
      />
      {bookings.length > 0 && (
        <div class="scrolling" role="group" aria-label={words.eachLine} tabIndex={0}>
          <Table
            label={words.bookedAndLinked}
            rows={bookings}
            keyOf={({ lineId }) => lineId}
            columns={[
              { heading: words.line, cell: paperOfLine },
              { heading: terms.company, cell: ({ party }) => <Company of={party} /> },
              amountColumn(terms.amount, 'amount'),
              { heading: terms.outcome, cell: outcomeOf },
            ]}
          />
        </div>
      )}
    </>
  );
}

function outcomeOf({ action, direction, codes }: Booking): string {
  if (action === 'Booked') return words.repays({ codes: codes.join(', ') });
  if (action === 'Debited') return fileWords.debit;
  return words.linkedByHand({ transfer: TRANSFER_NAMES[direction] });
}

export const uploadStatement: Action = upload('POST /v1/bank-statements', {
  label: words.upload,
  subject: words.file,
  explanation: words.uploadHint,
  fields: { file: FILE, encoding: OTHER_ENCODING },
  query: ({ encoding }, file) => ({ encoding, fileName: file.name }),
  effect: summary,
  done: summary,
});
