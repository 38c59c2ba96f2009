import { databaseTime, type Queries } from '../../../store/database.js';
import { log } from '../../../telemetry/log.js';
import type { Failure } from '../../domain/mail/attempts.js';
import { mailServer, type Message } from '../../gateways/smtp.js';
import { mailAttempts } from '../../telemetry/mail.js';
import type { MailSettings } from './settings.js';

// A worker leases what it sends, and renews the lease while it talks to the server. Leases go by the database's clock.

const RENEWALS_PER_LEASE = 4;

const leaseMs = ({ smtp }: MailSettings): number => 2 * smtp.timeoutMs;

export async function inMs(db: Queries, ms: number): Promise<Date> {
  return new Date((await databaseTime(db)).getTime() + ms);
}

export function endOfLease(db: Queries, settings: MailSettings): Promise<Date> {
  return inMs(db, leaseMs(settings));
}

/** Answers null once the server has taken it. */
export async function handOver(
  settings: MailSettings,
  kind: 'paper' | 'digest' | 'assignment',
  message: Message,
  renewLease: () => Promise<unknown>,
): Promise<Failure | null> {
  let renewal: Promise<unknown> = Promise.resolve();
  const timer = setInterval(
    () => {
      renewal = renewal.then(renewLease).catch((err: unknown) => log.warn({ err }, 'mail-lease-not-renewed'));
    },
    leaseMs(settings) / RENEWALS_PER_LEASE,
  );
  try {
    const failure = await mailServer(settings.smtp).send(message);
    mailAttempts.inc({ kind, outcome: failure?.problem ?? 'Sent' });
    return failure;
  } finally {
    clearInterval(timer);
    await renewal;
  }
}
