import { branchOf, earnerOf } from '../../domain/accrual/accrual.js';
import type { Commission, Referral } from '../../store/accrual/deals.js';
import type { Debt } from '../../store/compensation/debts.js';
import type { AccrualColumn, Adjustment, MoneyColumn } from '../../store/proposals.js';

// How a proposal names its object.

export function moneyTerms(accrual: Commission | Referral): Pick<Adjustment, MoneyColumn> {
  return { partyId: earnerOf(accrual), amountMinor: accrual.amountMinor, currency: accrual.currency };
}

export function accrualTerms(accrual: Commission | Referral): Pick<Adjustment, AccrualColumn> {
  return { dealId: accrual.dealId, branch: branchOf(accrual), accrualId: accrual.id, ...moneyTerms(accrual) };
}

export function debtTerms(debt: Debt, amountMinor: bigint): Pick<Adjustment, AccrualColumn | 'debtId'> {
  const { id: debtId, dealId, branch, accrualId, recipientId: partyId, currency } = debt;
  return { debtId, dealId, branch, accrualId, partyId, amountMinor, currency };
}
