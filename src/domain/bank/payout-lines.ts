// Which lines of a statement are the documents of our payment files: going out as they are debited, or coming back.
import type { PayoutOrderStatus } from '../accrual/accrual.js';
import type { Day } from '../ledger/days.js';
import { debtNumbersIn } from '../ledger/debt-code.js';
import type { Money } from '../money.js';
import { daysAround, type LineFacts } from './duplicates.js';

export const DOCUMENT_STATUSES = ['AtBank', 'Debited', 'Returned'] as const;

/** What a payment file pays to one recipient. */
export interface PaymentDocument extends Money {
  id: bigint;
  orderId: string;
  orderStatus: PayoutOrderStatus;
  partyId: string;
  number: string;
  documentDate: Day;
  withheldMinor: bigint;
  /** The payee's. Null once it is erased. */
  account: string | null;
  inn: string | null;
  /** Its items have left the order. */
  returned: boolean;
  debit: { id: string; movedOn: Day } | null;
  returnLineId: string | null;
}

export interface PayoutLine extends LineFacts {
  counterpartyAccount: string;
  counterpartyInn: string | null;
  purpose: string | null;
}

export function statusOf({ returned, debit }: PaymentDocument): (typeof DOCUMENT_STATUSES)[number] {
  return returned ? 'Returned' : debit ? 'Debited' : 'AtBank';
}

/** Its debit is still to come. The statement of a return may be imported before that of the debit. */
export function awaitsDebit({ debit, returned, returnLineId }: PaymentDocument): boolean {
  return debit === null && (!returned || returnLineId !== null);
}

export function hasPayee(line: PayoutLine, { account, inn }: Pick<PaymentDocument, 'account' | 'inn'>): boolean {
  return line.counterpartyAccount === account || (inn !== null && line.counterpartyInn === inn);
}

function hasNumberOf(line: PayoutLine, { number }: PaymentDocument): boolean {
  return line.number === number || (line.purpose ?? '').includes(number);
}

/** The one of an order's documents that a person means. A debit to another payee is none of them. */
export function documentMeant(line: PayoutLine, all: readonly PaymentDocument[]): PaymentDocument | undefined {
  const like = all.filter((document) => resembles(line, document));
  const named =
    like.find(({ account }) => account === line.counterpartyAccount) ?? like.find((one) => hasPayee(line, one));
  if (named || (line.direction === 'Out' && (line.counterpartyAccount || line.counterpartyInn))) return named;
  return like.find((document) => hasNumberOf(line, document)) ?? (like.length === 1 ? like[0] : undefined);
}

/** It has the document's number, sum and payee's account. An export that omits the account must give the INN. */
export function isDebitOf(line: PayoutLine, document: PaymentDocument): boolean {
  const isToPayee = line.counterpartyAccount ? line.counterpartyAccount === document.account : hasPayee(line, document);
  const isSame = line.number === document.number && line.amountMinor === document.amountMinor && isToPayee;
  return isSame && line.direction === 'Out' && resembles(line, document);
}

/**
 * An outgoing line agrees with it in two of number, sum and payee, or may be a part of it: a bank that lacks the funds pays in parts, under
 * numbers of its own. An incoming one has its sum, and no debt's code. A bank may return money from an account of its own, so that is
 * enough until the order is paid.
 */
export function resembles(line: PayoutLine, document: PaymentDocument): boolean {
  const { documentDate, orderStatus } = document;
  const isInTime = orderStatus === 'Sent' || line.movedOn <= daysAround(document.debit?.movedOn ?? documentDate).to;
  if (line.currency !== document.currency || line.movedOn < documentDate || !isInTime) return false;
  const [hasSum, isOfPayee] = [line.amountMinor === document.amountMinor, hasPayee(line, document)];
  const hasNumber = hasNumberOf(line, document);
  const isAtBank = orderStatus === 'Sent' && statusOf(document) === 'AtBank';
  const mayBePart = isAtBank && isOfPayee && line.amountMinor < document.amountMinor;
  if (line.direction === 'Out') return mayBePart || [hasSum, isOfPayee, hasNumber].filter(Boolean).length >= 2;
  if (!hasSum || document.returnLineId !== null || debtNumbersIn(line.purpose ?? '').length > 0) return false;
  return isOfPayee || hasNumber || orderStatus === 'Sent';
}

/** The day on which the last was debited, once each is debited or returned. `waiting` lines may yet prove to be returns. */
export function dayPaid(documents: readonly PaymentDocument[], waiting: readonly PayoutLine[]): Day | undefined {
  const standing = documents.filter(({ returned }) => !returned);
  const isInDoubt = (document: PaymentDocument): boolean =>
    document.debit === null || waiting.some((line) => line.direction === 'In' && resembles(line, document));
  if (standing.some(isInDoubt)) return undefined;
  return standing
    .flatMap(({ debit }) => debit?.movedOn ?? [])
    .sort()
    .at(-1);
}
