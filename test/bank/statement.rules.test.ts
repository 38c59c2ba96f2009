import { afterAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseStatement } from '../../src/domain/bank/statement.js';
import { debtCode, debtNumbersIn } from '../../src/domain/ledger/debt-code.js';
import { readStatement } from '../../src/operations/bank/read-statement.js';
import { documentOf, OUR_ACCOUNT, statementOf, type Fields } from './statements.js';
import { inEnglish } from '../support/english.js';

const SEED = { seed: 16, numRuns: 200 };
const SECOND_ACCOUNT = '40702840100000000999';
const THEIR_ACCOUNT = '40702810300000000111';
const OUTGOING = { ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: THEIR_ACCOUNT };
const roubles = (kopecks: number) => (kopecks / 100).toFixed(2);

const documents = fc.array(
  fc.record({
    isIncoming: fc.boolean(),
    number: fc.integer({ min: 1, max: 3 }),
    kopecks: fc.oneof(fc.constant(10_000), fc.integer({ min: 1, max: 2_000_000_000 })),
    purpose: fc
      .array(fc.constantFrom('Возврат', '=', 'Сумма=5', 'КонецДокумента', '"', '№ 7'), { minLength: 1 })
      .map((words) => words.join(' ')),
  }),
  { maxLength: 8 },
);

function fileOf(given: typeof documents extends fc.Arbitrary<infer Value> ? Value : never) {
  const incoming = given.filter(({ isIncoming }) => isIncoming);
  const fields = given.map(({ isIncoming, number, kopecks, purpose }) =>
    documentOf({
      ...{ Номер: String(number), Сумма: roubles(kopecks), НазначениеПлатежа: purpose },
      ...(!isIncoming && OUTGOING),
    }),
  );
  return {
    incoming,
    lines: statementOf(fields, { ВсегоПоступило: roubles(incoming.reduce((sum, { kopecks }) => sum + kopecks, 0)) }),
  };
}

const parse = (lines: string[]) => parseStatement(() => [lines.join('\n').split('\n')]).then(inEnglish);

async function statementIn(lines: string[]) {
  const parsed = await parse(lines);
  if (parsed.outcome !== 'read') throw new Error(JSON.stringify(parsed));
  return parsed.statement;
}

async function faultsOf(lines: string[]) {
  const parsed = await parse(lines);
  return parsed.outcome === 'faulty' ? parsed.faults.join('\n') : parsed.outcome;
}

const linesWith = (given: Fields[], ...accounts: Fields[]) => statementOf(given.map(documentOf), ...accounts);
const read = async (...given: Parameters<typeof linesWith>) => (await statementIn(linesWith(...given))).documents;

describe('any statement', () => {
  test('gives each document once, in its order, wherever its lines are divided', async () => {
    const property = fc.asyncProperty(documents, fc.nat(60), async (given, cut) => {
      const { lines } = fileOf(given);
      expect(await parseStatement(() => [lines.slice(0, cut), lines.slice(cut)])).toMatchObject({
        statement: {
          documents: given.map(({ isIncoming, kopecks, purpose }) => ({
            direction: isIncoming ? 'In' : 'Out',
            account: OUR_ACCOUNT,
            amountMinor: BigInt(kopecks),
            purpose,
          })),
          accounts: [OUR_ACCOUNT],
          others: 0,
        },
      });
    });
    await fc.assert(property, SEED);
  });

  test("reads the same with blank lines, spaces, another case of keys and other banks' amounts", async () => {
    const property = fc.asyncProperty(documents, fc.constantFrom(',', '-', '.'), async (given, mark) => {
      const { lines } = fileOf(given);
      const untidy = lines.flatMap((line) => [
        ` ${line
          .replace(/^(Сумма=\d+)\./, `$1${mark}`)
          .replace(/^Номер=/, '$&000')
          .replace(/^[^=]*/, (key) => `${key.toUpperCase()} `)} `,
        '',
      ]);
      expect(await statementIn(untidy)).toEqual(await statementIn(lines));
    });
    await fc.assert(property, SEED);
  });

  test('is refused if it is cut short anywhere', async () => {
    const property = fc.asyncProperty(documents, fc.nat(), async (given, cut) => {
      const text = fileOf(given).lines.join('\n');
      expect((await parse([text.slice(0, cut % text.length)])).outcome).not.toBe('read');
    });
    await fc.assert(property, SEED);
  });

  test('that has lost a line is refused, or still has all of its incoming money', async () => {
    const property = fc.asyncProperty(documents, fc.nat(), async (given, lost) => {
      const { incoming, lines } = fileOf(given);
      const parsed = await parse(lines.toSpliced(lost % lines.length, 1));
      if (parsed.outcome === 'read')
        expect(
          parsed.statement.documents.flatMap(({ direction, amountMinor }) => (direction === 'In' ? amountMinor : [])),
        ).toEqual(incoming.map(({ kopecks }) => BigInt(kopecks)));
    });
    await fc.assert(property, SEED);
  });
});

