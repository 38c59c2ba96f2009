import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { ConflictView } from '../../src/contracts/accrual/conflicts.js';
import { importLine } from '../../src/contracts/accrual/import-line.js';
import type { Page } from '../../src/contracts/http.js';
import { voidAccrual } from '../../src/operations/accrual/amend.js';
import { entryOf } from '../../src/operations/accrual/import/entry.js';
import { loadFed } from '../../src/operations/accrual/import/feed.js';
import { addToPayoutOrder, releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder, sendOrder } from '../../src/operations/accrual/payout.js';
import { assessDeal } from '../../src/operations/cancellation/assess.js';
import { commitCancellation } from '../../src/operations/cancellation/commit.js';
import { verifyLedger } from '../../src/operations/ledger/verify.js';
import { proposeReissue } from '../../src/operations/proposal/kinds/reissue.js';
import { proposeReversal } from '../../src/operations/proposal/kinds/reversal.js';
import { proposeWaiver } from '../../src/operations/proposal/kinds/waiver.js';
import { approve, cancelledDeal, commitCancel, propose, refusal, settle } from '../compensation/cases.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { OPERATOR } from '../support/installation.js';
import { useApi } from '../support/use-api.js';

const { system, apiFor, rewards } = await useApi();

type Given = { dealId: string; commission?: object; referral?: object };

const note = 'The platform team has checked its bank';
const OVERRIDE = 'No consumer runs';

function next(given: Given, fields: object, version = 4) {
  const branch = given.commission ? 'commission' : 'referral';
  return { dealId: given.dealId, [branch]: { ...given[branch], version, ...fields } };
}

async function loaded<Accruals extends object>(accruals: Accruals) {
  const given = deal(accruals);
  await system.load(given);
  return given;
}

const conflictsOf = async ({ dealId }: Given) =>
  (await (await apiFor()).get<Page<ConflictView>>(`/v1/conflicts?dealId=${dealId}`)).items;

async function inConflict(record: Given) {
  expect(await system.load(record)).toMatchObject({ replaced: 0, conflicts: 1 });
  return (await conflictsOf(record)).at(-1)!;
}

const decide = async (verb: 'keep' | 'accept', { id }: ConflictView) =>
  (await apiFor()).write<ConflictView>(`/v1/conflicts/${id}/${verb}`, { note });
const accept = async (conflict: ConflictView) => approve(system, (await decide('accept', conflict)).proposal!.id);
const tryToAccept = async ({ id }: ConflictView) =>
  (await (await apiFor()).send('POST', `/v1/conflicts/${id}/accept`, { note })).body;

const putIntoOrder = (id: string, orderId: string = randomUUID()) =>
  system.perform((work) => addToPayoutOrder(work, { id, orderId, overrideReason: OVERRIDE })).then(() => orderId);
const pay = (orderId: string) => system.perform((work) => payOrder(work, orderId, OVERRIDE));
const storyOf = ({ dealId }: Given) => system.story(dealId);

