import { randomUUID } from 'node:crypto';
import type { NewReissue } from '../../../contracts/accrual/requests.js';
import { branchOf } from '../../../domain/accrual/accrual.js';
import { reissuableBranches, requireNotReissued, requireRoomForCopies } from '../../../domain/accrual/reissue.js';
import { faultyField, found } from '../../../domain/refusal.js';
import { accrualText } from '../../../messages/accruals.js';
import { noteText } from '../../../messages/notes.js';
import { proposalText } from '../../../messages/proposals.js';
import { thingText } from '../../../messages/things.js';
import { insertCommission, insertLines, insertReferral } from '../../../store/accrual/accruals.js';
import { lockDeals, readDeal, type Commission, type Deal, type Referral } from '../../../store/accrual/deals.js';
import { statusBeforeCancellation } from '../../../store/accrual/own-work.js';
import { derivedId } from '../../../store/ids.js';
import { findProposals, type ProposalWith } from '../../../store/proposals.js';
import { NEVER_CHANGED } from '../../accrual/record.js';
import { announce, stampOf } from '../../accrual/transition.js';
import { publishAfterCommit } from '../../outbox/publish.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { moneyTerms, propose } from '../propose.js';

type Reissue = ProposalWith<'dealId' | 'newDealId'>;

export async function proposeReissue(work: Work, dealId: string, { newDealId, note }: NewReissue): Promise<string> {
  if (newDealId === dealId) throw faultyField('newDealId', accrualText.anotherDeal());
  const deal = found((await lockDeals(work.tx, [dealId, newDealId]))[0], thingText.deal({ deal: dealId }));
  requireNotReissued(dealId, await findProposals(work.tx, { kind: 'Reissue', dealId }));
  const originals = reissuableBranches(deal).flatMap((branch) => deal[branch] ?? []);
  const commissionId = originals.find((accrual) => 'lines' in accrual)?.id ?? null;
  const referralId = originals.find((accrual) => 'partnerId' in accrual)?.id ?? null;
  const money = moneyTerms(found(originals[0], thingText.accrualOfDeal({ deal: dealId })));
  const terms = { dealId, newDealId, commissionId, referralId, ...money, note, object: `to deal ${newDealId}` };
  return propose(work, REISSUE, { kind: 'Reissue', ...terms, facts: [dealId, newDealId] });
}

function originalsOf({ commission, referral }: Deal, { commissionId, referralId }: Reissue): (Commission | Referral)[] {
  return [...(commission && commissionId ? [commission] : []), ...(referral && referralId ? [referral] : [])];
}

export const REISSUE: Kind<Reissue> = {
  lock: ({ tx }, { dealId, newDealId }) => lockDeals(tx, [dealId, newDealId]),
  async check({ tx }, reissue) {
    const originals = originalsOf(await readDeal(tx, reissue.dealId), reissue);
    requireRoomForCopies(await readDeal(tx, reissue.newDealId), originals.map(branchOf));
  },
  async takeEffect(work, reissue) {
    for (const original of originalsOf(await readDeal(work.tx, reissue.dealId), reissue)) {
      const reason = String(noteText.copyOf({ accrual: original.id, deal: reissue.dealId }));
      const cause = { action: 'accrual-reissued', occurredAt: work.now, reason };
      await announce(work, await copy(work, original, reissue.newDealId), null, cause);
    }
    publishAfterCommit(work, reissue.newDealId);
  },
  accrualsOf: originalsOf,
  describe: ({ dealId, newDealId }, money) => proposalText.reissues({ money, deal: dealId, newDeal: newDealId }),
};

/** The copy stands where the original stood when it was cancelled. */
async function copy(work: Work, original: Commission | Referral, dealId: string): Promise<Commission | Referral> {
  const { amountMinor, currency } = original;
  const fresh = {
    id: derivedId('reissue', original.id, dealId),
    dealId,
    amountMinor,
    currency,
    ...NEVER_CHANGED,
    ...stampOf(work),
  };
  const before = await statusBeforeCancellation(work.tx, original.id);
  if ('partnerId' in original) {
    const status = before === 'Approved' ? before : 'Pending';
    const referral = { ...fresh, status, partnerId: original.partnerId, payoutOrderItemId: null } as const;
    await insertReferral(work.tx, referral);
    return referral;
  }
  const { tenantId, developerCompanyId } = original;
  const status = before === 'Confirmed' || original.lines.length > 0 ? 'Confirmed' : 'PendingConfirmation';
  const commission = { ...fresh, status, tenantId, developerCompanyId, receiptId: null, paidByLines: false } as const;
  const lines = original.lines.map((line) => ({ ...line, id: randomUUID(), accrualId: commission.id }));
  await insertCommission(work.tx, commission);
  await insertLines(work.tx, lines);
  return { ...commission, lines, receipt: null };
}
