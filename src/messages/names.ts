import { asIs, Phrase, phrases } from '../language/phrase.js';

/** Statuses, kinds and other codes, as a person calls them. */
const NAMES = phrases({
  commission: { api: 'commission', en: 'Commission', ru: 'Комиссионное начисление' },
  referral: { api: 'referral', en: 'Referral', ru: 'Реферальное начисление' },
  PendingConfirmation: { api: 'PendingConfirmation', en: 'Pending confirmation', ru: 'Ожидает подтверждения' },
  Confirmed: { en: 'Confirmed', ru: 'Подтверждено' },
  MoneyReceived: { api: 'MoneyReceived', en: 'Money received', ru: 'Деньги получены' },
  Paid: { en: 'Paid', ru: 'Выплачено' },
  Cancelled: { en: 'Cancelled', ru: 'Отменено' },
  Pending: { en: 'Pending', ru: 'Ожидает' },
  Approved: { en: 'Approved', ru: 'Согласовано' },
  Draft: { en: 'Draft', ru: 'Черновик' },
  Registered: { en: 'Registered', ru: 'Зарегистрирован' },
  Open: { en: 'Open', ru: 'Открыто' },
  Sent: { en: 'Sent', ru: 'В банке' },
  Resolved: { en: 'Resolved', ru: 'Решено' },
  Planned: { en: 'Planned', ru: 'Ждёт согласования' },
  InApproval: { api: 'InApproval', en: 'In approval', ru: 'В сервисе согласования' },
  Rejected: { en: 'Rejected', ru: 'Отклонено' },
  Kept: { en: 'Kept', ru: 'Оставлено как есть' },
  Accepted: { en: 'Accepted', ru: 'Принято' },
  Superseded: { en: 'Superseded', ru: 'Заменено новой записью' },
  Waiting: { en: 'Waiting', ru: 'Ждёт разнесения' },
  Matched: { en: 'Matched', ru: 'Разнесено' },
  Dismissed: { en: 'Dismissed', ru: 'Исключено' },
  Handled: { en: 'Handled', ru: 'Обработано' },
  Redriven: { en: 'Redriven', ru: 'Обработано повторно' },
  AccrualCancelled: { api: 'AccrualCancelled', en: 'Accrual cancelled', ru: 'Начисление отменено' },
  Settled: { en: 'Settled', ru: 'Урегулировано' },
  Corrected: { en: 'Corrected', ru: 'Скорректировано' },
  Waived: { en: 'Waived', ru: 'Отказ от взыскания' },
  Held: { en: 'Held', ru: 'Зарезервировано' },
  Released: { en: 'Released', ru: 'Освобождено' },
  DealCancelled: { api: 'DealCancelled', en: 'Deal cancelled', ru: 'Сделка отменена' },
  NegotiatedSettlement: { api: 'NegotiatedSettlement', en: 'Negotiated settlement', ru: 'Соглашение сторон' },
  CalculationError: { api: 'CalculationError', en: 'Calculation error', ru: 'Ошибка расчёта' },
  Other: { en: 'Other', ru: 'Другое' },
  Active: { en: 'Active', ru: 'Активна' },
  Suspended: { en: 'Suspended', ru: 'Приостановлена' },
  Archived: { en: 'Archived', ru: 'В архиве' },
  Fresh: { en: 'Fresh', ru: 'Актуально' },
  Stale: { en: 'Stale', ru: 'Устарело' },
  Unknown: { en: 'Unknown', ru: 'Неизвестно' },
  Company: { en: 'Company', ru: 'Организация' },
  SoleTrader: { api: 'SoleTrader', en: 'Sole trader', ru: 'ИП' },
  Person: { en: 'Person', ru: 'Физическое лицо' },
  Suspected: { en: 'Suspected', ru: 'Возможна потеря' },
  Noticed: { en: 'Noticed', ru: 'Потеря обнаружена' },
  Prepared: { en: 'Prepared', ru: 'Подготовлено' },
  Resumed: { en: 'Resumed', ru: 'Отмены возобновлены' },
  Finished: { en: 'Finished', ru: 'Завершено' },
  In: { en: 'In', ru: 'Поступление' },
  Out: { en: 'Out', ru: 'Списание со счёта' },
  Receivable: { en: 'Receivable', ru: 'Задолженность получателей' },
  Credit: { en: 'Credit', ru: 'Переплата' },
  DueBack: { api: 'DueBack', en: 'Due back', ru: 'К возврату' },
  Bank: { en: 'Bank', ru: 'Банк' },
  Payouts: { en: 'Payouts', ru: 'Выплаты' },
  Corrections: { en: 'Corrections', ru: 'Корректировки' },
  Losses: { en: 'Losses', ru: 'Убытки от списания' },
  Opening: { en: 'Opening', ru: 'Ввод начальных остатков' },
  DebtRaised: { api: 'DebtRaised', en: 'Debt raised', ru: 'Возник долг' },
  RefundDue: { api: 'RefundDue', en: 'Refund due', ru: 'Начислено к возврату' },
  PaymentReceived: { api: 'PaymentReceived', en: 'Payment received', ru: 'Поступил платёж' },
  CreditApplied: { api: 'CreditApplied', en: 'Credit applied', ru: 'Зачтено в погашение долга' },
  CreditUnapplied: { api: 'CreditUnapplied', en: 'Credit unapplied', ru: 'Зачёт отменён' },
  Withheld: { en: 'Withheld', ru: 'Удержано из выплаты' },
  WrittenOff: { api: 'WrittenOff', en: 'Written off', ru: 'Списано' },
  Refunded: { en: 'Refunded', ru: 'Возвращено' },
  Reversal: { en: 'Reversal', ru: 'Сторно' },
  LossRecovered: { api: 'LossRecovered', en: 'Loss recovered', ru: 'Погашен списанный долг' },
  OpeningDebt: { api: 'OpeningDebt', en: 'Opening debt', ru: 'Начальный остаток: долг' },
  OpeningCredit: { api: 'OpeningCredit', en: 'Opening credit', ru: 'Начальный остаток: переплата' },
  OpeningDueBack: { api: 'OpeningDueBack', en: 'Opening due back', ru: 'Начальный остаток: к возврату' },
  'Opening balance': { en: 'Opening balance', ru: 'Сальдо на начало' },
  'Closing balance': { en: 'Closing balance', ru: 'Сальдо на конец' },
  Correction: { en: 'Correction', ru: 'Корректировка' },
  WriteOff: { api: 'WriteOff', en: 'Write off', ru: 'Списание' },
  Payment: { en: 'Payment', ru: 'Платёж' },
  Repayment: { en: 'Repayment', ru: 'Погашение' },
  Deposit: { en: 'Deposit', ru: 'Депозит' },
  PayoutOrder: { api: 'PayoutOrder', en: 'Payout order', ru: 'Поручение' },
  Refund: { en: 'Refund', ru: 'Возврат' },
  BankLine: { api: 'BankLine', en: 'Bank line', ru: 'Строка выписки' },
  None: { en: 'None', ru: 'Без НДС' },
  PENDING: { api: 'PENDING', en: 'Pending', ru: 'В обработке' },
  COMPLETED: { api: 'COMPLETED', en: 'Completed', ru: 'Завершён' },
  FAILED: { api: 'FAILED', en: 'Failed', ru: 'Не прошёл' },
  REJECTED: { api: 'REJECTED', en: 'Rejected', ru: 'Отклонён' },
  CANCELED: { api: 'CANCELED', en: 'Canceled', ru: 'Отменён' },
  deals: { en: 'deals', ru: 'Сделки' },
  accruals: { en: 'accruals', ru: 'Начисления' },
  companies: { en: 'companies', ru: 'Компании' },
  approvals: { en: 'approvals', ru: 'Согласования' },
});

export type Name = keyof typeof NAMES;

export function named(code: Name): Phrase {
  return NAMES[code]();
}

/** For a value that may be a code, or may be what another system wrote. */
export function nameOrText(text: string): Phrase {
  return Object.hasOwn(NAMES, text) ? named(text as Name) : asIs(text);
}

/** Made once, because a phrase's wording is parsed when it is first used, and an export has a code in each row. */
const CHOICES = new Map(
  Object.entries(NAMES).map(([code, name]) => [code, new Phrase({ en: code, ru: name().wording.ru })]),
);

/** A code as it stands in a file, which in English is the code itself. */
export function choice(code: string): Phrase {
  return CHOICES.get(code) ?? asIs(code);
}
