import { v7 as newId } from 'uuid';
import type { z } from 'zod';
import { found, Refusal } from '../../domain/refusal.js';
import type { Work } from '../../operations/work.js';
import type { Queries } from '../../store/database.js';
import type { newRule, ruleChange } from '../contracts/velocity.js';
import { configurationChanges } from '../domain/configuration-changes.js';
import { requireUnlocked } from '../domain/ownership.js';
import { formatQuantity, MAX_ENABLED_RULES, parseThreshold } from '../domain/velocity.js';
import { depositText } from '../messages/deposits.js';
import { enabledRules, findRule, saveRule, type VelocityRule } from '../store/rules.js';
import type { Viewer } from '../store/sub-mids.js';
import { lockForConfiguring } from './sub-mids.js';

export async function addRule(work: Work, subMidId: string, input: z.output<typeof newRule>): Promise<string> {
  await lockForConfiguring(work, subMidId);
  requireUnlocked(work.actor, depositText.aRule(), input.locked);
  return save(work, null, {
    locked: false,
    ...input,
    id: newId(),
    subMidId,
    threshold: parseThreshold(input.kind, input.threshold),
  });
}

/** A rule is switched off, never deleted: timelines point to it. */
export async function changeRule(work: Work, id: string, change: z.output<typeof ruleChange>): Promise<string> {
  const { subMidId } = await visibleRule(work.tx, work.actor, id);
  await lockForConfiguring(work, subMidId);
  // Read again: it may have changed while the lock was awaited.
  const before = await visibleRule(work.tx, work.actor, id);
  requireUnlocked(work.actor, depositText.aRule(), before.locked, change.locked);
  const threshold = change.threshold === undefined ? before.threshold : parseThreshold(before.kind, change.threshold);
  return save(work, before, { ...before, ...change, threshold });
}

export async function visibleRule(db: Queries, viewer: Viewer, id: string): Promise<VelocityRule> {
  return found(await findRule(db, viewer, id), depositText.rule({ rule: id }));
}

async function save({ tx, record }: Work, before: VelocityRule | null, after: VelocityRule): Promise<string> {
  await saveRule(tx, after);
  if ((await enabledRules(tx, after.subMidId)).length > MAX_ENABLED_RULES)
    throw new Refusal('conflict', 'REWARDS_TOO_MANY_RULES', depositText.tooManyRules({ max: MAX_ENABLED_RULES }));
  const subject = { entityType: 'velocity-rule', entityId: after.id, parentId: after.subMidId } as const;
  record(...configurationChanges(subject, before && audited(before), audited(after)));
  return after.id;
}

function audited({ id, subMidId, ...rule }: VelocityRule): Record<string, string | number | boolean> {
  return { ...rule, threshold: formatQuantity(rule.kind, rule.threshold) };
}
