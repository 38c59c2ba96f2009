import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Month close', ru: 'Закрытие месяца' },
  closedBy: {
    en: 'Closed by {name} on {time} · digest {digest}',
    ru: 'Закрыт: {name}, {time} · контрольная сумма {digest}',
  },
  closedEmpty: { en: 'Closed, with no entries.', ru: 'Закрыт, проводок нет.' },
  over: { en: 'Over, and not closed yet.', ru: 'Месяц закончился, но ещё не закрыт.' },
  running: { en: 'Not over, so it cannot be closed yet.', ru: 'Месяц ещё не закончился, закрыть его нельзя.' },
  byParty: { en: 'By party', ru: 'По контрагентам' },

  // What stops a close
  before: { en: 'Before this month can close:', ru: 'Чтобы закрыть месяц:' },
  matchLines: {
    en: 'Match or dismiss {count, plural, one {# bank line} other {# bank lines}}',
    ru: 'Разнесите или исключите {count, plural, one {# строку} few {# строки} other {# строк}} выписки',
  },
  confirmTransfers: {
    en: 'Link, confirm or reverse {count, plural, one {# unconfirmed payment or refund} other {# unconfirmed payments or refunds}}',
    ru: 'Свяжите с выпиской, подтвердите или сторнируйте {count, plural, one {# неподтверждённый платёж или возврат} few {# неподтверждённых платежа или возврата} other {# неподтверждённых платежей или возвратов}}',
  },
  misdated: {
    en: 'Reverse {transfer}, and book its bank line, which is of another month',
    ru: 'Сторнируйте документ {transfer} и проведите его строку выписки: она относится к другому месяцу',
  },

  // What is still open
  stillOpen: { en: 'Still open', ru: 'Незавершённое' },
  stillOpenHint: {
    en: 'From this month or before. Of these, only bank lines and unconfirmed money stop a close',
    ru: 'За этот месяц и раньше. Закрытию мешают только строки выписки и неподтверждённые суммы',
  },
  nothingOpen: { en: 'Nothing is left open.', ru: 'Всё завершено.' },
  howMany: { en: 'How many', ru: 'Количество' },
  bankLines: { en: 'Bank lines to match', ru: 'Неразнесённые строки выписки' },
  unconfirmedTransfers: { en: 'Unconfirmed payments and refunds', ru: 'Неподтверждённые платежи и возвраты' },
  proposals: { en: 'Proposals to decide', ru: 'Предложения без решения' },
  sentOrders: { en: 'Orders at the bank', ru: 'Поручения в банке' },
  disputes: { en: 'Disputed debts', ru: 'Оспариваемые долги' },
  tasks: { en: 'Open tasks', ru: 'Открытые задачи' },
  deadLetters: { en: 'Dead letters', ru: 'Необработанные сообщения' },

  // Closing
  close: { en: 'Close the month', ru: 'Закрыть месяц' },
  closeHint: {
    en: 'Closes it, and every earlier month, for good. Whatever is booked later with a day in it is posted in the first open month.',
    ru: 'Этот месяц и все предыдущие будут закрыты окончательно. Документы, внесённые позже с датой в закрытом месяце, попадут в первый открытый.',
  },
  closes: {
    en: 'Closes {months}. Entries in {month}: {count, number}.',
    ru: 'Закрывается: {months}. Проводок за месяц «{month}»: {count, number}.',
  },
  closed: { en: '{month} is closed.', ru: 'Месяц закрыт: {month}.' },

  // The bank and the books
  bankAndBooks: { en: 'The bank and the books', ru: 'Сверка с банком' },
  bankAndBooksHint: {
    en: 'What the statements and the Bank account have in this month',
    ru: 'Обороты за месяц по выпискам и по счёту «Банк»',
  },
  noMoney: { en: 'No money has moved in this month.', ru: 'В этом месяце движения денег не было.' },
  received: { en: 'Received in {currency}', ru: 'Поступило, {currency}' },
  paidOut: { en: 'Paid out in {currency}', ru: 'Перечислено, {currency}' },
  linkedLines: { en: 'Lines that are payments or refunds', ru: 'Строки, разнесённые как платежи или возвраты' },
  otherLines: { en: 'Lines that are other money', ru: 'Строки с прочими суммами' },
  waitingLines: { en: 'Lines that wait', ru: 'Неразнесённые строки' },
  inStatements: { en: 'In the statements', ru: 'Итого по выпискам' },
  withLine: { en: 'Payments and refunds that have a line', ru: 'Платежи и возвраты со строкой выписки' },
  withoutLine: { en: 'Confirmed by a person, without a line', ru: 'Подтверждены сотрудником, без строки выписки' },
  deposits: { en: 'Deposits through a payment provider', ru: 'Депозиты через платёжного провайдера' },
  unconfirmed: { en: 'Unconfirmed', ru: 'Не подтверждены' },
  otherMonths: {
    en: "Booked or reversed in another month than its line's",
    ru: 'Проведены или сторнированы не в месяце своей строки',
  },
  inBooks: { en: 'In the Bank account', ru: 'Итого по счёту «Банк»' },
  goToBank: { en: 'Go to the Bank page', ru: 'Перейти в раздел «Банк»' },
  uncovered: { en: 'No statement covers {days}.', ru: 'Нет выписки за {days}.' },
  uncoveredAccount: {
    en: 'No statement of account {account} covers {days}.',
    ru: 'Нет выписки по счёту {account} за {days}.',
  },
  days: { en: '{from} to {to}', ru: 'период с {from} по {to}' },
});
