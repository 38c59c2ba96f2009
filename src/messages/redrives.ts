import { phrases } from '../language/phrase.js';

export const redriveText = phrases({
  correctionTooLate: {
    en: 'Dead letter {letter} has gone through already, without this correction. Nothing was changed.',
    ru: 'Сообщение {letter} уже обработано без этих правок. Ничего не изменено.',
  },
});
