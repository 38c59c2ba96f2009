import { ADJUSTMENT_KINDS, kindName } from '../../../domain/compensation/adjustment.js';
import { requireApproved, requireReversible } from '../../../domain/compensation/obsolete.js';
import { dayOf, type Day } from '../../../domain/ledger/days.js';
import { bringsCredit, raisesDebt, raisesDueBack } from '../../../domain/ledger/entry.js';
import { reverseEntries, type ReversibleThing } from '../../../domain/ledger/reversal.js';
import { found, invalidRequest, Refusal } from '../../../domain/refusal.js';
import { proposalText } from '../../../messages/proposals.js';
import { thingText } from '../../../messages/things.js';
import { readBooks } from '../../../store/compensation/books.js';
import type { Queries } from '../../../store/database.js';
import {
  dueBackTo,
  findEntries,
  standingDrawings,
  standingEntriesOf,
  undoneApplications,
  type StoredEntry,
} from '../../../store/ledger/journal.js';
import { lockPartiesOnly } from '../../../store/ledger/locks.js';
import { findOpenings } from '../../../store/ledger/openings.js';
import { transfersLinkedWith, updateTransfers } from '../../../store/ledger/transfers.js';
import { findProposal, type MoneyColumn, type ProposalWith } from '../../../store/proposals.js';
import { undoLink } from '../../bank/links.js';
import { reviewRecovery } from '../../compensation/review.js';
import { partiesOfBooks } from '../../ledger/adjustments.js';
import { existingTransfer, lockTransfers } from '../../ledger/confirm.js';
import { eventAbout, queueEvents } from '../../ledger/events.js';
import { revisePlans } from '../../ledger/plans.js';
import { postToLedger, readLedgers, type LedgerOf, type Scope } from '../../ledger/post.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { propose } from '../propose.js';

type Reversal = ProposalWith<MoneyColumn | 'targetType' | 'targetId'>;

type Terms = Pick<Reversal, MoneyColumn | 'targetType' | 'targetId' | 'dealId'> &
  Partial<Pick<Reversal, 'adjustmentId' | 'branch' | 'accrualId' | 'debtId'>> & { documentDate?: Day | null };

type Thing = ReversibleThing | 'opening balance';

async function termsOf(db: Queries, thing: Thing, targetId: string): Promise<Terms> {
  if (thing === 'adjustment') {
    const target = found(await findProposal(db, { id: targetId }), thingText.adjustment({ proposal: targetId }));
    const targetType = ADJUSTMENT_KINDS.find((kind) => kind === target.kind);
    if (target.kind === 'Opening') throw invalidRequest(proposalText.reverseEachOpening());
    if (!targetType) throw invalidRequest(proposalText.notReversible({ kind: kindName(target.kind) }));
    const { dealId, branch, accrualId, debtId, partyId, amountMinor, currency } = target as ProposalWith<MoneyColumn>;
    return {
      ...{ targetType, targetId, adjustmentId: targetId, dealId, branch, accrualId, debtId },
      ...{ partyId, amountMinor, currency, documentDate: target.documentDate && dayOf(target.documentDate) },
    };
  }
  if (thing === 'opening balance') {
    const [balance] = await findOpenings(db, { id: targetId });
    const { status, partyId, amountMinor, currency, proposalId } = found(
      balance,
      thingText.opening({ opening: targetId }),
    );
    if (status !== 'Posted' && status !== 'Reversed') {
      const advice = status === 'Proposed' ? proposalText.withdrawInstead({ proposal: proposalId }) : '';
      const message = proposalText.openingNotPosted({ opening: targetId, advice });
      throw new Refusal('conflict', 'REWARDS_NOT_APPROVED', message);
    }
    return { targetType: 'Opening', targetId, dealId: null, partyId, amountMinor, currency };
  }
  const [targetType, direction] = thing === 'payment' ? (['Payment', 'In'] as const) : (['Refund', 'Out'] as const);
  const { partyId, amountMinor, currency } = await existingTransfer(db, direction, targetId);
  return { targetType, targetId, dealId: null, partyId, amountMinor, currency };
}

export async function proposeReversal(
  work: Work,
  thing: Thing,
  targetId: string,
  note: string,
  documentDate?: Day,
): Promise<string> {
  const terms = await termsOf(work.tx, thing, targetId);
  await lockUndoing(work, terms);
  const earlier = await findProposal(work.tx, { targetId, status: { in: ['Planned', 'Approved'] } });
  if (earlier) {
    const state = earlier.status === 'Approved' ? proposalText.wasReversed() : proposalText.reversalWaits();
    throw new Refusal(
      'conflict',
      'REWARDS_ALREADY_REVERSED',
      proposalText.hasReversal({ thing, id: targetId, state, proposal: earlier.id }),
    );
  }
  return propose(work, REVERSAL, {
    kind: 'Reversal',
    ...terms,
    ...(documentDate && { documentDate }),
    note,
    facts: [targetId],
  });
}

