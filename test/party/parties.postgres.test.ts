import { randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import type { ImportedParties, OrderPartiesView, RecordView } from '../../src/contracts/party/views.js';
import type { Problem } from '../../src/contracts/http.js';
import type { Company } from '../../src/domain/company/company.js';
import { innControlDigit } from '../../src/domain/party/control-digits.js';
import { compareWithReplica } from '../../src/operations/company/restore.js';
import { findCompany, replaceCompanies } from '../../src/store/company/replica.js';
import { refused, useBankOffice } from '../bank/office.js';
import { commission, deal, line } from '../support/deals.js';

const office = await useBankOffice();
const { system, books, people, post, get, rewards } = office;

const BANK = { bik: '040000999', bank: 'АО «Учебный банк»', correspondentAccount: '30101810500000000999' };
const [FIRST, SECOND, PRIVATE] = ['40702810600000000001', '40702810900000000002', '40817810900000000007'];

let lastInn = 100;
function newInn(length = 10) {
  let inn = `02${String(++lastInn).padStart(length === 10 ? 7 : 8, '0')}`;
  while (inn.length < length) inn += innControlDigit(inn);
  return inn;
}

const edit = async (id: string, fields: object) =>
  (await people.operator.send('PATCH', `/v1/parties/${id}/record`, fields)).body;
const recordOf = (id: string) => get<RecordView>(`/parties/${id}/record`);
const propose = (id: string, account: string) => post(`/parties/${id}/bank-details`, { ...BANK, account });
const approve = (id: string) => post(`/adjustments/${id}/approve`, {}, 'approver');
const upload = async (rows: string[], query = '', path = 'party-imports') =>
  (
    await people.operator.send<ImportedParties & Problem>(
      'POST',
      `/v1/${path}?fileName=a.csv${query}`,
      Buffer.from(rows.join('\n')),
    )
  ).body;

async function named(fields: object = {}) {
  const party = { id: randomUUID(), name: 'ООО «Ромашка»', inn: newInn(), ...fields };
  await people.operator.write(`/v1/parties/${party.id}/record`, { ...party, id: undefined }, 'PATCH');
  return party;
}

async function orderFor(tenantId: string) {
  const [item, orderId] = [line({ recipientId: tenantId }), randomUUID()];
  await system.load(deal({ commission: commission('MoneyReceived', { tenantId, lines: [item] }) }));
  await people.operator.write(`/v1/payout-orders/${orderId}/items`, { id: item.id, ...OVERRIDE });
  return orderId;
}
const OVERRIDE = { overrideReason: 'No consumer runs here' };

describe('a record', () => {
  test('names a party that the replica lacks, in commands and in the act, and is found by its INN', async () => {
    const { id, inn } = await named();
    await edit('us', { name: 'ООО «Оператор»' });
    await books.owes(id, '100.00');

    const paid = await rewards(
      'payment',
      'book',
      inn,
      ...['--amount', '40', '--currency', 'RUB', '--reference', '1', '--paid-on', '2026-03-02'],
    );
    const act = await people.operator.send('GET', `/v1/exports/statement.html?partyId=${inn}&currency=RUB`);

    expect(paid).toMatchObject({ exitCode: 0 });
    expect(await rewards('payment', 'list', '--party', inn)).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining(`${id} (ООО «Ромашка»)`),
    });
    expect(act.text).toContain('<p>От ООО «Оператор»<br>');
    expect(act.text).toContain('<p>От ООО «Ромашка»<br>');
    expect(await get(`/companies?search=${inn}`)).toMatchObject({ items: [{ id }] });
    expect(await get(`/parties/${inn}`)).toMatchObject({ party: { id, freshness: 'Fresh' } });
  });

  test('adds to what the replica has, cannot contradict it, and outlives its row', async () => {
    const { id, inn } = await office.debtor();

    expect((await edit(id, { inn: newInn() })).detail).toContain(
      'inn differs from what the identity service publishes',
    );
    await edit(id, { name: 'ООО «Квартал»', email: 'books@example.com', vatRate: 'без НДС' });
    expect(await recordOf(id)).toMatchObject({
      name: 'Северный квартал',
      legalName: 'ООО «Квартал»',
      inn,
      fromReplica: ['inn'],
    });

    await replaceCompanies(system.context.db, [{ id, company: null }]);
    await edit(id, { email: '' });
    expect(await recordOf(id)).toMatchObject({ name: 'ООО «Квартал»', email: null, vatRate: 'None' });
  });

  test("stands beside a booked line in the bank's export", async () => {
    const { id, inn, name } = await named({ contractNumber: 'Д-7', vatRate: '22' });
    await books.owes(id, '100.00');
    const [line] = await office.arrive(office.document({ ПлательщикИНН: inn, Сумма: '33.00' }));
    await post(`/bank-lines/${line!.id}/match`, { payerId: id });

    const { text } = await people.operator.send('GET', '/v1/exports/bank-lines.csv?status=All');

    expect(text).toContain(`"${id}","${name}","${name}","${inn}",,"Д-7",,"22"`);
  });

  test('with opening credit has the transfers to it since then wait again, as far as they may be refunds', async () => {
    const [one, other] = [await named(), await named()];
    const sent = (inn: string, Сумма: string) => office.outgoing(inn, { Сумма });
    const lines = await office.arrive(sent(one.inn, '51.00'), sent(one.inn, '601.00'), sent(other.inn, '52.00'));
    const statuses = () =>
      Promise.all(lines.map(async ({ id }) => (await get<{ status: string }>(`/bank-lines/${id}`)).status));
    expect(await statuses()).toEqual(['Dismissed', 'Dismissed', 'Dismissed']);

    const rows = [`${one.inn},Credit,60,RUB,12.02.2024,Акт 1`, `${other.inn},DueBack,70,RUB,13.02.2024,Акт 2`];
    const loaded = await upload(['party,type,amount,currency,date,reference', ...rows], '', 'opening-balances');
    await approve((loaded as unknown as { proposalId: string }).proposalId);

    expect(await statuses()).toEqual(['Waiting', 'Dismissed', 'Waiting']);
  });

  test('an INN that two parties share is ambiguous, and is not added a third time', async () => {
    const one = await named({ kpp: '020001001' });
    const other = await named({ inn: one.inn, kpp: '020002001' });

    const { detail } = await office.pay(one.inn, '1.00', '2');

    expect(detail).toContain(`payerId is ambiguous, since parties ${[one.id, other.id].sort().join(' and ')} share`);
    expect(await post('/parties', { name: 'Третья', inn: one.inn })).toMatchObject(refused('ALREADY_RECORDED'));
  });

  test("neither an edit nor a file gives a party another's INN, unless each has its own KPP", async () => {
    const [known, other, fromReplica] = [await named(), await named(), await office.debtor()];
    const [TAKEN, inn, kpp] = [refused('ALREADY_RECORDED'), known.inn, '020002001'];
    await system.sql('UPDATE company_replica SET inn = $2 WHERE id = $1', [
      fromReplica.id,
      (fromReplica.inn = newInn()),
    ]);

    expect(await rewards('party', 'set', randomUUID(), '--inn', inn)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(known.id),
    });
    for (const fields of [{ inn }, { inn, kpp }, { inn: fromReplica.inn }])
      expect(await edit(other.id, fields)).toMatchObject(TAKEN);
    const shared = newInn();
    for (const rows of [[`${other.id};${inn}`], [`${other.id};${shared}`, `${randomUUID()};${shared}`]])
      expect((await upload(['party_id;inn', ...rows])).detail).toContain('row 2, column inn: is that of party');

    await edit(known.id, { kpp: '020001001' });
    expect(await edit(other.id, { inn, kpp })).toMatchObject({ result: { inn, kpp } });
    for (const kpp of ['020001001', '']) expect(await edit(other.id, { kpp })).toMatchObject(TAKEN);
  });

  test.each(['windows-1251', 'ibm866'])('a file that is given as %s is refused if it is in UTF-8', async (encoding) => {
    const load = (name: string) => upload(['party_id;name', `${randomUUID()};${name}`], `&encoding=${encoding}`);

    expect((await load('Ромашка')).detail).toContain(`a.csv is in UTF-8. It was read as ${encoding}`);
    expect(await load('Daisy')).toMatchObject({ added: 1 });
  });

  test("a company's user learns neither the name nor the INN of another party", async () => {
    const [own, other] = [await named(), await named()];
    const user = await office.apiFor({ companyId: own.id });
    const ask = async (inn: string) => (await user.send('GET', `/v1/parties/${inn}`)).body.detail;

    expect(await user.get(`/v1/parties/${own.inn}`)).toMatchObject({ party: { id: own.id } });
    expect(await ask(other.inn)).toBe(await ask(newInn()));
    expect(await user.get(`/v1/company-names?ids=${own.id},${other.id}`)).toMatchObject({
      items: [{ name: own.name }, { name: null }],
    });
  });

  test('its INN points a bank line to it, and keeps another debtor from being booked', async () => {
    const { id, inn } = await named();
    await books.owes(id, '100.00');
    const { debt } = await office.debtor('100.00');

    const [plain] = await office.arrive(office.document({ ПлательщикИНН: inn }));
    const [quoting] = await office.arrive(office.document({ ПлательщикИНН: inn, НазначениеПлатежа: debt.code }));

    expect(plain.suggestions).toMatchObject([{ payer: { id, name: 'ООО «Ромашка»' } }]);
    expect(quoting).toMatchObject({ status: 'Waiting', doubts: ['other-inn'] });

    await edit(id, { inn: '' });
    const [later] = await office.arrive(office.document({ ПлательщикИНН: inn, НазначениеПлатежа: debt.code }));
    expect(later).toMatchObject({ status: 'Waiting', doubts: ['other-inn'] });
  });

  test('its INN neither confirms a payment nor spares a match its second person', async () => {
    const [matched, entered] = [await named(), await named()];
    const document = office.document({ ПлательщикИНН: entered.inn, Сумма: '31.00' });
    await office.pay(entered.id, '31.00', document.Номер);

    const [line] = await office.arrive(office.document({ ПлательщикИНН: matched.inn, Сумма: '32.00' }));
    await post(`/bank-lines/${line.id}/match`, { payerId: matched.id });

    expect(await system.sql('SELECT contested FROM transfer WHERE party_id = $1', [matched.id])).toEqual([
      { contested: true },
    ]);
    expect(await office.arrive(document)).toMatchObject([{ status: 'Waiting' }]);
  });

  test('an outgoing line holds a refund also after the INN is removed or changed', async () => {
    const { id, inn } = await named();
    await books.confirm((await office.pay(id, '53.00', '9053')).id);
    await edit(id, { inn: '' });
    const [line] = await office.arrive(office.outgoing(inn, { Сумма: '21.00' }));
    await edit(id, { inn: newInn() });

    expect(line).toMatchObject({ status: 'Waiting', doubts: ['may-be-refund'] });
    expect(await office.refund(id, '22.00', '9054')).toMatchObject({ ids: [line.id] });
  });
});

