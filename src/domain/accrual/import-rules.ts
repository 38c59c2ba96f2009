import { COMMISSION_STATUSES, isPastMoneyGate, type AccrualStatus } from './accrual.js';

interface Versioned {
  id: string;
  status: AccrualStatus;
  version: number;
}

export type ImportDecision = 'created' | 'replaced' | 'not-newer' | 'already-cancelled';

export function decideImport(stored: Versioned | null, incoming: Versioned): ImportDecision {
  if (stored === null) return 'created';
  if (stored.status === 'Cancelled') return 'already-cancelled';
  return incoming.version > stored.version ? 'replaced' : 'not-newer';
}

/** An import is no way round the money gate, whether it cancels the accrual itself or lets a cancellation do so. */
export function undoesMoneyGate(stored: AccrualStatus, incoming: AccrualStatus, dealIsCancelled: boolean): boolean {
  if (!isPastMoneyGate(stored)) return false;
  const rank = (status: AccrualStatus): number => COMMISSION_STATUSES.findIndex((known) => known === status);
  return incoming === 'Cancelled' || (dealIsCancelled && rank(incoming) < rank(stored));
}
