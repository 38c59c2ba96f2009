import { KIND_NAMES } from '../../../domain/compensation/adjustment.js';
import { requireReversible } from '../../../domain/compensation/obsolete.js';
import type { ReversibleThing } from '../../../domain/ledger/reversal.js';
import { sumMinor } from '../../../domain/money.js';
import { found, invalidRequest, Refusal } from '../../../domain/refusal.js';
import { readBooks } from '../../../store/compensation/books.js';
import type { Queries } from '../../../store/database.js';
import { entriesOfDocuments, listTransfers } from '../../../store/ledger/journal.js';
import { findProposal, isAdjustment, type MoneyColumn, type ProposalWith } from '../../../store/proposals.js';
import { freeBankLine } from '../../bank/lines.js';
import { reviewRecovery } from '../../compensation/review.js';
import { eventAbout, queueEvents } from '../../ledger/events.js';
import { revisePlans } from '../../ledger/plans.js';
import { postToLedger, readLedgers } from '../../ledger/post.js';
import { lockUndoing } from '../../ledger/reversals.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { propose } from '../propose.js';

type Reversal = ProposalWith<MoneyColumn | 'targetType' | 'targetId'>;

type Terms = Pick<Reversal, MoneyColumn | 'targetType' | 'targetId' | 'dealId'> &
  Partial<Pick<Reversal, 'adjustmentId' | 'branch' | 'accrualId' | 'debtId'>>;

async function termsOf(db: Queries, thing: ReversibleThing, targetId: string): Promise<Terms> {
  if (thing === 'adjustment') {
    const target = found(await findProposal(db, { id: targetId }), `Correction, waiver or write-off ${targetId}`);
    if (!isAdjustment(target))
      throw invalidRequest(
        `A ${KIND_NAMES[target.kind]} cannot be reversed, as a correction, a waiver or a write-off can.`,
      );
    const { kind: targetType, dealId, branch, accrualId, debtId, partyId, amountMinor, currency } = target;
    return {
      targetType,
      targetId,
      adjustmentId: targetId,
      dealId,
      branch,
      accrualId,
      debtId,
      partyId,
      amountMinor,
      currency,
    };
  }
  const [targetType, kind] =
    thing === 'payment' ? (['Payment', 'PaymentReceived'] as const) : (['Refund', 'Refunded'] as const);
  const first = found((await listTransfers(db, kind, { id: targetId }, { take: 1 }))[0], `${targetType} ${targetId}`);
  const amountMinor = sumMinor(thing === 'refund' ? await entriesOfDocuments(db, [targetId]) : [first]);
  return { targetType, targetId, dealId: null, partyId: first.partyId, amountMinor, currency: first.currency };
}

export async function proposeReversal(
  work: Work,
  thing: ReversibleThing,
  targetId: string,
  note: string,
): Promise<string> {
  const terms = await termsOf(work.tx, thing, targetId);
  await lockUndoing(work, terms);
  const earlier = await findProposal(work.tx, { targetId, status: { in: ['Planned', 'Approved'] } });
  if (earlier) {
    const state = earlier.status === 'Approved' ? 'has been reversed by' : 'waits for the decision of reversal';
    throw new Refusal('conflict', 'REWARDS_ALREADY_REVERSED', `The ${thing} ${targetId} ${state} ${earlier.id}.`);
  }
  return propose(work, REVERSAL, { kind: 'Reversal', ...terms, note, facts: [targetId] });
}

export const REVERSAL: Kind<Reversal> = {
  lock: lockUndoing,
  async check(work, reversal) {
    if (reversal.dealId !== null) {
      const books = await readBooks(work.tx, reversal.dealId);
      for (const target of books.adjustments) if (target.id === reversal.targetId) requireReversible(books, target);
    }
    const undoing = await lockUndoing(work, reversal);
    undoing.post((await readLedgers(work, undoing)).ledgerOf, reversal.id);
  },
  async takeEffect(work, reversal) {
    const { id, targetType, targetId, dealId, branch, accrualId } = reversal;
    const undoing = await lockUndoing(work, reversal);
    await postToLedger(work, { ...undoing, causeId: id }, (ledgerOf) => undoing.post(ledgerOf, id));
    await revisePlans(work, undoing.undone);
    if (targetType === 'Payment') await freeBankLine(work, targetId);
    if (dealId === null || branch === null || accrualId === null) return;
    await reviewRecovery(work, { dealId, branch }, { evenIfSettled: targetType === 'Correction' });
    if (targetType !== 'Correction') return;
    const ids = { CorrectionId: targetId, ReversalId: id, AccrualId: accrualId };
    const fields = eventAbout(reversal.partyId, reversal, dealId);
    await queueEvents(work, [{ EventType: 'pin.rewards.correction-reversed', ...fields, ...ids }]);
  },
  describe: ({ targetType, targetId, dealId }, money) =>
    `Undoes ${targetType === 'WriteOff' ? 'write-off' : targetType.toLowerCase()} ${targetId} of ${money}${dealId === null ? '' : ` on deal ${dealId}`}.`,
};