describe('what the platform paid on a cancelled deal', () => {
  test('is recorded although the commission was cancelled here, and its correction raises the debt', async () => {
    const given = await cancelledDeal(system, { commission: commission() });
    expect((await storyOf(given)).commission).toMatchObject({ status: 'Cancelled', version: 4 });

    const paid = next(given, { status: 'Paid', ...inReceipt('Registered') });
    expect(await system.load(paid)).toMatchObject({ replaced: 1, paidAfterCancellation: 1, lateDeals: 1 });
    expect(await system.sql('SELECT FROM cancellation_request WHERE deal_id = $1', [given.dealId])).toHaveLength(1);
    await commitCancel(system, given.dealId, DEVELOPER, 'late-accrual');
    await approve(system, await propose(system, given));

    expect(await storyOf(given)).toMatchObject({
      commission: { status: 'Paid', version: 6, cancelReason: null },
      tasks: [{ status: 'Open', reason: 'cancel-forbidden-paid' }],
      debts: [{ recipientId: given.commission.lines[0]!.recipientId, outstanding: '150000.00' }],
    });
    expect(await system.load(paid)).toMatchObject({ notNewer: 1 });
  });

  test("follows the platform's own procedure, and opens the task again if it pays after all", async () => {
    const given = await cancelledDeal(system, { referral: referral('Approved', inPayout()) });
    const released = { payoutOrderItemId: null };

    expect(await system.load(next(given, released, 2))).toMatchObject({ replaced: 1, lateDeals: 0 });
    expect(await storyOf(given)).toMatchObject({ referral: { status: 'Approved' }, tasks: [{ ready: true }] });
    await system.load(next(given, { ...released, status: 'Cancelled' }, 3));
    expect((await storyOf(given)).tasks).toMatchObject([{ status: 'Resolved', resolution: 'AccrualCancelled' }]);
    expect(await system.load(next(given, { status: 'Paid' }, 4))).toMatchObject({ lateDeals: 1 });
    expect((await storyOf(given)).tasks).toMatchObject([{ status: 'Open', reason: 'referral-cancel-forbidden-paid' }]);
  });

  test('resolves the task when the platform releases and cancels a commission in one record', async () => {
    const [ordered, { receipt }] = [line(inPayout()), inReceipt()];
    const given = await cancelledDeal(system, { commission: commission('Confirmed', { lines: [ordered], receipt }) });
    const lines = [{ ...ordered, payoutOrderItemId: null }];

    await system.load(next(given, { status: 'Cancelled', lines, receipt: { ...receipt, status: 'Cancelled' } }));
    expect(await storyOf(given)).toMatchObject({
      commission: { status: 'Cancelled' },
      tasks: [{ status: 'Resolved' }],
    });
  });

  test('opens a settled task again, withdraws a correction that does not count it, and leaves a waiver', async () => {
    const received = () => cancelledDeal(system, { commission: commission('MoneyReceived') });
    const [settled, proposed, waived] = [await received(), await received(), await received()];
    await settle(system, settled);
    await propose(system, proposed);
    await approve(system, await system.perform((work) => proposeWaiver(work, waived, note)));

    const paid = [settled, proposed, waived].map((given) => next(given, { status: 'Paid' }));
    expect(await system.load(...paid)).toMatchObject({ replaced: 3 });
    expect((await storyOf(settled)).tasks).toMatchObject([{ status: 'Open', reason: 'cancel-forbidden-paid' }]);
    expect((await storyOf(proposed)).corrections).toMatchObject([{ status: 'Cancelled' }]);
    expect((await storyOf(waived)).tasks).toMatchObject([{ resolution: 'Waived' }]);
  });

  test('becomes a debt under the correction that had kept it back, once two people accept it', async () => {
    const share = line({ amount: '100000.00' });
    const given = await cancelledDeal(system, { commission: commission('MoneyReceived', { lines: [share] }) });
    const correctionId = await propose(system, given);
    await approve(system, correctionId);
    expect(await storyOf(given)).toMatchObject({ tasks: [{ resolution: 'Corrected' }], debts: [] });

    const conflict = await inConflict(next(given, { status: 'Paid' }));
    expect((await storyOf(given)).tasks).toMatchObject([
      { status: 'Open', nextStep: expect.stringContaining(conflict.id) },
    ]);
    await accept(conflict);

    const owed = async () =>
      Object.fromEntries((await storyOf(given)).debts.map((debt) => [debt.recipientId, debt.outstanding]));
    expect(await owed()).toEqual({ [share.recipientId]: '100000.00', [given.commission.tenantId]: '50000.00' });
    expect((await storyOf(given)).tasks).toMatchObject([{ status: 'Open' }]);
    await approve(system, await system.perform((work) => proposeReversal(work, 'adjustment', correctionId, note)));
    expect(Object.values(await owed())).toEqual(['0.00', '0.00']);
    for await (const differences of verifyLedger(system.context.db)) expect(differences).toEqual([]);
  });

  test('leaves the task resolved, as it was, if two people deny it', async () => {
    const given = await cancelledDeal(system, { commission: commission('MoneyReceived') });
    await approve(system, await propose(system, given));
    const { proposal } = await decide('keep', await inConflict(next(given, { status: 'Paid' })));

    await approve(system, proposal!.id);
    expect(await storyOf(given)).toMatchObject({ tasks: [{ resolution: 'Corrected' }], debts: [] });
  });
});

