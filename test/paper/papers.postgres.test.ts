import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { collectionSettings } from '../../src/collection/app/collection-settings.js';
import type { MadePapers, PaperView } from '../../src/collection/contracts/paper/views.js';
import { reviewLetters } from '../../src/collection/operations/letters.js';
import { renewPapers } from '../../src/collection/operations/paper/renew.js';
import type { AgendaView } from '../../src/contracts/agenda.js';
import { PROGRESS_TYPE } from '../../src/contracts/command.js';
import type { Page, Problem } from '../../src/contracts/http.js';
import type { Principal } from '../../src/domain/access.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { innControlDigit } from '../../src/domain/party/control-digits.js';
import { payOrder, returnItem, sendOrder } from '../../src/operations/accrual/payout.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { refused } from '../bank/office.js';
import { booksOf, OVERRIDE } from '../ledger/books.js';
import type { ApiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';
import { textOf } from './read-back.js';
import { ACCOUNT } from './samples.js';

// No worker runs here, so mail stays in its queue.
const { system, apiFor, issuer, url, rewards } = await useApi({
  REWARDS_SMTP_URL: 'smtp://127.0.0.1:1',
  REWARDS_MAIL_FROM: 'finance@example.test',
  REWARDS_CONSOLE_URL: 'http://127.0.0.1:1',
});
const books = booksOf(system);
let api: ApiClient;
let today: string;
let withoutOurs: Problem;

let lastInn = 100;
function newInn() {
  const start = `02${String(++lastInn).padStart(7, '0')}`;
  return start + innControlDigit(start);
}

const edit = (id: string, fields: object) => api.write(`/v1/parties/${id}/record`, fields, 'PATCH');
const post = async (path: string, body: object = {}) =>
  (await api.send<Problem & { result: PaperView }>('POST', `/v1${path}`, body)).body;
const make = async (body: object, query = '') =>
  (await api.send<MadePapers & Problem>('POST', `/v1/papers${query}`, body)).body;
const makeAct = (partyId: string, fields: object = {}) => make({ kind: 'Act', to: today, partyId, ...fields });
const papersOf = async (id: string, client = api) =>
  (await client.get<Page<PaperView>>(`/v1/papers?partyId=${id}`)).items;
const newest = async (id: string) => (await papersOf(id))[0]!;
const statusesOf = async (id: string) => (await papersOf(id)).map(({ status }) => status);
const collect = (id: string) => system.perform((work) => reviewLetters(work, id, collectionSettings({})));

async function download(path: string, who: Partial<Principal> = {}) {
  const response = await fetch(`${url()}/v1/exports/${path}`, {
    headers: { authorization: `Bearer ${await issuer.token(who)}` },
  });
  return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
}
const textAt = async (path: string) => (await textOf((await download(path)).bytes)).replaceAll('- ', '-');
const read = ({ id }: { id: string }) => textAt(`paper.pdf?id=${id}`);

async function debtor(amount = '1000.00', fields: object = {}) {
  const [id, inn] = [randomUUID(), newInn()];
  await edit(id, { name: 'ООО «Ромашка»', inn, ...fields });
  const debt = await books.owes(id, amount);
  return { id, inn, ...debt, code: (await system.story(debt.dealId)).debts[0]!.code };
}

beforeAll(async () => {
  [api, today] = [await apiFor(), todayIn(system.context)];
  withoutOurs = await make({ kind: 'Act', to: today });
  await edit('us', { name: 'ООО «Оператор»', inn: newInn() });
  await books.approve((await api.write<{ id: string }>('/v1/parties/us/bank-details', ACCOUNT)).id);
});

describe('acts', () => {
  test('are made for all with a balance or a turnover, in each currency, with progress, and once', async () => {
    const [to, from] = ['2024-03-31', '2024-01-01'];
    const [owing, settled, unnamed] = [await debtor(), await debtor(), randomUUID()];
    await books.opens('Debt', owing.id, '10.00', '2023-05-01');
    await booksOf(system, 'EUR').opens('Credit', owing.id, '5.00', '2024-02-01');
    await books.opens('Debt', unnamed, '1.00', '2024-02-01');
    await books.opens('Debt', settled.id, '7.00', '2023-05-01');
    await books.opens('Credit', settled.id, '7.00', '2023-06-01');
    const request = { kind: 'Act', from, to };

    expect(await make(request, '?dryRun=true')).toMatchObject({ dryRun: true, made: 2 });
    expect(await papersOf(owing.id)).toEqual([]);
    const answers = await Promise.all(
      [1, 2].map(() => api.send('POST', '/v1/papers', request, { accept: 'application/json' })),
    );
    const again = await fetch(`${url()}/v1/papers`, {
      ...{ method: 'POST', body: JSON.stringify(request) },
      headers: {
        authorization: `Bearer ${await issuer.token()}`,
        'content-type': 'application/json',
        accept: PROGRESS_TYPE,
      },
    });

    expect(answers.reduce((sum, { text }) => sum + JSON.parse(text).made, 0)).toBe(2);
    const lines = (await again.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ done }) => done)).toEqual([0, 0.33, 0.66, 1, undefined]);
    expect(lines.at(-1).answer).toMatchObject({
      ...{ made: 0, unchanged: 2 },
      problems: [
        {
          party: { id: unnamed },
          problem: "The paper needs details that are missing: the party's name, the party's INN.",
        },
      ],
    });
    const acts = (await papersOf(owing.id)).toSorted((a, b) => a.currency.localeCompare(b.currency));
    expect(acts).toMatchObject([
      { amount: '-5.00', currency: 'EUR' },
      { amount: '10.00', from, to },
    ]);
    expect(await read(acts[0]!)).toContain(
      'в пользу Стороны 2 (ООО «Ромашка») составляет 5,00 EUR (пять евро 00 центов)',
    );
  });

  test('name deals and codes in place of our own IDs, and statement.pdf gives the numbered one while it is true', async () => {
    const { id, inn, dealId, code, correctionId } = await debtor('1000.00', { contractNumber: 'А-1' });
    await books.pay(id, '400.00', { reference: '№ 55' });
    const statement = `statement.pdf?partyId=${inn}&currency=RUB`;
    expect(await textAt(statement)).toContain('Акт сверки взаимных расчётов б/н');

    await makeAct(inn);

    const act = await newest(id);
    const text = await read(act);
    for (const part of [
      `расчётов № ${act.number} от`,
      `ИНН ${inn}`,
      'по договору № А-1',
      `долг ${code}, сделка ${dealId} 1 000,00`,
      'Оплата № 55',
      'Обороты за период 1 000,00 400,00 Сальдо конечное 600,00',
    ])
      expect(text).toContain(part);
    expect([id, correctionId].filter((own) => text.includes(own))).toEqual([]);
    expect((await download(statement)).bytes).toEqual((await download(`paper.pdf?id=${act.number}`)).bytes);
  });

  test('that wait are replaced when the books or the details change, and their mail follows', async () => {
    const { id } = await debtor('1000.00', { email: 'buh@example.test' });
    expect(await makeAct(id, { mail: true })).toMatchObject({ made: 1, mailed: 1 });
    const first = await newest(id);

    await books.pay(id, '400.00');

    expect((await api.send('GET', `/v1/exports/paper.pdf?id=${first.id}`)).body).toMatchObject(
      refused('PAPER_OUTDATED'),
    );
    expect(await papersOf(id)).toMatchObject([
      { status: 'Waiting', amount: '600.00', isQueuedForMail: true },
      { status: 'Outdated', amount: '1000.00', isQueuedForMail: false },
    ]);
    await edit(id, { address: 'г. Уфа' });
    await renewPapers(system.context, new AbortController().signal);
    expect(await statusesOf(id)).toEqual(['Waiting', 'Outdated', 'Outdated']);
  });

  test('that were sent stay as they were, and are followed by another only for other sums or a mistake', async () => {
    const { id } = await debtor('1000.00', { email: 'buh@example.test' });
    await makeAct(id);
    const first = await newest(id);
    const { bytes } = await download(`paper.pdf?id=${first.id}`);
    await post(`/papers/${first.id}/send`, { way: 'Hand' });

    await edit(id, { name: 'ООО «Лютик»' });
    expect(await makeAct(id, { mail: true })).toMatchObject({ made: 0, unchanged: 1, mailed: 0 });
    await post(`/papers/${first.number}/withdraw`, { reason: 'The name was wrong' });
    await makeAct(id);

    const second = await newest(id);
    expect(await read(second)).toContain(`взамен документа № ${first.number}`);
    expect((await download(`paper.pdf?id=${first.id}`)).bytes).toEqual(bytes);
    expect(await post(`/papers/${first.id}/send`, { way: 'Post' })).toMatchObject(refused('PAPER_WITHDRAWN'));
    await post(`/papers/${second.id}/send`, { way: 'Post' });
    await books.pay(id, '1.00');
    expect(await post(`/papers/${second.id}/send`, { way: 'Mail' })).toMatchObject(refused('PAPER_OUTDATED'));
    await makeAct(id);
    expect(await newest(id)).toMatchObject({ amount: '999.00', replacesId: second.id });
    await expect(system.sql("UPDATE paper SET pdf = 'x' WHERE id = $1", [first.id])).rejects.toThrow(
      'as it was issued',
    );
  });

  test('for a mistyped period are withdrawn together, all or none', async () => {
    const ids = [(await debtor()).id, (await debtor()).id];
    for (const id of ids) await makeAct(id);
    const [one, other] = [await newest(ids[0]!), await newest(ids[1]!)];
    const withdraw = (...named: string[]) => post('/papers/withdraw', { ids: named, reason: 'The wrong period' });

    expect(await withdraw(one.id, '999999')).toMatchObject(refused('NOT_FOUND'));
    expect((await withdraw(one.id, one.number, other.number)).result).toEqual({ papers: 2 });

    const listed = await api.get<Page<PaperView>>('/v1/papers?status=отозван&kind=act&limit=2');
    expect(listed.items.map(({ id }) => id)).toEqual([other.id, one.id]);
  });

  test('are refused with the cause', async () => {
    const { id } = await debtor();

    expect(withoutOurs).toMatchObject({
      ...refused('DETAILS_MISSING'),
      detail: expect.stringContaining('our name, our INN'),
    });
    expect((await make({ kind: 'Act' })).detail).toContain('to is missing');
    expect((await make({ kind: 'Act', to: addDays(today, 1) })).detail).toContain('to is in the future');
    expect((await make({ kind: 'SetOff', to: today })).detail).toContain('to is only for acts');
    expect((await makeAct(randomUUID())).detail).toContain('nothing to reconcile');
    expect(await makeAct(id, { mail: true })).toMatchObject({
      made: 1,
      mailed: 0,
      problems: [{ problem: expect.stringContaining('no e-mail') }],
    });
  });
});

