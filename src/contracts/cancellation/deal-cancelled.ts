import { z } from 'zod';
import { guid, instant } from '../primitives.js';

/** The name of this event's consumer, as in `rewards dlq list --consumer`. */
export const DEALS_CONSUMER = 'deals';

export const DEAL_CANCELLED_EVENT_TYPE = 'pin.crm.deal-cancelled';

/** What we read of the CRM's event. `CancelReason` and `CancelledByUserId` are private, and are dropped here. */
export const dealCancelled = z.object({
  DealId: guid,
  /** The developer. */
  TenantId: guid,
  CancelledAt: instant,
  /** Only for tracing, so a fault in it is no reason to leave money payable. */
  PropertyObjectId: guid.optional().catch(undefined),
});

export type DealCancelled = z.output<typeof dealCancelled>;
