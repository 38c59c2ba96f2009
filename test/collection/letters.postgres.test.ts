import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import type { AcknowledgementView, CollectionView, LastDayView } from '../../src/collection/contracts/collection.js';
import { letterMistaken } from '../../src/collection/operations/letter-sent.js';
import { mayBeSent } from '../../src/collection/operations/letters.js';
import { markSent } from '../../src/collection/operations/paper/sending.js';
import { pauseDebtor } from '../../src/collection/operations/pauses.js';
import { sweepSignals } from '../../src/collection/operations/workflows.js';
import type { AgendaView } from '../../src/contracts/agenda.js';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { showPayoutOrder } from '../../src/operations/accrual/order-views.js';
import { sendOrder } from '../../src/operations/accrual/payout.js';
import { showDebt } from '../../src/operations/compensation/views.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { editParty } from '../../src/operations/party/edit.js';
import { proposeWriteOff } from '../../src/operations/proposal/kinds/write-off.js';
import { booksOf, OVERRIDE } from '../ledger/books.js';
import { usePostgres } from '../support/installation.js';
import { useApi } from '../support/use-api.js';
import { debtorOf, introduceUs, type TestDebtor } from './debtors.js';

const { system, apiFor, rewards } = await useApi();
beforeAll(() => introduceUs(system));

const debt = (id: string) => showDebt(system.context.db, id);
const today = () => todayIn(system.context);
const queue = async (name: string) =>
  (await (await apiFor()).get<AgendaView>('/v1/me/agenda')).items.find(({ queue }) => queue === name);
const mayGo = ({ books }: TestDebtor, id: string) => books.run((work) => mayBeSent(work, id));
const demands = (debtId: string) =>
  system.sql(
    `SELECT step, amount_minor::int AS amount, debt_due_on::text AS "dueOn" FROM outbox
     WHERE notice_type = 'pin.rewards.debt-demanded' AND debt_id = $1 ORDER BY id`,
    [debtId],
  );

/** Owes 100, and was sent its notice on 1 March. */
async function noticed() {
  const debtor = await debtorOf(system);
  const owed = await debtor.owes('100');
  expect(await debtor.lettersOn('2026-03-01')).toEqual(['2026-03-01 Notice 100']);
  return { debtor, ...owed };
}

