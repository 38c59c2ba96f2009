import type { JSX } from 'preact';
import type { AccrualView } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { useBulk } from '../bulk/use-selection.js';
import { Badge, Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { filtersOf } from '../parts/filters.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table, type Column } from '../parts/table.js';
import { amountColumn, DEAL_COLUMN } from '../parts/values.js';
import { fillReceipt } from '../receipts/receipt-actions.js';
import { ReceiptLink } from '../receipts/receipt-link.js';
import { words as receipts } from '../receipts/receipts.words.js';
import { moneys } from '../words/amounts.js';
import { namesOf, plain, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { firstStepOf, RECORD_COMMISSION, RECORD_REFERRAL } from './accrual-actions.js';
import { words } from './accruals.words.js';

const BRANCHES = { '': terms.any, ...namesOf(['commission', 'referral']) };
const STATUSES = {
  '': terms.any,
  ...namesOf(['PendingConfirmation', 'Confirmed', 'MoneyReceived', 'Pending', 'Approved', 'Paid', 'Cancelled']),
};

const receiptOf = ({ receipt }: AccrualView): string | undefined =>
  receipt && receipt.status !== 'Cancelled' ? receipt.id : undefined;

const COLUMNS: Column<AccrualView>[] = [
  {
    heading: terms.earnedBy,
    cell: ({ earnerId, branch }) => (
      <>
        <CompanyById id={earnerId} />
        <small>{plain(branch)}</small>
      </>
    ),
  },
  { heading: terms.developer, cell: ({ developerCompanyId: id }) => id && <CompanyById id={id} /> },
  DEAL_COLUMN,
  amountColumn(terms.amount, 'amount'),
  { heading: terms.status, cell: (accrual) => <Standing of={accrual} /> },
];

export function AccrualsPage({ query }: { query: Query }): JSX.Element {
  const { receipt, ...filters } = query;
  const { company, choice, clear } = filtersOf('/accruals', query);
  const list = call('GET /v1/accruals', { typedIn: filters });
  // Only confirmed commissions enter a receipt.
  const { selection, bar } = useBulk(list, ({ ids }) =>
    query.status === 'Confirmed' ? [fillReceipt(receipt, ids)] : [],
  );
  const drafts = useResource(
    selection && call('GET /v1/receipts', { query: { status: 'Draft', totals: 'false' } }),
  ).data;
  const targets = (drafts?.items ?? []).map(({ id, totals }): [string, string] => [
    id,
    receipts.draft({ id: shortId(id), sum: moneys(totals) || terms.none }),
  ]);
  return (
    <Page
      title={terms.accruals}
      subtitle={words.subtitle}
      actions={
        <>
          <ActionButton action={RECORD_COMMISSION} />
          <ActionButton action={RECORD_REFERRAL} />
        </>
      }
    >
      <Card title={words.list}>
        <div class="filters">
          {company(terms.company)}
          {choice(terms.kind, 'branch', BRANCHES)}
          {choice(terms.status, 'status', STATUSES)}
          {selection && choice(receipts.into, 'receipt', { '': receipts.newReceipt, ...Object.fromEntries(targets) })}
          {clear}
        </div>
        <Paged list={list} empty={words.empty}>
          {(items) => (
            <>
              {bar?.({ [receipts.selectFree]: items.filter((item) => !item.onHold && !receiptOf(item)) })}
              <Table
                label={terms.accruals}
                rows={items}
                columns={[
                  selection?.column(items, ({ branch, dealId }) =>
                    terms.ofDeal({ what: plain(branch), id: shortId(dealId) }),
                  ) ?? false,
                  ...COLUMNS,
                ]}
                actions={(accrual) => {
                  const step = firstStepOf(accrual);
                  return step && !accrual.onHold && <ActionButton action={step} />;
                }}
              />
            </>
          )}
        </Paged>
      </Card>
    </Page>
  );
}

function Standing({ of: accrual }: { of: AccrualView }): JSX.Element {
  const { status, onHold } = accrual;
  const receiptId = receiptOf(accrual);
  return (
    <>
      <Status of={status} />{' '}
      {onHold && status !== 'Cancelled' && status !== 'Paid' && <Badge tone="neutral">{words.onHold}</Badge>}
      {receiptId && <small>{words.inReceipt({ receipt: <ReceiptLink id={receiptId} /> })}</small>}
    </>
  );
}
