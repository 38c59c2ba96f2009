import type { Branch } from '../../domain/accrual/accrual.js';
import type { Commission, DealRow, Line, Referral } from '../accrual/deals.js';
import { Prisma, type CancellationMarker, type CompensationTask, type Receipt } from '../generated/client.js';
import { PROPOSAL, type Proposal } from '../proposals.js';
import { BIGINT, computed, many, one, shapeOf, TIME } from '../shapes.js';
import { DEBT_BALANCE, type StoredBalance } from './debts.js';

// All that is stored of a deal's books, as one row.

export interface DealDebt extends StoredBalance {
  branch: Branch;
}

export interface BookRow extends DealRow {
  proposals: Proposal[];
  debts: DealDebt[];
  /** It has an open conflict, or was reissued from a deal that may have one. */
  mayBeHeld: boolean;
}

const ACCRUAL = { amountMinor: BIGINT, filedAt: TIME, cancelledAt: TIME, updatedAt: TIME };

const LINE = shapeOf<Line>('distribution_line', { ...Prisma.DistributionLineScalarFieldEnum, amountMinor: BIGINT });

const RECEIPT = shapeOf<Receipt>('receipt', { ...Prisma.ReceiptScalarFieldEnum, createdAt: TIME, registeredAt: TIME });

const COMMISSION = shapeOf<Commission>('commission_accrual', {
  ...Prisma.CommissionAccrualScalarFieldEnum,
  ...ACCRUAL,
  lines: many(LINE, 'accrual_id = commission_accrual.id ORDER BY id'),
  receipt: one(RECEIPT, 'id = commission_accrual.receipt_id'),
});

const REFERRAL = shapeOf<Referral>('referral_accrual', { ...Prisma.ReferralAccrualScalarFieldEnum, ...ACCRUAL });

const MARKER = shapeOf<CancellationMarker>('cancellation_marker', {
  ...Prisma.CancellationMarkerScalarFieldEnum,
  ...{ cancelledAt: TIME, cancelledAgainAt: TIME, createdAt: TIME },
});

const TASK = shapeOf<CompensationTask>('compensation_task', {
  ...Prisma.CompensationTaskScalarFieldEnum,
  ...{ overdueAt: TIME, openedAt: TIME, resolvedAt: TIME },
});

const DEBT = shapeOf<DealDebt>('debt', { ...DEBT_BALANCE, branch: 'branch' });

export const BOOK_ROW = shapeOf<BookRow>('deal', {
  id: 'id',
  commissions: many(COMMISSION, 'deal_id = deal.id'),
  referrals: many(REFERRAL, 'deal_id = deal.id'),
  markers: many(MARKER, 'deal_id = deal.id ORDER BY created_at'),
  tasks: many(TASK, 'deal_id = deal.id ORDER BY branch'),
  proposals: many(PROPOSAL, 'deal_id = deal.id ORDER BY submitted_at, id'),
  debts: many(DEBT, 'deal_id = deal.id ORDER BY recipient_id'),
  mayBeHeld: computed(`EXISTS (SELECT FROM conflict WHERE deal_id = deal.id AND status = 'Open' OFFSET 0)
    OR EXISTS (SELECT FROM proposal WHERE new_deal_id = deal.id OFFSET 0)`),
});