describe('letters that wait', () => {
  test('a notice that is not sent for weeks stays the only letter, and the debt falls due 10 days after it goes', async () => {
    const debtor = await debtorOf(system);
    const { debtId } = await debtor.owes('100');
    const { issued } = await debtor.review();
    debtor.goTo('2026-05-01');
    expect(await Promise.all([debtor.review(), debtor.review()])).toMatchObject([{ issued: [] }, { issued: [] }]);
    expect(await debtor.waiting()).toMatchObject(issued);
    expect(await debt(debtId)).toMatchObject({ dueOn: null, lastDayToSue: '2029-03-01' });

    await debtor.post();
    debtor.goTo('2026-05-02');
    await debtor.send(issued[0]!.id);
    expect(await debt(debtId)).toMatchObject({ dueOn: '2026-05-11', lastDayToSue: '2029-05-11' });
    expect(await demands(debtId)).toEqual([{ step: 'Notice', amount: 10_000, dueOn: '2026-05-11' }]);
  });

  test('a payment stops a waiting letter at the door, and the next has the rest', async () => {
    const debtor = await debtorOf(system);
    await debtor.owes('100');
    const { id } = (await debtor.review()).issued[0]!;
    expect(await mayGo(debtor, id)).toBe(true);
    await debtor.pays('40');
    expect(await mayGo(debtor, id)).toBe(false);
    expect(await debtor.lettersOn()).toEqual(['2026-03-02 Notice 60']);
  });

  test('a letter that was printed before it was withdrawn still counts, and its successor does not go', async () => {
    const debtor = await debtorOf(system);
    const { debtId } = await debtor.owes('100');
    const [printed] = (await debtor.review()).issued;
    await debtor.books.run((work) => editParty(work, debtor.id, { address: 'Тверь' }));
    const { issued, withdrawn } = await debtor.review();
    expect(withdrawn).toEqual([printed!.id]);

    await debtor.send(printed!.id);
    expect(await mayGo(debtor, issued[0]!.id)).toBe(false);
    expect((await debt(debtId)).dueOn).toBe('2026-03-11');
  });

  test('a claim waits for the address that it needs, and says so', async () => {
    const debtor = await debtorOf(system, '2026-03-01', { address: null });
    await debtor.owes('100');
    await debtor.lettersOn('2026-03-01');
    await debtor.lettersOn('2026-03-18');
    expect(await debtor.lettersOn('2026-04-10')).toEqual([]);
    expect((await debtor.show()).debts).toMatchObject([{ next: { step: 'Claim', missing: ['party-address'] } }]);
    expect(await queue('unissued-letters')).toMatchObject({ count: 1, partyIds: [debtor.id] });
    expect(await rewards('paper', 'make', '--kind', 'claim')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/Должник.*postal address/),
    });

    await system.sql('DELETE FROM collection_signal');
    await debtor.books.run((work) => editParty(work, debtor.id, { address: 'Тверь' }));
    expect(await system.sql('SELECT party_id FROM collection_signal')).toEqual([{ party_id: debtor.id }]);
    expect(await debtor.lettersOn()).toEqual(['2026-04-11 Claim 100']);
    expect((await debtor.show()).debts).toMatchObject([{ next: null, maySueFrom: '2026-05-11' }]);
    expect(await queue('unissued-letters')).toMatchObject({ count: 0 });
  });

  test('an earlier sending that is recorded later moves the due day, until another letter has named that', async () => {
    const debtor = await debtorOf(system);
    const { debtId } = await debtor.owes('100');
    const { id } = (await debtor.review()).issued[0]!;
    const postedOn = (sentOn: string) => debtor.books.run((work) => markSent(work, id, { way: 'Post', sentOn }));
    debtor.goTo('2026-03-06');
    await debtor.post();

    await postedOn('2026-03-03');
    expect(await debt(debtId)).toMatchObject({ dueOn: '2026-03-13', lastDayToSue: '2029-03-13' });
    expect(await debtor.lettersOn('2026-03-10')).toEqual(['2026-03-10 Reminder 100']);
    await postedOn('2026-03-01');

    expect(await debtor.lettersOn()).toEqual([]);
    expect((await debtor.show()).debts).toMatchObject([{ dueOn: '2026-03-13', sent: [{ sentOn: '2026-03-01' }, {}] }]);
    expect((await demands(debtId)).map(({ step, dueOn }) => `${step} ${dueOn}`)).toEqual([
      'Notice 2026-03-16',
      'Notice 2026-03-13',
      'Reminder 2026-03-13',
    ]);
  });
});

