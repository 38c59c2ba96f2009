import { wordsOf } from '../words/language.js';

/** What an ID or a reference can name. */
export const FOUND = wordsOf({
  line: { en: 'Line', ru: 'Строка распределения' },
  task: { en: 'Task', ru: 'Задача' },
  order: { en: 'Order', ru: 'Поручение' },
  receipt: { en: 'Receipt', ru: 'Акт поступления' },
  message: { en: 'Message', ru: 'Сообщение' },
  reference: { en: 'Reference', ru: 'Номер документа' },
  approval: { en: 'Approval', ru: 'Документ согласования' },
  correction: { en: 'Correction', ru: 'Корректировка' },
  waiver: { en: 'Waiver', ru: 'Отказ от взыскания' },
  'write-off': { en: 'Write-off', ru: 'Списание' },
  reversal: { en: 'Reversal', ru: 'Сторно' },
  reissue: { en: 'Reissue', ru: 'Перевыпуск' },
  settlement: { en: 'Settlement', ru: 'Урегулирование' },
  dismissal: { en: 'Dismissal', ru: 'Исключение сообщения' },
  confirmation: { en: 'Confirmation', ru: 'Подтверждение' },
  acceptance: { en: 'Acceptance', ru: 'Принятие записи' },
  denial: { en: 'Denial', ru: 'Непризнание выплаты' },
  debt: { en: 'Debt', ru: 'Долг' },
  plan: { en: 'Plan', ru: 'Рассрочка' },
  repayment: { en: 'Repayment', ru: 'Погашение' },
  reservation: { en: 'Reservation', ru: 'Погашение в пути' },
  payment: { en: 'Payment', ru: 'Платёж' },
  refund: { en: 'Refund', ru: 'Возврат' },
  'bank-line': { en: 'Bank line', ru: 'Строка выписки' },
  party: { en: 'Party', ru: 'Контрагент' },
  'opening-balance': { en: 'Opening balance', ru: 'Начальный остаток' },
});

export const words = wordsOf({
  find: { en: 'Find a deal', ru: 'Поиск сделки' },
  findHint: {
    en: "By any ID in its story, whole or as the console shortens it, by a debt's code, or by a bank reference.",
    ru: 'По любому идентификатору из её истории, полному или сокращённому, по коду долга или номеру платёжного документа.',
  },
  anyId: { en: 'Any ID or reference', ru: 'Идентификатор или номер' },
  paste: { en: 'Paste any ID or reference', ru: 'Вставьте идентификатор или номер' },
  search: { en: 'Search', ru: 'Найти' },
  matches: { en: 'Matches', ru: 'Результаты поиска' },
  empty: {
    en: 'Nothing has this ID or reference. A deal is known once it has an accrual or a cancellation.',
    ru: 'По этому идентификатору или номеру ничего не найдено. Сделка появляется в сервисе вместе с первым начислением или отменой.',
  },
  by: { en: 'By', ru: 'Что совпало' },
  itsId: { en: 'Its ID', ru: 'Идентификатор сделки' },
  its: { en: 'Its {what}', ru: 'Связанная запись: {what}' },
});
