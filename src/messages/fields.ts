import { phrases } from '../language/phrase.js';

/** What is wrong with a field. The English reads on from the field's name, and the Russian follows it after a colon. */
export const fieldText = phrases({
  check: {
    api: 'Check the {part}: {faults}.',
    en: 'Check what you entered: {faults}.',
    ru: 'Проверьте введённые данные: {faults}.',
  },
  ofField: { api: '{field} {fault}', en: 'a value {fault}', ru: '{fault}' },
  ofAll: { api: '{fault}', en: 'it {fault}', ru: '{fault}' },
  zodTooLong: {
    api: '{said}',
    en: 'is longer than {max, plural, one {# character} other {# characters}}',
    ru: 'длиннее {max, plural, one {# символа} other {# символов}}',
  },
  zodTooMany: {
    api: '{said}',
    en: 'has more than {max, plural, one {# item} other {# items}}',
    ru: 'больше {max, plural, one {# позиции} other {# позиций}}',
  },
  zodEmpty: { api: '{said}', en: 'is empty', ru: 'не заполнено' },
  zodInvalid: { api: '{said}', en: 'is not valid', ru: 'недопустимое значение' },
  missing: { en: 'is missing', ru: 'не заполнено' },
  ofType: { api: 'must be of type {type}', en: 'is not valid', ru: 'недопустимое значение' },
  oneOf: { api: 'must be one of {choices}', en: 'is not one of the choices', ru: 'такого варианта нет' },
  takesNo: { api: 'takes no {keys}', en: 'is not expected here', ru: 'передано лишнее значение' },
  atMost: { en: 'must be at most {max}', ru: 'должно быть не больше {max}' },
  atLeast: { en: 'must be at least {min}', ru: 'должно быть не меньше {min}' },
});