test('each recipient from whom an order withholds gets one set-off notice, once the order has left', async () => {
  const [large, small, clear] = [await debtor('1000.00'), await debtor('30.00'), randomUUID()];
  const { orderId } = await books.order([large.id, '200.00'], [small.id, '100.00'], [clear, '5.00']);
  await books.net(orderId);
  expect(await make({ kind: 'SetOff', orderId })).toMatchObject(refused('ORDER_NOT_SENT'));
  await books.run((work) => sendOrder(work, orderId, OVERRIDE));

  expect(await make({ kind: 'SetOff' })).toMatchObject({ made: 2, problems: [] });
  await books.run((work) => payOrder(work, orderId, OVERRIDE));
  await books.pay(large.id, '1.00');

  expect(await make({ kind: 'SetOff', orderId })).toMatchObject({ made: 0, unchanged: 2 });
  const [ofLarge, ofSmall] = [await read(await newest(large.id)), await read(await newest(small.id))];
  expect(ofLarge).toContain(`${large.code}. Комиссия по сделке ${large.dealId} 1 000,00 200,00 800,00`);
  expect(ofLarge).toContain(
    'составляет 800,00 ₽ (восемьсот рублей 00 копеек). Указанные требования к нам прекращаются',
  );
  expect(ofSmall).toContain('Итого, ₽ 100,00 30,00 70,00 Указанные требования к вам прекращаются');
  await post('/papers/send', { ids: [(await newest(large.id)).id, (await newest(small.id)).number], way: 'Post' });
  expect(await make({ kind: 'SetOff' })).toMatchObject({ made: 0, unchanged: 0 });
});

