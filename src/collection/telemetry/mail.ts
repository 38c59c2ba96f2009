import { counter, gauge } from '../../telemetry/metrics.js';

export const mailAttempts = counter('rewards_mail_attempts_total', 'Attempts to hand a mail to the mail server.', [
  'kind',
  'outcome',
]);

export const mailsQueued = gauge('rewards_mails_queued', 'Papers that wait to be mailed, by what last stopped them.', [
  'problem',
]);

export const longestMailWait = gauge(
  'rewards_mail_longest_wait_seconds',
  'How long the oldest paper has waited to be mailed, apart from those that only a person can help.',
);

export const mailServerUp = gauge(
  'rewards_mail_server_up',
  'Whether the mail server answered, and took our credentials, when it was last asked.',
  ['server'],
);
