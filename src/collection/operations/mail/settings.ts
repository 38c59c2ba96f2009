import type { SmtpSettings } from '../../gateways/smtp.js';

export interface MailSettings {
  smtp: SmtpSettings;
  /** Where the links in staff's mail lead. */
  consoleUrl: URL;
  /** How often the queue is looked at. */
  everyMs: number;
  /** In the books' time zone. */
  digestHour: number;
  /** For how long after their last request someone counts as staff. */
  staffDays: number;
}
