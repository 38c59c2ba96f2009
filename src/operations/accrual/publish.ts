import { unpublishedAccrualEvents } from '../../store/outbox.js';
import type { Context } from '../context.js';
import { publish } from '../outbox/publish.js';
import type { Work } from '../work.js';

/** Those of the deal's accruals. Returns how many it sent. */
export async function publishEventsOf(context: Context, dealId: string): Promise<number> {
  const events = await unpublishedAccrualEvents(context.db, dealId);
  await publish(context, events);
  return events.length;
}

/** The first failure leaves the rest to the sweep, so that a caller waits out one timeout and not one for each deal. */
export function publishAfterCommit(work: Work, ...dealIds: string[]): void {
  work.afterCommit(async (context) => {
    for (const dealId of new Set(dealIds)) await publishEventsOf(context, dealId);
  });
}
