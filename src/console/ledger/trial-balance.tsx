import type { ComponentChildren, JSX } from 'preact';
import { call } from '../api/call.js';
import { Downloads } from '../parts/downloads.js';
import { Answered } from '../parts/loaded.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { sumOf } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { dayInWords } from '../words/times.js';

export type Period = Record<'currency' | 'from' | 'to', string>;

/** With the exports of the same days. `children` stand beside its title. */
export function TrialBalance({ of: query, children }: { of: Period; children?: ComponentChildren }): JSX.Element {
  const { currency, ...days } = query;
  const downloads = {
    Journal: call('GET /v1/exports/journal.xlsx', { query: days }),
    'Journal as CSV': call('GET /v1/exports/journal.csv', { query: days }),
    'Trial balance': call('GET /v1/exports/trial-balance.xlsx', { query }),
    Ageing: call('GET /v1/exports/ageing.xlsx', { query: { currency, asOf: days.to } }),
    Cancellations: call('GET /v1/exports/cancellations.xlsx', { query: days }),
  };
  return (
    <Card
      title="Trial balance"
      subtitle={`${dayInWords(days.from)} to ${dayInWords(days.to)}. A balance below zero is a credit`}
      actions={children}
    >
      <div class="filters" role="group" aria-label="Exports">
        <Downloads of={downloads} />
      </div>
      <Answered to={call('GET /v1/ledger/trial-balance', { query })}>
        {({ accounts }) => {
          const sum = (side: 'debit' | 'credit'): string => sumOf(accounts.map((account) => account[side]));
          const total = { account: 'Total', debit: sum('debit'), credit: sum('credit'), opening: null, closing: null };
          return (
            <Table
              label="Trial balance"
              rows={[...accounts, total].map((row) => ({ ...row, currency }))}
              keyOf={({ account }) => account}
              columns={[
                {
                  heading: 'Account',
                  cell: ({ account }) => (account === 'Total' ? <strong>Total</strong> : plain(account)),
                },
                amountColumn('Opening', 'opening'),
                amountColumn('Debit', 'debit'),
                amountColumn('Credit', 'credit'),
                amountColumn('Closing', 'closing'),
              ]}
            />
          );
        }}
      </Answered>
    </Card>
  );
}
