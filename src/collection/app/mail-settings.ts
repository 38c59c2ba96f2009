import { z } from 'zod';
import { secureUrl } from '../../app/settings/access.js';
import { LOOPBACK } from '../../app/settings/environment.js';
import { fileContents, readSettings, wholeNumber, type Environment } from '../../app/settings/read.js';
import type { MailSettings } from '../operations/mail/settings.js';

const NOT_SET = { error: 'must be set when REWARDS_SMTP_URL is' };

const variables = z
  .object({
    REWARDS_SMTP_URL: z
      .url({ protocol: /^smtps?$/, hostname: /./, error: 'must be a URL, such as smtp://mail.example.com:587' })
      .transform((text) => new URL(text))
      .refine(
        ({ username, password, pathname, search, hash }) => !(username + password + pathname.slice(1) + search + hash),
        'must have only a host and a port; credentials go in REWARDS_SMTP_USERNAME and REWARDS_SMTP_PASSWORD',
      ),
    REWARDS_SMTP_USERNAME: z.string().optional(),
    REWARDS_SMTP_PASSWORD: z.string().optional(),
    REWARDS_SMTP_CA_FILE: fileContents.optional(),
    REWARDS_SMTP_TIMEOUT_MS: wholeNumber(100, 600_000).default(60_000),
    REWARDS_MAIL_FROM: z
      .string(NOT_SET)
      .regex(
        /^([^<>]*<[^\s<>@,;]+@[\p{L}\d.-]+>|[^\s<>@,;]+@[\p{L}\d.-]+)$/u,
        'must be an address, or a name and an address as in Finance <finance@example.com>',
      ),
    REWARDS_CONSOLE_URL: z.string(NOT_SET).pipe(secureUrl),
    REWARDS_MAIL_EVERY_MS: wholeNumber(50, 3_600_000).default(5000),
    REWARDS_DIGEST_HOUR: wholeNumber(0, 23).default(9),
    REWARDS_STAFF_DAYS: wholeNumber(1, 366).default(30),
  })
  .refine((given) => !given.REWARDS_SMTP_USERNAME === !given.REWARDS_SMTP_PASSWORD, {
    path: ['REWARDS_SMTP_PASSWORD'],
    error: 'must be set together with REWARDS_SMTP_USERNAME',
  });

/** With no server there are no settings, and mail is off. */
export function mailSettings(environment: Environment): MailSettings | undefined {
  if (!environment.REWARDS_SMTP_URL?.trim()) return undefined;
  const given = readSettings(variables, environment);
  const { REWARDS_SMTP_URL: url, REWARDS_SMTP_USERNAME: user, REWARDS_SMTP_PASSWORD: pass } = given;
  const isImplicit = url.protocol === 'smtps:';
  const [, name = '', address = given.REWARDS_MAIL_FROM] = /^"?(.*?)"?\s*<(.+)>$/s.exec(given.REWARDS_MAIL_FROM) ?? [];
  return {
    smtp: {
      host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
      port: Number(url.port || (isImplicit ? 465 : 587)),
      tls: isImplicit ? 'implicit' : LOOPBACK.includes(url.hostname) ? 'none' : 'starttls',
      ca: given.REWARDS_SMTP_CA_FILE,
      auth: user && pass ? { user, pass } : undefined,
      from: { name, address },
      timeoutMs: given.REWARDS_SMTP_TIMEOUT_MS,
    },
    consoleUrl: given.REWARDS_CONSOLE_URL,
    everyMs: given.REWARDS_MAIL_EVERY_MS,
    digestHour: given.REWARDS_DIGEST_HOUR,
    staffDays: given.REWARDS_STAFF_DAYS,
  };
}
