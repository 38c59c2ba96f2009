import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { PayoutOrderView } from '../../src/contracts/accrual/views.js';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import type { Page } from '../../src/contracts/http.js';
import { recoveryEvent } from '../../src/contracts/index.js';
import type { EntryView, PaymentView, StatementView } from '../../src/contracts/ledger/views.js';
import { addDays, dayAt } from '../../src/domain/ledger/days.js';
import { refused, useFinanceOffice } from '../accrual/office.js';
import { apiClient } from '../support/api.js';
import { line } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { booksOf } from './books.js';

const { system, issuer, office, post, rewards, loaded, ordered, agree, taskPath } = await useFinanceOffice();
const books = booksOf(system);
const note = 'A mistake';
const today = dayAt(new Date(), 'Europe/Moscow');

const transfer = (amount: string, fields: object) => ({
  amount,
  currency: 'RUB',
  reference: randomUUID(),
  paidOn: today,
  ...fields,
});
const pay = (payerId: string, amount: string, fields: object = {}) =>
  office.api.write<PaymentView>('/v1/payments', transfer(amount, { payerId, ...fields }));
const confirm = (id: string) => office.approver.write(`/v1/payments/${id}/confirm`);
const debt = (id: string) => office.api.get<DebtView>(`/v1/debts/${id}`);
const statement = (partyId: string, query = '') =>
  office.api.get<StatementView>(`/v1/ledger/statements/${partyId}?currency=RUB${query}`);
const taskStatus = async (dealId: string) => (await system.story(dealId)).tasks[0]!.status;
const entryCount = async () => (await system.sql('SELECT count(*) FROM ledger_entry'))[0].count;

/** An open order with one line of a live deal. */
async function orderFor(recipientId: string, amount: string) {
  const lines = [line({ recipientId, amount })];
  const given = await loaded('MoneyReceived', [], { amount, lines });
  return { ...(await ordered(lines[0]!.id)), itemId: lines[0]!.id, accrualId: given.id, dealId: given.dealId };
}

test("an agency's balance follows two debts, payments, netting and two reversals, to the kopeck", async () => {
  const agency = randomUUID();
  const balances: string[] = [];
  const look = async () => balances.push((await statement(agency)).closing);

  const first = await books.owes(agency, '100000.00');
  await look();
  const second = await books.owes(agency, '40000.00');
  await look();

  const payment = await pay(agency, '110000.00');
  expect(payment.allocations).toMatchObject([
    { debtId: first.debtId, amount: '100000.00' },
    { debtId: second.debtId, amount: '10000.00' },
  ]);
  expect(await taskStatus(first.dealId)).toBe('Open');
  await confirm(payment.id);
  expect(await taskStatus(first.dealId)).toBe('Resolved');
  await look();

  const order = await orderFor(agency, '50000.01');
  expect(await office.api.write(`${order.path}/net`, { maxPercent: 50 })).toMatchObject({
    items: [{ amount: '50000.01', withheld: '25000.00', payable: '25000.01' }],
    payableTotals: [{ amount: '25000.01' }],
  });
  await office.api.write(`${order.path}/pay`);
  await look();

  expect(await pay(agency, '8000.00')).toMatchObject({ credit: '3000.00' });
  await look();

  await agree(`/v1/payments/${payment.id}/reversals`, { note });
  expect(await debt(first.debtId)).toMatchObject({ repaid: '3000.00', outstanding: '97000.00' });
  expect(await taskStatus(first.dealId)).toBe('Open');
  await look();

  const reversalId = await agree(`/v1/adjustments/${second.correctionId}/reversals`, { note });
  await look();

  expect(balances).toEqual(['100000.00', '140000.00', '30000.00', '5000.00', '-3000.00', '107000.00', '67000.00']);
  expect(await debt(first.debtId)).toMatchObject({ repaid: '33000.00', outstanding: '67000.00' });
  expect(await system.story(second.dealId)).toMatchObject({
    debts: [{ owed: '0.00', repaid: '0.00', repayments: [] }],
    corrections: [{ status: 'Approved', reversedBy: reversalId }],
    ledgers: [{ corrected: '0.00', correctable: '40000.00' }],
    tasks: [{ status: 'Open' }],
  });
  expect((await statement(second.developerId)).closing).toBe('0.00');
  await agree(`${await taskPath(second.dealId)}/corrections`, {});

  const { items } = await office.api.get<Page<EntryView>>(`/v1/ledger/entries?partyId=${agency}&limit=200`);
  await eventually(async () => {
    const records = (await system.read('recoveries')).filter(({ key }) => key === agency);
    const events = records.map((record) => recoveryEvent.parse(record.json()));
    expect([...new Set(events.flatMap((event) => ('EntryId' in event ? event.EntryId : [])))]).toEqual(
      items.map(({ id }) => id),
    );
    expect(events).toContainEqual(
      expect.objectContaining({ Kind: 'Reversal', SubmittedBy: 'ops-17', Amount: '110000.00' }),
    );
  });
  const ofDeal = (await system.read('recoveries'))
    .map((record) => record.json())
    .filter(({ DealId }) => DealId === second.dealId);
  expect(ofDeal.map(({ EventType }) => EventType.replace('pin.rewards.', ''))).toEqual(
    expect.arrayContaining(['task-opened', 'adjustment-awaiting-approval', 'correction-reversed']),
  );
});

