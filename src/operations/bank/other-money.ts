// How an import dismisses the lines that are neither repayments nor refunds.
import { SYSTEM_ACTOR_ID, type Actor } from '../../domain/audit.js';
import { verdictOn } from '../../domain/bank/matching.js';
import { Refusal } from '../../domain/refusal.js';
import { lockBankLines, markExamined, type BankLine } from '../../store/bank/lines.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { log } from '../../telemetry/log.js';
import type { Context } from '../context.js';
import { idsOf } from '../ledger/confirm.js';
import { todayOf } from '../ledger/post.js';
import { perform, type Work } from '../work.js';
import { readMatchFacts } from './facts.js';

const LINES_AT_ONCE = 500;

/** The IDs of outgoing lines that seem to be other money, by the party to which they went. */
export type LinesByPayee = Map<string, string[]>;

export function dismissOtherMoney({ tx, now }: Work, lines: readonly BankLine[]): Promise<void> {
  return markExamined(tx, idsOf(lines), { status: 'Dismissed', decidedBy: SYSTEM_ACTOR_ID, decidedAt: now });
}

/** Returns how many of the lines wait after all. Those of a party that is busy wait with that cause. */
export async function dismissByPayee(context: Context, actor: Actor, outgoing: LinesByPayee): Promise<number> {
  let waiting = 0;
  for (const [payeeId, all] of outgoing)
    for (let start = 0; start < all.length; start += LINES_AT_ONCE) {
      const ids = all.slice(start, start + LINES_AT_ONCE);
      try {
        waiting += (await perform(context, { actor }, (work) => dismissOfPayee(work, payeeId, ids))).result;
      } catch (err) {
        log.warn({ err, BankLineId: ids[0] }, 'bank-line-not-booked');
        await markExamined(context.db, ids, { failure: err instanceof Refusal ? err.code : 'REWARDS_INTERNAL_ERROR' });
        waiting += ids.length;
      }
    }
  return waiting;
}

/** It looks again under the party's lock. So a posting that makes something refundable is either seen here, or sees the lines dismissed. */
async function dismissOfPayee(work: Work, payeeId: string, ids: string[]): Promise<number> {
  const lines = (await lockBankLines(work.tx, ids)).filter(({ examined }) => !examined);
  if (lines.length === 0) return 0;
  await lockPartiesOnly(work.tx, [payeeId]);
  const facts = await readMatchFacts(work.tx, lines, todayOf(work));
  const dismissed = lines.filter((line) => verdictOn(line, facts).action === 'Dismissed');
  await dismissOtherMoney(work, dismissed);
  if (dismissed.length < lines.length) await markExamined(work.tx, idsOf(lines));
  return lines.length - dismissed.length;
}
