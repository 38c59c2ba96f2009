import { formatAmount, type Money } from './money.js';

/** How a change reached the service. */
export type Via = 'message' | 'late-accrual' | 'signal' | 'cli' | 'api' | 'import' | 'workflow' | 'reconciliation';

export interface Actor {
  id: string;
  via: Via;
  /** False for a signal, whose ID is the sender's own claim. */
  verified: boolean;
  /** Set when the actor acts for a company, not for the platform. */
  companyId?: string;
  /** As a principal has them. They are never stored. */
  otherIds?: string[];
}

/** Every ID under which this person may have acted before, for the rules that take two people. */
export function everyIdOf({ id, otherIds = [] }: Actor): string[] {
  return [id, ...otherIds];
}

export const SYSTEM_ACTOR_ID = 'system:rewards';

export function systemActor(via: Via): Actor {
  return { id: SYSTEM_ACTOR_ID, via, verified: true };
}

/** One line of the audit log. Who, when and how come from the work that records it. */
export interface Change {
  /** Past tense, in kebab case: `accrual-cancelled`. */
  action: string;
  entityType: string;
  entityId: string;
  parentId?: string | null;
  dealId?: string | null;
  field?: string | null;
  before?: string | null;
  after?: string | null;
  reason?: string | null;
  amountMinor?: bigint;
  currency?: string;
  companyId?: string;
}

/** What every change that is about money carries: how much, and whose. */
export function moneyOf({ amountMinor, currency }: Money, companyId: string): Money & { companyId: string } {
  return { amountMinor, currency, companyId };
}

interface AuditedMoney {
  amountMinor?: bigint | null;
  currency?: string | null;
  companyId?: string | null;
}

export type WithAmount<Line> = Omit<Line, keyof AuditedMoney> &
  Record<'amount' | 'currency' | 'companyId', string | null>;

/** A change or a stored line, as people and programs are shown it. */
export function withAmount<Line extends AuditedMoney>(line: Line): WithAmount<Line> {
  const { amountMinor = null, currency = null, companyId = null, ...fields } = line;
  const amount = amountMinor === null || currency === null ? null : formatAmount({ amountMinor, currency });
  return Object.assign(fields, { amount, currency, companyId });
}
