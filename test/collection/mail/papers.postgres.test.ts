import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { mailSettings } from '../../../src/collection/app/mail-settings.js';
import type { MailView } from '../../../src/collection/contracts/mail.js';
import { queueMail } from '../../../src/collection/operations/mail/queue.js';
import { measureMails, sendPapers } from '../../../src/collection/operations/mail/send-papers.js';
import { readPaperFile } from '../../../src/collection/operations/paper/file.js';
import type { AgendaView } from '../../../src/contracts/agenda.js';
import { todayIn } from '../../../src/operations/ledger/reports.js';
import { editParty } from '../../../src/operations/party/edit.js';
import { eraseCopies } from '../../../src/store/party/erasure.js';
import { configureLog } from '../../../src/telemetry/log.js';
import { registry } from '../../../src/telemetry/metrics.js';
import { eventually } from '../../support/eventually.js';
import { startSmtp } from '../../support/smtp.js';
import { useApi } from '../../support/use-api.js';
import { debtorOf, introduceUs } from '../debtors.js';

const smtp = await startSmtp();
afterAll(() => smtp.stop());
const { system, apiFor, rewards } = await useApi(smtp.settings);
const settings = mailSettings(smtp.settings)!;

beforeAll(() => introduceUs(system));
beforeEach(async () => {
  await smtp.start();
  smtp.judge = () => 250;
  await system.sql(`UPDATE mail SET status = 'Withdrawn' WHERE status = 'Queued'`);
});

const round = () => sendPapers(system.context, settings);
/** Every pause and lease is over. */
const later = () => system.sql(`UPDATE mail SET next_attempt_at = now() - interval '1 second'`).then(round);
const newAddress = () => `${randomUUID()}@example.com`;

/** Owes 100, and its notice is queued. */
async function noticed(record: { email?: string | null; name?: string } = {}) {
  const email = newAddress();
  const debtor = await debtorOf(system, todayIn(system.context), { email, ...record });
  debtor.books.clock.now = null;
  const { debtId } = await debtor.owes('100');
  const { issued } = await debtor.review();
  const list = async () => (await (await apiFor()).get<{ items: MailView[] }>(`/v1/mails?partyId=${debtor.id}`)).items;
  return {
    ...{ id: debtor.id, books: debtor.books, review: debtor.review, email, debtId, paperId: issued[0]!.id, list },
    pays: (amount: string) => debtor.books.pay(debtor.id, amount, { paidOn: todayIn(system.context) }),
    edit: (edit: object) => system.perform((work) => editParty(work, debtor.id, edit)),
    marks: () => smtp.to(email).map(({ subject }) => subject!.startsWith('Повторно')),
  };
}

/** The next mail is read whole, and its answer waits. */
function holdNextMail() {
  let release!: () => void;
  const arrived = new Promise<void>((resolve) => {
    smtp.judge = () => {
      smtp.judge = () => 250;
      resolve();
      return new Promise((answer) => (release = () => answer(250)));
    };
  });
  return { arrived, release: () => release() };
}

async function restored(stage: 'Prepared' | 'Finished') {
  const finished = stage === 'Finished' ? new Date() : null;
  await system.sql('DELETE FROM restore');
  await system.context.db.restore.create({
    data: {
      ...{ id: randomUUID(), stage, isOpen: finished ? null : true, cause: 'a test', since: new Date(0) },
      ...{ noticedAt: new Date(), preparedAt: new Date(), resumedAt: finished, finishedAt: finished },
      finishedBy: finished && 'ops-17',
    },
  });
}

test('a notice goes once, as it was issued, and its debt gets a due day', async () => {
  const debtor = await noticed();
  await round();
  await later();

  const [mail, ...others] = smtp.to(debtor.email);
  const { title, fileName, pdf } = await readPaperFile(system.context.db, debtor.paperId);
  const [view] = await debtor.list();
  expect(others).toEqual([]);
  expect(mail).toMatchObject({ subject: `${title} — ООО «Оператор»`, messageId: `<${view!.id}@example.com>` });
  expect(mail!.from!.value).toEqual([{ name: 'Финансы', address: 'finance@example.com' }]);
  expect(mail!.attachments.map((file) => [file.filename, file.content.equals(pdf)])).toEqual([[fileName, true]]);
  expect(view).toMatchObject({ status: 'Sent', address: debtor.email, mayRepeat: false, attempts: 1, waitsFor: null });
  expect(await (await apiFor()).get(`/v1/debts/${debtor.debtId}`)).toMatchObject({ dueOn: expect.any(String) });
});

