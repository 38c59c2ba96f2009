import { wordsOf } from './language.js';

export const words = wordsOf({
  conflict: { en: 'conflict {id}', ru: 'расхождение {id}' },
  deadLetter: { en: 'dead letter {id}', ru: 'сообщение {id}' },
  ofParty: { en: 'of party {id}', ru: 'контрагент {id}' },
  toDeal: { en: 'to deal {id}', ru: 'на сделку {id}' },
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
});
