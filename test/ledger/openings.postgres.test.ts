import { beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { copyFile } from 'node:fs/promises';
import type { BulkReport } from '../../src/contracts/compensation/bulk.js';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import type { Page, Problem } from '../../src/contracts/http.js';
import type { LoadedOpenings, OpeningView } from '../../src/contracts/ledger/opening.js';
import type { EntryView } from '../../src/contracts/ledger/views.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { MAX_OPENING_ROWS } from '../../src/domain/ledger/opening.js';
import { showAgeing, showStatement, todayIn } from '../../src/operations/ledger/reports.js';
import { countOpenItemsOf } from '../../src/store/party/erasure.js';
import { documentOf, inWindows1251, statementOf } from '../bank/statements.js';
import { partsOf, zipOf } from '../gateways/workbooks.js';
import type { ApiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';
import { booksOf } from './books.js';
import { Wallet } from './wallet.js';

// The model test holds netting, plans, disputes and deposits of opening debts to the same rules as any other's.

const { system, apiFor, rewards } = await useApi();
const books = booksOf(system);
let api: ApiClient;
beforeAll(async () => void (api = await apiFor()));

const BYTES = { 'content-type': 'application/octet-stream' };
const HEADER = 'party,type,amount,currency,date,reference';

let companies = 0;
function nextInn() {
  const digits = String(770_000_000 + ++companies);
  const sum = [2, 4, 10, 3, 5, 9, 4, 6, 8].reduce((total, weight, index) => total + weight * Number(digits[index]), 0);
  return digits + ((sum % 11) % 10);
}

async function company() {
  const [id, inn] = [randomUUID(), nextInn()];
  await system.sql(
    `INSERT INTO company_replica (id, status, name, inn, version, snapshot_version, type, slug, sync_source)
     VALUES ($1, 'Active', 'Северный квартал', $2, 1, 1, 'Agency', $2, 'Pin')`,
    [id, inn],
  );
  return { id, inn };
}

const upload = async (file: Buffer, query: string) =>
  (await api.send<LoadedOpenings & Problem>('POST', `/v1/opening-balances?${query}`, file, BYTES)).body;
const load = (rows: string[], query = '') =>
  upload(Buffer.from([HEADER, ...rows].join('\n')), `fileName=old.csv${query}`);
const listed = async (query: string) => (await api.get<Page<OpeningView>>(`/v1/opening-balances?${query}`)).items;

async function post(...rows: string[]) {
  const { proposalId, detail } = await load(rows);
  expect(detail).toBeUndefined();
  await books.approve(proposalId!);
  return listed(`proposalId=${proposalId}`);
}

const reverse = (id: string) =>
  api.send<{ result: ProposalView } & Problem>('POST', `/v1/opening-balances/${id}/reversals`, { note: 'Mistyped' });
const balanceOn = async (partyId: string, to: string) =>
  (await showStatement(system.context, { partyId, currency: 'RUB', to })).closing;

test('a debt from February 2024 keeps its day, is no income, and makes nothing due to a developer', async () => {
  const { id, inn } = await company();
  const { proposalId, sums } = await load([`${inn},Debt,80000,RUB,12.02.2024,Акт 7`]);
  expect(sums).toEqual([{ type: 'Debt', count: 1, amount: '80000.00', currency: 'RUB' }]);
  expect(await api.get(`/v1/adjustments?companyId=${id}`)).toMatchObject({
    items: [{ id: proposalId, kind: 'Opening', summary: 'Posts opening balances: 1 debt of 80000.00 RUB.' }],
  });
  expect((await api.send('POST', `/v1/adjustments/${proposalId}/approve`, {})).body.code).toBe('REWARDS_OWN_APPROVAL');
  expect(await books.balanceOf(id)).toBe('0.00');

  await books.approve(proposalId!);

  expect((await api.get<Page<EntryView>>('/v1/ledger/entries')).items).toMatchObject([
    {
      kind: 'OpeningDebt',
      debit: 'Receivable',
      credit: 'Opening',
      amount: '80000.00',
      postedOn: '2024-02-12',
      dealId: null,
    },
  ]);
  expect(await system.sql('SELECT FROM deal')).toEqual([]);
  expect(await showAgeing(system.context, { currency: 'RUB', asOf: '2024-03-20' })).toMatchObject({
    ages: { '31-60d': '80000.00' },
  });
  expect(await api.get('/v1/debtors?currency=RUB')).toMatchObject({ totals: { ages: { 'over-180d': '80000.00' } } });
  const [debt] = (await api.get<Page<DebtView>>(`/v1/parties/${id}/debts`)).items;
  expect(debt).toMatchObject({
    dealId: null,
    reference: 'Акт 7',
    raisedOn: '2024-02-12',
    code: expect.stringMatching(/^BKM-/),
  });
  expect(await api.get(`/v1/search?id=${debt!.code}`)).toEqual({
    matches: [],
    documents: [{ kind: 'opening-balance', id: debt!.id, partyId: id }],
  });
});

test('a workbook with Russian headings loads a debt, a credit that meets it, and an amount due back', async () => {
  const [agency, developer] = [await company(), await company()];
  const rows = [
    ['ИНН', 'Тип', 'Сумма', 'Валюта', 'Дата', 'Основание'],
    [Number(agency.inn), 'переплата', '1 500,50', 'руб.', '01.03.2024', 'ПП 12'],
    [agency.id, 'Долг', 2000, 'RUB', '2024-01-10', 15],
    [developer.inn, 'К возврату', 700.1, 'rub', '5.4.2024', 'Письмо'],
  ];
  const { proposalId } = await upload(Buffer.from(zipOf(partsOf({ sheets: [rows] }))), 'fileName=old.xlsx');
  await books.approve(proposalId!);

  expect(await api.get(`/v1/debts?recipientId=${agency.id}`)).toMatchObject({
    items: [{ reference: '15', outstanding: '499.50', repayments: [{ reference: 'ПП 12', paymentId: null }] }],
  });
  expect([await balanceOn(agency.id, '2024-02-29'), await balanceOn(agency.id, '2024-03-01')]).toEqual([
    '2000.00',
    '499.50',
  ]);
  await books.refund(developer.id, 'DueBack', '700.10');
  const dueBack = (await listed(`partyId=${developer.inn}`))[0]!;
  expect((await reverse(dueBack.id)).body.code).toBe('REWARDS_REFUNDED_SINCE');
});

test('each faulty cell gets its row and column, and nothing loads', async () => {
  const { id, inn } = await company();
  const today = todayIn(system.context);
  const { code, detail } = await load([
    `${inn},Debt,1,RUB,2024-01-01,Right`,
    `${inn},Debt,1,RUB,${addDays(today, 2)},A`,
    `${nextInn()},Debt,1,RUB,2024-01-01,B`,
    `${inn},Кредит,0,RUB,31.02.2024,`,
    `${inn},Debt,-5,RUB,1999-01-01,C`,
    `${inn},Debt,5,roubles,01/02/2024,D`,
  ]);

  expect(code).toBe('REWARDS_IMPORT_INVALID');
  expect(detail.match(/row \d, column \w+/g)).toEqual(
    [
      '3 date',
      '4 party',
      '5 type',
      '5 amount',
      '5 date',
      '5 reference',
      '6 amount',
      '6 date',
      '7 currency',
      '7 date',
    ].map((place) => `row ${place.replace(' ', ', column ')}`),
  );
  expect(detail).toContain('row 3, column date: is in the future');
  expect(await listed(`partyId=${id}`)).toEqual([]);
  const many = Array.from({ length: MAX_OPENING_ROWS + 1 }, (_, index) => `${inn},Debt,1,RUB,2024-01-01,${index}`);
  expect((await load(many)).detail).toContain('more than 1000 rows');
});

test('an ID that nothing knows, or an erased person, gets no balance, and a waiting one stands in the way of erasing', async () => {
  const [erased, { id }] = [randomUUID(), await company()];
  await system.sql('INSERT INTO party (id, erased_at) VALUES ($1, now())', [erased]);

  const { detail } = await load([randomUUID(), erased].map((party) => `${party},Debt,1,RUB,2024-01-01,Z`));
  await load([`${id},Debt,1,RUB,2024-01-01,Z`]);

  expect(detail).toMatch(/row 2, column party: is the ID of no known party.*\nrow 3, column party: .* erased/);
  expect(await countOpenItemsOf(system.context.db, id)).toMatchObject({ proposals: 1 });
});

test('loading a file again changes nothing, before its approval and after, and a longer one adds only its new rows', async () => {
  const { id, inn } = await company();
  const rows = [`${inn},Debt,10,RUB,2024-01-01,A`, `${inn},Debt,20,RUB,2024-01-02,B`];
  const { previewId } = await load(rows, '&dryRun=true');
  expect((await load(rows.slice(1), `&previewId=${previewId}`)).code).toBe('REWARDS_CHANGED_SINCE_PREVIEW');
  const withdrawn = await load(rows, `&previewId=${previewId}`);
  await api.write(`/v1/adjustments/${withdrawn.proposalId}/withdraw`, {});

  const { proposalId } = await load(rows);
  expect(await load(rows)).toMatchObject({ proposed: 0, waiting: 2, proposalId: null });
  await books.approve(proposalId!);
  expect(await load(rows.toReversed())).toMatchObject({ proposed: 0, posted: 2, proposalId: null });
  await post(...rows, `${inn},Debt,5,RUB,2024-01-03,C`);

  expect(await books.balanceOf(id)).toBe('35.00');
  const first = await api.get<Page<OpeningView>>(`/v1/opening-balances?partyId=${id}&limit=2`);
  const rest = await listed(`partyId=${id}&cursor=${first.nextCursor}`);
  expect([...first.items, ...rest].map(({ reference }) => reference)).toEqual(['A', 'B', 'C']);
});

test('a changed row is named, and is mended by two people, with what was paid meanwhile', async () => {
  const { id, inn } = await company();
  const [wrong, right] = [`${inn},Debt,800,RUB,2024-02-12,Акт 9`, `${inn},Debt,80,RUB,2024-02-12,Акт 9`];
  const [balance] = await post(wrong);
  await books.confirm(await books.pay(id, '30', { paidOn: '2024-06-01' }));
  expect((await load([right])).detail).toContain(`row 2, column amount: differs from opening balance ${balance!.id}`);

  const { result } = (await reverse(balance!.id)).body;
  expect((await api.send('POST', `/v1/adjustments/${result.id}/approve`, {})).body.code).toBe('REWARDS_OWN_APPROVAL');
  await books.approve(result.id);
  expect(await load([wrong])).toMatchObject({ reversed: 1, proposalId: null });
  await post(right);

  expect([await balanceOn(id, '2024-02-12'), await balanceOn(id, '2024-06-01')]).toEqual(['80.00', '50.00']);
  expect(await listed(`partyId=${id}`)).toMatchObject([{ status: 'Reversed' }, { status: 'Posted' }]);
});

test('a whole file is reversed at once, but not before it is posted', async () => {
  const { id, inn } = await company();
  const { proposalId } = await load([`${inn},Debt,10,RUB,2024-01-01,D`, `${inn},Credit,4,RUB,2024-01-02,E`]);
  expect((await reverse((await listed(`partyId=${id}`))[0]!.id)).body.detail).toContain(
    `Withdraw proposal ${proposalId}`,
  );
  await books.approve(proposalId!);
  const bulk = async (body: object, query = '') =>
    (
      await api.send<BulkReport>('POST', `/v1/bulk/opening-balances/reversals${query}`, {
        note: 'The wrong file',
        ...body,
      })
    ).body.items;

  const items = (await bulk({ filter: { proposalId } }, '?dryRun=true')).map(({ id, amount }) => ({ id, amount }));
  for (const item of await bulk({ items })) await books.approve(item.proposalId!);

  expect([await balanceOn(id, '2024-01-01'), await books.balanceOf(id)]).toEqual(['0.00', '0.00']);
});

test("a bank line that quotes an opening debt's code repays it, and a plain payment meets the oldest debt first", async () => {
  const { id, inn } = await company();
  const { debtId } = await books.owes(id, '50');
  const [older, newer] = await post(`${inn},Debt,10,RUB,2023-01-01,F`, `${inn},Debt,100,RUB,2024-01-01,G`);
  const line = documentOf({
    Дата: '02.03.2024',
    ДатаПоступило: '02.03.2024',
    ПлательщикИНН: inn,
    НазначениеПлатежа: `Возврат ${newer!.code}`,
  });

  const { body } = await api.send(
    'POST',
    '/v1/bank-statements',
    inWindows1251(statementOf([line]).join('\r\n')),
    BYTES,
  );
  await books.pay(id, '15');

  expect(body).toMatchObject({ matched: 1 });
  expect(await api.get(`/v1/parties/${id}/debts?status=All`)).toMatchObject({
    items: [
      { id: older!.id, repaid: '10.00' },
      { id: newer!.id, repaid: '100.00' },
      { id: debtId, repaid: '5.00' },
    ],
  });
});

test("a payment withdraws an opening debt's write-off and long plan that no longer fit", async () => {
  const { id, inn } = await company();
  const [debt] = await post(`${inn},Debt,100,RUB,2024-01-01,H`);
  const writeOff = await api.write<ProposalView>(`/v1/debts/${debt!.id}/write-offs`, { note: 'Gone' });
  const instalments = [{ dueOn: addDays(todayIn(system.context), 500), amount: '100' }];
  const plan = await api.write<{ proposal: ProposalView }>(`/v1/debts/${debt!.id}/plans`, { instalments });
  expect(writeOff.summary).toBe('Writes off 100.00 RUB (Северный квартал) of an opening debt.');
  expect((await api.send('POST', `/v1/debts/${debt!.id}/write-offs`, { note: 'Again' })).body.code).toBe(
    'REWARDS_EXCEEDS_DEBT',
  );
  expect((await api.send('POST', `/v1/adjustments/${writeOff.id}/reversals`, { note: 'No' })).body.code).toBe(
    'REWARDS_NOT_APPROVED',
  );

  await books.pay(id, '1');

  for (const { id } of [writeOff, plan.proposal])
    expect(await api.get(`/v1/adjustments/${id}`)).toMatchObject({ status: 'Cancelled' });
});

test('the commands load, list and reverse, and the template has the columns', async () => {
  const { inn } = await company();
  const path = await system.file(`${HEADER}\n${inn},Debt,10,RUB,2024-01-01,Акт 11\n`);
  await copyFile(path, `${path}.csv`);

  const [, proposalId] = /Proposal: (\S+)/.exec((await rewards('opening', 'load', `${path}.csv`)).stdout)!;
  await books.approve(proposalId!);
  const { stdout } = await rewards('opening', 'list', '--party', inn);

  expect(stdout).toMatch(/Северный квартал +Debt BKM-\d+ +10.00 RUB +2024-01-01 +Акт 11 +Posted/);
  expect((await rewards('opening', 'reverse', /[\da-f-]{36}/.exec(stdout)![0], '--note', 'Mistyped')).stdout).toContain(
    'Proposal: ',
  );
  expect((await api.send('GET', '/v1/opening-balances/template.csv')).text.replace(/["\s]/g, '')).toBe(HEADER);
});

test('their events keep to the contracts, and the ledger holds until a row is tampered with', async () => {
  const wallet = new Wallet();
  await wallet.follow(system.context);
  const told = ['Opening', 'OpeningDebt'].map((kind) => wallet.events.find(({ Kind }) => Kind === kind));
  expect(told).toMatchObject([
    { Kind: 'Opening', PartyId: null, Amount: null, DealId: null },
    {
      Kind: 'OpeningDebt',
      Credit: 'Opening',
      DealId: null,
      DocumentDate: '2024-02-12',
      Debt: { Outstanding: '80000.00' },
    },
  ]);
  expect(await books.differences()).toEqual([]);

  const id = told[1].EntryId;
  await system.sql(`BEGIN; SET LOCAL session_replication_role = replica;
    UPDATE opening_balance SET document_date = '2024-02-13' WHERE id = '${id}'; COMMIT`);
  expect(await books.differences()).toEqual([
    { entityType: 'opening-balance', entityId: id, problem: 'its entry differs from what was approved' },
  ]);
});
