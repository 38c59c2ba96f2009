import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // The lists
  refunds: { en: 'Refunds', ru: 'Возвраты' },
  noPayments: { en: 'No payment has come.', ru: 'Платежей не было.' },
  noRefunds: { en: 'Nothing has been refunded.', ru: 'Возвратов не было.' },
  paidOn: { en: 'Paid on', ru: 'Дата оплаты' },
  postedOn: { en: 'Posted on {day}', ru: 'Проведён {day}' },
  confirmedBy: { en: 'Confirmed by', ru: 'Подтверждение' },
  unconfirmed: { en: 'Unconfirmed', ru: 'Не подтверждён' },
  reversed: { en: 'Reversed', ru: 'Сторнирован' },
  wentTo: { en: 'Went to', ru: 'На что зачтён' },
  toDebtOfDeal: { en: '{code}, deal {deal}: {sum}', ru: '{code}, сделка {deal}: {sum}' },
  toOpeningDebt: { en: '{code}, an opening debt: {sum}', ru: '{code}, начальный остаток: {sum}' },
  toWrittenOff: { en: 'Of that, written off before: {sum}', ru: 'В том числе списанное ранее: {sum}' },
  toCredit: { en: 'Credit: {sum}', ru: 'Переплата: {sum}' },
  refunded: { en: 'Refunded: {sum}', ru: 'Возвращено: {sum}' },
  outOf: { en: 'Out of', ru: 'За счёт чего' },

  // Booking a payment
  book: { en: 'Book a payment', ru: 'Внести платёж' },
  fromDebtor: { en: 'From {party}, who owes {sum}', ru: 'Плательщик {party}, долг {sum}' },
  fromParty: { en: 'From {party}', ru: 'Плательщик {party}' },
  bookHint: {
    en: 'It meets the debt that you name, then the oldest, and the rest stays as credit.',
    ru: 'Платёж погасит указанный долг, затем самые старые, а остаток станет переплатой.',
  },
  booked: { en: 'The payment is booked.', ru: 'Платёж проведён.' },
  debtsMet: { en: 'Debts that it meets', ru: 'Погашаемые долги' },
  meetsDebt: { en: 'Meets the debt', ru: 'Погашает долг' },
  meetsWith: { en: 'With', ru: 'На сумму' },
  leavesOutstanding: { en: 'Outstanding afterwards', ru: 'Остаток после платежа' },
  recovered: {
    en: 'Recovered of what was written off: <strong>{sum}</strong>',
    ru: 'Погашено из списанного ранее: <strong>{sum}</strong>',
  },
  staysUnconfirmed: {
    en: 'It stays unconfirmed until a bank line is linked to it, or someone else confirms it.',
    ru: 'Документ останется неподтверждённым, пока его не свяжут со строкой выписки или не подтвердит другой сотрудник.',
  },
  inClosedMonth: {
    en: 'Its day is in {month}, which is closed, so it is posted in the first open month.',
    ru: 'Дата относится к закрытому месяцу ({month}), поэтому проводка попадёт в первый открытый.',
  },

  // Recording a refund
  refund: { en: 'Record a refund', ru: 'Внести возврат' },
  toParty: { en: 'To {party}', ru: 'Получатель {party}' },
  refundHint: {
    en: 'Records a transfer that the bank has already made.',
    ru: 'Для перевода, который банк уже исполнил.',
  },
  ofDueBack: { en: 'What is due back: {sum}', ru: 'Сумма к возврату: {sum}' },
  ofCredit: { en: 'Its credit: {sum}', ru: 'Переплата: {sum}' },
  dealsHint: {
    en: "Only for what is due back, if the transfer names its deals: a deal's ID on each line",
    ru: 'Только для суммы к возврату, если в переводе указаны сделки: по одному идентификатору в строке',
  },
  refundRecorded: { en: 'The refund is recorded.', ru: 'Возврат внесён.' },

  // Confirming and reversing
  confirm: { en: 'Confirm {transfer}', ru: 'Подтвердить {transfer, select, payment {платёж} other {возврат}}' },
  confirmHint: {
    en: 'Says that you have seen that the bank made this transfer. If it never did, reverse it instead.',
    ru: 'Вы подтверждаете, что банк исполнил этот перевод. Если перевода не было, сторнируйте его.',
  },
  likeBookedLine: {
    en: 'Bank line {line} looks like it, and is booked already. If that is the same money, reverse this {transfer} instead.',
    ru: 'На него похожа уже проведённая строка выписки {line}. Если это те же деньги, сторнируйте этот {transfer, select, payment {платёж} other {возврат}}, а не подтверждайте.',
  },
  likeLine: {
    en: 'Bank line {line} looks like it. If that is the same money, link the line instead.',
    ru: 'На него похожа строка выписки {line}. Если это те же деньги, свяжите их, а не подтверждайте.',
  },
  confirmed: {
    en: 'The {transfer} is confirmed.',
    ru: '{transfer, select, payment {Платёж} other {Возврат}} подтверждён.',
  },
  reverseHint: {
    en: 'Proposes to undo all of it with opposite entries. That takes effect once someone else has approved it.',
    ru: 'Предложение отменить документ целиком обратными проводками. Оно вступит в силу после согласования другим сотрудником.',
  },
  reversalDateHint: {
    en: "Leave it empty for the adjustment's own, if it has one, or the day of approval",
    ru: 'Если не заполнить, будет дата исходного документа, а без неё — дата согласования',
  },
});
