import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { inheritedEnvironment } from '../../app/settings/dev.js';
import { HOST } from '../ports.js';
import { findProgram } from '../programs/find.js';
import { serverFrom, type Site } from './server.js';

export interface MailCatcher {
  url: string;
  /** They make the service mail to it. */
  settings: Record<string, string>;
  stop: () => Promise<void>;
}

const NO_CALLS_OUT = ['--disable-version-check', '--smtp-disable-rdns', '--block-remote-css-and-fonts'];

/** Mailpit takes mail for any address, shows it in a browser, and passes none of it on. */
export async function startMailCatcher(site: Omit<Site, 'account' | 'certificate'>): Promise<MailCatcher> {
  const { folder, ports } = site;
  const [smtp, ui] = [`${HOST}:${ports.smtp}`, `${HOST}:${ports.mailUi}`];
  const mailpit = await findProgram('mailpit', site);
  const log = join(folder, 'logs', 'mailpit.log');
  await rm(log, { force: true });
  const server = serverFrom(
    {
      title: 'The mail catcher',
      command: [mailpit, '--smtp', smtp, '--listen', ui, '--database', join(folder, 'mail.db'), ...NO_CALLS_OUT],
      // Its own variables could make it relay what it catches.
      environment: { PATH: inheritedEnvironment().PATH },
      log,
      readyLine: /accessible via/,
    },
    site,
  );
  await server.start().catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
  const settings = { REWARDS_SMTP_URL: `smtp://${smtp}`, REWARDS_MAIL_FROM: 'PIN Rewards <rewards@example.com>' };
  return { url: `http://${ui}`, settings, stop: server.stop };
}