describe('a document', () => {
  test('names the other side, and the day on which our account moved', async () => {
    const both = {
      ...{ Номер: '007', Дата: '01.03.2026', Сумма: '1 500,5', НазначениеПлатежа: 'По письму' },
      ...{ ДатаСписано: '02.03.2026', ПлательщикИНН: '7700000016', Плательщик1: 'Первый' },
      ...{ ДатаПоступило: '03.03.2026', ПолучательИНН: '770000000123', Получатель1: 'Второй' },
    };
    const same = {
      ...{ account: OUR_ACCOUNT, number: '7', documentDate: '2026-03-01', amountMinor: 150_050n, currency: 'RUB' },
      ...{ counterpartyAccount: THEIR_ACCOUNT, purpose: 'По письму' },
    };
    expect(
      await read([
        { ...both, ПлательщикСчет: THEIR_ACCOUNT },
        { ...both, ...OUTGOING },
      ]),
    ).toEqual([
      { ...same, direction: 'In', movedOn: '2026-03-03', counterpartyInn: '7700000016', counterpartyName: 'Первый' },
      { ...same, direction: 'Out', movedOn: '2026-03-02', counterpartyInn: '770000000123', counterpartyName: 'Второй' },
    ]);
  });

  test('of zero, or between other people, is only counted', async () => {
    const given = [{ Сумма: '0' }, { ...OUTGOING, Сумма: '0.00' }, { ПолучательСчет: THEIR_ACCOUNT, Сумма: '?' }];
    expect(await statementIn(linesWith(given))).toMatchObject({ documents: [], others: 3 });
  });

  test('may have hints that are missing, malformed, in parts or over two lines', async () => {
    expect(
      await read([
        { ПлательщикИНН: '77', ПлательщикСчет: undefined, Плательщик1: undefined, НазначениеПлатежа: undefined },
        { НазначениеПлатежа: undefined, НазначениеПлатежа1: 'Раз', НазначениеПлатежа2: 'два' },
        { НазначениеПлатежа: 'Раз\nдва' },
      ]),
    ).toMatchObject([
      { counterpartyInn: null, counterpartyAccount: '', counterpartyName: null, purpose: null },
      { purpose: 'Раз два' },
      { purpose: 'Раз два' },
    ]);
  });

  test.each([
    ['ИНН 7700000016 ООО «А»', '7700000016'],
    ['ООО «А», инн: 7700000016', '7700000016'],
    ['ООО «А» ИНН/КПП 7700000016/770001001', '7700000016'],
    ['770000000123 ИП А', '770000000123'],
    ['ИНН 000000000000 А', null],
    ['ИНН 77000000161 ООО «А»', null],
    ['ООО «А», договор 7700000016', null],
    ['ИНН 7700000016 ООО «А» за ООО «Б» ИНН 7700000023', null],
  ])('with the name %s has the INN %s', async (name, counterpartyInn) => {
    const given = [
      { Плательщик: name },
      { Плательщик1: name, ПлательщикИНН: '0' },
      { ...OUTGOING, Получатель: name },
      { ...OUTGOING, Получатель1: name },
      { Плательщик1: name, ПлательщикИНН: '7700000009' },
    ];
    expect((await read(given)).map((document) => document.counterpartyInn)).toEqual([
      ...Array(4).fill(counterpartyInn),
      '7700000009',
    ]);
  });

  test.each<[Fields, string]>([
    [{ Сумма: '1.005' }, 'Сумма must have at most 2 decimals'],
    [{ Сумма: undefined }, 'Сумма must be a decimal'],
    [{ Дата: '30.02.2026' }, 'Дата must be a day'],
    [{ ДатаПоступило: 'вчера' }, 'ДатаПоступило must be a day'],
    [{ ПолучательСчет: undefined }, 'has no ПолучательСчет'],
    [{ ...OUTGOING, Сумма: '-5' }, 'Сумма must be a decimal'],
    [{ ...OUTGOING, ДатаСписано: '2026' }, 'ДатаСписано must be a day'],
  ])('with %j is refused', async (fields, cause) => {
    expect(await faultsOf(linesWith([fields]))).toContain(cause);
  });
});

