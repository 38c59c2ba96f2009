import type { Cancellation, Outcomes } from '../../contracts/cancellation/workflow.js';
import { systemActor } from '../../domain/audit.js';
import { decideDeal } from '../../domain/cancellation/rules.js';
import { emptyDeal } from '../../store/accrual/deals.js';
import { insertCancelledDeal } from '../../store/cancellation/new-deal.js';
import type { Context } from '../context.js';
import { groundsOf } from './assess.js';
import { inboxEntryOf, putOnHold } from './records.js';
import { reportOutcomes } from './report.js';

/**
 * Most deals are first heard of when they are cancelled. This commits a message about such a deal in one round trip,
 * where a transaction takes six. Null if the deal or the message turns out to be known.
 */
export async function commitNewDeal({ db }: Context, run: Cancellation): Promise<Outcomes | null> {
  const now = new Date();
  const deal = emptyDeal(run.dealId);
  const grounds = groundsOf(run.trigger, deal);
  const outcomes = decideDeal(deal, grounds.tenantId);
  const stored = await insertCancelledDeal(db, {
    entry: inboxEntryOf(run, outcomes, { tasksChanged: false, handledAt: now }),
    marker: { ...grounds, dealId: deal.id, createdAt: now },
    actor: systemActor('message'),
    change: putOnHold(run, grounds),
  });
  if (!stored) return null;
  reportOutcomes(run.trigger, deal, grounds, outcomes);
  return outcomes;
}
