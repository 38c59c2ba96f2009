import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  unreachable: { en: 'The service cannot be reached.', ru: 'Сервис недоступен.' },
  answered: { en: 'The service answered {status}.', ru: 'Сервис ответил кодом {status}.' },
  failed: {
    en: 'The service failed. Give on-call this reference: {reference}.',
    ru: 'В сервисе произошёл сбой. Сообщите дежурному этот номер: {reference}.',
  },
  wentThrough: {
    en: 'What you confirmed before did go through, so this was not done. Close the dialog to see it.',
    ru: 'То, что вы подтвердили раньше, уже выполнено, поэтому эта операция не проведена. Закройте окно, чтобы увидеть результат.',
  },
  outage: {
    en: 'The service cannot reach {servers}. Try again in a few minutes, and tell on-call if it lasts.',
    ru: 'У сервиса нет связи с {servers}. Повторите через несколько минут, а если не поможет, сообщите дежурному.',
  },
  database: { en: 'its database', ru: 'базой данных' },
});
