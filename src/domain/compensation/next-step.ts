import type { BlockedOutcome } from '../cancellation/outcomes.js';

const RECOVER = 'Recover the money, then close the task as settled.';

export const NEXT_STEPS: Record<BlockedOutcome, string> = {
  'cancel-forbidden-in-payout': 'Release the lines from their payout order, then retry.',
  'cancel-forbidden-in-receipt': 'Take the commission out of the draft receipt, then retry.',
  'referral-cancel-forbidden-in-payout': 'Release the referral from its payout order, then retry.',
  'cancel-forbidden-money-received': RECOVER,
  'cancel-forbidden-paid': RECOVER,
  'referral-cancel-forbidden-paid': RECOVER,
  'tenant-mismatch': 'Ask the CRM team which developer owns the deal. A cancellation from that developer goes through.',
};