describe('a payment', () => {
  test('meets the debt that it names first, and its credit meets a later debt by itself', async () => {
    const party = randomUUID();
    const [older, named] = [await books.owes(party, '100'), await books.owes(party, '100')];
    const { id, allocations } = await pay(party, '250', { debtId: named.debtId });
    expect(allocations.map(({ debtId }) => debtId)).toEqual([named.debtId, older.debtId]);

    const later = await books.owes(party, '50');
    expect(await taskStatus(later.dealId)).toBe('Open');
    await confirm(id);
    expect(await taskStatus(later.dealId)).toBe('Resolved');
    expect((await debt(later.debtId)).repayments).toMatchObject([{ amount: '50.00', paymentId: id }]);
    expect(await office.api.get(`/v1/payments?payerId=${party}`)).toMatchObject({ items: [{ id, credit: '0.00' }] });
  });

  test('that is faulty is refused with the cause, and writes nothing', async () => {
    const payerId = randomUUID();
    const { debtId, developerId } = await books.owes(payerId, '100');
    const earlier = await pay(payerId, '1', { reference: 'ПП № 17' });
    const before = await entryCount();
    const faults: [object, string, number, string][] = [
      [{ currency: 'USD', debtId }, 'REWARDS_WRONG_CURRENCY', 400, 'is in RUB'],
      [{ currency: 'RUR' }, 'REWARDS_REQUEST_INVALID', 400, 'ISO 4217'],
      [{ paidOn: addDays(today, 2) }, 'REWARDS_REQUEST_INVALID', 400, 'Check the body: paidOn is in the future'],
      [{ paidOn: '2026-02-30' }, 'REWARDS_REQUEST_INVALID', 400, 'must be a day'],
      [{ paidOn: '0026-02-03' }, 'REWARDS_REQUEST_INVALID', 400, 'before 2000'],
      [{ amount: '1.005' }, 'REWARDS_AMOUNT_INVALID', 400, 'Check the body: amount must have at most 2 decimals'],
      [{ amount: '0' }, 'REWARDS_AMOUNT_INVALID', 400, 'Check the body: amount must be above zero'],
      [{ reference: 'пп  № 17' }, 'REWARDS_ALREADY_BOOKED', 409, `same money as payment ${earlier.id}`],
      [{ payerId: randomUUID(), debtId }, 'REWARDS_OTHER_DEBTOR', 409, 'is not owed by'],
      [{ debtId: randomUUID() }, 'REWARDS_NOT_FOUND', 404, 'does not exist'],
    ];
    for (const [fields, code, status, cause] of faults) {
      const answer = await post('/v1/payments', transfer('5', { payerId, ...fields }));
      expect(answer).toMatchObject({ status, body: { code, detail: expect.stringContaining(cause) } });
    }
    expect(await post(`/v1/debts/${debtId}/repayments`, { amount: '1', reference: 'ПП № 17' })).toMatchObject(
      refused('REWARDS_ALREADY_BOOKED'),
    );
    for (const [partyId, of] of [
      [developerId, 'DueBack'],
      [payerId, 'Credit'],
    ])
      expect(await post('/v1/refunds', transfer('100.01', { partyId, of }))).toMatchObject(
        refused('REWARDS_EXCEEDS_DUE'),
      );
    expect((await post('/v1/payments?dryRun=true', transfer('5', { payerId }))).body).toMatchObject({
      changes: [{ action: 'payment-received' }, { action: 'repayment-recorded', amount: '5.00', companyId: payerId }],
    });
    expect(await entryCount()).toBe(before);
  });

  test('is reversed by a second person, once, and can then be booked anew', async () => {
    const party = randomUUID();
    const { id } = await pay(party, '1000', { reference: 'PP-1' });
    const reversal = await office.api.write<{ id: string }>(`/v1/payments/${id}/reversals`, { note });
    expect(await office.api.get('/v1/adjustments?kind=Reversal&status=Planned')).toMatchObject({
      items: [{ id: reversal.id, kind: 'Reversal', reverses: { type: 'Payment', id }, amount: '1000.00' }],
    });
    expect(await post(`/v1/adjustments/${reversal.id}/approve`)).toMatchObject(refused('REWARDS_OWN_APPROVAL', 403));
    expect((await statement(party)).closing).toBe('-1000.00');
    await office.approver.write(`/v1/adjustments/${reversal.id}/approve`);

    expect(await post(`/v1/payments/${id}/reversals`, { note })).toMatchObject(refused('REWARDS_ALREADY_REVERSED'));
    expect((await post(`/v1/adjustments/${reversal.id}/reversals`, { note })).status).toBe(400);
    expect(await office.api.get(`/v1/payments/${id}`)).toMatchObject({ reversedBy: reversal.id, credit: '0.00' });
    await pay(party, '100', { reference: 'PP-1' });
    expect((await statement(party)).closing).toBe('-100.00');
  });
});

