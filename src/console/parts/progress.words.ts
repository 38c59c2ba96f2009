import { wordsOf } from '../words/language.js';

/** By the API's name. Other work words its phases itself. */
export const PHASES: Partial<Record<string, string>> = wordsOf({
  Reading: { en: 'Reading the file', ru: 'Читаем файл' },
  Checking: { en: 'Checking the rows', ru: 'Проверяем строки' },
  Loading: { en: 'Loading the rows', ru: 'Загружаем строки' },
  Storing: { en: 'Storing the lines', ru: 'Сохраняем строки выписки' },
  Examining: { en: 'Looking for payers', ru: 'Ищем плательщиков' },
  Matching: { en: 'Booking the payments', ru: 'Проводим платежи' },
});