export const REVERSAL: Kind<Reversal> = {
  lock: lockUndoing,
  async check(work, reversal) {
    if (reversal.dealId !== null) {
      const books = await readBooks(work.tx, reversal.dealId);
      for (const target of books.adjustments) if (target.id === reversal.targetId) requireReversible(books, target);
    } else if (reversal.adjustmentId !== null)
      requireApproved(found(await findProposal(work.tx, { id: reversal.adjustmentId }), thingText.writeOff()));
    const undoing = await lockUndoing(work, reversal);
    undoing.post((await readLedgers(work, undoing)).ledgerOf, reversal);
  },
  async takeEffect(work, reversal) {
    const { id, targetType, targetId, dealId, branch, accrualId } = reversal;
    const undoing = await lockUndoing(work, reversal);
    if (undoing.linkId) await undoLink(work, undoing.linkId, `${targetType.toLowerCase()} ${targetId}`, targetId);
    if (targetType === 'Payment' || targetType === 'Refund')
      await updateTransfers(work.tx, [targetId], { linkId: null, reversed: true });
    await revisePlans(work, undoing.undone);
    await postToLedger(work, { ...undoing, causeId: id }, (ledgerOf) => undoing.post(ledgerOf, reversal));
    if (dealId === null || branch === null || accrualId === null) return;
    await reviewRecovery(work, { dealId, branch }, { evenIfSettled: targetType === 'Correction' });
    if (targetType !== 'Correction') return;
    const ids = { CorrectionId: targetId, ReversalId: id, AccrualId: accrualId };
    const fields = eventAbout(reversal.partyId, reversal, dealId);
    await queueEvents(work, [{ EventType: 'pin.rewards.correction-reversed', ...fields, ...ids }]);
  },
  describe: ({ targetType, targetId, dealId }, money) =>
    proposalText.reverses({
      type: targetType,
      id: targetId,
      money,
      onDeal: dealId === null ? '' : proposalText.onDeal({ deal: dealId }),
    }),
};

/** A payment, a refund, an opening balance or an adjustment. Only an adjustment can have a deal. */
interface Target {
  targetId: string;
  dealId: string | null;
  partyId: string;
  currency: string;
}

interface Undoing extends Scope {
  /** The target's own entries, and a payment's allocations. */
  undone: StoredEntry[];
  /** Of a payment or a refund that has bank lines. */
  linkId: string | undefined;
  post: (ledgerOf: LedgerOf, reversal: Reversal) => void;
}

/** Takes every lock that reversing the target needs, and works out what that would post. */
async function lockUndoing(work: Work, { targetId, dealId, partyId, currency }: Target): Promise<Undoing> {
  const { tx } = work;
  const partyIds = dealId === null ? [partyId] : partiesOfBooks(await readBooks(tx, dealId));
  await lockPartiesOnly(tx, [...partyIds, ...(await transfersLinkedWith(tx, targetId)).map((one) => one.partyId)]);
  const linked = await transfersLinkedWith(tx, targetId);
  const own = await standingEntriesOf(tx, targetId);
  const broughtIds = own.filter(bringsCredit).map(({ id }) => id);
  const later = await standingDrawings(tx, {
    debtIds: own.filter(raisesDebt).flatMap(({ debtId }) => debtId ?? []),
    creditIds: broughtIds,
  });
  const freed = await undoneApplications(tx, broughtIds);
  const refunded = await findEntries(
    tx,
    own.flatMap(({ kind, creditId }) => (kind === 'Refunded' && creditId) || []),
  );
  const dealIds = [{ dealId }, ...own, ...later, ...freed, ...refunded].flatMap((row) => row.dealId ?? []);
  await lockTransfers(work, linked, { partyIds, dealIds });

  const developerId = own.find(raisesDueBack)?.partyId;
  const dueBack = developerId ? [await dueBackTo(tx, developerId, currency)] : [];
  if (developerId && dealId) dueBack.push(await dueBackTo(tx, developerId, currency, dealId));
  const creditIds = [...own, ...later].flatMap(({ creditId }) => creditId ?? []);
  const post: Undoing['post'] = (ledgerOf, { id, documentDate }) => {
    for (const partyId of new Set(own.map((entry) => entry.partyId))) {
      const standing = { own: own.filter((entry) => entry.partyId === partyId), later, freed, dueBack };
      reverseEntries(ledgerOf({ partyId, currency }), id, standing, documentDate ? dayOf(documentDate) : undefined);
    }
  };
  const undone = [...own, ...later.filter(({ creditId }) => creditId === targetId)];
  return { partyIds, dealIds, creditIds, undone, linkId: linked[0]?.linkId ?? undefined, post };
}