test('the list of adjustments pages through the reversals among them', async () => {
  const all = await office.api.get<Page<{ id: string; kind: string }>>('/v1/adjustments?limit=200');
  const paged = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const page: typeof all = await office.api.get(`/v1/adjustments?limit=2${cursor && `&cursor=${cursor}`}`);
    paged.push(...page.items);
    cursor = page.nextCursor;
  }
  expect(paged).toEqual(all.items);
  expect(new Set(paged.map(({ kind }) => kind))).toEqual(new Set(['Correction', 'Reversal']));
});

describe('the reversal of an adjustment', () => {
  test('is refused once what was due back has been refunded, until that is reversed too', async () => {
    const { correctionId, developerId } = await books.owes(randomUUID(), '100');
    const refund = await office.api.write<{ id: string }>(
      '/v1/refunds',
      transfer('60', { partyId: developerId, of: 'DueBack' }),
    );
    const { items } = await office.api.get<Page<{ developer: { id: string } }>>('/v1/balances/developers?limit=200');
    expect(items.find(({ developer }) => developer.id === developerId)).toMatchObject({ dueBack: '40.00', deals: 1 });
    expect(await post(`/v1/adjustments/${correctionId}/reversals`, { note })).toMatchObject(
      refused('REWARDS_REFUNDED_SINCE'),
    );
    await agree(`/v1/refunds/${refund.id}/reversals`, { note });
    await agree(`/v1/adjustments/${correctionId}/reversals`, { note });
    expect((await statement(developerId)).lines.map(({ balance }) => balance)).toEqual([
      '-100.00',
      '-40.00',
      '-100.00',
      '0.00',
    ]);
  });

  test('gives an unpaid line its amount back, and is refused once the line has been paid less', async () => {
    const order = await orderFor(randomUUID(), '100.00');
    const correct = () => agree(`/v1/accruals/${order.accrualId}/corrections`, { amount: '40' });
    await agree(`/v1/adjustments/${await correct()}/reversals`, { note });
    expect(await order.read()).toMatchObject({ items: [{ amount: '100.00' }], totals: [{ amount: '100.00' }] });

    const path = `/v1/adjustments/${await correct()}/reversals`;
    await office.api.write(`${order.path}/send`);
    expect(await post(path, { note })).toMatchObject(refused('REWARDS_ORDER_SENT'));
    await office.api.write(`${order.path}/pay`);
    expect(await post(path, { note })).toMatchObject(refused('REWARDS_ALREADY_PAID'));
  });

  test('of a waiver brings back the hold and the task', async () => {
    const order = await orderFor(randomUUID(), '100.00');
    await system.cancel(order.dealId);
    const waiverId = await agree(`${await taskPath(order.dealId)}/waivers`, { note });
    await agree(`/v1/adjustments/${waiverId}/reversals`, { note });
    expect(await post(`${order.path}/pay`)).toMatchObject(refused('REWARDS_DEAL_ON_HOLD'));
    expect(await taskStatus(order.dealId)).toBe('Open');
  });
});

