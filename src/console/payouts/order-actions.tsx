import type { JSX } from 'preact';
import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { action, actionWithBody, type Action, type Field } from '../actions/action.js';
import { documentDateField } from '../actions/fields.js';
import { CompanyById } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { counted, moneys } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { NotNetted } from './not-netted.js';

function about({ id, items, payableTotals }: PayoutOrderView): Pick<Action, 'subject'> & { params: { id: string } } {
  return {
    subject: `Order ${shortId(id)}: ${[counted(items.length, 'item'), moneys(payableTotals)].filter(Boolean).join(', ')}`,
    params: { id },
  };
}

function toTheBank({ result: order }: { result: PayoutOrderView }): JSX.Element {
  const { items, payableTotals, notNetted } = order;
  return (
    <>
      <p>
        Goes to the bank: <strong>{moneys(payableTotals)}</strong>
      </p>
      <div class="scrolling" role="group" aria-label="Each item" tabIndex={0}>
        <Table
          label="Payable"
          rows={items}
          columns={[
            { heading: 'Recipient', cell: ({ recipientId }) => <CompanyById id={recipientId} /> },
            amountColumn('Withheld', 'withheld'),
            amountColumn('Payable', 'payable'),
          ]}
        />
      </div>
      {notNetted.length > 0 && (
        <div class="scrolling" role="group" aria-label="Each debtor" tabIndex={0}>
          <NotNetted of={order} />
        </div>
      )}
    </>
  );
}

/** Offered only when something that can be overridden blocks the order, and to whoever may override. */
function overrideField({ items }: PayoutOrderView, mayOverride: boolean): { overrideReason?: Field } {
  if (!mayOverride || !items.some(({ blockedBy }) => blockedBy.some(({ overridable }) => overridable))) return {};
  return {
    overrideReason: { label: 'Why it may be paid anyway', hint: 'Overrides the doubt, and goes into the audit log' },
  };
}

export const net = (order: PayoutOrderView): Action =>
  actionWithBody('POST /v1/payout-orders/{id}/net', {
    ...about(order),
    label: 'Net against debts',
    explanation: "Withholds each recipient's debts from what the order pays them, in place of any earlier netting.",
    fields: {
      maxPercent: {
        label: 'At most, in per cent of each item',
        kind: 'amount',
        hint: '0 takes the netting back',
        initial: '100',
      },
    },
    body: ({ maxPercent }) => (maxPercent ? { maxPercent: Number(maxPercent) } : {}),
    effect: toTheBank,
    done: 'The order is netted.',
  });

export const sendOrder = (order: PayoutOrderView, mayOverride: boolean): Action =>
  action('POST /v1/payout-orders/{id}/send', {
    ...about(order),
    label: 'Send to the bank',
    explanation: 'Runs every guard, and fixes the amounts. Give the order to the bank after this.',
    fields: overrideField(order, mayOverride),
    effect: toTheBank,
    done: 'The order is at the bank.',
  });

export const payOrder = (order: PayoutOrderView, mayOverride: boolean): Action =>
  actionWithBody('POST /v1/payout-orders/{id}/pay', {
    ...about(order),
    label: 'Record as paid',
    explanation: 'Records that the bank has paid it. That cannot be undone.',
    fields: {
      documentDate: documentDateField('The day on which the bank paid it. Leave it empty for today'),
      enteredLate: { label: 'The bank paid it before it was entered here', kind: 'flag' },
      ...overrideField(order, mayOverride),
    },
    body: ({ documentDate, enteredLate, overrideReason }) => ({
      documentDate,
      enteredLate: enteredLate !== undefined,
      overrideReason,
    }),
    effect: toTheBank,
    done: 'The order is paid.',
  });

export const cancelOrder = (order: PayoutOrderView): Action =>
  action('POST /v1/payout-orders/{id}/cancel', {
    ...about(order),
    label: 'Cancel the order',
    explanation: 'Frees its items for another order.',
    fields: { reason: { label: 'Why' } },
    done: 'The order is cancelled.',
  });

export const releaseFromOrder = (id: string, subject: Action['subject']): Action =>
  action('POST /v1/payables/{id}/release', {
    label: 'Release',
    subject,
    explanation: 'Takes this out of its payout order, which then pays less.',
    params: { id },
    done: 'It is out of the payout order.',
  });

export const returnItem = (id: string, subject: Action['subject']): Action =>
  action('POST /v1/payables/{id}/return', {
    label: 'Record as returned',
    subject,
    explanation: 'Records that the bank did not pay this item. It leaves the order, and can enter another.',
    params: { id },
    fields: { reason: { label: 'What the bank said' } },
    done: 'The item is returned.',
  });
