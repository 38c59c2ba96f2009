import type { Assessment, Cancellation, Trigger } from '../../contracts/cancellation/workflow.js';
import { BRANCHES, type Branch } from '../../domain/accrual/accrual.js';
import { decideDeal, governingMarker, isRepeat } from '../../domain/cancellation/rules.js';
import { accrualBalance } from '../../domain/compensation/accrual-balance.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { readDeal, type Deal } from '../../store/accrual/deals.js';
import type { CancellationMarker } from '../../store/cancellation/markers.js';
import { readBooks } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import type { Context } from '../context.js';

/** The cancellation that a run acts under. */
export type GoverningCancellation = Pick<CancellationMarker, 'tenantId' | 'cancelledAt' | 'correlationId'>;

export function governingCancellation(trigger: Trigger, deal: Deal): GoverningCancellation {
  if (trigger.kind !== 'message') return found(governingMarker(deal), thingText.cancellation({ deal: deal.id }));
  const { tenantId, cancelledAt, correlationId = null } = trigger;
  return { tenantId, cancelledAt: new Date(cancelledAt), correlationId };
}

/** The branches whose waiver outlasts a cancellation. `message` is null for a run that no message started. */
export async function waivedBranches(
  db: Queries,
  deal: Deal,
  message: Pick<GoverningCancellation, 'tenantId' | 'cancelledAt'> | null,
): Promise<Branch[]> {
  if (deal.tasks.length === 0) return [];
  const books = await readBooks(db, deal.id);
  if (message && !isRepeat(deal.markers, message)) {
    const { tenantId, cancelledAt } = message;
    const cancelledAgainAt = deal.markers.some((marker) => marker.tenantId === tenantId) ? cancelledAt : null;
    const marker = {
      dealId: deal.id,
      tenantId,
      cancelledAt,
      cancelledAgainAt,
      correlationId: null,
      createdAt: cancelledAt,
    };
    books.markers = [...deal.markers, marker];
  }
  return BRANCHES.filter((branch) => accrualBalance(books, branch).isWaived);
}

export function assessmentOf(deal: Deal, branch: Branch, decided: ReturnType<typeof decideDeal>): Assessment {
  const accrual = deal[branch];
  return {
    outcome: decided[branch],
    accrual: accrual && { id: accrual.id, status: accrual.status, version: accrual.version },
  };
}

/** Reads and decides, with no lock and no write. */
export async function assessDeal(
  { db }: Context,
  { dealId, trigger }: Cancellation,
): Promise<Record<Branch, Assessment>> {
  const deal = await readDeal(db, dealId);
  const governing = governingCancellation(trigger, deal);
  const waived = await waivedBranches(db, deal, trigger.kind === 'message' ? governing : null);
  const decided = decideDeal(deal, governing.tenantId, waived);
  return { commission: assessmentOf(deal, 'commission', decided), referral: assessmentOf(deal, 'referral', decided) };
}

export async function assess(context: Context, run: Cancellation, branch: Branch): Promise<Assessment> {
  return (await assessDeal(context, run))[branch];
}
