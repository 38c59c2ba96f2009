export const FINAL_STATUSES = ['COMPLETED', 'FAILED', 'REJECTED', 'CANCELED'] as const;
export const DEPOSIT_STATUSES = ['PENDING', ...FINAL_STATUSES] as const;

export type FinalStatus = (typeof FINAL_STATUSES)[number];
/** Of a deposit, and of each attempt at a provider. */
export type DepositStatus = (typeof DEPOSIT_STATUSES)[number];

/** Merchants read these, so none names a provider, a SUB MID or a rule. */
export const DEPOSIT_ERRORS = {
  VELOCITY_LIMIT_EXCEEDED: 'Transaction was rejected because velocity limit was exceeded.',
  CUSTOMER_ATTRIBUTE_MISSING: "Transaction was rejected because the customer's details are incomplete.",
  NO_ROUTE_AVAILABLE: 'Transaction was rejected because no routing path is available.',
  PAYMENT_FAILED: 'The payment failed.',
  PAYMENT_REJECTED: 'The payment was declined.',
  PAYMENT_CANCELED: 'The payment was canceled.',
};
export type DepositError = keyof typeof DEPOSIT_ERRORS;

export interface Ending {
  status: FinalStatus;
  errorCode: DepositError | null;
}

export function endingAtProvider(status: FinalStatus): Ending {
  return { status, errorCode: status === 'COMPLETED' ? null : `PAYMENT_${status}` };
}
