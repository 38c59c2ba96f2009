import type { AuditView, DealStory, SearchResult } from '../../contracts/cancellation/deal-story.js';
import type { DealTimelineEntry } from '../../contracts/cancellation/timeline.js';
import { guid } from '../../contracts/primitives.js';
import { objectionOfLetter } from '../../domain/accrual/objections.js';
import { withAmount } from '../../domain/audit.js';
import type { ProposalKind } from '../../domain/compensation/adjustment.js';
import { debtNumbersIn } from '../../domain/ledger/debt-code.js';
import { partOfId } from '../../domain/part-of-id.js';
import { isInn } from '../../domain/party/reference.js';
import type { Unworded } from '../../language/worded.js';
import type { Deal } from '../../store/accrual/deals.js';
import { findPayoutOrderItems } from '../../store/accrual/orders.js';
import { auditOfDeal, type AuditEntry } from '../../store/audit.js';
import { openLettersOfDeals } from '../../store/cancellation/doubts.js';
import { inboxOfDeal, type InboxEntry } from '../../store/cancellation/inbox.js';
import { completeId, findDealsOf, findDocumentsOf } from '../../store/cancellation/search.js';
import type { TimelineRow } from '../../store/cancellation/timeline.js';
import { readBooks } from '../../store/compensation/books.js';
import { debtsOfDeal } from '../../store/compensation/debts.js';
import { operatorSignalsOf } from '../../store/compensation/signals.js';
import { tasksOf } from '../../store/compensation/tasks.js';
import { inSnapshot, type Queries } from '../../store/database.js';
import { findPartiesByInn } from '../../store/party/known.js';
import { aboutDeal, findProposals } from '../../store/proposals.js';
import { viewCommission, viewReferral } from '../accrual/views.js';
import { companyNames } from '../company/show.js';
import { summarizeSignal, summarizeTask } from '../compensation/summaries.js';
import { partiesOf, viewAccrualBalance, viewDebts } from '../compensation/views.js';
import type { Context } from '../context.js';
import { asReissue, viewProposals } from '../proposal/views.js';
import { outcomesIn } from './look-up.js';

/**
 * A deal that was never heard of has an empty story. Its runs, signals and audit lines have no bound, so `latest` keeps
 * only so many of each.
 */
export function storyOf({ db }: Context, dealId: string, latest?: number): Promise<Unworded<DealStory>> {
  return inSnapshot(db, async (tx) => {
    const deal = await readBooks(tx, dealId);
    const runs = await inboxOfDeal(tx, dealId, latest);
    const isMessage = ({ trigger }: InboxEntry): boolean => trigger === 'message';
    const commission = deal.commission ?? deal.voided.findLast((accrual) => 'lines' in accrual);
    const referral = deal.referral ?? deal.voided.findLast((accrual) => 'partnerId' in accrual);
    const proposals = await viewProposals(tx, await findProposals(tx, await aboutDeal(tx, dealId)));
    const ofKind = (wanted: ProposalKind): Unworded<DealStory>['proposals'] =>
      proposals.filter(({ kind }) => kind === wanted);
    return {
      dealId,
      cancellations: deal.markers.map(({ tenantId, cancelledAt, cancelledAgainAt }) => ({
        tenantId,
        cancelledAt: cancelledAt.toISOString(),
        cancelledAgainAt: cancelledAgainAt?.toISOString() ?? null,
      })),
      doubts: (await openLettersOfDeals(tx, [dealId])).map((letter) => {
        const { code, cause } = objectionOfLetter(letter);
        return { code, cause, deadLetterId: letter.id };
      }),
      conflicts: deal.conflicts.map(({ id, branch }) => ({ id, branch })),
      commission: commission ? viewCommission(deal, commission) : null,
      referral: referral ? viewReferral(referral) : null,
      reissues: ofKind('Reissue').map(asReissue),
      payoutOrders: await ordersOf(tx, deal),
      messages: runs.filter(isMessage).map((run) => ({ messageId: run.triggerId, ...viewRun(run) })),
      reruns: runs.filter((run) => !isMessage(run)).map((run) => ({ trigger: run.trigger, ...viewRun(run) })),
      tasks: tasksOf(deal).map((task) => summarizeTask(deal, task)),
      signals: (await operatorSignalsOf(tx, dealId, latest)).map(summarizeSignal),
      ledgers: [commission ?? [], referral ?? []].flat().map((accrual) => viewAccrualBalance(deal, accrual)),
      proposals,
      corrections: ofKind('Correction'),
      waivers: ofKind('Waiver'),
      writeOffs: ofKind('WriteOff'),
      reversals: ofKind('Reversal'),
      debts: await viewDebts(tx, deal.debts.length === 0 ? [] : await debtsOfDeal(tx, dealId)),
      audit: (await auditOfDeal(tx, dealId, latest)).map(viewAudit),
      companies: await companyNames(tx, [
        ...partiesOf(deal),
        ...deal.markers.map(({ tenantId }) => tenantId),
        ...deal.debts.map(({ recipientId }) => recipientId),
        ...(deal.commission?.lines ?? []).map(({ recipientId }) => recipientId),
      ]),
    };
  });
}

