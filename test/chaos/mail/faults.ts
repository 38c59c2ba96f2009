import { setTimeout as sleep } from 'node:timers/promises';
import type { Smtp, Verdict } from '../../support/smtp.js';
import type { Fault } from '../faults.js';

const HUNT_MS = 45_000;

/** Has the next mail judged so. False if none came. */
async function onNextMail(smtp: Smtp, judge: () => Promise<Verdict>): Promise<boolean> {
  let verdict: Promise<Verdict> | undefined;
  smtp.judge = () => (verdict ? 250 : (verdict = judge()));
  const deadline = Date.now() + HUNT_MS;
  while (!verdict && Date.now() < deadline) await sleep(50);
  smtp.judge = () => 250;
  return (await verdict) !== undefined;
}

export const MAIL_FAULTS = {
  'mail-server-down': async ({ smtp, random }) => {
    await onNextMail(smtp, async () => 'hang-up');
    await smtp.stop();
    await sleep(2000 + random.below(6000));
    await smtp.start();
    return true;
  },

  // The server has the mail, and no process hears of it.
  'kill-while-mailing': ({ smtp, services }) =>
    onNextMail(smtp, async () => {
      await Promise.all(services.children.map((child) => services.end(child, 'kill')));
      return 250;
    }),
} satisfies Record<string, Fault>;