describe('the books before each letter', () => {
  test('credit that covers a new debt leaves nothing to demand, and less credit lowers the sum', async () => {
    const debtor = await debtorOf(system);
    await debtor.pays('130');
    await debtor.owes('100');
    expect(await debtor.review()).toEqual({ issued: [], withdrawn: [], nextInMs: null });
    await debtor.owes('100');
    expect(await debtor.lettersOn()).toEqual(['2026-03-02 Notice 70']);
  });

  test('a reversed payment and a write-off that is undone go on from the step that was reached', async () => {
    const { debtor, debtId } = await noticed();
    const { books } = debtor;
    const paymentId = await debtor.pays('60');
    const writeOffId = await books.run((work) => proposeWriteOff(work, debtId, { note: 'Too small' }));
    await books.approve(writeOffId);
    expect(await debtor.lettersOn('2026-03-08')).toEqual([]);
    expect((await debt(debtId)).dueOn).toBeNull();

    await books.approve(await books.proposeReversal('adjustment', writeOffId));
    expect(await debtor.lettersOn()).toEqual(['2026-03-09 Reminder 40']);
    await books.approve(await books.proposeReversal('payment', paymentId));
    expect(await debtor.lettersOn('2026-03-18')).toEqual(['2026-03-18 OverdueReminder 100']);
  });

  test('a debt that is reversed and raised again starts with a notice', async () => {
    const debtor = await debtorOf(system);
    const { books } = debtor;
    const deal = await books.paidDeal({ [debtor.id]: '100' });
    const correctionId = await books.correct(deal);
    await debtor.lettersOn('2026-03-01');
    await books.approve(await books.proposeReversal('adjustment', correctionId));
    await books.correct(deal, '50');
    expect(await debtor.lettersOn('2026-03-18')).toEqual(['2026-03-18 Notice 50']);
  });

  test('an open netted order holds the reminder, and so does a waiting line that quotes the debt', async () => {
    const { debtor, debtId } = await noticed();
    const { orderId } = await debtor.books.order([debtor.id, '500']);
    await debtor.books.net(orderId);
    expect(await debtor.lettersOn('2026-03-08')).toEqual([]);

    await debtor.books.net(orderId, 0);
    const [day, purpose] = [new Date('2026-03-08'), `Возврат ${(await debt(debtId)).code}`];
    const { id } = await system.context.db.bankLine.create({
      data: {
        ...{ id: randomUUID(), direction: 'In', account: '1', counterpartyAccount: '2', number: '7', purpose },
        ...{
          amountMinor: 10_000n,
          currency: 'RUB',
          documentDate: day,
          movedOn: day,
          importedBy: 'ops-17',
          importedAt: day,
        },
      },
    });
    expect(await debtor.lettersOn()).toEqual([]);
    expect((await debtor.show()).debts).toMatchObject([{ hold: 'WaitingLine' }]);

    await (await apiFor()).write(`/v1/bank-lines/${id}/dismiss`, { note: 'Other money', distinctFrom: [debtId] });
    expect(await debtor.lettersOn()).toEqual(['2026-03-10 Reminder 100']);
  });

  test('each currency gets its own paper', async () => {
    const debtor = await debtorOf(system, today());
    await debtor.owes('100');
    await booksOf(system, 'USD').owes(debtor.id, '7');
    await debtor.review();
    expect((await debtor.waiting()).map(({ currency }) => currency).sort()).toEqual(['RUB', 'USD']);
  });

  test('a notice that is taken back as a mistake leaves the debt without a due day, and is issued again', async () => {
    const { debtor, debtId } = await noticed();
    const { paperId } = (await debtor.show()).debts[0]!.sent[0]!;
    await debtor.books.run((work) => letterMistaken(work, paperId));
    expect(await debt(debtId)).toMatchObject({ dueOn: null, lastDayToSue: '2029-03-01' });
    expect(await debtor.lettersOn()).toEqual(['2026-03-02 Notice 100']);
  });
});