test('a set-off is on the agenda until it has its notice, and again if the bank returns an item', async () => {
  const { id } = await debtor('1000.00');
  const { orderId, ids } = await books.order([id, '200.00'], [id, '100.00']);
  await books.net(orderId, 50);
  const untold = async () =>
    (await api.get<AgendaView>('/v1/me/agenda')).items.find(({ queue }) => queue === 'untold-set-offs')!.partyIds;
  async function tell() {
    await make({ kind: 'SetOff', orderId });
    return (await post(`/papers/${(await newest(id)).id}/send`, { way: 'Post' })).result;
  }
  await books.run((work) => sendOrder(work, orderId, OVERRIDE));
  expect(await untold()).toEqual([id]);
  const first = await tell();
  expect(await untold()).toEqual([]);

  await books.run((work) => returnItem(work, ids[0]!, 'A closed account'));
  expect(await untold()).toEqual([id]);
  const second = await tell();
  expect([second.amount, second.replacesId, await untold()]).toEqual(['50.00', first.id, []]);

  await books.run((work) => returnItem(work, ids[1]!, 'A closed account'));
  expect(await untold()).toEqual([id]);
  await post(`/papers/${second.id}/withdraw`, { reason: 'Returned' });
  expect(await untold()).toEqual([]);
});

