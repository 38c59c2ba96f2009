import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import type { PayoutOrderView } from '../../src/contracts/accrual/views.js';
import type { BankLineView } from '../../src/contracts/bank.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { innControlDigit } from '../../src/domain/party/control-digits.js';
import { exportOrder } from '../../src/operations/bank/payment-file.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { commitCancel } from '../compensation/cases.js';
import { booksOf, OVERRIDE } from '../ledger/books.js';
import { refused, useBankOffice } from './office.js';
import { detailsOf, OUR_ACCOUNT, type Fields } from './statements.js';

const office = await useBankOffice();
const { system, books, people, post, get, rewards, arrive, upload, fileOf } = office;

const dayOf = (daysAgo: number) => addDays(todayIn(system.context), -daysAgo);
const dotted = (daysAgo: number) => dayOf(daysAgo).split('-').reverse().join('.');

const edit = (id: string, fields: object) => people.operator.write(`/v1/parties/${id}/record`, fields, 'PATCH');
const giveAccount = async (id: string, account: string) =>
  books.approve((await post(`/parties/${id}/bank-details`, detailsOf(account))).id);

let last = 1000;
async function recipient(fields: object = {}, { length = 10, kind = '40702' } = {}) {
  const [id, account] = [randomUUID(), `${kind}81090000000${++last}`];
  let inn = `02${String(last).padStart(length === 10 ? 7 : 8, '0')}`;
  while (inn.length < length) inn += innControlDigit(inn);
  await edit(id, { name: `ООО «Агентство ${last}»`, inn, vatRate: '22', ...fields });
  await giveAccount(id, account);
  return id;
}

const orderOf = (id: string) => get<PayoutOrderView>(`/payout-orders/${id}`);
const exportIt = (id: string, body: object = {}) =>
  post(`/payout-orders/${id}/payment-file`, { overrideReason: OVERRIDE, ...body });
const match = (line: BankLineView, body: object) => post(`/bank-lines/${line.id}/match`, body);
const dismiss = (line: BankLineView, body: object = {}) => post(`/bank-lines/${line.id}/dismiss`, body);
const sendAnother = async (id: string) => post(`/payout-orders/${(await books.order([id, '5'])).orderId}/send`);

async function download(orderId: string, ...flags: string[]) {
  const out = `${await system.file('')}.txt`;
  const { stderr } = await rewards('payout', 'export', orderId, '--override', OVERRIDE, '--out', out, ...flags);
  expect(stderr).toBe('');
  return readFile(out);
}

/** As a bank reads them. */
const documentsIn = (file: Buffer) =>
  Array.from(
    new TextDecoder('windows-1251').decode(file).matchAll(/^СекцияДокумент=.*\r\n([^]*?)\r\nКонецДокумента/gm),
    ([, section]): Fields => Object.fromEntries(section!.split('\r\n').map((line) => line.split(/=(.*)/, 2))),
  );

const debited = (document: Fields, daysAgo: number, fields: Fields = {}) => ({
  ...document,
  ДатаСписано: dotted(daysAgo),
  ...fields,
});
const returned = ({ Сумма, Номер }: Fields, daysAgo: number) =>
  office.document({
    Сумма,
    Дата: dotted(daysAgo),
    ДатаПоступило: dotted(daysAgo),
    НазначениеПлатежа: `Возврат п/п ${Номер}`,
  });

/** Five days ago. The first recipient has two items, and owes 100. */
async function exported() {
  const [first, second] = [await recipient(), await recipient()].sort() as [string, string];
  await books.owes(first, '100');
  const { orderId, ids } = await books.order([first, '150'], [first, String(last)], [second, String(last * 2)]);
  await books.net(orderId);
  await books.run((work) =>
    exportOrder({ ...work, now: new Date(`${dayOf(5)}T09:00Z`) }, orderId, { overrideReason: OVERRIDE }),
  );
  const file = await download(orderId);
  return { first, second, orderId, ids, file, documents: documentsIn(file) as [Fields, Fields] };
}

const withheldBy = (orderId: string) =>
  system.sql(
    "SELECT amount_minor::int AS amount, document_date::text AS day FROM ledger_entry WHERE kind = 'Withheld' AND document_id = $1",
    [orderId],
  );

beforeEach(() =>
  system.sql(
    "UPDATE bank_line SET status = 'Dismissed', decided_by = 'fin-4', decided_at = now() WHERE status = 'Waiting'",
  ),
);

