import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Today', ru: 'Сегодня' },
  needsYou: { en: 'What needs you', ru: 'Что требует вашего внимания' },
  nothing: { en: 'Nothing needs you today.', ru: 'Сегодня для вас ничего нет.' },
  clear: { en: 'Empty queues', ru: 'Пустые очереди' },
});