describe('bank details', () => {
  test('count only once another person has approved them, also in SQL', async () => {
    const { id, inn } = await named();
    const proposal = await propose(id, FIRST);

    expect(proposal.summary).toContain(`ООО «Ромашка», INN …${inn.slice(-4)}: account …0001,`);
    expect(await recordOf(id)).toMatchObject({ bankDetails: null, proposedBankDetails: { account: FIRST } });
    expect(await propose(id, SECOND)).toMatchObject(refused('UNDECIDED'));
    expect(await post(`/adjustments/${proposal.id}/approve`)).toMatchObject(refused('OWN_APPROVAL'));
    expect(await edit(id, { account: FIRST })).toMatchObject(refused('REQUEST_INVALID'));
    await expect(system.sql('UPDATE bank_details SET is_current = true WHERE id = $1', [proposal.id])).rejects.toThrow(
      'approved',
    );
    await expect(
      system.sql('UPDATE bank_details SET account = $2 WHERE id = $1', [proposal.id, SECOND]),
    ).rejects.toThrow('only ever');

    await approve(proposal.id);
    expect(await recordOf(id)).toMatchObject({ bankDetails: { account: FIRST }, proposedBankDetails: null });
    expect(await propose(randomUUID(), FIRST)).toMatchObject(refused('PARTY_UNNAMED'));
  });

  test('are masked for a user who may read only tasks', async () => {
    const { id, inn } = await named();
    await approve((await propose(id, FIRST)).id);
    await propose(id, SECOND);
    const onCall = await office.apiFor({ permissions: ['tasks:read'] });

    const { text } = await onCall.send('GET', `/v1/adjustments?kind=BankDetails&companyId=${id}`);

    expect(text).toContain('in place of account …0001');
    expect(text).not.toMatch(new RegExp([inn, FIRST, SECOND].join('|')));
  });

  test.each(['name', 'inn'])('count only for the %s with which they were proposed', async (field) => {
    const { id } = await named();
    const other = () => (field === 'inn' ? newInn() : `ООО «${newInn()}»`);
    const proposal = await propose(id, FIRST);

    expect(await edit(id, { [field]: other() })).toMatchObject(refused('UNDECIDED'));
    expect((await upload([`party_id;${field}`, `${id};${other()}`])).detail).toContain('cannot change while');
    await approve(proposal.id);
    expect((await upload([`party_id;${field}`, `${id};${other()}`])).detail).toContain('give them too');
    await edit(id, { email: 'books@example.com' });
    expect(await recordOf(id)).toMatchObject({ bankDetails: { account: FIRST } });

    await edit(id, { [field]: other() });
    expect(await recordOf(id)).toMatchObject({ bankDetails: null });

    await approve((await propose(id, FIRST)).id);
    await upload([`party_id;${field};Р/с;БИК;Банк;К/с`, [id, other(), FIRST, ...Object.values(BANK)].join(';')]);
    expect(await recordOf(id)).toMatchObject({ bankDetails: null, proposedBankDetails: { account: FIRST } });
  });

  test('an order keeps those with which it was sent, and is not sent with others than were previewed', async () => {
    const { id } = await named();
    const orderId = await orderFor(id);
    const { previewId } = (
      await people.operator.send<{ previewId: string }>(
        'POST',
        `/v1/payout-orders/${orderId}/send?dryRun=true`,
        OVERRIDE,
      )
    ).body;
    await approve((await propose(id, FIRST)).id);

    expect(await post(`/payout-orders/${orderId}/send?previewId=${previewId}`, OVERRIDE)).toMatchObject(
      refused('CHANGED_SINCE_PREVIEW'),
    );
    await post(`/payout-orders/${orderId}/send`, OVERRIDE);
    await edit(id, { name: 'ООО «Лютик»' });
    await approve((await propose(id, SECOND)).id);
    await post(`/payout-orders/${orderId}/pay`);

    expect(await get<OrderPartiesView>(`/payout-orders/${orderId}/parties`)).toMatchObject({
      isKept: true,
      recipients: [{ legalName: 'ООО «Ромашка»', bankDetails: { account: FIRST } }],
    });
    expect((await recordOf(id)).bankDetails).toMatchObject({ account: SECOND });
  });
});

