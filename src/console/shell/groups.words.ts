import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  jobs: { en: 'Jobs', ru: 'Направления работы' },
  work: { en: 'My work', ru: 'Моя работа' },
  deals: { en: 'Deals and accruals', ru: 'Сделки и начисления' },
  paying: { en: 'Paying', ru: 'Расчёты' },
  recovery: { en: 'Recovering', ru: 'Работа с долгами' },
  books: { en: 'Books', ru: 'Учёт' },
  merchants: { en: 'Merchants', ru: 'Приём платежей' },
  service: { en: 'Service', ru: 'Сервис' },
});
