import { beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { readSheet } from 'read-excel-file/node';
import type { Page } from '../../src/contracts/http.js';
import type { PartyTurnoverView, TrialBalanceView } from '../../src/contracts/ledger/views.js';
import { closeMonth } from '../../src/operations/ledger/periods.js';
import { documentOf, inWindows1251, statementOf } from '../bank/statements.js';
import type { ApiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';
import { booksOf } from './books.js';

// Every workbook is read by a library that shares no code with ours.

const { system, issuer, url, apiFor, rewards } = await useApi();
const books = booksOf(system);
const [agency, settled, developer] = [randomUUID(), randomUUID(), randomUUID()];
const NAME = '=ООО «Ёлка»"; a/..\\b';
const DETAILS = {
  ...{ Name: NAME, 'Legal name': NAME, INN: '0000000018', KPP: '000001001' },
  ...{ Contract: '007', 'Contract date': new Date('2023-05-04'), 'VAT rate': '22' },
};
const MARCH = 'currency=RUB&from=2024-03-01&to=2024-03-31';
let api: ApiClient, dealId: string;

type Row = Record<string, unknown>;

const download = async (path: string) =>
  fetch(`${url()}/v1/exports/${path}`, { headers: { authorization: `Bearer ${await issuer.token()}` } });

async function rowsIn(workbook: Buffer): Promise<Row[]> {
  const [headings, ...rows] = await readSheet(workbook);
  return rows.map((cells) => Object.fromEntries(headings!.map((heading, index) => [heading, cells[index]])));
}

const sheet = async (name: string, query = '') =>
  rowsIn(Buffer.from(await (await download(`${name}.xlsx?${query}`)).arrayBuffer()));

const kopecks = (rows: Row[], heading: string) =>
  rows.reduce((sum, row) => sum + Math.round((row[heading] as number) * 100), 0);

beforeAll(async () => {
  api = await apiFor();
  const record = { name: NAME, inn: DETAILS.INN, kpp: DETAILS.KPP, contractNumber: '007', contractDate: '2023-05-04' };
  await api.write(`/v1/parties/${agency}/record`, { ...record, vatRate: '22' }, 'PATCH');
  const pay = async (party: string, amount: string, paidOn: string) =>
    books.confirm(await books.pay(party, amount, { paidOn }));

  await books.opens('Debt', settled, '50', '2024-01-10');
  await pay(settled, '50', '2024-02-01');
  const deal = await books.paidDeal({ [agency]: '123456789.01' }, developer);
  dealId = deal.dealId;
  await books.correct(deal, undefined, '2024-02-29');
  await pay(agency, '100.10', '2024-03-01');
  const mistake = await books.correct(await books.paidDeal({ [agency]: '700.00' }, developer), undefined, '2024-03-05');
  await books.approve(await books.proposeReversal('adjustment', mistake, '2024-03-31'));
  await pay(agency, '9', '2024-04-01');
  await books.confirm(await booksOf(system, 'USD').pay(agency, '5', { paidOn: '2024-03-02' }));
});

describe.each(['open', 'closed'])('while the months are %s', (state) => {
  beforeAll(async () => {
    if (state === 'closed') await books.run((work) => closeMonth(work, '2024-03'));
  });

  test("a month's journal adds up to its turnover, number by number", async () => {
    const [journal, numbers] = [await sheet('journal', MARCH), await sheet('turnover-by-number', MARCH)];
    for (const { Number: number, ...row } of numbers)
      for (const side of ['Debit', 'Credit'])
        expect(
          kopecks(
            journal.filter((entry) => entry[`${side} account`] === number),
            'Amount',
          ),
        ).toBe(kopecks([row], side));
    for (const rows of [numbers, await sheet('trial-balance', MARCH)]) {
      const sums = [kopecks(journal, 'Amount'), kopecks(rows, 'Debit'), kopecks(rows, 'Credit')];
      expect(sums).toEqual([300_020, 300_020, 300_020]);
      for (const end of ['Opening', 'Closing'])
        expect(kopecks(rows, `${end} debit`)).toBe(kopecks(rows, `${end} credit`));
    }
    expect(numbers.filter(({ Accounts }) => Accounts === 'Corrections')).toMatchObject([
      { Number: '91.01', 'Opening credit': 123456789.01, Debit: 700, Credit: 700, 'Closing credit': 123456789.01 },
      { Number: '91.02', 'Opening debit': 123456789.01, Debit: 700, Credit: 700, 'Closing debit': 123456789.01 },
    ]);
  });

  test('the trial balance has any days, and without a first one all turnover so far', async () => {
    const receivable = async (query: string) =>
      (await api.get<TrialBalanceView>(`/v1/ledger/trial-balance?currency=RUB&${query}`)).accounts[0];
    expect(await receivable('from=2024-03-02&to=2024-04-01')).toEqual({
      ...{ account: 'Receivable', opening: '123456688.91', debit: '700.00', credit: '709.00', closing: '123456679.91' },
    });
    expect(await receivable('asOf=2024-03-01')).toMatchObject({
      opening: '0.00',
      debit: '123456839.01',
      credit: '150.10',
    });
  });

  test('the parties come a page at a time, without one that had settled before', async () => {
    const path = `/v1/ledger/turnover-by-party?${MARCH}&limit=1`;
    const first = await api.get<Page<PartyTurnoverView>>(path);
    const second = await api.get<Page<PartyTurnoverView>>(`${path}&cursor=${first.nextCursor}`);
    expect(second.nextCursor).toBeNull();
    expect(Object.fromEntries([...first.items, ...second.items].map((item) => [item.party.id, item]))).toMatchObject({
      [agency]: { party: { name: NAME }, opening: '123456789.01', closing: '123456688.91' },
      [developer]: { opening: '-123456789.01', debit: '700.00', credit: '700.00', closing: '-123456789.01' },
    });

    const [parties, accounts] = [await sheet('turnover-by-party', MARCH), await sheet('trial-balance', MARCH)];
    for (const account of accounts.slice(0, 3))
      for (const heading of ['Opening debit', 'Opening credit', 'Debit', 'Credit', 'Closing debit', 'Closing credit'])
        expect(
          kopecks(
            parties.filter(({ Account }) => Account === account.Account),
            heading,
          ),
        ).toBe(kopecks([account], heading));
    expect(await sheet('turnover-by-party', `${MARCH}&account=Credit&partyId=${DETAILS.INN}`)).toMatchObject([
      { ...DETAILS, Number: '76.09', Debit: 100.1, From: new Date('2024-03-01'), To: new Date('2024-03-31') },
    ]);
  });
});

test.each([
  ['from=2024-03-02&to=2024-03-01', 'before it begins'],
  ['asOf=2024-03-02&to=2024-03-01', 'Give one of them'],
])('a trial balance of %s is refused', async (query, cause) => {
  expect((await api.send('GET', `/v1/ledger/trial-balance?currency=RUB&${query}`)).body.detail).toContain(cause);
});

test("the journal, the statement and the debts have the party's details, the debt's code and the deal", async () => {
  const { code } = (await system.story(dealId)).debts[0]!;
  const [about, day] = [{ ...DETAILS, 'Debt code': code, Deal: dealId }, new Date('2024-02-29')];
  const raised = { ...about, 'Posted on': day, 'Document date': day };
  expect((await sheet('journal', `partyId=${agency}`))[0]).toMatchObject({ ...raised, Amount: 123456789.01 });
  const statement = await sheet('statement', `currency=RUB&partyId=${agency}`);
  expect(statement[1]).toMatchObject(raised);
  expect([kopecks(statement, 'Debit') - kopecks(statement, 'Credit'), statement.at(-1)!.Balance]).toEqual([
    12345667991, 123456679.91,
  ]);

  const out = `${await system.file('')}.xlsx`;
  expect(await rewards('debt', 'list', '--party', DETAILS.INN, '--out', out)).toMatchObject({ exitCode: 0 });
  expect(await rowsIn(await readFile(out))).toMatchObject([
    { ...about, 'Raised on': day, Owed: 123456789.01, Repaid: 109.1, Outstanding: 123456679.91 },
    { Owed: 0 },
  ]);
});

test('dollars are not on account 51', async () => {
  expect(await sheet('journal', 'currency=USD')).toMatchObject([{ 'Debit account': '52', 'Credit account': '76.29' }]);
});

test('ageing and the balances have their sums and their parties', async () => {
  expect(await sheet('ageing', 'currency=RUB&asOf=2024-03-31')).toMatchObject([
    { ...DETAILS, '31-60d': 123456688.91, Total: 123456688.91, Net: 123456688.91, 'As of': new Date('2024-03-31') },
  ]);
  expect(await sheet('recipient-balances')).toContainEqual(
    expect.objectContaining({ ...DETAILS, Outstanding: 123456679.91 }),
  );
  expect(await sheet('developer-balances')).toMatchObject([{ Developer: developer, 'Due back': 123456789.01 }]);
});

test("a time's day is that of the books, and a long workbook has every row", async () => {
  await system.sql(
    `INSERT INTO audit_log (at, actor_id, actor_verified, via, action, entity_type, entity_id, company_id, amount_minor, currency)
    SELECT '2024-03-31T21:30Z', 'ops-17', true, 'api', 'noted', 'row', n, $1, n, 'RUB' FROM generate_series(1, 1100) n`,
    [agency],
  );
  const rows = await sheet('audit', 'action=noted');
  expect(kopecks(rows, 'Amount')).toBe((1100 * 1101) / 2);
  expect(rows.at(-1)).toMatchObject({
    At: '2024-03-31T21:30:00.000Z',
    Day: new Date('2024-04-01'),
    'Company INN': DETAILS.INN,
  });
});

test.each([
  ['tasks', 'status=All', 'Opened', 'Opened on'],
  ['cancellations', '', 'Cancelled at', 'Cancelled on'],
])('the %s have their sums and their days', async (name, query, time, day) => {
  const rows = await sheet(name, query);
  expect(kopecks(rows, 'Amount')).toBe(12345678901 + 70000);
  const inMoscow = (at: unknown) =>
    new Date(new Date(Date.parse(at as string) + 3 * 3_600_000).toISOString().slice(0, 10));
  expect(rows.map((row) => row[day])).toEqual(rows.map((row) => inMoscow(row[time])));
});

test("a bank line's day is a date", async () => {
  const document = documentOf({ Дата: '02.04.2024', ДатаПоступило: '02.04.2024', Сумма: '12.34' });
  const file = inWindows1251(statementOf([document]).join('\r\n'));
  await api.send('POST', '/v1/bank-statements', file, { 'content-type': 'application/octet-stream' });
  expect(await sheet('bank-lines', 'status=All')).toMatchObject([
    { 'Received on': new Date('2024-04-02'), Amount: 12.34, 'Party name': null },
  ]);
});

test('CSV has the same cells, and the columns that programs know come first', async () => {
  const [headings, first] = parse(await (await download(`journal.csv?partyId=${agency}`)).text(), { bom: true });
  expect(headings!.join()).toMatch(
    /^Number,Posted on,Kind,Debit account,Credit account,Amount,Currency,Party,.*Recorded by,Debt code,/,
  );
  expect(first!.slice(1, 6)).toEqual(['2024-02-29', 'DebtRaised', '76.02', '91.01', '123456789.01']);
  expect(first!.slice(-7)).toEqual([`'${NAME}`, `'${NAME}`, DETAILS.INN, DETAILS.KPP, '007', '2023-05-04', '22']);
});

test("a file's name says its report, party and days, and takes only a name's letters", async () => {
  const dispositionOf = async (path: string) => (await download(path)).headers.get('content-disposition');
  const named = (party: string) => `statement_${party}_RUB_2024-03-01_2024-03-31.xlsx`;
  expect(await dispositionOf(`statement.xlsx?${MARCH}&partyId=${agency}`)).toBe(
    `attachment; filename="${named(DETAILS.INN)}"; filename*=UTF-8''${encodeURIComponent(named('ООО-Ёлка-a-b'))}`,
  );
  expect(await dispositionOf(`statement.xlsx?${MARCH}&partyId=${developer}`)).toBe(
    `attachment; filename="${named(developer)}"`,
  );
  expect(await dispositionOf('ageing.csv?currency=RUB&asOf=2024-03-31')).toContain('"ageing_RUB_to-2024-03-31.csv"');
  expect(await dispositionOf('audit.csv?from=2024-02-29T21:00:00Z&before=2024-03-31T21:00:00Z')).toContain(
    '"audit_2024-03-01_2024-03-31.csv"',
  );
});