// It comes first, because it gives our own organisation its details.
test('a side without details is named, and the order stays open', async () => {
  const [bare, untaxed, netted] = [randomUUID(), await recipient({ vatRate: '' }), randomUUID()];
  await books.owes(netted, '10');
  const { orderId, ids } = await books.order([bare, '10'], [untaxed, '10'], [netted, '10']);
  await books.net(orderId);

  const { code, detail } = await exportIt(orderId);
  expect(code).toBe('REWARDS_DETAILS_MISSING');
  for (const sentence of [
    'Our own organisation lacks',
    `${bare} lacks a name, an INN, approved bank details`,
    `${untaxed} lacks a VAT rate`,
  ])
    expect(detail).toContain(sentence);
  expect(detail).not.toContain(netted);
  expect(await orderOf(orderId)).toMatchObject({ status: 'Open', documents: [] });
  expect(await people.operator.send('GET', `/v1/payout-orders/${orderId}/payment-file.txt`)).toMatchObject({
    status: 404,
  });

  await edit('us', { name: 'ООО «Оператор»', inn: '0000000057' });
  await giveAccount('us', OUR_ACCOUNT);
  await edit(untaxed, { vatRate: 'None' });
  await post(`/payables/${ids[0]}/release`);
  expect(await exportIt(orderId)).toMatchObject({
    status: 'Sent',
    documents: [{ recipientId: untaxed, amount: '10.00' }],
  });
});

describe('exporting', () => {
  test('has the holds of sending, a dry run that makes no file, and only roubles', async () => {
    const id = await recipient();
    const { orderId } = await books.order([id, '10']);
    const out = `${await system.file('')}.txt`;
    expect(await rewards('payout', 'export', orderId, '--out', out, '--dry-run')).toMatchObject({ exitCode: 0 });
    expect([existsSync(out), (await orderOf(orderId)).status]).toEqual([false, 'Open']);
    await office.pay(id, '1', '1');
    expect(await exportIt(orderId, { overrideReason: undefined })).toMatchObject(refused('PAYMENT_UNCONFIRMED'));

    expect(await exportIt((await booksOf(system, 'KZT').order([id, '10'])).orderId)).toMatchObject(
      refused('ROUBLES_ONLY'),
    );
    await books.owes(id, '100');
    await books.net(orderId);
    expect(await exportIt(orderId)).toMatchObject(refused('NOTHING_TO_PAY'));
    await post(`/payout-orders/${orderId}/cancel`, { reason: 'Later' });
    expect(await exportIt(orderId)).toMatchObject(refused('ORDER_CANCELLED'));
  });

  test('an order that was sent without a file takes a word that the bank lacks it, and the guards again', async () => {
    const orders = [await books.order([await recipient(), '10']), await books.order([await recipient(), '10'])];
    const [sound, cancelled] = orders.map(({ orderId }) => orderId) as [string, string];
    for (const id of [sound, cancelled]) await post(`/payout-orders/${id}/send`, { overrideReason: OVERRIDE });
    await commitCancel(system, (await orderOf(cancelled)).items[0]!.dealId, randomUUID());

    expect(await exportIt(sound)).toMatchObject(refused('ORDER_SENT'));
    expect(documentsIn(await download(sound, '--not-yet-at-bank'))).toMatchObject([{ Сумма: '10.00' }]);
    expect(await exportIt(cancelled, { notYetAtBank: true })).toMatchObject(refused('DEAL_ON_HOLD'));
  });

  test('twice at once makes one file', async () => {
    const { orderId } = await books.order([await recipient(), '10']);
    const [one, other] = await Promise.all([exportIt(orderId), exportIt(orderId)]);
    expect([one.documents, one.documents]).toMatchObject([[{ amount: '10.00' }], other.documents]);
  });

  test('is refused for a payout that somebody has typed into the bank, unless that was other money', async () => {
    const id = await recipient();
    const { inn } = await get<{ inn: string }>(`/parties/${id}/record`);
    const { orderId } = await books.order([id, '77']);
    const [typed] = await arrive(
      office.outgoing(inn, { Сумма: '77', ДатаСписано: dotted(0) }),
      office.outgoing(inn, { Сумма: '77', ДатаСписано: dotted(1) }),
    );
    expect(await exportIt(orderId)).toMatchObject(refused('ALREADY_BOOKED', [typed.id]));
    expect(await orderOf(orderId)).toMatchObject({ status: 'Open', documents: [] });
    expect(await exportIt(orderId, { distinctFrom: [typed.id] })).toMatchObject({ status: 'Sent' });
  });

  test('again gives the same bytes, whatever has changed, and only as a copy once the bank has acted', async () => {
    const { first, second, orderId, ids, file } = await exported();
    await edit(first, { name: 'ООО «Другое»', vatRate: '5', contractNumber: '9' });
    await giveAccount(second, '40702810900000009999');
    await commitCancel(system, (await orderOf(orderId)).items[0]!.dealId, randomUUID());
    expect(await download(orderId)).toEqual(file);
    await post(`/payables/${ids[0]}/return`, { reason: 'The account is closed' });
    expect(await orderOf(orderId)).toMatchObject({
      items: [{ id: ids[2] }],
      documents: [{ status: 'Returned' }, { status: 'AtBank' }],
    });

    const out = `${await system.file('')}.txt`;
    expect((await rewards('payout', 'export', orderId, '--out', out)).stderr).toContain('could pay it twice');
    expect(existsSync(out)).toBe(false);
    expect((await people.operator.send('GET', `/v1/payout-orders/${orderId}/payment-file.txt`)).body).toMatchObject(
      refused('FILE_USED'),
    );
    await post(`/payout-orders/${orderId}/pay`);
    expect(await download(orderId, '--copy')).toEqual(file);
  });

  test('leaves nothing of a person who is erased, and needs the permission to read details', async () => {
    const id = await recipient({ kind: 'Person', name: 'Скрытое Лицо' }, { length: 12, kind: '40817' });
    const { orderId } = await books.order([id, '13']);
    const [document] = documentsIn(await download(orderId));
    const path = `/v1/payout-orders/${orderId}/payment-file.txt?copy=true`;
    const payer = await office.apiFor({ permissions: ['payouts:write'] });
    expect(await payer.send('GET', path)).toMatchObject({ status: 403 });
    await arrive(debited(document!, 0));

    expect(await post(`/parties/${id}/erase`, {}, 'approver')).toMatchObject({ erasedAt: expect.any(String) });
    await arrive(debited(document!, 0));

    expect((await people.operator.send('GET', path)).body).toMatchObject(refused('DETAILS_MISSING'));
    for (const table of ['payment_document', 'order_party', 'bank_line', 'audit_log'])
      expect(JSON.stringify(await system.sql(`SELECT to_jsonb(row) FROM ${table} row`))).not.toMatch(
        new RegExp(`Скрытое|${document!.ПолучательСчет}|${document!.ПолучательИНН}`),
      );
  });
});

