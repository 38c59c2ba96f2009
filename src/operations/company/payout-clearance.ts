import { objectionToPayout } from '../../domain/company/payout.js';
import { Refusal } from '../../domain/refusal.js';
import { findCompany } from '../../store/company/replica.js';
import { insertPayoutSnapshot } from '../../store/company/snapshots.js';
import { freshnessOfLineage } from '../lineage/freshness.js';
import type { Work } from '../work.js';
import { COMPANY_REPLICA } from './lineage.js';
import { freshnessOfCompany } from './show.js';

export interface Clearance {
  agencyId: string;
  dealId: string;
  lineId: string;
  payoutOrderItemId: string;
  /** The caller has checked the permission `payouts:override`. Ignored when there is nothing to override. */
  overrideReason?: string | undefined;
}

const SNAPSHOT_VERSION = 1;

/** The only decision that rests on the replica. It refuses, or stores what it relied on. */
export async function clearAgencyForPayout(work: Work, clearance: Clearance): Promise<void> {
  const { tx, actor, now } = work;
  const { agencyId, dealId, lineId, payoutOrderItemId, overrideReason } = clearance;
  if (overrideReason && actor.companyId) {
    throw new Refusal('forbidden', 'REWARDS_PLATFORM_ONLY', 'Only a platform operator may override the agency check.');
  }
  const replica = await freshnessOfLineage(tx, COMPANY_REPLICA, now);
  const agency = await findCompany(tx, agencyId);
  const objection = objectionToPayout(agency, replica);
  if (objection && !overrideReason) {
    const message = `Agency ${agencyId} cannot be paid: ${objection.cause}. A platform operator can override this, with a reason.`;
    throw new Refusal('conflict', objection.code, message);
  }

  const freshness = freshnessOfCompany(agency, replica);
  await insertPayoutSnapshot(tx, {
    payoutOrderItemId,
    lineId,
    dealId,
    snapshotVersion: SNAPSHOT_VERSION,
    capturedAt: now,
    sourceService: COMPANY_REPLICA.sourceService,
    sourceEntityId: agencyId,
    companyVersion: agency?.version ?? null,
    name: agency?.name ?? null,
    type: agency?.type ?? null,
    status: agency?.status ?? null,
    freshness: freshness.status,
    freshAsOf: freshness.asOf === null ? null : new Date(freshness.asOf),
    objection: objection?.code ?? null,
    overrideReason: (objection && overrideReason) ?? null,
    decidedBy: actor.id,
  });
  if (objection) {
    const line = { entityType: 'line', entityId: lineId, dealId };
    work.record({ ...line, action: 'agency-check-overridden', before: objection.code, reason: overrideReason ?? null });
  }
}
