import { wordsOf } from './language.js';

export const words = wordsOf({
  order: { en: 'payout order {id}', ru: 'поручение {id}' },
  receipt: { en: 'receipt {id}', ru: 'акт поступления {id}' },
  bankLine: { en: 'bank line {id}', ru: 'строка выписки {id}' },
  plan: { en: 'plan {id}', ru: 'рассрочка {id}' },
  reservation: { en: 'reservation {id}', ru: 'погашение в пути {id}' },
  conflict: { en: 'conflict {id}', ru: 'расхождение {id}' },
  deadLetter: { en: 'dead letter {id}', ru: 'сообщение {id}' },
  ofParty: { en: 'of party {id}', ru: 'контрагент {id}' },
  toDeal: { en: 'to deal {id}', ru: 'на сделку {id}' },
  accrualOfDeal: { en: 'accrual {id} of deal {dealId}', ru: 'начисление {id} по сделке {dealId}' },
  dueOn: { en: 'due on {day}', ru: 'срок {day}' },
  dated: { en: 'dated {day}', ru: 'от {day}' },
  until: { en: 'until {day}', ru: 'до {day}' },
  accruals: {
    en: '{count, plural, one {# accrual} other {# accruals}}',
    ru: '{count, plural, one {# начисление} few {# начисления} other {# начислений}}',
  },
  debts: {
    en: '{count, plural, one {# debt} other {# debts}} of {sum}',
    ru: '{count, plural, one {# долг} few {# долга} other {# долгов}} на {sum}',
  },
  credits: {
    en: '{count, plural, one {# credit} other {# credits}} of {sum}',
    ru: '{count, plural, one {# переплата} few {# переплаты} other {# переплат}} на {sum}',
  },
  dueBack: {
    en: '{count, plural, one {# amount} other {# amounts}} due back of {sum}',
    ru: '{count, plural, one {# сумма} few {# суммы} other {# сумм}} к возврату на {sum}',
  },
  bankLines: { en: 'bank lines: {count}', ru: 'строк выписки: {count}' },
  linesAdded: {
    en: '{incoming} incoming and {outgoing} outgoing of {all} documents added',
    ru: 'добавлено поступлений: {incoming}, списаний: {outgoing}, всего документов: {all}',
  },
  set: { en: 'set', ru: 'заполнено' },
  changed: { en: 'changed', ru: 'изменено' },
  removed: { en: 'removed', ru: 'удалено' },
  approvalLapsed: { en: 'approval lapsed', ru: 'согласование утратило силу' },
  approvedInService: {
    en: 'By {name} in the approval service, message {id}',
    ru: 'Решение в сервисе согласования: {name}, сообщение {id}',
  },
  changedInRedrive: {
    en: 'Message {id}, as changed by {name} in a redrive',
    ru: 'Сообщение {id}, изменённое при повторной обработке: {name}',
  },
  unmatched: {
    en: 'By {name}, message {id}. No correction has the approval ID {approvalId}',
    ru: 'Отправитель {name}, сообщение {id}. Корректировки с документом согласования {approvalId} нет',
  },
  correctionStays: {
    en: '{decision}. The correction stays {status}',
    ru: '{decision}. Статус корректировки прежний: {status}',
  },
  debtDisputed: { en: 'The debt is disputed', ru: 'Долг оспаривается' },
  debtorPaid: { en: 'The debtor has paid', ru: 'Должник заплатил' },
  instalmentsAgreed: { en: 'Instalments have been agreed', ru: 'Установлена рассрочка' },
  itemLeft: { en: 'The item has left its order', ru: 'Позиция исключена из поручения' },
  itemCorrected: { en: 'The item has been corrected', ru: 'Позиция скорректирована' },
  nothingToPay: { en: 'Corrections have left nothing to pay', ru: 'После корректировок выплачивать нечего' },
  mayBeRefund: { en: 'It may be a refund of credit', ru: 'Возможно, это возврат переплаты' },
});
