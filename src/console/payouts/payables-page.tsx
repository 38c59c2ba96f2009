import type { JSX } from 'preact';
import type { PayableView } from '../../contracts/accrual/payables.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { useBulk } from '../bulk/use-selection.js';
import { Badge } from '../parts/badge.js';
import { optionsOf } from '../parts/choice.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { may, useSession } from '../shell/session.js';
import { money, moneys } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { addItem, fillOrder } from './payable-actions.js';
import { payableColumns } from './payable-table.js';
import { words } from './payables.words.js';

const STAGES = { '': terms.all, Due: words.Due, AwaitingReceipt: words.AwaitingReceipt, Returned: words.Returned };

const isOnHold = ({ blockedBy }: PayableView): boolean => blockedBy.some(({ code }) => code === 'REWARDS_DEAL_ON_HOLD');

export function PayablesPage({ query }: { query: Query }): JSX.Element {
  const session = useSession();
  const { order, ...filters } = query;
  const { companyId, dealId, currency, stage } = filters;
  const { company, choice, clear } = filtersOf('/payables', query);
  const mayOrder = may(session, 'POST /v1/payout-orders/{id}/fill');
  const mayOverride = session.user.permissions.includes('payouts:override');

  const list = call('GET /v1/payables', { typedIn: filters, query: { totals: 'false' } });
  const { totals = [] } = useResource(call('GET /v1/payables', { typedIn: filters, query: { limit: 1 } })).data ?? {};
  const open = useResource(call('GET /v1/payout-orders', { query: { status: 'Open', totals: 'false' } })).data;
  const orders = (open?.items ?? []).map(({ id, totals: sums }): [string, string] => [
    id,
    words.openOrder({ id: shortId(id), sum: moneys(sums) || terms.none }),
  ]);
  const { selection, bar } = useBulk(list, ({ ids }) => [fillOrder(order, { ids })]);

  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        (!stage || stage === 'Due') &&
        !selection?.ids.length && <ActionButton primary action={fillOrder(order, { companyId, dealId, currency })} />
      }
    >
      <Card title={words.waiting} subtitle={moneys(totals)}>
        <div class="filters">
          {company(terms.company)}
          {choice(terms.show, 'stage', STAGES)}
          {(totals.length > 1 || currency) &&
            choice(terms.currency, 'currency', { '': terms.any, ...optionsOf(totals.map((sum) => sum.currency)) })}
          {mayOrder && choice(words.into, 'order', { '': words.newOrder, ...Object.fromEntries(orders) })}
          {clear}
        </div>
        <Paged list={list} empty={words.empty}>
          {(items) => (
            <>
              {bar?.({})}
              <Table<PayableView>
                label={words.waiting}
                rows={items}
                columns={[
                  selection?.column(items, (item) =>
                    terms.ofDeal({ what: money(item.amount, item.currency), id: shortId(item.dealId) }),
                  ) ?? false,
                  ...payableColumns(<Badge tone="good">{words.ready}</Badge>),
                ]}
                actions={
                  mayOrder && ((item) => !isOnHold(item) && <ActionButton action={addItem(order, item, mayOverride)} />)
                }
              />
            </>
          )}
        </Paged>
      </Card>
    </Page>
  );
}
