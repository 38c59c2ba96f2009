import type { EntryKind } from './entry.js';

/** What a reconciliation act calls each kind of entry. */
export const ACT_OPERATIONS: Record<EntryKind, string> = {
  DebtRaised: 'Корректировка вознаграждения',
  RefundDue: 'Корректировка комиссии, к возврату',
  PaymentReceived: 'Оплата',
  CreditApplied: 'Зачёт аванса',
  Withheld: 'Удержание из выплаты',
  WrittenOff: 'Списание задолженности',
  Refunded: 'Возврат',
  Reversal: 'Сторно',
  LossRecovered: 'Восстановление списанной задолженности',
  OpeningDebt: 'Начальный остаток: задолженность',
  OpeningCredit: 'Начальный остаток: переплата',
  OpeningDueBack: 'Начальный остаток: к возврату',
};
