import { randomUUID } from 'node:crypto';
import type { Amendment } from '../../contracts/accrual/requests.js';
import { branchOf, VOID_REASON } from '../../domain/accrual/accrual.js';
import {
  goesBeyond,
  pairLines,
  requireLinesAmendable,
  requireLinesFit,
  requireMendable,
} from '../../domain/accrual/amendment.js';
import { requireAmount, requireNoHold } from '../../domain/accrual/guards.js';
import { moneyOf } from '../../domain/audit.js';
import { formatMoney, type Money } from '../../domain/money.js';
import { invalidRequest, Refusal } from '../../domain/refusal.js';
import { accrualText } from '../../messages/accruals.js';
import { noteText } from '../../messages/notes.js';
import { replaceLines } from '../../store/accrual/accruals.js';
import type { Commission } from '../../store/accrual/deals.js';
import { publishAfterCommit } from '../outbox/publish.js';
import { lapseWaiver } from '../proposal/kinds/waiver.js';
import type { Work } from '../work.js';
import { lockAccrual } from './locate.js';
import { aboutAccrual, announce, announceAmendment, updateAccrual } from './transition.js';

type WantedLine = Money & { recipientId: string };

/** Mends an accrual's amount, its lines or both. Terms that it has already change nothing. */
export async function amendAccrual(work: Work, id: string, { amount, lines, reason }: Amendment): Promise<void> {
  if (amount === undefined && lines === undefined) throw invalidRequest(accrualText.nothingToAmend());
  const { deal, accrual } = await lockAccrual(work, id);
  requireMendable(accrual);
  requireNoHold(deal, branchOf(accrual));
  if (lines) requireLinesAmendable(accrual);
  const { amountMinor } = amount === undefined ? accrual : requireAmount(amount, accrual.currency);
  const wanted = lines?.map(({ recipientId, amount }) => ({
    recipientId,
    ...requireAmount(amount, accrual.currency, 'lines'),
  }));
  const amended = { ...accrual, amountMinor };
  if ('lines' in accrual) requireLinesFit(amended, wanted ?? accrual.lines);

  const hasNewAmount = amountMinor !== accrual.amountMinor;
  if (hasNewAmount) {
    const change = { field: 'amount', before: formatMoney(accrual), after: formatMoney(amended) };
    work.record({ ...aboutAccrual(amended), action: 'accrual-amended', ...change, reason });
  }
  const hasNewLines = wanted && 'lines' in accrual && (await amendLines(work, accrual, wanted, reason));
  if (!hasNewAmount && !hasNewLines) return;
  await announceAmendment(work, await updateAccrual(work, accrual, { amountMinor }), accrual.amountMinor);
  if (goesBeyond(accrual, { ...amended, ...(wanted && { lines: wanted }) }))
    await lapseWaiver(work, deal, id, String(noteText.amended({ reason })));
  publishAfterCommit(work, deal.id);
}

/** False if they are the same. */
async function amendLines(work: Work, accrual: Commission, wanted: WantedLine[], reason: string): Promise<boolean> {
  const { id: accrualId, dealId, currency } = accrual;
  const pairs = pairLines(accrual.lines, wanted).map((pair) => ({ ...pair, id: pair.before?.id ?? randomUUID() }));
  const changed = pairs.filter(({ before, after }) => before?.amountMinor !== after?.amountMinor);
  if (changed.length === 0) return false;
  const kept = pairs.flatMap(({ id, after }) =>
    after ? { id, accrualId, recipientId: after.recipientId, amountMinor: after.amountMinor } : [],
  );
  await replaceLines(work.tx, accrual, kept);
  for (const pair of changed) {
    const { recipientId, amountMinor } = pair.before === null ? pair.after : (pair.after ?? pair.before);
    const [before, after] = [pair.before, pair.after].map((line) => line && formatMoney({ ...line, currency }));
    work.record({
      action: 'accrual-amended',
      ...{ entityType: 'line', entityId: pair.id, parentId: accrualId, dealId },
      ...{ field: 'amount', before, after, reason },
      ...moneyOf({ amountMinor, currency }, recipientId),
    });
  }
  return true;
}

/** Cancels an accrual that should never have been recorded. Its deal stays live, and may take another. */
export async function voidAccrual(work: Work, id: string, reason: string): Promise<void> {
  const { deal, accrual } = await lockAccrual(work, id);
  requireMendable(accrual);
  if (deal.markers.length > 0) {
    const message = accrualText.cannotVoid({ deal: deal.id, accrual: id });
    throw new Refusal('conflict', 'REWARDS_DEAL_ON_HOLD', message);
  }
  const patch = { status: 'Cancelled', voided: true, cancelReason: VOID_REASON, cancelledAt: work.now } as const;
  const cause = { action: 'accrual-voided', occurredAt: work.now, reason };
  await announce(work, await updateAccrual(work, accrual, patch), accrual.status, cause);
  publishAfterCommit(work, deal.id);
}