describe('a spreadsheet', () => {
  const HEADER = 'Контрагент;Наименование;ИНН;Дата договора;Р/с;БИК;Банк;К/с';
  const bank = `${FIRST};40000999;${BANK.bank};${BANK.correspondentAccount}`;

  test('loads by ID, by INN and as new, proposes its accounts, and changes nothing the second time', async () => {
    const [known, id, inn] = [await named(), randomUUID(), newInn(12)];
    const rows = [HEADER, `${id};Первая;;01.03.2026;${bank}`, `;;${known.inn};02.03.2026`, `новый;ИП Третий;${inn}`];

    const { previewId } = await upload(rows, '&dryRun=true');
    expect(await recordOf(id)).toMatchObject({ name: null });
    expect(await upload(rows, `&previewId=${previewId}`)).toMatchObject({ rows: 3, added: 2, changed: 1, proposed: 1 });

    expect(await recordOf(id)).toMatchObject({
      contractDate: '2026-03-01',
      bankDetails: null,
      proposedBankDetails: { ...BANK, account: FIRST },
    });
    expect(await recordOf(known.id)).toMatchObject({ name: known.name, contractDate: '2026-03-02' });
    expect(await recordOf(inn)).toMatchObject({ name: 'ИП Третий' });
    expect(await upload(rows)).toMatchObject({ unchanged: 3, proposed: 0 });
  });

  test('with any fault names each by its row and column, and loads nothing', async () => {
    const id = randomUUID();

    const { detail } = await upload([
      HEADER,
      `${id};Верная`,
      ';А;7707083894',
      `;Б;${newInn()}`,
      `${randomUUID()};В;;;${bank.replace('01;', '02;')}`,
      `${id};Г`,
    ]);

    expect(detail.split('\n')).toEqual([
      'Nothing was imported.',
      expect.stringMatching(/^row 3, column ИНН: has a wrong control digit/),
      expect.stringMatching(/^row 4, column ИНН: is the INN of no known party/),
      expect.stringMatching(/^row 5, column Р\/с: has a wrong control digit/),
      'row 6, column Контрагент: is the party of row 2 too',
    ]);
    expect(await recordOf(id)).toMatchObject({ name: null });
  });

  test("the workbook's template has text columns, and a header that is read", async () => {
    const path = `${await system.file('')}.xlsx`;

    await rewards('party', 'import', '--template', path);

    const parts = unzipSync(await readFile(path));
    expect(strFromU8(parts['xl/worksheets/sheet1.xml']!)).toMatch(/<col min="1" max="15"[^>]* style="1"/);
    expect(strFromU8(parts['xl/styles.xml']!)).toMatch(/<cellXfs><xf [^>]*><xf numFmtId="49"/);
    expect((await rewards('party', 'import', path)).stderr).toContain('has no rows to import');
    await writeFile(`${path}.csv`, `party_id,name\n${randomUUID()},Из файла`);
    expect((await rewards('party', 'import', `${path}.csv`)).stdout).toMatch(/Records added +1/);
  });

  test('of accruals takes an INN and a Russian status, as the same row as with the ID', async () => {
    const [{ id, inn }, dealId] = [await named(), randomUUID()];
    const load = (status: string, party: string) =>
      upload(
        ['Сделка;Тип;Статус;Сумма;Валюта;Получатель', `${dealId};Реферал;${status};10;RUB;${party}`],
        '',
        'imports',
      );

    expect((await load('Одобрен', newInn())).detail).toContain(
      'row 2, column Получатель: is the INN of no known party',
    );
    expect(await load('Одобрен', inn.slice(1))).toMatchObject({ created: 1 });
    expect(await load('Approved', id)).toMatchObject({ notNewer: 1 });
  });
});

