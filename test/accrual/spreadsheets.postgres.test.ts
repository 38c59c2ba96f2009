import { describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { v5 } from 'uuid';
import { importFile, type ImportOptions } from '../../src/operations/accrual/import/import-file.js';
import { inWindows1251 } from '../bank/statements.js';
import { partsOf, zipOf, type GivenCell } from '../gateways/workbooks.js';
import { DEVELOPER } from '../support/deals.js';
import { OPERATOR } from '../support/installation.js';
import { useApi } from '../support/use-api.js';
import { inEnglish } from '../support/english.js';

const { system, issuer, url, apiFor, rewards } = await useApi();

const HEADER = 'deal_id,type,status,amount,currency,agency_id,developer_id,recipient_id,line_amount'.split(',');
const RUSSIAN = 'Сделка,Тип,Статус,Сумма,Валюта,Агентство,Застройщик,Получатель,Сумма строки'.split(',');

/** A commission with two lines that are not adjacent, a commission without lines, and a referral. */
function sample() {
  const [first, second, agency, one, other] = Array.from({ length: 5 }, () => randomUUID()) as [
    string,
    string,
    string,
    string,
    string,
  ];
  const rows = [
    [first, 'Commission', 'Confirmed', '150000.50', 'RUB', agency, DEVELOPER, one, '100000.00'],
    [second, 'Commission', 'PendingConfirmation', '72500.00', 'RUB', agency, DEVELOPER, '', ''],
    [first, 'Commission', 'Confirmed', '150000.50', 'RUB', agency, DEVELOPER, other, '50000.50'],
    [first, 'Referral', 'Approved', '5000.10', 'RUB', '', '', one, ''],
  ];
  async function expectLoaded() {
    const { commission, referral } = await system.story(first);
    expect({ commission, referral }).toMatchObject({
      commission: { amount: '150000.50', currency: 'RUB', tenantId: agency },
      referral: { amount: '5000.10', partnerId: one },
    });
    expect(Object.fromEntries(commission!.lines.map((line) => [line.recipientId, line.amount]))).toEqual({
      [one]: '100000.00',
      [other]: '50000.50',
    });
    expect((await system.story(second)).commission).toMatchObject({ amount: '72500.00', lines: [] });
  }
  return { first, rows, expectLoaded };
}

const csv = (rows: string[][], delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter) + end).join('');
const load = async (contents: string | Uint8Array, name = 'a.csv', options: ImportOptions = {}) =>
  importFile(system.context, OPERATOR, await system.file(Buffer.from(contents)), { name, ...options }).then(inEnglish);

const inRussian = (cell: string) =>
  ({ Commission: 'Комиссия', Referral: 'реферал', RUB: 'руб.' })[cell] ??
  cell.replace(/^(\d+)(\d{3})\.(\d\d)$/, '$1\u00a0$2,$3');

const workbook = (...sheets: GivenCell[][][]) =>
  zipOf(partsOf({ sheets, formats: ['0.00 "RUB";[Red]0', 'dd.mm.yyyy'] }));

test('what a sheet gives no ID gets the same one in every release', async () => {
  const { first, rows } = sample();
  await load(csv([HEADER, ...rows]));
  const idOf = (...parts: string[]) => v5([first, ...parts].join(' '), '6f1b0a4e-7c5d-4f0b-9a33-d1c2e8b75a10');
  const { commission, referral } = await system.story(first);
  expect([commission!.id, referral!.id]).toEqual([idOf('commission'), idOf('referral')]);
  for (const { id, recipientId } of commission!.lines) expect(id).toBe(idOf('commission', recipientId));
});

describe('a spreadsheet gives the same accruals as a clean one', () => {
  test.each<[string, (rows: string[][]) => string | Uint8Array, string?, ImportOptions?]>([
    ['with a byte order mark, tabs and old Mac line ends', (rows) => `\uFEFF${csv([HEADER, ...rows], '\t', '\r')}`],
    [
      'with its columns in another order, case and spacing',
      (rows) =>
        csv([HEADER.map((name) => ` ${name.toUpperCase().replace('_', ' ')}`), ...rows].map((row) => row.toReversed())),
    ],
    [
      'with every cell in quotes, and its header repeated',
      (rows) => csv([HEADER, ...rows, HEADER].map((row) => row.map((cell) => `"${cell}"`))),
    ],
    [
      'as a Russian Excel saves it, under a title',
      (rows) =>
        inWindows1251(
          csv(
            [['Начисления, март'], ['', ''], RUSSIAN, ...rows.map((row) => row.map(inRussian)), ['', '']],
            ';',
            '\r\n',
          ),
        ),
      'A.CSV',
      { encoding: 'windows-1251' },
    ],
    [
      'with a column that is ignored',
      (rows) => csv([[...HEADER, 'Note'], ...rows.map((row) => [...row, 'x']), [...HEADER.map(() => ''), 'y']]),
      'a.csv',
      { ignoredColumns: ['note'] },
    ],
    ...[',', '\t', ';'].flatMap((delimiter) =>
      [',', '\t', ';'].map((last): [string, (rows: string[][]) => string, string, ImportOptions] => [
        `with ${JSON.stringify(delimiter)} between cells, and a quoted one that ends in ${JSON.stringify(last)}`,
        ([first, ...rest]) => csv([[...HEADER, 'Note'], [...first!, `"Sold${last}"`], ...rest], delimiter),
        'a.csv',
        { ignoredColumns: ['note'] },
      ]),
    ),
    [
      'as a workbook with number cells, after a sheet of notes',
      (rows) =>
        workbook(
          [['Пояснения']],
          [
            ['Март'],
            [],
            RUSSIAN,
            ...rows.map((row) => row.map((cell) => (/^\d+\.\d\d$/.test(cell) ? Number(cell) : inRussian(cell)))),
          ],
        ),
      'a.xlsx',
    ],
  ])('%s', async (_, write, ...[name, options]) => {
    const { rows, expectLoaded } = sample();
    expect(await load(write(rows), name, options)).toMatchObject({ lines: 4, created: 3 });
    await expectLoaded();
    expect(await load(csv([HEADER, ...rows]))).toMatchObject({ created: 0, notNewer: 3 });
  });
});

