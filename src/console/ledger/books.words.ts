import { wordsOf } from '../words/language.js';

/** The ledger's accounts. */
export const ACCOUNTS = wordsOf({
  Receivable: { en: 'Receivable', ru: 'Задолженность получателей' },
  Credit: { en: 'Credit', ru: 'Переплаты' },
  DueBack: { en: 'Due back', ru: 'К возврату застройщикам' },
  Bank: { en: 'Bank', ru: 'Банк' },
  Payouts: { en: 'Payouts', ru: 'Выплаты' },
  Corrections: { en: 'Corrections', ru: 'Корректировки' },
  Losses: { en: 'Losses', ru: 'Убытки от списания' },
  Opening: { en: 'Opening', ru: 'Ввод начальных остатков' },
});

export const words = wordsOf({
  opening: { en: 'Opening', ru: 'Сальдо на начало' },
  debit: { en: 'Debit', ru: 'Дебет' },
  credit: { en: 'Credit', ru: 'Кредит' },
  closing: { en: 'Closing', ru: 'Сальдо на конец' },
  balance: { en: 'Balance', ru: 'Сальдо' },
  total: { en: 'Total', ru: 'Итого' },
  aboveZero: { en: 'A balance above zero is owed to the platform', ru: 'Положительное сальдо — долг перед платформой' },

  // The trial balance
  trialBalance: { en: 'Trial balance', ru: 'Оборотно-сальдовая ведомость' },
  period: {
    en: '{from} to {to}. A balance below zero is a credit',
    ru: 'С {from} по {to}. Отрицательное сальдо — кредитовое',
  },
  exports: { en: 'Exports', ru: 'Выгрузки' },
  journal: { en: 'Journal', ru: 'Журнал проводок' },
  journalAsCsv: { en: 'Journal as CSV', ru: 'Журнал в CSV' },
  ageing: { en: 'Ageing', ru: 'Долги по срокам' },
  cancellations: { en: 'Cancellations', ru: 'Реестр отмен' },

  // Turnover
  turnover: { en: 'Turnover', ru: 'Обороты' },
  turnoverHint: {
    en: 'Opening balances, turnover and closing balances, for any days.',
    ru: 'Сальдо на начало, обороты и сальдо на конец за любой период.',
  },
  emptyLedger: { en: 'The ledger is empty.', ru: 'Проводок пока нет.' },
  byNumber: { en: 'By account number', ru: 'По счетам бухучёта' },
  byNumberHint: { en: 'As in the accounting system', ru: 'Как в учётной системе' },
  turnoverByNumber: { en: 'Turnover by account number', ru: 'Обороты по счетам бухучёта' },
  nothingPosted: { en: 'Nothing had been posted by then.', ru: 'На эту дату проводок не было.' },
  number: { en: 'Number', ru: 'Номер счёта' },
  accounts: { en: 'Accounts', ru: 'Счета сервиса' },
  byParty: { en: 'By party', ru: 'По контрагентам' },
  turnoverByParty: { en: 'Turnover by party', ru: 'Обороты по контрагентам' },
  noTurnover: { en: 'No balance and no turnover on these days.', ru: 'За этот период нет ни сальдо, ни оборотов.' },

  // A party's statement
  statement: { en: 'Statement', ru: 'Взаиморасчёты' },
  act: { en: 'Reconciliation act', ru: 'Акт сверки' },
  openingBalance: { en: 'Opening balance', ru: 'Сальдо на начало' },
  closingBalance: { en: 'Closing balance', ru: 'Сальдо на конец' },
  noEntries: { en: 'Nothing was posted on these days.', ru: 'За этот период проводок нет.' },
  postedOn: { en: 'Posted on', ru: 'Дата проводки' },
  entry: { en: 'Entry', ru: 'Операция' },
});
