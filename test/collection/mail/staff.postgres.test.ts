import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import { mailSettings } from '../../../src/collection/app/mail-settings.js';
import type { OwnMailView, StaffMemberView } from '../../../src/collection/contracts/mail.js';
import { sendToStaff } from '../../../src/collection/operations/mail/send-to-staff.js';
import { forgetTheAbsent } from '../../../src/collection/operations/mail/staff.js';
import type { AgendaView } from '../../../src/contracts/agenda.js';
import type { Principal } from '../../../src/domain/access.js';
import { addDays } from '../../../src/domain/ledger/days.js';
import { USER_ROLES } from '../../../src/domain/roles.js';
import { QUEUES } from '../../../src/operations/agenda.js';
import { todayIn } from '../../../src/operations/ledger/reports.js';
import { proposeCorrection } from '../../../src/operations/proposal/kinds/correction.js';
import { agreePlan } from '../../../src/operations/proposal/kinds/plan.js';
import { booksOf } from '../../ledger/books.js';
import type { ApiClient } from '../../support/api.js';
import { OPERATOR } from '../../support/installation.js';
import { startSmtp } from '../../support/smtp.js';
import { useApi } from '../../support/use-api.js';

const smtp = await startSmtp();
afterAll(() => smtp.stop());
const { system, apiFor, rewards } = await useApi(smtp.settings);
const settings = { ...mailSettings(smtp.settings)!, digestHour: 0 };
const books = booksOf(system);

beforeEach(async () => {
  smtp.judge = () => 250;
  await system.sql('DELETE FROM staff_member');
});

const round = (more = {}) =>
  sendToStaff({ context: system.context, settings: { ...settings, ...more }, queues: QUEUES });
const later = () => system.sql(`UPDATE staff_member SET next_attempt_at = now()`).then(() => round());
const nextDay = () => system.sql('UPDATE staff_member SET digest_on = digest_on - 1').then(() => round());

/** Has made one request, and done nothing else. */
async function signedIn(role: keyof typeof USER_ROLES, who: Partial<Principal> = {}, language = 'en') {
  const principal = { id: randomUUID(), email: `${randomUUID()}@example.com`, permissions: USER_ROLES[role], ...who };
  const api = await apiFor(principal);
  await api.send('GET', '/v1/me', undefined, { 'accept-language': language });
  return { ...principal, api, mails: () => smtp.to(principal.email) };
}

async function countsOf(api: ApiClient) {
  const { items } = await api.get<AgendaView>('/v1/me/agenda');
  return Object.fromEntries(items.map(({ queue, count }) => [queue, count]));
}

async function openTask() {
  const task = await books.paidDeal({ [randomUUID()]: '777.77' });
  const [{ id }] = await system.sql('SELECT id FROM compensation_task WHERE deal_id = $1', [task.dealId]);
  return { ...task, id };
}

async function proposedBy(id: string) {
  const task = await openTask();
  return books.run((work) => proposeCorrection(work, task, { reason: 'DealCancelled' }), { ...OPERATOR, id });
}

describe('the agenda', () => {
  test('has only the queues that a role may act on', async () => {
    const queuesOf = async (role: keyof typeof USER_ROLES) => Object.keys(await countsOf((await signedIn(role)).api));
    expect(await queuesOf('on-call')).toEqual(['dead-letters']);
    expect(await queuesOf('approver')).toEqual(['proposals-to-decide', 'unconfirmed-transfers']);
    expect(await queuesOf('auditor')).toEqual([]);
    expect(await queuesOf('operator')).toEqual([
      ...['proposals-to-adopt', 'waiting-lines', 'conflicts', 'items-to-pay', 'open-orders'],
      ...['own-tasks', 'unowned-tasks', 'overdue-tasks', 'missed-instalments'],
      ...['last-days', 'debts-not-started', 'untold-set-offs'],
      ...['papers-to-send', 'unissued-letters', 'undelivered-mails'],
    ]);
  });

  test("leaves out a person's own proposals and payments, however their ID is spelt, and so does the digest", async () => {
    const [own, other] = [await signedIn('approver', { id: OPERATOR.id.toUpperCase() }), await signedIn('approver')];
    await proposedBy(OPERATOR.id);
    const payerId = randomUUID();
    await books.owes(payerId, '100');
    const paymentId = await books.pay(payerId, '100');
    await round();

    expect(await countsOf(own.api)).toEqual({ 'proposals-to-decide': 0, 'unconfirmed-transfers': 0 });
    expect(await countsOf(other.api)).toEqual({ 'proposals-to-decide': 1, 'unconfirmed-transfers': 1 });
    expect(own.mails()).toEqual([]);
    expect(other.mails()[0]!.text).toBe(
      [
        'Proposals to approve or reject: 1\nhttp://127.0.0.1:8080/#/approvals\n',
        'Payments and refunds to confirm: 1\nhttp://127.0.0.1:8080/#/approvals\n',
        'To stop these mails, or to change their language:\nhttp://127.0.0.1:8080/#/my-mail\n',
      ].join('\n'),
    );
    await books.confirm(paymentId);
    expect(await countsOf(other.api)).toMatchObject({ 'unconfirmed-transfers': 0 });
  });

  test('names the debtor of a plan from the day after a missed instalment until that is paid', async () => {
    const [partyId, today] = [randomUUID(), todayIn(system.context)];
    const { debtId } = await books.owes(partyId, '100');
    const instalments = [today, addDays(today, 30)].map((dueOn) => ({ dueOn, amount: '50' }));
    await books.run((work) => agreePlan(work, debtId, { instalments }));
    const { api } = await signedIn('operator');
    const missed = async () =>
      (await api.get<AgendaView>('/v1/me/agenda')).items.find(({ queue }) => queue === 'missed-instalments');

    expect(await missed()).toMatchObject({ count: 0 });
    await system.sql('UPDATE instalment SET due_on = due_on - 1');
    await books.pay(partyId, '49.99');
    expect(await missed()).toMatchObject({ count: 1, partyIds: [partyId] });
    await books.pay(partyId, '0.01');
    expect(await missed()).toMatchObject({ count: 0 });
    expect((await rewards('agenda')).stdout).toMatch(/Plans with a missed instalment +0/);
  });
});

