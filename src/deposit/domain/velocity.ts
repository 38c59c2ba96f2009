import { formatAmount, parseAmount } from '../../domain/money.js';
import { faultyField, type Refusal } from '../../domain/refusal.js';
import type { Phrase } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';
import { depositText } from '../messages/deposits.js';
import { DEPOSIT_STATUSES, type DepositStatus } from './deposit.js';
import { EUR } from './eur.js';

export const VELOCITY_KINDS = [
  'CountSuccessful',
  'CountFailed',
  'SumSuccessful',
  'SumFailed',
  'CountAttempts',
] as const;
export type VelocityKind = (typeof VELOCITY_KINDS)[number];

export const VELOCITY_SCOPES = ['overall', 'userId', 'email', 'ip', 'country'] as const;
export type VelocityScope = (typeof VELOCITY_SCOPES)[number];

/** Keyed hashes of the customer's attributes; null where the deposit gave none. */
export type CustomerKeys = Record<`${Exclude<VelocityScope, 'overall'>}Key`, string | null>;

export const MAX_WINDOW_SECONDS = 366 * 86_400;
export const MAX_ENABLED_RULES = 50;

/** An attempt in flight may yet succeed, so it holds its place for however long it takes. */
const SUCCESSFUL = ['PENDING', 'COMPLETED'] as const;
const FAILED = ['FAILED', 'REJECTED', 'CANCELED'] as const;

interface Counting {
  statuses: readonly DepositStatus[];
  unit: 'count' | 'EUR';
  /** The moment from which an attempt counts for one window. An outcome counts from when it is known. */
  from: 'start' | 'end';
}

export const COUNTERS: Record<VelocityKind, Counting> = {
  CountSuccessful: { statuses: SUCCESSFUL, unit: 'count', from: 'end' },
  CountFailed: { statuses: FAILED, unit: 'count', from: 'end' },
  SumSuccessful: { statuses: SUCCESSFUL, unit: 'EUR', from: 'end' },
  SumFailed: { statuses: FAILED, unit: 'EUR', from: 'end' },
  CountAttempts: { statuses: DEPOSIT_STATUSES, unit: 'count', from: 'start' },
};

export interface Rule {
  id: string;
  subMidId: string;
  kind: VelocityKind;
  scope: VelocityScope;
  /** A count, or EUR cents. */
  threshold: bigint;
  windowSeconds: number;
}

export const VERDICTS = ['passed', 'exceeded', 'attribute-missing'] as const;

export interface Evaluation {
  rule: Rule;
  /** Null when the rule counts by an attribute that the customer lacks. */
  used: bigint | null;
  /** What this deposit would add. */
  requested: bigint;
  verdict: (typeof VERDICTS)[number];
}

/** A deposit passes if the counter, with the deposit added, is at most the threshold. */
export function evaluate(rule: Rule, used: bigint | null, eurCents: bigint): Evaluation {
  const requested = COUNTERS[rule.kind].unit === 'count' ? 1n : eurCents;
  if (used === null) return { rule, used, requested, verdict: 'attribute-missing' };
  return { rule, used, requested, verdict: used + requested <= rule.threshold ? 'passed' : 'exceeded' };
}

/** What happened after this moment counts: what is exactly a window old has left. */
export function windowStart({ windowSeconds }: Rule, now: Date): Date {
  return new Date(now.getTime() - windowSeconds * 1000);
}

export function customerKeyFor({ scope }: Pick<Rule, 'scope'>, customer: CustomerKeys): string | null {
  return scope === 'overall' ? null : customer[`${scope}Key`];
}

export function formatQuantity(kind: VelocityKind, quantity: bigint): string {
  return COUNTERS[kind].unit === 'count' ? quantity.toString() : formatAmount({ amountMinor: quantity, currency: EUR });
}

export function parseThreshold(kind: VelocityKind, text: string): bigint {
  const refuse = (problem: Phrase): Refusal => faultyField('threshold', problem);
  if (COUNTERS[kind].unit === 'count') {
    if (!/^[1-9]\d{0,11}$/.test(text)) throw refuse(depositText.wholeThreshold({ kind }));
    return BigInt(text);
  }
  const parsed = parseAmount(text, EUR);
  if ('problem' in parsed) throw refuse(parsed.problem);
  if (parsed.amountMinor === 0n) throw refuse(fieldText.aboveZero());
  return parsed.amountMinor;
}
