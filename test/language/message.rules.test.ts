import { expect, test } from '@jest/globals';
import { day, money } from '../../src/language/formats.js';
import { messages, say } from '../../src/language/message.js';

const spaced = (text: string) => text.replace(/\s/g, ' ');

const { tasks, note } = messages({
  tasks: {
    en: '{count, plural, one {# task} other {# tasks}}',
    ru: '{count, plural, one {# задача} few {# задачи} other {# задач}}',
  },
  note: { en: 'Note: {text}', ru: 'Примечание: {text}' },
});

test.each([
  [1, '1 task', '1 задача'],
  [3, '3 tasks', '3 задачи'],
  [11, '11 tasks', '11 задач'],
  [1021, '1 021 tasks', '1 021 задача'],
])('%d is counted as "%s" and «%s»', (count, english, russian) => {
  expect([say('en', tasks, { count }), say('ru', tasks, { count })].map(spaced)).toEqual([english, russian]);
});

test("what someone typed stays text, whatever a message's syntax makes of it", () => {
  expect(say('ru', note, { text: "{count} <b>'#'</b>" })).toBe("Примечание: {count} <b>'#'</b>");
});

test('amounts and days are written as each language writes them', () => {
  expect([money('ru', '1234.56', 'RUB'), money('ru', '-1500.505', 'KWD'), day('ru', '2026-12-31')].map(spaced)).toEqual(
    ['1 234,56 ₽', '-1 500,505 KWD', '31.12.2026'],
  );
  expect([money('en', '1234.56', 'RUB'), day('en', '2026-12-31')].map(spaced)).toEqual(['1 234.56 RUB', '31 Dec 2026']);
});