describe('what a person does', () => {
  test('a pause withdraws what waits, and moves no due day', async () => {
    const { debtor, debtId } = await noticed();
    debtor.goTo('2026-03-08');
    await debtor.review();
    await debtor.books.run((work) => pauseDebtor(work, debtor.id, { until: '2026-03-25', reason: 'In talks' }));
    expect(await debtor.waiting()).toEqual([]);
    expect((await debtor.show()).debts).toMatchObject([
      { id: debtId, dueOn: '2026-03-11', next: { step: 'OverdueReminder', on: '2026-03-26' } },
    ]);
    expect(await debtor.lettersOn('2026-03-25')).toEqual([]);
    expect(await debtor.lettersOn()).toEqual(['2026-03-26 OverdueReminder 100']);
  });

  test('a pause is for a known party and at most a year, and can be ended', async () => {
    const [api, debtor] = [await apiFor(), await debtorOf(system)];
    const path = `/v1/parties/${debtor.id}/collection`;
    const pause = (days: number, at = path) =>
      api.send('POST', `${at}/pause`, { until: addDays(today(), days), reason: 'In talks' });
    const refused = [await pause(-1), await pause(367), await pause(1, `/v1/parties/${randomUUID()}/collection`)];
    expect(refused.map(({ status }) => status)).toEqual([400, 400, 404]);
    expect((await api.send('GET', `/v1/parties/${randomUUID()}/collection`)).status).toBe(404);
    await pause(0);
    expect((await api.get<CollectionView>(path)).pause).toMatchObject({
      until: today(),
      reason: 'In talks',
      by: 'ops-17',
    });
    expect((await api.write<CollectionView>(`${path}/resume`, {})).pause).toBeNull();
  });

  test('opening debts get no letter until they are started: one, and then all', async () => {
    const [api, debtor] = [await apiFor(), await debtorOf(system)];
    const debtId = await debtor.books.opens('Debt', debtor.id, '100', '2025-01-15');
    await debtor.books.opens('Debt', debtor.id, '50', '2025-01-16');
    expect(await debtor.review()).toMatchObject({ issued: [], nextInMs: null });
    for (const body of [{}, { all: false }, { debtId, all: true }])
      expect((await api.send('POST', '/v1/collection/start', body)).status).toBe(400);

    expect(await api.write('/v1/collection/start', { debtId })).toEqual({ debts: 1, debtors: 1 });
    expect(await queue('debts-not-started')).toMatchObject({ count: 1 });
    expect(await debtor.lettersOn()).toEqual(['2026-03-02 Notice 100']);
    expect(await debt(debtId)).toMatchObject({ dueOn: '2026-03-12', lastDayToSue: '2028-01-15' });
    await rewards('collection', 'start', '--all');
    expect(await api.get('/v1/collection/not-started')).toEqual({ debts: 0, debtors: 0 });
    expect(await debtor.lettersOn()).toEqual(['2026-03-03 Notice (100) 50']);
  });

  test('a due day from outside takes the place of a notice, and cannot replace one', async () => {
    const [api, debtor] = [await apiFor(), await debtorOf(system)];
    const { debtId } = await debtor.owes('100');
    const record = (id: string, dueOn: string) =>
      api.send('POST', `/v1/debts/${id}/due-day`, { dueOn, reference: 'Letter 7' });
    expect((await record(debtId, '2026-02-28')).status).toBe(400);
    for (const dueOn of ['2026-04-05', '2026-03-05', '2026-03-05']) await record(debtId, dueOn);
    expect(await api.get<DebtView>(`/v1/debts/${debtId}`)).toMatchObject({
      dueOn: '2026-03-05',
      lastDayToSue: '2029-03-05',
    });
    expect(await demands(debtId)).toHaveLength(2);
    expect(await debtor.lettersOn('2026-03-12')).toEqual(['2026-03-12 OverdueReminder 100']);
    expect((await record((await noticed()).debtId, '2026-03-05')).body.code).toBe('REWARDS_ALREADY_NOTICED');
  });

  test('one signed act acknowledges several debts, by the codes that it has', async () => {
    const debtor = await debtorOf(system);
    const [first, second] = [await debt((await debtor.owes('1')).debtId), await debt((await debtor.owes('2')).debtId)];
    const codes = [first.code, second.code.replace('BKM-', 'вкм ')];

    await rewards('debt', 'acknowledge', ...codes, '--on', '2026-04-01', '--reference', 'Signed act 12');

    expect((await debtor.show()).debts.map(({ lastDayToSue }) => lastDayToSue)).toEqual(['2029-04-01', '2029-04-01']);
  });
});

