import type { JSX } from 'preact';
import type { ImportSummary } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { upload, type Action } from '../actions/action.js';
import { encodingField } from '../actions/fields.js';
import { call, urlOf } from '../api/call.js';
import { Status } from '../parts/badge.js';
import { Facts } from '../parts/facts.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { Amount } from '../parts/values.js';
import { grouped } from '../words/amounts.js';

const RESULTS = {
  created: 'New',
  replaced: 'Replaced by a newer version',
  notNewer: 'Known already',
  alreadyCancelled: 'Left as cancelled',
  conflicts: 'In conflict',
};

function summary(answer: ImportSummary): JSX.Element {
  const { lines, created, replaced, notNewer, alreadyCancelled, paidAfterCancellation, lateDeals } = answer;
  return (
    <>
      <Facts
        of={[
          ['Rows', grouped(lines)],
          ['New accruals', grouped(created)],
          [RESULTS.replaced, replaced > 0 && grouped(replaced)],
          [RESULTS.notNewer, notNewer > 0 && grouped(notNewer)],
          ['Of those, left out for a lower version', answer.older > 0 && grouped(answer.older)],
          [RESULTS.alreadyCancelled, alreadyCancelled > 0 && grouped(alreadyCancelled)],
          [
            'Cancelled here, and paid elsewhere',
            paidAfterCancellation > 0 && `${grouped(paidAfterCancellation)}, each with a task to recover it`,
          ],
          [
            'Deals that are cancelled already',
            lateDeals > 0 && `${grouped(lateDeals)}, whose accruals go through the guards`,
          ],
        ]}
      />
      <Table
        label="Sums"
        rows={answer.sums}
        columns={[
          { heading: 'Status in the file', cell: ({ status }) => <Status of={status} /> },
          { heading: 'Result', cell: ({ result }) => RESULTS[result] },
          { heading: 'Accruals', kind: 'number', cell: ({ count }) => grouped(count) },
          {
            heading: 'Sum',
            kind: 'number',
            cell: ({ amount, currency }) => <Amount of={amount} currency={currency} />,
          },
        ]}
      />
      {answer.conflicts > 0 && (
        <Notice tone="warning">
          <div>
            <strong>Not applied, and not paid until they are decided under Conflicts:</strong>
            <ul>
              {answer.conflicting.map((row) => (
                <li key={row}>{row}</li>
              ))}
            </ul>
          </div>
        </Notice>
      )}
    </>
  );
}

const uploadAccruals: Action = upload('POST /v1/imports', {
  label: 'Upload accruals',
  subject: 'An .xlsx, .csv or .jsonl file of up to 64 MiB',
  explanation:
    'The preview checks the whole file, and names each fault by its row and column. With any fault, nothing is loaded.',
  fields: {
    file: { label: 'File', kind: 'file' },
    encoding: encodingField('utf-8'),
    ignoreColumn: { label: 'Columns to leave out', kind: 'long-text', hint: 'One heading on each line, if any' },
  },
  query: ({ encoding, ignoreColumn = '' }, file) => ({
    fileName: file.name,
    encoding,
    ignoreColumn: ignoreColumn.split('\n').filter((heading) => heading.trim()),
  }),
  effect: summary,
  done: summary,
});

export function ImportPage(): JSX.Element {
  return (
    <Page
      title="Import"
      subtitle="Accruals from another system or a spreadsheet."
      actions={<ActionButton primary action={uploadAccruals} />}
    >
      <Card title="Preparing a file">
        <Facts
          of={[
            ['Rows', 'One for each referral, and one for each distribution line of a commission.'],
            ['Headings', 'In English or Russian, in any order.'],
            ['Repeats', 'Uploading a file again changes nothing. To mend a row, raise its version.'],
          ]}
        />
        <div class="filters">
          <a class="button" href={urlOf(call('GET /v1/imports/template.xlsx'))} download>
            Excel template
          </a>
          <a class="button" href={urlOf(call('GET /v1/imports/template.csv'))} download>
            CSV template
          </a>
        </div>
      </Card>
    </Page>
  );
}
