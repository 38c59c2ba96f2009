import type { AccrualCorrected } from '../../contracts/accrual/events.js';
import { amountsIn, formatAmount, sumMinor } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import type { AccrualEvent } from '../../store/outbox.js';
import type { Adjustment } from '../../store/proposals.js';
import { payoutFields } from '../ledger/events.js';
import type { Message } from '../outbox/message.js';

const AGGREGATE_TYPES = { commission: 'CommissionAccrual', referral: 'ReferralAccrual' };

export function accrualMessage(event: AccrualEvent, corrections: readonly Adjustment[]): Message {
  const aggregateId = event.accrualId;
  const change = {
    AccrualId: event.accrualId,
    DealId: event.dealId,
    FromStatus: event.fromStatus,
    ToStatus: event.toStatus,
    CancelReason: event.cancelReason,
    Currency: event.currency,
    Version: event.version,
    ...(event.paidMinor !== null && { PaidAmount: formatAmount({ ...event, amountMinor: event.paidMinor }) }),
    ...payoutFields(event),
    ...(event.previousMinor !== null && {
      PreviousAmount: formatAmount({ ...event, amountMinor: event.previousMinor }),
    }),
  };
  switch (event.kind) {
    case 'CommissionStatusChanged':
      return {
        topic: 'commissionStatus',
        eventType: 'pin.rewards.commission-accrual-status-changed',
        aggregateId,
        aggregateType: AGGREGATE_TYPES.commission,
        value: { ...change, TenantId: event.partyId, CommissionAmount: formatAmount(event) },
      };
    case 'ReferralStatusChanged':
      return {
        topic: 'referralStatus',
        eventType: 'pin.rewards.referral-accrual-status-changed',
        aggregateId,
        aggregateType: AGGREGATE_TYPES.referral,
        value: { ...change, PartnerId: event.partyId, Amount: formatAmount(event) },
      };
    case 'AccrualCorrected': {
      const stored = corrections.find(({ id }) => id === event.correctionId);
      const correction = found(stored, thingText.correctionOfEvent({ event: event.messageId }));
      return {
        topic: 'corrections',
        eventType: 'pin.rewards.accrual-corrected',
        aggregateId,
        aggregateType: AGGREGATE_TYPES[correction.branch],
        value: correctedValue(event, correction),
      };
    }
  }
}

function correctedValue(event: AccrualEvent, { id, branch, reason, decidedBy, shares }: Adjustment): AccrualCorrected {
  const text = amountsIn(event.currency);
  return {
    CorrectionId: id,
    AccrualId: event.accrualId,
    AccrualType: branch === 'commission' ? 'Commission' : 'Referral',
    DealId: event.dealId,
    Reason: found(reason, thingText.reasonOfCorrection({ correction: id })),
    Amount: formatAmount(event),
    Currency: event.currency,
    Shares: shares.flatMap(({ recipientId, lineId, amountMinor, wasPaid }) =>
      recipientId ? { RecipientId: recipientId, LineId: lineId, Amount: text(amountMinor), WasPaid: wasPaid } : [],
    ),
    UndistributedAmount: text(sumMinor(shares.filter(({ recipientId }) => recipientId === null))),
    ApprovedBy: found(decidedBy, thingText.approverOfCorrection({ correction: id })),
    ApprovedAt: event.occurredAt.toISOString(),
    Version: event.version,
  };
}
