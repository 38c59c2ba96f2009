import { wordsOf } from './language.js';

export const words = wordsOf({
  // Parties
  ourOrganisation: { en: 'Our organisation', ru: 'Наша организация' },
  erasedPerson: { en: 'Erased person {id}', ru: 'Удалённое физическое лицо {id}' },
  noVat: { en: 'None', ru: 'Без НДС' },
  bank: { en: '{bank}, BIK {bik}, correspondent account {account}', ru: '{bank}, БИК {bik}, корр. счёт {account}' },

  // Proposals
  ofAccrual: {
    en: '{kind} of the {branch}',
    ru: '{kind} {branch, select, commission {по комиссии} other {по реферальному начислению}}',
  },
  ofBothAccruals: {
    en: '{kind} of the commission and the referral',
    ru: '{kind} по комиссии и реферальному начислению',
  },
  reversal: {
    en: 'Reversal of the {type, select, Payment {payment} Refund {refund} Correction {correction} Waiver {waiver} WriteOff {write-off} other {opening balance}}',
    ru: 'Сторно {type, select, Payment {платежа} Refund {возврата} Correction {корректировки} Waiver {отказа от взыскания} WriteOff {списания} other {начального остатка}}',
  },
  dismissal: { en: 'Dismissal of dead letter {id}', ru: 'Исключение необработанного сообщения {id}' },
  acceptance: {
    en: 'Acceptance of a record of the {branch}',
    ru: 'Принятие записи о {branch, select, commission {комиссии} other {реферальном начислении}}',
  },
  denial: {
    en: 'Denial of a reported payment of the {branch}',
    ru: 'Непризнание выплаты {branch, select, commission {комиссии} other {реферального начисления}}',
  },
  plan: {
    en: 'Plan of {count, plural, one {# instalment} other {# instalments}}',
    ru: 'Рассрочка на {count, plural, one {# платёж} few {# платежа} other {# платежей}}',
  },
  openingWriteOff: { en: 'Write-off of an opening debt', ru: 'Списание долга из начальных остатков' },
  correctionConfirmation: { en: 'Confirmation of a correction', ru: 'Подтверждение корректировки' },
  settlementConfirmation: { en: 'Confirmation of a settlement', ru: 'Подтверждение урегулирования' },
});