describe('netting', () => {
  test('is freed when its item is corrected or released or its debt is paid, and never changes a sent order', async () => {
    const party = randomUUID();
    const { debtId } = await books.owes(party, '100');
    const order = await orderFor(party, '80.00');
    const net = () => office.api.write<PayoutOrderView>(`${order.path}/net`);
    await net();
    await agree(`/v1/accruals/${order.accrualId}/corrections`, { amount: '30' });
    expect((await order.read()).items).toMatchObject([{ withheld: '0.00', payable: '50.00' }]);
    expect(await post(`${order.path}/pay`)).toMatchObject(refused('REWARDS_NETTING_FREED'));

    await net();
    const payment = await pay(party, '70');
    expect(payment.credit).toBe('0.00');
    expect(await post(`${order.path}/send`)).toMatchObject(refused('REWARDS_NETTING_FREED'));

    await net();
    expect(await debt(debtId)).toMatchObject({ repaid: '70.00', reserved: '30.00' });
    await office.api.write(`/v1/payables/${order.itemId}/release`);
    expect(await debt(debtId)).toMatchObject({ repaid: '70.00', reserved: '0.00' });

    await office.api.write(`${order.path}/items`, { id: order.itemId });
    await net();
    expect(await post(`${order.path}/send`)).toMatchObject(refused('REWARDS_PAYMENT_UNCONFIRMED'));
    await confirm(payment.id);
    await office.api.write(`${order.path}/send`);
    expect(await post(`${order.path}/net`)).toMatchObject(refused('REWARDS_ORDER_SENT'));
    await office.api.write(`/v1/debts/${debtId}/dispute`, { note });
    expect(await office.api.write(`${order.path}/pay`)).toMatchObject({
      items: [{ withheld: '30.00', payable: '20.00' }],
    });
  });

  test('counts as paid in full when the netted deal is cancelled in its turn', async () => {
    const party = randomUUID();
    await books.owes(party, '30');
    const order = await orderFor(party, '80.00');
    await rewards('payout', 'net', order.id, '--max-percent', '12.5');
    await office.api.write(`${order.path}/pay`);
    await system.cancel(order.dealId);
    await agree(`${await taskPath(order.dealId)}/corrections`, {});
    expect((await statement(party)).lines.map(({ balance }) => balance)).toEqual(['30.00', '20.00', '100.00']);
  });
});

test("a company's users dispute its debts and read its statement, and nobody else's", async () => {
  const [party, other] = [randomUUID(), randomUUID()];
  const [own, others] = [await books.owes(party, '100'), await books.owes(other, '100')];
  const company = apiClient(system.service.url, await issuer.token({ id: 'agent-1', companyId: party }));
  const order = await orderFor(party, '80.00');
  await office.api.write(`${order.path}/net`);

  expect(await company.write(`/v1/debts/${own.debtId}/dispute`, { note })).toMatchObject({
    dispute: { by: 'agent-1', note },
    reserved: '0.00',
  });
  expect(await office.api.write(`${order.path}/net`)).toMatchObject({ items: [{ withheld: '0.00' }] });
  expect(await pay(party, '10')).toMatchObject({ allocations: [] });
  expect(await pay(party, '5', { debtId: own.debtId })).toMatchObject({ credit: '0.00' });
  expect((await company.send('POST', `/v1/debts/${own.debtId}/uphold`, { note })).status).toBe(403);
  expect(await office.api.write(`/v1/debts/${own.debtId}/uphold`, { note })).toMatchObject({
    dispute: null,
    repaid: '15.00',
  });

  expect((await company.send('POST', `/v1/debts/${others.debtId}/dispute`, { note })).status).toBe(404);
  for (const path of [
    'ledger/statements/ID?',
    ...['csv', 'xlsx', 'html'].map((format) => `exports/statement.${format}?partyId=ID&`),
  ]) {
    const statusOf = async (id: string) =>
      (await company.send('GET', `/v1/${path.replace('ID', id)}currency=RUB`)).status;
    expect([await statusOf(party), await statusOf(other)]).toEqual([200, 404]);
  }
});

