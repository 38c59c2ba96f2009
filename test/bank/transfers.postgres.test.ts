import { beforeEach, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { PayoutOrderView } from '../../src/contracts/accrual/views.js';
import type { BankLineView } from '../../src/contracts/bank.js';
import type { Page } from '../../src/contracts/http.js';
import type { MonthView, PaymentView } from '../../src/contracts/ledger/views.js';
import { importStatement } from '../../src/operations/bank/import-statement.js';
import { matchBankLine } from '../../src/operations/bank/match.js';
import { reexamineOpenMonths } from '../../src/operations/bank/other-money.js';
import { bookPayment } from '../../src/operations/ledger/by-hand.js';
import { editParty } from '../../src/operations/party/edit.js';
import { lockPartiesOnly } from '../../src/store/ledger/locks.js';
import { OVERRIDE } from '../ledger/books.js';
import { eventually } from '../support/eventually.js';
import { OPERATOR } from '../support/installation.js';
import { refused, useBankOffice } from './office.js';
import { OUR_ACCOUNT, type Fields } from './statements.js';

const office = await useBankOffice();
const { system, books, people, rewards, document, outgoing, fileOf, upload, linesOf, arrive } = office;
const { get, post, pay, refund, reverse, debtor } = office;

const match = (line: BankLineView, body: object) => post(`/bank-lines/${line.id}/match`, body);
const lineNow = (line: BankLineView) => get<BankLineView>(`/bank-lines/${line.id}`);
const dismiss = (line: BankLineView, body: object = {}) => post(`/bank-lines/${line.id}/dismiss`, body);
const someoneWaitsForALock = () =>
  eventually(async () => {
    const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    expect(await system.sql(waiting)).not.toEqual([]);
  });
const confirm = (thing: string, id: string) => post(`/${thing}s/${id}/confirm`, {}, 'approver');

// It comes first, because a line that waits in an earlier month would stop its close.
test('a month closes once it agrees with the bank, and shows how it does', async () => {
  const { id, debt } = await debtor('1000');
  const inJanuary = { Дата: '10.01.2025', ДатаПоступило: '10.01.2025' };
  const documents = [
    document({ ...inJanuary, НазначениеПлатежа: debt.code }),
    document({ ...inJanuary, Сумма: '7000' }),
    document({ ...inJanuary, Сумма: '30', НазначениеПлатежа: debt.code }),
  ];
  const late = await pay(id, '30', documents[2]!.Номер, { paidOn: '2025-02-03' });
  await upload(fileOf(documents, { ДатаНачала: '05.01.2025', ДатаКонца: '20.01.2025' }));
  const [real, invented] = [
    await pay(id, '5', '1', { paidOn: '2025-01-25' }),
    await pay(id, '9', '2', { paidOn: '2025-01-26' }),
  ];
  const close = () => post('/periods/2025-01/close', {}, 'approver');

  expect(await get(`/payments/${late.id}`)).toMatchObject({ confirmed: true });
  expect(await close()).toMatchObject({
    ...refused('PERIOD_UNRECONCILED'),
    detail: expect.stringMatching(/wait: 1.*refunds: 2/),
  });
  await confirm('payment', real.id);
  await reverse('payment', invented.id);
  expect(await close()).toMatchObject(refused('PERIOD_UNRECONCILED'));
  await post(`/bank-lines/${(await linesOf(documents[1]!))[0]!.id}/dismiss`);
  expect(await close()).toMatchObject({ detail: expect.stringContaining(`than the bank: ${late.id}`) });
  expect((await get<MonthView>('/periods/2025-01')).bank).toMatchObject([{ otherMonths: '-30.00' }]);
  await reverse('payment', late.id);
  await match((await linesOf(documents[2]!))[0]!, { debtId: debt.id, distinctFrom: [real.id] });
  const overpaid = await pay((await debtor()).id, '2', '4', { paidOn: '2025-01-27' });
  await confirm('payment', overpaid.id);
  const refunded = await refund(overpaid.payerId as string, '2', '5', { paidOn: '2025-01-28' });
  expect(await close()).toMatchObject({ detail: expect.stringContaining('refunds: 1') });
  await reverse('refund', refunded.id);
  await reverse('payment', overpaid.id);
  expect(await close()).toMatchObject({ month: '2025-01' });

  const { bank, uncovered } = await get<MonthView>('/periods/2025-01');
  expect(bank).toMatchObject([
    {
      ...{ currency: 'RUB', direction: 'In', statements: '7130.00', linked: '130.00', noRepayment: '7000.00' },
      ...{ waiting: '0.00', confirmedWithoutLine: '5.00', deposits: '0.00', unconfirmed: '0.00' },
      ...{ otherMonths: '0.00', books: '135.00' },
    },
    { direction: 'Out', unconfirmed: '0.00', books: '0.00' },
  ]);
  expect(uncovered).toEqual([
    { account: OUR_ACCOUNT, from: '2025-01-01', to: '2025-01-04' },
    { account: OUR_ACCOUNT, from: '2025-01-21', to: '2025-01-31' },
  ]);
  const flags = ['--amount', '1', '--currency', 'RUB', '--reference', '3', '--paid-on', '2025-01-31', '--dry-run'];
  expect((await rewards('payment', 'book', id, ...flags)).stdout).toMatch(
    new RegExp(`meets debt ${debt.code} of deal ${debt.dealId} with 1.00 RUB.\\n.*closed month.*2025-02-01`),
  );
});

describe('a statement', () => {
  test('adds each document once, however it overlaps with another or completes it', async () => {
    const { debt, balance } = await debtor('1000');
    const [early, twice] = [document(), document({ Сумма: '25.5', НазначениеПлатежа: debt.code })];
    const demand = document({ НазначениеПлатежа: debt.code, ДатаПоступило: undefined, ПлательщикСчет: undefined });
    expect(await upload(fileOf([early, twice, twice, demand, outgoing('')]))).toMatchObject({
      ...{ incoming: 4, incomingAmount: '251.00', outgoing: 1, added: 4, known: 0, matched: 1, waiting: 3 },
    });
    expect(await linesOf(demand)).toMatchObject([{ doubts: ['not-executed'] }]);

    const executed = { ...demand, ДатаПоступило: '04.03.2026', ПлательщикСчет: '1' };
    const again = fileOf([twice, twice, executed, { ...early, НазначениеПлатежа: undefined }]);
    expect(await upload(again)).toMatchObject({ added: 0, known: 4, matched: 1 });
    expect(await upload(fileOf([demand, { ...early, НазначениеПлатежа: 'Аренда' }]))).toMatchObject({ added: 1 });
    expect(await linesOf(demand)).toMatchObject([{ status: 'Matched', receivedOn: '2026-03-04' }]);

    const [first, second] = await linesOf(twice);
    expect(await match(second!, { debtId: debt.id })).toMatchObject(refused('ALREADY_BOOKED', [first!.id]));
    await match(second!, { debtId: debt.code, distinctFrom: [first!.id] });
    expect(await balance()).toBe('849.00');
  });

  test('books what its preview has listed, or nothing', async () => {
    const { id, debts, outstanding } = await debtor('100', '200', '300');
    const quoting = document({ Сумма: '450', НазначениеПлатежа: `${debts[2]!.code} и ${debts[1]!.code}` });
    const file = fileOf([quoting]);
    const preview = await upload(file, '?dryRun=true');
    expect(preview.bookings).toMatchObject([
      { action: 'Booked', party: { id }, codes: [debts[2]!.code, debts[1]!.code] },
    ]);

    const byHand = await pay(id, '1', '1');
    expect(await upload(file, `?previewId=${preview.previewId}`)).toMatchObject(refused('CHANGED_SINCE_PREVIEW'));
    expect(await linesOf(quoting)).toEqual([]);
    await reverse('payment', byHand.id);
    const { stdout } = await rewards('bank', 'import', await system.file(file), `--preview-id=${preview.previewId}`);
    expect(stdout).toContain(`Booked ${debts[2]!.code} ${debts[1]!.code}`);
    expect(await outstanding()).toEqual(['100.00', '50.00', '0.00']);
  });

  test('that comes at once with one that overlaps it books each line once', async () => {
    const { debt, balance } = await debtor('10000');
    const documents = Array.from({ length: 12 }, () => document({ НазначениеПлатежа: debt.code }));
    const paths = await Promise.all(
      [documents.slice(0, 9), documents.slice(3).reverse()].map((part) => system.file(fileOf(part))),
    );
    const summaries = await Promise.all(
      paths.map((path) => importStatement(system.context, OPERATOR, { path, name: path })),
    );
    expect((['added', 'matched'] as const).map((count) => summaries[0]![count] + summaries[1]![count])).toEqual([
      12, 12,
    ]);
    expect(await balance()).toBe('8800.00');
  });

  test('does not count a line twice that is booked while it examines the lines', async () => {
    const { debt, balance } = await debtor('200');
    const documents = [document(), document()].map((one) => ({ ...one, НазначениеПлатежа: debt.code }));
    const [first] = await arrive(...documents.map((one) => ({ ...one, ДатаПоступило: undefined })));
    // As another import has left them, which is about to book them.
    const numbers = documents.map((one: Fields) => one.Номер);
    await system.sql('UPDATE bank_line SET executed = true, examined = false WHERE number = ANY($1)', [numbers]);
    const { importing } = await system.perform(async (work) => {
      await matchBankLine(work, first.id, { debtId: debt.id });
      await work.tx.$executeRaw`LOCK TABLE debt`;
      const importing = upload(fileOf([]));
      await someoneWaitsForALock();
      return { importing };
    });
    expect([await importing, await balance()]).toMatchObject([{ matched: 1, waiting: 0 }, '0.00']);
  });

  test('links a line that it meant to book, if a person has entered it meanwhile', async () => {
    const { id, debt, balance } = await debtor('500');
    const given = document({ НазначениеПлатежа: debt.code });
    const { importing } = await system.perform(async (work) => {
      const payment = { payerId: id, amount: '100', currency: 'RUB', reference: given.Номер!, paidOn: '2026-03-02' };
      await bookPayment(work, payment);
      const importing = upload(fileOf([given]));
      await someoneWaitsForALock();
      return { importing };
    });
    expect([await importing, await balance()]).toMatchObject([{ matched: 0, linked: 1, waiting: 0 }, '400.00']);
  });

  test('takes a document without a number for one line, however each export says so', async () => {
    const { debt, balance } = await debtor('500');
    for (const Номер of ['б/н', '', '0', 'БН'])
      await upload(fileOf([document({ Номер, НазначениеПлатежа: debt.code })]));
    expect(await balance()).toBe('400.00');
  });

  test.each(['9041', 'б/н'])('lets document %s wait if a later export only dates it otherwise', async (Номер) => {
    const { debt, balance } = await debtor('500');
    const first = document({ Номер, НазначениеПлатежа: debt.code });
    await upload(fileOf([first]));
    const redated = fileOf([{ ...first, Дата: '27.02.2026' }]);
    expect(await upload(redated)).toMatchObject({ added: 1, matched: 0, waiting: 1 });
    expect(await upload(redated)).toMatchObject({ added: 0 });
    expect(await balance()).toBe('400.00');
  });

  test('leaves a line that cannot be booked to wait with its cause, and books the others', async () => {
    const [busy, free] = [await debtor('500'), await debtor('500')];
    const documents = [busy, busy, free].map(({ debt }) => document({ НазначениеПлатежа: debt.code }));
    const summary = await system.perform(
      async ({ tx }) => {
        await lockPartiesOnly(tx, [busy.id]);
        return upload(fileOf(documents));
      },
      { ...OPERATOR, via: 'workflow' },
    );
    expect(summary).toMatchObject({ added: 3, matched: 1, waiting: 2 });
    const [line] = await linesOf(documents[1]!);
    expect(line).toMatchObject({ doubts: ['booking-failed'], cause: expect.stringContaining('for too long') });
    expect(await post(`/bank-lines/${line!.id}/accept`)).toMatchObject({ status: 'Matched', payerId: busy.id });
  });

  test('keeps purposes and names out of the audit log and the journal, as text in the export, and none of wages', async () => {
    const { debt } = await debtor('500');
    await arrive(
      document({ Плательщик1: '=Тайный плательщик', НазначениеПлатежа: `+Тайный повод ${debt.code}` }),
      outgoing('770000000123', { Получатель1: 'Тайный сотрудник', НазначениеПлатежа: 'Тайный оклад' }),
    );
    const { text } = await people.operator.send('GET', '/v1/exports/bank-lines.csv?status=All&direction=All');
    expect(text).toMatch(/"'=Тайный плательщик",,"'\+Тайный повод/);
    expect(text).not.toMatch(/сотрудник|оклад|770000000123/);
    for (const table of ['audit_log', 'ledger_entry', 'transfer', 'outbox'])
      expect(JSON.stringify(await system.sql(`SELECT * FROM ${table}`))).not.toContain('Тайный');
  });
});

describe('one transfer is one payment', () => {
  test('if the statement comes first', async () => {
    const { id, debt, balance } = await debtor('1000');
    const [line] = await arrive(document({ НазначениеПлатежа: debt.code }));
    expect(await pay(id, '100', `п/п ${line.number}`)).toMatchObject(
      refused('ALREADY_BOOKED', [line.paymentId!, line.id]),
    );
    expect(
      await post(`/debts/${debt.id}/repayments`, { amount: '100', reference: '5', paidOn: '2026-03-06' }),
    ).toMatchObject(refused('ALREADY_BOOKED', [line.id]));
    expect(await balance()).toBe('900.00');

    const other = await pay(id, '100', '7', { distinctFrom: [line.id] });
    expect(other).toMatchObject({ confirmed: false, similarLines: [{ id: line.id }] });
    expect(await get(`/audit?entityId=${other.id}&action=declared-distinct`)).toMatchObject({
      items: [{ after: line.id }],
    });
  });

  test('if it is entered first, late and under another spelling, and then again', async () => {
    const { id, inn, debt, balance, tasks } = await debtor('100');
    const given = document({ ПлательщикИНН: inn });
    const repayment = { amount: '100', reference: `PP-${given.Номер}`, paidOn: '2026-03-06' };
    const { paymentId } = await post(`/debts/${debt.id}/repayments`, repayment);
    expect(await pay(id, '100', `PP ${given.Номер}`)).toMatchObject(refused('ALREADY_BOOKED', [paymentId as string]));
    expect(await tasks()).toEqual(['Open']);

    expect(await upload(fileOf([given]))).toMatchObject({ linked: 1, matched: 0 });
    expect([await balance(), ...(await tasks())]).toEqual(['0.00', 'Resolved']);
  });

  test('if it is entered without a number, and then again', async () => {
    const { id, balance } = await debtor('500');
    const first = await pay(id, '111', 'б/н');
    for (const reference of ['без номера', '-', 'п/п 7'])
      expect(await pay(id, '111', reference, { paidOn: '2026-03-04' })).toMatchObject(
        refused('ALREADY_BOOKED', [first.id]),
      );
    expect(await balance()).toBe('389.00');
  });

  test('if two were entered as one, and a wrong link has a way back', async () => {
    const { id, debt, balance, tasks } = await debtor('300');
    const { id: paymentId } = await pay(id, '300', 'both');
    const [one, other] = await arrive(
      ...['100', '200'].map((Сумма) => document({ Сумма, НазначениеПлатежа: debt.code })),
    );
    expect(one).toMatchObject({ doubts: ['may-be-booked', 'exceeds-debts'], mayBe: [{ id: paymentId }] });
    expect(await match(one, { debtId: debt.id })).toMatchObject(refused('ALREADY_BOOKED', [paymentId]));
    expect(await match(one, { paymentIds: [paymentId] })).toMatchObject(refused('SUMS_DIFFER'));

    await match(one, { paymentIds: [paymentId], lineIds: [other.id] });
    expect((await get<PaymentView>(`/payments/${paymentId}`)).bankLineIds).toEqual([one.id, other.id]);
    expect([await balance(), ...(await tasks())]).toEqual(['0.00', 'Resolved']);

    await post(`/bank-lines/${other.id}/unlink`, { note: 'Rent' });
    expect([(await lineNow(one)).status, ...(await tasks())]).toEqual(['Waiting', 'Open']);
  });

  test('if its payer was mistyped', async () => {
    const [right, wrong] = [await debtor('500'), await debtor('500')];
    const given = document({ НазначениеПлатежа: right.debt.code });
    const { id: paymentId } = await pay(wrong.id, '100', given.Номер);
    const [line] = await arrive(given);
    expect(await match(line, { paymentIds: [paymentId] })).toMatchObject(refused('OTHER_PAYER'));
    await reverse('payment', paymentId);
    await post(`/bank-lines/${line.id}/accept`);
    expect([await right.balance(), await wrong.balance()]).toEqual(['400.00', '500.00']);
  });

  test('if it was entered for the wrong payer, and again for the right one', async () => {
    const [right, wrong] = [await debtor('500'), await debtor('500')];
    const given = document({ ПлательщикИНН: right.inn });
    const mistyped = await pay(wrong.id, '100', given.Номер);
    await pay(right.id, '100', given.Номер);
    const [line] = await arrive(given);
    expect(await confirm('payment', mistyped.id)).toMatchObject(refused('ALREADY_BOOKED', [line.id]));

    const other = await pay((await debtor()).id, '100', given.Номер, { distinctFrom: [line.id] });
    expect(await confirm('payment', other.id)).toMatchObject({ confirmed: true });
    expect(await pay(right.debt.id, '7', '1')).toMatchObject({ detail: expect.stringContaining('ID of a debt') });
  });

  test('if it pays for several debtors, and one part is reversed', async () => {
    const [first, second, third] = [await debtor('500'), await debtor('500'), await debtor('500')];
    const [line] = await arrive(document({ Сумма: '600' }));
    const parts = [`${first.id}==100`, `=${second.debt.id}=200`, '==300'].flatMap((part) => ['--part', part]);
    await rewards('bank', 'match', line.id, ...parts);
    const { linked, otherAmount } = await lineNow(line);
    const idOf = ({ id }: { id: string }) => linked.find(({ partyId }) => partyId === id)!.id;
    expect([otherAmount, await first.balance(), await second.balance()]).toEqual(['300.00', '400.00', '300.00']);
    expect(await post(`/bank-lines/${line.id}/unlink`, { note: 'A slip' })).toMatchObject(refused('NOT_LINKED'));
    expect(await pay(second.id, '200', 'Letter 5')).toMatchObject(refused('ALREADY_BOOKED', [line.id]));

    await reverse('payment', idOf(second));
    expect(await get(`/payments/${idOf(first)}`)).toMatchObject({ confirmed: false });
    expect(await lineNow(line)).toMatchObject({ status: 'Waiting', acceptable: false, otherAmount: '0.00' });
    await match(line, { paymentIds: [idOf(first)], parts: [{ payerId: third.id, amount: '200' }, { amount: '300' }] });
    expect(await Promise.all([first, second, third].map(({ balance }) => balance()))).toEqual([
      '400.00',
      '500.00',
      '300.00',
    ]);
  });

  test('if a statement and a person book it at the same moment', async () => {
    for (let round = 0; round < 4; round++) {
      const { id, debt, balance } = await debtor('500');
      const given = document({ НазначениеПлатежа: debt.code });
      await Promise.all([upload(fileOf([given])), pay(id, '100', given.Номер)]);
      expect(await balance()).toBe('400.00');
    }
  });
});

describe('money that is no repayment', () => {
  test("confirms nothing on one person's word", async () => {
    const [{ id, debt }, other] = [await debtor('500'), await debtor()];
    const [own, demand, small, large] = await arrive(
      document({ ПлательщикСчет: OUR_ACCOUNT }),
      document({ ДатаПоступило: undefined }),
      ...['100', '777'].map((Сумма) => document({ ПлательщикИНН: other.inn, Сумма })),
    ).then((lines) => lines.filter(({ direction }) => direction === 'In'));
    expect(await match(own!, { payerId: id })).toMatchObject(refused('NOT_MATCHABLE'));
    const booked = [];
    for (const line of [demand!, small!, large!]) booked.push(await match(line, { debtId: debt.id }));
    expect(booked).toMatchObject(Array(3).fill({ linked: [{ confirmed: false }] }));
    expect(await refund(id, '400', '2')).toMatchObject(refused('PAYMENT_UNCONFIRMED'));
    for (const line of booked) await confirm('payment', line.paymentId as string);

    const [advertising] = await arrive(document({ ПлательщикИНН: '7700000016', Сумма: '1500' }));
    const { stdout } = await rewards('bank', 'match', advertising.id, '--payer', crypto.randomUUID());
    expect(stdout).toMatch(/1500.00 RUB stays as credit.*\nAn approver must confirm/);

    const [wages] = await arrive(outgoing('770000000123'));
    expect(await match(wages, { payeeId: id, of: 'Credit' })).toMatchObject({ linked: [{ confirmed: false }] });
  });

  test.each<[string, (other: string, code: string) => Fields, boolean]>([
    ["another company's INN", (other) => ({ ПлательщикИНН: other }), false],
    ["another company's INN and the code", (other, code) => ({ ПлательщикИНН: other, НазначениеПлатежа: code }), false],
    ['no INN and no code', () => ({}), false],
    ['no INN, and the code of a smaller debt', (_, code) => ({ Сумма: '900', НазначениеПлатежа: code }), false],
    ['no INN, and the code', (_, code) => ({ НазначениеПлатежа: code }), true],
  ])('a line with %s confirms a payment only if it shows the debtor, by any route', async (_, fields, confirmed) => {
    for (const route of ['booked', 'linked', 'entered first']) {
      const [{ id, debt, tasks }, other] = [await debtor('100'), await debtor()];
      const given = document(fields(other.inn, debt.code));
      const reference = route === 'linked' ? 'By letter' : given.Номер;
      const paymentId = route !== 'booked' && (await pay(id, given.Сумма!, reference)).id;
      const [line] = await arrive(given);
      const distinctFrom = line.mayBe.map(({ id }) => id);
      if (line.status === 'Waiting')
        await match(line, { payerId: id, ...(paymentId ? { paymentIds: [paymentId] } : { distinctFrom }) });
      expect([route, await lineNow(line), await tasks()]).toMatchObject([
        route,
        { linked: [{ confirmed }] },
        [confirmed ? 'Resolved' : 'Open'],
      ]);
    }
  });

  test("that quotes a debt's code is set aside only by naming that debt, also in part or in bulk", async () => {
    const [{ debt }, other] = [await debtor('50'), await debtor('500')];
    const [line] = await arrive(document({ НазначениеПлатежа: debt.code }));
    expect(await dismiss(line)).toMatchObject({
      ...refused('QUOTES_DEBT', [debt.id]),
      detail: expect.stringContaining(debt.code),
    });
    expect(await match(line, { parts: [{ payerId: other.id, amount: '1' }, { amount: '99' }] })).toMatchObject(
      refused('QUOTES_DEBT', [debt.id]),
    );
    expect(await post('/bulk/bank-lines/dismiss', { items: [{ id: line.id }] })).toMatchObject({
      items: [{ refusal: refused('QUOTES_DEBT') }],
    });
    expect(await dismiss(line, { distinctFrom: [debt.id] })).toMatchObject({ status: 'Dismissed' });
    expect(await get(`/audit?entityId=${line.id}&action=declared-distinct`)).toMatchObject({
      items: [{ after: debt.id }],
    });
  });

  test('waits again if a person dismissed it before a statement gave its code or its execution', async () => {
    const { debt } = await debtor('500');
    for (const lacking of ['НазначениеПлатежа', 'ДатаПоступило']) {
      const whole = document({ НазначениеПлатежа: debt.code });
      const [line] = await arrive({ ...whole, [lacking]: undefined });
      await dismiss(line, { distinctFrom: [debt.id] });
      expect(await arrive(whole)).toMatchObject([{ status: 'Waiting' }]);
      await dismiss(line, { distinctFrom: [debt.id] });
      expect(await arrive({ ...whole, ПлательщикИНН: '7700000016' })).toMatchObject([{ status: 'Dismissed' }]);
    }
  });

  test('is looked at again when credit arises, or a later statement gives its code', async () => {
    const { id, inn, debt, balance } = await debtor('300');
    const bare = document({ ПлательщикИНН: inn, НазначениеПлатежа: undefined });
    const [excess, back] = await arrive(
      document({ ПлательщикИНН: inn, Сумма: '600' }),
      outgoing(inn, { Сумма: '400' }),
    );
    await post(`/bank-lines/${excess.id}/dismiss`, { neverFromInn: true });
    expect([back, ...(await arrive(bare))]).toMatchObject([{ status: 'Dismissed' }, { status: 'Dismissed' }]);
    expect(await arrive({ ...bare, НазначениеПлатежа: debt.code })).toMatchObject([{ status: 'Matched' }]);

    await post(`/ignored-payers/${inn}/remove`);
    await match(excess, { payerId: id });
    expect(await lineNow(back)).toMatchObject({ doubts: ['may-be-refund'] });
    await match(back, { payeeId: id, of: 'Credit' });
    expect(await balance()).toBe('0.00');
  });

  test('waits, and is accepted or dismissed in bulk', async () => {
    const [agency, developer] = [await debtor('100', '250'), await debtor()];
    const lines = await arrive(
      document({ ПлательщикИНН: agency.inn, Сумма: '250', НазначениеПлатежа: 'Реклама' }),
      document({ ПлательщикИНН: developer.inn, Сумма: '1500000', НазначениеПлатежа: agency.debt.code }),
    );
    expect(lines.map(({ doubts }) => doubts)).toEqual([['no-code'], ['exceeds-debts', 'other-inn']]);
    expect(await post('/bulk/bank-lines/accept', { items: lines.map(({ id }) => ({ id })) })).toMatchObject({
      items: [{ outcome: 'done', companyId: agency.id }, { refusal: refused('NO_SUGGESTION') }],
    });
    expect(await agency.outstanding()).toEqual(['100.00', '0.00']);

    await post('/bulk/bank-lines/dismiss', {
      items: [{ id: lines[1].id }],
      neverFromInn: true,
      distinctFrom: [agency.debt.id],
    });
    const later = (fields = {}) => document({ ПлательщикИНН: developer.inn, ...fields });
    expect(await upload(fileOf([later(), later({ НазначениеПлатежа: agency.debt.code })]))).toMatchObject({
      dismissed: 1,
      waiting: 1,
    });
    expect(await post(`/ignored-payers/${developer.inn}/remove`)).toEqual({ items: [] });
    expect(await upload(fileOf([later()]))).toMatchObject({ dismissed: 0, waiting: 1 });
  });
});

describe('a payment by hand', () => {
  test('takes a second person before anything rests on it', async () => {
    const { id, inn, debt, tasks } = await debtor('100');
    const invented = await pay(id, '100', '1');
    const [real] = await arrive(document({ Сумма: '60', ПлательщикИНН: inn }));
    await match(real, { payerId: id, distinctFrom: [invented.id] });
    expect(await refund(id, '60', '2')).toMatchObject(refused('PAYMENT_UNCONFIRMED'));
    const [task] = (await system.story(debt.dealId)).tasks;
    expect(await post(`/tasks/${task!.id}/settle`, { reference: 'Act 1' })).toMatchObject(
      refused('PAYMENT_UNCONFIRMED'),
    );
    expect(await post(`/payments/${invented.id}/confirm`)).toMatchObject(refused('OWN_APPROVAL'));
    expect((await get<Page<PaymentView>>(`/payments?payerId=${id}&confirmed=false`)).items).toMatchObject([
      { id: invented.id },
    ]);

    const report = await post('/bulk/payments/confirm', { items: [{ id: invented.id }] }, 'approver');
    expect(report).toMatchObject({ totals: [{ amount: '100.00' }] });
    expect(await tasks()).toEqual(['Resolved']);
    expect(await refund(id, '60', '2')).toMatchObject({ confirmed: false });
  });

  test('is confirmed by nobody while its reversal waits, and not by SQL in its own name', async () => {
    const { id } = await pay((await debtor()).id, '100', '1');
    await books.proposeReversal('payment', id);
    expect(await confirm('payment', id)).toMatchObject(refused('UNDECIDED'));
    const change = (set: string) => system.sql(`UPDATE transfer SET ${set} WHERE id = $1`, [id]);
    await expect(change('confirmed_by = upper(recorded_by)')).rejects.toThrow('two_people');
    await expect(change('link_id = id')).rejects.toThrow('one sum');
    await expect(change('amount_minor = 1')).rejects.toThrow('agrees with the journal');
  });

  test('recovers a loss if it names the debt, and is never left as credit beside one by mistake', async () => {
    const { id, debt, balance } = await debtor('100');
    const { id: writeOffId } = await post(`/debts/${debt.id}/write-offs`, { note: 'Gone' });
    await books.approve(writeOffId);
    expect(await pay(id, '70', '1')).toMatchObject(refused('DEBT_WRITTEN_OFF', [debt.id]));
    const recovery = await pay(id, '70', '1', { debtId: debt.id });
    expect([recovery.recovered, recovery.credit, await balance()]).toEqual(['70.00', '0.00', '0.00']);
    expect(await get(`/debts/${debt.id}`)).toMatchObject({ repaid: '70.00', writtenOff: '30.00' });

    await expect(reverse('adjustment', writeOffId)).rejects.toMatchObject(refused('RECOVERED_SINCE'));
    const second = await pay(id, '40', '2', { debtId: debt.id });
    await reverse('payment', recovery.id);
    expect(await get(`/payments/${second.id}`)).toMatchObject({ recovered: '40.00', credit: '0.00' });
    await reverse('payment', second.id);
    expect(await get(`/debts/${debt.id}`)).toMatchObject({ repaid: '0.00', writtenOff: '100.00' });
    expect(await pay(id, '70', '1', { distinctFrom: [debt.id] })).toMatchObject({ credit: '70.00' });
  });
});

test('one transfer is one refund, by either route', async () => {
  const { id, inn, balance } = await debtor();
  const received = await pay(id, '500', '1');
  const [incoming] = await arrive(document({ Сумма: '500', ПлательщикИНН: inn }));
  await match(incoming, { paymentIds: [received.id] });
  const [first, second] = [outgoing(inn), outgoing(inn, { Сумма: '150' })];
  const { id: refundId } = await refund(id, '100', first.Номер);
  const [linked, waiting] = await arrive(first, second);
  expect([linked.linked, waiting.doubts]).toEqual([
    [{ id: refundId, partyId: id, amount: '100.00', confirmed: true, credit: '0.00' }],
    ['may-be-refund'],
  ]);
  expect((await get<Page<BankLineView>>('/bank-lines?limit=200')).items).toContainEqual(waiting);

  expect(await refund(id, '400', 'x')).toMatchObject(refused('ALREADY_BOOKED', [waiting.id]));
  await match(waiting, { payeeId: id, of: 'Credit' });
  expect(await balance()).toBe('-250.00');
  expect(await post(`/bank-lines/${incoming.id}/unlink`, { note: 'A slip' })).toMatchObject(refused('REFUNDED_SINCE'));
});

test.each(['the refund', 'the new debt', 'the payment'])(
  'a refund that nobody recorded takes its credit back from a new debt, if %s is told of last',
  async (last) => {
    const { id, inn, balance } = await debtor();
    const [paid, back] = [document({ ПлательщикИНН: inn, Сумма: '500' }), outgoing(inn, { Сумма: '400' })];
    const steps = {
      'the payment': async () => match((await arrive(paid))[0], { payerId: id }),
      'the refund': () => arrive(back),
      'the new debt': () => books.owes(id, '300'),
    };
    for (const [name, step] of Object.entries(steps)) if (name !== last) await step();
    await steps[last as keyof typeof steps]();

    const [line] = await linesOf(back);
    expect(line).toMatchObject({ status: 'Waiting', doubts: ['may-be-refund'] });
    expect(await refund(id, '400', '1', { distinctFrom: [line!.id] })).toMatchObject(refused('EXCEEDS_DUE'));
    const { linked } = await match(line!, { payeeId: id, of: 'Credit' });
    expect([linked, await balance()]).toMatchObject([[{ amount: '400.00', confirmed: true }], '200.00']);
    const { items } = await get<Page<{ dealId: string }>>(`/parties/${id}/debts`);
    expect(await system.story(items[0]!.dealId)).toMatchObject({
      debts: [{ outstanding: '200.00' }],
      tasks: [{ status: 'Open' }],
    });
    const [more] = await arrive(outgoing(inn, { Сумма: '101' }));
    expect(await match(more, { payeeId: id, of: 'Credit' })).toMatchObject(refused('EXCEEDS_DUE'));

    await reverse('refund', (linked as { id: string }[])[0]!.id);
    expect(await balance()).toBe('-200.00');
  },
);

describe.each(['first', 'last'])('an outgoing line that is imported %s waits', (turn) => {
  async function importedAround(inn: string, step: () => Promise<unknown>) {
    const back = outgoing(inn, { Сумма: '100' });
    if (turn === 'first') expect(await arrive(back)).toMatchObject([{ status: 'Dismissed' }]);
    await step();
    if (turn === 'last') await arrive(back);
    const [line] = await linesOf(back);
    expect(line).toMatchObject({ status: 'Waiting', doubts: ['may-be-refund'] });
    return line!;
  }
  const onItsDay = async (line: BankLineView, refunded: object) => {
    const { linked } = await match(line, refunded);
    expect(await get(`/refunds/${(linked as { id: string }[])[0]!.id}`)).toMatchObject({ postedOn: '2026-03-02' });
  };

  test('if it may refund a payment that names a later debt', async () => {
    const { id, inn, debt, balance } = await debtor('100');
    const line = await importedAround(inn, async () =>
      books.confirm(await books.pay(id, '100', { paidOn: '2026-03-01', debtId: debt.id })),
    );
    await onItsDay(line, { payeeId: id, of: 'Credit' });
    expect(await balance()).toBe('100.00');
  });

  test.each([[[]], [['100']]])('if it may refund a payment of a later day, beside later debts of %j', async (debts) => {
    const { id, inn, balance } = await debtor(...debts);
    const line = await importedAround(inn, async () =>
      books.confirm(await books.pay(id, '100', { paidOn: '2026-03-05' })),
    );
    await onItsDay(line, { payeeId: id, of: 'Credit' });
    expect(await balance()).toBe(`${debts[0] ?? 0}.00`);
  });

  test('if it may refund an opening balance of a later day', async () => {
    const { id, inn } = await debtor();
    const line = await importedAround(inn, () => books.opens('DueBack', id, '100', '2026-03-05'));
    await onItsDay(line, { payeeId: id, of: 'DueBack' });
  });

  test.each(['Credit', 'DueBack'])('if it may refund too much %s, and then a part of it is the refund', async (of) => {
    const { id, inn, balance } = await debtor();
    const line = await importedAround(inn, async () =>
      of === 'Credit'
        ? books.confirm(await books.pay(id, '60', { paidOn: '2026-03-01' }))
        : books.correct(await books.paidDeal({ [randomUUID()]: '60' }, id)),
    );
    const refunded = { payeeId: id, of };
    expect(await match(line, refunded)).toMatchObject(refused('EXCEEDS_DUE'));
    for (const amount of ['0', '100.01'])
      expect(await match(line, { ...refunded, amount })).toMatchObject(refused('AMOUNT_INVALID'));
    await onItsDay(line, { ...refunded, amount: '60' });
    expect([await balance(), await books.differences()]).toEqual(['0.00', []]);
    expect(await arrive(outgoing(inn, { Сумма: '100' }))).toMatchObject([{ doubts: ['refund-repeated'] }]);
  });

  test("if it may be a refund by a party's record that is filled in later", async () => {
    const [id, inn] = [randomUUID(), turn === 'first' ? '7707083893' : '7736050003'];
    await books.confirm(await books.pay(id, '100', { paidOn: '2026-03-01' }));
    await importedAround(inn, () => books.run((work) => editParty(work, id, { name: 'ООО «Квартал»', inn })));
  });

  test('if it may be a refund by an INN that is published later', async () => {
    const { id, inn } = await debtor();
    const publish = (inn: string | null) => system.context.db.companyReplica.update({ where: { id }, data: { inn } });
    await publish(null);
    await books.confirm(await books.pay(id, '100', { paidOn: '2026-03-01' }));
    await importedAround(inn, async () => {
      await publish(inn);
      await reexamineOpenMonths(system.context, new AbortController().signal);
    });
  });

  test('if it may refund a developer before the correction', async () => {
    const { id, inn, balance } = await debtor();
    const deal = await books.paidDeal({ [randomUUID()]: '100' }, id);
    await onItsDay(await importedAround(inn, () => books.correct(deal)), { payeeId: id, of: 'DueBack' });
    expect(await balance()).toBe('0.00');
  });

  test('if it may refund what was paid for a correction that is then reversed', async () => {
    const { id, inn, balance } = await debtor();
    const correctionId = await books.correct(await books.paidDeal({ [id]: '100' }), undefined, '2026-02-01');
    await books.confirm(await books.pay(id, '100', { paidOn: '2026-02-10' }));
    const line = await importedAround(inn, async () =>
      books.approve(await books.proposeReversal('adjustment', correctionId, '2026-04-01')),
    );
    await onItsDay(line, { payeeId: id, of: 'Credit' });
    expect(await balance()).toBe('0.00');
  });
});

test.each(['Credit', 'DueBack'] as const)(
  'a refund of %s waits again once a payout is no longer taken for it',
  async (of) => {
    const { id, inn } = await debtor();
    if (of === 'Credit') await books.confirm(await books.pay(id, '100', { paidOn: '2026-02-10' }));
    else await books.opens('DueBack', id, '100', '2026-01-10');
    const [payout] = await arrive(outgoing(inn, { Сумма: '100', Дата: '20.04.2026', ДатаСписано: '20.04.2026' }));
    const { linked } = await match(payout, { payeeId: id, of });
    const [real] = await arrive(outgoing(inn, { Сумма: '90', Дата: '16.01.2026', ДатаСписано: '16.01.2026' }));
    expect(real.status).toBe('Dismissed');

    await reverse('refund', (linked as { id: string }[])[0]!.id);
    expect(await lineNow(real)).toMatchObject({ status: 'Waiting', doubts: ['may-be-refund'] });
  },
);

test("a line's part for a payer must be above zero", async () => {
  const { id, inn } = await debtor();
  const [line] = await arrive(document({ Сумма: '100', ПлательщикИНН: inn }));
  const parts = [{ payerId: id, amount: '0' }, { amount: '100' }];

  expect(await match(line, { parts })).toMatchObject(refused('AMOUNT_INVALID'));
});

test('a refund that was typed is linked to a part of a line that paid too much', async () => {
  const { id, inn } = await debtor();
  await books.confirm(await books.pay(id, '60', { paidOn: '2026-03-01' }));
  const { id: refundId } = await refund(id, '60', '1');
  const [line] = await arrive(outgoing(inn, { Сумма: '100' }));
  expect(await match(line, { refundIds: [refundId], amount: '70' })).toMatchObject(refused('SUMS_DIFFER'));

  const { stdout } = await rewards('bank', 'match', line.id, '--refund', refundId, '--amount', '60');
  expect(stdout).toContain('40.00 RUB of the line is other money');
  expect(await lineNow(line)).toMatchObject({ otherAmount: '40.00', linked: [{ id: refundId, confirmed: true }] });
});

test('an outgoing line waits if its payee is busy for too long', async () => {
  const { id, inn } = await debtor();
  const lines = await system.perform(
    async ({ tx }) => {
      await lockPartiesOnly(tx, [id]);
      return arrive(outgoing(inn));
    },
    { ...OPERATOR, via: 'workflow' },
  );

  expect(lines).toMatchObject([{ status: 'Waiting', doubts: ['booking-failed'] }]);
});

test('a dismissed line waits again once the refund that it repeats is linked', async () => {
  const { id, inn } = await debtor();
  await books.confirm(await books.pay(id, '100', { paidOn: '2026-01-10' }));
  const real = outgoing(inn, { Сумма: '100', Дата: '10.04.2026', ДатаСписано: '10.04.2026' });
  await refund(id, '100', real.Номер, { paidOn: '2026-04-18' });
  const [first] = await arrive(outgoing(inn, { Сумма: '100' }));
  expect([first, ...(await arrive(real))]).toMatchObject([{ status: 'Dismissed' }, { status: 'Matched' }]);

  expect(await lineNow(first)).toMatchObject({ status: 'Waiting', doubts: ['refund-repeated'] });
});

test('a refund that the bank paid twice waits for a person', async () => {
  const { id, inn } = await debtor();
  await books.confirm(await books.pay(id, '100', { paidOn: '2026-02-10' }));
  await match((await arrive(outgoing(inn, { Сумма: '100' })))[0], { payeeId: id, of: 'Credit' });

  expect(await arrive(outgoing(inn, { Сумма: '100' }))).toMatchObject([
    { status: 'Waiting', doubts: ['refund-repeated'] },
  ]);
});

test("a correction leaves dismissed what went to its developer long before the deal's cancellation", async () => {
  const { id, inn } = await debtor();
  await books.opens('DueBack', id, '70', '2025-10-01');
  await books.confirm(await books.refund(id, 'DueBack', '70', { paidOn: '2025-10-05' }), 'Out');
  const [old] = await arrive(outgoing(inn, { Сумма: '100', Дата: '12.01.2026', ДатаСписано: '12.01.2026' }));
  await books.correct(await books.paidDeal({ [randomUUID()]: '100' }, id));

  expect(await lineNow(old)).toMatchObject({ status: 'Dismissed' });
});

test('an outgoing line waits though its import overlaps the payment that it may refund', async () => {
  const { id, inn } = await debtor();
  const back = outgoing(inn, { Сумма: '100' });
  const { importing } = await system.perform(async (work) => {
    await bookPayment(work, { payerId: id, amount: '100', currency: 'RUB', reference: '1', paidOn: '2026-03-01' });
    const importing = arrive(back);
    await eventually(async () => expect(await linesOf(back)).toHaveLength(1));
    return { importing };
  });

  expect(await importing).toMatchObject([{ status: 'Waiting', doubts: ['may-be-refund'] }]);
});

describe('an order', () => {
  beforeEach(() =>
    system.sql(
      "UPDATE bank_line SET status = 'Dismissed', decided_by = 'fin-4', decided_at = now() WHERE status = 'Waiting'",
    ),
  );
  const step = (orderId: string, verb: string, who?: 'approver') =>
    post(`/payout-orders/${orderId}/${verb}`, { overrideReason: OVERRIDE }, who);
  const holds = async (orderId: string) =>
    (await get<PayoutOrderView>(`/payout-orders/${orderId}`)).items[0]!.blockedBy.map(({ code }) => code);

  test('does not withhold what its recipient has paid', async () => {
    const { id, inn, balance } = await debtor('100');
    const { orderId } = await books.order([id, '150']);
    await books.net(orderId);
    const [line] = await arrive(document({ ПлательщикИНН: inn, Сумма: '50' }));
    expect(await holds(orderId)).toEqual(['REWARDS_BANK_LINE_WAITING']);
    expect(await post(`/payout-orders/${orderId}/send`)).toMatchObject(refused('BANK_LINE_WAITING'));

    await post(`/bank-lines/${line.id}/accept`);
    expect(await step(orderId, 'pay')).toMatchObject(refused('NETTING_FREED'));
    await books.net(orderId);
    expect(await step(orderId, 'pay')).toMatchObject({ payableTotals: [{ amount: '100.00' }], notNetted: [] });
    expect(await balance()).toBe('0.00');
  });

  test("withholds nothing while a line waits that may be anyone's", async () => {
    const [{ id }, other] = [await debtor('100'), await debtor()];
    const { orderId } = await books.order([id, '150']);
    await arrive(document({ ПлательщикИНН: other.inn }), document({ ПлательщикСчет: OUR_ACCOUNT }));
    await books.net(orderId);
    expect(await holds(orderId)).toEqual([]);

    for (const ПлательщикИНН of [undefined, '7700000023']) {
      const [line] = await arrive(document({ ПлательщикИНН }));
      await books.net(orderId, 0);
      expect(await holds(orderId)).toEqual([]);
      await books.net(orderId);
      expect(await post(`/payout-orders/${orderId}/send`)).toMatchObject({
        ...refused('BANK_LINE_WAITING'),
        detail: expect.stringContaining(line.id),
      });
      await dismiss(line);
      expect(await holds(orderId)).toEqual([]);
    }
  });

  test('waits for an unconfirmed payment, and for netting after a dispute, and says what is not netted', async () => {
    const { id, debt } = await debtor('100');
    const payment = await pay(id, '10', '1');
    const { orderId } = await books.order([id, '150']);
    expect(await holds(orderId)).toEqual(['REWARDS_PAYMENT_UNCONFIRMED']);
    await confirm('payment', payment.id);
    await books.net(orderId);
    await post(`/debts/${debt.id}/dispute`, { note: 'Not ours' });
    expect(await holds(orderId)).toEqual(['REWARDS_NETTING_FREED']);
    await books.net(orderId);
    expect((await rewards('payout', 'send', orderId, '--dry-run')).stdout).toMatch(
      new RegExp(`${id} \\(Северный квартал.*\\) owes 90.00 RUB that is not netted`),
    );
  });

  test('with a returned item is sent again only by someone else', async () => {
    const { orderId, ids } = await books.order([(await debtor()).id, '150']);
    await step(orderId, 'send');
    await post(`/payables/${ids[0]}/return`, { reason: 'Wrong account' });
    const again = crypto.randomUUID();
    await post(`/payout-orders/${again}/items`, { id: ids[0], overrideReason: OVERRIDE });
    for (const verb of ['send', 'pay']) expect(await step(again, verb)).toMatchObject(refused('OWN_RETURN'));
    expect(await step(again, 'send', 'approver')).toMatchObject({ status: 'Sent' });
  });
});

test('the ledger agrees with itself after all of this', async () => {
  expect(await books.differences()).toEqual([]);
});
