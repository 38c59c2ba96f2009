import { reverseEntries } from '../../domain/ledger/reversal.js';
import { readBooks } from '../../store/compensation/books.js';
import { dueBackTo, standingDrawings, standingEntriesOf, type StoredEntry } from '../../store/ledger/journal.js';
import { lockParties, lockPartiesOnly } from '../../store/ledger/locks.js';
import type { Work } from '../work.js';
import { partiesOfBooks } from './adjustments.js';
import type { LedgerOf, Scope } from './post.js';

/** A payment, a refund or an adjustment. Only an adjustment has a deal. */
export interface Target {
  targetId: string;
  dealId: string | null;
  partyId: string;
  currency: string;
}

interface Undoing extends Scope {
  /** The target's own entries, and a payment's allocations. */
  undone: StoredEntry[];
  post: (ledgerOf: LedgerOf, reversalId: string) => void;
}

/** Takes every lock that reversing the target needs, and works out what that would post. */
export async function lockUndoing({ tx }: Work, { targetId, dealId, partyId, currency }: Target): Promise<Undoing> {
  const partyIds = dealId === null ? [partyId] : partiesOfBooks(await readBooks(tx, dealId));
  await lockPartiesOnly(tx, partyIds);
  const own = await standingEntriesOf(tx, targetId);
  const later = await standingDrawings(tx, {
    debtIds: own.flatMap(({ kind, debtId }) => (kind === 'DebtRaised' ? (debtId ?? []) : [])),
    creditIds: own.flatMap(({ kind, id }) => (kind === 'PaymentReceived' ? id : [])),
  });
  const dealIds = [{ dealId }, ...own, ...later].flatMap((row) => row.dealId ?? []);
  await lockParties(tx, partyIds, dealIds);

  const developerId = own.find(({ kind }) => kind === 'RefundDue')?.partyId;
  const dueBackMinor = developerId ? ((await dueBackTo(tx, developerId, currency)).at(-1)?.amountMinor ?? 0n) : 0n;
  const creditIds = [...own, ...later].flatMap(({ creditId }) => creditId ?? []);
  const post: Undoing['post'] = (ledgerOf, reversalId) => {
    for (const partyId of new Set(own.map((entry) => entry.partyId))) {
      const standing = { own: own.filter((entry) => entry.partyId === partyId), later, dueBackMinor };
      reverseEntries(ledgerOf({ partyId, currency }), reversalId, standing);
    }
  };
  const undone = [...own, ...later.filter(({ creditId }) => creditId === targetId)];
  return { partyIds, dealIds, creditIds, undone, post };
}