test('instalments must add up and lie ahead, and a new plan replaces the old', async () => {
  const { debtId } = await books.owes(randomUUID(), '100');
  const path = `/v1/debts/${debtId}/plans`;
  const plan = (...days: number[]) => ({
    instalments: days.map((day) => ({ dueOn: addDays(today, day), amount: '50' })),
  });
  expect(await post(path, plan(5))).toMatchObject(refused('REWARDS_PLAN_MISMATCH'));
  for (const days of [[-1, 5], [5, 5], Array.from({ length: 61 }, (_, day) => day + 1)])
    expect(await post(path, plan(...days))).toMatchObject(refused('REWARDS_REQUEST_INVALID', 400));
  await office.api.write(path, plan(40, 5));
  await rewards('debt', 'plan', debtId, '--instalment', `${addDays(today, 9)}=100`);
  expect(await office.api.get(path)).toMatchObject({
    items: [{ status: 'Kept', due: '0.00' }, { status: 'Ended' }],
  });
});

describe('an export', () => {
  const reference = '=SUM(A1) <b>&';

  test('keeps what people typed as text, in CSV, in a workbook and in the act', async () => {
    const partyId = randomUUID();
    await books.owes(partyId, '1234567.80');
    await pay(partyId, '0.30', { reference });
    const query = `?currency=RUB&partyId=${partyId}`;

    const journal = (await office.api.send('GET', `/v1/exports/journal.csv${query}&locale=ru`)).text;
    expect(journal).toContain('"PaymentReceived";"51";"76.09";0,30;"RUB"');
    expect(journal).toContain(`"'${reference}"`);

    const act = (await office.api.send('GET', `/v1/exports/statement.html${query}`)).text;
    expect(act).toContain('Оплата (=SUM(A1) &lt;b&gt;&amp; от');
    expect(act.replaceAll('\u00a0', ' ')).toContain('задолженность в пользу Оператор ПИН составляет 1 234 567,50 RUB');

    const path = `${await system.file('')}.xlsx`;
    await rewards('ledger', 'statement', partyId, '--currency', 'RUB', '--out', path);
    const sheet = Buffer.from(unzipSync(await readFile(path))['xl/worksheets/sheet1.xml']!).toString();
    expect(sheet).toContain('t="inlineStr"><is><t>=SUM(A1) &lt;b&gt;&amp;</t>');
    expect(sheet).toMatch(/Closing balance.*<v>1234567.5<\/v>.*<\/sheetData>/s);
  });

  test.each(['trial-balance', 'ageing', 'journal'])('of the %s has the same rows in both formats', async (name) => {
    const fetched = async (format: string) => {
      const headers = { authorization: `Bearer ${office.token}` };
      return Buffer.from(
        await (
          await fetch(`${system.service.url}/v1/exports/${name}.${format}?currency=RUB`, { headers })
        ).arrayBuffer(),
      );
    };
    const rows = (await fetched('csv')).toString().trim().split('\r\n').length;
    const sheet = Buffer.from(unzipSync(await fetched('xlsx'))['xl/worksheets/sheet1.xml']!).toString();
    expect(rows).toBeGreaterThan(7);
    expect(sheet.match(/<row /g)).toHaveLength(rows);
  });
});

