import { readEntries } from './books.js';
import { APPROVALS } from './clerks/approvals.js';
import { BY_HAND } from './clerks/by-hand.js';
import { CLOSING, reconcile } from './clerks/closing.js';
import { DEBTS, introduceParties, raiseDebt } from './clerks/debts.js';
import { LINES } from './clerks/lines.js';
import { PAYING } from './clerks/paying.js';
import { followDebits, giveBankDetails, PAYMENT_FILES } from './clerks/payment-files.js';
import { REFUNDING } from './clerks/refunding.js';
import { STATEMENTS } from './clerks/statements.js';
import { checkEntries, Violation } from './guarantees.js';
import { Office, type Service } from './office.js';
import { roubles } from './statement.js';
import { TRANSFERS } from './transfers.js';
import type { Transfer } from './world.js';

const STEPS = {
  ...TRANSFERS,
  ...DEBTS,
  ...BY_HAND,
  ...STATEMENTS,
  ...LINES,
  ...APPROVALS,
  ...PAYING,
  ...PAYMENT_FILES,
  ...REFUNDING,
  ...CLOSING,
};
export type Step = keyof typeof STEPS;

/** How often a step comes in a round, if more than once. */
const WEIGHTS: Partial<Record<Step, number>> = {
  ...{ repay: 4, repayWithoutCode: 2, raiseDebt: 3, enter: 5, enterTwoAsOne: 2, importStatement: 3 },
  ...{ importAfterPreview: 2, decideLines: 5, review: 5, makeOrder: 2, payUnseen: 3, netAndPay: 2 },
  ...{ exportOrder: 2, returnItem: 2, dispute: 2, refundCredit: 2, tryToClose: 3 },
};
const EVERY_STEP = (Object.keys(STEPS) as Step[]).flatMap((step) => Array<Step>(WEIGHTS[step] ?? 1).fill(step));

const ROUNDS_TO_SEE = 10;

export interface Plan {
  seed: number;
  steps: number;
  /** Steps to repeat in this order. Without it, each round is every step, shuffled anew. */
  round?: Step[];
  /** What chance may miss, each with the steps that are then repeated until it is seen. */
  toSee?: Record<string, Step[]>;
  /** Is waited for, and is told how many steps have been made. */
  beforeStep?: (made: number) => Promise<void>;
}

export interface Report {
  /** The first, which ended the run. */
  violation?: Violation;
  /** How many were made. */
  steps: number;
  log: string[];
  seen: string[];
}

const inWords = ({ direction, number, day, amount, other, purpose, shares }: Transfer) =>
  `  bank: ${direction} № ${number} on ${day}, ${roubles(amount)}, ${other.name}, "${purpose}", ` +
  `for [${shares.map(({ party }) => party.name).join(', ')}]`;

async function play(office: Office, name: string, step: (office: Office) => unknown) {
  const { log, world } = office;
  const [logged, known] = [log.push(`${world.today} ${name}`), world.transfers.length];
  await step(office);
  const hasWritten = log.length > logged;
  log.push(...world.transfers.slice(known).map(inWords));
  if (!hasWritten) return;
  await followDebits(office);
  await readEntries(office);
  await checkEntries(office);
}

async function openBooks(office: Office) {
  await introduceParties(office);
  await giveBankDetails(office);
  await raiseDebt(office, office.world.bankrupt, true);
  for (const agency of office.world.agencies) await raiseDebt(office, agency);
}

/** Plays the steps, and then closes every month in which anything happened. Throws only if the run cannot be made. */
export async function runModel(
  service: Service,
  { seed, steps, round, toSee = {}, beforeStep }: Plan,
): Promise<Report> {
  const office = new Office(service, seed);
  const { world, random, log } = office;
  const script: Step[] = [];
  while (script.length < steps) script.push(...(round ?? random.shuffled(EVERY_STEP)));
  let made = 0;
  const report = () => ({ steps: made, log, seen: [...office.seen].sort() });
  try {
    await service.onCalendar(
      () => world.today,
      async () => {
        await play(office, 'openBooks', openBooks);
        while (made < steps) {
          await beforeStep?.(made);
          await play(office, script[made]!, STEPS[script[made++]!]);
        }
        for (const [what, names] of Object.entries(toSee))
          for (let turn = 0; turn < ROUNDS_TO_SEE && !office.seen.has(what); turn++) {
            if (turn === 0) await play(office, 'reconcile', reconcile);
            for (const name of names) await play(office, name, STEPS[name]);
          }
        for (const lastDay = world.today; office.firstOpenDay <= lastDay;) await play(office, 'reconcile', reconcile);
      },
    );
    return report();
  } catch (error) {
    if (error instanceof Violation) return { ...report(), violation: error };
    throw new Error([`Seed ${seed} failed at step ${made}, after:`, ...log.slice(-30)].join('\n'), { cause: error });
  }
}
