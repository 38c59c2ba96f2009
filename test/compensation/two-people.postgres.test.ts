import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { claimSettings } from '../../src/app/settings/access.js';
import { actorOf } from '../../src/domain/access.js';
import type { Actor } from '../../src/domain/audit.js';
import { addDays, dayAt } from '../../src/domain/ledger/days.js';
import { principalOf } from '../../src/gateways/token-claims.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { recordCommission } from '../../src/operations/accrual/record.js';
import { receiveApproval } from '../../src/operations/compensation/approvals.js';
import { recordRepayment } from '../../src/operations/ledger/by-hand.js';
import { adopt, decide } from '../../src/operations/proposal/decide.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { proposeWaiver } from '../../src/operations/proposal/kinds/waiver.js';
import { proposeWriteOff } from '../../src/operations/proposal/kinds/write-off.js';
import { showProposal } from '../../src/operations/proposal/views.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, line, referral } from '../support/deals.js';
import { EMPTY_TAILS } from '../support/empty-topics.js';
import { usePostgres } from '../support/installation.js';
import { approve, APPROVER, cancelledDeal, commitCancel, owedDeal, propose, refusal, settle } from './cases.js';
import { inEnglish } from '../support/english.js';

const system = usePostgres();

const TEN_DAYS_LATER = '2026-03-11T07:00:00.000Z';
const BY_SIGNAL: Actor = { id: 'ops-17', via: 'signal', verified: false };

type Task = Parameters<typeof proposeWaiver>[1];
const paidDeal = (fields: object = {}) => cancelledDeal(system, { commission: commission('Paid', fields) });
const waive = (task: Task) => system.perform((work) => proposeWaiver(work, task, 'The deal stands'));
const writeOff = (debtId: string, amount?: string) =>
  system.perform((work) => proposeWriteOff(work, debtId, { amount, note: 'Bankrupt' }));
const cancelAt = (dealId: string, cancelledAt: string, tenantId = DEVELOPER) =>
  commitCancel(system, dealId, tenantId, 'message', cancelledAt);
const approval = (approvalId: string, dealId: string, amount: string, approverId: string | null) => ({
  ...{ messageId: randomUUID(), approvalId, verdict: 'Approved' as const, dealId, amount, approverId },
  ...{ rejectReason: null, correlationId: null, traceparent: null, editedBy: null },
});

describe('a waiver', () => {
  const received = () => cancelledDeal(system, { commission: commission('MoneyReceived') });
  const standing = { ledgers: [{ onHold: false }], tasks: [{ status: 'Resolved' }] };
  const lapsed = { ledgers: [{ onHold: true, waived: '0.00' }], tasks: [{ status: 'Open' }] };

  test('outlasts a repeat, and lapses with each cancellation that is dated later', async () => {
    const given = await received();
    await approve(system, await waive(given));
    for (const time of [CANCELLED_AT, '2026-02-01T07:00:00.000Z']) await cancelAt(given.dealId, time);
    expect(await system.story(given.dealId)).toMatchObject(standing);

    await cancelAt(given.dealId, TEN_DAYS_LATER);
    const story = await system.story(given.dealId);
    expect(story).toMatchObject(lapsed);
    expect(story.cancellations).toMatchObject([{ cancelledAt: CANCELLED_AT, cancelledAgainAt: TEN_DAYS_LATER }]);
    expect(story.audit.slice(-3).map(({ action }) => action)).toEqual([
      'deal-cancelled-again',
      'waiver-lapsed',
      'task-reopened',
    ]);
    const item = { id: given.commission.lines[0]!.id, orderId: randomUUID(), overrideReason: 'Urgent' };
    await expect(system.perform((work) => addToPayoutOrder(work, item))).rejects.toMatchObject(
      refusal('REWARDS_DEAL_ON_HOLD'),
    );

    await approve(system, await waive(given));
    await cancelAt(given.dealId, TEN_DAYS_LATER);
    expect(await system.story(given.dealId)).toMatchObject(standing);
    await cancelAt(given.dealId, '2026-03-12T07:00:00.000Z');
    expect(await system.story(given.dealId)).toMatchObject(lapsed);
  });

  test('of a settled task brings the task back when it lapses', async () => {
    const given = await received();
    await settle(system, given);
    await approve(system, await waive(given));
    await cancelAt(given.dealId, TEN_DAYS_LATER);
    expect(await system.story(given.dealId)).toMatchObject(lapsed);
  });

  test("of a deal with no known developer lapses with another company's later cancellation", async () => {
    const given = await cancelledDeal(system, { referral: referral('Paid') });
    await approve(system, await waive(given));
    await cancelAt(given.dealId, TEN_DAYS_LATER, randomUUID());
    expect(await system.story(given.dealId)).toMatchObject(lapsed);
  });

  test('that is undecided is withdrawn by a later cancellation', async () => {
    const given = await received();
    await waive(given);
    await cancelAt(given.dealId, TEN_DAYS_LATER);
    expect((await system.story(given.dealId)).waivers).toMatchObject([
      { status: 'Cancelled', decidedBy: 'system:rewards', decisionNote: expect.stringContaining('cancelled again') },
    ]);
  });
});

