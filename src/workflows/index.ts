export { DealCancellation } from './cancellation/deal-cancellation.js';
export { Collection } from './collection.js';
export { ManualCompensation } from './compensation/manual-compensation.js';
export { DepositRouting } from './deposit-routing.js';
export { Reconciliation } from './reconciliation.js';
export { RepaymentPlan } from './repayment-plan.js';
