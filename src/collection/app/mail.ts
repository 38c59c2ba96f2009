import type { CapabilityFactory, Job } from '../../app/capability.js';
import { QUEUES, type Queue } from '../../operations/agenda.js';
import type { Context } from '../../operations/context.js';
import { mailRoutes } from '../api/mails.js';
import { noteCallers } from '../api/note-callers.js';
import { staffMailRoutes } from '../api/staff-mail.js';
import { checkMailServer, measureMails, sendPapers } from '../operations/mail/send-papers.js';
import { sendToStaff } from '../operations/mail/send-to-staff.js';
import type { MailSettings } from '../operations/mail/settings.js';
import { forgetTheAbsent } from '../operations/mail/staff.js';
import { collectionQueues } from '../operations/queues.js';
import { collectionSettings } from './collection-settings.js';
import { mailSettings } from './mail-settings.js';

const MINUTE_MS = 60_000;

function sendingJobs(context: Context, settings: MailSettings, queues: Queue[]): Job[] {
  const [role, { everyMs }] = ['worker' as const, settings];
  return [
    { name: 'mail-papers', role, everyMs, run: (signal) => sendPapers(context, settings, signal) },
    { name: 'mail-staff', role, everyMs, run: (signal) => sendToStaff({ context, settings, queues }, signal) },
    { name: 'measure-mails', role, everyMs: MINUTE_MS, run: () => measureMails(context) },
    { name: 'check-mail-server', role, everyMs: 5 * MINUTE_MS, run: () => checkMailServer(settings) },
  ];
}

export const mailCapability: CapabilityFactory = (context, environment) => {
  const settings = mailSettings(environment);
  const isOn = settings !== undefined;
  const queues = collectionQueues(collectionSettings(environment));
  const forget = (): Promise<void> => forgetTheAbsent(context.db, settings?.staffDays ?? 0);
  return {
    routes: [...mailRoutes(isOn), ...staffMailRoutes(isOn), ...(isOn ? [noteCallers] : [])],
    queues,
    jobs: [
      ...(settings ? sendingJobs(context, settings, [...QUEUES, ...queues]) : []),
      { name: 'forget-staff', role: 'worker', everyMs: 60 * MINUTE_MS, run: forget },
    ],
  };
};
