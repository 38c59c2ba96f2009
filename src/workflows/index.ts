export { DealCancellation } from './cancellation/deal-cancellation.js';
export { ManualCompensation } from './compensation/manual-compensation.js';
export * from './deposit/index.js';
export { Reconciliation } from './reconciliation.js';
