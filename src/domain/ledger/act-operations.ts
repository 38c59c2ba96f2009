import type { EntryKind } from './entry.js';

/** What a reconciliation act calls each kind of entry. */
export const ACT_OPERATIONS: Record<EntryKind, string> = {
  DebtRaised: 'Корректировка вознаграждения',
  RefundDue: 'Корректировка комиссии, к возврату',
  PaymentReceived: 'Оплата',
  CreditApplied: 'Зачёт аванса',
  CreditUnapplied: 'Отмена зачёта аванса',
  Withheld: 'Удержание из выплаты',
  WrittenOff: 'Списание задолженности',
  Refunded: 'Возврат',
  Reversal: 'Сторно',
  LossRecovered: 'Восстановление списанной задолженности',
  OpeningDebt: 'Начальный остаток: задолженность',
  OpeningCredit: 'Начальный остаток: переплата',
  OpeningDueBack: 'Начальный остаток: к возврату',
};

/** Such as `payout order` and its ID, which mean nothing to a party. */
const OWN_REFERENCE = /^[a-z -]*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Null if it is only an ID of our own. */
export function referenceForParty(reference: string): string | null {
  return OWN_REFERENCE.test(reference) ? null : reference;
}

/** A line's document, with the debt and the deal by which the party knows it. */
export function withDebtAndDeal(document: string, { code, dealId }: Record<'code' | 'dealId', string | null>): string {
  return [document, code && `долг ${code}`, dealId && `сделка ${dealId}`].filter(Boolean).join(', ');
}