test('a name stays text in the headers and the body', async () => {
  const debtor = await noticed();
  const name = 'Ромашка\r\nBcc: other@example.com\r\n.\r\n<b>ООО</b>';
  await system.sql('UPDATE party SET name = $2 WHERE id = $1', [debtor.id, name]);
  await debtor.review();
  await round();

  const [mail] = smtp.to(debtor.email);
  expect(mail).toMatchObject({ recipients: [debtor.email], html: false });
  expect(mail!.headers.has('bcc')).toBe(false);
  expect(mail!.text).toContain('Кому: Ромашка Bcc: other@example.com . <b>ООО</b>\n');
});

describe('a letter that has waited', () => {
  test('is not sent once its debt is paid', async () => {
    const debtor = await noticed();
    await debtor.pays('100');
    await round();
    expect(debtor.marks()).toEqual([]);
    expect(await debtor.list()).toMatchObject([{ status: 'Withdrawn' }]);
  });

  test('is not mailed once a clerk has posted it, unless she asks, and then it says so', async () => {
    const debtor = await noticed();
    const api = await apiFor();
    await api.write(`/v1/papers/${debtor.paperId}/send`, { way: 'Post' });
    await round();
    expect(debtor.marks()).toEqual([]);

    await system.perform((work) => queueMail(work, { paperId: debtor.paperId, partyId: debtor.id }));
    await round();
    expect(debtor.marks()).toEqual([true]);
  });

  test('waits out a restore, and then says that it may be a repeat', async () => {
    const debtor = await noticed();
    try {
      await restored('Prepared');
      await round();
      expect(await debtor.list()).toMatchObject([{ status: 'Queued', waitsFor: expect.stringContaining('restore') }]);

      await restored('Finished');
      await round();
      await debtor.review();
      await round();
      expect(debtor.marks()).toEqual([true]);
    } finally {
      await system.sql('DELETE FROM restore');
    }
  });
});

