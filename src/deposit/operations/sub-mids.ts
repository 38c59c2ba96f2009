import { v7 as newId } from 'uuid';
import type { z } from 'zod';
import type { Principal } from '../../domain/access.js';
import { found, invalidRequest, Refusal } from '../../domain/refusal.js';
import type { Work } from '../../operations/work.js';
import type { newAggregator, newSubMid, subMidChange, SubMidView } from '../contracts/routing.js';
import { configurationChanges } from '../domain/configuration-changes.js';
import { mayConfigure, merchantOf, requireCreator, requireUnlocked } from '../domain/ownership.js';
import { depositText } from '../messages/deposits.js';
import { findSubMid, lockSubMids, saveSubMid, type SubMid } from '../store/sub-mids.js';
import type { DepositSettings } from './settings.js';

export function createSubMid(
  work: Work,
  settings: DepositSettings,
  input: z.output<typeof newSubMid>,
): Promise<string> {
  const companyId = merchantOf(work.actor, input.companyId);
  return create(work, settings, { ...input, companyId, hidden: input.hidden ?? !work.actor.companyId });
}

export function createAggregator(
  work: Work,
  settings: DepositSettings,
  input: z.output<typeof newAggregator>,
): Promise<string> {
  return create(work, settings, { ...input, companyId: null, hidden: true });
}

/** The provider and the account never change: attempts in flight are polled through them. */
export async function changeSubMid(work: Work, id: string, change: z.output<typeof subMidChange>): Promise<string> {
  const before = await lockForConfiguring(work, id);
  const { enabled = before.enabled, locked = before.locked && !enabled } = change;
  if (enabled !== before.enabled || locked !== before.locked)
    requireUnlocked(work.actor, depositText.aSubMid(), before.locked, locked);
  if (locked && enabled) throw invalidRequest(depositText.lockOnlyOff());
  return save(work, before, { ...before, ...change, locked });
}

export async function lockForConfiguring({ tx, actor }: Work, id: string): Promise<SubMid> {
  await lockSubMids(tx, [id]);
  const subMid = found(await findSubMid(tx, actor, id), depositText.subMid({ subMid: id }));
  requireCreator(actor, subMid);
  return subMid;
}

export function viewSubMid(viewer: Principal, subMid: SubMid): SubMidView {
  const { id, name, companyId, enabled, hidden, locked, provider, account, createdBy } = subMid;
  return {
    id,
    kind: companyId === null ? 'Aggregator' : 'SubMid',
    name,
    companyId,
    enabled,
    hidden,
    locked,
    setup: viewer.companyId === null || subMid.createdByMerchant ? { provider, account, createdBy } : null,
    configurable: mayConfigure(viewer, subMid),
  };
}

async function create(
  work: Work,
  { providers }: DepositSettings,
  fields: Omit<SubMid, 'id' | 'locked' | 'createdBy' | 'createdByMerchant'>,
): Promise<string> {
  if (!providers.has(fields.provider))
    throw new Refusal('invalid', 'REWARDS_PROVIDER_UNKNOWN', depositText.unknownProvider());
  const { id: createdBy, companyId } = work.actor;
  return save(work, null, {
    ...fields,
    id: newId(),
    locked: false,
    createdBy,
    createdByMerchant: companyId !== undefined,
  });
}

async function save({ tx, record }: Work, before: SubMid | null, after: SubMid): Promise<string> {
  if (after.createdByMerchant && after.hidden) throw invalidRequest(depositText.cannotHide());
  if (after.companyId === null && !after.hidden) throw invalidRequest(depositText.aggregatorHidden());
  await saveSubMid(tx, after);
  const { id, createdBy, createdByMerchant, ...audited } = after;
  record(...configurationChanges({ entityType: 'sub-mid', entityId: id, parentId: id }, before, audited));
  return id;
}