describe('a transfer between our accounts', () => {
  const second = '40702810100000000778';
  const [left, came] = [{ ДатаСписано: '02.03.2026' }, { ДатаПоступило: '03.03.2026' }];
  const both = { ...left, ...came };
  const [out, into] = [`Out ${OUR_ACCOUNT} 2026-03-02`, `In ${second} 2026-03-03`];

  test.each<[string, Fields[], string[]]>([
    ['for each side', [left, came], [out, into]],
    ['once with both days', [both], [out, into]],
    ['twice with both days', [both, both], [out, into]],
    ['as it left, and then with both days', [left, both], [out, into]],
    ['with both days, and then as it came', [both, came], [out, into]],
    ['twice with no day', [{}, {}], [`Out ${OUR_ACCOUNT} null`, `In ${second} null`]],
    ['only as it left', [left], [out]],
    ['beside an equal one, account by account', [left, left, came, came], [out, out, into, into]],
    ['beside an equal one, with both days', [both, both, both, both], [out, into, out, into]],
  ])('that is listed %s gives each side once', async (_, listings, sides) => {
    const given = listings.map((days) => ({ ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: second, ...days }));
    const found = await read(given, { РасчСчет: second });
    expect(found.map(({ direction, account, movedOn }) => `${direction} ${account} ${movedOn}`)).toEqual(sides);
  });

  test('in two currencies has the amount of each, even if an account is named after it', async () => {
    const between = { ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: SECOND_ACCOUNT };
    const lines = linesWith([
      { ...between, ...left, Сумма: '900' },
      { ...between, ...came, Сумма: '10' },
    ]).toSpliced(-1, 0, 'СекцияРасчСчет', `РасчСчет=${SECOND_ACCOUNT}`, 'ВсегоПоступило=10', 'КонецРасчСчет');
    expect((await statementIn(lines)).documents).toMatchObject([
      { direction: 'Out', amountMinor: 90_000n, currency: 'RUB' },
      { direction: 'In', amountMinor: 1000n, currency: 'USD' },
    ]);
  });
});

describe("a statement's account", () => {
  const dated = { ДатаПоступило: '02.03.2026' };

  test.each([
    ['40702643100000000555', 'RUB'],
    ['40702.398.1.0000.0000555', 'KZT'],
  ])('%s is in %s', async (РасчСчет, currency) => {
    expect(await read([{ ПолучательСчет: РасчСчет }], { РасчСчет })).toMatchObject([{ currency }]);
  });

  test.each([
    'KZ868562000000327523',
    'KZ868840000000327523',
    '40702000100000000555',
    '40702999100000000555',
    '40702810',
  ])('%s is refused, because its currency is unknown', async (РасчСчет) => {
    expect(await faultsOf(linesWith([{ ПолучательСчет: РасчСчет }], { РасчСчет }))).toMatch(
      /^line 6: the currency of the account is unknown/,
    );
  });

  test('has its totals checked by itself, over its days', async () => {
    const given = [dated, { ...dated, Сумма: '50' }, { ...dated, ПолучательСчет: SECOND_ACCOUNT, Сумма: '7' }];
    const totals = [
      { ВсегоПоступило: '100' },
      { ВсегоПоступило: '50', ВсегоСписано: '990' },
      { ВсегоПоступило: '' },
      { РасчСчет: SECOND_ACCOUNT, ВсегоПоступило: '7' },
    ];
    expect(await read(given, ...totals)).toMatchObject([{ currency: 'RUB' }, { currency: 'RUB' }, { currency: 'USD' }]);
    expect(await faultsOf(linesWith(given.slice(1), ...totals))).toContain('do not add up to ВсегоПоступило');
  });

  test('may have a total with or without the documents that have no day of arrival, but no other', async () => {
    const given = [dated, { ДатаПоступило: '', Сумма: '500' }];
    for (const ВсегоПоступило of ['100', '600'])
      expect(await read(given, { ВсегоПоступило })).toMatchObject([{ movedOn: '2026-03-02' }, { movedOn: null }]);
    expect(await faultsOf(linesWith(given, { ВсегоПоступило: '200' }))).toContain('do not add up');
  });

  test("covers the days of its sections, or else the header's", async () => {
    const days = (from: string, to: string) => ({ ДатаНачала: `${from}.03.2026`, ДатаКонца: `${to}.03.2026` });
    const lines = linesWith(
      [],
      { РасчСчет: SECOND_ACCOUNT, ...days('02', '02') },
      { РасчСчет: SECOND_ACCOUNT, ...days('04', '05') },
      { РасчСчет: THEIR_ACCOUNT },
    );
    const ofSections = [
      { account: SECOND_ACCOUNT, from: '2026-03-02', to: '2026-03-02' },
      { account: SECOND_ACCOUNT, from: '2026-03-04', to: '2026-03-05' },
    ];
    const withHeader = lines.toSpliced(3, 0, 'ДатаНачала=01.03.2026', 'ДатаКонца=31.03.2026');
    expect((await statementIn(withHeader)).periods).toEqual([
      ...ofSections,
      ...[THEIR_ACCOUNT, OUR_ACCOUNT].map((account) => ({ account, from: '2026-03-01', to: '2026-03-31' })),
    ]);
    expect((await statementIn(lines)).periods).toEqual(ofSections);
    const exportedEarly = linesWith([], days('01', '31')).toSpliced(3, 0, 'ДатаСоздания=31.03.2026');
    expect((await statementIn(exportedEarly)).periods).toMatchObject([{ to: '2026-03-30' }]);
    expect(await faultsOf(linesWith([], days('05', '04')))).toContain('ДатаКонца is before ДатаНачала');
    expect(await faultsOf(linesWith([], days('05', '32')))).toMatch(/^line \d+: ДатаКонца must be a day[^\n]*$/);
  });
});

