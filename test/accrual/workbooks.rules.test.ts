import { afterAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { writeSheet } from '../../src/api/spreadsheet.js';
import { withWorksheets } from '../../src/gateways/files/xlsx/workbook.js';
import { openWorkbook } from '../../src/operations/accrual/import/spreadsheet.js';
import { partsOf, zipOf, type GivenCell, type GivenWorkbook } from '../gateways/workbooks.js';

const folder = await mkdtemp(join(tmpdir(), 'rewards-workbooks-'));
afterAll(() => rm(folder, { recursive: true }));

const HEADER = 'deal_id,type,status,amount,currency,agency_id,developer_id,recipient_id,line_amount,paid'.split(',');
const [DEAL, COMPANY] = [randomUUID(), randomUUID()];
const OPTIONS = { timeZone: 'Europe/Moscow', ignoredColumns: ['note'], partiesByInn: async () => new Map() };
const SHEET = 'xl/worksheets/s0.xml';

const line = (paid: GivenCell, amount: GivenCell = 30_000, currency = 'RUB') => [
  ...[DEAL, 'Commission', 'MoneyReceived', 90_000, currency, COMPANY, COMPANY],
  ...[randomUUID(), amount, paid],
];
const partsWith = (rows: GivenCell[][], rest: Partial<GivenWorkbook> = {}) =>
  partsOf({ sheets: [[HEADER, ...rows]], ...rest });
const workbook = (...given: Parameters<typeof partsWith>) => zipOf(partsWith(...given));
const merged = (...ranges: string[]) => ({
  afterCells: `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`,
});

async function saved(bytes: Uint8Array) {
  const file = { path: join(folder, randomUUID()), name: 'a.xlsx', encoding: 'utf-8' };
  await writeFile(file.path, bytes);
  return file;
}

/** Each distribution line in words, or else the faults. */
async function read(bytes: Uint8Array) {
  const source = await openWorkbook(await saved(bytes), OPTIONS);
  const [lines, faults] = [[] as string[], [] as string[]];
  for await (const entries of source.read())
    for (const entry of entries)
      if (Array.isArray(entry)) faults.push(...entry.map((fault) => String(source.describe(fault).text)));
      else
        lines.push(
          ...entry.commission!.lines.map(({ amountMinor, paid }) => `${amountMinor} ${paid ? 'paid' : 'unpaid'}`),
        );
  return faults.length > 0 ? faults : lines;
}

const cellsOf = async (bytes: Uint8Array) =>
  withWorksheets(await saved(bytes), async ([sheet]) => {
    const rows = [];
    for await (const { cells } of sheet!.rows()) rows.push(cells);
    return rows;
  });

const [PAID, UNPAID] = ['3000000 paid', '3000000 unpaid'];

describe('merged cells', () => {
  test.each([
    ['over two lines', [line('да'), line(''), line('нет')], 'J2:J3', 'row 3, column paid'],
    ['that hide another value', [line('да'), line('нет')], 'J2:J3', 'row 3, column paid'],
    ['over two columns', [line('')], 'I2:J2', 'row 2, column paid'],
    ['of a currency', [line('да'), line('да').with(4, '')], 'E2:E3', 'row 3, column currency'],
  ])('%s are refused by name', async (_, rows, range, place) => {
    expect(await read(workbook(rows, merged(range)))).toEqual([
      `${place}: is one of the merged cells ${range}; unmerge them, and give each its own value`,
    ]);
  });

  test('that show nothing are empty, whatever they hide', async () => {
    expect(await read(workbook([line(''), line('да')], merged('J2:J3')))).toEqual([UNPAID, UNPAID]);
  });

  test('that only lay the sheet out change nothing', async () => {
    const rows = [['Март'], ['note', ...HEADER], [], ['Срочно', ...line('да')], ['', ...line(0)]];
    const layout = merged('A4:A5', 'A1:K1', 'B2:B3', 'K2:L2', 'K4:L4', 'K5:M5');
    expect(await read(zipOf(partsOf({ sheets: [rows], ...layout })))).toEqual([PAID, UNPAID]);
  });
});

describe('a formula', () => {
  const rows = [line('><f>I2&gt;0</f><v>0</v>'), line('да')];
  const stale = (row: number) =>
    expect.stringContaining(`row ${row}, column paid: is a formula that has not been calculated`);
  const onOpening = { afterSheets: '<calcPr fullCalcOnLoad="1"/>' };

  test.each([
    onOpening,
    { afterSheets: '<calcPr calcCompleted="false"/>' },
    { afterSheets: '<calcPr calcMode="manual" calcOnSave="0"/>' },
    { afterCells: '<sheetCalcPr fullCalcOnLoad="true"/>' },
  ])('is refused in a workbook with %j', async (rest) => {
    expect(await read(workbook(rows, rest))).toEqual([stale(2)]);
  });

  test.each(['<calcPr calcMode="manual"/>', '<calcPr calcOnSave="0" fullCalcOnLoad="0"/>'])(
    'is believed in one with %s',
    async (afterSheets) => expect(await read(workbook(rows, { afterSheets }))).toEqual([UNPAID, PAID]),
  );

  test('that gives an array is refused in every cell of it', async () => {
    const array = [line('><f t="array" ref="J2:J3">I2:I3&gt;0</f><v>0</v>'), line(0), line(0)];
    expect(await read(workbook(array, onOpening))).toEqual([stale(2), stale(3)]);
  });
});

describe('a number', () => {
  const styled = (number: number) => ` s="1"><v>${number}</v>`;
  const amountAs = (format: string | number, currency = 'RUB') =>
    read(workbook([line('да', styled(30_000), currency)], { formats: [0, format] }));

  test.each<[string | number, string]>([
    [4, 'RUB'],
    ['General', 'RUB'],
    ['@', 'RUB'],
    ['0.00E+00', 'RUB'],
    ['#,##0.00\\ "₽";[Red]\\-#,##0.00\\ "₽"', 'RUB'],
    ['#,##0.00"р."', 'RUB'],
    ['#,##0.00\\ [$руб.-419]', 'RUB'],
    ['_-* #,##0.00_р_._-;\\-* #,##0.00_р_._-;_-* "-"??_р_._-;_-@_-', 'RUB'],
    ['[>=1000000]0.0,,"M";0', 'RUB'],
    [';;;', 'RUB'],
    ['0.00 "USD"', 'USD'],
    ['[$$-409]#,##0.00', 'USD'],
  ])('in the format %s is its amount', async (format, currency) => {
    expect(await amountAs(format, currency)).toEqual([PAID]);
  });

  test.each<[string | number, string]>([
    [9, 'is shown as a percentage or in thousands'],
    ['0.0%', 'is shown as a percentage or in thousands'],
    ['#,##0,', 'is shown as a percentage or in thousands'],
    ['[<1000]0;0.0,"K"', 'is shown as a percentage or in thousands'],
    ['0 "тыс. руб."', "is shown with a unit that is not the row's currency"],
    ['"$"#,##0.00', "is shown with a unit that is not the row's currency"],
    ['0.00\\ [$€-407]', "is shown with a unit that is not the row's currency"],
    ['[h]:mm', 'is a date'],
    ['mmm', 'is a date'],
    [31, 'is a date'],
  ])('in the format %s is no amount', async (format, fault) => {
    expect(await amountAs(format)).toEqual([expect.stringContaining(`row 2, column line_amount: ${fault}`)]);
  });

  test.each([
    ['"нет";;"да"', [UNPAID, PAID]],
    ['[=1]"да";[=0]"нет";General', [PAID, UNPAID]],
    ['0;-0;"-"', [PAID, UNPAID]],
  ])('in the format %s says yes or no as it is shown', async (format, lines) => {
    expect(await read(workbook([line(styled(1)), line(styled(0))], { formats: [0, format] }))).toEqual(lines);
  });
});

test.each([
  [' t="b"><v>true</v>', PAID],
  [' t="b"><v>0</v>', UNPAID],
  [' t="inlineStr"><v>0</v><is><t>да</t></is>', PAID],
  [' t="str"><f>A1</f><v>_x0434__x0430_</v>', PAID],
  [' t="s"><v>999</v>', 'row 2, column paid: is damaged; type its value anew'],
  [' t="b"><v>2</v>', 'row 2, column paid: is damaged; type its value anew'],
  ['><v>0x0</v>', 'row 2, column paid: is damaged; type its value anew'],
])('the cell <c%s</c> reads as: %s', async (cell, result) => {
  expect(await read(workbook([line(cell)]))).toEqual([result]);
});

test('the parts of a workbook may have any names', async () => {
  const { 'xl/workbook.xml': book, 'xl/_rels/workbook.xml.rels': list, ...rest } = partsWith([line('да'), line('нет')]);
  const parts = {
    ...rest,
    'Книга/Book 1.xml': book,
    'Книга/_rels/Book 1.xml.rels': list.replaceAll('Target="s', 'Target="../xl/s'),
    '_rels/.rels': rest['_rels/.rels'].replace('xl/workbook.xml', encodeURI('/Книга/Book 1.xml')),
  };
  expect(await read(zipOf(parts))).toEqual([PAID, UNPAID]);
});

describe('a workbook is refused', () => {
  const parts: Record<string, string> = partsWith([line('да'), line('нет')]);
  const changed = (path: string, from: string | RegExp, to: string) =>
    zipOf({ ...parts, [path]: parts[path]!.replace(from, to) });
  /** The size in the zip's directory is all that is read. */
  function declaring(path: string, mib: number) {
    const bytes = zipOf(parts);
    bytes.writeUInt32LE(mib * 1024 ** 2, bytes.lastIndexOf(path) - 22);
    bytes.writeUInt16LE(8, bytes.lastIndexOf(path) - 36);
    return bytes;
  }
  const long = 'x'.repeat(600_000);

  test.each<[string, () => Uint8Array, string]>([
    [
      'whose digit has changed in the zip',
      () => Buffer.from(zipOf(parts).toString('latin1').replace('<v>3', '<v>7'), 'latin1'),
      'is damaged',
    ],
    ['with two cells in one place', () => changed(SHEET, 'r="I3"', 'r="J3"'), 'is damaged'],
    ['with a cell in another row', () => changed(SHEET, 'r="J3"', 'r="J2"'), 'is damaged'],
    ['with one row twice', () => changed(SHEET, /(?<=r="[A-J]?)3"/g, '2"'), 'is damaged'],
    ['with one part twice', () => zipOf({ ...parts, [SHEET.toUpperCase()]: parts[SHEET]! }), 'is damaged'],
    [
      'with 487 MiB of strings',
      () => declaring('xl/sharedStrings.xml', 487),
      'has strings that unpack to over 128 MiB',
    ],
    ['with 487 MiB of styles', () => declaring('xl/styles.xml', 487), 'has styles that unpack to over 32 MiB'],
    ['with an endless comment', () => changed(SHEET, '<row', `<!--${long}${long}`), 'of over 1000000 characters'],
    [
      'with a string of endless runs',
      () => changed('xl/sharedStrings.xml', '<si>', `<si><t>${long}</t><t>${long}</t>`),
      'of over 1000000 characters',
    ],
    [
      'with an endless row',
      () => workbook([[1, 2].map(() => ` t="str"><v>${long}</v>`)]),
      'of over 1000000 characters',
    ],
  ])('%s', async (_, bytes, message) => {
    await expect(read(bytes())).rejects.toThrow(message);
  });

  test('whose rows repeat one string until the heap would be full', async () => {
    const rows = Array.from({ length: 2000 }, () => [DEAL, 'Referral', 'Cancelled', 1, 'RUB', ' t="s"><v>0</v>']);
    const sheet = [['я'.repeat(32_000)], [...HEADER.slice(0, 5), 'cancel_reason'], ...rows];
    const given = JSON.stringify([await saved(zipOf(partsOf({ sheets: [sheet] }))), OPTIONS]);
    const script = `const { openWorkbook } = await import('./src/operations/accrual/import/spreadsheet.ts');
      await openWorkbook(...${given}).catch(({ message }) => console.log(message));`;
    const flags = ['--max-old-space-size=96', '--max-semi-space-size=1', '--import=tsx', '--input-type=module'];
    const { stdout } = await execa(process.execPath, [...flags, '--eval', script]);
    expect(stdout).toBe('a.xlsx has more text than this process has memory for. Split it.');
  });
});

describe('text', () => {
  const written = (texts: string[]) =>
    buffer(writeSheet({ rows: texts, columns: { text: (text: string) => text } }, 'xlsx', { locale: 'en' }));

  test('is read without its escapes', async () => {
    const cells = ['a_x000D_\nb', 'a_x005F_x0041_', ' t="inlineStr"><is><t>_xd83d__xDE00__x41_</t></is>'];
    expect(await cellsOf(zipOf(partsOf({ sheets: [[cells]] })))).toEqual([['a\r\nb', 'a_x0041_', '😀_x41_']]);
  });

  test('is written with them', async () => {
    const sheet = unzipSync(await written([' a_x0041_ b_c\r\n\u0007😀']))['xl/worksheets/sheet1.xml']!;
    expect(Buffer.from(sheet).toString()).toContain('<t>_x0020_a_x005F_x0041_ b_c_x000D_\n_x0007__xD83D__xDE00_</t>');
  });

  test('comes back as it was written', async () => {
    const unit = fc.constantFrom(
      '_',
      'x',
      '_x0041',
      '_x005F_',
      '000D',
      '\r',
      '\n',
      '\0',
      ' ',
      '😀',
      '\uFFFF',
      '<',
      'я',
    );
    const texts = fc.sample(fc.string({ unit, minLength: 1 }), { seed: 1, numRuns: 1000 });
    expect((await cellsOf(await written(texts))).flat()).toEqual(['text', ...texts]);
  });
});
