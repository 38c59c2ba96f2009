import { moneyOf, type Change } from '../../domain/audit.js';
import type { PartyLedger } from '../../domain/ledger/party-ledger.js';
import { formatMoney } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { findDebt, type Debt } from '../../store/compensation/debts.js';
import { lockParties } from '../../store/ledger/locks.js';
import type { Work } from '../work.js';
import { postToLedger } from './post.js';

// What the operations on one debt share.

/** Locks the debt's party and deal, and reads the debt as it is then. */
export async function lockDebt({ tx }: Work, id: string): Promise<Debt> {
  const { recipientId, dealId } = found(await findDebt(tx, id), `Debt ${id}`);
  await lockParties(tx, [recipientId], [dealId]);
  return found(await findDebt(tx, id), `Debt ${id}`);
}

export function postToDebtor(
  work: Work,
  debt: Debt,
  rules: (ledger: PartyLedger) => unknown,
  causeId?: string,
): Promise<unknown> {
  const { recipientId: partyId, currency, dealId } = debt;
  return postToLedger(work, { partyIds: [partyId], dealIds: [dealId], causeId }, (of) =>
    rules(of({ partyId, currency })),
  );
}

export function aboutDebt(debt: Debt, amountMinor: bigint): Omit<Change, 'action'> {
  const { id: entityId, accrualId: parentId, dealId, currency } = debt;
  const money = moneyOf({ amountMinor, currency }, debt.recipientId);
  return { entityType: 'debt', entityId, parentId, dealId, field: 'amount', after: formatMoney(money), ...money };
}