describe('a letter', () => {
  test('is recorded as sent once for each way and day, which takes it out of the queue of mail', async () => {
    const { id, code } = await debtor();
    await collect(id);
    const notice = await newest(id);
    const send = (fields: object) => post(`/papers/${notice.number}/send`, { way: 'Post', ...fields });
    expect(notice).toMatchObject({ kind: 'Notice', status: 'Waiting', isQueuedForMail: true });
    expect(await read(notice)).toMatch(
      new RegExp(`${code} Комиссия .* сделка отменена 1 000,00 1 000,00 0,00 1 000,00`),
    );

    expect((await send({ sentOn: addDays(today, 1) })).detail).toContain('sentOn is in the future');
    expect((await send({ sentOn: addDays(today, -1) })).detail).toContain('sentOn is before paper');
    expect(await send({ way: 'Mail' })).toMatchObject(refused('CANNOT_MAIL'));
    expect(await post(`/papers/${notice.id}/withdraw`, { reason: 'No' })).toMatchObject(refused('LETTER_WAITING'));
    await send({ reference: '80080012345678' });

    expect((await send({ reference: '80080012345678' })).result).toMatchObject({
      ...{ status: 'Sent', sentOn: today, isQueuedForMail: false },
      sendings: [{ way: 'Post', reference: '80080012345678', recordedBy: 'ops-17' }],
    });
    await post(`/papers/${notice.id}/withdraw`, { reason: 'It was not posted after all' });
    await collect(id);
    expect(await newest(id)).toMatchObject({ kind: 'Notice', status: 'Waiting', replacesId: notice.id });
    // The mistake may not have been mended yet.
    expect((await newest(id)).isQueuedForMail).toBe(false);
  });

  test('whose debt is paid or disputed while it waits is neither mailed, zipped nor downloaded', async () => {
    const [paid, disputed] = [await debtor('10.00', { email: 'a@example.test' }), await debtor()];
    for (const { id } of [paid, disputed]) await collect(id);
    await books.pay(paid.id, '10.00');
    await api.write(`/v1/debts/${disputed.debtId}/dispute`, { note: 'By letter' });

    const notice = await newest(paid.id);
    expect(await post(`/papers/${notice.id}/send`, { way: 'Mail' })).toMatchObject(refused('PAPER_OUTDATED'));
    expect(await download(`paper.pdf?id=${notice.id}`)).toMatchObject({ status: 409 });
    expect(await download(`papers.zip?partyId=${disputed.id}`)).toMatchObject({ status: 404 });

    expect([await statusesOf(paid.id), await statusesOf(disputed.id)]).toEqual([['Outdated'], ['Outdated']]);
    expect((await post(`/papers/${notice.id}/send`, { way: 'Post' })).result.status).toBe('Sent');
  });
});

