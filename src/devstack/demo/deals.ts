import type { DealCancelled } from '../../contracts/cancellation/deal-cancelled.js';
import type { CommissionStatus, ReferralStatus } from '../../domain/accrual/accrual.js';
import { DEMO_AGENCY, DEMO_DEVELOPER, DEMO_PARTNER, demoId } from './demo.js';

export interface DemoDeal {
  number: number;
  situation: string;
  commission?: { status: CommissionStatus; takenBy?: 'payout' | 'receipt' };
  referral?: { status: ReferralStatus; takenBy?: 'payout' };
  /** What its message gets wrong. */
  fault?: Partial<DealCancelled>;
}

export const REPEATED_DEAL: DemoDeal = {
  number: 1,
  situation: 'Nothing has moved',
  commission: { status: 'Confirmed' },
  referral: { status: 'Pending' },
};

export const DEAL_IN_PAYOUT: DemoDeal = {
  number: 5,
  situation: 'In a payout order',
  commission: { status: 'Confirmed', takenBy: 'payout' },
  referral: { status: 'Approved' },
};

export const CANCELLED_DEALS: DemoDeal[] = [
  REPEATED_DEAL,
  { number: 2, situation: 'Not yet confirmed', commission: { status: 'PendingConfirmation' } },
  { number: 3, situation: 'No accruals' },
  { number: 4, situation: 'Cancelled before', commission: { status: 'Cancelled' }, referral: { status: 'Cancelled' } },
  DEAL_IN_PAYOUT,
  { number: 6, situation: 'In a draft receipt', commission: { status: 'Confirmed', takenBy: 'receipt' } },
  {
    number: 7,
    situation: 'Developer has paid',
    commission: { status: 'MoneyReceived' },
    referral: { status: 'Approved' },
  },
  { number: 8, situation: 'All paid out', commission: { status: 'Paid' }, referral: { status: 'Paid' } },
  {
    number: 9,
    situation: 'Referral in an order',
    commission: { status: 'Confirmed' },
    referral: { status: 'Approved', takenBy: 'payout' },
  },
  {
    number: 10,
    situation: 'Wrong developer',
    commission: { status: 'Confirmed' },
    fault: { TenantId: demoId('c', 9) },
  },
  {
    number: 11,
    situation: 'CancelledAt unset',
    commission: { status: 'Confirmed' },
    fault: { CancelledAt: '0001-01-01T00:00:00+00:00' },
  },
];

/** Left for the user to cancel. */
export const LIVE_DEAL: DemoDeal = { ...REPEATED_DEAL, number: 12 };

export const dealIdOf = ({ number }: DemoDeal): string => demoId('d', number);
export const messageIdOf = ({ number }: DemoDeal): string => demoId('e', number);
export const firstLineIdOf = ({ number }: DemoDeal): string => demoId('b1', number);

/** As a line of a file for `rewards import`. */
export function importLineOf(deal: DemoDeal): object {
  const { number, commission, referral } = deal;
  const itemIdIf = (takenBy: string | undefined, kind: string): string | null =>
    takenBy === 'payout' ? demoId(kind, number) : null;
  const lines = [
    {
      id: firstLineIdOf(deal),
      recipientId: demoId('c1', 1),
      amount: '90000.00',
      payoutOrderItemId: itemIdIf(commission?.takenBy, 'f1'),
    },
    { id: demoId('b2', number), recipientId: DEMO_AGENCY, amount: '60000.00' },
  ];
  const hasMoney = commission?.status === 'MoneyReceived' || commission?.status === 'Paid';
  const receipt = { id: demoId('f3', number), status: hasMoney ? 'Registered' : 'Draft' };
  return {
    dealId: dealIdOf(deal),
    commission: commission && {
      id: demoId('a1', number),
      tenantId: DEMO_AGENCY,
      developerCompanyId: DEMO_DEVELOPER,
      status: commission.status,
      amount: '150000.00',
      currency: 'RUB',
      lines: commission.status === 'PendingConfirmation' ? [] : lines,
      receipt: hasMoney || commission.takenBy === 'receipt' ? receipt : null,
    },
    referral: referral && {
      id: demoId('a2', number),
      partnerId: DEMO_PARTNER,
      status: referral.status,
      amount: '5000.00',
      currency: 'RUB',
      payoutOrderItemId: itemIdIf(referral.takenBy, 'f2'),
    },
  };
}
