import type { JSX } from 'preact';
import type { ReceiptView } from '../../contracts/accrual/views.js';
import { action, actionWithBody, type Action } from '../actions/action.js';
import { goTo } from '../shell/location.js';
import { moneys } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { words } from './receipts.words.js';

function about({ id, accruals, totals }: ReceiptView): Pick<Action, 'subject'> & { params: { id: string } } {
  const subject = [words.subject({ id: shortId(id), count: accruals.length }), moneys(totals)];
  return { subject: subject.filter(Boolean).join(', '), params: { id } };
}

const comesTo = ({ result }: { result: ReceiptView }): JSX.Element => (
  <p>{words.comesTo({ sum: moneys(result.totals) })}</p>
);

/** Without `receiptId`, it starts a receipt. */
export function fillReceipt(receiptId: string | undefined, ids: string[]): Action {
  const id = receiptId ?? crypto.randomUUID();
  return actionWithBody('POST /v1/receipts/{id}/fill', {
    label: words.fill,
    subject: receiptId ? words.theReceipt({ id: shortId(id) }) : words.newReceipt,
    explanation: words.fillHint,
    params: { id },
    body: () => ({ ids }),
    effect: comesTo,
    done: words.isFilled,
    onDone: () => goTo(`/receipts/${id}`),
  });
}

export const registerReceipt = (receipt: ReceiptView): Action =>
  action('POST /v1/receipts/{id}/register', {
    ...about(receipt),
    label: words.register,
    explanation: words.registerHint,
    effect: comesTo,
    done: words.isRegistered,
  });

export const cancelReceipt = (receipt: ReceiptView): Action =>
  action('POST /v1/receipts/{id}/cancel', {
    ...about(receipt),
    label: words.cancel,
    explanation: words.cancelHint,
    fields: { reason: { label: terms.reason } },
    done: words.isCancelled,
  });