test("a company's users get their own papers, and nothing of another's or of our staff", async () => {
  const [own, other] = [await debtor(), await debtor()];
  for (const { id } of [own, other]) await makeAct(id);
  const [ours, theirs, who] = [await newest(own.id), await newest(other.id), { companyId: own.id }];
  await post(`/papers/${ours.id}/send`, { way: 'Hand', reference: 'To the courier' });
  await system.sql(
    `INSERT INTO paper (id, kind, status, party_id, currency, amount_minor, figures_digest, details_digest, pdf, issued_on, issued_at, issued_by)
     VALUES (gen_random_uuid(), 'Claim', 'Waiting', $1, 'RUB', 1, '', '', '', now(), now(), '')`,
    [own.id],
  );
  const [company, claim] = [await apiFor(who), await newest(own.id)];

  expect((await company.get<Page<PaperView>>('/v1/papers')).items).toMatchObject([
    { id: ours.id, issuedBy: null, sendings: [{ way: 'Hand', reference: null, recordedBy: null }] },
  ]);
  expect(await papersOf(other.id, company)).toEqual([]);
  expect(await download(`paper.pdf?id=${ours.id}`, who)).toMatchObject({ status: 200 });
  expect(Object.keys(unzipSync((await download('papers.zip', who)).bytes))).toEqual([
    `Акт-сверки-взаимных-расчётов_${ours.number}_ООО-Ромашка.pdf`,
  ]);
  for (const path of [
    ...[theirs.id, theirs.number, claim.id].flatMap((id) => [`papers/${id}`, `exports/paper.pdf?id=${id}`]),
    `exports/papers.zip?partyId=${other.id}`,
    `exports/statement.pdf?partyId=${other.id}&currency=RUB`,
  ])
    expect([path, (await company.send('GET', `/v1/${path}`)).status]).toEqual([path, 404]);
});

test('erasing a person empties their papers, and keeps the numbers', async () => {
  const id = randomUUID();
  await edit(id, { kind: 'Person', name: 'Скрытое Лицо' });
  await books.opens('Debt', id, '5.00', '2025-01-10');
  await books.opens('Credit', id, '5.00', '2025-01-11');
  await makeAct(id);
  const sent = await newest(id);
  await post(`/papers/${sent.id}/send`, { way: 'Hand', reference: 'Скрытое Лицо took it' });
  await post(`/papers/${sent.id}/withdraw`, { reason: 'Скрытое Лицо is misspelt' });
  await makeAct(id);

  await (await apiFor({ id: 'fin-4' })).write(`/v1/parties/${id}/erase`, {});

  expect(await papersOf(id)).toMatchObject([
    { status: 'Outdated', isErased: true },
    { number: sent.number, isErased: true },
  ]);
  expect(await system.sql('SELECT pdf FROM paper WHERE party_id = $1', [id])).toEqual([{ pdf: null }, { pdf: null }]);
  for (const table of ['paper', 'paper_sending', 'audit_log', 'outbox'])
    expect(await system.sql(`SELECT FROM ${table} one WHERE one::text LIKE '%Скрытое%'`)).toEqual([]);
  expect(await download(`paper.pdf?id=${sent.id}`)).toMatchObject({ status: 404 });
  expect((await make({ kind: 'Act', to: '2025-01-10' })).problems.map(({ party }) => party.id)).not.toContain(id);
});

test('commands make a zip in one step, list what waits and record its sending', async () => {
  const { id, inn } = await debtor('1000.00', { email: 'buh@example.test' });
  const zip = `${await system.file('')}.zip`;
  const command = ['paper', 'make', '--kind', 'Act', '--to', today, '--party', inn];
  await makeAct(id, { from: today });

  expect(await rewards(...command, '--out', 'acts.pdf')).toMatchObject({ exitCode: 2, stdout: '' });
  const made = await rewards(...command, '--mail', '--out', zip);

  expect(made).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Made: 1. Made before: 0. Queued for mail: 1.'),
  });
  const { number } = await newest(id);
  const bytes = await readFile(zip);
  expect(await Promise.all(Object.values(unzipSync(bytes)).map(textOf))).toEqual([
    expect.stringContaining(`№ ${number} от`),
  ]);
  // The directory's entry says Unix, without which unzip garbles the name.
  expect(bytes[bytes.lastIndexOf('PK\x01\x02') + 5]).toBe(3);
  expect((await rewards('paper', 'list', '--status', 'Waiting', '--party', inn)).stdout).toContain('ООО «Ромашка»');
  expect(await rewards('paper', 'send', number, '--by', 'Post', '--reference', '8008')).toMatchObject({ exitCode: 0 });
  expect((await rewards('paper', 'show', number)).stdout).toMatch(/Post +8008 +ops-17/);
});
