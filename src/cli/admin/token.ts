import { Option } from 'commander';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { wholeNumber } from '../../app/settings/read.js';
import { userId } from '../../contracts/access.js';
import { signInLink } from '../../contracts/console.js';
import { guid } from '../../contracts/primitives.js';
import { localToken } from '../../devstack/access.js';
import { PERMISSIONS, type Permission } from '../../domain/access.js';
import { jsonOption, print, printJson } from '../client/output.js';
import type { AdminCommand } from './load.js';
import { parsedWith } from './options.js';

interface Options {
  user: string;
  company?: string;
  email?: string;
  permission?: Permission[];
  hours: number;
  link?: boolean;
  json?: boolean;
}

export const define: AdminCommand = (command) => {
  command
    .option('--user <id>', 'Whom it stands for', parsedWith(userId), 'ops-17')
    .option('--company <id>', "Makes it a company's user, not the platform's", parsedWith(guid))
    .option('--email <address>', 'Where their mail goes. The local stack catches it')
    .addOption(new Option('--permission <name...>', 'Permits only these. By default all').choices(PERMISSIONS))
    .option('--hours <count>', 'How long it lasts', parsedWith(wholeNumber(1, 720)), 12)
    .option('--link', 'Prints a link that signs in to the console with it')
    .addOption(jsonOption());
  return async ({ user, company, email, permission, hours, link, json }: Options) => {
    const principal = { id: user, email, companyId: company ?? null, permissions: permission ?? [...PERMISSIONS] };
    const expiresAt = new Date(Date.now() + hours * 3_600_000);
    const environment = ambientEnvironment();
    const token = await localToken(environment, principal, expiresAt);
    const url = link ? signInLink(environment.REWARDS_URL ?? '', token) : undefined;
    if (json) printJson({ token, expiresAt, link: url });
    else print(url ?? token);
  };
};
