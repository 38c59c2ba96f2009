import type { ComponentChildren, JSX } from 'preact';
import type { MonthView } from '../../contracts/ledger/views.js';
import { Card, Empty, Notice } from '../parts/page.js';
import { Table, type Column } from '../parts/table.js';
import { Amount } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { dayInWords } from '../words/times.js';

type Sums = MonthView['bank'][number];
type Figure = [name: Exclude<keyof Sums, 'currency' | 'direction'>, text: ComponentChildren, isTotal?: true];

/** Each total follows what adds up to it. */
function figuresOf({ month, lastDay: to }: MonthView): Figure[] {
  const days = { from: `${month}-01`, to };
  return [
    ['linked', 'Lines that are payments or refunds'],
    ['noRepayment', 'Lines that are other money'],
    ['waiting', <a href={linkTo('/bank', days)}>Lines that wait</a>],
    ['statements', 'In the statements', true],
    ['linked', 'Payments and refunds that have a line'],
    ['confirmedWithoutLine', 'Confirmed by a person, without a line'],
    ['deposits', 'Deposits through a payment provider'],
    ['unconfirmed', <a href={linkTo('/approvals')}>Unconfirmed</a>],
    ['otherMonths', "Booked or reversed in another month than its line's"],
    ['books', 'In the Bank account', true],
  ];
}

export function BankReconciliation({ of: month }: { of: MonthView }): JSX.Element {
  const marked = (content: ComponentChildren, isTotal?: true): ComponentChildren =>
    isTotal ? <strong>{content}</strong> : content;
  const columnOf = (sums: Sums): Column<Figure> => ({
    heading: `${sums.direction === 'In' ? 'Received' : 'Paid out'} in ${sums.currency}`,
    kind: 'number',
    cell: ([name, , isTotal]) => marked(<Amount of={sums[name]} currency={sums.currency} />, isTotal),
  });
  return (
    <Card title="The bank and the books" subtitle="What the statements and the Bank account have in this month">
      {month.uncovered.length > 0 && (
        <Notice tone="warning">
          <Uncovered of={month} />
          <a href={linkTo('/bank')}>Go to the Bank page</a>
        </Notice>
      )}
      {month.bank.length === 0 ? (
        <Empty>No money has moved in this month.</Empty>
      ) : (
        <Table
          label="The bank and the books"
          rows={figuresOf(month)}
          columns={[
            { heading: 'What', cell: ([, text, isTotal]) => marked(text, isTotal) },
            ...month.bank.map(columnOf),
          ]}
        />
      )}
    </Card>
  );
}

export function Uncovered({ of: { uncovered } }: { of: MonthView }): JSX.Element {
  return (
    <span>
      {uncovered.map(({ account, from, to }, index) => (
        <span key={index} class="line">
          No statement {account && `of account ${account} `}covers{' '}
          {[...new Set([from, to])].map(dayInWords).join(' to ')}.
        </span>
      ))}
    </span>
  );
}
