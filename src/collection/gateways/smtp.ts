import type { NodemailerError, Transporter } from 'nodemailer';
import { log } from '../../telemetry/log.js';
import type { Failure } from '../domain/mail/attempts.js';

export interface SmtpSettings {
  host: string;
  port: number;
  /** `none` is only for loopback. */
  tls: 'implicit' | 'starttls' | 'none';
  /** Trusted in place of the public authorities. */
  ca: Buffer | undefined;
  auth: { user: string; pass: string } | undefined;
  from: { name: string; address: string };
  /** For each answer of the server. */
  timeoutMs: number;
}

export interface Message {
  /** The left part of its Message-ID. */
  id: string;
  to: string;
  replyTo?: string | undefined;
  subject: string;
  text: string;
  attachment?: { filename: string; content: Buffer };
}

/** Both answer null for success. The server's own words never leave this file, because they quote addresses. */
export interface MailServer {
  /** Connects and signs in. */
  check: () => Promise<Failure | null>;
  send: (message: Message) => Promise<Failure | null>;
}

export function mailServer(settings: SmtpSettings): MailServer {
  const { from } = settings;
  const domain = new URL(`http://${from.address.split('@').at(-1) ?? ''}`).hostname;
  const attempt = async (action: (transport: Transporter) => Promise<unknown>): Promise<Failure | null> =>
    action(await transportOf(settings)).then(() => null, failureOf);
  return {
    check: () => attempt((transport) => transport.verify()),
    send: ({ id, to, replyTo, subject, text, attachment }) =>
      attempt((transport) =>
        transport.sendMail({
          messageId: `<${id}@${domain}>`,
          from,
          // As objects, they are not parsed for names and further addresses.
          to: { name: '', address: to },
          ...(replyTo && { replyTo: { name: '', address: replyTo } }),
          headers: { 'Auto-Submitted': 'auto-generated' },
          subject,
          text,
          attachments: attachment ? [{ ...attachment, contentType: 'application/pdf' }] : [],
        }),
      ),
  };
}

/** Without a pool, which would send a mail again by itself when a connection ends. */
async function transportOf({ host, port, tls, ca, auth, timeoutMs }: SmtpSettings): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    ...{ host, port, auth, tls: { ca } },
    ...{ secure: tls === 'implicit', requireTLS: tls === 'starttls', ignoreTLS: tls === 'none' },
    ...{ dnsTimeout: timeoutMs, connectionTimeout: timeoutMs, greetingTimeout: timeoutMs, socketTimeout: timeoutMs },
    ...{ disableFileAccess: true, disableUrlAccess: true },
  });
}

function failureOf(err: NodemailerError): Failure {
  const { command, responseCode: replyCode = null, permanent, syscall, code, timeoutType } = err;
  log.warn({ err, Command: command, ReplyCode: replyCode }, 'mail-not-taken');
  // 421 ends the whole session, whatever it answers.
  if ((command === 'RCPT TO' || command === 'DATA') && replyCode !== 421) {
    const refusal = command === 'DATA' ? 'MessageRefused' : 'AddressRefused';
    return { problem: permanent ? refusal : 'Deferred', replyCode, isInDoubt: false };
  }
  if (command === 'API' && code === 'EENVELOPE') return { problem: 'AddressRefused', replyCode, isInDoubt: false };
  const neverBegan = syscall === 'connect' || code === 'EDNS' || (timeoutType ?? 'SOCKET_TIMEOUT') !== 'SOCKET_TIMEOUT';
  return { problem: 'ServerFailed', replyCode, isInDoubt: command === 'CONN' && replyCode === null && !neverBegan };
}
