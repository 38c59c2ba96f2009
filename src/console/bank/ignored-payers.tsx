import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { action, type Action } from '../actions/action.js';
import { call } from '../api/call.js';
import { Answered } from '../parts/loaded.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { timeColumn } from '../parts/values.js';

const stopIgnoring = ({ inn, name }: { inn: string; name: string | null }): Action =>
  action('POST /v1/ignored-payers/{inn}/remove', {
    label: 'Remove',
    subject: (
      <>
        <bdi>{name}</bdi> INN {inn}
      </>
    ),
    explanation: 'Its later lines wait to be matched. Those that have been dismissed stay so.',
    params: { inn },
    done: 'The payer is off the list.',
  });

export function IgnoredPayers(): JSX.Element {
  return (
    <Card title="Ignored payers" subtitle="Their lines are dismissed at once, unless they quote a debt's code">
      <Answered to={call('GET /v1/ignored-payers')}>
        {({ items }) => (
          <Table
            label="Ignored payers"
            rows={items}
            keyOf={({ inn }) => inn}
            empty="No payer is ignored."
            columns={[
              { heading: 'Payer', cell: ({ name }) => <bdi>{name}</bdi> },
              { heading: 'INN', kind: 'tight', cell: ({ inn }) => inn },
              { heading: 'Ignored by', cell: ({ ignoredBy }) => ignoredBy },
              timeColumn('Since', 'ignoredAt'),
            ]}
            actions={(payer) => <ActionButton action={stopIgnoring(payer)} />}
          />
        )}
      </Answered>
    </Card>
  );
}
