// Debts from before the service collected any, and opening ones, wait for a person: they may have been demanded already.
import { outstandingOf } from '../../domain/compensation/debt.js';
import { addDays, dayOf } from '../../domain/ledger/days.js';
import { invalidRequest, Refusal } from '../../domain/refusal.js';
import { lockDebt } from '../../operations/ledger/debts.js';
import { todayOf } from '../../operations/ledger/post.js';
import { requireLive } from '../../operations/shadow/mode.js';
import type { Work } from '../../operations/work.js';
import type { Debt } from '../../store/compensation/debts.js';
import { lockPartiesOnly, lockWholeLedger } from '../../store/ledger/locks.js';
import type { CollectionStart, NewDueDay } from '../contracts/collection.js';
import { firstDueDayByHand, requireWithin } from '../domain/days.js';
import type { Periods } from '../domain/steps.js';
import { collectionText } from '../messages/collection.js';
import { startCollecting } from '../store/debts.js';
import { stepsSentFor } from '../store/letters.js';
import { requireParty } from './debtor.js';
import { announceDemands, setDueDays } from './due-days.js';

/** Debts that are being collected are left as they are. */
export async function startCollection(work: Work, { debtId, partyId, all }: CollectionStart): Promise<void> {
  const { tx } = work;
  if ([debtId, partyId, all].filter(Boolean).length !== 1) throw invalidRequest(collectionText.whichDebts());
  await requireLive(tx);
  if (debtId) await lockOutstandingDebt(work, debtId);
  else if (partyId) await requireParty(tx, partyId).then(() => lockPartiesOnly(tx, [partyId]));
  else await lockWholeLedger(tx);
  for (const { partyId: id, debts } of await startCollecting(tx, { debtId, partyId })) {
    const about = debtId ? { entityType: 'debt', entityId: debtId } : { entityType: 'party', entityId: id };
    work.record({ action: 'collection-started', ...about, companyId: id, field: 'debts', after: String(debts) });
  }
}

/** For a debt that was demanded outside the service. It gets no notice, and its reminders count from this day. */
export async function recordDueDay(
  work: Work,
  id: string,
  { dueOn, reference }: NewDueDay,
  periods: Periods,
): Promise<void> {
  const debt = await lockOutstandingDebt(work, id);
  const raisedOn = dayOf(debt.raisedOn);
  requireWithin('dueOn', dueOn, raisedOn, addDays(todayOf(work), periods.toPay));
  if (debt.dueOn && dayOf(debt.dueOn) === dueOn && debt.noticedMinor >= debt.owedMinor) return;
  const isNoticed = debt.dueOn !== null && (await stepsSentFor(work.tx, [id])).some(({ step }) => step === 'Notice');
  if (isNoticed) throw new Refusal('conflict', 'REWARDS_ALREADY_NOTICED', collectionText.alreadyNoticed({ debt: id }));
  const firstDueOn = firstDueDayByHand({ raisedOn, limitationYears: debt.limitationYears }, dueOn);
  await setDueDays(work, [{ debt, dueOn, firstDueOn, noticedMinor: debt.owedMinor }], reference);
  await announceDemands(work, [{ debtId: id, step: 'Notice', amountMinor: outstandingOf(debt) }], work.now);
}

export async function lockOutstandingDebt(work: Work, id: string): Promise<Debt> {
  const debt = await lockDebt(work, id);
  if (outstandingOf(debt) > 0n) return debt;
  throw new Refusal('conflict', 'REWARDS_NOTHING_OUTSTANDING', collectionText.nothingOutstanding({ debt: id }));
}
