import { defineSearchAttributeKey } from '@temporalio/common';

/** What people can filter by in the Temporal Web UI. `rewards migrate` registers them. */
export const SEARCH_ATTRIBUTES = {
  dealId: defineSearchAttributeKey('DealId', 'KEYWORD'),
  /** The MessageId, or the ID of a retry or late accrual. */
  triggerId: defineSearchAttributeKey('TriggerId', 'KEYWORD'),
  commissionOutcome: defineSearchAttributeKey('CommissionOutcome', 'KEYWORD'),
  referralOutcome: defineSearchAttributeKey('ReferralOutcome', 'KEYWORD'),
};
