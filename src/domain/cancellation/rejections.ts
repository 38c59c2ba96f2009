import { REJECTIONS } from '../../messages/cancellation.js';

/** Why a message is dead-lettered. */
export const REJECTION_CODES = {
  invalid: 'REWARDS_DEAL_EVENT_INVALID',
  tenantMismatch: 'REWARDS_TENANT_MISMATCH',
  conflict: 'REWARDS_CONCURRENCY_CONFLICT',
  stepFailed: 'REWARDS_STEP_FAILED',
  terminated: 'REWARDS_WORKFLOW_TERMINATED',
} as const;

export interface Rejection {
  code: (typeof REJECTION_CODES)[keyof typeof REJECTION_CODES];
  /** Names the field and the cause, and quotes no content. */
  reason: string;
}

export const MESSAGE_ID_REUSED: Rejection = {
  code: REJECTION_CODES.invalid,
  reason: REJECTIONS.idReused.api,
};

export const TENANT_MISMATCH: Rejection = {
  code: REJECTION_CODES.tenantMismatch,
  reason: REJECTIONS.tenantMismatch.api,
};

export const NOT_AS_PREVIEWED: Rejection = {
  code: REJECTION_CODES.conflict,
  reason: REJECTIONS.notAsPreviewed.en,
};

export const TERMINATED: Rejection = {
  code: REJECTION_CODES.terminated,
  reason: REJECTIONS.terminated.en,
};

/** Another run would end the same way. After a conflict or a termination it may not. */
export function isLasting({ code }: Rejection): boolean {
  return code === REJECTION_CODES.stepFailed || code === REJECTION_CODES.invalid;
}
