import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import type { SMTPServerOptions } from 'smtp-server';
import { mailSettings } from '../../../src/collection/app/mail-settings.js';
import { pauseAfter } from '../../../src/collection/domain/mail/attempts.js';
import { mailServer, type SmtpSettings } from '../../../src/collection/gateways/smtp.js';
import { createCertificate } from '../../../src/devstack/certificate.js';
import { log } from '../../../src/telemetry/log.js';
import { startSmtp, type Smtp } from '../../support/smtp.js';

log.level = 'silent';

const folder = await mkdtemp(join(tmpdir(), 'rewards-smtp-'));
await mkdir(join(folder, 'logs'));
const { certificateFile, keyStoreFile } = await createCertificate(folder, {});
const [cert, key] = await Promise.all([readFile(certificateFile), readFile(keyStoreFile)]);
afterAll(() => rm(folder, { recursive: true }));

const GIVEN = {
  REWARDS_SMTP_URL: 'smtp://mail.example.com',
  REWARDS_MAIL_FROM: 'finance@example.com',
  REWARDS_CONSOLE_URL: 'https://rewards.example.com',
};
const MESSAGE = { id: 'one', to: 'debtor@example.com', subject: 'Subject', text: 'Text' };

let smtp: Smtp | undefined;
afterEach(() => smtp?.stop());

/** Treats a server on loopback as `more` says, with credentials. */
async function sendThrough(options: SMTPServerOptions, more: Partial<SmtpSettings>, message = MESSAGE) {
  const passwords: unknown[] = [];
  smtp = await startSmtp({
    allowInsecureAuth: true,
    onAuth({ password }, { secure }, answer) {
      passwords.push({ password, secure });
      answer(password === 'secret' ? null : new Error('Wrong'), { user: 'rewards' });
    },
    ...options,
  });
  const settings = { ...mailSettings(smtp.settings)!.smtp, auth: { user: 'rewards', pass: 'secret' }, ...more };
  return { failure: await mailServer(settings).send(message), passwords, received: smtp.received };
}

test('mail is off without a server', () => {
  expect(mailSettings({ ...GIVEN, REWARDS_SMTP_URL: ' ' })).toBeUndefined();
});

test.each([
  ['smtp://mail.example.com', { host: 'mail.example.com', port: 587, tls: 'starttls' }],
  ['smtps://mail.example.com/', { port: 465, tls: 'implicit' }],
  ['smtp://localhost.example.com:25', { port: 25, tls: 'starttls' }],
  ['smtp://127.0.0.1:1025', { tls: 'none' }],
  ['smtp://[::1]:1025', { host: '::1', tls: 'none' }],
])('%s means %j', (url, expected) => {
  expect(mailSettings({ ...GIVEN, REWARDS_SMTP_URL: url })!.smtp).toMatchObject(expected);
});

test.each([
  ['Finance <finance@example.com>', 'Finance'],
  ['"ООО «Оператор», финансы" <finance@example.com>', 'ООО «Оператор», финансы'],
  ['finance@example.com', ''],
])('the sender may be written as %s', (from, name) => {
  expect(mailSettings({ ...GIVEN, REWARDS_MAIL_FROM: from })!.smtp.from).toEqual({
    name,
    address: 'finance@example.com',
  });
});

test.each([
  [{ REWARDS_SMTP_URL: 'mail.example.com:587' }, 'REWARDS_SMTP_URL must be a URL'],
  [{ REWARDS_SMTP_URL: 'smtp://me:secret@mail.example.com' }, 'credentials go in REWARDS_SMTP_USERNAME'],
  [{ REWARDS_SMTP_URL: 'smtp://mail.example.com?ignoreTLS=true' }, 'must have only a host and a port'],
  [{ REWARDS_SMTP_USERNAME: 'rewards' }, 'REWARDS_SMTP_PASSWORD must be set together'],
  [{ REWARDS_MAIL_FROM: 'Finance' }, 'REWARDS_MAIL_FROM must be an address'],
  [{ REWARDS_CONSOLE_URL: '' }, 'REWARDS_CONSOLE_URL must be set when REWARDS_SMTP_URL is'],
])('%j is refused', (wrong, cause) => {
  expect(() => mailSettings({ ...GIVEN, ...wrong })).toThrow(cause);
});

test.each([
  ['offers no STARTTLS', {}, cert],
  ['has a certificate that is not trusted', { disabledCommands: [], cert, key }, undefined],
])('a server that %s is given neither the password nor the mail', async (_, options, ca) => {
  expect(await sendThrough(options, { tls: 'starttls', ca })).toMatchObject({
    failure: { problem: 'ServerFailed' },
    passwords: [],
    received: [],
  });
});

test.each([
  ['starttls', { disabledCommands: [], cert, key }],
  ['implicit', { secure: true, cert, key }],
] as [SmtpSettings['tls'], SMTPServerOptions][])('with %s, the password travels encrypted', async (tls, options) => {
  expect(await sendThrough(options, { tls, ca: cert })).toMatchObject({
    failure: null,
    passwords: [{ password: 'secret', secure: true }],
  });
});

test("a wrong password and a refused sender are the server's failure, and leave no doubt", async () => {
  const wrong = await sendThrough({}, { auth: { user: 'rewards', pass: 'other' } });
  expect(wrong.failure).toEqual({ problem: 'ServerFailed', replyCode: 535, isInDoubt: false });
  await smtp!.stop();
  const sender = await sendThrough({ onMailFrom: (_from, _session, answer) => answer(new Error('No')) }, {});
  expect(sender.failure).toEqual({ problem: 'ServerFailed', replyCode: 550, isInDoubt: false });
});

test('a subject stays one header, and an address in Cyrillic arrives', async () => {
  const message = { ...MESSAGE, to: 'бухгалтер@пример.рф', subject: 'One\r\nBcc: other@example.com' };
  const { received } = await sendThrough({}, {}, message);
  expect(received).toMatchObject([{ recipients: [message.to], subject: 'One Bcc: other@example.com' }]);
});

test('pauses grow to an hour, and to a day where trying again cannot help or may deliver twice', () => {
  const minutes = (problem: 'Deferred' | 'AddressRefused' | 'ServerFailed', isInDoubt = false) =>
    [1, 3, 5000].map((attempts) => pauseAfter({ problem, replyCode: null, isInDoubt }, attempts, 15_000) / 60_000);
  expect(minutes('Deferred')).toEqual([0.5, 2, 60]);
  expect(minutes('ServerFailed', true)).toEqual([1, 16, 1440]);
  expect(minutes('AddressRefused')).toEqual([1440, 1440, 1440]);
});
