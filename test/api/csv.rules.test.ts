import { expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import { buffer } from 'node:stream/consumers';
import { writeSheet } from '../../src/api/spreadsheet.js';
import { recognisedNote } from '../../src/contracts/stored-text.js';

const SIGNS = ['', ...Array.from('a =+-@\t\r\n",;\'\0\x7f\x80я\u07ff\u0800№＝＋－＠😀'), '\ud83d'];
const FORMULA_START = /^(?=[=+\-@\t\r＝＋－＠])|(?=[=+\-@])(?<=[,;\r\n]"*)/g;

test.each([
  ['en', ','],
  ['ru', ';'],
] as const)(
  'in %s, any text is written as a CSV library quotes it, and never as a formula',
  async (locale, delimiter) => {
    const short = SIGNS.flatMap((first) => SIGNS.flatMap((second) => SIGNS.map((third) => first + second + third)));
    const texts = [...short, '№'.repeat(200_000), '"'.repeat(300_000), ',='.repeat(200_000), 'last'];
    const columns = { Text: (text: string) => text, Nothing: () => null, Length: (text: string) => text.length };

    const written = await buffer(writeSheet({ rows: texts, columns }, 'csv', { locale }));

    const records = [
      Object.keys(columns),
      ...texts.map((text) => [text.replace(FORMULA_START, "'"), null, text.length]),
    ];
    const expected = stringify(records, { delimiter, record_delimiter: 'windows', quoted_string: true, bom: true });
    expect(written.equals(Buffer.from(expected))).toBe(true);
  },
);

test('in a Russian file, a note with a day that no calendar has keeps that day', async () => {
  const sheet = { rows: ['Paid on 2026-03-01', 'Paid on 2026-13-45'], columns: { Note: recognisedNote } };

  const written = await buffer(writeSheet(sheet, 'csv', { locale: 'ru', reader: { language: 'ru', timeZone: 'UTC' } }));

  expect(String(written)).toBe('\uFEFF"Note"\r\n"Оплачено 01.03.2026"\r\n"Оплачено 2026-13-45"\r\n');
});