describe("the bank's statement of a file", () => {
  test('pays the order on the day of the last debit, and posts its netting, once', async () => {
    const { first, orderId, documents } = await exported();
    expect(documents.map(({ Сумма }) => Сумма)).toEqual([`${last + 50}.00`, `${last * 2}.00`]);
    const [early, late] = [debited(documents[0], 4), debited(documents[1], 2)];
    expect(await upload(fileOf([early, documents[1]]))).toMatchObject({ debited: 1, paidOrderIds: [] });
    expect(await withheldBy(orderId)).toEqual([]);

    const whole = fileOf([early, late]);
    const { previewId, bookings } = await upload(whole, '?dryRun=true');
    expect(bookings).toMatchObject([{ action: 'Debited', orderId }]);
    const summaries = await Promise.all([upload(whole, `?previewId=${previewId}`), upload(whole)]);
    expect([...summaries, await upload(whole)].flatMap(({ paidOrderIds = [] }) => paidOrderIds)).toEqual([orderId]);

    expect(await orderOf(orderId)).toMatchObject({
      status: 'Paid',
      documents: [4, 2].map((ago) => ({ debitedOn: dayOf(ago) })),
    });
    expect([await withheldBy(orderId), await books.balanceOf(first)]).toEqual([
      [{ amount: 10_000, day: dayOf(2) }],
      '0.00',
    ]);
    expect(await office.linesOf(late)).toMatchObject([{ status: 'Matched', payouts: [{ orderId }] }]);
    const month = await get<{ bank: object[] }>(`/periods/${dayOf(2).slice(0, 7)}`);
    expect(month.bank).toContainEqual(
      expect.objectContaining({ direction: 'Out', linked: '0.00', otherMonths: '0.00' }),
    );
  });

  test('only links its lines if a person has recorded the order as paid, also beside credit', async () => {
    const { second, orderId, documents } = await exported();
    await books.confirm(await books.pay(second, '90000'));
    await post(`/payout-orders/${orderId}/pay`);
    expect(await upload(fileOf(documents.map((one) => debited(one, 3))))).toMatchObject({
      debited: 2,
      waiting: 0,
      paidOrderIds: [],
    });
    expect(await withheldBy(orderId)).toEqual([{ amount: 10_000, day: dayOf(0) }]);
  });

  test('leaves a second debit to a person, and holds that recipient meanwhile', async () => {
    const { second, orderId, ids, documents } = await exported();
    const file = fileOf([debited(documents[1], 4), debited(documents[1], 3)]);
    expect(await upload(file, '?dryRun=true')).toMatchObject({ debited: 1, waiting: 1 });
    await upload(file);
    const again = (await office.linesOf(documents[1])).find(({ status }) => status === 'Waiting')!;
    expect(again.doubts).toEqual(['payout-repeated']);
    expect(await match(again, { orderId })).toMatchObject(refused('ALREADY_DECIDED'));
    expect(await post(`/payables/${ids[2]}/return`, { reason: 'Invented' })).toMatchObject(refused('ALREADY_PAID'));
    expect(await sendAnother(second)).toMatchObject(refused('BANK_LINE_WAITING'));
  });

  test('takes the return of a second debit neither for a return of the items, nor for credit', async () => {
    const { second, orderId, documents } = await exported();
    const [, again] = await arrive(debited(documents[1], 4), debited(documents[1], 4));
    await dismiss(again, { distinctFrom: [orderId] });
    const [back] = await arrive(returned(documents[1], 3));
    for (const body of [{ orderId }, { payerId: second }])
      expect(await match(back, body)).toMatchObject(refused('ALREADY_BOOKED', [again.id]));
    await dismiss(back, { distinctFrom: [orderId] });

    const [last] = await arrive(returned(documents[1], 2));
    await match(last, { orderId, distinctFrom: [again.id] });
    expect((await orderOf(orderId)).documents).toMatchObject([{ status: 'AtBank' }, { status: 'Returned' }]);
  });

  test('lets nobody set a debit or a return aside unseen, book it as other money, or return what may be debited', async () => {
    const { first, second, orderId, ids, documents } = await exported();
    await books.confirm(await books.pay(second, '90000'));
    const [renumbered, back] = await arrive(debited(documents[1], 4, { Номер: '78' }), returned(documents[0], 3));
    for (const outcome of [
      await dismiss(renumbered),
      await dismiss(back),
      await match(renumbered, { payeeId: second, of: 'Credit' }),
      await match(back, { payerId: await recipient() }),
    ])
      expect(outcome).toMatchObject(refused('ALREADY_BOOKED', [orderId]));
    expect(await post(`/payables/${ids[2]}/return`, { reason: 'Not debited' })).toMatchObject(
      refused('BANK_LINE_WAITING'),
    );

    const ours = { ...returned(documents[0], 3), ПлательщикСчет: OUR_ACCOUNT };
    const [topUp] = (await arrive(ours)).filter(({ direction }) => direction === 'In');
    expect(await match(topUp!, { orderId })).toMatchObject(refused('NOT_MATCHABLE'));
    expect(await match(back, { payerId: first })).toMatchObject({ status: 'Matched' });
  });

  test('leaves a part that the bank has paid under its own number to a person', async () => {
    const { second, orderId, ids, documents } = await exported();
    const [part] = await arrive(debited(documents[1], 4, { Номер: '79', Сумма: '12.00' }));
    expect(part).toMatchObject({ doubts: ['may-be-payout'], payouts: [{ orderId, recipientId: second }] });
    expect(await post(`/payables/${ids[2]}/return`, { reason: 'Not debited' })).toMatchObject(
      refused('BANK_LINE_WAITING'),
    );
  });

  test('holds the recipient of a document that a restore has lost', async () => {
    const id = await recipient();
    const { inn } = await get<{ inn: string }>(`/parties/${id}/record`);
    const lines = await arrive(
      office.outgoing(inn, { Номер: '900001' }),
      office.outgoing('7700000016', { Номер: '900002' }),
    );
    expect(lines).toMatchObject([{ doubts: ['may-be-payout'] }, { status: 'Dismissed' }]);
    expect(await sendAnother(id)).toMatchObject(refused('BANK_LINE_WAITING'));
  });

  test('is not the file itself', async () => {
    expect(await upload((await exported()).file)).toMatchObject({
      ...refused('IMPORT_INVALID'),
      detail: expect.stringContaining('this is a payment file'),
    });
  });

  test('links a debit that comes after its return, and holds the recipient if the return is unlinked', async () => {
    const { second, orderId, documents } = await exported();
    const [back] = await arrive(returned(documents[1], 3));
    await match(back, { orderId });
    expect(await arrive(debited(documents[1], 4))).toMatchObject([{ status: 'Matched' }]);

    await post(`/bank-lines/${back.id}/unlink`, { note: 'It was rent' });
    await dismiss(back, { distinctFrom: [orderId] });
    expect(await office.linesOf(documents[1])).toMatchObject([{ doubts: ['undone', 'payout-repeated'] }]);
    expect(await sendAnother(second)).toMatchObject(refused('BANK_LINE_WAITING'));
  });

  test('pays nothing by itself for another sum, account or number, and a person can link only the last', async () => {
    const { orderId, documents } = await exported();
    await arrive(debited(documents[0], 4));
    const lineWith = async (fields: Fields, ago: number) =>
      (await arrive(debited(documents[1], ago, fields))).find(({ receivedOn }) => receivedOn === dayOf(ago))!;
    const lines = [
      await lineWith({ Сумма: '7.00' }, 4),
      await lineWith({ ПолучательСчет: '40702810300000000111', ПолучательИНН: '7700000016' }, 3),
      await lineWith({ Номер: '77' }, 2),
    ];
    expect(lines).toMatchObject(Array(3).fill({ doubts: ['may-be-payout'], payouts: [{ orderId }] }));
    expect(await match(lines[0]!, { orderId })).toMatchObject(refused('SUMS_DIFFER'));
    expect(await match(lines[1]!, { orderId })).toMatchObject(refused('NOT_MATCHABLE'));
    expect((await orderOf(orderId)).status).toBe('Sent');

    await rewards('bank', 'match', lines[2]!.id, '--order', orderId);
    expect(await withheldBy(orderId)).toEqual([{ amount: 10_000, day: dayOf(2) }]);
    expect(await dismiss(lines[2]!)).toMatchObject(refused('ALREADY_DECIDED'));
    expect(await post(`/bank-lines/${lines[2]!.id}/unlink`, { note: 'A slip' })).toMatchObject({ status: 'Waiting' });
    await match(lines[2]!, { orderId });
    expect(await withheldBy(orderId)).toHaveLength(1);
  });

  test('pays the others once a person has linked a return, and frees what was withheld of it', async () => {
    const { first, orderId, ids, documents } = await exported();
    const [back] = await arrive(returned(documents[0], 3), ...documents.map((one) => debited(one, 4)));
    expect([back.doubts, (await orderOf(orderId)).status]).toEqual([['no-code', 'may-be-returned'], 'Sent']);
    expect(await post(`/payout-orders/${orderId}/pay`)).toMatchObject(refused('BANK_LINE_WAITING'));

    await match(back, { orderId });

    expect(await orderOf(orderId)).toMatchObject({ status: 'Paid', items: [{ id: ids[2] }] });
    expect([await withheldBy(orderId), await books.balanceOf(first)]).toEqual([[], '100.00']);
    const again = randomUUID();
    await post(`/payout-orders/${again}/items`, { id: ids[0], overrideReason: OVERRIDE });
    expect(await exportIt(again)).toMatchObject(refused('OWN_RETURN'));
  });

  test('pays the order once a line that might have been a return proves to be none', async () => {
    const { orderId, documents } = await exported();
    const alike = { ...returned(documents[1], 3), НазначениеПлатежа: 'Аренда' };
    const [line] = await arrive(alike, ...documents.map((one) => debited(one, 4)));
    expect((await orderOf(orderId)).status).toBe('Sent');
    await dismiss(line, { distinctFrom: [orderId] });
    expect(await withheldBy(orderId)).toEqual([{ amount: 10_000, day: dayOf(4) }]);

    const [back] = await arrive(returned(documents[1], 1));
    expect(await match(back, { orderId })).toMatchObject(refused('ALREADY_PAID'));
  });

  test('shows a debit of what a person has recorded as returned', async () => {
    const { orderId, ids, documents } = await exported();
    await post(`/payables/${ids[0]}/return`, { reason: 'The account is closed' });
    const [debit] = await arrive(...documents.map((one) => debited(one, 4)));
    expect([debit.doubts, (await orderOf(orderId)).status]).toEqual([['payout-repeated'], 'Paid']);
    expect(await match(debit, { orderId })).toMatchObject(refused('NOT_MATCHABLE'));

    await match((await arrive(returned(documents[0], 3)))[0], { orderId });
    expect(await match(debit, { orderId })).toMatchObject({ status: 'Matched' });
  });
});

test('the ledger agrees with itself after all of this', async () => {
  expect(await books.differences()).toEqual([]);
});