test("a workbook's date and its formulas' stored values are read, and Cyrillic survives every buffer's edge", async () => {
  const cancelled = Array.from({ length: 1500 }, () => randomUUID());
  const rows = cancelled.map((id) => [
    id,
    'Реферал',
    'Cancelled',
    '><f>0.1+0.2</f><v>0.30000000000000004</v>',
    '₽',
    id,
    ' s="1"><v>46082.5</v>',
    'Покупатель отказался от сделки',
  ]);
  const header = ['Сделка', 'Тип', 'Статус', 'Сумма', 'Валюта', 'Получатель', 'cancelled_at', 'cancel_reason'];
  await load(workbook([header, ...rows]), 'a.xlsx');
  const stored =
    'SELECT DISTINCT amount_minor, cancelled_at, cancel_reason FROM referral_accrual WHERE deal_id = ANY($1)';
  expect(await system.sql(stored, [cancelled])).toEqual([
    {
      amount_minor: '30',
      cancelled_at: new Date('2026-03-01T12:00+03:00'),
      cancel_reason: 'Покупатель отказался от сделки',
    },
  ]);
});

describe('a faulty spreadsheet loads nothing', () => {
  test('and has all of its faults named by row and column', async () => {
    const [good, ...bad] = Array.from({ length: 6 }, () => sample().rows) as string[][][];
    const row = (cells: string[], changes: Record<number, string>) => Object.assign([...cells], changes);
    const rows = [
      RUSSIAN,
      row(good![1]!, { 3: '1,500' }),
      row(good![3]!, { 3: '1.5E+05' }),
      bad[0]![0]!,
      row(bad[0]![2]!, { 3: '150000.51' }),
      bad[1]![0]!,
      bad[1]![0]!,
      bad[2]![0]!,
      row(bad[2]![2]!, { 8: '0.001' }),
      row(bad[3]![3]!, { 2: 'Готово', 7: '' }),
      [...bad[4]![0]!, '50'],
      good![0]!,
      ['Итого', '', '', '227500.60'],
    ];
    await expect(load(csv(rows, ';'))).rejects.toMatchObject({
      message: [
        'Nothing was imported.',
        'row 2, column Сумма: could be thousands or a fraction; write it as 1500 or 1 500,00, or with two decimals',
        'row 3, column Сумма: is in scientific notation, which may have lost digits',
        'row 5, column Сумма: differs from row 4, which is of the same commission',
        'row 7, column Получатель: repeats row 6; delete one of them, or give each a line_id',
        'row 9, column Сумма строки: must have at most 2 decimals in RUB',
        'row 10, column Получатель: is missing',
        'row 10, column Статус: must be one of Pending, Approved, Paid, Cancelled',
        'row 11: has a value in cell 10, which has no heading; is a decimal comma outside quotes?',
        'row 13: is a row of totals; delete it',
      ].join('\n'),
    });
    expect((await system.story(good![0]![0]!)).commission).toBeNull();
  });

  test('and meets the same rules as JSON Lines, against what is stored', async () => {
    const { first, rows } = sample();
    await load(csv([HEADER, ...rows]));

    await (
      await apiFor()
    ).write(`/v1/payout-orders/${randomUUID()}/items`, {
      id: (await system.story(first)).referral!.id,
      overrideReason: 'Checked',
    });
    const higher = [...rows[3]!.with(3, '9000'), '9'];
    await expect(load(csv([[...HEADER, 'version'], [], higher]))).rejects.toThrow(
      'row 3, column amount: cannot change, because',
    );
  });

  const { rows } = sample();
  const withAmount = (cell: string) => workbook([HEADER, rows[3]!.with(3, cell)]);
  const oversized = Buffer.from(zipSync({ part: new Uint8Array(10) }));
  oversized.writeUInt32LE(2 ** 30, oversized.lastIndexOf('PK\x01\x02') + 24);

  test.each<[string | RegExp, string | Uint8Array, string?]>(
    [
      [/column "Note" is unknown.*--ignore-column/, csv([[...HEADER, 'Note'], ...rows])],
      ['row 1: column "Сумма" is there twice', csv([[...HEADER, 'Сумма'], ...rows])],
      ['row 1: column deal_id is missing', csv([HEADER.slice(1)])],
      [/cannot be decoded.*--encoding.*windows-1251/, inWindows1251(csv([RUSSIAN, ...rows]))],
      [/has no row.*--encoding/, csv(rows)],
      ['has no rows to import', csv([HEADER, ['', '']])],
      ['is empty', ''],
      ['row 2, column amount: is a date', withAmount(' s="1"><v>46096</v>'), 'a.xlsx'],
      [
        'row 2: has more cells than the header',
        csv([
          [...HEADER, 'version'],
          [...rows[0]!.with(8, '1000,50'), ''],
        ]),
      ],
      [
        'row 2: has a cell that holds the rows below it',
        csv([[...HEADER, 'cancel_reason'], [...rows[1]!, '"Ромашка'], rows[0]!, [...rows[3]!, 'ООО "Вектор"']]),
      ],
      ['row 2: a quote is never closed', `${csv([HEADER])}"${csv(rows)}`],
      ['row 1: a quote is never closed', `"${csv([HEADER, ...rows])}`],
      ['has more than 1000000 lines', csv([HEADER]) + 'x\n'.repeat(1_000_100)],
      ['row 2, column amount: is a formula with no stored value', withAmount('><f>A1*2</f>'), 'a.xlsx'],
      ['row 2, column amount: is an error', withAmount(' t="e"><v>#REF!</v>'), 'a.xlsx'],
      ['has accruals on both "Лист1" and "Лист2"', workbook([HEADER, ...rows], [HEADER]), 'a.xlsx'],
      ['unpacks to over 512 MiB', oversized, 'a.xlsx'],
      ['is no .xlsx workbook', csv([HEADER, ...rows]), 'a.xlsx'],
      ['Save a.xls as .xlsx or .csv', 'x', 'a.xls'],
    ].map(([message, contents, name = 'a.csv']) => [message, contents, name]) as never,
  )('saying: %s', async (message, contents, name) => {
    await expect(load(contents, name)).rejects.toThrow(message);
  });
});

