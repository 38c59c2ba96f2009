import type { z } from 'zod';
import type { Principal } from '../../domain/access.js';
import { invalidRequest } from '../../domain/refusal.js';
import { databaseTime, type Queries } from '../../store/database.js';
import type { RuleView, usageRequest, UsageView } from '../contracts/velocity.js';
import { merchantOf } from '../domain/ownership.js';
import { customerKeyFor, formatQuantity, windowStart, type CustomerKeys } from '../domain/velocity.js';
import { depositText } from '../messages/deposits.js';
import { nextToMakeRoom, readCounter, type Counter } from '../store/counters.js';
import type { VelocityRule } from '../store/rules.js';
import { findSubMid } from '../store/sub-mids.js';
import { customerKeys } from './customer-keys.js';
import { visibleDeposit } from './deposit-views.js';
import { visibleRule } from './rules.js';
import type { DepositSettings } from './settings.js';
import { viewLimit } from './velocity-check.js';

type UsageRequest = z.output<typeof usageRequest>;

export async function usageOf(db: Queries, counter: Counter): Promise<UsageView> {
  const { rule, now } = counter;
  const used = await readCounter(db, counter);
  const leaving = await nextToMakeRoom(db, counter);
  return {
    ...viewLimit(rule),
    used: formatQuantity(rule.kind, used),
    remaining: formatQuantity(rule.kind, used < rule.threshold ? rule.threshold - used : 0n),
    windowStart: windowStart(rule, now).toISOString(),
    windowEnd: now.toISOString(),
    capacityReturnsAt: leaving && new Date(leaving.getTime() + rule.windowSeconds * 1000).toISOString(),
  };
}

export async function viewRule(db: Queries, rule: VelocityRule): Promise<RuleView> {
  const usage =
    rule.scope === 'overall' ? await usageOf(db, { rule, customerKey: null, now: await databaseTime(db) }) : null;
  return {
    ...viewLimit(rule),
    id: rule.id,
    subMidId: rule.subMidId,
    enabled: rule.enabled,
    locked: rule.locked,
    usage,
  };
}

/** A rule's counter for one customer, who is given by their details or by one of their deposits. */
export async function customerUsage(
  db: Queries,
  settings: DepositSettings,
  viewer: Principal,
  { ruleId, ...request }: UsageRequest & { ruleId: string },
): Promise<UsageView> {
  const rule = await visibleRule(db, viewer, ruleId);
  const customerKey = customerKeyFor(rule, await keysIn(db, settings, viewer, rule, request));
  if (customerKey === null && rule.scope !== 'overall') {
    const cause = depositText.nameCustomer({ scope: rule.scope });
    throw invalidRequest(cause);
  }
  return usageOf(db, { rule, customerKey, now: await databaseTime(db) });
}

async function keysIn(
  db: Queries,
  { customerSecret }: DepositSettings,
  viewer: Principal,
  rule: VelocityRule,
  { depositId, companyId, customer = {} }: UsageRequest,
): Promise<CustomerKeys> {
  if (depositId) return visibleDeposit(db, viewer, depositId);
  // Only a user ID belongs to a merchant.
  if (rule.scope !== 'userId') return customerKeys(customerSecret, '', customer);
  const subMid = await findSubMid(db, viewer, rule.subMidId);
  return customerKeys(customerSecret, merchantOf(viewer, subMid?.companyId ?? companyId), customer);
}
