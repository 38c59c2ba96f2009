import type { JSX } from 'preact';
import type { ImportSummary } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { upload, type Action } from '../actions/action.js';
import { SHEET_FIELDS, sheetQuery } from '../actions/fields.js';
import { Downloads, templateDownloads } from '../parts/downloads.js';
import { Facts } from '../parts/facts.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { Amount } from '../parts/values.js';
import { grouped } from '../words/amounts.js';
import { named } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './import.words.js';

const RESULTS = {
  created: words.created,
  replaced: words.replaced,
  notNewer: words.known,
  alreadyCancelled: words.leftCancelled,
  conflicts: words.inConflict,
};

function summary(answer: ImportSummary): JSX.Element {
  const { lines, created, replaced, notNewer, alreadyCancelled, paidAfterCancellation, lateDeals } = answer;
  return (
    <>
      <Facts
        of={[
          [terms.rows, grouped(lines)],
          [words.newAccruals, grouped(created)],
          [RESULTS.replaced, replaced > 0 && grouped(replaced)],
          [RESULTS.notNewer, notNewer > 0 && grouped(notNewer)],
          [words.older, answer.older > 0 && grouped(answer.older)],
          [RESULTS.alreadyCancelled, alreadyCancelled > 0 && grouped(alreadyCancelled)],
          [
            words.paidElsewhere,
            paidAfterCancellation > 0 && words.paidElsewhereCount({ count: paidAfterCancellation }),
          ],
          [words.lateDeals, lateDeals > 0 && words.lateDealsCount({ count: lateDeals })],
        ]}
      />
      <Table
        label={terms.sums}
        rows={answer.sums}
        columns={[
          { heading: words.statusInFile, cell: ({ status }) => named(status) },
          { heading: terms.result, cell: ({ result }) => RESULTS[result] },
          { heading: terms.accruals, kind: 'number', cell: ({ count }) => grouped(count) },
          {
            heading: terms.sum,
            kind: 'number',
            cell: ({ amount, currency }) => <Amount of={amount} currency={currency} />,
          },
        ]}
      />
      {answer.conflicts > 0 && (
        <Notice tone="warning">
          <div>
            <strong>{words.notApplied}</strong>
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
  label: words.upload,
  subject: words.file,
  explanation: words.uploadHint,
  fields: SHEET_FIELDS,
  query: sheetQuery,
  effect: summary,
  done: summary,
});

export function ImportPage(): JSX.Element {
  return (
    <Page title={words.title} subtitle={words.subtitle} actions={<ActionButton primary action={uploadAccruals} />}>
      <Card title={terms.preparingFile}>
        <Facts
          of={[
            [terms.rows, words.rowsRule],
            [words.headings, words.headingsRule],
            [terms.repeats, words.repeatsRule],
          ]}
        />
        <div class="filters">
          <Downloads of={templateDownloads('imports')} />
        </div>
      </Card>
    </Page>
  );
}