describe('a file without end', () => {
  const header = statementOf([]).slice(0, -1);
  const open = [...header, 'СекцияДокумент'];

  function parseEndless(start: string[], repeated: string) {
    return parseStatement(function* () {
      yield start;
      for (let count = 0; count < 200_000; count++) yield [repeated];
      throw new Error('The reading did not stop');
    }).then(inEnglish);
  }

  test('is refused at its first line if that is of another format', async () => {
    expect(await parseEndless([], 'x')).toEqual({ outcome: 'foreign' });
  });

  test.each([
    ['header', header, 'Документ=1'],
    ['header', header, 'x'],
    ['section', open, 'Код=1'],
    ['section', [...open, 'НазначениеПлатежа='], 'x'],
  ])('is refused when its %s grows too long (%#)', async (name, start, repeated) => {
    expect(await parseEndless(start, repeated)).toMatchObject({
      faults: [expect.stringContaining(`the ${name} that begins here is over 100000 characters`)],
    });
  });

  test('is refused at its first twenty faults', async () => {
    expect(await parseEndless(open, 'x')).toEqual({
      outcome: 'faulty',
      faults: Array.from({ length: 20 }, (_, index) => `line ${open.length + 1 + index}: is not of the form Key=value`),
      mayHaveMore: true,
    });
  });
});

const folder = await mkdtemp(join(tmpdir(), 'rewards-statement-'));
afterAll(() => rm(folder, { recursive: true }));

describe('a saved file', () => {
  const given = [{ Плательщик1: 'ООО "Ёлка"', НазначениеПлатежа: 'Возврат по счёту № 7' }];
  const textOf = (named: string, documents: Fields[] = given) =>
    linesWith(documents).join('\r\n').replace('Кодировка=Windows', named);

  function encode(text: string, encoding: string) {
    if (encoding === 'utf-8' || encoding === 'utf-16le') return Buffer.from(text, encoding);
    const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    return Buffer.from([...text].map((letter) => letters.indexOf(letter)));
  }

  async function saved(bytes: Buffer) {
    const path = join(folder, randomUUID());
    await writeFile(path, bytes);
    return { path, name: 'kl_to_1c.txt' };
  }

  test.each([
    ['windows-1251', 'Кодировка=Windows', ''],
    ['ibm866', 'Кодировка=DOS', ''],
    ['utf-8', 'Кодировка=UTF8', ''],
    ['utf-8', 'Кодировка=Windows', ''],
    ['utf-8', 'Кодировка=Windows', '\ufeff'],
    ['utf-16le', 'Кодировка=Windows', '\ufeff'],
    ['ibm866', '', ''],
  ])('in %s that says "%s" needs no option (%#)', async (encoding, named, mark) => {
    expect((await readStatement(await saved(encode(mark + textOf(named), encoding)))).documents).toMatchObject([
      { counterpartyName: 'ООО "Ёлка"', purpose: 'Возврат по счёту № 7' },
    ]);
  });

  test('is read in the encoding that is given, and a wrong one names the option', async () => {
    const file = await saved(encode(textOf('Кодировка=Windows', [{ Плательщик1: 'Ёлка' }]), 'koi8-r'));
    await expect(readStatement(file)).rejects.toThrow(/read as windows-1251.*--encoding/);
    expect((await readStatement({ ...file, encoding: 'koi8-r' })).documents).toMatchObject([
      { counterpartyName: 'Ёлка' },
    ]);
    const inDos = await saved(encode(textOf('Кодировка=DOS'), 'ibm866'));
    await expect(readStatement({ ...inDos, encoding: 'windows-1251' })).rejects.toThrow('--encoding');
  });

  test('of many pieces is read whole, and tells how far it is', async () => {
    const steps: number[] = [];
    const file = await saved(encode(textOf('', Array(500).fill(given[0])), 'utf-8'));
    const { documents } = await readStatement(file, (done) => steps.push(done));
    expect(documents).toEqual(Array(500).fill(documents[0]));
    expect([steps.length > 2, steps.at(-1)]).toEqual([true, 1]);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  });

  test.each([
    ['is empty', ' \r\n'],
    ['cut short', textOf('').slice(0, -40)],
    ['text follows КонецФайла', `${textOf('')}\n${textOf('')}`],
    ['text follows КонецФайла', `${textOf('')}\n${' '.repeat(300_000)}\n${textOf('')}`],
    ['is over 100000 characters', textOf('', [{ НазначениеПлатежа: 'x'.repeat(300_000) }])],
  ])('is refused with "%s" (%#)', async (cause, text) => {
    await expect(readStatement(await saved(Buffer.from(text)))).rejects.toThrow(cause);
  });
});

