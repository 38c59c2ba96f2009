// Each gives a request to the API, with the terms that the checker is told.
import { randomUUID } from 'node:crypto';
import { roubles, type Share } from '../checker/money/record.js';
import type { User } from './api.js';
import type { Accrual, Recovery } from './plan.js';
import type { Made, Write } from './recorder.js';

const named = (kind: string) => `${kind}-${randomUUID()}`;
const money = (kopecks: number) => ({ amount: roubles(kopecks), currency: 'RUB' });

/** Passes a consumer that is behind, which the faults bring about, and a payment that is unconfirmed. */
const overrideReason = 'The deal is known to be live';

/** With `byEvent`, its document is also its `approvalId`. */
export function correction(
  { id, paid, unpaid = [], developerId }: Accrual & { unpaid?: Share[] },
  kopecks: number,
  byEvent = false,
): Write {
  const document = named('correction');
  const body = { amount: roubles(kopecks), note: document, ...(byEvent && { approvalId: document }) };
  const terms = { kind: 'correction', kopecks, paid, unpaid, developerId } as const;
  return { document, terms, path: `/accruals/${id}/corrections`, body };
}

export function writeOff(debtId: string, share: Share): Write {
  const document = named('write-off');
  const body = { amount: roubles(share.kopecks), note: document };
  return { document, terms: { kind: 'write-off', ...share }, path: `/debts/${debtId}/write-offs`, body };
}

export function reversal(things: 'payments' | 'refunds' | 'adjustments', target: Made): Write {
  const document = named('reversal');
  const terms = { kind: 'reversal', of: target.document } as const;
  return { document, terms, path: `/${things}/${target.id}/reversals`, body: { note: document } };
}

export function approval({ id, document }: Made, by: User = 'approver'): Write {
  return { document, terms: { kind: 'approval' }, path: `/adjustments/${id}/approve`, by };
}

export function confirmation(things: 'payments' | 'refunds', { id, document }: Made, by: User = 'approver'): Write {
  return { document, terms: { kind: 'confirmation' }, path: `/${things}/${id}/confirm`, by };
}

/** `debtId` must be its payer's only debt. */
export function payment(share: Share, paidOn: string, about: { debtId?: string; distinctFrom?: string[] } = {}): Write {
  const document = named('payment');
  const body = { payerId: share.partyId, ...money(share.kopecks), reference: document, paidOn, ...about };
  const terms = { kind: 'payment', ...share, namesOnlyDebt: about.debtId !== undefined } as const;
  return { document, terms, path: '/payments', body };
}

export function refund(of: 'Credit' | 'DueBack', share: Share, paidOn: string): Write {
  const document = named('refund');
  const body = { partyId: share.partyId, of, ...money(share.kopecks), reference: document, paidOn };
  return { document, terms: { kind: 'refund', of, ...share }, path: '/refunds', body };
}

/** `end` is the status that the merchant's route leads to. */
export function deposit(merchantId: string, debtId: string, share: Share, end: string): Write {
  const document = named('deposit');
  const body = { companyId: merchantId, debtId, ...money(share.kopecks), reference: document };
  return { document, terms: { kind: 'deposit', end, ...share }, path: '/deposits', body };
}

export function orderItem(orderId: string, { id }: Recovery['line'], { override }: { override: boolean }): Write {
  const body = { id, ...(override && { overrideReason }) };
  return { document: orderId, terms: { kind: 'order-item' }, path: `/payout-orders/${orderId}/items`, body };
}

export function netting(orderId: string, item: Share, percent: number): Write {
  const terms = { kind: 'netting', item, percent } as const;
  return { document: orderId, terms, path: `/payout-orders/${orderId}/net`, body: { maxPercent: percent } };
}

export function payout(orderId: string): Write {
  const body = { overrideReason };
  return { document: orderId, terms: { kind: 'payout' }, path: `/payout-orders/${orderId}/pay`, body };
}

export function close(month: string): Write {
  return { document: month, terms: { kind: 'close' }, path: `/periods/${month}/close` };
}
