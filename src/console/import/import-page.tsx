import type { JSX } from 'preact';
import type { ImportSummary } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { upload, type Action } from '../actions/action.js';
import { encodingField } from '../actions/fields.js';
import { call, urlOf } from '../api/call.js';
import { Facts } from '../parts/facts.js';
import { Card, Page } from '../parts/page.js';
import { grouped } from '../words/amounts.js';

const summary = ({ lines, created, replaced, notNewer, alreadyCancelled, lateDeals }: ImportSummary): JSX.Element => (
  <Facts
    of={[
      ['Rows', grouped(lines)],
      ['New accruals', grouped(created)],
      ['Replaced by a newer version', replaced > 0 && grouped(replaced)],
      ['Known already', notNewer > 0 && grouped(notNewer)],
      ['Left as cancelled', alreadyCancelled > 0 && grouped(alreadyCancelled)],
      [
        'Deals that are cancelled already',
        lateDeals > 0 && `${grouped(lateDeals)}, whose accruals go through the guards`,
      ],
    ]}
  />
);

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
            ['Repeats', 'Uploading a file again changes nothing.'],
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
