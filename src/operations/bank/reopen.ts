// How a line that has been decided comes to wait again.
import { SYSTEM_ACTOR_ID, type Change } from '../../domain/audit.js';
import { daysAround } from '../../domain/bank/duplicates.js';
import { mayBeRefund } from '../../domain/bank/refund-lines.js';
import type { Day } from '../../domain/ledger/days.js';
import { noteText } from '../../messages/notes.js';
import {
  decideBankLines,
  lockBankLines,
  outgoingLinesByPayee,
  UNDECIDED,
  type BankLine,
} from '../../store/bank/lines.js';
import { readRefundable } from '../../store/bank/match-facts.js';
import type { PartyInCurrency } from '../../store/ledger/projections.js';
import type { Work } from '../work.js';

export function changeOfLine(line: BankLine, after: BankLine['status']): Omit<Change, 'action'> {
  const { id: entityId, status: before, amountMinor, currency } = line;
  return { entityType: 'bank-line', entityId, field: 'status', before, after, amountMinor, currency };
}

export async function reopenLines(work: Work, lines: readonly BankLine[], reason: string): Promise<void> {
  const undone = lines.some(({ status }) => status === 'Matched');
  await decideBankLines(
    work.tx,
    lines.map(({ id }) => id),
    { ...UNDECIDED, undone },
  );
  for (const line of lines) work.record({ ...changeOfLine(line, 'Waiting'), action: 'bank-line-freed', reason });
}

export type RefundableSince = PartyInCurrency & { since: Day };

/**
 * These parties have had credit or something due back, if only for a time, and may have been refunded a little before. The
 * service had dismissed transfers to them, when it knew of none.
 */
export function reopenPossibleRefunds(work: Work, balances: readonly RefundableSince[]): Promise<void> {
  return reexamineDismissed(
    work,
    balances.map((balance) => ({ ...balance, since: daysAround(balance.since).from })),
  );
}

/** The caller holds the parties' locks. */
export async function reexamineDismissed(work: Work, payees: readonly RefundableSince[]): Promise<void> {
  const partyIds = [...new Set(payees.map(({ partyId }) => partyId))];
  const [earliest] = payees.map(({ since }) => since).sort();
  if (earliest === undefined) return;
  const where = { status: 'Dismissed', decidedBy: SYSTEM_ACTOR_ID, since: earliest } as const;
  const dismissed = await outgoingLinesByPayee(work.tx, partyIds, where);
  if (dismissed.size === 0) return;
  const refundable = await readRefundable(work.tx, [...dismissed.keys()], daysAround(earliest).from);
  const possibleIds = payees.flatMap(({ partyId, currency, since }) =>
    (dismissed.get(partyId) ?? [])
      .filter((line) => line.currency === currency && line.movedOn >= since && mayBeRefund(line, partyId, refundable))
      .map(({ id }) => id),
  );
  if (possibleIds.length === 0) return;
  // Out of the order of locks, so a person who is deciding one of them can cause a deadlock, which is tried again.
  const lines = await lockBankLines(work.tx, possibleIds);
  const undecided = lines.filter(({ status, decidedBy }) => status === 'Dismissed' && decidedBy === SYSTEM_ACTOR_ID);
  await reopenLines(work, undecided, String(noteText.mayBeRefund()));
}
