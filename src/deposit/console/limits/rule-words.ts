import { grouped, isZero, money } from '../../../console/words/amounts.js';
import { named } from '../../../console/words/names.js';
import { dateAndTime, exactly } from '../../../console/words/times.js';
import type { LimitView, UsageView } from '../../contracts/velocity.js';
import { words } from './limits.words.js';

export const KINDS: Record<LimitView['kind'], string> = {
  CountAttempts: words.attempts,
  CountSuccessful: words.successfulCount,
  CountFailed: words.failedCount,
  SumSuccessful: words.successfulSum,
  SumFailed: words.failedSum,
};

export const SCOPES: Record<LimitView['scope'], string> = {
  overall: words.overall,
  userId: words.eachUser,
  email: words.eachEmail,
  ip: words.eachIp,
  country: words.eachCountry,
};

const SUB_MID_KINDS = { SubMid: 'SUB MID', Aggregator: 'SUB MID AGGREGATOR' };

export function quantity(value: string, unit: LimitView['unit']): string {
  return unit === 'count' ? grouped(value) : money(value, unit);
}

export function nameOfLimit({ threshold, unit, windowSeconds }: LimitView): string {
  return words.limit({ threshold: quantity(threshold, unit), window: exactly(windowSeconds) });
}

/** Tells it from the other rules of its kind. */
export function nameOfRule(rule: LimitView): string {
  return [KINDS[rule.kind], SCOPES[rule.scope], nameOfLimit(rule)].join(' · ');
}

/** Whether an audit line is about a rule, routing or a rate. */
export function isSetting(entityType: string | undefined): boolean {
  return /^(velocity-rule|sub-mid|master-mid(-group)?|eur-rate)$/.test(entityType ?? '');
}

/** Nothing for a value that reads as any other audit line's. */
export function describeSetting(field: string, value: string): string | undefined {
  if (field === 'windowSeconds') return exactly(Number(value));
  if (field === 'kind' || field === 'scope') return named(value, KINDS, SCOPES, SUB_MID_KINDS);
  if (field === 'setAt') return dateAndTime(value);
  return field === 'threshold' || field === 'rate' ? grouped(value) : undefined;
}

export function whenFreed({
  used,
  threshold,
  capacityReturnsAt,
}: Pick<UsageView, 'used' | 'threshold' | 'capacityReturnsAt'>): string {
  if (capacityReturnsAt) return words.freesUp({ time: dateAndTime(capacityReturnsAt) });
  return isZero(used) || isZero(threshold) ? '' : words.waitsForAttempt;
}
