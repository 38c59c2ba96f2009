// The package's only exports.
export {
  accrualCorrected,
  commissionStatusChanged,
  referralStatusChanged,
  type AccrualCorrected,
  type CommissionStatusChanged,
  type ReferralStatusChanged,
} from './accrual/events.js';
export { dealCancelled, type DealCancelled } from './cancellation/deal-cancelled.js';
export { DEAL_CANCELLATION } from './cancellation/workflow.js';
export { resolveCompensationSignal, type ResolveCompensationSignal } from './compensation/requests.js';
export {
  MANUAL_COMPENSATION,
  RESOLVE_COMPENSATION_SIGNAL,
  RESOLVE_COMPENSATION_UPDATE,
  TASKS_QUERY,
  compensationWorkflowId,
} from './compensation/workflow.js';
export { recoveryEvent, type RecoveryEvent } from './ledger/events.js';
export { TOPICS } from './topics.js';
