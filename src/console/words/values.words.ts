import { wordsOf } from './language.js';

export const words = wordsOf({
  day: {
    en: '{count, plural, one {# day} other {# days}}',
    ru: '{count, plural, one {# день} few {# дня} other {# дней}}',
  },
  hour: {
    en: '{count, plural, one {# hour} other {# hours}}',
    ru: '{count, plural, one {# час} few {# часа} other {# часов}}',
  },
  minute: {
    en: '{count, plural, one {# minute} other {# minutes}}',
    ru: '{count, plural, one {# минута} few {# минуты} other {# минут}}',
  },
  second: {
    en: '{count, plural, one {# second} other {# seconds}}',
    ru: '{count, plural, one {# секунда} few {# секунды} other {# секунд}}',
  },
  paper: { en: '{reference} of {day}', ru: '{reference} от {day}' },
  blocked: { en: 'Blocked: {cause}', ru: 'Не отменено: {cause}' },

  // What was typed
  unclearAmount: {
    en: '“{text}” could be thousands or decimals. For thousands, type {thousands}.',
    ru: 'В «{text}» не видно, тысячи это или дробная часть. Если тысячи, введите {thousands}.',
  },
  notAmount: {
    en: '“{text}” is not an amount. Type it as 1 500.50, with no sign or currency.',
    ru: '«{text}» — не сумма. Введите её в виде 1 500,50, без знака и валюты.',
  },
  notDay: {
    en: '“{text}” is not a day. Type it as 2026-12-31 or 31.12.2026.',
    ru: '«{text}» — не дата. Введите её в виде 31.12.2026.',
  },
  noSuchDay: { en: 'The calendar has no day “{text}”.', ru: 'Даты «{text}» в календаре нет.' },
  fault: { en: '“{label}” {fault}.', ru: '«{label}»: {fault}.' },
  unlabelledFault: { en: 'One of the values {fault}.', ru: 'Одно из значений: {fault}.' },
  notInstalment: {
    en: '“{line}” is not a day and an amount. Type it as 2026-03-15 1 500.00.',
    ru: 'В строке «{line}» нужны дата и сумма, например 15.03.2026 1 500,00.',
  },
});