describe('what no line distributes', () => {
  const debtsAfterCorrection = async (task: Task) => {
    await approve(system, await propose(system, task));
    return Object.fromEntries((await system.story(task.dealId)).debts.map((debt) => [debt.recipientId, debt.owed]));
  };

  test('of a paid commission is owed by the agency', async () => {
    const bare = await paidDeal({ lines: [] });
    expect(await debtsAfterCorrection(bare)).toEqual({ [bare.commission.tenantId]: '150000.00' });
    expect((await system.story(bare.dealId)).tasks).toMatchObject([{ status: 'Open' }]);

    const share = line({ amount: '90000.00' });
    const partly = await paidDeal({ lines: [share] });
    expect(await debtsAfterCorrection(partly)).toEqual({
      [share.recipientId]: '90000.00',
      [partly.commission.tenantId]: '60000.00',
    });
  });

  test('is owed by nobody when this service paid the lines, and nothing else', async () => {
    const share = line({ amount: '90000.00' });
    const given = deal({ commission: commission('MoneyReceived', { lines: [share] }) });
    await system.load(given);
    const orderId = randomUUID();
    await system.perform((work) =>
      addToPayoutOrder(work, { id: share.id, orderId, overrideReason: 'No consumers run' }),
    );
    await system.perform((work) => payOrder(work, orderId, undefined, EMPTY_TAILS));
    await commitCancel(system, given.dealId);
    expect(await debtsAfterCorrection({ ...given, branch: 'commission' })).toEqual({ [share.recipientId]: '90000.00' });
  });
});

describe('an approval event', () => {
  const waiting = (words: string) => ({
    corrections: [{ status: 'InApproval', waitsFor: expect.stringContaining(words) }],
    tasks: [{ nextStep: expect.stringContaining(words) }],
    debts: [],
  });
  const approved = { corrections: [{ status: 'Approved', decidedBy: 'fin-4' }], debts: [{ owed: '150000.00' }] };

  async function awaited(actor?: Actor) {
    const [given, approvalId] = [await paidDeal(), randomUUID()];
    return {
      submit: () => propose(system, given, { approvalId }, actor),
      send: (approverId: string | null) =>
        receiveApproval(system.context, approval(approvalId, given.dealId, '150000.00', approverId)),
      story: () => system.story(given.dealId),
    };
  }

  test('that names nobody leaves its correction waiting for one that does', async () => {
    const { submit, send, story } = await awaited();
    await submit();
    expect(await send(null)).toBe('refused-without-two-people');
    expect(await story()).toMatchObject(waiting('names no approver'));
    await send('fin-4');
    expect(await story()).toMatchObject(approved);
  });

  test.each(['before', 'after'])(
    "that comes %s a signal's correction decides it once that is adopted",
    async (when) => {
      const { submit, send, story } = await awaited(BY_SIGNAL);
      if (when === 'before') await send('fin-4');
      const id = await submit();
      if (when === 'after') expect(await send('fin-4')).toBe('kept-until-adopted');
      expect(await story()).toMatchObject(waiting('Its approval has come'));
      await system.perform((work) => adopt(work, id));
      expect(await story()).toMatchObject(approved);
      expect((await story()).audit.find(({ action }) => action === 'correction-approved')?.actor).toBe(
        'system:rewards',
      );
    },
  );

  test('does not count once its approver has adopted the correction', async () => {
    const { submit, send, story } = await awaited(BY_SIGNAL);
    const id = await submit();
    await send('fin-4');
    await system.perform((work) => adopt(work, id), APPROVER);
    expect(await story()).toMatchObject(waiting('proposer as its approver'));
  });
});