describe("a debt's code", () => {
  const numbers = fc.bigInt(1n, 999_999_999n);

  test('is found in another case, in Cyrillic letters and without its hyphen', () => {
    const property = fc.property(numbers, (number) => {
      const digits = debtCode(number).slice(4);
      for (const typed of [`bkm-${digits}`, `вкм ${digits.replaceAll('0', 'о').replaceAll('3', 'З')}`, `ВKМ${digits}`])
        expect(debtNumbersIn(`Возврат по долгу ${typed}, без НДС`)).toEqual([number]);
    });
    fc.assert(property, SEED);
  });

  test("is found wherever a purpose's lines divide it", async () => {
    const property = fc.asyncProperty(numbers, async (number) => {
      const code = debtCode(number);
      const given = Array.from({ length: code.length }, (_, cut): Fields[] => {
        const [first, second] = [`Долг ${code.slice(0, cut)}`, `${code.slice(cut)} 5000 руб.`];
        return [
          { НазначениеПлатежа: `${first}\r\n${second}` },
          { НазначениеПлатежа: undefined, НазначениеПлатежа1: first, НазначениеПлатежа2: second },
        ];
      }).flat();
      // One start in 97 is a code by itself.
      const expected = given.map((_, index) => [...debtNumbersIn(code.slice(0, index >> 1)), number]);
      expect((await read(given)).map(({ purpose }) => debtNumbersIn(purpose!))).toEqual(expected);
    });
    await fc.assert(property, { ...SEED, numRuns: 30, examples: [[1_000_000n]] });
  });

  test('is read both ways if it is whole at the end of a line, and also with the start of the next', async () => {
    const [both] = await read([{ НазначениеПлатежа: `${debtCode(426_900n)}\r\n95 руб.` }]);
    expect(debtNumbersIn(both!.purpose!)).toEqual([426_900n, 42_690_089n]);
  });

  test('takes no digits from a number that follows it, even if it is mistyped', () => {
    for (let next = 0; next < 1000; next++) {
      expect(debtNumbersIn(`${debtCode(123_456n)} ${next}`)).toEqual([123_456n]);
      expect(debtNumbersIn(`BKM-12345600 ${next}`)).toEqual([]);
    }
    expect(debtNumbersIn('BKM-000042 69')).toEqual([42n]);
    for (const rest of ['69.50', '69,50', '69шт']) expect(debtNumbersIn(`BKM-000042 ${rest}`)).toEqual([]);
    expect(debtNumbersIn('BKM-42 69')).toEqual([]);
  });

  test('names no debt if a digit is wrong, or two are swapped', () => {
    const property = fc.property(numbers, fc.nat(6), fc.integer({ min: 1, max: 9 }), (number, place, by) => {
      const digits = [...debtCode(number).slice(4)];
      const [one, next] = [digits[place]!, digits[place + 1]!];
      expect(debtNumbersIn(`BKM-${digits.with(place, String((Number(one) + by) % 10)).join('')}`)).toEqual([]);
      if (one !== next) expect(debtNumbersIn(`BKM-${digits.toSpliced(place, 2, next, one).join('')}`)).toEqual([]);
    });
    fc.assert(property, SEED);
  });
});