test.each([
  ['the feed', { kind: 'committed', outcomes: { referral: 'referral-cancel-forbidden-paid' } }],
  ['a file', { kind: 'conflict' }],
])("a payment that %s brings between a cancellation's assessment and its commit", async (by, commit) => {
  const given = await loaded({ referral: referral() });
  const trigger = { kind: 'message', id: randomUUID(), tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const;
  const run = { dealId: given.dealId, trigger };
  const assessed = await assessDeal(system.context, run);

  const paid = next(given, { status: 'Paid' });
  const fed = { ...entryOf(importLine.parse(paid), new Date()), source: 'a message', offset: 0n };
  await (by === 'a file' ? system.load(paid) : loadFed(system.context, [fed]));
  expect(await commitCancellation(system.context, run, assessed)).toMatchObject(commit);
});

describe('a record that takes a payment back', () => {
  async function takenBack() {
    const given = await loaded({ commission: commission('Paid') });
    const record = next(given, { status: 'MoneyReceived' });
    return { given, record, lineId: given.commission.lines[0]!.id, conflict: await inConflict(record) };
  }

  test('is shown beside what is stored, and the line is not paid a second time', async () => {
    const { given, record, lineId, conflict } = await takenBack();

    expect(conflict).toMatchObject({ status: 'Open', from: 'file', openedBy: OPERATOR.id, reportsOtherPayment: false });
    expect(conflict.fields.filter(({ stored, record }) => stored !== record)).toEqual([
      { lineId: null, field: 'status', stored: 'Paid', record: 'MoneyReceived' },
      { lineId, field: 'paid', stored: 'true', record: 'false' },
    ]);
    expect((await rewards('conflicts', 'show', conflict.id)).stdout).toMatch(/^\* +status +Paid +MoneyReceived$/m);
    await expect(putIntoOrder(lineId)).rejects.toMatchObject(refusal('REWARDS_WRONG_STATUS'));
    expect(await system.load(record)).toMatchObject({
      conflicting: ['line 1: commission.status cannot change, because the money has moved'],
    });
    expect(await conflictsOf(given)).toHaveLength(1);
  });

  test('is put aside by one person, and stays so when the file comes again', async () => {
    const { given, record, conflict } = await takenBack();

    expect(await decide('keep', conflict)).toMatchObject({ status: 'Kept', closingNote: note, proposal: null });
    expect(await system.load(record)).toMatchObject({ conflicts: 0, notNewer: 1 });
    expect(await tryToAccept(conflict)).toMatchObject({ code: 'REWARDS_ALREADY_DECIDED' });
    expect((await storyOf(given)).commission?.status).toBe('Paid');
  });

  test('is applied only by a second person', async () => {
    const { given, lineId, conflict } = await takenBack();
    const { proposal } = await decide('accept', conflict);

    expect(proposal!.summary).toContain("status from Paid to MoneyReceived, a line's paid from true to false");
    expect(await tryToAccept(conflict)).toMatchObject({ code: 'REWARDS_UNDECIDED' });
    await expect(approve(system, proposal!.id, OPERATOR)).rejects.toMatchObject(refusal('REWARDS_OWN_APPROVAL'));
    expect((await storyOf(given)).commission?.status).toBe('Paid');
    await approve(system, proposal!.id);

    await pay(await putIntoOrder(lineId));
    expect(await conflictsOf(given)).toMatchObject([{ status: 'Accepted', stored: { status: 'Paid', version: 3 } }]);
  });

  test('is closed by a later record that agrees, which withdraws its acceptance', async () => {
    const { given, conflict } = await takenBack();
    await decide('accept', conflict);

    await system.load(given);
    expect(await conflictsOf(given)).toMatchObject([{ status: 'Open' }]);
    await system.load(next(given, {}, 5));
    expect(await conflictsOf(given)).toMatchObject([{ status: 'Superseded' }]);
    expect((await storyOf(given)).proposals).toMatchObject([{ kind: 'Acceptance', status: 'Cancelled' }]);
  });

  test('loses its waiting acceptance when a payment is recorded meanwhile', async () => {
    const given = await loaded({ commission: commission('MoneyReceived') });
    const lines = [{ ...given.commission.lines[0], recipientId: randomUUID() }];
    const { proposal } = await decide('accept', await inConflict(next(given, { lines }, 5)));

    await system.load(next(given, { status: 'Paid' }));
    await expect(approve(system, proposal!.id)).rejects.toMatchObject(refusal('REWARDS_ALREADY_DECIDED'));
    expect((await storyOf(given)).commission?.status).toBe('Paid');
  });

  test('cannot be accepted if this service paid it', async () => {
    const given = await loaded({ referral: referral() });
    await pay(await putIntoOrder(given.referral.id));

    expect(await tryToAccept(await inConflict(next(given, { payoutOrderItemId: null })))).toMatchObject({
      code: 'REWARDS_NOT_ACCEPTABLE',
      detail: expect.stringContaining('paid in an order that this service keeps'),
    });
  });
});

describe('a line that both this service and the platform have paid', () => {
  async function paidHere() {
    const lines = [line({ amount: '100000.00' }), line({ amount: '50000.00' })];
    const given = await loaded({ commission: commission('MoneyReceived', { lines }) });
    await pay(await putIntoOrder(lines[0]!.id));
    const saying = (first: object, version = 4, second = {}) =>
      next(
        given,
        {
          lines: [
            { ...lines[0], paid: true, ...first },
            { ...lines[1], ...second },
          ],
        },
        version,
      );
    return { given, saying, recipientId: lines[0]!.recipientId };
  }
  const debtsOf = (partyId: string) =>
    system.sql('SELECT owed_minor::int AS owed, reference, is_collected FROM debt WHERE recipient_id = $1', [partyId]);

  test.each([
    ['names its own order', inPayout()],
    ['names no order', {}],
  ])('becomes one debt once two people accept a record that %s', async (_, theirs) => {
    const { given, saying, recipientId } = await paidHere();
    const { proposal } = await decide('accept', await inConflict(saying(theirs)));
    expect(JSON.stringify(proposal)).toContain('then owes 100000.00 RUB');
    expect(await debtsOf(recipientId)).toEqual([]);

    await approve(system, proposal!.id);
    expect(await system.load(saying(theirs, 5, { paid: true }))).toMatchObject({ replaced: 1, conflicts: 0 });

    expect(await debtsOf(recipientId)).toEqual([
      { owed: 10_000_000, reference: expect.stringContaining(given.dealId), is_collected: true },
    ]);
    expect((await storyOf(given)).commission?.lines.map(({ paid }) => paid)).toEqual([true, true]);
    for await (const differences of verifyLedger(system.context.db)) expect(differences).toEqual([]);
  });

  test('takes two people to call one payment, and is then not asked about again', async () => {
    const { saying, recipientId } = await paidHere();
    const { proposal } = await decide('keep', await inConflict(saying({})));
    expect(proposal?.kind).toBe('Denial');
    await approve(system, proposal!.id);

    expect(await system.load(saying({}, 5))).toMatchObject({ replaced: 1, conflicts: 0 });
    expect(await debtsOf(recipientId)).toEqual([]);
  });

  test('is owed once, though the platform names its order only later', async () => {
    const { saying, recipientId } = await paidHere();
    const [later, earlier] = [await inConflict(saying(inPayout(), 5)), await inConflict(saying({}, 4))];
    await accept(earlier);
    await accept(later);

    expect(await system.load(saying(inPayout(), 6))).toMatchObject({ conflicts: 0 });
    expect(await debtsOf(recipientId)).toHaveLength(1);
  });

  test('is owed at its mended amount, once the first debt is reversed', async () => {
    const { saying, recipientId } = await paidHere();
    await accept(await inConflict(saying({ amount: '10000.00' })));
    const mended = await inConflict(saying({}, 5));
    const [{ id }] = await system.sql('SELECT id FROM debt WHERE recipient_id = $1', [recipientId]);
    expect(await tryToAccept(mended)).toMatchObject({ detail: expect.stringContaining(`opening balance ${id}`) });

    const reversal = await rewards('opening', 'reverse', id, '--note', note);
    await approve(system, /Proposal: (\S+)/.exec(reversal.stdout)![1]!);
    await accept(mended);

    expect((await debtsOf(recipientId)).map(({ owed }) => owed).sort()).toEqual([0, 10_000_000]);
  });

  test("is not waved away by one person's file that names our item", async () => {
    const { given, saying } = await paidHere();
    const [{ itemId }] = (await storyOf(given)).payoutOrders as [{ itemId: string }];
    const fed = { ...entryOf(importLine.parse(saying({})), new Date()), source: 'a message', offset: 0n };
    await loadFed(system.context, [fed]);

    await system.load(saying({ payoutOrderItemId: itemId }, 5));
    expect(await conflictsOf(given)).toMatchObject([{ status: 'Open' }]);
  });

  test('is one payment if the record names our item or its order, or is a sheet with no newer version', async () => {
    const { given, saying } = await paidHere();
    const [{ itemId, orderId }] = (await storyOf(given)).payoutOrders as [{ itemId: string; orderId: string }];

    expect(await system.load(saying({}, 3))).toMatchObject({ notNewer: 1, conflicts: 0 });
    expect(await system.load(saying({ payoutOrderItemId: itemId }))).toMatchObject({ replaced: 1, conflicts: 0 });
    expect(await system.load(saying({ payoutOrderItemId: orderId }, 5))).toMatchObject({ replaced: 1, conflicts: 0 });
    expect((await storyOf(given)).payoutOrders).toMatchObject([{ itemId }]);
  });

  test('becomes a debt also if the record came while our order was at the bank', async () => {
    const given = await loaded({ referral: referral() });
    const orderId = await putIntoOrder(given.referral.id);
    await system.perform((work) => sendOrder(work, orderId, OVERRIDE));
    const conflict = await inConflict(next(given, { status: 'Paid', amount: '700.00' }));
    await pay(orderId);

    await accept(conflict);
    expect(await debtsOf(given.referral.partnerId)).toMatchObject([{ owed: 70_000 }]);
    expect((await storyOf(given)).referral).toMatchObject({ status: 'Paid', amount: given.referral.amount });
  });
});

describe('an open conflict', () => {
  test('that names another payee holds the payout, whatever the override', async () => {
    const given = await loaded({ commission: commission('MoneyReceived') });
    const [stored] = given.commission.lines;
    const conflict = await inConflict(next(given, { lines: [{ ...stored, recipientId: randomUUID() }] }));

    await expect(putIntoOrder(stored!.id)).rejects.toMatchObject(refusal('REWARDS_IN_CONFLICT'));
    await decide('keep', conflict);
    await pay(await putIntoOrder(stored!.id));
  });

  test('that reports a payment stops our own order, and one person cannot drop it by any route', async () => {
    const given = await loaded({ referral: referral() });
    const orderId = await putIntoOrder(given.referral.id);
    const [{ itemId }] = (await storyOf(given)).payoutOrders as [{ itemId: string }];
    const conflict = await inConflict(next(given, { status: 'Paid', ...inPayout() }));

    const { status, proposal } = await decide('keep', conflict);
    expect([status, proposal?.kind]).toEqual(['Open', 'Denial']);
    expect(await system.load(next(given, { payoutOrderItemId: itemId }, 5))).toMatchObject({ replaced: 1 });
    await expect(pay(orderId)).rejects.toMatchObject(refusal('REWARDS_IN_CONFLICT'));

    expect(await tryToAccept(conflict)).toMatchObject({ detail: expect.stringContaining('release it first') });
    await system.perform((work) => releaseFromPayoutOrder(work, given.referral.id));
    await accept(conflict);
    expect((await storyOf(given)).referral?.status).toBe('Paid');
  });

  test('that reports a payment takes two people to deny, also once our own order has paid it', async () => {
    const given = await loaded({ referral: referral() });
    const orderId = await putIntoOrder(given.referral.id);
    await system.perform((work) => sendOrder(work, orderId, OVERRIDE));
    const conflict = await inConflict(next(given, { status: 'Paid' }));
    await pay(orderId);

    expect((await storyOf(given)).conflicts).toEqual([{ id: conflict.id, branch: 'referral' }]);
    expect(await decide('keep', conflict)).toMatchObject({ status: 'Open', proposal: { kind: 'Denial' } });
  });

  test('about a voided accrual holds the one in its place, until that is voided too', async () => {
    const given = await loaded({ referral: referral() });
    await system.perform((work) => voidAccrual(work, given.referral.id, note));
    const other = { ...given, referral: referral() };
    await system.load(other);
    const conflict = await inConflict(next(given, { status: 'Paid' }));

    await expect(putIntoOrder(other.referral.id)).rejects.toMatchObject(refusal('REWARDS_IN_CONFLICT'));
    expect(await tryToAccept(conflict)).toMatchObject({ detail: expect.stringContaining('void that first') });
    await system.perform((work) => voidAccrual(work, other.referral.id, note));
    await accept(conflict);
    expect((await storyOf(given)).referral).toMatchObject({ id: given.referral.id, status: 'Paid' });
  });

  test('about a reissued accrual holds its copy, and a copy of that', async () => {
    const [given, newDealId] = [await cancelledDeal(system, { referral: referral() }), randomUUID()];
    await approve(system, await system.perform((work) => proposeReissue(work, given.dealId, { newDealId, note })));
    await commitCancel(system, newDealId);
    const again = { newDealId: randomUUID(), note };
    await approve(system, await system.perform((work) => proposeReissue(work, newDealId, again)));
    await inConflict(next(given, { status: 'Paid' }));

    const copy = (await system.story(again.newDealId)).referral!;
    await expect(putIntoOrder(copy.id)).rejects.toMatchObject(refusal('REWARDS_IN_CONFLICT'));
  });
});
