import type { ComponentChildren, JSX } from 'preact';
import { call } from '../api/call.js';
import { Downloads } from '../parts/downloads.js';
import { Answered } from '../parts/loaded.js';
import { Card } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { sumOf } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { ACCOUNTS, words } from './books.words.js';

export type Period = Record<'currency' | 'from' | 'to', string>;

/** With the exports of the same days. `children` stand beside its title. */
export function TrialBalance({ of: query, children }: { of: Period; children?: ComponentChildren }): JSX.Element {
  const { currency, ...days } = query;
  const downloads = {
    [words.journal]: call('GET /v1/exports/journal.xlsx', { query: days }),
    [words.journalAsCsv]: call('GET /v1/exports/journal.csv', { query: days }),
    [words.trialBalance]: call('GET /v1/exports/trial-balance.xlsx', { query }),
    [words.ageing]: call('GET /v1/exports/ageing.xlsx', { query: { currency, asOf: days.to } }),
    [words.cancellations]: call('GET /v1/exports/cancellations.xlsx', { query: days }),
  };
  return (
    <Card
      title={words.trialBalance}
      subtitle={words.period({ from: dayInWords(days.from), to: dayInWords(days.to) })}
      actions={children}
    >
      <div class="filters" role="group" aria-label={words.exports}>
        <Downloads of={downloads} />
      </div>
      <Answered to={call('GET /v1/ledger/trial-balance', { query })}>
        {({ accounts }) => {
          const sum = (side: 'debit' | 'credit'): string => sumOf(accounts.map((account) => account[side]));
          const total = { account: null, debit: sum('debit'), credit: sum('credit'), opening: null, closing: null };
          return (
            <Table
              label={words.trialBalance}
              rows={[...accounts, total].map((row) => ({ ...row, currency }))}
              keyOf={({ account }) => account ?? ''}
              columns={[
                {
                  heading: terms.account,
                  cell: ({ account }) => (account ? ACCOUNTS[account] : <strong>{words.total}</strong>),
                },
                amountColumn(words.opening, 'opening'),
                amountColumn(words.debit, 'debit'),
                amountColumn(words.credit, 'credit'),
                amountColumn(words.closing, 'closing'),
              ]}
            />
          );
        }}
      </Answered>
    </Card>
  );
}