describe('a proposal', () => {
  test('to write off is withdrawn, with the cause, when its debt is repaid', async () => {
    const { dealId, debtId } = await owedDeal(system);
    await writeOff(debtId, '100000');
    await writeOff(debtId, '20000');
    await system.perform((work) => recordRepayment(work, debtId, { amount: '100000', reference: 'PP-1' }));
    expect((await system.story(dealId)).writeOffs).toMatchObject([
      {
        status: 'Cancelled',
        decidedBy: 'system:rewards',
        decisionNote: expect.stringContaining('Less is outstanding'),
      },
      { status: 'Planned' },
    ]);
  });

  test('to write off what another already covers is refused', async () => {
    const { dealId, debtId } = await owedDeal(system);
    await writeOff(debtId, '100000');
    await expect(writeOff(debtId, '50000.01')).rejects.toMatchObject(refusal('REWARDS_EXCEEDS_DEBT'));
    await writeOff(debtId);
    await expect(writeOff(debtId)).rejects.toMatchObject(refusal('REWARDS_EXCEEDS_DEBT'));
    expect((await system.story(dealId)).writeOffs.map(({ amount }) => amount)).toEqual(['100000.00', '50000.00']);
  });

  test("to correct a referral is refused, then withdrawn, once the canceller proves not to be the deal's developer", async () => {
    const given = await cancelledDeal(system, { referral: referral('Paid') });
    const id = await propose(system, given);
    const late = { dealId: given.dealId, amount: '1', currency: 'RUB', tenantId: randomUUID() };
    // The run that follows a late accrual is held back here, to see what happens before it.
    await system.perform((work) =>
      recordCommission({ ...work, afterCommit: () => undefined }, { ...late, developerCompanyId: randomUUID() }),
    );
    await expect(approve(system, id)).rejects.toMatchObject(refusal('REWARDS_TENANT_MISMATCH'));
    await commitCancel(system, given.dealId, DEVELOPER, 'late-accrual');
    expect(await system.story(given.dealId)).toMatchObject({
      corrections: [{ status: 'Cancelled', decisionNote: expect.stringContaining('developer has not cancelled') }],
      debts: [],
    });
  });
});

test.each<[string, (debtId: string) => Promise<unknown>]>([
  ['repaid', (debtId) => system.perform((work) => recordRepayment(work, debtId, { amount: '1', reference: debtId }))],
  ['written off', async (debtId) => approve(system, await writeOff(debtId, '1'))],
])('a plan that waits is withdrawn once a part of its debt is %s', async (_, change) => {
  const { debtId } = await owedDeal(system);
  const instalments = [{ dueOn: addDays(dayAt(new Date(), system.context.timeZone), 400), amount: '150000' }];
  const id = await system.perform((work) => agreePlan(work, debtId, { instalments }));
  const other = await writeOff(debtId, '2');
  expect(await showProposal(system.context.db, id)).toMatchObject({ status: 'Planned' });

  await change(debtId);

  expect(await showProposal(system.context.db, other)).toMatchObject({ status: 'Planned' });
  expect(inEnglish(await showProposal(system.context.db, id))).toMatchObject({
    status: 'Cancelled',
    decidedBy: 'system:rewards',
    decisionNote: expect.stringContaining('do not add up'),
  });
});

test('a person is still one person after the claim that names users has been changed', async () => {
  const settings = claimSettings({ REWARDS_TOKEN_USER_CLAIM: 'preferred_username' });
  const renamed = (sub: string) =>
    actorOf(principalOf({ sub, preferred_username: `name of ${sub}`, acts_for: 'platform' }, settings), 'api');
  const id = await waive(await paidDeal());
  const approveAs = (sub: string) => system.perform((work) => decide(work, id, 'Approved'), renamed(sub));

  await expect(approveAs('ops-17')).rejects.toMatchObject({ code: 'REWARDS_OWN_APPROVAL' });
  await approveAs('fin-4');

  expect(await system.sql('SELECT decided_by FROM proposal WHERE id = $1', [id])).toEqual([
    { decided_by: 'name of fin-4' },
  ]);
});
