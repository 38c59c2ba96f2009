export const TOPICS = {
  dealCancelled: 'pin.crm.deal-cancelled.v1',
  dealsDlq: 'pin.rewards.crm-deals-dlq.v1',
  commissionStatus: 'pin.rewards.commission-accrual-status-changed.v1',
  referralStatus: 'pin.rewards.referral-accruals.v1',
  accrualFeed: 'pin.rewards.accrual-feed.v1',
  accrualFeedDlq: 'pin.rewards.accrual-feed-dlq.v1',
  companies: 'pin.identity.companies.v1',
  companiesDlq: 'pin.rewards.identity-companies-dlq.v1',
  approvals: 'pin.approvals.status-changed.v1',
  approvalsDlq: 'pin.rewards.approvals-dlq.v1',
  corrections: 'pin.rewards.accrual-corrections.v1',
  recoveries: 'pin.rewards.recoveries.v1',
  shadowDlq: 'pin.rewards.shadow-dlq.v1',
} as const;

export type Topics = Record<keyof typeof TOPICS, string>;

/** A prefix lets several installations share one cluster. */
export function topicsWithPrefix(prefix: string): Topics {
  return Object.fromEntries(Object.entries(TOPICS).map(([key, name]) => [key, prefix + name])) as Topics;
}
