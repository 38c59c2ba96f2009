import type { CapabilityFactory, Job } from '../../app/capability.js';
import { QUEUES } from '../../operations/agenda.js';
import type { Context } from '../../operations/context.js';
import { mailRoutes } from '../api/mails.js';
import { noteCallers } from '../api/note-callers.js';
import { staffMailRoutes } from '../api/staff-mail.js';
import { COLLECTION_QUEUES } from '../operations/mail/queues.js';
import { checkMailServer, measureMails, sendPapers } from '../operations/mail/send-papers.js';
import { sendToStaff } from '../operations/mail/send-to-staff.js';
import type { MailSettings } from '../operations/mail/settings.js';
import { forgetTheAbsent } from '../operations/mail/staff.js';
import { mailSettings } from './mail-settings.js';

const MINUTE_MS = 60_000;

function sendingJobs(context: Context, settings: MailSettings): Job[] {
  const [role, { everyMs }] = ['worker' as const, settings];
  const queues = [...QUEUES, ...COLLECTION_QUEUES];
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
  const forget = (): Promise<void> => forgetTheAbsent(context.db, settings?.staffDays ?? 0);
  return {
    routes: [...mailRoutes(isOn), ...staffMailRoutes(isOn), ...(isOn ? [noteCallers] : [])],
    queues: COLLECTION_QUEUES,
    jobs: [
      ...(settings ? sendingJobs(context, settings) : []),
      { name: 'forget-staff', role: 'worker', everyMs: 60 * MINUTE_MS, run: forget },
    ],
  };
};
