import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { TASK_REASONS } from '../../src/contracts/compensation/views.js';
import { COMMISSION_STATUSES, RECEIPT_STATUSES, REFERRAL_STATUSES } from '../../src/domain/accrual/accrual.js';
import { PROPOSAL_KINDS, PROPOSAL_STATUSES, CORRECTION_REASONS } from '../../src/domain/compensation/adjustment.js';
import { APPROVAL_OUTCOMES, VERDICTS } from '../../src/domain/compensation/approval.js';
import { TASK_RESOLUTIONS } from '../../src/domain/compensation/task.js';
import { formatAmount } from '../../src/domain/money.js';
import { Refusal } from '../../src/domain/refusal.js';
import { showPayoutOrder } from '../../src/operations/accrual/order-views.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { cancelOrder, payOrder, sendOrder } from '../../src/operations/accrual/payout.js';
import { receiveApproval } from '../../src/operations/compensation/approvals.js';
import { recordRepayment } from '../../src/operations/ledger/by-hand.js';
import { confirmTransfer } from '../../src/operations/ledger/confirm.js';
import { captureReservation, releaseReservation, reserveDebt } from '../../src/operations/ledger/reservations.js';
import { showPayment } from '../../src/operations/ledger/views.js';
import { adopt, decide } from '../../src/operations/proposal/decide.js';
import { proposeWaiver } from '../../src/operations/proposal/kinds/waiver.js';
import { proposeWriteOff } from '../../src/operations/proposal/kinds/write-off.js';
import type { Work } from '../../src/operations/work.js';
import * as enums from '../../src/store/generated/enums.js';
import { commission, deal, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { EMPTY_TAILS } from '../support/empty-topics.js';
import { OPERATOR, usePostgres } from '../support/installation.js';
import { approve, APPROVER, cancelledDeal, commitCancel, owedDeal, propose, refusal, settle } from './cases.js';

const system = usePostgres();

const paidDeal = (fields: object = {}) => cancelledDeal(system, { commission: commission('Paid', fields) });
const rub = (amountMinor: bigint) => ({ amountMinor, currency: 'RUB' });
const repay = (debtId: string, amount: string, reference: string = randomUUID()) =>
  system.perform((work) => recordRepayment(work, debtId, { amount, reference }));
const confirm = (id: string) => system.perform((work) => confirmTransfer(work, 'In', id), APPROVER).then(() => id);
const waive = (task: Parameters<typeof proposeWaiver>[1]) =>
  system.perform((work) => proposeWaiver(work, task, 'The agency did its work'));
const order = (id: string, orderId: string = randomUUID()) =>
  system.perform((work) => addToPayoutOrder(work, { id, orderId, overrideReason: 'No replica in this test' }));

describe('a correction', () => {
  test('of all of a commission that was never paid out resolves its task at once, and leaves the hold', async () => {
    const given = await cancelledDeal(system, { commission: commission('MoneyReceived') });
    await approve(system, await propose(system, given));
    expect(await system.story(given.dealId)).toMatchObject({ debts: [], tasks: [{ resolution: 'Corrected' }] });
    await expect(order(given.commission.lines[0]!.id)).rejects.toMatchObject(refusal('REWARDS_DEAL_ON_HOLD'));
  });

  test('of a paid referral makes its partner owe', async () => {
    const given = await cancelledDeal(system, { referral: referral('Paid') });
    await approve(system, await propose(system, given));
    const { debts } = await system.story(given.dealId);
    expect(debts).toMatchObject([{ branch: 'referral', recipientId: given.referral.partnerId, owed: '5000.50' }]);
  });

  test('is refused while releasing and retrying is the way out', async () => {
    const given = await cancelledDeal(system, { commission: commission('Confirmed', { lines: [line(inPayout())] }) });
    await expect(propose(system, given)).rejects.toMatchObject(refusal('REWARDS_NO_MONEY_MOVED'));
  });

  test('of a commission that was imported into a registered receipt follows the import that its task asks for', async () => {
    const given = await cancelledDeal(system, { commission: commission('Confirmed', inReceipt('Registered')) });
    expect((await system.story(given.dealId)).tasks[0]!.nextStep).toContain('Import the commission as MoneyReceived');
    await system.load({
      dealId: given.dealId,
      commission: { ...given.commission, status: 'MoneyReceived', version: 4 },
    });
    await approve(system, await propose(system, given));
    expect((await system.story(given.dealId)).tasks).toMatchObject([{ resolution: 'Corrected' }]);
  });

  test('that several people decide at the same moment is decided once', async () => {
    const given = await paidDeal();
    const id = await propose(system, given);
    const decisions = ['Approved', 'Approved', 'Rejected', 'Cancelled'] as const;
    const results = await Promise.allSettled(
      decisions.map((status) => system.perform((work) => decide(work, id, status).then(() => status), APPROVER)),
    );
    const [status, ...others] = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    const codes = results.flatMap((result) => (result.status === 'rejected' ? result.reason.code : []));
    expect([others, codes]).toEqual([[], Array(3).fill('REWARDS_ALREADY_DECIDED')]);
    expect(await system.story(given.dealId)).toMatchObject({
      corrections: [{ status }],
      debts: status === 'Approved' ? [{ owed: '150000.00' }] : [],
    });
  });

  test('reserves its amount against concurrent ones, until it is rejected or withdrawn', async () => {
    const given = await paidDeal();
    const results = await Promise.allSettled(
      Array.from({ length: 8 }, () => propose(system, given, { amount: '60000' })),
    );
    const ids = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    const codes = results.flatMap((result) => (result.status === 'rejected' ? result.reason.code : []));
    expect(codes).toEqual(Array(6).fill('REWARDS_EXCEEDS_ACCRUAL'));

    await system.perform((work) => decide(work, ids[0]!, 'Rejected'), APPROVER);
    await system.perform((work) => decide(work, ids[1]!, 'Cancelled'));
    expect((await system.story(given.dealId)).ledgers).toMatchObject([{ correctable: '150000.00' }]);
    await expect(approve(system, ids[0]!)).rejects.toMatchObject(refusal('REWARDS_ALREADY_DECIDED'));
  });

  test('takes two signed-in people, even when it came by signal', async () => {
    const bySignal = { ...APPROVER, id: 'ops-9', via: 'signal', verified: false } as const;
    const id = await propose(system, await paidDeal(), {}, bySignal);
    await expect(approve(system, id)).rejects.toMatchObject(refusal('REWARDS_NOT_ADOPTED'));

    await expect(system.perform((work) => adopt(work, id), bySignal)).rejects.toMatchObject(
      refusal('REWARDS_TOKEN_MISSING'),
    );
    await system.perform((work) => adopt(work, id));
    await expect(approve(system, id, bySignal)).rejects.toMatchObject(refusal('REWARDS_TOKEN_MISSING'));
    await expect(system.perform((work) => adopt(work, id), APPROVER)).rejects.toMatchObject(
      refusal('REWARDS_ALREADY_ADOPTED'),
    );
    await expect(approve(system, id, { ...OPERATOR, id: 'OPS-17' })).rejects.toMatchObject(
      refusal('REWARDS_OWN_APPROVAL'),
    );
    await approve(system, id);
  });

  test('with an approvalId is not for a person to approve, and uses that ID up', async () => {
    const [given, approvalId] = [await paidDeal(), randomUUID()];
    const id = await propose(system, given, { approvalId });
    await expect(approve(system, id)).rejects.toMatchObject(refusal('REWARDS_IN_APPROVAL'));
    await system.perform((work) => decide(work, id, 'Cancelled'));
    await expect(propose(system, given, { approvalId })).rejects.toMatchObject(refusal('REWARDS_APPROVAL_USED'));
  });

  test('never misses an approval that arrives at the same moment', async () => {
    const given = await paidDeal();
    for (let round = 0; round < 6; round++) {
      const approvalId = randomUUID();
      const event = {
        messageId: randomUUID(),
        approvalId,
        verdict: 'Approved',
        dealId: given.dealId,
        amount: '1',
      } as const;
      const absent = {
        approverId: 'fin-4',
        rejectReason: null,
        correlationId: null,
        traceparent: null,
        editedBy: null,
      };
      await Promise.all([
        propose(system, given, { amount: '1', approvalId }),
        receiveApproval(system.context, { ...event, ...absent }),
      ]);
    }
    expect((await system.story(given.dealId)).ledgers).toMatchObject([{ corrected: '6.00' }]);
  });

  test('that is undecided is withdrawn when its task is settled', async () => {
    const given = await paidDeal();
    await propose(system, given, { approvalId: randomUUID() });
    await settle(system, given);
    expect(await system.story(given.dealId)).toMatchObject({
      corrections: [{ status: 'Cancelled' }],
      tasks: [{ resolution: 'Settled' }],
      ledgers: [{ onHold: true }],
    });
  });
});

describe('a waiver', () => {
  test('lifts the hold once approved, and only the uncorrected remainder is paid', async () => {
    const given = await cancelledDeal(system, { commission: commission('MoneyReceived') });
    const [lineId, orderId] = [given.commission.lines[0]!.id, randomUUID()];
    const correctionId = await propose(system, given, { amount: '50000' });
    await expect(waive(given)).rejects.toMatchObject(refusal('REWARDS_UNDECIDED'));
    await approve(system, correctionId);
    const waiverId = await waive(given);
    await expect(order(lineId)).rejects.toMatchObject(refusal('REWARDS_DEAL_ON_HOLD'));
    await expect(approve(system, waiverId, OPERATOR)).rejects.toMatchObject(refusal('REWARDS_OWN_APPROVAL'));
    await approve(system, waiverId);

    await order(lineId, orderId);
    await system.perform((work) => payOrder(work, orderId, undefined, EMPTY_TAILS));
    await commitCancel(system, given.dealId);

    expect((await showPayoutOrder(system.context.db, orderId)).items).toMatchObject([{ amount: '100000.00' }]);
    expect(await system.story(given.dealId)).toMatchObject({
      commission: { status: 'Paid', lines: [{ payable: '100000.00', paid: true }] },
      waivers: [{ amount: '100000.00' }],
      debts: [],
      tasks: [{ status: 'Resolved', resolution: 'Waived' }],
    });
  });

  test("answers a stranger's cancellation, and lapses when the developer cancels too", async () => {
    const given = deal({ commission: commission('MoneyReceived') });
    const task = { dealId: given.dealId, branch: 'commission' } as const;
    await commitCancel(system, given.dealId, randomUUID());
    await system.load(given);
    await commitCancel(system, given.dealId, undefined, 'late-accrual');
    await expect(propose(system, task)).rejects.toMatchObject(refusal('REWARDS_TENANT_MISMATCH'));
    await approve(system, await waive(task));
    expect(await system.story(given.dealId)).toMatchObject({
      tasks: [{ reason: 'tenant-mismatch', resolution: 'Waived' }],
      ledgers: [{ onHold: false }],
    });

    await commitCancel(system, given.dealId);
    expect(await system.story(given.dealId)).toMatchObject({
      tasks: [{ reason: 'cancel-forbidden-money-received', status: 'Open' }],
      ledgers: [{ onHold: true, correctable: '150000.00' }],
    });
  });

  test('of a referral lapses too, though it was approved before anyone knew who the developer is', async () => {
    const given = deal({ referral: referral('Paid') });
    await system.load(given);
    await commitCancel(system, given.dealId, randomUUID());
    await approve(system, await waive({ dealId: given.dealId, branch: 'referral' }));
    await system.load({ dealId: given.dealId, commission: commission() });

    await commitCancel(system, given.dealId);
    const { tasks, ledgers } = await system.story(given.dealId);
    expect(tasks.at(-1)).toMatchObject({ branch: 'referral', status: 'Open' });
    expect(ledgers.at(-1)).toMatchObject({ onHold: true, correctable: '5000.50' });
  });
});

describe('a debt', () => {
  test('is repaid in parts and written off for the rest, which resolves the task once the parts are confirmed', async () => {
    const { dealId, debtId } = await owedDeal(system);
    const paymentId = await repay(debtId, '100000', 'PP-1');
    await expect(repay(debtId, '1', 'pp-1')).rejects.toMatchObject(refusal('REWARDS_ALREADY_BOOKED'));
    await expect(repay(debtId, '50000.01')).rejects.toMatchObject(refusal('REWARDS_EXCEEDS_DEBT'));
    const writeOffId = await system.perform((work) => proposeWriteOff(work, debtId, { note: 'Insolvent' }));
    expect((await system.story(dealId)).tasks[0]!.nextStep).toContain('approve or reject the write-off');
    await approve(system, writeOffId);
    expect((await system.story(dealId)).tasks).toMatchObject([
      { status: 'Open', nextStep: expect.stringContaining('have an approver confirm it') },
    ]);
    await confirm(paymentId);
    expect(await system.story(dealId)).toMatchObject({
      debts: [{ owed: '150000.00', repaid: '100000.00', writtenOff: '50000.00', outstanding: '0.00' }],
      tasks: [{ resolution: 'Corrected' }],
    });
  });

  test('is neither repaid by hand nor written off where it is reserved, and a reservation ends once', async () => {
    const { dealId, debtId } = await owedDeal(system);
    const [failed, paid] = [randomUUID(), randomUUID()];
    const twice = (operation: (work: Work) => Promise<void>) =>
      Promise.all([system.perform(operation), system.perform(operation)]);
    const writeOffId = await system.perform((work) => proposeWriteOff(work, debtId, { amount: '1', note: 'Fee' }));
    await twice((work) => reserveDebt(work, { debtId, reservationId: failed, money: rub(15_000_000n) }));
    const paymentId = await confirm(await repay(debtId, '0.01'));
    expect(await showPayment(system.context.db, paymentId)).toMatchObject({ allocations: [], credit: '0.01' });
    await expect(approve(system, writeOffId)).rejects.toMatchObject(refusal('REWARDS_EXCEEDS_DEBT'));

    await twice((work) => releaseReservation(work, failed));
    await expect(system.perform((work) => captureReservation(work, failed))).rejects.toMatchObject(
      refusal('REWARDS_RESERVATION_ENDED'),
    );
    await system.perform((work) => reserveDebt(work, { debtId, reservationId: paid, money: rub(14_999_999n) }));
    await twice((work) => captureReservation(work, paid));
    expect(await system.story(dealId)).toMatchObject({
      debts: [{ repaid: '150000.00', reserved: '0.00', repayments: [{ amount: '0.01' }, { amount: '149999.99' }] }],
      tasks: [{ status: 'Resolved' }],
    });
  });
});

test('over random histories, owed = repaid + written off + outstanding, and a task resolves exactly at a confirmed zero', async () => {
  const minor = (text: string) => BigInt(text.replace('.', ''));
  const total = (rows: { amount: string }[]) => rows.reduce((sum, { amount }) => sum + minor(amount), 0n);
  const anyLines = fc.array(fc.record({ size: fc.integer({ min: 1, max: 30 }), paid: fc.boolean() }), {
    minLength: 1,
    maxLength: 3,
  });
  const action = fc.constantFrom('correct', 'correct', 'repay', 'repay', 'deposit', 'writeOff', 'waive');
  const verdict = fc.constantFrom(...(['Approved', 'Approved', 'Approved', 'Rejected', 'Cancelled', null] as const));
  const step = fc.record({ action, verdict, size: fc.bigInt(1n, 20n), pick: fc.nat() });
  const seen = new Set<string>();

  const property = fc.asyncProperty(anyLines, fc.array(step, { minLength: 8, maxLength: 12 }), async (parts, steps) => {
    const lines = parts.map(({ size, paid }) => line({ amount: formatAmount(rub(BigInt(size))), paid }));
    const amount = formatAmount(rub(total(lines)));
    const given = await cancelledDeal(system, { commission: commission('MoneyReceived', { amount, lines }) });
    let story = await system.story(given.dealId);
    const recoveries: { debtId: string; amount: string }[] = [];
    const unconfirmed: (string | null)[] = [];
    for (const { action, verdict, size, pick } of steps) {
      const debtId = story.debts[pick % story.debts.length]?.id ?? randomUUID();
      const [amount, reservationId] = [formatAmount(rub(size)), randomUUID()];
      const actions = {
        correct: () => propose(system, given, { amount }),
        waive: () => waive(given),
        writeOff: () => system.perform((work) => proposeWriteOff(work, debtId, { amount: '0.01', note: 'Small' })),
        async repay() {
          const id = await repay(debtId, formatAmount(rub(1n + size / 4n)));
          recoveries.push({ debtId, amount: (await showPayment(system.context.db, id)).recovered });
          if (verdict === 'Approved') await confirm(id);
          else unconfirmed.push(id);
        },
        deposit: () =>
          system.perform(async (work) => {
            await reserveDebt(work, { debtId, reservationId, money: rub(1n) });
            if (verdict) await (verdict === 'Approved' ? captureReservation : releaseReservation)(work, reservationId);
          }),
      };
      try {
        const id = await actions[action]();
        if (id && verdict) await system.perform((work) => decide(work, id, verdict), APPROVER);
        seen.add(action);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        continue;
      }

      story = await system.story(given.dealId);
      const approved = <Row extends { status: string }>(rows: Row[]) =>
        rows.filter(({ status }) => status === 'Approved');
      const shares = approved(story.corrections).flatMap((correction) => correction.shares);
      let outstanding = 0n;
      for (const [index, { recipientId, amount }] of lines.entries()) {
        const debt = story.debts.find((candidate) => candidate.recipientId === recipientId);
        const corrected = total(shares.filter((share) => share.recipientId === recipientId));
        const isOfDebt = (row: { debtId: string | null }) => row.debtId === debt?.id;
        const writtenOff = total(approved(story.writeOffs).filter(isOfDebt)) - total(recoveries.filter(isOfDebt));
        const left = minor(debt?.outstanding ?? '0');
        expect(corrected).toBeLessThanOrEqual(minor(amount));
        expect(left).toBeGreaterThanOrEqual(0n);
        expect(total(debt?.repayments ?? []) + writtenOff + left).toBe(parts[index]!.paid ? corrected : 0n);
        outstanding += left;
      }
      const isDone = total(approved([...story.corrections, ...story.waivers])) === total(lines) && outstanding === 0n;
      const repayments = story.debts.flatMap((debt) => debt.repayments);
      const isInDoubt = repayments.some(({ paymentId }) => unconfirmed.includes(paymentId));
      expect(story.tasks[0]!.status).toBe(isDone && !isInDoubt ? 'Resolved' : 'Open');
      seen.add(story.tasks[0]!.status);
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 15, endOnFailure: true });
  expect([...seen].sort()).toEqual(['Open', 'Resolved', 'correct', 'deposit', 'repay', 'waive', 'writeOff']);
});

describe('the database', () => {
  test('stores every status of every state machine', async () => {
    const stored = async (column: string, table: string) =>
      (await system.sql(`SELECT DISTINCT ${column}::text AS value FROM ${table}`))
        .map(({ value }) => value)
        .filter(Boolean)
        .sort();
    await system.load(
      ...COMMISSION_STATUSES.map((status) => deal({ commission: commission(status) })),
      ...REFERRAL_STATUSES.map((status) => deal({ referral: referral(status) })),
      ...RECEIPT_STATUSES.map((status) =>
        deal({ commission: commission('Confirmed', { receipt: { id: randomUUID(), status } }) }),
      ),
    );
    await system.load(...['Approved', 'Paid'].map((status) => deal({ referral: referral(status, inPayout()) })));
    for (const step of [sendOrder, cancelOrder]) {
      const [approved, orderId] = [deal({ referral: referral('Approved') }), randomUUID()];
      await system.load(approved);
      await system.perform(async (work) => {
        await addToPayoutOrder(work, { id: approved.referral.id, orderId, overrideReason: 'Checked' });
        await step(work, orderId, 'Checked');
      });
    }
    const { debtId, dealId } = await owedDeal(system);
    const given = await paidDeal();
    for (const reason of CORRECTION_REASONS) await propose(system, given, { amount: '1', reason });
    await propose(system, given, { amount: '1', approvalId: randomUUID() });
    const writeOff = () => system.perform((work) => proposeWriteOff(work, debtId, { amount: '1', note: 'Gone' }));
    const [rejected, withdrawn] = [await writeOff(), await writeOff()];
    await system.perform((work) => decide(work, rejected, 'Rejected'));
    await system.perform((work) => decide(work, withdrawn, 'Cancelled'));
    await waive(await paidDeal());
    for (const end of [null, captureReservation, releaseReservation]) {
      const reservationId = randomUUID();
      await system.perform((work) =>
        reserveDebt(work, { debtId, reservationId, money: rub(1n) }).then(() => end?.(work, reservationId)),
      );
    }

    expect(await stored('status', 'commission_accrual')).toEqual(COMMISSION_STATUSES.toSorted());
    expect(await stored('status', 'referral_accrual')).toEqual(REFERRAL_STATUSES.toSorted());
    expect(await stored('status', 'receipt')).toEqual(RECEIPT_STATUSES.toSorted());
    expect(await stored('status', 'payout_order')).toEqual(Object.values(enums.PayoutOrderStatus).sort());
    expect(await stored('status', 'proposal')).toEqual(PROPOSAL_STATUSES.toSorted());
    expect(Object.values(enums.ProposalKind)).toEqual(PROPOSAL_KINDS);
    expect(await stored('reason', 'proposal')).toEqual(CORRECTION_REASONS.toSorted());
    expect(await stored('status', 'debt_reservation')).toEqual(['Held', 'Released', 'Settled']);

    const changeTask = (set: string, value: string) =>
      system.sql(`UPDATE compensation_task SET ${set} WHERE deal_id = $2 RETURNING 1`, [value, dealId]);
    for (const reason of TASK_REASONS) expect(await changeTask('reason = $1', reason)).toHaveLength(1);
    for (const resolution of TASK_RESOLUTIONS) {
      const set = "status = 'Resolved', resolution = $1, resolved_at = now(), reference = 'any'";
      expect(await changeTask(set, resolution)).toHaveLength(1);
    }
    for (const [index, outcome] of Object.keys(APPROVAL_OUTCOMES).entries()) {
      await system.sql(
        "INSERT INTO approval_event (message_id, approval_id, verdict, received_at, outcome) VALUES ($1, 'any', $2, now(), $1)",
        [outcome, VERDICTS[index % VERDICTS.length]],
      );
    }
    expect(await stored('outcome', 'approval_event')).toEqual(Object.keys(APPROVAL_OUTCOMES).sort());
  });

  test('has every enum of the schema, value for value', async () => {
    const types = await system.sql('SELECT array_agg(enumlabel::text) AS labels FROM pg_enum GROUP BY enumtypid');
    const sorted = (lists: string[][]) => lists.map((labels) => labels.toSorted().join()).sort();
    expect(sorted(types.map(({ labels }) => labels))).toEqual(sorted(Object.values(enums).map(Object.values)));
  });

  test('refuses what the rules refuse', async () => {
    const { correctionId, debtId } = await owedDeal(system);
    const plannedId = await propose(system, await paidDeal());
    const refuses = (constraint: string, statement: string, id: string) =>
      expect(system.sql(statement, [id])).rejects.toMatchObject({ constraint });

    await refuses('proposal_is_decided_once', "UPDATE proposal SET status = 'Rejected' WHERE id = $1", correctionId);
    await refuses('proposal_terms_are_fixed', 'UPDATE proposal SET amount_minor = 1 WHERE id = $1', plannedId);
    await refuses('proposal_is_adopted_once', "UPDATE proposal SET proposed_by = 'ops-9' WHERE id = $1", plannedId);
    await refuses('proposal_is_kept', 'DELETE FROM proposal WHERE id = $1', plannedId);
    await refuses('debt_balance_check', 'UPDATE debt SET repaid_minor = owed_minor + 1 WHERE id = $1', debtId);
    await refuses(
      'proposal_takes_two_people',
      "UPDATE proposal SET status = 'Approved', decided_by = proposed_by, decided_at = now() WHERE id = $1",
      plannedId,
    );
    await refuses(
      'proposal_takes_two_people',
      "UPDATE proposal SET status = 'Approved', decided_by = 'fin-4', decided_at = now() WHERE id = $1",
      await propose(system, await paidDeal(), {}, { id: 'ops-17', via: 'signal', verified: false }),
    );
    await refuses(
      'correction_fits',
      `WITH second AS (
         INSERT INTO proposal (id, kind, status, deal_id, branch, accrual_id, party_id, amount_minor, currency, reason, submitted_by, submitted_at)
         SELECT gen_random_uuid(), kind, status, deal_id, branch, accrual_id, party_id, 1, currency, reason, submitted_by, now()
         FROM proposal WHERE id = $1 RETURNING id)
       INSERT INTO correction_share (correction_id, amount_minor, was_paid) SELECT id, 1, false FROM second`,
      plannedId,
    );
  });
});
