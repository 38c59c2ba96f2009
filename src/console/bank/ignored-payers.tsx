import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { action, type Action } from '../actions/action.js';
import { call } from '../api/call.js';
import { Answered } from '../parts/loaded.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { timeColumn } from '../parts/values.js';
import { terms } from '../words/terms.words.js';
import { words } from './bank.words.js';

const stopIgnoring = ({ inn, name }: { inn: string; name: string | null }): Action =>
  action('POST /v1/ignored-payers/{inn}/remove', {
    label: terms.remove,
    subject: (
      <>
        <bdi>{name}</bdi> {terms.withInn({ inn })}
      </>
    ),
    explanation: words.stopIgnoringHint,
    params: { inn },
    done: words.offTheList,
  });

export function IgnoredPayers(): JSX.Element {
  return (
    <Card title={words.ignored} subtitle={words.ignoredHint}>
      <Answered to={call('GET /v1/ignored-payers')}>
        {({ items }) => (
          <Table
            label={words.ignored}
            rows={items}
            keyOf={({ inn }) => inn}
            empty={words.noneIgnored}
            columns={[
              { heading: terms.payer, cell: ({ name }) => <bdi>{name}</bdi> },
              { heading: terms.inn, kind: 'tight', cell: ({ inn }) => inn },
              { heading: words.ignoredBy, cell: ({ ignoredBy }) => ignoredBy },
              timeColumn(words.since, 'ignoredAt'),
            ]}
            actions={(payer) => <ActionButton action={stopIgnoring(payer)} />}
          />
        )}
      </Answered>
    </Card>
  );
}