describe('a server that fails', () => {
  test('loses no letter while it is down, and none is marked afterwards', async () => {
    const debtors = [await noticed(), await noticed()];
    await smtp.stop();
    await round();
    await later();
    expect(await debtors[1]!.list()).toMatchObject([{ status: 'Queued', problem: 'ServerFailed' }]);
    await measureMails(system.context);
    expect(await registry.metrics()).toMatch(/rewards_mails_queued\{problem="ServerFailed"\} 2\n/);
    expect(await registry.metrics()).toMatch(/rewards_mail_server_up\{.*\} 0\n/);

    await smtp.start();
    await later();
    expect(debtors.map(({ marks }) => marks())).toEqual([[false], [false]]);
  });

  test('refuses one address: the others go, the log names none, and a mended address lets it go', async () => {
    const [refused, other] = [await noticed(), await noticed()];
    smtp.refused.set(refused.email, 550);
    const logFile = await system.file('');
    configureLog('debug', logFile);
    await round().finally(() => configureLog('silent', 2));
    await round();

    expect(other.marks()).toEqual([false]);
    expect(await refused.list()).toMatchObject([{ problem: 'AddressRefused', replyCode: 550, attempts: 1 }]);
    expect(readFileSync(logFile, 'utf8')).toContain('"ReplyCode":550');
    expect(readFileSync(logFile, 'utf8')).not.toContain('example.com');
    expect((await rewards('mail', 'list', '--party', refused.id)).stdout).toMatch(/refuses the address.* Reply 550/s);
    expect((await (await apiFor()).get<AgendaView>('/v1/me/agenda')).items).toContainEqual(
      expect.objectContaining({ queue: 'undelivered-mails', count: 1, partyIds: [refused.id] }),
    );

    const email = newAddress();
    await refused.edit({ email });
    await round();
    expect(smtp.to(email).map(({ subject }) => subject)).toEqual([expect.stringMatching(/^Уведомление/)]);
  });

  test('a letter to a party without an address goes when it gets one', async () => {
    const debtor = await noticed({ email: null });
    await round();
    expect(await debtor.list()).toMatchObject([{ status: 'Queued', problem: 'NoAddress' }]);
    await debtor.edit({ email: debtor.email });
    await round();
    expect(debtor.marks()).toEqual([false]);
  });

  test.each([
    [451, 'Deferred'],
    [554, 'MessageRefused'],
  ] as const)('answers %d: the letter pauses as %s, and a person can end the pause', async (code, problem) => {
    const debtor = await noticed();
    smtp.judge = () => code;
    await round();
    smtp.judge = () => 250;
    await system.sql(`UPDATE mail SET next_attempt_at = next_attempt_at + interval '1 hour'`);
    await round();
    const [mail] = await debtor.list();
    expect(mail).toMatchObject({ status: 'Queued', problem, replyCode: code });

    const api = await apiFor();
    await api.write(`/v1/mails/${mail!.id}/retry`, {});
    await round();
    expect(debtor.marks()).toEqual([false]);
    expect((await api.send('POST', `/v1/mails/${mail!.id}/retry`, {})).body.code).toBe('REWARDS_WRONG_STATUS');
  });

  test('hangs up without an answer: the repeat says so, and has the same Message-ID', async () => {
    const debtor = await noticed();
    smtp.judge = () => 'hang-up';
    await round();
    smtp.judge = () => 250;
    await later();

    const [first, second] = smtp.to(debtor.email);
    expect(debtor.marks()).toEqual([false, true]);
    expect(second).toMatchObject({ messageId: first!.messageId, text: expect.stringContaining('повторная отправка') });
  });

  test('hangs up, and the debtor pays a part: the letter for the rest says that it may be a repeat', async () => {
    const debtor = await noticed();
    smtp.judge = () => 'hang-up';
    await round();
    smtp.judge = () => 250;
    await debtor.pays('40');
    await debtor.review();
    await later();
    expect(debtor.marks()).toEqual([false, true]);
    expect(new Set(smtp.to(debtor.email).map(({ messageId }) => messageId)).size).toBe(2);
  });
});

describe('workers', () => {
  test('that run at once send each letter once', async () => {
    const debtors = [await noticed(), await noticed(), await noticed()];
    await Promise.all([round(), round(), round()]);
    expect(debtors.map(({ marks }) => marks())).toEqual([[false], [false], [false]]);
  });

  test('leave alone a letter that one is handing over, whatever people do, and its lease is renewed', async () => {
    const debtor = await noticed();
    const held = holdNextMail();
    const sending = sendPapers(system.context, { ...settings, smtp: { ...settings.smtp, timeoutMs: 6000 } });
    await held.arrived;
    const [{ id }] = (await debtor.list()) as [MailView];
    const lease = async () => +(await system.sql('SELECT next_attempt_at AS at FROM mail WHERE id = $1', [id]))[0].at;
    const first = await lease();
    await (await apiFor()).write(`/v1/mails/${id}/retry`, {});
    await debtor.edit({ email: newAddress() });
    await round();
    await eventually(async () => expect(await lease()).toBeGreaterThan(first));
    held.release();
    await sending;
    expect(await debtor.list()).toMatchObject([{ attempts: 1, address: debtor.email }]);
  });

  test('repeat the letter of one that has vanished, say so, and record one sending', async () => {
    const debtor = await noticed();
    const held = holdNextMail();
    const vanished = round();
    await held.arrived;
    await later();
    held.release();
    await vanished;

    expect(debtor.marks()).toEqual([true, false]);
    expect(new Set(smtp.to(debtor.email).map(({ messageId }) => messageId)).size).toBe(1);
    expect(await system.sql('SELECT FROM paper_sending WHERE paper_id = $1', [debtor.paperId])).toHaveLength(1);
  });
});

test('erasing a person takes their address from their mails, even from one that is failing, and sends no more', async () => {
  const debtor = await noticed();
  smtp.judge = async () => system.perform(({ tx }) => eraseCopies(tx, debtor.id, [])).then(() => 451);
  await round();
  smtp.judge = () => 250;
  await later();
  expect(debtor.marks()).toEqual([]);
  expect(await debtor.list()).toMatchObject([{ status: 'Withdrawn', address: null }]);
});