test('a template has every column, is never written over a file, and loads once it has rows', async () => {
  const [path, { rows, expectLoaded }] = [await system.file(''), sample()];
  expect(await rewards('import', '--template', `${path}.xlsx`)).toMatchObject({ exitCode: 0 });
  expect((await rewards('import', `${path}.xlsx`)).stderr).toContain('has no rows to import');
  expect((await rewards('import', '--template', `${path}.xlsx`)).stderr).toContain('exists');

  await writeFile(`${path}.csv`, (await (await apiFor()).send('GET', '/v1/imports/template.csv')).text + csv(rows));
  expect((await rewards('import', `${path}.csv`, '--json')).json()).toMatchObject([{ created: 3 }]);
  await expectLoaded();
});

test('an upload has a dry run, a limit and a permission', async () => {
  const { first, rows, expectLoaded } = sample();
  const file = inWindows1251(csv([[...RUSSIAN, 'А', 'Б'], ...rows], ';'));
  const path = '/v1/imports?fileName=март.csv&encoding=windows-1251&ignoreColumn=А&ignoreColumn=Б';
  const operator = await apiFor();
  const upload = (query = '', body = file, api = operator) =>
    api.send('POST', path + query, body, { 'content-type': 'text/csv' });

  expect((await upload('&dryRun=true')).body).toMatchObject({ created: 3, dryRun: true });
  expect((await system.story(first)).commission).toBeNull();
  expect((await upload('', file, await apiFor({ permissions: [] }))).status).toBe(403);
  expect((await upload('', Buffer.alloc(65 * 1024 ** 2))).status).toBe(413);
  expect((await upload('', Buffer.from('a;b'))).body).toMatchObject({
    status: 400,
    detail: expect.stringMatching(/^март.csv has no row/),
  });
  expect((await upload()).body).toMatchObject({ created: 3, dryRun: false });
  await expectLoaded();
  expect((await system.story(first)).audit[0]).toMatchObject({
    action: 'accrual-imported',
    actor: 'ops-17',
    via: 'import',
  });
});

test('a file that is too large is still taken to its end, so that its connection is free again', async () => {
  const headers = { authorization: `Bearer ${await issuer.token()}`, 'content-type': 'text/csv' };
  const upload = request(`${url()}/v1/imports?fileName=large.csv`, { method: 'POST', headers });
  upload.end(Buffer.alloc(65 * 1024 ** 2));

  const [[answer]] = await Promise.all([once(upload, 'response'), once(upload, 'finish')]);
  expect(answer.resume().statusCode).toBe(413);
});
