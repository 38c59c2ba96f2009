import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LedgerView, MonthView } from '../../contracts/ledger/views.js';
import { ActionButton } from '../actions/action-button.js';
import { action, type Action } from '../actions/action.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { filtersOf } from '../parts/filters.js';
import { Loaded } from '../parts/loaded.js';
import { Mention } from '../parts/mention.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { grouped } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { addMonths, dateAndTime, monthInWords } from '../words/times.js';
import { BankReconciliation, Uncovered } from './bank-reconciliation.js';
import { words } from './month.words.js';
import { TrialBalance } from './trial-balance.js';

/** Each with the page where it is dealt with. */
const OPEN_ITEMS: Record<keyof MonthView['open'], [text: string, path: string, query?: Query]> = {
  bankLines: [words.bankLines, '/bank'],
  unconfirmed: [words.unconfirmedTransfers, '/approvals'],
  proposals: [words.proposals, '/approvals'],
  sentOrders: [words.sentOrders, '/orders', { status: 'Sent' }],
  disputes: [words.disputes, '/debtors', { only: 'Disputed' }],
  tasks: [words.tasks, '/tasks'],
  deadLetters: [words.deadLetters, '/dead-letters'],
};

/** What must be dealt with before the month can close, each as a link. */
function stoppersOf({ open: { bankLines, unconfirmed }, misdated, lastDay, status }: MonthView): JSX.Element[] {
  const stoppers = [
    bankLines > 0 && <a href={linkTo('/bank', { to: lastDay })}>{words.matchLines({ count: bankLines })}</a>,
    unconfirmed > 0 && <a href={linkTo('/approvals')}>{words.confirmTransfers({ count: unconfirmed })}</a>,
    ...misdated.map(({ id, direction }) => (
      <span key={id}>
        {words.misdated({ transfer: <Mention of={{ noun: direction === 'In' ? 'payment' : 'refund', id }} /> })}
      </span>
    )),
  ];
  return status === 'Closed' ? [] : stoppers.filter((link) => link !== false);
}

function closeMonth(view: MonthView): Action {
  const { month, uncovered } = view;
  return action('POST /v1/periods/{month}/close', {
    label: words.close,
    subject: monthInWords(month),
    explanation: words.closeHint,
    params: { month },
    effect: ({ result, changes }) => (
      <>
        <p>
          {words.closes({
            months: changes.map(({ entityId }) => monthInWords(entityId)).join(', '),
            month: monthInWords(month),
            count: result.entries,
          })}
        </p>
        {uncovered.length > 0 && (
          <p class="late">
            <Uncovered of={view} />
          </p>
        )}
      </>
    ),
    done: words.closed({ month: monthInWords(month) }),
  });
}

export function MonthPage({ id, query }: { id: string | undefined; query: Query }): JSX.Element {
  const ledger = useResource(call('GET /v1/ledger'));
  const month = id ?? (ledger.data && nextToClose(ledger.data));
  const resource = useResource(month ? call('GET /v1/periods/{month}', { params: { month } }) : undefined);
  const view = resource.data;
  const stoppers = view ? stoppersOf(view) : [];
  const currencies = ledger.data?.currencies ?? [];
  const currency = query.currency ?? currencies[0];
  // Closing it would otherwise turn the page to the next month.
  useEffect(() => {
    if (!id && month) location.replace(linkTo(`/months/${month}`));
  }, [id, month]);
  const neighbour = (of: string, step: number): JSX.Element => (
    <a class="button" href={linkTo(`/months/${addMonths(of, step)}`, query)}>
      {monthInWords(addMonths(of, step))}
    </a>
  );
  return (
    <Page
      title={view ? monthInWords(view.month) : words.title}
      subtitle={view && standing(view)}
      actions={
        view && (
          <>
            {neighbour(view.month, -1)}
            {view.status !== 'Running' && neighbour(view.month, 1)}
            {view.status === 'Open' && stoppers.length === 0 && <ActionButton primary action={closeMonth(view)} />}
          </>
        )
      }
    >
      <Loaded resource={{ ...resource, error: resource.error ?? ledger.error }}>
        {(data) => (
          <>
            {stoppers.length > 0 && (
              <Notice tone="warning">
                <span>
                  <strong>{words.before}</strong>
                  {stoppers.map((link, index) => (
                    <span key={index} class="line">
                      {link}
                    </span>
                  ))}
                </span>
              </Notice>
            )}
            <OpenItems of={data} />
            {currency && (
              <TrialBalance of={{ currency, from: `${data.month}-01`, to: data.lastDay }}>
                {filtersOf(`/months/${data.month}`, { currency }).currencyAmong(currencies)}
                <a class="button" href={linkTo('/turnover', { currency, from: `${data.month}-01`, to: data.lastDay })}>
                  {words.byParty}
                </a>
              </TrialBalance>
            )}
            <BankReconciliation of={data} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function nextToClose({ today, closedThrough }: LedgerView): string {
  return closedThrough ? addMonths(closedThrough.slice(0, 7), 1) : addMonths(today.slice(0, 7), -1);
}

function standing({ status, closing }: MonthView): ComponentChildren {
  if (closing)
    return words.closedBy({
      name: closing.closedBy,
      time: dateAndTime(closing.closedAt),
      digest: <span class="id digest">{closing.digest}</span>,
    });
  return {
    Closed: words.closedEmpty,
    Open: words.over,
    Running: words.running,
  }[status];
}

function OpenItems({ of: { open } }: { of: MonthView }): JSX.Element {
  const names = (Object.keys(OPEN_ITEMS) as (keyof typeof OPEN_ITEMS)[]).filter((name) => open[name] > 0);
  const link = (text: string, path: string, query?: Query): JSX.Element => <a href={linkTo(path, query)}>{text}</a>;
  return (
    <Card title={words.stillOpen} subtitle={words.stillOpenHint}>
      <Table
        label={words.stillOpen}
        rows={names}
        keyOf={(name) => name}
        empty={words.nothingOpen}
        columns={[
          { heading: terms.what, cell: (name) => link(...OPEN_ITEMS[name]) },
          { heading: words.howMany, kind: 'number', cell: (name) => grouped(open[name]) },
        ]}
      />
    </Card>
  );
}
