// How the service dismisses the lines that are neither repayments nor refunds, and checks that they still are.
import { systemActor, type Actor } from '../../domain/audit.js';
import { partiesOfLine, verdictOn } from '../../domain/bank/matching.js';
import { FIRST_DAY } from '../../domain/ledger/days.js';
import { Refusal } from '../../domain/refusal.js';
import { lockBankLines, markExamined, payeeInnsAfter, type BankLine } from '../../store/bank/lines.js';
import { companiesToMatch } from '../../store/bank/match-facts.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { closedThrough } from '../../store/ledger/periods.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { idsOf } from '../ledger/confirm.js';
import { todayOf } from '../ledger/post.js';
import { perform, type Work } from '../work.js';
import { readMatchFacts, readPartyFacts } from './facts.js';
import { DISMISSED_BY_IMPORT, reopenPossibleRefunds } from './reopen.js';

const LINES_AT_ONCE = 500;

/** The IDs of outgoing lines that seem to be other money, by the party to which they went. */
export type LinesByPayee = Map<string, string[]>;

export function dismissOtherMoney({ tx, now }: Work, lines: readonly BankLine[]): Promise<void> {
  return markExamined(tx, idsOf(lines), { ...DISMISSED_BY_IMPORT, decidedAt: now });
}

/** For lines that an import has failed to decide. Returns the cause with which they wait. */
export async function leaveWaiting({ db }: Context, ids: string[], err: unknown): Promise<string> {
  const failure = err instanceof Refusal ? err.code : 'REWARDS_INTERNAL_ERROR';
  log.warn({ err, BankLineId: ids[0] }, 'bank-line-not-booked');
  await markExamined(db, ids, { failure });
  return failure;
}

/** Returns how many of the lines wait after all. Those of a party that is busy wait with that cause. */
export async function dismissByPayee(context: Context, actor: Actor, outgoing: LinesByPayee): Promise<number> {
  let waiting = 0;
  for (const all of outgoing.values())
    for (let start = 0; start < all.length; start += LINES_AT_ONCE) {
      const ids = all.slice(start, start + LINES_AT_ONCE);
      try {
        waiting += (await perform(context, { actor }, (work) => dismissOfPayee(work, ids))).result;
      } catch (err) {
        await leaveWaiting(context, ids, err);
        waiting += ids.length;
      }
    }
  return waiting;
}

/** It looks again under the party's lock. So a posting that makes something refundable is either seen here, or sees the lines dismissed. */
async function dismissOfPayee(work: Work, ids: string[]): Promise<number> {
  const lines = (await lockBankLines(work.tx, ids)).filter(({ examined }) => !examined);
  if (lines.length === 0) return 0;
  // Companies may share an INN.
  const parties = await readPartyFacts(work.tx, lines);
  await lockPartiesOnly(work.tx, [...new Set(lines.flatMap((line) => partiesOfLine(line, parties)))]);
  const facts = await readMatchFacts(work.tx, lines, todayOf(work));
  const dismissed = lines.filter((line) => verdictOn(line, facts).action === 'Dismissed');
  await dismissOtherMoney(work, dismissed);
  if (dismissed.length < lines.length) await markExamined(work.tx, idsOf(lines));
  return lines.length - dismissed.length;
}

/** A payee's INN may become known at any time, and no lock orders that with imports and postings. */
export async function reexamineOpenMonths(context: Context, signal: AbortSignal): Promise<void> {
  const { db } = context;
  const inns = await payeeInnsAfter(db, (await closedThrough(db)) ?? FIRST_DAY, DISMISSED_BY_IMPORT);
  for (const { id } of await companiesToMatch(db, { inns, ids: [] }))
    if (!signal.aborted)
      await perform(context, { actor: systemActor('import') }, (work) => reopenPossibleRefunds(work, [id]));
}
