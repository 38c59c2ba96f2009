import type { ComponentChildren, JSX } from 'preact';
import type { MonthView } from '../../contracts/ledger/views.js';
import { call } from '../api/call.js';
import { Downloads } from '../parts/downloads.js';
import { Answered } from '../parts/loaded.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumnIn } from '../parts/values.js';
import { sumOf } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { dayInWords } from '../words/times.js';

interface Props {
  month: MonthView;
  currency: string;
  /** The choice of currency. */
  children: ComponentChildren;
}

/** At the month's end, with the month's exports. */
export function TrialBalance({ month: { month, lastDay }, currency, children }: Props): JSX.Element {
  const query = { currency, asOf: lastDay };
  const days = { from: `${month}-01`, to: lastDay };
  const downloads = {
    Journal: call('GET /v1/exports/journal.xlsx', { query: days }),
    'Journal as CSV': call('GET /v1/exports/journal.csv', { query: days }),
    'Trial balance': call('GET /v1/exports/trial-balance.xlsx', { query }),
    Ageing: call('GET /v1/exports/ageing.xlsx', { query }),
    Cancellations: call('GET /v1/exports/cancellations.csv', { query: days }),
  };
  return (
    <Card title="Trial balance" subtitle={`Turnover up to ${dayInWords(lastDay)}`} actions={children}>
      <div class="filters" role="group" aria-label="Exports">
        <Downloads of={downloads} />
      </div>
      <Answered to={call('GET /v1/ledger/trial-balance', { query })}>
        {({ accounts }) => (
          <Table
            label="Trial balance"
            rows={[
              ...accounts,
              {
                account: 'Total',
                debit: sumOf(accounts.map(({ debit }) => debit)),
                credit: sumOf(accounts.map(({ credit }) => credit)),
              },
            ]}
            keyOf={({ account }) => account}
            columns={[
              {
                heading: 'Account',
                cell: ({ account }) => (account === 'Total' ? <strong>Total</strong> : plain(account)),
              },
              amountColumnIn(currency, 'Debit', 'debit'),
              amountColumnIn(currency, 'Credit', 'credit'),
            ]}
          />
        )}
      </Answered>
    </Card>
  );
}
