import { importLineOf, type DemoDeal } from '../demo/deals.js';
import type { OldDeal } from './old-consumer.js';

const FREE = { commission: { status: 'Confirmed' }, referral: { status: 'Approved' } } as const;
const IN_ORDER = { commission: { status: 'Confirmed', takenBy: 'payout' } } as const;

/** Both consumers read their cancellations. */
export const COMPARED_DEALS: (DemoDeal & Pick<OldDeal, 'flaw'>)[] = [
  { number: 1, situation: 'Nothing has moved', ...FREE },
  { number: 2, situation: 'Not yet confirmed', commission: { status: 'PendingConfirmation' } },
  { number: 3, situation: 'All paid out', commission: { status: 'Paid' }, referral: { status: 'Paid' } },
  { number: 4, situation: 'In a payout order', ...IN_ORDER },
  { number: 5, situation: 'The old consumer overlooks the payout order', ...IN_ORDER, flaw: 'overlooks-the-order' },
  { number: 6, situation: 'The old consumer overlooks the referral', ...FREE, flaw: 'overlooks-the-referral' },
  { number: 7, situation: 'The platform never fed it', commission: { status: 'Confirmed' }, flaw: 'is-never-fed' },
];

export const DEAL_AFTER_THE_STOP: DemoDeal = {
  number: 8,
  situation: 'Cancelled after the old consumer stopped',
  ...FREE,
};

export const DEAL_AFTER_THE_CUT_OVER: DemoDeal = { number: 9, situation: 'Not cancelled yet', ...FREE };

export const OLD_DEALS: OldDeal[] = [...COMPARED_DEALS, DEAL_AFTER_THE_STOP, DEAL_AFTER_THE_CUT_OVER].map(
  (deal: DemoDeal & Pick<OldDeal, 'flaw'>) => {
    const { dealId, commission, referral } = importLineOf(deal) as OldDeal['accruals'];
    const accruals = {
      dealId,
      commission: commission && { ...commission, version: 1 },
      referral: referral && { ...referral, version: 1 },
    };
    return { accruals, flaw: deal.flaw };
  },
);
