import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { PROGRESS_TYPE } from '../../src/contracts/command.js';
import { MAX_BULK_ITEMS, type BulkReport } from '../../src/contracts/compensation/bulk.js';
import type { TaskView } from '../../src/contracts/compensation/views.js';
import type { Page, Problem } from '../../src/contracts/http.js';
import { actOnEach, identifyProposal } from '../../src/operations/compensation/bulk.js';
import { decide } from '../../src/operations/proposal/decide.js';
import { proposeReissue } from '../../src/operations/proposal/kinds/reissue.js';
import { booksOf } from '../ledger/books.js';
import { commission, inPayout, line, referral } from '../support/deals.js';
import { useApi } from '../support/use-api.js';
import { APPROVER, cancelledDeal, propose } from './cases.js';

const { system, issuer, url, apiFor } = await useApi();

async function bulk(path: string, body: object, { key = randomUUID(), user = 'ops-17' } = {}) {
  return (
    await (
      await apiFor({ id: user })
    ).send<BulkReport & Problem>('POST', `/v1/bulk/${path}`, body, { 'idempotency-key': key })
  ).body;
}

/** Previews by filter, and confirms the items of that preview. */
async function allThatMatch(path: string, { filter, ...rest }: Record<string, unknown>, options = {}) {
  const { items } = await bulk(`${path}?dryRun=true`, { filter, ...rest }, options);
  return bulk(path, { items: items.map(({ id }) => ({ id })), ...rest }, options);
}

async function taskOf(accruals: object) {
  const given = await cancelledDeal(system, accruals);
  return { ...given, id: (await system.story(given.dealId)).tasks[0]!.id };
}

const outcomesOf = ({ items }: BulkReport) => items.map(({ outcome, refusal }) => refusal?.code ?? outcome);

test('each item has its own outcome, and the same request twice at once proposes each once', async () => {
  const [paid, changed] = [
    await taskOf({ commission: commission('Paid') }),
    await taskOf({ commission: commission('Paid') }),
  ];
  const unpaid = await taskOf({ referral: referral('Approved', inPayout()) });
  const preview = await bulk('tasks/corrections?dryRun=true', {
    items: [paid, changed, unpaid, { id: randomUUID() }].map(({ id }) => ({ id })),
  });
  expect(outcomesOf(preview)).toEqual(['done', 'done', 'REWARDS_NO_MONEY_MOVED', 'REWARDS_NOT_FOUND']);
  expect(preview.totals).toEqual([{ amount: '300000.00', currency: 'RUB' }]);
  await propose(system, changed, { amount: '1' });

  const key = randomUUID();
  const items = preview.items.slice(0, 2).map(({ id, amount, expectedOutcome }) => ({ id, amount, expectedOutcome }));
  const answers = await Promise.all([1, 2].map(() => bulk('tasks/corrections', { items }, { key })));

  expect(answers.map(outcomesOf).sort()).toEqual([
    ['done', 'REWARDS_CHANGED_SINCE_PREVIEW'],
    ['repeated', 'REWARDS_CHANGED_SINCE_PREVIEW'],
  ]);
  expect((await system.story(paid.dealId)).corrections).toMatchObject([{ id: answers[0]!.items[0]!.proposalId }]);
  expect((await system.story(changed.dealId)).corrections).toHaveLength(1);
});

test('a filter chooses tasks to assign, retry and waive, and proposals to reject, which needs a reason', async () => {
  const companyId = randomUUID();
  await taskOf({ referral: referral('Paid', { partnerId: companyId }) });
  await taskOf({ referral: referral('Approved', { partnerId: companyId, ...inPayout() }) });

  expect(
    outcomesOf(await allThatMatch('tasks/assign', { filter: { companyId, unowned: true }, owner: 'ops-9' })),
  ).toEqual(['done', 'done']);
  expect(
    (await allThatMatch('tasks/retry', { filter: { owner: 'ops-9' } })).items.map(
      ({ expectedOutcome }) => expectedOutcome,
    ),
  ).toEqual(['referral-cancel-forbidden-paid', 'referral-cancel-forbidden-in-payout']);
  expect(outcomesOf(await allThatMatch('tasks/waivers', { filter: { companyId }, note: 'Agreed' }))).toEqual([
    'done',
    'done',
  ]);

  const filter = { companyId, kind: 'Waiver' };
  expect(outcomesOf(await allThatMatch('adjustments/approve', { filter }))).toEqual([
    'REWARDS_OWN_APPROVAL',
    'REWARDS_OWN_APPROVAL',
  ]);
  expect((await bulk('adjustments/reject', { filter }, { user: 'fin-4' })).detail).toContain('note is missing');
  expect((await allThatMatch('adjustments/reject', { filter, note: 'No' }, { user: 'fin-4' })).items).toMatchObject([
    { outcome: 'done', companyId, amount: '5000.50' },
    { outcome: 'done' },
  ]);
});

