import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Cancellations', ru: 'Отмены' },
  subtitle: {
    en: 'What each cancellation did to each accrual.',
    ru: 'Что каждая отмена сделала с каждым начислением.',
  },
  totals: { en: 'Totals by outcome', ru: 'Суммы по итогам' },
  nothingToSum: { en: 'There is nothing to sum.', ru: 'Данных для итогов нет.' },
  register: { en: 'Register', ru: 'Реестр отмен' },
  registerHint: {
    en: 'Oldest first. Days and times are those of the books: {zone}',
    ru: 'Сначала старые. Даты и время указаны в часовом поясе учёта: {zone}',
  },
  empty: { en: 'No cancellation matches these filters.', ru: 'Под эти фильтры не подходит ни одна отмена.' },
  blocked: { en: 'Blocked', ru: 'Не отменено' },
  skipped: { en: 'Skipped', ru: 'Пропущено' },
  cancelledOn: { en: 'Cancelled on', ru: 'Дата отмены' },
  cancelledBy: { en: 'Cancelled by', ru: 'Кто отменил' },
  sinceResolved: { en: 'Since resolved: {resolution}', ru: 'Позже решено: {resolution}' },
});