async function ordersOf(db: Queries, { commission, referral }: Deal): Promise<Unworded<DealStory>['payoutOrders']> {
  const itemIds = [...(commission?.lines ?? []), referral].flatMap((payable) => payable?.payoutOrderItemId ?? []);
  return (await findPayoutOrderItems(db, itemIds)).map(({ id, order }) => ({
    itemId: id,
    orderId: order.id,
    status: order.status,
  }));
}

function viewRun(run: InboxEntry): Omit<Unworded<DealStory>['messages'][number], 'messageId'> {
  return { ...outcomesIn(run), handledAt: run.handledAt.toISOString() };
}

export function viewAudit({ id, at, actorId, actorCompanyId, parentId, ...fields }: AuditEntry): AuditView {
  return { id: id.toString(), at: at.toISOString(), actor: actorId, ...withAmount(fields) };
}

export function viewTimelineRow({ source, at, row }: TimelineRow): DealTimelineEntry {
  switch (source) {
    case 'rejection':
      return { kind: 'rejection', at, deadLetterId: row.id, code: row.code, reason: row.reason };
    case 'run': {
      const outcomes = outcomesIn(row);
      return row.trigger === 'message'
        ? { kind: 'message', at, messageId: row.triggerId, ...outcomes }
        : { kind: 'rerun', at, trigger: row.trigger, ...outcomes };
    }
    case 'signal': {
      const { receivedAt, ...signal } = summarizeSignal(row);
      return { kind: 'signal', at, ...signal };
    }
    case 'audit':
      return { kind: 'audit', ...viewAudit(row) };
  }
}

/** Finds what is behind any ID, debt code or bank reference that a person may have been given, or else a part of an ID. */
export async function searchDeals({ db }: Context, typed: string): Promise<SearchResult> {
  const withInn = (await findPartiesByInn(db, isInn(typed) ? [typed] : [])).get(typed) ?? [];
  const whole = await searchEach(db, [typed, ...withInn]);
  const part = whole.matches.length + whole.documents.length === 0 ? partOfId(typed) : undefined;
  return part ? searchEach(db, await completeId(db, part)) : whole;
}

async function searchEach(db: Queries, texts: readonly string[]): Promise<SearchResult> {
  const result: SearchResult = { matches: [], documents: [] };
  for (const text of texts) {
    const uuid = guid.safeParse(text).data ?? null;
    const sought = { text: uuid ?? text, uuid, debtNumbers: debtNumbersIn(text) };
    result.matches.push(...(await findDealsOf(db, sought)));
    result.documents.push(...(await findDocumentsOf(db, sought)));
  }
  return result;
}