describe('erasing', () => {
  /** The tables in which any of these stands. */
  async function tablesWith(...texts: string[]) {
    const found = [];
    for (const { tablename } of await system.sql(
      "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1",
    ))
      if ((await system.sql(`SELECT FROM "${tablename}" t WHERE t::text ~ $1`, [texts.join('|')])).length > 0)
        found.push(tablename);
    return found;
  }

  const eraseAsOther = (id: string) => post(`/parties/${id}/erase`, {}, 'approver');
  async function redrive({ id, name, slug, type, syncSource, inn }: Company) {
    const key = randomUUID();
    await system.context.db.companyInboxEntry.create({
      data: {
        key,
        companyId: id,
        version: 1,
        applied: true,
        status: 'Active',
        partition: 0,
        offset: 0,
        handledAt: new Date(),
      },
    });
    await system.context.db.companyCorrection.create({
      data: { key, afterPartition: 0, afterOffset: 0, status: 'Active', name, slug, type, syncSource, inn },
    });
  }
  const person = () => named({ kind: 'Person', name: 'Физическое лицо', inn: newInn(12) });

  test('is not for whoever called the party a person, nor for a published sole trader', async () => {
    const { id } = await named({ kind: 'SoleTrader', inn: newInn(12) });
    await edit(id, { kind: 'Person' });
    const trader = await office.debtor();
    await system.sql("UPDATE company_replica SET inn = NULL, ogrn = '300000000000004' WHERE id = $1", [trader.id]);
    await edit(trader.id, { kind: 'Person' });

    expect(await post(`/parties/${id}/erase`)).toMatchObject(refused('OWN_APPROVAL'));
    await people.approver.write(`/v1/parties/${id}/record`, { inn: newInn(12) }, 'PATCH');
    expect(await eraseAsOther(id)).toMatchObject(refused('OWN_APPROVAL'));
    expect(await eraseAsOther(trader.id)).toMatchObject(refused('NOT_A_PERSON'));
  });

  test('no row brings the person back, whatever it calls them, while other people still load', async () => {
    const [{ id, inn: former }, inn] = [await person(), newInn(12)];
    await edit(id, { inn });
    const load = (row: string) => upload(['party_id;name;inn;kind', row]);
    expect(await load(`new;Физическое лицо;${inn};`)).toMatchObject({ unchanged: 1 });

    await eraseAsOther(id);

    for (const row of [
      `new;Лицо;${inn};`,
      `new;Лицо;${inn};ИП`,
      `new;Лицо;${former};ИП`,
      `${randomUUID()};Лицо;${inn};`,
    ])
      expect((await load(row)).detail).toContain('row 2, column inn: may be that of a person who has been erased');
    expect(await tablesWith(former, inn)).toEqual([]);
    expect(await load(`new;Другое лицо;${newInn(12)};Физлицо`)).toMatchObject({ added: 1 });
    await post('/parties', { name: 'Лицо', inn });
    expect(await load(`new;Лицо;${inn};`)).toMatchObject({ unchanged: 1 });
  });

  test("reaches a removed INN, a name that a bank wrote after its own, a line booked as another's, and a key's answer", async () => {
    const [{ id, inn }, name, account] = [await person(), 'Скрытое Лицо', '40817810200000000008'];
    await approve((await propose(id, account)).id);
    const codeOf = async (partyId: string) =>
      (await system.story((await books.owes(partyId, '100.00')).dealId)).debts[0]!.code;
    const throughBank = { ПлательщикИНН: newInn(), Плательщик1: `Банк//${name}//`, Сумма: '100.00' };
    const forAnother = { ПлательщикИНН: '', ПлательщикСчет: account, Плательщик1: name, Сумма: '100.00' };
    const other = await named();
    const lines = await office.arrive(
      office.document({ ПлательщикИНН: inn, Плательщик1: name, Сумма: '7.00' }),
      office.document({ ...throughBank, НазначениеПлатежа: await codeOf(id) }),
      office.document({ ...forAnother, НазначениеПлатежа: await codeOf(other.id) }),
    );
    await post(`/bank-lines/${lines[0]!.id}/dismiss`, { neverFromInn: true });
    await people.operator.send('POST', `/v1/ignored-payers/${inn}/remove`, {}, { 'idempotency-key': randomUUID() });
    await post(`/bank-lines/${lines[1]!.id}/match`, { payerId: id });
    await post(`/bank-lines/${lines[2]!.id}/match`, { payerId: other.id });
    for (const { id } of await system.sql('SELECT id FROM transfer WHERE contested')) await books.confirm(id);
    await edit(id, { inn: '' });
    expect(await tablesWith(name)).toEqual(['bank_line']);

    expect(await eraseAsOther(id)).toMatchObject({ erasedAt: expect.any(String) });

    expect(await tablesWith(name, inn, account)).toEqual([]);
    expect(await tablesWith(throughBank.ПлательщикИНН)).toEqual(['bank_line']);
  });

  test("waits for a proposal that has the person's opening balance, or their share of a correction", async () => {
    const [debtor, recipient] = [await person(), await person()];
    const rows = ['party,type,amount,currency,date,reference', `${debtor.id},Debt,80,RUB,12.02.2024,Акт 7`];
    await upload(rows, '', 'opening-balances');
    const { dealId } = await books.paidDeal({ [recipient.id]: '100.00' });
    await post(`/tasks/${(await system.story(dealId)).tasks[0]!.id}/corrections`);

    expect((await eraseAsOther(debtor.id)).detail).toContain('undecided proposals (1)');
    expect((await eraseAsOther(recipient.id)).detail).toContain('undecided proposals (1)');
  });

  test('waits until nothing is open, and then leaves no trace, even if the statement or the replica brings one again', async () => {
    const [name, inn, address] = ['Частное Лицо', newInn(12), 'улица Личная'];
    const { id } = await office.debtor();
    await system.sql('UPDATE company_replica SET name = $2, inn = $3 WHERE id = $1', [id, name, inn]);
    const company = await findCompany(system.context.db, id);
    const erase = () => post(`/parties/${id}/erase`, {}, 'approver');
    expect(await erase()).toMatchObject(refused('NOT_A_PERSON'));
    await edit(id, { kind: 'Person', name, address });
    await approve((await propose(id, PRIVATE)).id);
    const orderId = await orderFor(id);
    expect((await erase()).detail).toContain('unpaid accruals (1)');
    await post(`/payout-orders/${orderId}/pay`, OVERRIDE);
    const [debt] = (await system.story((await books.owes(id, '100.00')).dealId)).debts;
    const from = { ПлательщикИНН: inn, ПлательщикСчет: PRIVATE, Плательщик1: `${name} //${address}//` };
    const documents = [
      office.document({ ...from, Сумма: '7.00' }),
      office.document({ ...from, НазначениеПлатежа: `${debt!.code} от ${name}` }),
    ];
    expect((await erase()).detail).toContain('outstanding debts (1)');
    const [other] = await office.arrive(...documents);
    expect((await erase()).detail).toContain('waiting bank lines (1)');
    await post(`/bank-lines/${other.id}/dismiss`, { neverFromInn: true });
    const traces = () => tablesWith(name, inn, address, PRIVATE);
    expect(await traces()).toEqual([
      'bank_details',
      'bank_line',
      'company_replica',
      'ignored_payer',
      'order_party',
      'party',
      'payout_company_snapshot',
    ]);

    expect(await erase()).toMatchObject({ name: null, bankDetails: null, erasedAt: expect.any(String) });

    expect(await office.upload(office.fileOf(documents))).toMatchObject({ added: 0, known: 2 });
    await replaceCompanies(system.context.db, [{ id, company }]);
    await redrive(company!);
    expect((await upload(['party_id;name', `${id};${name}`])).detail).toContain('has been erased');
    expect(await traces()).toEqual([]);
    expect((await compareWithReplica(system.context.db, [{ id, company, allHandled: true }])).drifts).toEqual([]);
    expect(await books.differences()).toEqual([]);
  });
});