describe('the digest', () => {
  beforeEach(() => proposedBy('someone'));

  test("comes once a day from any number of workers, not before its hour, in the console's language", async () => {
    const approver = await signedIn('approver', {}, 'ru-RU');
    await round({ digestHour: 24 });
    expect(approver.mails()).toEqual([]);
    await Promise.all([round(), round(), round()]);
    await later();
    expect(approver.mails()).toMatchObject([
      { subject: expect.stringMatching(/^Вознаграждения: .* \d\d\.\d\d\.\d{4}$/) },
    ]);

    await approver.api.write('/v1/me/mail', { language: 'en' }, 'PATCH');
    await nextDay();
    expect(approver.mails()[1]!.subject).toMatch(/^Rewards: what needs you/);
  });

  test('stops for whoever says so, has left, has lost their permissions or has been away for 30 days', async () => {
    const people = await Promise.all(Array.from({ length: 5 }, () => signedIn('approver')));
    const [tired, left, demoted, away, present] = people;
    await tired!.api.write('/v1/me/mail', { digest: 'off' }, 'PATCH');
    expect((await rewards('staff', 'forget', left!.id)).exitCode).toBe(0);
    await signedIn('platform', { id: demoted!.id, email: demoted!.email });
    await system.sql(`UPDATE staff_member SET seen_at = now() - interval '31 days' WHERE id = $1`, [away!.id]);
    await round();
    expect(people.map(({ mails }) => mails().length)).toEqual([0, 0, 0, 0, 1]);

    await forgetTheAbsent(system.context.db, settings.staffDays);
    const { items } = await (await apiFor()).get<{ items: StaffMemberView[] }>('/v1/staff');
    expect(items.flatMap(({ address }) => address ?? []).sort()).toEqual([tired!.email, present!.email].sort());
  });

  test("goes to no company's user, and whoever has no address is told so", async () => {
    const agent = await signedIn('approver', { companyId: randomUUID() });
    const nameless = await apiFor({ id: 'nameless' });
    expect((await nameless.get<OwnMailView>('/v1/me/mail')).obstacle).toContain('no verified e-mail address');
    await round();
    expect(agent.mails()).toEqual([]);
  });

  test('to a refused address stops no other, and follows the token to a new one', async () => {
    const [refused, other] = [await signedIn('approver', { id: 'a' }), await signedIn('approver', { id: 'b' })];
    smtp.refused.set(refused.email, 550);
    await round();
    expect((await refused.api.get<OwnMailView>('/v1/me/mail')).obstacle).toContain('did not take');
    const moved = await signedIn('approver', { id: 'a' });
    await round();
    expect([refused, other, moved].map(({ mails }) => mails().length)).toEqual([0, 1, 1]);
  });

  test('that may have left is repeated with the same Message-ID, and says so', async () => {
    const approver = await signedIn('approver');
    smtp.judge = () => 'hang-up';
    await round();
    smtp.judge = () => 250;
    await later();
    const [first, second] = approver.mails();
    expect([first, second].map((mail) => mail!.text!.startsWith('This may repeat'))).toEqual([false, true]);
    expect(second!.messageId).toBe(first!.messageId);
  });
});

test('tasks that someone else assigns come as one mail with their links, while they are still theirs', async () => {
  const [owner, lead] = [await signedIn('operator'), await signedIn('operator', { id: 'lead' })];
  const [one, two, taken, passedOn] = [await openTask(), await openTask(), await openTask(), await openTask()];
  for (const { id } of [one, two, passedOn]) await lead.api.write(`/v1/tasks/${id}/assign`, { owner: owner.id });
  await owner.api.write(`/v1/tasks/${taken.id}/assign`, {});
  await lead.api.write(`/v1/tasks/${passedOn.id}/assign`, {});
  await round({ digestHour: 24 });
  await lead.api.write(`/v1/tasks/${one.id}/assign`, { owner: owner.id });
  await round({ digestHour: 24 });

  expect(lead.mails()).toEqual([]);
  expect(owner.mails()).toMatchObject([{ subject: 'Rewards: 2 tasks are assigned to you' }]);
  expect(owner.mails()[0]!.text!.match(/(?<=#\/deals\/).*/g)).toEqual([one.dealId, two.dealId]);
  expect(await countsOf(owner.api)).toMatchObject({ 'own-tasks': 3 });
});

test('nothing is mailed in shadow', async () => {
  await proposedBy('someone');
  const approver = await signedIn('approver');
  await system.context.db.operatingMode.create({ data: { mode: 'shadow' } });
  await round();
  expect(approver.mails()).toEqual([]);
  expect((await approver.api.get<OwnMailView>('/v1/me/mail')).obstacle).toContain('shadow');
});
