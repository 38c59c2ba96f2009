import type { CommissionView, ReferralView } from '../../contracts/cancellation/story.js';
import { formatAmount } from '../../domain/money.js';
import type { Commission, Referral } from '../../store/accrual/deals.js';

function sharedView(accrual: Commission | Referral): Omit<ReferralView, 'status' | 'partnerId' | 'payoutOrderItemId'> {
  const { id, currency, version, cancelReason, cancelledAt, updatedBy } = accrual;
  const amount = formatAmount(accrual);
  return { id, amount, currency, version, cancelReason, cancelledAt: cancelledAt?.toISOString() ?? null, updatedBy };
}

export function viewCommission(accrual: Commission): CommissionView {
  const { status, tenantId, developerCompanyId, currency, receipt } = accrual;
  const lines = accrual.lines.map(({ id, recipientId, amountMinor, payoutOrderItemId, paid }) => ({
    id,
    recipientId,
    amount: formatAmount({ amountMinor, currency }),
    payoutOrderItemId,
    paid,
  }));
  return { status, ...sharedView(accrual), tenantId, developerCompanyId, lines, receipt };
}

export function viewReferral(accrual: Referral): ReferralView {
  const { status, partnerId, payoutOrderItemId } = accrual;
  return { status, ...sharedView(accrual), partnerId, payoutOrderItemId };
}
