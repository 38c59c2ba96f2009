import { beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { randomUUID } from 'node:crypto';
import type { DealStory } from '../../src/contracts/cancellation/deal-story.js';
import type { BulkReport } from '../../src/contracts/compensation/bulk.js';
import type { Page, Written } from '../../src/contracts/http.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import { booksOf } from '../ledger/books.js';
import type { ApiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';

const { system, issuer, url, apiFor } = await useApi();
const books = booksOf(system);
const [agency, developer] = [randomUUID(), randomUUID()];
const RU = { 'accept-language': 'ru-RU,ru;q=0.9,en;q=0.8' };
const EN = { 'accept-language': 'de, en-GB;q=0.8, ru;q=0.5' };
const LETTER = {
  sourceTopic: 'deals',
  sourcePartition: 0,
  sourceOffset: 0n,
  sha256: '0',
  dlqPartition: 0,
  dlqOffset: 0n,
  at: new Date(),
};
let api: ApiClient, dealId: string, correctionId: string;

const spaced = (text: string) => text.replace(/[^\S\n]/g, ' ');
const cellsOf = (text: string) => parse(text, { bom: true, delimiter: ';' }) as string[][];
const upload = (path: string, text: string | Buffer, language = {}) =>
  api.send('POST', path, text, { 'content-type': 'application/octet-stream', ...language });

beforeAll(async () => {
  api = await apiFor();
  await api.write(`/v1/parties/${agency}/record`, { name: 'Ёлка' }, 'PATCH');
  const deal = await books.paidDeal({ [agency]: '1234.56' }, developer);
  dealId = deal.dealId;
  correctionId = await books.correct(deal, undefined, '2024-02-29');
});

describe('a refusal', () => {
  const approve = (language = {}) => api.send('POST', `/v1/adjustments/${correctionId}/approve`, {}, language);

  test('has one code and the same values, in the words of whoever asks', async () => {
    const problems = await Promise.all([{}, { 'accept-language': 'de' }, EN, RU].map(approve));
    for (const { body } of problems)
      expect(body).toMatchObject({
        code: 'REWARDS_ALREADY_DECIDED',
        values: { proposal: correctionId, status: 'Approved' },
      });
    expect(problems.map(({ body }) => body.detail)).toEqual([
      ...Array<string>(3).fill(`The correction ${correctionId} is already Approved.`),
      `Предложение ${correctionId} (корректировка) уже в статусе «Согласовано».`,
    ]);
  });

  test('names a faulty field to a program, and gives a person its fault alone', async () => {
    const payment = { payerId: agency, amount: '1', currency: 'RUB', reference: '7', paidOn: '2999-01-01' };
    const pay = async (body: object, language = {}) => (await api.send('POST', '/v1/payments', body, language)).body;
    expect((await pay(payment)).detail).toMatch(
      /^Check the body: paidOn is in the future, as it is \d{4}-\d\d-\d\d in/,
    );
    expect((await pay(payment, EN)).detail).not.toContain('paidOn');
    expect((await pay(payment, RU)).fields).toEqual([
      { field: 'paidOn', detail: expect.stringMatching(/^дата ещё не наступила: в учёте сегодня \d\d\.\d\d\.\d{4}$/) },
    ]);

    const mistyped = await pay({ ...payment, payerId: '12', currency: undefined, reference: 'я'.repeat(1000) }, RU);
    expect(mistyped.fields?.map(({ field }) => field).sort()).toEqual(['currency', 'payerId', 'reference']);
    expect(mistyped.detail).toMatch(/^Проверьте введённые данные: [^a-z]+$/i);
  });

  test('is worded before any route is reached', async () => {
    expect((await api.send('GET', '/v1/nothing', undefined, RU)).body.detail).toContain('нет такого адреса');
    expect((await api.send('GET', '/v1/tasks/%zz', undefined, RU)).body.detail).toBe('Запрос составлен неверно.');
    const stranger = await apiFor({ permissions: ['deals:read'] });
    expect((await stranger.send('GET', '/v1/tasks', undefined, RU)).body).toMatchObject({
      detail: 'У вас нет права на это действие. Обратитесь к администратору.',
      values: { permission: 'tasks:read' },
    });
  });

  test("of one of many items is in the request's language", async () => {
    const items = [{ id: correctionId }];
    const { body } = await api.send<BulkReport>('POST', '/v1/bulk/adjustments/approve?dryRun=true', { items }, RU);
    expect(body.items).toMatchObject([
      { summary: expect.stringContaining('Уменьшает'), refusal: { detail: expect.stringContaining('уже в статусе') } },
    ]);
  });
});

test('a preview in one language is confirmed in another, and a repeat is answered in its own', async () => {
  const [debt] = (await api.get<DealStory>(`/v1/deals/${dealId}`)).debts;
  const propose = async (query: string, language: object) => {
    const [path, headers] = [`/v1/debts/${debt!.id}/write-offs?${query}`, { 'idempotency-key': 'once', ...language }];
    return (await api.send<Written<ProposalView>>('POST', path, { amount: '1000', note: 'payment 15' }, headers)).body;
  };
  const preview = await propose('dryRun=true', RU);
  expect(spaced(preview.result.summary)).toBe(`Списывает 1 000,00 ₽ (Ёлка) из долга по сделке ${dealId}.`);
  expect((await propose(`previewId=${preview.previewId}`, {})).result.summary).toMatch(/^Writes off 1000.00 RUB /);
  expect(await propose('', RU)).toMatchObject({
    repeated: true,
    result: { summary: preview.result.summary, note: 'payment 15' },
  });
});

test("a deal's story words its next steps, and what the service stored in English", async () => {
  const { tasks, corrections } = (await api.send<DealStory>('GET', `/v1/deals/${dealId}`, undefined, RU)).body;
  expect(tasks[0]!.nextStep).toMatch(/^[^a-z]+$/i);
  expect(corrections[0]!.summary).toContain('Дата документа — 29.02.2024.');

  const rejected = { consumer: 'deals', code: 'REWARDS_DEAL_EVENT_INVALID', reason: 'CancelledAt is missing' };
  await system.context.db.deadLetter.create({
    data: { ...rejected, ...LETTER, aggregateId: dealId, dealIds: [dealId] },
  });
  const timeline = async (language = {}) =>
    (await api.send<Page<object>>('GET', `/v1/deals/${dealId}/timeline`, undefined, language)).body.items;
  expect(await timeline()).toContainEqual(expect.objectContaining({ reason: 'CancelledAt is missing' }));
  expect(await timeline(RU)).toContainEqual(expect.objectContaining({ reason: 'CancelledAt: не заполнено' }));
});

describe('a file', () => {
  test('has its faults named by row and by its own headings', async () => {
    const text = `Сделка;Тип;Статус;Сумма;Валюта;Получатель\n${randomUUID()};Реферал;Выплачено;1,500;RUB;${agency}\n${randomUUID()};Реферал;Готово;15;RUB;${agency}\n`;
    expect((await upload('/v1/imports?fileName=a.csv', text, RU)).body.detail.split('\n')).toEqual([
      'Ничего не загружено.',
      expect.stringMatching(/^строка 2, столбец «Сумма»: непонятно, тысячи это или дробь/),
      'строка 3, столбец «Статус»: должно быть одним из значений: Ожидает, Согласовано, Выплачено, Отменено',
    ]);
    expect((await upload('/v1/imports?fileName=a.csv', text)).body.detail).toContain(
      'row 3, column Статус: must be one of Pending, Approved, Paid, Cancelled',
    );
  });

  test('in another encoding names the flag only to a program', async () => {
    const send = async (language = {}) =>
      (await upload('/v1/imports?fileName=a.csv', Buffer.from([0xd1, 0xe4]), language)).body.detail;
    expect(await send()).toContain('give --encoding');
    expect(await send(EN)).toBe(
      'a.csv cannot be decoded. It was read as utf-8; if it is in another encoding, choose that.',
    );
    expect(await send(RU)).toContain('если он в другой, выберите её');
  });

  test.each([
    [
      'imports',
      '/v1/imports',
      'начисления',
      { Сделка: randomUUID(), Тип: 'Реферал', Статус: 'Ожидает', Сумма: '1 500,50', Валюта: 'RUB', Получатель: agency },
    ],
    [
      'party-imports',
      '/v1/party-imports',
      'контрагенты',
      { Контрагент: agency, Вид: 'Организация', Наименование: 'Ель' },
    ],
    [
      'opening-balances',
      '/v1/opening-balances',
      'начальные-остатки',
      { Контрагент: agency, Тип: 'Долг', Сумма: '10', Валюта: 'RUB', Дата: '31.01.2024', Основание: 'Акт 1' },
    ],
  ])('made from the Russian template of %s loads', async (folder, path, name, row: Record<string, string>) => {
    const template = await api.send('GET', `/v1/${folder}/template.csv?language=ru`);
    expect(decodeURIComponent(template.headers.get('content-disposition')!)).toContain(`''${name}.csv`);
    const [headings] = cellsOf(template.text);
    const filled = `${template.text}${headings!.map((heading) => row[heading] ?? '').join(';')}\r\n`;
    const answer = await upload(`${path}?fileName=a.csv&dryRun=true`, filled, RU);
    expect([answer.status, answer.body.detail]).toEqual([200, undefined]);

    const headers = { authorization: `Bearer ${await issuer.token()}`, ...RU };
    const workbook = await fetch(`${url()}/v1/${folder}/template.xlsx`, { headers });
    const empty = await upload(`${path}?fileName=a.xlsx`, Buffer.from(await workbook.arrayBuffer()), RU);
    expect(empty.body.detail).toBe('a.xlsx: нет строк для загрузки.');
  });
});

describe('an export', () => {
  const journal = (query: string, language = {}) =>
    api.send('GET', `/v1/exports/journal.csv?dealId=${dealId}&kind=DebtRaised&${query}`, undefined, language);

  test('in Russian has Russian headings, words, days, sums and name', async () => {
    const { text, headers } = await journal('language=ru', EN);
    const [headings, cells] = cellsOf(text);
    expect(Object.fromEntries(headings!.map((heading, index) => [heading, cells![index]]))).toMatchObject({
      ...{ Операция: 'Возник долг', Сумма: '1234,56', 'Дата документа': '29.02.2024', Наименование: 'Ёлка' },
      ...{ 'Вид документа': 'Корректировка', Основание: `корректировка ${correctionId}` },
    });
    expect(decodeURIComponent(headers.get('content-disposition')!)).toMatch(/"journal_.*''журнал-проводок_/);
    expect((await journal('', RU)).text).toBe(text);
  });

  test("in English is the same for a person and a program, also in a Russian Excel's dialect", async () => {
    const { text } = await journal('');
    expect(text).toMatch(/^\uFEFF"Number","Posted on","Kind",.*"DebtRaised",/s);
    expect((await journal('language=en', RU)).text).toBe(text);
    expect((await journal('locale=ru')).text).toMatch(/^\uFEFF"Number";"Posted on".*;1234,56;.*"2024-02-29"/s);
  });

  test("or any other file takes the language that the console's links name", async () => {
    const { paths } = await api.get<{ paths: Record<string, { get?: { parameters?: { name: string }[] } }> }>(
      '/openapi.json',
    );
    const files = Object.entries(paths).filter(([path]) => /^\/v1\/.*\.\w+$/.test(path));
    const lacking = files.filter(([, { get }]) => !get?.parameters?.some(({ name }) => name === 'language'));
    expect(files.length).toBeGreaterThan(30);
    expect(lacking.map(([path]) => path)).toEqual([]);
  });

  test('of any report has no English heading', async () => {
    const { paths } = await api.get<{
      paths: Record<string, { get: { parameters: { name: string; required: boolean }[] } }>;
    }>('/openapi.json');
    const reports = Object.entries(paths).filter(([path]) => /^\/v1\/exports\/.*\.csv$/.test(path));
    expect(reports.length).toBeGreaterThan(12);
    for (const [path, { get }] of reports) {
      const given: Record<string, string> = { currency: 'RUB', partyId: agency };
      const query = get.parameters.filter(({ required }) => required).map(({ name }) => `${name}=${given[name]}`);
      const { status, text } = await api.send('GET', `${path}?${query.join('&')}`, undefined, RU);
      const [headings] = cellsOf(text);
      expect([path, status, headings!.filter((heading) => !/^[А-Я][^a-z]+$/i.test(heading))]).toEqual([path, 200, []]);
      expect(new Set(headings).size).toBe(headings!.length);
    }
  });
});
