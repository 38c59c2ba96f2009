// Judges what the mail server has received by the oracle's own books.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Received } from '../../support/smtp.js';
import { groupBy, query, type Installation } from './evidence.js';
import { roubles } from './money/record.js';

export interface Letter {
  to: string;
  messageId: string;
  saysRepeat: boolean;
  /** Of its file. */
  digest: string;
  /** What the stored paper with that file asks for, if there is one. */
  kopecks: number | undefined;
}

export interface MailObservations {
  /** What each owed from the moment that its address worked. */
  debtors: { address: string; kopecks: number }[];
  letters: Letter[];
}

type Check = (seen: MailObservations) => string[];

const PAPERS = `SELECT encode(sha256(pdf), 'hex') AS digest, amount_minor::float8 AS kopecks FROM paper`;
const QUEUED = `SELECT FROM mail WHERE status = 'Queued' AND problem IS DISTINCT FROM 'NoAddress'`;

const letterLost: Check = ({ debtors, letters }) =>
  debtors
    .filter(({ address, kopecks }) => kopecks > 0 && !letters.some(({ to }) => to === address))
    .map(({ address }) => `${address} owes, and got no letter`);

/** A frozen process may deliver the first copy last. */
const repeatedUnmarked: Check = ({ letters }) => [
  ...[...groupBy(letters, ({ to }) => to)]
    .filter(([, copies]) => copies.filter(({ saysRepeat }) => !saysRepeat).length > 1)
    .map(([to]) => `${to} got its letter again, with no word of that`),
  ...[...groupBy(letters, ({ digest }) => digest).values()]
    .filter((copies) => new Set(copies.map(({ messageId }) => messageId)).size > 1)
    .map(([copy]) => `${copy!.to} got one paper under several Message-IDs`),
];

const notOwed: Check = ({ debtors, letters }) =>
  letters.flatMap(({ to, kopecks }) => {
    const owed = debtors.find(({ address }) => address === to)?.kopecks ?? 0;
    const asked = kopecks === undefined ? 'what no stored paper says' : roubles(kopecks);
    return kopecks === owed && owed > 0 ? [] : `${to} owed ${roubles(owed)}, and was asked for ${asked}`;
  });

const CHECKS = {
  'letter-lost': letterLost,
  'letter-repeated-unmarked': repeatedUnmarked,
  'letter-not-owed': notOwed,
};

export type MailViolationKind = keyof typeof CHECKS;

export function findMailViolations(seen: MailObservations): { kind: MailViolationKind; detail: string }[] {
  return Object.entries(CHECKS).flatMap(([kind, check]) =>
    check(seen).map((detail) => ({ kind: kind as MailViolationKind, detail })),
  );
}

/** Waits until each debtor has a letter and none that has an address is queued, or until that is hopeless. */
export async function observeMail(
  installation: Installation,
  debtors: MailObservations['debtors'],
  received: Received[],
  patienceMs: number,
): Promise<MailObservations> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const isQueued = (await query(installation, QUEUED)).length > 0;
    const mails = [...received];
    const papers = await query<{ digest: string; kopecks: number }>(installation, PAPERS);
    const letters = mails.map(({ recipients, messageId, subject, attachments: [file] }) => {
      const digest = createHash('sha256')
        .update(file?.content ?? '')
        .digest('hex');
      const kopecks = papers.find((paper) => paper.digest === digest)?.kopecks;
      return {
        to: recipients.join(),
        messageId: messageId!,
        saysRepeat: subject!.startsWith('Повторно'),
        digest,
        kopecks,
      };
    });
    const seen = { debtors, letters };
    if ((!isQueued && letterLost(seen).length === 0) || Date.now() > deadline) return seen;
    await sleep(500);
  }
}
