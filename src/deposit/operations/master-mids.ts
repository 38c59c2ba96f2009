import { v7 as newId } from 'uuid';
import type { z } from 'zod';
import type { Principal } from '../../domain/access.js';
import { found, Refusal } from '../../domain/refusal.js';
import type { Work } from '../../operations/work.js';
import type {
  masterMidChange,
  masterMidGroupChange,
  MasterMidGroupView,
  newMasterMid,
  newMasterMidGroup,
} from '../contracts/routing.js';
import { configurationChanges } from '../domain/configuration-changes.js';
import { depositText } from '../messages/deposits.js';
import {
  findMasterMid,
  insertGroup,
  lockRouting,
  saveMasterMid,
  updateGroup,
  type RoutingTree,
} from '../store/routing.js';
import { findSubMid } from '../store/sub-mids.js';
import { viewSubMid } from './sub-mids.js';

// Each operation here returns the ID of the MASTER MID GROUP that it changed.

type MasterMidFields = z.output<typeof newMasterMid>;

export async function createGroup({ tx, record }: Work, fields: z.output<typeof newMasterMidGroup>): Promise<string> {
  const id = newId();
  if (!(await insertGroup(tx, { id, ...fields })))
    throw new Refusal('conflict', 'REWARDS_GROUP_EXISTS', depositText.groupExists({ party: fields.companyId }));
  record(...configurationChanges({ entityType: 'master-mid-group', entityId: id, parentId: id }, null, fields));
  return id;
}

export async function changeGroup(
  work: Work,
  id: string,
  change: z.output<typeof masterMidGroupChange>,
): Promise<string> {
  const { masterMids, ...before } = await lockGroup(work, id);
  await updateGroup(work.tx, id, change);
  work.record(...configurationChanges({ entityType: 'master-mid-group', entityId: id, parentId: id }, before, change));
  return id;
}

export async function addMasterMid(work: Work, groupId: string, fields: MasterMidFields): Promise<string> {
  return save(work, await lockGroup(work, groupId), newId(), { before: null, after: fields });
}

export async function changeMasterMid(
  work: Work,
  id: string,
  change: z.output<typeof masterMidChange>,
): Promise<string> {
  const { groupId } = found(await findMasterMid(work.tx, id), depositText.masterMid({ masterMid: id }));
  const group = await lockGroup(work, groupId);
  const { name, priority, enabled, subMidGroupFallback, members } = found(
    group.masterMids.find((masterMid) => masterMid.id === id),
    depositText.masterMid({ masterMid: id }),
  );
  const subMidGroup = { fallback: subMidGroupFallback, members: members.map(({ subMidId }) => subMidId) };
  const before = { name, priority, enabled, subMidGroup };
  return save(work, group, id, { before, after: { ...before, ...change } });
}

export function viewGroup(viewer: Principal, { masterMids, ...group }: RoutingTree): MasterMidGroupView {
  return {
    ...group,
    masterMids: masterMids.map(({ subMidGroupFallback, members, ...masterMid }) => ({
      ...masterMid,
      subMidGroup: { fallback: subMidGroupFallback, members: members.map(({ subMid }) => viewSubMid(viewer, subMid)) },
    })),
  };
}

async function lockGroup({ tx }: Work, id: string): Promise<RoutingTree> {
  return found(await lockRouting(tx, id), depositText.group({ group: id }));
}

async function save(
  { tx, actor, record }: Work,
  group: RoutingTree,
  id: string,
  { before, after }: { before: MasterMidFields | null; after: MasterMidFields },
): Promise<string> {
  const { subMidGroup, ...fields } = after;
  for (const memberId of subMidGroup.members) {
    const { companyId } = found(await findSubMid(tx, actor, memberId), depositText.subMid({ subMid: memberId }));
    if (companyId !== null && companyId !== group.companyId)
      throw new Refusal('invalid', 'REWARDS_OTHER_COMPANY', depositText.ofOtherCompany({ subMid: memberId }));
  }
  const masterMid = { id, groupId: group.id, ...fields, subMidGroupFallback: subMidGroup.fallback };
  await saveMasterMid(tx, masterMid, subMidGroup.members);
  const subject = { entityType: 'master-mid', entityId: id, parentId: group.id } as const;
  record(...configurationChanges(subject, before && audited(before), audited(after)));
  return group.id;
}

function audited({ subMidGroup, ...fields }: MasterMidFields): Record<string, string | number | boolean> {
  return {
    ...fields,
    'subMidGroup.fallback': subMidGroup.fallback,
    'subMidGroup.members': subMidGroup.members.join(', '),
  };
}
