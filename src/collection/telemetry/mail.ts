import { counter } from '../../telemetry/metrics.js';

export const mailAttempts = counter('rewards_mail_attempts_total', 'Attempts to hand a mail to the mail server.', [
  'kind',
  'outcome',
]);
