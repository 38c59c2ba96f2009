import type { ComponentChildren, JSX } from 'preact';
import type { MonthView } from '../../contracts/ledger/views.js';
import { Card, Empty, Notice } from '../parts/page.js';
import { Table, type Column } from '../parts/table.js';
import { Amount } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { currencySign } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { words } from './month.words.js';

type Sums = MonthView['bank'][number];
type Figure = [name: Exclude<keyof Sums, 'currency' | 'direction'>, text: ComponentChildren, isTotal?: true];

/** Each total follows what adds up to it. */
function figuresOf({ month, lastDay: to }: MonthView): Figure[] {
  const days = { from: `${month}-01`, to };
  return [
    ['linked', words.linkedLines],
    ['noRepayment', words.otherLines],
    ['waiting', <a href={linkTo('/bank', days)}>{words.waitingLines}</a>],
    ['statements', words.inStatements, true],
    ['linked', words.withLine],
    ['confirmedWithoutLine', words.withoutLine],
    ['deposits', words.deposits],
    ['unconfirmed', <a href={linkTo('/approvals')}>{words.unconfirmed}</a>],
    ['otherMonths', words.otherMonths],
    ['books', words.inBooks, true],
  ];
}

export function BankReconciliation({ of: month }: { of: MonthView }): JSX.Element {
  const marked = (content: ComponentChildren, isTotal?: true): ComponentChildren =>
    isTotal ? <strong>{content}</strong> : content;
  const columnOf = (sums: Sums): Column<Figure> => ({
    heading: (sums.direction === 'In' ? words.received : words.paidOut)({ currency: currencySign(sums.currency) }),
    kind: 'number',
    cell: ([name, , isTotal]) => marked(<Amount of={sums[name]} currency={sums.currency} />, isTotal),
  });
  return (
    <Card title={words.bankAndBooks} subtitle={words.bankAndBooksHint}>
      {month.uncovered.length > 0 && (
        <Notice tone="warning">
          <Uncovered of={month} />
          <a href={linkTo('/bank')}>{words.goToBank}</a>
        </Notice>
      )}
      {month.bank.length === 0 ? (
        <Empty>{words.noMoney}</Empty>
      ) : (
        <Table
          label={words.bankAndBooks}
          rows={figuresOf(month)}
          columns={[
            { heading: terms.what, cell: ([, text, isTotal]) => marked(text, isTotal) },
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
      {uncovered.map(({ account, from, to }, index) => {
        const days = from === to ? dayInWords(from) : words.days({ from: dayInWords(from), to: dayInWords(to) });
        return (
          <span key={index} class="line">
            {account ? words.uncoveredAccount({ account, days }) : words.uncovered({ days })}
          </span>
        );
      })}
    </span>
  );
}
