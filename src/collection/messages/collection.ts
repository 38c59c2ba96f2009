import { phrases } from '../../language/phrase.js';

export const collectionText = phrases({
  party: { en: 'Party {party}', ru: 'Контрагент {party}' },
  acknowledgement: { en: 'Acknowledgement {acknowledgement}', ru: 'Признание долга {acknowledgement}' },
  whichDebts: {
    api: 'Name a debt, or a party, or say all: exactly one of the three.',
    en: 'Choose a debt, a debtor or all debts.',
    ru: 'Выберите долг, должника или все долги.',
  },
  nothingOutstanding: { en: 'Nothing is outstanding of debt {debt}.', ru: 'По долгу {debt} нет остатка.' },
  alreadyNoticed: {
    en: 'A notice has set the due day of debt {debt}. To give more time, pause the debtor or agree a plan.',
    ru: 'Срок оплаты долга {debt} установлен уведомлением. Чтобы дать больше времени, приостановите письма или дайте рассрочку.',
  },
  outOfDays: { en: 'must be from {from} to {to}', ru: 'нужна дата с {from} по {to}' },
});