describe('the last day to sue', () => {
  /** An opening debt of 100 with about so many days left. */
  async function aged(daysLeft: number) {
    const debtor = await debtorOf(system, today());
    const lastDay = addDays(today(), daysLeft).replace('-02-29', daysLeft < 0 ? '-02-28' : '-03-01');
    const debtId = await debtor.books.opens(
      'Debt',
      debtor.id,
      '100',
      `${Number(lastDay.slice(0, 4)) - 3}${lastDay.slice(4)}`,
    );
    return { debtor, debtId, lastDay };
  }
  const withheld = async (orderId: string) => (await showPayoutOrder(system.context.db, orderId)).items[0]!.withheld;

  test('debts are listed from 90 days before it, and apart once it is over', async () => {
    const all = [await aged(-1), await aged(0), await aged(89), await aged(91)];
    const listed = async (query: string) => {
      const { items } = await (await apiFor()).get<{ items: LastDayView[] }>(`/v1/collection/last-days?${query}`);
      return items.map(({ id }) => all.findIndex(({ debtId }) => debtId === id));
    };
    expect([await listed(''), await listed('lastDay=Past')]).toEqual([[1, 2], [0]]);
    expect(await queue('last-days')).toMatchObject({ count: 2 });
    expect((await rewards('debt', 'last-days')).stdout).toContain(`100.00 RUB   ${all[2]!.lastDay}`);
  });

  test('a debt past it is netted only after an acknowledgement, which a part payment is not', async () => {
    const [api, { debtor, debtId, lastDay }] = [await apiFor(), await aged(-1)];
    await debtor.pays('10');
    const { orderId } = await debtor.books.order([debtor.id, '500']);
    await debtor.books.net(orderId);
    expect(await withheld(orderId)).toBe('0.00');

    const path = `/v1/debts/${debtId}/acknowledgements`;
    const paper = { acknowledgedOn: today(), reference: 'Signed act 12' };
    expect((await api.send('POST', path, { ...paper, acknowledgedOn: addDays(today(), 1) })).status).toBe(400);
    const { id } = await api.write<AcknowledgementView>(path, paper);
    expect(await api.write(path, paper)).toMatchObject({ id });
    await debtor.books.net(orderId);
    expect(await withheld(orderId)).toBe('90.00');
    expect((await rewards('collection', 'show', debtor.id)).stdout).toMatch(/nobody has started[^]*Signed act 12/);

    // The order was netted while there was time, and has not left yet.
    await api.write(`/v1/acknowledgements/${id}/withdraw`, { note: 'Another debt was meant' });
    expect((await debt(debtId)).lastDayToSue).toBe(lastDay);
    await expect(debtor.books.run((work) => sendOrder(work, orderId, OVERRIDE))).rejects.toMatchObject({
      code: 'REWARDS_NETTING_FREED',
    });
    await debtor.books.net(orderId);
    await debtor.books.run((work) => sendOrder(work, orderId, OVERRIDE));
    expect(await withheld(orderId)).toBe('0.00');
  });
});

describe('while the books are not to be trusted', () => {
  const own = usePostgres({ REWARDS_YEARS_TO_SUE: '2' });
  beforeAll(() => introduceUs(own));

  test('nothing goes during a restore, and what was due by its end then says that it may be a repeat', async () => {
    const debtor = await debtorOf(own);
    await debtor.owes('100');
    const { id } = (await debtor.review()).issued[0]!;
    const [since, finishedAt] = [new Date('2026-03-01'), new Date('2026-03-02T09:00:00Z')];
    const { db } = own.context;
    await db.restore.create({
      data: { id, stage: 'Prepared', isOpen: true, cause: 'A backup', since, noticedAt: since, preparedAt: since },
    });
    expect(await mayGo(debtor, id)).toBe(false);
    await own.sql('DELETE FROM collection_signal');
    expect(await debtor.review()).toMatchObject({ issued: [], withdrawn: [] });
    await sweepSignals(own.context);
    expect(await own.sql('SELECT party_id FROM collection_signal')).toEqual([{ party_id: debtor.id }]);
    expect((await debtor.show()).stopped).toBe('Restore');

    await db.restore.updateMany({
      data: { stage: 'Finished', isOpen: null, resumedAt: since, finishedAt, finishedBy: 'ops-17' },
    });
    debtor.goTo('2026-03-02');
    expect((await debtor.review()).withdrawn).toEqual([id]);
    await debtor.post();
    await debtor.lettersOn('2026-03-09');
    expect(await own.sql('SELECT kind, may_repeat FROM paper WHERE sent_on IS NOT NULL ORDER BY number')).toEqual([
      { kind: 'Notice', may_repeat: true },
      { kind: 'Reminder', may_repeat: false },
    ]);
  });

  test('a debt that is raised in shadow is not collected by itself', async () => {
    await own.context.db.operatingMode.create({ data: { mode: 'shadow' } });
    const debtor = await debtorOf(own);
    await debtor.owes('100');
    expect((await debtor.review()).issued).toEqual([]);
    expect(await debtor.show()).toMatchObject({
      stopped: 'Shadow',
      debts: [{ hold: 'NotStarted', lastDayToSue: '2028-03-01' }],
    });
  });
});
