import { accrualText } from '../../messages/accruals.js';
import { Refusal } from '../refusal.js';
import { BRANCHES, isPastMoneyGate, type AccrualStatus, type Branch } from './accrual.js';

// `Cancelled` is final. A deal that was cancelled by mistake lives on under a new DealId, with copies of its accruals.

interface DealFacts {
  id: string;
  commission: { status: AccrualStatus; lines: readonly { paid: boolean }[] } | null;
  referral: { status: AccrualStatus } | null;
  markers: readonly unknown[];
  tasks: readonly { branch: Branch; status: string }[];
}

/** Only cancelled accruals are copied: they were never paid, and never will be. A blocked one takes a waiver. */
export function reissuableBranches(deal: DealFacts): Branch[] {
  const undecided = deal.tasks.find(({ branch, status }) => {
    const accrual = deal[branch];
    return status === 'Open' && accrual !== null && !isPastMoneyGate(accrual.status);
  });
  if (undecided) {
    const message = accrualText.reissueTooEarly({ deal: deal.id, branch: undecided.branch });
    throw new Refusal('conflict', 'REWARDS_UNDECIDED', message);
  }
  const hasPaidLine = deal.commission?.lines.some(({ paid }) => paid) ?? false;
  const branches = BRANCHES.filter(
    (branch) => deal[branch]?.status === 'Cancelled' && !(branch === 'commission' && hasPaidLine),
  );
  if (branches.length > 0) return branches;
  const message = accrualText.nothingToReissue({ deal: deal.id });
  throw new Refusal('conflict', 'REWARDS_NOTHING_TO_REISSUE', message);
}

export function requireNotReissued(
  dealId: string,
  earlier: readonly { id: string; status: string; newDealId: string | null }[],
): void {
  const standing = earlier.find(({ status }) => status === 'Planned' || status === 'Approved');
  if (!standing) return;
  const state =
    standing.status === 'Approved'
      ? accrualText.wasReissued({ newDeal: standing.newDealId ?? '' })
      : accrualText.reissueWaits({ proposal: standing.id });
  throw new Refusal('conflict', 'REWARDS_ALREADY_REISSUED', accrualText.dealReissued({ deal: dealId, state }));
}

export function requireRoomForCopies(newDeal: DealFacts, branches: readonly Branch[]): void {
  if (newDeal.markers.length > 0)
    throw new Refusal('conflict', 'REWARDS_DEAL_ON_HOLD', accrualText.newDealCancelled({ deal: newDeal.id }));
  const taken = branches.find((branch) => newDeal[branch] !== null);
  if (taken)
    throw new Refusal(
      'conflict',
      'REWARDS_ALREADY_RECORDED',
      accrualText.alreadyHas({ deal: newDeal.id, branch: taken }),
    );
}