test('what is excepted from a filter is left out', async () => {
  const partnerId = randomUUID();
  const ids = [];
  for (const amount of ['1', '2', '4'])
    ids.push((await taskOf({ referral: referral('Paid', { partnerId, amount }) })).id);

  const { totals } = await bulk('tasks/corrections?dryRun=true', {
    filter: { companyId: partnerId },
    except: [ids[1]],
  });

  expect(totals).toEqual([{ amount: '5.00', currency: 'RUB' }]);
});

test('kinds of proposals and of opening balances are summed apart, and a retry that stays blocked is in no sum', async () => {
  const [companyId, api] = [randomUUID(), await apiFor()];
  const filter = { companyId };
  const paid = (amount: string) => taskOf({ referral: referral('Paid', { partnerId: companyId, amount }) });
  const [corrected, waived] = [await paid('100'), await paid('20')];
  const freed = await taskOf({ referral: referral('Approved', { partnerId: companyId, amount: '3', ...inPayout() }) });
  await api.write(`/v1/payables/${(await system.story(freed.dealId)).tasks[0]!.accrualId}/release`);
  const totalsOf = async (path: string, body = {}) =>
    (await bulk(`${path}?dryRun=true`, { filter, ...body }, { user: 'fin-4' })).totals;
  expect(await totalsOf('tasks/retry')).toEqual([{ amount: '3.00', currency: 'RUB' }]);

  await propose(system, corrected);
  await api.write(`/v1/tasks/${waived.id}/waivers`, { note: 'Agreed' });
  expect(await totalsOf('adjustments/approve')).toEqual([
    { kind: 'Correction', amount: '100.00', currency: 'RUB' },
    { kind: 'Waiver', amount: '20.00', currency: 'RUB' },
  ]);

  const partyId = randomUUID();
  await booksOf(system).opens('Debt', partyId, '7', '2024-02-12');
  await booksOf(system).opens('DueBack', partyId, '9', '2024-02-13');
  const openings = await totalsOf('opening-balances/reversals', { filter: { partyId }, note: 'The wrong file' });
  expect(openings.map(({ kind, amount }) => `${kind} ${amount}`).sort()).toEqual([
    'OpeningDebt 7.00',
    'OpeningDueBack 9.00',
  ]);
});

test.each(['tasks', 'adjustments', 'cancellations', 'accruals'])(
  'the company filter of the %s finds a company that is only a recipient',
  async (list) => {
    const recipientId = randomUUID();
    const task = await taskOf({ commission: commission('Paid', { lines: [line({ recipientId })] }) });
    await propose(system, task);

    expect(await (await apiFor()).get(`/v1/${list}?companyId=${recipientId}`)).toMatchObject({
      items: [{ dealId: task.dealId }],
    });
  },
);

test('a correction names who will owe, when it is proposed and when it is decided', async () => {
  const partnerId = randomUUID();
  const { id } = await taskOf({ referral: referral('Paid', { partnerId }) });
  const [proposed] = (await bulk('tasks/corrections', { items: [{ id }] })).items;
  const decided = await bulk('adjustments/approve', { items: [{ id: proposed!.proposalId }] }, { user: 'fin-4' });
  expect([proposed, ...decided.items]).toMatchObject([{ debtorIds: [partnerId] }, { debtorIds: [partnerId] }]);
});

test('a retry that was previewed as blocked is refused once it would cancel', async () => {
  const { id, dealId } = await taskOf({ referral: referral('Approved', inPayout()) });
  const api = await apiFor();
  const { expectedOutcome } = (await bulk('tasks/retry?dryRun=true', { items: [{ id }] })).items[0]!;
  const { previewId } = (await api.send<{ previewId: string }>('POST', `/v1/tasks/${id}/retry?dryRun=true`, {})).body;
  await api.write(`/v1/payables/${(await system.story(dealId)).tasks[0]!.accrualId}/release`);

  const changed = 'REWARDS_CHANGED_SINCE_PREVIEW';
  expect(outcomesOf(await bulk('tasks/retry', { items: [{ id, expectedOutcome }] }))).toEqual([changed]);
  expect((await api.send<Problem>('POST', `/v1/tasks/${id}/retry?previewId=${previewId}`, {})).body.code).toBe(changed);
});

test.each([
  [{}, 'Give either items or a filter'],
  [{ items: [{ id: randomUUID() }], filter: {} }, 'Give either items or a filter'],
  [{ filter: {} }, 'A filter works only in a dry run'],
  [{ filter: { company: 'x' } }, 'takes no company'],
  [{ items: Array(2).fill({ id: randomUUID() }) }, 'names one of them twice'],
  [{ items: Array.from({ length: MAX_BULK_ITEMS + 1 }, () => ({ id: randomUUID() })) }, 'has more than 1000'],
])('a faulty choice is refused as a whole (%#)', async (body, cause) => {
  expect(await bulk('tasks/retry', body)).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
});

