import { moneyOf, type Change } from '../../domain/audit.js';
import { dealIdsOf, isDisputed, outstandingOf } from '../../domain/compensation/debt.js';
import type { PartyLedger } from '../../domain/ledger/party-ledger.js';
import { formatMoney } from '../../domain/money.js';
import { Refusal } from '../../domain/refusal.js';
import { ledgerText } from '../../messages/ledger.js';
import { noteText } from '../../messages/notes.js';
import { existingDebt, setDispute, type Debt } from '../../store/compensation/debts.js';
import { lockParties } from '../../store/ledger/locks.js';
import { openWithholdingsOfDebt } from '../../store/ledger/withholdings.js';
import type { Work } from '../work.js';
import { noticeAboutDebt } from './debt-events.js';
import { queueEvents } from './events.js';
import { freeWithholdings } from './netting.js';
import { postToLedger } from './post.js';

// What the operations on one debt share, and its dispute.

/** Locks the debt's party and deal, and reads the debt as it is then. */
export async function lockDebt({ tx }: Work, id: string): Promise<Debt> {
  const debt = await existingDebt(tx, id);
  await lockParties(tx, [debt.recipientId], dealIdsOf(debt));
  return existingDebt(tx, id);
}

export function postToDebtor(
  work: Work,
  debt: Debt,
  rules: (ledger: PartyLedger) => unknown,
  causeId?: string,
): Promise<unknown> {
  const { recipientId: partyId, currency } = debt;
  return postToLedger(work, { partyIds: [partyId], dealIds: dealIdsOf(debt), causeId }, (of) =>
    rules(of({ partyId, currency })),
  );
}

export function aboutDebt(debt: Debt, amountMinor: bigint): Omit<Change, 'action'> {
  const { id: entityId, accrualId: parentId, dealId, currency } = debt;
  const money = moneyOf({ amountMinor, currency }, debt.recipientId);
  return { entityType: 'debt', entityId, parentId, dealId, field: 'amount', after: formatMoney(money), ...money };
}

/** From now on the debt is not netted, and takes only payments that name it. An order at the bank stays as it is. */
export async function disputeDebt(work: Work, id: string, note: string): Promise<void> {
  const debt = await lockDebt(work, id);
  if (isDisputed(debt))
    throw new Refusal('conflict', 'REWARDS_ALREADY_DISPUTED', ledgerText.disputedAlready({ debt: id }));
  if (outstandingOf(debt) === 0n)
    throw new Refusal('conflict', 'REWARDS_NOTHING_OUTSTANDING', ledgerText.nothingOutstanding({ debt: id }));
  await setDispute(work.tx, id, {
    ...{ disputedBy: work.actor.id, disputedAt: work.now, disputeNote: note },
    ...{ upheldBy: null, upheldAt: null, upholdNote: null },
  });
  await announce(work, debt, 'debt-disputed', note);
  await freeWithholdings(work, await openWithholdingsOfDebt(work.tx, id), String(noteText.disputed()));
}

/** Ends the dispute: the debt stands, and the party's credit meets it. */
export async function upholdDebt(work: Work, id: string, note: string): Promise<void> {
  const debt = await lockDebt(work, id);
  if (debt.disputedAt === null)
    throw new Refusal('conflict', 'REWARDS_NOT_DISPUTED', ledgerText.notDisputed({ debt: id }));
  await setDispute(work.tx, id, {
    ...{ disputedBy: null, disputedAt: null, disputeNote: null },
    ...{ upheldBy: work.actor.id, upheldAt: work.now, upholdNote: note },
  });
  await announce(work, debt, 'debt-upheld', note);
  await postToDebtor(work, debt, () => undefined);
}

async function announce(
  work: Work,
  debt: Debt,
  action: 'debt-disputed' | 'debt-upheld',
  reason: string,
): Promise<void> {
  work.record({ ...aboutDebt(debt, outstandingOf(debt)), action, reason });
  const about = await noticeAboutDebt(work, debt, outstandingOf(debt));
  await queueEvents(work, [{ EventType: `pin.rewards.${action}`, ...about }], work.now);
}
