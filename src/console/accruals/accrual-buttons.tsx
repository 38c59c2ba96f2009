import type { JSX } from 'preact';
import type { DealStory } from '../../contracts/cancellation/deal-story.js';
import type { AccrualBalanceView } from '../../contracts/compensation/views.js';
import { ActionButton } from '../actions/action-button.js';
import { isZero } from '../words/amounts.js';
import { amend, correct, firstStepOf, reissue, voidAccrual, type Accrual } from './accrual-actions.js';

/** What can be done with an accrual that no cancellation holds. Their dry runs have the last word. */
export function AccrualButtons({
  of: accrual,
  balance,
}: {
  of: Accrual;
  balance: AccrualBalanceView;
}): JSX.Element | null {
  if (balance.onHold || accrual.status === 'Cancelled') return null;
  const firstStep = firstStepOf(accrual);
  const hasMoneyMoved = accrual.status === 'MoneyReceived' || accrual.status === 'Paid';
  return (
    <div class="actions">
      {firstStep && <ActionButton primary action={firstStep} />}
      {!hasMoneyMoved && <ActionButton action={amend(accrual)} />}
      {!hasMoneyMoved && <ActionButton action={voidAccrual(accrual)} />}
      {hasMoneyMoved && !isZero(balance.correctable) && <ActionButton action={correct(accrual, balance.correctable)} />}
    </div>
  );
}

export function ReissueButton({ story }: { story: DealStory }): JSX.Element | null {
  const { dealId, commission, referral, reissues } = story;
  const isReissued = reissues.some((one) => one.dealId === dealId && ['Planned', 'Approved'].includes(one.status));
  const hasCancelled = [commission, referral].some(
    (one) => one?.status === 'Cancelled' && one.cancelReason !== 'Voided',
  );
  if (isReissued || !hasCancelled) return null;
  return <ActionButton action={reissue(dealId)} />;
}