describe('a closed month', () => {
  const party = randomUUID();

  test('closes the earlier ones, keeps its figures, and sends a late payment into the next', async () => {
    const booked = await rewards(
      'payment',
      'book',
      party,
      ...['--amount', '10', '--currency', 'rub', '--reference', 'A', '--paid-on', '2025-01-31'],
    );
    expect(await post(`/v1/periods/${today.slice(0, 7)}/close`)).toMatchObject(refused('REWARDS_PERIOD_NOT_OVER'));
    expect(await post('/v1/periods/2025-03/close')).toMatchObject(refused('REWARDS_PERIOD_UNRECONCILED'));
    await confirm(booked.slice(-36));
    expect(await office.api.write('/v1/periods/2025-03/close')).toMatchObject({
      balances: [
        { account: 'Credit', credit: '10.00' },
        { account: 'Bank', debit: '10.00' },
      ],
    });
    expect(await post('/v1/periods/2025-02/close')).toMatchObject(refused('REWARDS_PERIOD_CLOSED'));
    expect(await office.api.get('/v1/periods')).toMatchObject({
      items: [{ month: '2025-03' }, { month: '2025-02' }, { entries: 1 }],
    });

    expect(await pay(party, '5', { paidOn: '2025-02-10' })).toMatchObject({
      paidOn: '2025-02-10',
      postedOn: '2025-04-01',
    });
    expect(await statement(party, '&from=2025-04-01&to=2025-04-01')).toMatchObject({
      opening: '-10.00',
      lines: [{ kind: 'PaymentReceived', documentDate: '2025-02-10', debit: '0.00', credit: '5.00' }],
      closing: '-15.00',
    });
  });

  test('and the journal are kept by the database itself', async () => {
    const copy = (changes: string) => `
      INSERT INTO ledger_entry SELECT (jsonb_populate_record(entry, jsonb_build_object('id', gen_random_uuid(), 'number', 1e9, ${changes}))).*
      FROM ledger_entry entry`;
    const refusals = {
      'UPDATE ledger_entry SET amount_minor = 1': 'journal_is_append_only',
      'DELETE FROM ledger_entry': 'journal_is_append_only',
      'TRUNCATE ledger_entry CASCADE': 'journal_is_append_only',
      'DELETE FROM ledger_period': 'period_is_never_reopened',
      'UPDATE closing_balance SET debit_minor = 1': 'closing_balance_is_fixed',
      'DELETE FROM transfer': 'transfer_is_kept',
      'UPDATE transfer SET amount_minor = amount_minor + 1': 'transfer_follows_journal',
      'UPDATE transfer SET confirmed_by = recorded_by': 'confirming_takes_two_people',
      'UPDATE debt SET owed_minor = owed_minor + 1': 'debt_follows_journal',
      'UPDATE ledger_credit SET remaining_minor = remaining_minor + 1': 'credit_follows_journal',
      [`${copy("'reference', 'B'")} WHERE posted_on = '2025-01-31'`]: 'entry_is_postable',
      [`${copy("'reference', 'B'")} WHERE kind = 'DebtRaised' LIMIT 1`]: 'entry_is_projected',
      [`${copy("'debit', 'Losses'")} WHERE kind = 'DebtRaised' LIMIT 1`]: 'ledger_entry_accounts_check',
      [`${copy("'reference', 'B'")} WHERE kind = 'Refunded' LIMIT 1`]: 'due_back_is_covered',
    };
    for (const [statement, constraint] of Object.entries(refusals))
      await expect(system.sql(statement)).rejects.toMatchObject({ constraint });
  });

  test('is verified, and what was changed behind the triggers is named, also by reconciliation', async () => {
    expect(await rewards('ledger', 'verify')).toContain('agrees with the journal');
    const [one, other] = [await books.owes(randomUUID(), '100'), await books.owes(randomUUID(), '100')];
    await system.sql(`BEGIN; SET LOCAL session_replication_role = replica;
      UPDATE debt SET repaid_minor = 1 WHERE id = '${one.debtId}';
      DELETE FROM ledger_entry WHERE document_id = '${other.correctionId}' AND kind = 'RefundDue';
      UPDATE ledger_entry SET amount_minor = 1001 WHERE posted_on = '2025-01-31';
      UPDATE ledger_entry SET posted_on = '2025-06-01', document_date = '2025-06-01' WHERE kind = 'Withheld' AND amount_minor = 1000;
      COMMIT`);

    const { exitCode, stdout } = await system.rewards(['ledger', 'verify']);
    expect(exitCode).toBe(1);
    expect(
      stdout
        .split('\n')
        .map((line) => line.replace(/ [\da-f-]{36}/, ''))
        .sort(),
    ).toEqual([
      'correction: its entries differ from what was approved',
      'credit: what remains differs from the journal',
      'debt: its Receivable in RUB is below zero on 2025-06-01',
      'debt: its dates differ from the journal',
      'debt: repaid differs from the journal',
      'period 2025-01: its closing balances differ from its entries',
      'period 2025-01: its digest differs from its entries',
      'transfer: it differs from the journal',
    ]);
    expect(await office.api.send('POST', '/v1/reconciliation/runs', {})).toMatchObject({
      body: {
        status: 'Failed',
        results: expect.arrayContaining([expect.objectContaining({ check: 'ledger-differs', found: 8 })]),
      },
    });
  });
});
