import type { JSX } from 'preact';
import type { PayableView } from '../../contracts/accrual/payables.js';
import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import { action, actionWithBody, type Action, type Field } from '../actions/action.js';
import { documentDateField } from '../actions/fields.js';
import { CompanyById } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { moneys } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { NotNetted } from './not-netted.js';
import { FileLink } from './payment-file.js';
import { words as fileWords } from './payment-file.words.js';
import { words } from './payouts.words.js';

function about({ id, items, payableTotals }: PayoutOrderView): Pick<Action, 'subject'> & { params: { id: string } } {
  return {
    subject: [words.subject({ id: shortId(id), count: items.length }), moneys(payableTotals)]
      .filter(Boolean)
      .join(', '),
    params: { id },
  };
}

function toTheBank({ result: order }: { result: PayoutOrderView }): JSX.Element {
  const { items, payableTotals, notNetted } = order;
  return (
    <>
      <p>{words.goesToBank({ sum: moneys(payableTotals) })}</p>
      <div class="scrolling" role="group" aria-label={terms.eachItem} tabIndex={0}>
        <Table
          label={words.payable}
          rows={items}
          columns={[
            { heading: terms.recipient, cell: ({ recipientId }) => <CompanyById id={recipientId} /> },
            amountColumn(NAMES.Withheld, 'withheld'),
            amountColumn(words.payable, 'payable'),
          ]}
        />
      </div>
      {notNetted.length > 0 && (
        <div class="scrolling" role="group" aria-label={words.eachDebtor} tabIndex={0}>
          <NotNetted of={order} />
        </div>
      )}
    </>
  );
}

/** Offered only when something that can be overridden blocks the order, and to whoever may override. */
export function overrideField(
  { items }: { items: Pick<PayableView, 'blockedBy'>[] },
  mayOverride: boolean,
): { overrideReason?: Field } {
  if (!mayOverride || !items.some(({ blockedBy }) => blockedBy.some(({ overridable }) => overridable))) return {};
  return {
    overrideReason: { label: words.override, hint: words.overrideHint },
  };
}

export const net = (order: PayoutOrderView): Action =>
  actionWithBody('POST /v1/payout-orders/{id}/net', {
    ...about(order),
    label: words.net,
    explanation: words.netHint,
    fields: {
      maxPercent: {
        label: words.maxPercent,
        kind: 'amount',
        hint: words.maxPercentHint,
        initial: '100',
      },
    },
    body: ({ maxPercent }) => (maxPercent ? { maxPercent: Number(maxPercent) } : {}),
    effect: toTheBank,
    done: words.netted,
  });

export const sendOrder = (order: PayoutOrderView, mayOverride: boolean): Action =>
  action('POST /v1/payout-orders/{id}/send', {
    ...about(order),
    label: words.send,
    explanation: words.sendHint,
    fields: overrideField(order, mayOverride),
    effect: toTheBank,
    done: words.isSent,
  });

/** The guards of a sent order are not in its view, so it offers the override unasked. */
export const exportOrder = (order: PayoutOrderView, mayOverride: boolean): Action =>
  actionWithBody('POST /v1/payout-orders/{id}/payment-file', {
    ...about(order),
    label: fileWords.export,
    explanation: fileWords.exportHint,
    fields:
      order.status === 'Open'
        ? overrideField(order, mayOverride)
        : {
            notYetAtBank: { label: fileWords.notYetAtBank, kind: 'flag' },
            ...(mayOverride && { overrideReason: { label: words.override, hint: words.overrideHint } }),
          },
    body: ({ notYetAtBank, overrideReason }) => ({ notYetAtBank: notYetAtBank !== undefined, overrideReason }),
    effect: toTheBank,
    done: ({ result }) => (
      <>
        <p>{fileWords.exported}</p>
        <FileLink of={result} />
      </>
    ),
  });

export const payOrder = (order: PayoutOrderView, mayOverride: boolean): Action =>
  actionWithBody('POST /v1/payout-orders/{id}/pay', {
    ...about(order),
    label: words.pay,
    explanation: words.payHint,
    fields: {
      documentDate: documentDateField(words.paidOnHint),
      enteredLate: { label: words.enteredLate, kind: 'flag' },
      ...overrideField(order, mayOverride),
    },
    body: ({ documentDate, enteredLate, overrideReason }) => ({
      documentDate,
      enteredLate: enteredLate !== undefined,
      overrideReason,
    }),
    effect: toTheBank,
    done: words.isPaid,
  });

export const cancelOrder = (order: PayoutOrderView): Action =>
  action('POST /v1/payout-orders/{id}/cancel', {
    ...about(order),
    label: words.cancel,
    explanation: words.cancelHint,
    fields: { reason: { label: words.why } },
    done: words.isCancelled,
  });

export const releaseFromOrder = (id: string, subject: Action['subject']): Action =>
  action('POST /v1/payables/{id}/release', {
    label: words.release,
    subject,
    explanation: words.releaseHint,
    params: { id },
    done: words.isReleased,
  });

export const returnItem = (id: string, subject: Action['subject']): Action =>
  action('POST /v1/payables/{id}/return', {
    label: words.returnItem,
    subject,
    explanation: words.returnHint,
    params: { id },
    fields: { reason: { label: words.bankSaid } },
    done: words.isReturned,
  });
