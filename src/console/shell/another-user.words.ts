import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Someone else has signed in', ru: 'Вошёл другой пользователь' },
  notSaved: {
    en: '{user} has signed in in another tab. Whatever was still open in this one has not been saved.',
    ru: 'В другой вкладке выполнен вход: {user}. То, что оставалось открытым здесь, не сохранено.',
  },
  goOn: { en: 'Go on as {user}', ru: 'Продолжить как {user}' },
});
