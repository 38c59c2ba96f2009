import type { RetryPolicy } from '@temporalio/workflow';

/** An outage is waited out, however long it lasts. */
export const RETRY_FOR_EVER: RetryPolicy = { initialInterval: '1s', backoffCoefficient: 2, maximumInterval: '60s' };