test('tasks sort by their amounts in whole units, page by page', async () => {
  const partnerId = randomUUID();
  const sums = ['60.00 RUB', '5000 JPY', '70.000 KWD', '60.00 RUB'];
  for (const [amount, currency] of sums.map((sum) => sum.split(' ')))
    await taskOf({ referral: referral('Paid', { partnerId, amount, currency }) });
  const api = await apiFor();
  async function listed(query: string, cursor = ''): Promise<string[]> {
    const { items, nextCursor } = await api.get<Page<TaskView>>(
      `/v1/tasks?companyId=${partnerId}&limit=1&${query}&cursor=${cursor}`,
    );
    return [
      ...items.map(({ amount, currency }) => `${amount} ${currency}`),
      ...(nextCursor ? await listed(query, nextCursor) : []),
    ];
  }
  expect(await listed('sort=largest')).toEqual(['5000 JPY', '70.000 KWD', '60.00 RUB', '60.00 RUB']);
  expect(await listed('sort=smallest&minAmount=60.01')).toEqual(['70.000 KWD', '5000 JPY']);
});

test('a proposal about several accruals counts with all of them, each in its currency', async () => {
  const items = [];
  for (const currency of ['RUB', 'USD']) {
    const { dealId } = await cancelledDeal(system, {
      commission: commission('Confirmed', { amount: '450900.00', lines: [] }),
      referral: referral('Approved', { amount: '5000.50', currency }),
    });
    const reissue = { newDealId: randomUUID(), note: 'A mistake' };
    items.push({ id: await system.perform((work) => proposeReissue(work, dealId, reissue)) });
  }

  const report = await bulk('adjustments/approve', { items }, { user: 'fin-4' });

  expect(report.items.map(({ amount }) => amount)).toEqual(['455900.50', '450900.00']);
  expect(report.totals).toEqual([
    { amount: '906800.50', currency: 'RUB' },
    { amount: '5000.50', currency: 'USD' },
  ]);
});

test('a caller that accepts progress gets it in its language, and then the answer that any other gets', async () => {
  const api = await apiFor({ id: 'fin-4' });
  const ids = [await propose(system, await taskOf({ referral: referral('Paid') })), randomUUID()];
  const send = (body: object, accept: string) =>
    api.send('POST', '/v1/bulk/adjustments/approve?dryRun=true', body, { accept, 'accept-language': 'ru' });
  const items = ids.map((id) => ({ id }));

  const lines = (await send({ items }, PROGRESS_TYPE)).text.trim().split('\n');

  expect(lines.map((text) => JSON.parse(text))).toEqual([
    ...[0, 0.5, 1].map((done) => ({ phase: 'Обрабатываем 2 строки', done })),
    { answer: (await send({ items }, 'application/json')).body },
  ]);
  expect((await send({ items, filter: {} }, PROGRESS_TYPE)).status).toBe(400);
});

test('once its watcher has left, a bulk action begins no further item', async () => {
  const ids = [];
  for (let count = 0; count < 3; count++) ids.push(await propose(system, await taskOf({ referral: referral('Paid') })));
  const [left, identity] = [new AbortController(), { key: undefined, request: '' }];

  const { items } = await actOnEach(
    system.context,
    { actor: APPROVER, dryRun: false, identity, signal: left.signal },
    ids.map((id) => ({ id })),
    { identify: identifyProposal, act: (work, id) => decide(work, id, 'Approved').then(() => id) },
    () => left.abort(),
  );

  expect(items).toMatchObject([{ id: ids[0], outcome: 'done' }]);
  expect(await system.sql("SELECT FROM proposal WHERE id = ANY($1) AND status = 'Planned'", [ids])).toHaveLength(2);
});

test('a caller that leaves after the first line loses nothing, and its repeat does nothing twice', async () => {
  const tasks = [];
  for (let count = 0; count < 3; count++) tasks.push(await taskOf({ referral: referral('Paid') }));
  const items = [];
  for (const task of tasks) items.push({ id: await propose(system, task) });
  const [key, dealIds] = [randomUUID(), tasks.map(({ dealId }) => dealId)];
  const headers = { authorization: `Bearer ${await issuer.token({ id: 'fin-4' })}`, 'idempotency-key': key };

  const left = await fetch(`${url()}/v1/bulk/adjustments/approve`, {
    ...{ method: 'POST', body: JSON.stringify({ items }) },
    headers: { ...headers, 'content-type': 'application/json', accept: PROGRESS_TYPE },
  });
  await left.body!.cancel();
  const repeat = await bulk('adjustments/approve', { items }, { key, user: 'fin-4' });

  expect(outcomesOf(repeat)).toEqual(items.map(() => expect.stringMatching(/^(done|repeated)$/)));
  const ofDeals = (table: string) => system.sql(`SELECT FROM ${table} deal_id = ANY($1)`, [dealIds]);
  expect(await ofDeals("ledger_entry WHERE kind = 'DebtRaised' AND")).toHaveLength(3);
  expect(await ofDeals("outbox WHERE kind = 'AccrualCorrected' AND")).toHaveLength(3);
});
