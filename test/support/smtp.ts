import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export type Received = ParsedMail & { recipients: string[] };

/** What the server does with a mail that it has read whole: answer with a code, or keep it and hang up without a word. */
export type Verdict = 250 | 451 | 554 | 'hang-up';

const refusal = (responseCode: number, address: string) =>
  Object.assign(new Error(`<${address}>: not taken`), { responseCode });

/** A mail server on loopback that keeps what it takes. Like a real one, it quotes the addresses that it refuses. */
export async function startSmtp(options: SMTPServerOptions = {}) {
  let server: SMTPServer | undefined;
  let port = 0;
  const smtp = {
    received: [] as Received[],
    /** By address, the code with which it is refused. */
    refused: new Map<string, number>(),
    judge: (() => 250) as (mail: Received) => Verdict | Promise<Verdict>,
    to: (address: string) => smtp.received.filter(({ recipients }) => recipients.includes(address)),
    get settings() {
      return {
        REWARDS_SMTP_URL: `smtp://127.0.0.1:${port}`,
        REWARDS_MAIL_FROM: 'Финансы <finance@example.com>',
        REWARDS_CONSOLE_URL: 'http://127.0.0.1:8080',
      };
    },
    /** On the port that it had. */
    async start() {
      if (server) return;
      const own: SMTPServer = new SMTPServer({
        ...{ authOptional: true, disableReverseLookup: true, closeTimeout: 1, disabledCommands: ['STARTTLS'] },
        onRcptTo({ address }, _session, answer) {
          const code = smtp.refused.get(address);
          answer(code ? refusal(code, address) : null);
        },
        async onData(stream, { id, envelope }, answer) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          const parsed = await simpleParser(stream).catch(() => null);
          // The connection ended before the mail did.
          if (!parsed) return answer(refusal(451, recipients.join()));
          const mail = { ...parsed, recipients };
          const verdict = await smtp.judge(mail);
          if (verdict === 250 || verdict === 'hang-up') smtp.received.push(mail);
          if (verdict !== 'hang-up') return answer(verdict === 250 ? null : refusal(verdict, recipients.join()));
          for (const connection of own.connections) if (connection.id === id) connection.close();
        },
        ...options,
      });
      server = own.on('error', () => undefined);
      await once(own.listen(port, '127.0.0.1'), 'listening');
      port = (own.server.address() as AddressInfo).port;
    },
    async stop() {
      const own = server;
      server = undefined;
      await new Promise<void>((resolve) => (own ? own.close(resolve) : resolve()));
    },
  };
  await smtp.start();
  return smtp;
}

export type Smtp = Awaited<ReturnType<typeof startSmtp>>;
