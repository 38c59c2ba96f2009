import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // Matching
  match: { en: 'Match', ru: 'Разнести' },
  matchHint: {
    en: 'Books it as a new payment. It meets the debts that are named, then the oldest, and the rest is credit.',
    ru: 'Строка будет проведена как новый платёж. Он погасит указанные долги, затем самые старые, а остаток станет переплатой.',
  },
  choosePayer: { en: 'Choose a company under “Payer”.', ru: 'Выберите компанию в поле «Плательщик».' },
  booked: { en: 'The line is booked as a payment.', ru: 'Строка проведена как платёж.' },
  suggested: { en: 'Suggested {role}', ru: 'Предлагаемый {role, select, payer {плательщик} other {получатель}}' },
  orAnother: { en: 'Or another {role}', ru: 'Или другой {role, select, payer {плательщик} other {получатель}}' },
  meetsDebt: {
    en: 'Meets the debt {debt} with <strong>{sum}</strong>',
    ru: 'Погашает долг {debt} на <strong>{sum}</strong>',
  },
  noRepayment: { en: 'No repayment: <strong>{sum}</strong>', ru: 'Не погашение: <strong>{sum}</strong>' },
  otherInn: {
    en: "An approver must confirm it, because the line does not show that it is that party's money.",
    ru: 'Нужно подтверждение согласующего: из строки не видно, что это деньги этого контрагента.',
  },
  notExecuted: {
    en: 'An approver must confirm it, because the line may not have been executed.',
    ru: 'Нужно подтверждение согласующего: возможно, банк не исполнил этот документ.',
  },

  // Refunds
  refund: { en: 'Record as a refund', ru: 'Провести как возврат' },
  refundHint: {
    en: 'Books it as a refund that nobody has recorded yet.',
    ru: 'Строка будет проведена как возврат, который ещё никто не внёс.',
  },
  partOfLine: {
    en: 'Only if the bank paid more than was due. The rest is other money.',
    ru: 'Только если банк перечислил больше, чем причиталось. Остаток не считается возвратом.',
  },
  outOf: { en: 'Out of', ru: 'За счёт чего' },
  payeesCredit: { en: "The payee's credit", ru: 'Переплата получателя' },
  developersDue: { en: 'What is due back to a developer', ru: 'Сумма к возврату застройщику' },
  choosePayee: { en: 'Choose a company under “Payee”.', ru: 'Выберите компанию в поле «Получатель».' },
  refunded: { en: 'The line is recorded as a refund.', ru: 'Строка проведена как возврат.' },

  // Dividing
  divide: { en: 'Divide', ru: 'Разделить' },
  divideHint: {
    en: 'For one transfer that pays for several debtors, or is a repayment only in part. All must add up to it.',
    ru: 'Для перевода, которым платят за нескольких должников или который погашает долг лишь частью суммы. Части должны в сумме дать всю строку.',
  },
  parts: { en: 'Parts', ru: 'Части' },
  part: { en: 'Part {number}', ru: 'Часть {number}' },
  unnamedPart: {
    en: 'Part {number}<quiet> is no repayment, unless you name its payer</quiet>',
    ru: 'Часть {number}<quiet> не считается погашением, пока не указан плательщик</quiet>',
  },
  addPart: { en: 'Add a part', ru: 'Добавить часть' },
  partsAreMore: {
    en: 'The parts add up to {sum} more than the line.',
    ru: 'Сумма частей больше суммы строки на {sum}.',
  },
  partsAreLess: {
    en: 'The parts add up to {sum} less than the line.',
    ru: 'Сумма частей меньше суммы строки на {sum}.',
  },
  namePayer: {
    en: 'Name the payer of a part. If none of it is a repayment, dismiss the line.',
    ru: 'Укажите плательщика хотя бы для одной части. Если погашения в строке нет, исключите её.',
  },
  divided: { en: 'The line is divided and booked.', ru: 'Строка разделена и проведена.' },
  bookedParts: {
    en: 'The {transfer}s that are booked already, and are a part of this money',
    ru: 'Уже проведённые {transfer, select, payment {платежи} other {возвраты}}, которые входят в эту сумму',
  },
  findPart: {
    en: 'If a part is booked already, find its payer',
    ru: 'Если часть уже проведена, найдите её плательщика',
  },

  // Linking
  linkHint: {
    en: 'Says that this is the money of a {transfer} that was entered by hand, which confirms it. Nothing new is booked.',
    ru: 'Строка подтвердит {transfer, select, payment {платёж} other {возврат}}, внесённый вручную: это те же деньги. Новых проводок не будет.',
  },
  tick: {
    en: 'Tick the {transfer} that is this money.',
    ru: 'Отметьте {transfer, select, payment {платёж} other {возврат}}, которому соответствует эта строка.',
  },
  bookedWhole: {
    en: 'The {transfer}s that are booked already, and are this money',
    ru: 'Уже проведённые {transfer, select, payment {платежи} other {возвраты}} на эти деньги',
  },
  find: {
    en: 'Find the {transfer}s of a company',
    ru: 'Найти {transfer, select, payment {платежи} other {возвраты}} компании',
  },
  noneUnlinked: {
    en: 'It has no {transfer} in {currency} without a bank line.',
    ru: 'У неё нет {transfer, select, payment {платежей} other {возвратов}} в {currency} без строки выписки.',
  },
  paidFor: {
    en: 'The money was paid for {party}: name it as the {role}',
    ru: 'Деньги перечислены за контрагента {party}: считать его {role, select, payer {плательщиком} other {получателем}}',
  },
  compared: { en: 'At the bank: {bank}. In the books: {books}.', ru: 'По выписке: {bank}. В учёте: {books}.' },
  severalLines: {
    en: 'The bank has this money in several lines',
    ru: 'В выписке эта сумма разбита на несколько строк',
  },
  otherLines: { en: 'Its other lines', ru: 'Остальные строки' },
  noOtherLine: { en: 'No other line waits.', ru: 'Других неразнесённых строк нет.' },
  unlink: { en: 'Unlink', ru: 'Отвязать' },
  unlinkHint: {
    en: 'Undoes its link to a {transfer} that was entered by hand. Each line of that link waits again.',
    ru: 'Связь с {transfer, select, payment {платежом} other {возвратом}}, внесённым вручную, будет снята. Все строки этой связи снова будут ждать разнесения.',
  },
  unlinked: { en: 'The line waits again.', ru: 'Строка снова ждёт разнесения.' },

  // Dismissing
  dismissHint: {
    en: 'Sets aside a line that is no {transfer, select, payment {repayment} other {refund}}. It can still be matched later.',
    ru: 'Для строки, которая не является {transfer, select, payment {погашением долга} other {возвратом}}. Позже её всё равно можно будет разнести.',
  },
  neverFromInn: { en: 'Never a repayment from INN {inn}', ru: 'От ИНН {inn} погашений не бывает' },
  neverFromThem: { en: 'Never a repayment from their INNs', ru: 'От этих ИНН погашений не бывает' },
  neverHint: {
    en: "Later statements dismiss such lines, unless they quote a debt's code",
    ru: 'В следующих выписках такие строки будут исключаться, если в назначении нет кода долга',
  },
  dismissed: { en: 'The line is dismissed.', ru: 'Строка исключена.' },

  // Many at once
  someLines: {
    en: '{count, plural, one {# selected line} other {# selected lines}}',
    ru: '{count, plural, one {Выбрана # строка} few {Выбраны # строки} other {Выбрано # строк}}',
  },
  accept: { en: 'Accept suggestions', ru: 'Принять подсказки' },
  acceptHint: {
    en: 'Books each line as a payment of its suggested payer. A line with any other doubt is left out.',
    ru: 'Каждая строка будет проведена как платёж предлагаемого плательщика. Строки с другими сомнениями будут пропущены.',
  },
  dismissSelected: { en: 'Dismiss selected', ru: 'Исключить выбранные' },
  dismissSelectedHint: {
    en: 'Sets aside lines that are no repayments or refunds. They can still be matched later.',
    ru: 'Для строк, которые не являются ни погашениями, ни возвратами. Позже их всё равно можно будет разнести.',
  },
});
