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
  reason: 'MessageId was already handled for another DealId',
};

export const TENANT_MISMATCH: Rejection = {
  code: REJECTION_CODES.tenantMismatch,
  reason: "TenantId is not the commission accrual's DeveloperCompanyId",
};

export const NOT_AS_PREVIEWED: Rejection = {
  code: REJECTION_CODES.conflict,
  reason: "The deal has changed since the redrive's preview",
};

export const TERMINATED: Rejection = {
  code: REJECTION_CODES.terminated,
  reason: 'An operator stopped the workflow before its commit',
};

/** Another run would end the same way. After a conflict or a termination it may not. */
export function isLasting({ code }: Rejection): boolean {
  return code === REJECTION_CODES.stepFailed || code === REJECTION_CODES.invalid;
}
